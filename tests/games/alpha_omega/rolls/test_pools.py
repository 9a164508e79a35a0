import pytest

from tests.games.alpha_omega.support import calculate_reply, get_error_field


@pytest.mark.parametrize(
    ("state", "steps"),
    [
        ({"fear_level": 1}, [2, 2, 2, 2, 2]),
        ({"sleepless_days": 1, "sleeper": "short", "withdrawal_hours": 0}, [-3, -3, -3, -3, -3]),
        ({"size_level": 1}, [0, 2, -2, 0, 0]),
        ({"speed_level": -2}, [0, -4, 0, 0, 0]),
        ({"thought_level": 3}, [0, 0, 0, 6, 0]),
        ({"disposition_level": -1}, [0, 0, 0, 0, -4]),
        ({"emotion_level": 4, "density_level": 4}, [0, 0, 0, 0, 0]),
    ],
)
def test_each_state_steps_only_its_own_rolls(state, steps):
    rolls = [
        {},
        {"quality": "athleticism"},
        {"quality": "physical-acumen"},
        {"check": "mental"},
        {"check": "coercion"},
    ]
    assert [calculate_reply("pool", score=30, **state, **roll)["steps"] for roll in rolls] == steps


def test_text_cell_in_state_table_blocks_roll():
    assert "no_result" in calculate_reply("pool", score=30, disposition_level=-4, check="coercion")
    assert "pool" in calculate_reply("pool", score=30, disposition_level=-4, check="mental")
    assert "no_result" in calculate_reply("pool", score=30, speed_level=-4)


def test_states_modify_reaction_score():
    assert calculate_reply("pool", score=18, quality="Reaction", speed_level=1)["pool"] == "6d6"
    assert (
        "r4-score-limits" in calculate_reply("pool", score=3, quality="Reaction", thought_level=-2)["rulings"]
    )


def test_steps_are_summed_before_clamping():
    assert calculate_reply("pool", score=4, fear_level=-3, steps=8)["pool"] == "2d4"
    assert (
        calculate_reply("pool", score=4, steps=-2)["clamped"]
        and not calculate_reply("pool", score=4, steps=-1)["clamped"]
    )


@pytest.mark.parametrize(("field", "minimum", "maximum"), [("score", 1, 100), ("size_level", -4, 4)])
def test_score_and_level_bounds_follow_rules(field, minimum, maximum):
    for inside, outside in ((minimum, minimum - 1), (maximum, maximum + 1)):
        assert "pool" in calculate_reply("pool", **{"score": 9, field: inside})
        assert get_error_field("pool", **{"score": 9, field: outside}) == field

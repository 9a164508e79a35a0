from fractions import Fraction

import pytest

from tests.games.alpha_omega.support import calculate_reply, enumerate_probability, get_error_field


def calculate_attack(**raw_input):
    reply = calculate_reply("attack", **{"score": 9, "defense": 10} | raw_input)
    assert sum(modifier["amount"] for modifier in reply["reasons"]) == reply["dr"]
    return reply


@pytest.mark.parametrize(
    ("raw_input", "dr", "ruling"),
    [
        ({"target_stance": "running", "cover": "half"}, 15, "r12-stance-or-cover"),
        ({"target_stance": "running", "cover": "full"}, 16, "r12-stance-or-cover"),
        ({"target_stance": "running", "cover": "half", "stance_and_cover": "add"}, 19, "r12-stance-or-cover"),
        ({"target_stance": "treading water"}, 14, "r13-cover-limits"),
        ({"kind": "melee", "target_stance": "treading water", "cover": "protected"}, 8, "r13-cover-limits"),
        (
            {"kind": "unarmed", "target_stance": "prone", "range_rating": 1, "meters": 50},
            6,
            "r16-own-stance",
        ),
        ({"dispositions": ["engaged"]}, 8, "r14-engaged"),
        ({"dispositions": ["engaged", "unaware", "Unaware"]}, 4, "r15-strongest-disposition"),
        (
            {"dispositions": ["engaged", "unaware"], "several_dispositions": "add", "engaged": -4},
            0,
            "r14-engaged",
        ),
        ({"target_emotion_level": -2}, 6, "r39-stacking"),
        ({"target_emotion_level": 2}, 10, "r2-dr"),
        ({"range_rating": 3, "meters": 20.01}, 11, "r10-long-range"),
        ({"range_rating": 5, "meters": 0}, 25, "r11-short-range"),
    ],
)
def test_attack_dr_and_its_ruling(raw_input, dr, ruling):
    reply = calculate_attack(**raw_input)
    assert reply["dr"] == dr
    assert ruling in reply["rulings"]


def test_unused_rulings_are_omitted():
    assert calculate_attack(cover="half")["rulings"] == [
        "r1-ties",
        "r7-shared-dice",
        "r17-criticals",
        "r2-dr",
    ]


def test_attack_rolls_selected_dice_with_stance_modifier():
    reply = calculate_attack(use_dice=[4, 4], bonus=1, attacker_stance="prone")
    assert Fraction(reply["success"]) == enumerate_probability((4, 4), 5)


def test_engaged_modifier_must_be_in_table():
    assert get_error_field("attack", score=9, defense=5, engaged=-3) == "engaged"


def test_distance_requires_listed_range_rating():
    assert (
        get_error_field("attack", score=9, defense=5, meters=9)
        == get_error_field("range", range_rating=7, meters=1)
        == "range_rating"
    )


@pytest.mark.parametrize("meters", [3.1, 30])
def test_nominal_range_includes_both_bounds(meters):
    assert calculate_reply("range", range_rating=4, meters=meters)["band"] == "Nominal range"


@pytest.mark.parametrize(
    ("raw_input", "change"),
    [
        ({"emotion_level": 3}, 3),
        ({"emotion_level": -3}, 0),
        ({"emotion_level": -3, "kind": "melee", "density_level": 2}, 3),
        ({"emotion_level": -3, "kind": "unarmed", "density_level": 2}, 7),
        ({"target_density_level": 2, "resistance": 1}, -3),
        ({"target_density_level": 2, "damage_type": "other"}, -2),
        ({"target_density_level": 2, "damage_type": "void"}, 0),
        ({"target_density_level": -3}, -8),
        ({"target_density_level": -3, "damage_type": "other"}, 0),
    ],
)
def test_states_modify_damage_in_attack_and_damage_calculators(raw_input, change):
    assert Fraction(calculate_attack(weapon="2d4+20", **raw_input)["mean_damage"]) == 25 + change
    assert (
        Fraction(calculate_reply("damage", dice="2d4+20", **{"kind": "ranged"} | raw_input)["mean"])
        == 25 + change
    )

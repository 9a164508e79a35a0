from fractions import Fraction

import pytest

from tests.games.alpha_omega.support import calculate_reply, enumerate_probability, get_error_field


@pytest.mark.parametrize(
    ("raw_input", "dr"),
    [
        ({}, 0),
        ({"range": 10}, 10),
        ({"range": "<10"}, 8),
        ({"range": "TOUCH", "targets_or_area": 3}, 8),
        ({"damage_or_healing": "base", "structural_integrity": 20, "weight": "79,999"}, 90),
        ({"damage_or_healing": "6D4x8"}, 40),
        ({"duration_combat": 12, "minor_modifier": 13}, 47),
        ({"duration_non_combat": 1.5}, 1),
        ({"major_modifier": 2, "major_costs": {"2": 6, "3": 7}}, 6),
        ({"major_modifier": 4, "major_costs": {"2": 6}}, 22),
    ],
)
def test_dr_is_sum_of_modifiers(raw_input, dr):
    reply = calculate_reply("effect", **raw_input)
    assert reply["dr"] == sum(modifier["amount"] for modifier in reply["reasons"]) == dr
    assert ("r32-major-costs" in reply["rulings"]) == ("major_modifier" in raw_input)


@pytest.mark.parametrize(
    "raw_input",
    [
        {"weight": 80000},
        {"duration_combat": 21},
        {"duration_non_combat": 780},
        {"major_modifier": 6},
        {"damage_or_healing": "3d6"},
    ],
)
def test_value_off_table_has_no_result(raw_input):
    assert calculate_reply("effect", **raw_input)["no_result"].startswith("The rules do not say")


def test_invalid_effect_input_names_its_field():
    assert get_error_field("effect", duration_combat=1, duration_non_combat=1) == "duration_non_combat"
    assert get_error_field("effect", major_modifier=1, minor_modifier=1) == "major_modifier"
    assert get_error_field("effect", range=-5) == "range"
    assert get_error_field("effect", wielder={"score": 4, "use_dice": [6]}) == "wielder.use_dice"


def test_time_on_target_applies_past_wielding_time_table():
    reply = calculate_reply("effect", damage_or_healing="6d20*25", weight=79999, range=499, time_on_target=12)
    assert (reply["dr"], reply["wielding_time"]) == (204, None)


def test_wielder_success_probability():
    wielder = {"score": 22, "bonus": 3, "fear_level": -1, "sleepless_days": 2}
    assert Fraction(calculate_reply("effect", range=15, wielder=wielder)["success"]) == enumerate_probability(
        (4, 4, 4), 7
    )
    petrified = calculate_reply("effect", range=15, wielder={"fear_level": -4})
    assert (petrified["dr"], petrified["success"], petrified["blocked"]) == (10, None, "Petrified: Immobile.")


def test_first_band_costs_full_dr_when_exclusive_factor_is_unused():
    steps = calculate_reply("effect", range="Touch")["one_band"]
    assert [steps[name]["more"] for name in ("duration_combat", "duration_non_combat", "major_modifier")] == [
        1,
        0,
        10,
    ]


@pytest.mark.parametrize(("heals", "word"), [(False, "Damage"), (True, "Healing")])
def test_modifier_labels_name_factor_and_band(heals, word):
    reply = calculate_reply("effect", range=10, damage_or_healing="2d4*2", heals=heals, time_on_target=1)
    assert [(modifier["label"], modifier["amount"]) for modifier in reply["reasons"]] == [
        ("Range: < 20 m", 10),
        (f"{word}: 2d4 × 2", 12),
        ("Time on Target: 1 segment sooner", 2),
    ]


def test_zero_count_is_unused_factor():
    reply = calculate_reply("effect", range="Touch", duration_combat=0, minor_modifier=0)
    assert (reply["dr"], len(reply["reasons"])) == (2, 1)

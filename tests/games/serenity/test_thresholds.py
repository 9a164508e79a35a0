"""Both sides of each threshold in the rules, and the message for crossing it."""

from itertools import product

import pytest

from stepdice import InputError, calculate
from tests.support.serenity.encounters import D8_ATTRIBUTES, EncounterDriver


def calculate_reply(calculator, **raw_input):
    return calculate(f"serenity.{calculator}", raw_input)


def test_one_point_over_budget_is_violation_and_one_under_is_reminder():
    for attribute_points, skill_points in product((47, 48, 49), (5, 6, 7)):
        house_rules = {
            "attribute_points": attribute_points,
            "skill_points": skill_points,
            "trait_limits": False,
        }
        reply = calculate_reply(
            "character",
            level="veteran",
            attributes=D8_ATTRIBUTES,
            skills={"Guns": {"die": "d6"}},
            house_rules=house_rules,
        )
        remaining = {"attributes": attribute_points - 48, "skills": skill_points - 6}
        assert [issue["field"] for issue in reply["problems"]] == [
            key for key in remaining if remaining[key] < 0
        ]
        assert [issue["field"] for issue in reply["reminders"]] == [
            key for key in remaining if remaining[key] > 0
        ]
        assert all(issue["message"].endswith("overspent by 1.") for issue in reply["problems"])


def test_trait_limit_message_has_trait_count():
    traits = [{"name": f"Knack {number}", "level": "minor", "kind": "asset"} for number in range(6)]
    issues = calculate_reply("character", level="veteran", attributes=D8_ATTRIBUTES, traits=traits)[
        "problems"
    ]
    assert [issue["message"] for issue in issues if issue["rule"] == "trait-limits"] == [
        "Take 1 to 5 assets: you have 6.",
        "Take 1 to 5 complications: you have none.",
    ]


@pytest.mark.parametrize(
    ("wounds", "penalty", "dying"),
    [(4, "0", "0"), (5, "1", "0"), (9, "1", "0"), (10, "1", "1"), (11, "1", "1")],
)
def test_attack_that_cannot_hit_reports_current_state(wounds, penalty, dying):
    reply = calculate_reply(
        "attack", attack={"attribute": "d4"}, defense=5, weapon="pistol", life_points=10, wounds_taken=wounds
    )
    assert (reply["wound_penalty"], reply["dying"]) == (penalty, dying)


@pytest.mark.parametrize(("difficulty", "expected"), [(32, ["12 Plot Points on the roll"]), (33, [])])
def test_remedies_stay_within_plot_point_limit(difficulty, expected):
    remedies = calculate_reply("poison", vitality="d4", difficulty=difficulty)["hopeless"]["remedies"]
    assert [remedy["change"] for remedy in remedies] == expected


@pytest.mark.parametrize(
    ("weapon", "pattern"), [("d6 W", "roll d6,.* 1 to 6"), ("10d2 W", "roll 10d2,.* 10 to 20")]
)
def test_impossible_weapon_roll_error_has_valid_range(weapon, pattern):
    with pytest.raises(InputError, match=pattern):
        calculate_reply("damage", weapon=weapon, attack_total=9, defense_total=3, weapon_roll=7)


@pytest.mark.parametrize(
    ("attacker", "attack", "expected_paths"),
    [
        ({}, {}, []),
        ({"injuries": {"unconscious": True}}, {}, ["action.by"]),
        ({"plot_points": 2}, {"plot_points": 2}, []),
        ({"plot_points": 2}, {"plot_points": 3}, ["action.plot_points"]),
        ({"fired": {"Pistol": 7}}, {}, []),
        ({"fired": {"Pistol": 8}}, {}, ["action.weapon"]),
        ({"fired": {"Submachine gun": 32}}, {"weapon": "submachine-gun", "fire": "burst"}, []),
        ({"fired": {"Submachine gun": 33}}, {"weapon": "submachine-gun", "fire": "burst"}, ["action.weapon"]),
        ({}, {"weapon": "submachine-gun", "fire": "autofire"}, ["action.rounds"]),
        ({}, {"weapon": "submachine-gun", "fire": "autofire", "rounds": 10}, []),
        ({}, {"fire": "burst"}, ["action.fire"]),
        ({}, {"weapon": "submachine-gun", "fire": "burst", "plot_points": 2}, []),
        ({}, {"weapon": "submachine-gun", "fire": "burst", "plot_points": 3}, ["action.plot_points"]),
    ],
)
def test_pending_attack_reports_each_violation(attacker, attack, expected_paths):
    driver = EncounterDriver(a=attacker, b={}).set(
        "action", {"by": "a", "weapon": "pistol", "targets": {"b": {}}} | attack
    )
    assert [issue.field for issue in driver.resolution.violations] == expected_paths

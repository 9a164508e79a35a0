"""The text that describes injuries and the outcome of a check."""

from itertools import product

import pytest

from stepdice import calculate
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.health.checks import list_due_checks
from stepdice.library import load_default_library

RULES = load_default_library().rulebooks["serenity"]
PATIENT = Actor.from_dice(RULES, {}, life_points=12)


def test_injury_summary_names_due_checks():
    states = ("", "unconscious", "woken", "stabilized", "painkillers", "dead")
    for stun, wounds, state in product((0, 5, 6, 12), (0, 5, 6, 11, 12), states):
        patient = PATIENT.with_injuries(Injuries(stun, wounds, **({state: True} if state else {})))
        summary, due_ids = patient.format_injuries(), [check.kind for check in list_due_checks(patient)]
        must_roll = stun + wounds >= 12 and state not in ("unconscious", "woken", "dead")
        is_dying = wounds >= 12 and state not in ("stabilized", "dead")
        assert due_ids == ["awake"] * must_roll + ["alive"] * is_dying
        assert ("stay awake" in summary, "dying" in summary) == (must_roll, is_dying)
        assert ("wound penalty" in summary) == (wounds >= 6 and state != "painkillers")


@pytest.mark.parametrize(
    ("injuries", "expected"),
    [
        (Injuries(2, 1), "2 Stun and 1 Wound of 12 Life Points"),
        (Injuries(0, 0), "0 Stun and 0 Wounds of 12 Life Points"),
        (Injuries(6, 6, 3), "6 Stun, 3 Shock and 6 Wounds of 12 Life Points: wound penalty"),
    ],
)
def test_injury_summary_lists_damage_and_life_points(injuries, expected):
    assert PATIENT.with_injuries(injuries).format_injuries() == expected


@pytest.mark.parametrize(
    ("rolled", "botched", "succeeded"), [(5, True, False), (5, False, True), (6, True, True)]
)
def test_botched_flag_applies_only_at_botch_total(rolled, botched, succeeded):
    raw_input = {
        "vitality": "d8",
        "difficulty": "easy",
        "plot_points": 3,
        "rolled": rolled,
        "botched": botched,
    }
    assert calculate("serenity.poison", raw_input)["next_roll"]["succeeded"] is succeeded

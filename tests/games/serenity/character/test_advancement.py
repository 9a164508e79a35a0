"""The prices and the violations of advancement entries."""

import pytest

from stepdice import calculate
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.model import parse_character
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice.library import load_default_library

RULES = load_default_library().rulebooks["serenity"]
BASE_CHARACTER = {
    "level": "greenhorn",
    "attributes": dict.fromkeys(ATTRIBUTES, "d6") | {"strength": "d12+d4"},
    "skills": {"Guns": {"die": "d6", "specialties": {"Pistols": "d12"}}, "Linguist": {"die": "d6"}},
}
PISTOLS = {"kind": "skill", "name": "Guns", "specialty": "Pistols"}
TALENTED = {"name": "Talented", "level": "major", "choice": "Guns/Pistols"}
SLOW_LEARNER = {"name": "Slow Learner", "choice": "Guns"}


def replay_entries(entries, traits=()):
    character = parse_character(RULES, BASE_CHARACTER | {"advancement": entries, "traits": list(traits)})
    return Actor.from_character(RULES, character).advancement_results


@pytest.mark.parametrize(
    ("entry", "traits", "label", "points"),
    [
        ({"kind": "skill", "name": "pilot"}, [], "Pilot to d2", 2),
        ({"kind": "attribute", "name": "Agility"}, [], "Agility to d8", 32),
        (PISTOLS, [], "Guns/Pistols to d12+d2", 14),
        (PISTOLS, [TALENTED], "Guns/Pistols to d12+d2", 12),
        (PISTOLS, [TALENTED | {"level": "minor"}], "Guns/Pistols to d12+d2", 14),
        (PISTOLS | {"specialty": "Rifles"}, [TALENTED], "Guns/Rifles to d8", 8),
        (PISTOLS | {"specialty": "Rifles"}, [SLOW_LEARNER], "Guns/Rifles to d8", 10),
        ({"kind": "skill", "name": "Pilot"}, [SLOW_LEARNER | {"choice": "Pilot"}], "Pilot to d2", 4),
        (
            {"kind": "skill", "name": "Linguist", "specialty": "Thai"},
            [{"name": "Natural Linguist"}],
            "Linguist/Thai to d8",
            4,
        ),
        ({"kind": "complication", "name": "Greedy"}, [{"name": "Greedy"}], "Bought off Greedy", 10),
        ({"kind": "complication", "name": "Bleeder"}, [{"name": "Bleeder"}], "Bought off Bleeder", 20),
    ],
)
def test_purchase_has_expected_price(entry, traits, label, points):
    (result,) = replay_entries([entry], traits)
    assert (result.label, result.points, result.violation) == (label, -points, "")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"kind": "attribute", "name": "strength"}, "stops at d12+d4"),
        ({"kind": "attribute", "name": "luck"}, "no such attribute"),
        ({"kind": "skill", "name": "Guns"}, "stops at d6"),
        ({"kind": "skill", "name": "Pilot", "specialty": "Shuttles"}, "needs Pilot at d6"),
        ({"kind": "complication", "name": "Talented"}, "no such complication"),
    ],
)
def test_illegal_purchase_reports_violation(entry, message):
    assert message in replay_entries([entry], [TALENTED])[0].violation


def test_every_step_past_maximum_reports_violation():
    assert all(
        "stops at" in result.violation
        for result in replay_entries([{"kind": "attribute", "name": "strength"}] * 2)
    )


def test_prices_depend_on_earlier_entries():
    entries = [PISTOLS, {"kind": "complication", "name": "Slow Learner"}, PISTOLS]
    assert [result.points for result in replay_entries(entries, [SLOW_LEARNER])] == [-16, -10, -16]
    assert [result.points for result in replay_entries(entries[1:], [SLOW_LEARNER])] == [-10, -14]


def test_advancement_changes_sheet_but_not_creation_costs():
    entries = [{"points": 50}, {"kind": "attribute", "name": "vitality"}, PISTOLS]
    before, after = (
        calculate("serenity.character", BASE_CHARACTER | {"advancement": variant})
        for variant in ([], entries)
    )
    sheet = calculate("serenity.sheet", BASE_CHARACTER | {"advancement": entries})
    assert (after["attribute_points"], after["skill_points"]) == (
        before["attribute_points"],
        before["skill_points"],
    )
    assert (sheet["advancement_points"], sheet["life_points"]) == (4, 14)
    assert sheet["skills"]["Guns"] == {"die": "d6", "specialties": {"Pistols": "d12+d2"}}

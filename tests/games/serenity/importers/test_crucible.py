"""Reading Character Crucible's exports, and rejecting other JSON."""

import json

import pytest

from stepdice import InputError, calculate
from stepdice.games.serenity.character.finances import calculate_finances
from stepdice.games.serenity.character.model import parse_character
from stepdice.games.serenity.rule_data.characters import HEROIC_LEVELS
from stepdice.schema.paths import set_at_path
from tests.games.serenity.importers.crucible_samples import EXPORT
from tests.games.serenity.importers.samples import RULES, import_text


def import_export(export):
    return import_text(json.dumps(export, indent=2))


def test_export_is_read_whole():
    reply = import_export(EXPORT)
    assert reply["character"] == {
        "name": "Ione Farrow",
        "concept": "Freight pilot",
        "level": "greenhorn",
        "attributes": {
            "agility": "d10",
            "strength": "d6",
            "vitality": "d6",
            "alertness": "d8",
            "intelligence": "d6",
        },
        "skills": {
            "Pilot": {"die": "d6", "specialties": {"Shuttles": "d10"}},
            "Guns": {"die": "d6", "specialties": {"Pistols": "d8"}},
            "Linguist": {"die": "d2"},
        },
        "traits": [
            {"name": "Talented", "level": "major", "choice": "Shuttles", "note": "shuttle"},
            {"name": "Lightning Reflexes", "level": "major"},
            {"name": "Dead Broke", "level": "minor", "note": "Lost it at cards"},
            {"name": "Nosy", "kind": "complication"},
        ],
        "weapons": ["pistol"],
        "armor": [{"name": "Lined coat", "rating": "2W", "cost": "30"}],
        "gear": [{"name": "Flight jacket"}, {"name": "Dice"}, {"name": "Multiband", "cost": "4.8"}],
        "notes": "Quote: Hold on.\nRole: Pilot\nHomeworld: Ezra\nNotes: Owes Badger.\nLined coat: Brown",
        "house_rules": {"skill_points": 64},
        "starting_credits": 800,
        "credits": 357.2,
        "plot_points": "5",
        "injuries": {"stun": "2", "wounds": "1"},
    }
    assert reply["unread"] == []
    assert [question["field"] for question in reply["missing"]] == ["attributes.willpower", "traits.3.level"]


def test_starting_credits_are_not_halved_twice():
    character = parse_character(RULES, import_export(EXPORT)["character"])
    assert calculate_finances(RULES, character, RULES[HEROIC_LEVELS]["greenhorn"]).starting_credits == 400


@pytest.mark.parametrize(
    ("rating", "expected_die"), [("none", "d2"), ("d2", "d4"), ("d4", "d6"), ("d6", "d6")]
)
def test_role_step_is_free(rating, expected_die):
    export = set_at_path(EXPORT, "skills.Pilot", {"generalRating": rating})
    reply, reply_without_role = (
        import_export(export),
        import_export(set_at_path(export, "basics.roleSkill", "")),
    )
    assert reply["character"]["skills"]["Pilot"] == {"die": expected_die}
    assert any("free step" in guess for guess in reply["assumed"]) == (rating != "d6")
    assert (
        calculate("serenity.character", reply["character"])["skill_points_left"]
        == calculate("serenity.character", reply_without_role["character"])["skill_points_left"]
    )


def test_unknown_values_and_portrait_are_unread():
    export = set_at_path(EXPORT, "basics.portraitDataUrl", "data:image/png;base64," + "A" * 500_000)
    export = set_at_path(export, "attributes.Agility", "d7") | {"shipName": "Kestrel"}
    portrait, agility, ship = sorted(import_export(export)["unread"], key=lambda text: "PAS".index(text[0]))
    assert (portrait, ship) == ("Portrait (a character here has no picture)", "Ship name: Kestrel")
    assert agility.startswith("Agility: d7 (expected")


def test_second_format_is_read():
    export = {
        "schema": "adventure_amanuensis_character",
        "schemaVersion": 1,
        "identity": {"name": "Ione Farrow"},
        "attributes": {"Agility": "d8"},
        "skills": {"Guns": {"general": "d4"}},
        "derived": {"lifePoints": 12},
        "finances": {"currentCredits": 12},
        "gear": {"purchased": [{"name": "Rifle"}], "additional": "Rope"},
    }
    assert import_export(export)["character"] == {
        "name": "Ione Farrow",
        "attributes": {"agility": "d8"},
        "skills": {"Guns": {"die": "d4"}},
        "traits": [],
        "credits": 12,
        "gear": [{"name": "Rope"}],
        "weapons": ["rifle"],
    }


@pytest.mark.parametrize("template", ["\ufeff{}", "```json\n{}\n```"])
def test_export_is_read_after_byte_order_mark_or_in_code_fence(template):
    assert import_text(template.format(json.dumps(EXPORT))) == import_export(EXPORT)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "left-pad", "version": "1.0.0"}', "not a character exported from Character Crucible"),
        ("[1, 2]", "not a character exported from Character Crucible"),
        ('{"format": 1, "kind": "serenity-character", "items": []}', "a Stepdice file"),
        (json.dumps(EXPORT, indent=2)[:300], "cut off or damaged at line"),
        ("My pilot:\n" + json.dumps(EXPORT, indent=2), "nothing before its first"),
        ('{"a":' * 1000, "nested too deeply"),
    ],
)
def test_other_json_is_rejected_with_cause(text, cause):
    with pytest.raises(InputError, match=cause) as error:
        import_text(text)
    assert error.value.field == "text"

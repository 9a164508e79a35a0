"""Characters that use an entry which house rules have hidden or removed."""

import pytest

from stepdice import Library
from stepdice.games.serenity.character.model import parse_character
from stepdice.games.serenity.rule_data.characters import STARTERS
from stepdice.games.serenity.summaries import summarize_creation
from stepdice.ui.runtime.session import UiEvent
from stepdice_site.sources import compile_rules
from tests.support.page_driver import PageDriver
from tests.support.rule_sources import write_files

HOUSE_GEAR = """\
    - {id: boarding-gun, kind: weapon, title: Boarding gun, values: {damage: d10 W, skill: Guns}}
    - {id: duster, kind: armor, title: Duster, values: {rating: 1 W}}
    """


def load_library(directory, house_rules):
    return Library(compile_rules(write_files(directory, {"serenity/a.yaml": house_rules})))


def load_rules(directory, house_rules):
    return load_library(directory, house_rules).rulebooks["serenity"]


def summarize_pilot(rules, **changes):
    raw_character = rules[STARTERS]["starter-pilot"].character | changes
    return summarize_creation(rules, parse_character(rules, raw_character))


@pytest.mark.parametrize(
    ("entry_id", "expected_field", "expected_title"),
    [
        ("overconfident", "traits.2.name", "Overconfident"),
        ("survival", "skills.Survival.die", "Survival"),
        ("greenhorn", "level", "Greenhorn"),
    ],
)
def test_starter_with_a_hidden_entry_is_not_legal(tmp_path, entry_id, expected_field, expected_title):
    assert summarize_pilot(load_rules(tmp_path, "")).legal
    summary = summarize_pilot(load_rules(tmp_path, f"- {{id: {entry_id}, hidden: true}}"))
    assert not summary.legal
    assert [(issue.field, issue.message.partition(" is not used")[0]) for issue in summary.problems] == [
        (expected_field, expected_title)
    ]


def test_hidden_weapon_gets_a_reminder(tmp_path):
    (reminder,) = summarize_pilot(load_rules(tmp_path, "- {id: pistol, hidden: true}")).reminders
    assert reminder.field == "weapons.0"
    assert "Pistol is not used" in reminder.message


def test_removed_house_gear_gets_a_reminder_unless_it_has_its_own_statistics(tmp_path):
    gear = {
        "weapons": [
            "Boarding gun",
            {"name": "Boarding gun", "rate": 2},
            {"name": "Boarding gun", "damage": "d8 W"},
        ],
        "armor": ["Duster", "2 W"],
    }
    assert summarize_pilot(load_rules(tmp_path, HOUSE_GEAR), **gear).reminders == []
    reminders = summarize_pilot(load_rules(tmp_path, ""), **gear).reminders
    assert [reminder.field for reminder in reminders] == ["weapons.0", "weapons.1", "armor.0"]
    assert reminders[0].message == "Boarding gun is not listed on this site. Give its damage."


@pytest.mark.parametrize(
    ("house_rules", "expected_messages"),
    [
        (HOUSE_GEAR, []),
        (
            "- {id: pistol, hidden: true}",
            [
                "Boarding gun is not listed on this site",
                "Pistol is not used under this site’s house rules",
                "Duster is not listed on this site",
            ],
        ),
    ],
)
def test_sheet_flags_removed_and_hidden_gear(tmp_path, house_rules, expected_messages):
    sheet = PageDriver("serenity.sheet", library=load_library(tmp_path, house_rules))
    sheet.send(UiEvent("set", "weapons", ["Boarding gun", "Pistol"]), UiEvent("set", "armor", ["Duster"]))
    remarks = [node.text() for node in sheet.dom.css(".sd-remark")]
    assert [text.partition(". ")[0] for text in remarks if "in the builder" in text] == expected_messages

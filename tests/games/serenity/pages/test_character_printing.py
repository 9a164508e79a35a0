"""The printed sheet shows the state of play."""

import pytest

from stepdice.games.serenity.pages.character_common.descriptions import CONDITION_LABELS
from tests.support.page_driver import PageDriver
from tests.support.serenity.sheet_actions import open_sheet, toggle_check_box


def get_printed_text(page):
    return page.dom.css_first(".sd-printed").text()


def test_unhurt_character_prints_no_condition():
    assert "Condition." not in get_printed_text(open_sheet())


@pytest.mark.parametrize(("key", "label"), CONDITION_LABELS.items())
def test_both_pages_print_each_condition(key, label):
    sheet = open_sheet().set("injuries", {key: True})
    for page in (sheet, PageDriver("serenity.character", sheet.storage)):
        assert f"Condition. {label}Skills" in get_printed_text(page)


@pytest.mark.parametrize(
    ("injuries", "expected"),
    [
        ({"shock": 1}, "Unconscious · Remove a Shock Point: 7"),
        ({"wounds": 8, "burns": 1}, "Wound penalty · 1 Wound from burns"),
        ({"wounds": 16, "unconscious": True}, "Unconscious · Wound penalty · Stay alive: 3"),
        ({"wounds": 16, "unconscious": True, "dead": True}, "Dead"),
    ],
)
def test_print_shows_conditions_that_injuries_imply(injuries, expected):
    assert f"Condition. {expected}Skills" in get_printed_text(open_sheet(injuries=injuries))


def test_print_shows_lasting_situations_spent_uses_and_stowed_armor():
    page = open_sheet(
        {"name": "Traumatic Flashes", "level": "major"}, armor=["Plate vest", "Infantry helmet"]
    )
    text = get_printed_text(toggle_check_box(page.click("Have a flash"), "Plate vest"))
    situation = page.result.actor.traits[0].effects["shaken"].situation
    assert f"Traumatic Flashes: {situation} · Traumatic Flashes: 1 of 2 used" in text
    assert "Plate vest (not worn)" in text
    assert text.count("(not worn)") == 1

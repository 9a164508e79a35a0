"""The rendering of the builder and the sheet: long lists, and the render cache."""

import json
from random import Random
from unittest.mock import patch

import pytest

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.links import encode_fragment
from stepdice.ui.html import render_fragment
from stepdice.ui.runtime.render_cache import RenderCache
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.characters import FULL_CHARACTER

PAGE_NAMES = ["serenity.character", "serenity.sheet"]
# These replace the character under test, or its printed sheet.
EXCLUDED_ACTIONS = {"starter", "draw", "new", "open", "delete", "import", "print-blank"}
EDITS = [
    ("skills.Craft.specialties", [dict.fromkeys("ABCDEFGHI", "d8"), None]),
    ("name", ["Ida", None]),
    ("notes", ["Owes money", None]),
    ("plot_points", [0, 3]),
    ("credits", [5, "lots", None]),
    ("starting_credits", [5, None]),
    ("house_rules.extra_actions", ["in-order", None]),
    ("level", ["greenhorn", "veteran"]),
    ("attributes.agility", ["d4", "d8"]),
    ("skills.Guns.die", ["d4", "d6", "d7"]),
    ("skills.Linguist.specialties.Thai", ["d8", "d12+d2", None]),
    ("traits.0.choice", ["Guns/Rifles", "Pilot/Shuttles", None]),
    ("traits.3.name", ["Natural Linguist", "Dull Sense", "Soft"]),
    ("traits.3.choice", ["Hearing", None]),
    ("traits.5.level", ["minor", None]),
    ("weapons.3.cost", ["1", "lots"]),
    ("house_rules.skill_cap", [False, None]),
    ("injuries.wounds", [0, 15]),
    ("situations", [["hooked:withdrawal"], None]),
    ("used", [{"trustworthy-gut:uses": 1}, None]),
    ("advancement", [[{"kind": "skill", "name": "Guns", "specialty": "Rifles"}], None]),
]


def open_character(page_name, character):
    return PageDriver(page_name, url_fragment=encode_fragment(CHARACTER_KIND, character))


def generate_event(page, rng):
    """Each action is equally likely, so that dozens of steppers do not crowd out the other controls."""
    controls = [
        element
        for element in page.elements
        if "data-do" in element
        and element["data-do"] not in EXCLUDED_ACTIONS
        and element.get("type") != "file"
    ]
    action = rng.choice(sorted({control["data-do"] for control in controls}))
    control = rng.choice([control for control in controls if control["data-do"] == action])
    if control["tag"] == "button":
        return UiEvent(action, control.get("data-path", ""), json.loads(control.get("data-value", "null")))
    if control.get("type") == "checkbox":
        return UiEvent(action, control["name"], control.get("value", "checked" not in control))
    values = [option["value"] or "" for option in control["options"]] or ["2", "gu"]
    return UiEvent(action, control["name"], rng.choice(values))


def render_without_cache(page):
    with patch.object(
        RenderCache, "get_or_render", lambda self, key, arguments, render: render_fragment(render())
    ):
        return page.dispatcher.build_reply()["html"]


@pytest.mark.parametrize("page_name", PAGE_NAMES)
def test_more_than_eight_specialties_are_collapsed(page_name):
    def count_specialty_buttons(page):
        return sum("Tongue" in button.get("data-path", "") + button["text"] for button in page.list_buttons())

    def open_linguist(specialty_count):
        specialties = {f"Tongue {index}": "d8" for index in range(specialty_count)}
        return open_character(page_name, {"skills": {"Linguist": {"die": "d6", "specialties": specialties}}})

    assert count_specialty_buttons(open_linguist(9)) == 0
    expanded_count = count_specialty_buttons(open_linguist(9).click("9 specialties"))
    assert expanded_count > count_specialty_buttons(open_linguist(8)) >= 8


@pytest.mark.parametrize("page_name", PAGE_NAMES)
def test_cached_rendering_equals_uncached_rendering(page_name):
    rng, page = Random(page_name), open_character(page_name, FULL_CHARACTER)
    for event_index in range(150):
        path, values = rng.choice(EDITS)
        page.send(generate_event(page, rng) if event_index % 2 else UiEvent("set", path, rng.choice(values)))
        assert page.html == render_without_cache(page)

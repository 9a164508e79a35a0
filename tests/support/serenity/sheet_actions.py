"""User actions on the play sheet, for a `PageDriver`."""

import re

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice.storage.links import encode_fragment
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver

BASE_CHARACTER = {
    "name": "Zed",
    "level": "greenhorn",
    "attributes": dict.fromkeys(ATTRIBUTES, "d8"),
    "skills": {"Guns": {"die": "d6", "specialties": {"Pistols": "d10"}}, "Athletics": {"die": "d4"}},
    "weapons": ["Rifle"],
}


def open_sheet(*traits, **changes):
    character = BASE_CHARACTER | {"traits": list(traits)} | changes
    return PageDriver("serenity.sheet", url_fragment=encode_fragment(CHARACTER_KIND, character))


def open_roller(page, title_prefix):
    rows = (button for button in page.list_buttons() if button["data-do"] == "open-roll")
    return page.press(next(row for row in rows if row["text"].startswith(title_prefix)))


def set_roller(page, key, value):
    return page.send(UiEvent("set-roll", key, str(value)))


def toggle_check_box(page, value_prefix):
    inputs = (element for element in page.elements if element["tag"] == "input")
    check_box = next(element for element in inputs if (element.get("value") or "").startswith(value_prefix))
    return page.send(UiEvent(check_box["data-do"], check_box["name"], check_box["value"]))


def get_chat_command(page):
    return page.click("Copy for Roll20").get_effect("copy")["text"]


def get_roll_total(page):
    return int(re.search(r" = (\d+) ", page.text)[1])


def take_hit(page, stun, wounds):
    page.click("Take a hit")
    page.send(UiEvent("show", "hit-stun", str(stun)), UiEvent("show", "hit-wounds", str(wounds)))
    return page.click("Apply the damage")

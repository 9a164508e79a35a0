"""The arrangement of a game master's screen."""

import json
from random import Random

from stepdice.games.generic.screen import MAX_PIN_COUNT
from stepdice.library import load_default_library
from stepdice.storage.links import encode_fragment
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.random_input import MARKUP_INJECTION, UNEXPECTED_VALUES, assert_page_is_valid

NAME = "serenity.screen"
IDS = [entry.id for entry in load_default_library().rulebooks["serenity"].list_entries()]


def get_visible_pins(driver):
    return json.loads(next(element["data-pins"] for element in driver.elements if "data-pins" in element))


def open_screen_link(pins):
    return PageDriver(NAME, url_fragment=encode_fragment(NAME, {"pins": pins}))


def test_screen_opens_with_default_pins_and_can_reset():
    driver, default = (
        PageDriver(NAME),
        load_default_library().rulebooks["serenity"].get_entry("game").values["screen"],
    )
    assert get_visible_pins(driver) == default
    assert not driver.storage
    assert get_visible_pins(driver.send(UiEvent("unpin-all"))) == []
    assert get_visible_pins(PageDriver(NAME, driver.storage)) == []
    assert get_visible_pins(driver.send(UiEvent("default"))) == default


def test_random_edits_match_list_model_and_are_saved():
    rng, driver, model = Random(1), open_screen_link([]), []
    for _ in range(200):
        action = rng.choice(["pin", "pin", "unpin", "earlier", "later"])
        pin = rng.choice([*IDS[:4], "serenity.roll", "any-game.dice"])
        if pin in model and action != "pin":
            index = model.index(pin)
            model.remove(pin)
            if action != "unpin":
                model.insert(index + 1 if action == "later" else max(index - 1, 0), pin)
        elif pin not in model and action == "pin":
            model.append(pin)
        assert get_visible_pins(driver.send(UiEvent(action, value=pin))) == model
    assert get_visible_pins(PageDriver(NAME, driver.storage)) == model


def test_each_game_has_separate_screen():
    storage = open_screen_link([]).send(UiEvent("pin", value="cover")).storage
    assert len(get_visible_pins(PageDriver("alpha-omega.screen", storage))) > 1
    assert (
        "belongs to another page"
        in PageDriver("alpha-omega.screen", url_fragment=encode_fragment(NAME, {})).text
    )


def test_unknown_pin_is_preserved_and_skipped():
    driver = open_screen_link(["aim", "our-own-rule", "cover", "aim"]).send(UiEvent("earlier", value="cover"))
    assert get_visible_pins(driver) == ["cover", "aim"]
    assert driver.state["pins"] == ["cover", "our-own-rule", "aim"]
    assert "Moved to place 1 of 2" in driver.text
    assert "Not shown: 1 card" in driver.text


def test_invalid_or_excess_pin_is_rejected():
    for pin in ("alpha-omega.pool", "serenity.screen", MARKUP_INJECTION):
        driver = open_screen_link([]).send(UiEvent("pin", value=pin))
        assert get_visible_pins(driver) == []
        assert "nothing to pin" in driver.text
        assert_page_is_valid(driver)
    full = open_screen_link(IDS[:MAX_PIN_COUNT]).send(UiEvent("pin", value=IDS[MAX_PIN_COUNT]))
    assert f"the limit is {MAX_PIN_COUNT} cards" in full.text
    assert get_visible_pins(full) == IDS[:MAX_PIN_COUNT]


def test_malformed_link_opens_usable_screen():
    for value in UNEXPECTED_VALUES:
        for pins in (value, [value, "aim"]):
            driver = open_screen_link(pins).send(UiEvent("pin", value="cover"))
            assert get_visible_pins(driver)[-1] == "cover"
            assert_page_is_valid(driver)

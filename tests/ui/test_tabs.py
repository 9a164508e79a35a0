"""The tabs of one page share the person that they describe."""

import pytest

from stepdice.games.serenity.pages.tab_groups import HAZARD_TABS, HEALTH_TABS, MANEUVER_TABS
from stepdice.library import load_default_library
from stepdice.prerender import open_page
from stepdice.registry import load_page
from stepdice.schema.fields import get_fields
from stepdice.storage.links import encode_fragment
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver

PATIENT = {"vitality": "d12", "willpower": "d10", "stun": 4, "wounds": 7, "shock": 2}
CHARACTER = {
    "name": "Ada",
    "attributes": dict.fromkeys(
        ("agility", "strength", "vitality", "alertness", "intelligence", "willpower"), "d8"
    ),
    "injuries": {"wounds": 3, "shock": 4},
}


def enter_patient():
    driver = PageDriver("serenity.second-wind")
    for key, value in PATIENT.items():
        driver.set(key, value)
    return driver


@pytest.mark.parametrize("name", [*HEALTH_TABS.labels, *HAZARD_TABS.labels])
def test_patient_stays_through_reload_and_any_tab(name):
    driver = enter_patient().reload().navigate(name).reload()
    keys = PATIENT.keys() & {field.key for field in get_fields(load_page(name).input_type)}
    assert {key: driver.state[key] for key in keys} == {key: PATIENT[key] for key in keys}
    assert driver.input_issues == []
    assert driver.navigate("serenity.second-wind").state == PATIENT


def test_tab_shows_its_example_until_the_patient_is_edited():
    driver = PageDriver("serenity.passing-out").set("turns", 5).navigate("serenity.shock")
    assert driver.state == load_page("serenity.shock").example


def test_example_injuries_do_not_join_the_patient():
    driver = PageDriver("serenity.passing-out").set("wounds", 2).navigate("serenity.burns")
    assert (driver.state["wounds"], driver.state.get("burns")) == (2, None)


def test_cleared_injury_is_cleared_on_other_tabs():
    assert "wounds" not in enter_patient().set("wounds", None).navigate("serenity.bleeding").state


def test_link_opens_unchanged_and_replaces_the_patient():
    state = {"vitality": "d4", "willpower": "d4", "wounds": 1, "turns": 2}
    driver = enter_patient().navigate("serenity.passing-out", encode_fragment("serenity.passing-out", state))
    assert driver.state == state
    assert driver.navigate("serenity.shock").state == {
        "vitality": "d4",
        "willpower": "d4",
        "wounds": 1,
        "hours": 6,
    }


def test_reset_replaces_the_patient_and_undo_restores_it():
    driver = enter_patient().click("Reset")
    assert driver.navigate("serenity.dying").state["vitality"] == "d8"
    assert driver.click("Undo").navigate("serenity.dying").state["vitality"] == "d12"


def test_new_character_replaces_injuries_that_its_tab_does_not_show():
    driver = enter_patient().navigate("serenity.dying").set("character", CHARACTER)
    assert driver.navigate("serenity.treating-shock").state["shock"] == 4
    assert driver.navigate("serenity.falling").state["faller"]["character"] == CHARACTER


@pytest.mark.parametrize("name", MANEUVER_TABS.labels)
def test_maneuvers_share_their_character(name):
    driver = PageDriver("serenity.grapple").set("actor.character", CHARACTER).navigate(name)
    path = {"serenity.disarm": "attack", "serenity.movement": "runner"}.get(name, "actor")
    assert driver.state[path]["character"] == CHARACTER
    assert driver.input_issues == []


def test_maneuvers_share_only_dice_of_the_same_attribute():
    driver = PageDriver("serenity.grapple").set("actor.attribute", "d12")
    assert driver.navigate("serenity.break-free").state["actor"]["attribute"] == "d12"
    assert driver.navigate("serenity.feint").state["actor"]["attribute"] == "d8"


def test_embedded_calculator_neither_reads_nor_writes_the_patient():
    tab_storage = enter_patient().dispatcher.tab_storage
    texts = dict(tab_storage.texts)
    dispatcher = open_page(load_default_library(), "serenity.dying", "c", {}, tab_storage=tab_storage)
    driver = PageDriver("", dispatcher=dispatcher)
    assert driver.state["vitality"] == "d10"
    driver.send(UiEvent("set", "vitality", "d4"))
    assert tab_storage.texts == texts

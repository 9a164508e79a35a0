"""Saved characters on the encounter page. The cases that both games share are in tests/tracker."""

import json

import pytest

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.format import Save, serialize_save
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.encounter_actions import (
    enter_totals,
    get_combatant,
    list_treatment_buttons,
    set_scripted_dice,
    start_fight,
)
from tests.support.serenity.encounters import build_raw_character

KEY = f"{CHARACTER_KIND}/ida"


def build_ida(**fields):
    return build_raw_character(name="Ida", notes="Keep me", **fields)


def build_storage(**fields):
    return {KEY: serialize_save(Save(1, CHARACTER_KIND, (build_ida(**fields),), revision=1))}


def get_saved_ida(page):
    return json.loads(page.storage[KEY])["items"][0]


def add_ida(page):
    """Return the id of the new combatant."""
    return list(page.send(UiEvent("add-saved", "", KEY)).state["combatants"])[-1]


def open_fight_with_ida(**fields):
    page = PageDriver("serenity.encounter", build_storage(**fields))
    return page, add_ida(page)


def pass_time(page, duration, unit, activity):
    selections = {"time": str(duration), "unit": unit, "activity": activity}
    page.send(*(UiEvent("show", name, value) for name, value in selections.items()), UiEvent("pass-time"))
    return get_saved_ida(page).get("injuries", {})


def test_sheet_and_fight_changes_accumulate():
    page = start_fight(build_storage(), a={})
    ida_id, sheet = add_ida(page), PageDriver("serenity.sheet", page.storage)
    for label in ["Raise Plot Points"] * 2 + ["Raise Stun"] * 3:
        sheet.click(label)
    page.receive_storage_events().click("Attack Ida").click("Unarmed").set(
        f"action.targets.{ida_id}.plot_points", 1
    )
    enter_totals(page, ida_id, attack_total=6, defense_total=4).click("Apply").click("End the fight")
    assert get_saved_ida(page) == build_ida(plot_points=7, injuries={"stun": 5})
    assert sheet.receive_storage_events().state == get_saved_ida(page)


def test_ending_fight_changes_no_character():
    # `alive_checks` has no effect at these Wounds, so normalizing the injuries would remove it.
    page, ida_id = open_fight_with_ida(injuries={"stun": 1, "alive_checks": 1})
    page.click("Roll initiative").set(f"combatants.{ida_id}.injuries.wounds", "5")
    page.set(f"combatants.{ida_id}.plot_points", 2)
    expected = build_ida(injuries={"stun": 1, "alive_checks": 1, "wounds": "5"}, plot_points=2)
    assert get_saved_ida(page) == expected
    assert get_saved_ida(page.reload().click("End the fight")) == expected
    assert "synced" not in page.state["combatants"][ida_id]


def test_treatment_after_fight_is_saved():
    page = start_fight(build_storage(injuries={"wounds": 16, "unconscious": True}), a={})
    add_ida(page)
    set_scripted_dice(page.click("End the fight").click("Ida"), 5, 6).press(
        list_treatment_buttons(page)["first-aid"]
    )
    assert get_saved_ida(page)["injuries"] == {"wounds": 16, "unconscious": True, "stabilized": True}


def test_rescue_and_trait_situation_are_saved():
    page, _ = open_fight_with_ida(injuries={"stun": 16}, traits=[{"name": "Traumatic Flashes"}])
    set_scripted_dice(page.click("Roll initiative"), 3, 3, 1).click("Ida, stay awake: roll")
    page.click("Ida: Spend 1 Plot Point to succeed").click("Ida").click("Traumatic Flashes: start a flash")
    ida = get_saved_ida(page)
    assert (ida["injuries"], ida["plot_points"]) == ({"stun": 16, "awake_checks": 1}, 5)
    assert ida["situations"] == ["traumatic-flashes:shaken"]


def test_passing_time_tracks_burns_painkillers_and_second_wind():
    lasting = {"painkillers": True, "on_the_mend": True}
    page, _ = open_fight_with_ida(
        injuries={"stun": 9, "wounds": 3, "burns": 2, "second_wind_used": True} | lasting
    )
    assert [pass_time(page, 3, "hours", "resting")["stun"] for _ in range(2)] == [8, 6]
    assert pass_time(page, 17, "hours", "active").items() >= {"stun": 6, "second_wind_used": True}.items()
    assert pass_time(page, 42, "hours", "sleeping") == {"wounds": 2, "burns": 2} | lasting
    assert [pass_time(page, days, "days", "resting").get("wounds") for days in (3, 1, 4)] == [2, 1, None]


def test_passing_time_starts_from_save_and_reports_dying_character():
    page, _ = open_fight_with_ida(injuries={"stun": 9})
    page = PageDriver("serenity.encounter", page.storage | build_storage(injuries={"stun": 3, "wounds": 16}))
    assert pass_time(page, 8, "hours", "sleeping") == {"stun": 3, "wounds": 16}
    assert "Ida is dying" in page.text


def test_combatant_follows_builder():
    page, ida_id = open_fight_with_ida()
    PageDriver("serenity.character", page.storage).set("attributes.vitality", "d10")
    assert page.receive_storage_events().result.combatants[ida_id].life_points == 18


@pytest.mark.parametrize("path", ["attributes.agility", "skills.Guns.die"])
def test_character_with_invalid_die_cannot_join(path):
    storage = PageDriver("serenity.character", build_storage()).set(path, "d7").storage
    page = PageDriver("serenity.encounter", storage).send(UiEvent("add-saved", "", KEY))
    assert f"Correct Ida’s {path.split('.')[0]} in the builder first" in page.text and not page.state


def test_format_1_synced_key_parses():
    page = start_fight(a={"synced": {"injuries": {"stun": 1}, "plot_points": 6}})
    assert not page.input_issues and get_combatant(page, "a").injuries.stun == 0

"""A character's saved Effects and Endurance, on the sheet and in the tracker."""

import pytest

from stepdice.formatting import format_percent
from stepdice.ui.runtime.session import UiEvent
from tests.games.alpha_omega.support import VESPER, calculate_reply, enumerate_probability
from tests.support.page_driver import PageDriver

SPARK = {"name": "Spark", "range": 12, "targets_or_area": "Self", "damage_or_healing": "2d4*2"}
WIELDER = VESPER | {
    "wielding_quality": "Will",
    "source_ranks": {"Energy": 5, "Void": 9},
    "intention_ranks": {"Agony": 3},
}


@pytest.fixture
def sheet():
    """Vesper, who has Endurance 35 and rolls 2d6+4d4 + 8 for Spark, which is DR 24 and costs 4."""
    storage = PageDriver("alpha-omega.effect").set("", SPARK).storage
    driver = (
        PageDriver("alpha-omega.sheet", storage)
        .set("", WIELDER)
        .click("Add a saved Effect")
        .click("Add Spark")
    )
    path = get_effect_path(driver)
    return driver.set(f"{path}.source", "Energy").set(f"{path}.intention", "Agony")


def get_effect_path(driver):
    [effect_id] = driver.state["effects"]
    return f"effects.{effect_id}"


def get_effect_key(driver):
    return driver.session.state.get(f"{get_effect_path(driver)}.effect")


@pytest.mark.parametrize(
    ("raw_effect", "cost"),
    [
        (SPARK, 4),
        (SPARK | {"time_on_target": 2}, 6),
        ({"weight": 79_999, "structural_integrity": 79_999, "minor_modifier": 10}, None),
    ],
)
def test_endurance_cost_is_base_time_plus_saved_segments(raw_effect, cost):
    assert calculate_reply("effect", **raw_effect)["endurance_cost"] == cost


def test_effect_rolls_source_and_intention_ranks_against_its_dr(sheet):
    sheet.send(UiEvent("roll-move", get_effect_path(sheet)))
    assert f"Against DR 24{format_percent(enumerate_probability((6, 6, 4, 4, 4, 4), 16))}" in sheet.text
    assert sheet.click("Spend 4 Endurance").click("Spend 4 Endurance").state["endurance"] == 27


def test_sheet_shows_current_version_of_effect(sheet):
    assert "DR 24 · 4 segments · 4 Endurance" in sheet.text
    PageDriver("alpha-omega.effect", sheet.storage).set("time_on_target", 1)
    assert "DR 26 · 3 segments · 5 Endurance" in sheet.receive_storage_events().text
    assert "Spark" not in str(sheet.state)


def test_exported_character_includes_its_effects_only(sheet):
    PageDriver("alpha-omega.effect", sheet.storage).click("Saved Effects").click("New Effect").set(
        "name", "Mend"
    )
    file_text = sheet.receive_storage_events().export_file()
    assert "Mend" not in file_text
    assert "SparkDR 24" in PageDriver("alpha-omega.sheet").import_file(file_text).text


@pytest.mark.parametrize("key", ["alpha-omega.effect/absent", "", "alpha-omega.sheet/x"])
def test_missing_effect_is_reported_and_its_key_is_kept(key):
    driver = PageDriver("alpha-omega.sheet").set("", WIELDER | {"effects": {"e": {"effect": key}}})
    assert "not saved in this browser" in driver.text
    assert driver.set("name", "Vesper II").state["effects"] == {"e": {"effect": key}}
    assert "attachments" not in driver.export_file()


def test_invalid_effect_cannot_be_rolled(sheet):
    PageDriver("alpha-omega.effect", sheet.storage).set("range", "far")
    assert "Correct it in the Effect builder." in sheet.receive_storage_events().text
    assert not sheet.dom.css('[data-do="roll-move"][data-path^="effects."]')


def begin_wielding(sheet):
    tracker = (
        PageDriver("alpha-omega.tracker", sheet.storage).click("Add a saved character").click("Add Vesper")
    )
    return (
        tracker.click("Act: Vesper")
        .click("Effect")
        .send(UiEvent("choose-effect", value=get_effect_key(sheet)))
    )


@pytest.mark.parametrize(("face_sum", "outcome"), [(16, "begins"), (15, "fails")])
def test_tracker_uses_sheets_roll_and_spends_saved_endurance(sheet, face_sum, outcome):
    tracker = begin_wielding(sheet).set("action.dice_total", face_sum).click("Apply")
    assert f"Vesper {outcome} to wield Spark: {face_sum + 8} against DR 24" in tracker.text
    assert "It costs 4 Endurance, leaving 31." in tracker.text
    assert PageDriver("alpha-omega.sheet", sheet.storage).result.remaining_endurance == 31


@pytest.mark.parametrize(("endurance", "has_warning"), [(4, False), (3, True)])
def test_tracker_warns_of_insufficient_endurance(sheet, endurance, has_warning):
    assert ("costs more Endurance" in begin_wielding(sheet.set("endurance", endurance)).text) == has_warning


def test_tracker_does_not_track_endurance_of_typed_combatant(sheet):
    tracker = PageDriver("alpha-omega.tracker", sheet.storage).click("Add a combatant").click("Act: Foe")
    tracker.click("Effect").send(UiEvent("choose-effect", value=get_effect_key(sheet))).click(
        "Roll and apply"
    )
    assert "It costs 4 Endurance." in tracker.text
    assert "endurance" not in str(tracker.state["combatants"])

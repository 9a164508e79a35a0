"""Autosave, concurrent tabs, refused writes, the save list and undo."""

import pytest

from stepdice.storage.format import parse_save
from stepdice.storage.trash import RETENTION_DAYS
from stepdice.ui.runtime.history import MAX_STEP_COUNT
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.ship_page import list_states, open_ship_page

DAY_MS = 24 * 60 * 60 * 1000


@pytest.fixture
def storage():
    return {}


@pytest.fixture
def first(storage):
    return open_ship_page(storage).set("name", "One")


@pytest.fixture
def second(storage, first):
    return open_ship_page(storage)


def test_nothing_is_saved_before_first_edit(storage):
    driver = open_ship_page(storage)
    assert storage == {}
    driver.set("name", "Serenity")
    assert open_ship_page(storage).state == driver.reload().state == {"name": "Serenity"}


def test_each_tab_reloads_its_own_document(first, second):
    second.click("Saved ships").click("New ship").set("name", "Two")
    first.set("cargo", 1)
    assert second.reload().state == {"name": "Two"}
    assert first.reload().state == {"name": "One", "cargo": 1}


def test_tab_follows_other_tab(storage, first, second):
    first.set("cargo", 5)
    second.receive_storage_events().set("name", "Renamed")
    assert list_states(storage) == [{"name": "Renamed", "cargo": 5}]


def test_concurrent_edits_of_different_fields_merge(storage, first, second):
    first.set("cargo", 1)
    second.set("credits", 2)
    assert list_states(storage) == [second.state] == [{"name": "One", "cargo": 1, "credits": 2}]


def test_concurrent_edits_of_one_field_keep_both_versions(storage, first, second):
    first.set("cargo", 1)
    second.set("cargo", 2)
    assert list_states(storage) == [{"name": "One (from this tab)", "cargo": 2}, {"name": "One", "cargo": 1}]
    assert "Both versions are kept" in second.text


def test_crossed_writes_keep_both_versions(storage, first, second):
    earlier_storage = dict(storage)
    first.set("cargo", 1)
    storage.update(earlier_storage)
    second.set("cargo", 2)
    first.receive_storage_events()
    assert [ship["cargo"] for ship in list_states(storage)] == [1, 2]


def test_document_deleted_by_other_tab_is_saved_again_under_its_id(storage, first, second):
    key = first.session.document.key
    second.click("Saved ships").click("Delete One")
    assert "Another tab removed" in first.receive_storage_events().text
    first.set("cargo", 1)
    assert parse_save(storage[key]).items == ({"name": "One", "cargo": 1},)


def test_refused_write_is_reported_exportable_and_retried(storage, first):
    first.is_storage_full = True
    assert "Not saved" in first.set("cargo", 1).text
    assert list_states(storage) == [{"name": "One"}]
    assert parse_save(first.export_file()).items[0]["cargo"] == 1
    first.is_storage_full = False
    assert "Not saved" not in first.click("Try again").text
    assert list_states(storage) == [{"name": "One", "cargo": 1}]


def test_refused_write_survives_reload_as_review(storage, first):
    first.is_storage_full = True
    first.set("cargo", 1).is_storage_full = False
    first.reload().click("Theirs: 1").click("Update")
    assert list_states(storage) == [{"name": "One", "cargo": 1}]


def test_refused_write_never_overwrites_newer_save(storage):
    builder = PageDriver("alpha-omega.sheet", storage).set("name", "Wren")
    builder.is_storage_full = True
    builder.set("notes", "Refused").is_storage_full = False
    PageDriver("alpha-omega.sheet", storage).set("health", 3)
    builder.navigate("alpha-omega.sheet")
    (state,) = list_states(storage, "alpha-omega.sheet")
    assert (state["notes"], state["health"]) == ("Refused", 3)


@pytest.mark.parametrize("text", ["{broken", '{"format":99,"kind":"ship","items":[{}]}'])
def test_unreadable_save_is_never_overwritten(storage, text):
    storage["ship/old"] = text
    driver = open_ship_page(storage, "#id=old")
    assert "cannot be read" in driver.text
    driver.set("name", "New").click("Saved ships").click("Download Unnamed")
    assert storage["ship/old"] == driver.get_effect("download")["text"] == text


def test_delete_can_be_undone_after_reload(storage, first):
    first.click("Saved ships").click("Duplicate One").click("Delete One")
    assert list_states(storage) == [{"name": "One (copy)"}]
    first.reload().click("Saved ships").click("Undo delete")
    assert list_states(storage) == [{"name": "One (copy)"}, {"name": "One"}]


@pytest.mark.parametrize(
    ("elapsed_days", "is_restorable"), [(RETENTION_DAYS - 1, True), (RETENTION_DAYS + 1, False)]
)
def test_deleted_save_is_restorable_for_retention_period(storage, first, elapsed_days, is_restorable):
    first.click("Saved ships").click("Delete One")
    first.advance_time(elapsed_days * DAY_MS)
    driver = first.reload().click("Saved ships")
    assert bool(storage) == ("Deleted in the last" in driver.text) == is_restorable
    if is_restorable:
        driver.click("Deleted in the last 30 days (1)").click("Restore One")
        assert list_states(storage) == [{"name": "One"}]


def test_save_list_tells_equal_names_apart(first):
    first.click("Saved ships").click("New ship").set("name", "One").click("Saved ships")
    assert len({node.text() for node in first.dom.css(".sd-roster li")}) == 2
    first.set("cargo", 4).advance_time(2 * DAY_MS)
    assert "4 tons · changed 2 days ago" in first.send().text


def test_consecutive_keystrokes_are_one_undo_step(storage):
    driver = open_ship_page(storage).set("cargo", 1)
    driver.send(*(UiEvent("set", "name", name, is_typing=True) for name in ("O", "On", "One")))
    assert driver.click("Undo").state == {"cargo": 1}
    assert driver.click("Redo").state == {"cargo": 1, "name": "One"}


def test_undo_keeps_other_tabs_edit(storage, first, second):
    first.set("damage.stun", 2)
    second.receive_storage_events().set("damage.wounds", 1).set("cargo", 7)
    first.receive_storage_events().click("Undo")
    assert list_states(storage) == [{"name": "One", "damage": {"wounds": 1}, "cargo": 7}]


def test_undo_skips_step_that_other_tab_overwrote(storage, first, second):
    first.set("cargo", 1)
    second.receive_storage_events().set("cargo", 2)
    assert "Cargo was changed elsewhere" in first.receive_storage_events().click("Undo").text
    assert list_states(storage) == [{"name": "One", "cargo": 2}]


def test_undo_and_redo_survive_reload(first):
    reloaded = first.set("cargo", 1).set("cargo", 2).click("Undo").reload()
    assert reloaded.click("Undo").state == {"name": "One"}
    assert reloaded.click("Redo").click("Redo").state == {"name": "One", "cargo": 2}


def test_undo_restores_key_order(first):
    first.set("cargo", 1).set("credits", 1).set("cargo", None)
    assert list(first.click("Undo").state) == ["name", "cargo", "credits"]


def test_history_is_bounded(first):
    first.send(*(UiEvent("set", "cargo", cargo) for cargo in range(MAX_STEP_COUNT + 20)))
    assert len(first.tab_texts) == MAX_STEP_COUNT + 1


def test_jump_to_heading_keeps_document(storage, first, second):
    second.click("Saved ships").click("New ship")
    assert PageDriver("", storage, "#heading", first.dispatcher).state == {"name": "One"}


@pytest.mark.parametrize("url_fragment", ["#id=gone", "#s=eJw"])
def test_failed_url_saves_nothing_and_shows_no_other_save(storage, first, url_fragment):
    assert open_ship_page(storage, url_fragment).state == {}
    assert list_states(storage) == [{"name": "One"}]


def test_reopening_current_save_keeps_its_result(first):
    first.set("cargo", 3)
    for _ in range(2):
        assert "3 tons" in first.send(UiEvent("open", "", first.session.document.key)).text

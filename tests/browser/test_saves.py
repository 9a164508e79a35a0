"""Saves must survive cleared, full and blocked storage, concurrent tabs and invalid input."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from stepdice.storage.format import CURRENT_FORMAT, MAX_JSON_LENGTH, Save, parse_save, serialize_save
from tests.support.browser.chromium import (
    click_button,
    get_calculator_path,
    open_calculator,
    wait_for_calculator,
)
from tests.support.browser.saves import SITE_KEY_PREFIX, fill_storage, load_stored_states, read_stored_texts

BUILDER = "serenity.character"
SAVE_KIND = "serenity-character"
STORAGE_KEY_PREFIX = f"{SITE_KEY_PREFIX}{SAVE_KIND}/"
FORMAT_1_DIRECTORY = Path(__file__).parents[1] / "storage" / "format-1"
BLOCK_STORAGE_JS = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"


def get_name_field(page):
    return page.locator('[data-calculator] input[name="name"]')


def fill_field(page, field, text):
    page.locator(f'[data-calculator] [name="{field}"]').fill(text)
    wait_for_calculator(page)


def click_page_button(page, label):
    return click_button(page.locator("body"), label)


def read_storage(page):
    return read_stored_texts(page, SAVE_KIND)


def load_saved_characters(page):
    return load_stored_states(page, SAVE_KIND)


def export_file(page, label="Export a file"):
    with page.expect_download() as download:
        click_page_button(page, label)
    return download.value.path()


def import_file(page, path):
    page.get_by_label("Import a file").set_input_files(path)


def open_second_tab(page):
    other_tab = page.context.new_page()
    open_calculator(other_tab, BUILDER)
    return other_tab


def test_import_restores_exported_character_after_storage_is_cleared(page):
    root = open_calculator(page, BUILDER)
    expect(root).to_contain_text("Saves live only in this browser")
    fill_field(page, "name", "Zoë")
    click_page_button(page, "Raise Agility")
    initial_saves, file = load_saved_characters(page), export_file(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(wait_for_calculator(page)).to_contain_text("not saved in this browser")
    click_page_button(page, "Saved characters")
    import_file(page, file)
    expect(get_name_field(page)).to_have_value("Zoë")
    assert load_saved_characters(page) == initial_saves


def test_full_storage_shows_warning_and_keeps_both_versions(page):
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Older")
    fill_storage(page)
    fill_field(page, "name", "Newer, and longer")
    expect(root).to_contain_text("Not saved")
    assert parse_save(export_file(page).read_text()).items[0]["name"] == "Newer, and longer"
    assert [character["name"] for character in load_saved_characters(page)] == ["Older"]
    page.evaluate("localStorage.removeItem('filler')")
    expect(click_page_button(page, "Try again")).not_to_contain_text("Not saved")
    assert [character["name"] for character in load_saved_characters(page)] == ["Newer, and longer"]


def test_blocked_storage_shows_warning_and_export_works(page):
    page.add_init_script(BLOCK_STORAGE_JS)
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Unkept")
    expect(root).to_contain_text("Not saved")
    assert parse_save(export_file(page).read_text()).items[0]["name"] == "Unkept"


def test_edits_in_two_tabs_are_all_saved(page):
    open_calculator(page, BUILDER)
    fill_field(page, "name", "A")
    other_tab = open_second_tab(page)
    fill_field(other_tab, "concept", "Pilot")
    expect(page.locator('[name="concept"]')).to_have_value("Pilot")

    click_page_button(other_tab, "Saved characters")
    click_page_button(other_tab, "New character")
    fill_field(other_tab, "name", "B")
    fill_field(page, "name", "A again")
    for tab, name in ((page, "A again"), (other_tab, "B")):
        tab.reload()
        wait_for_calculator(tab)
        expect(get_name_field(tab)).to_have_value(name)


def write_without_storage_event(page, state):
    """A tab gets no `storage` event for its own write, which simulates an event missed by a frozen tab."""
    [(key, text)] = read_storage(page).items()
    save = Save(CURRENT_FORMAT, SAVE_KIND, (state,), revision=parse_save(text).revision + 1)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, serialize_save(save)])


def test_crossed_writes_to_different_fields_are_merged(page):
    open_calculator(page, BUILDER)
    fill_field(page, "name", "Ours")
    write_without_storage_event(page, load_saved_characters(page)[0] | {"name": "Theirs"})
    fill_field(page, "concept", "Medic")
    expect(get_name_field(page)).to_have_value("Theirs")
    assert [(state["name"], state["concept"]) for state in load_saved_characters(page)] == [
        ("Theirs", "Medic")
    ]


def test_crossed_writes_to_one_field_keep_both_versions(page):
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    write_without_storage_event(page, load_saved_characters(page)[0] | {"concept": "Pilot"})
    fill_field(page, "concept", "Medic")
    expect(root).to_contain_text("Both versions are kept")
    assert [(character["name"], character["concept"]) for character in load_saved_characters(page)] == [
        ("Wren", "Pilot"),
        ("Wren (from this tab)", "Medic"),
    ]


def test_undo_survives_reload_and_keeps_edit_from_another_tab(page):
    open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    click_page_button(page, "Raise Guns")
    fill_field(open_second_tab(page), "concept", "Pilot")
    page.reload()
    wait_for_calculator(page)
    click_page_button(page, "Undo")
    [character] = load_saved_characters(page)
    assert (character["name"], character["concept"], character.get("skills", {})) == ("Wren", "Pilot", {})


def test_returned_link_updates_same_character_and_keeps_local_edit(page, create_profile):
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    link = click_page_button(page, "Copy link").get_by_label("Copied text").input_value()
    fill_field(page, "concept", "Pilot")

    recipient_page = create_profile().page
    open_calculator(recipient_page, "serenity.sheet", link[link.index("#") :])
    click_page_button(recipient_page, "Raise Wounds")
    returned_link = click_page_button(recipient_page, "Copy link").get_by_label("Copied text").input_value()
    assert read_storage(recipient_page).keys() == read_storage(page).keys()

    page.goto(link[: link.index("#")] + returned_link[returned_link.index("#") :])
    expect(root.locator(".sd-review")).to_contain_text("+1 Wounds")
    click_page_button(page, "Update")
    [character] = load_saved_characters(page)
    assert (character["concept"], character["injuries"]["wounds"]) == ("Pilot", 1)
    click_page_button(page, "Undo the update")
    assert not load_saved_characters(page)[0].get("injuries")


def test_backup_restores_saves_of_every_page_once(page, create_profile):
    open_calculator(page, "alpha-omega.screen")
    page.locator("[data-arrange=unpin]").first.click()
    wait_for_calculator(page)
    open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    click_page_button(page, "Saved characters")
    file = export_file(page, "Back up everything")

    other_device = create_profile().page
    root = click_button(open_calculator(other_device, BUILDER), "Saved characters")
    for expected_notice in ("Imported 2 saves", "Already here, unchanged: 2 saves"):
        import_file(other_device, file)
        expect(root).to_contain_text(expected_notice)
    for kind in (SAVE_KIND, "alpha-omega.screen"):
        assert read_stored_texts(other_device, kind).keys() == read_stored_texts(page, kind).keys()
        assert load_stored_states(other_device, kind) == load_stored_states(page, kind)


def test_deleted_character_is_restorable_after_reload(page):
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    initial_saves = read_storage(page)
    click_page_button(page, "Saved characters")
    click_page_button(page, "Delete Wren")
    assert read_storage(page) == {}
    page.reload()
    wait_for_calculator(page)
    for label in ("Saved characters", "Deleted in the last 30 days (1)", "Restore Wren"):
        click_button(root, label)
    assert read_storage(page).keys() == initial_saves.keys()
    assert load_saved_characters(page)[0]["name"] == "Wren"


def test_corrupt_and_newer_format_saves_are_preserved(page):
    invalid_saves = {
        f"{STORAGE_KEY_PREFIX}torn": '{"format":1,"ki',
        f"{STORAGE_KEY_PREFIX}later": json.dumps({"format": CURRENT_FORMAT + 1, "crew": []}),
    }
    page.goto("./")
    page.evaluate("saves => Object.assign(localStorage, saves)", invalid_saves)
    root = open_calculator(page, BUILDER, "#id=later")
    expect(root).to_contain_text("A newer Stepdice saved this")
    fill_field(page, "name", "Fresh")
    assert read_storage(page).items() > invalid_saves.items()


def test_format_1_file_and_link_load_every_field(page):
    file = FORMAT_1_DIRECTORY / "character.stepdice.json"
    [character] = json.loads(file.read_text("utf-8"))["items"]
    link = (FORMAT_1_DIRECTORY / "link.txt").read_text("utf-8").strip()

    page.goto(get_calculator_path(BUILDER) + link[:-20])
    expect(wait_for_calculator(page)).to_contain_text("cut off")
    expect(get_name_field(page)).to_have_value("")

    click_page_button(page, "Saved characters")
    page.get_by_label("Or paste a link").fill(link)
    click_page_button(page, "Open link")
    click_page_button(page, "Keep it")
    import_file(page, file)
    expect(wait_for_calculator(page)).to_contain_text("Already here, unchanged")
    assert load_saved_characters(page) == [character]


@pytest.mark.parametrize("source", ["file", "link"])
def test_oversized_file_or_link_is_rejected(shared_page, tmp_path, source):
    if source == "file":
        root = open_calculator(shared_page, BUILDER)
        (tmp_path / "big.json").write_text(" " * (MAX_JSON_LENGTH + 1))
        click_page_button(shared_page, "Saved characters")
        import_file(shared_page, tmp_path / "big.json")
    else:
        compression_bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 30_000_000)).decode()
        root = open_calculator(shared_page, BUILDER, "#s=" + compression_bomb)
    expect(root).to_contain_text(f"This {source} is too large")


def test_edit_among_500_characters_writes_one_save_and_renders_20_rows(page, tmp_path):
    extras = tuple({"name": f"Extra {number}"} for number in range(500))
    (tmp_path / "crowd.json").write_text(serialize_save(Save(1, SAVE_KIND, extras)))
    root = open_calculator(page, BUILDER)
    click_page_button(page, "Saved characters")
    import_file(page, tmp_path / "crowd.json")
    expect(root).to_contain_text("Imported 500")
    initial_saves = read_storage(page)
    fill_field(page, "concept", "Bystander")
    assert len(read_storage(page).items() - initial_saves.items()) == 1
    expect(root.locator(".sd-roster li")).to_have_count(20)
    page.get_by_label("Find by name").fill("extra 499")
    expect(root.locator(".sd-roster li")).to_have_count(1)

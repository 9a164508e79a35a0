"""The review of an imported character."""

import json

from playwright.sync_api import expect

from stepdice.storage.links import decode_link
from tests.games.serenity.importers.crucible_samples import EXPORT
from tests.support.browser.chromium import (
    click_button,
    has_horizontal_overflow,
    open_calculator,
    wait_for_calculator,
)

TEXT = "Ida Rook\nAgility d8\nGuns d6 (Pistols d8), Percepton d4\nHooked, Soft\nAge: 30"


def test_corrections_and_answers_reach_builder_on_phone(create_profile):
    page = create_profile(viewport={"width": 320, "height": 700}).page
    root = open_calculator(page, "serenity.import")
    root.get_by_label("Stat block").fill(TEXT)
    expect(root.locator(".sd-headline")).to_contain_text("1 not read, 2 to check")

    root.get_by_role("button", name="Pistols d8 Guns specialty").click()
    editor = root.get_by_role("group", name="Correct this reading")
    specialty_box = editor.get_by_role("textbox", name="Specialty")
    specialty_box.fill("")
    specialty_box.press_sequentially("Rifles")
    wait_for_calculator(page)
    expect(specialty_box).to_be_focused()
    editor.get_by_role("combobox", name="Die").select_option("d12")
    assert not has_horizontal_overflow(page)
    root.get_by_role("button", name="Soft Trait").click()
    click_button(root, "Leave out")
    root.get_by_label("Is Hooked minor or major?").select_option("major")
    wait_for_calculator(page)

    href = root.get_by_role("link", name="Open in the builder").get_attribute("href")
    character = decode_link(href).items[0]
    assert character["skills"]["Guns"] == {"die": "d6", "specialties": {"Rifles": "d12"}}
    assert character["traits"] == [{"name": "Hooked", "level": "major"}]
    root.get_by_role("link", name="Open in the builder").click()
    builder = page.locator('[data-calculator="serenity.character"]')
    expect(builder.locator('[name="notes"]')).to_have_value("Not read from the stat block:\nAge: 30")


def test_crucible_file_is_saved_from_builder_panel(page, tmp_path):
    (export_file := tmp_path / "ione_farrow.json").write_text(json.dumps(EXPORT, indent=2))
    root = open_calculator(page, "serenity.character")
    click_button(root, "Stat block")
    root.get_by_label("Or open a Character Crucible export").set_input_files(export_file)
    expect(root.locator(".sd-reading")).to_contain_text("a free step, so Pilot is d6")
    click_button(root, "Save as a new character")
    expect(root.get_by_label("Name", exact=True)).to_have_value("Ione Farrow")
    expect(root.locator(".sd-house").first).to_contain_text("64")

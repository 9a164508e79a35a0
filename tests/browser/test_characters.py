"""Building, playing and printing a Serenity character in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.links import decode_link, encode_fragment
from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    extract_pdf_text,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)
from tests.support.serenity.characters import FULL_CHARACTER, HOSTILE_TEXT
from tests.support.worked_cases import CASES

BUILDER, SHEET = "serenity.character", "serenity.sheet"
STAT_BLOCKS = [case["input"]["text"] for case in CASES if case["calculator"] == "serenity.import"]


def reopen_calculator(page, name, fragment=""):
    """Open the calculator via another page, since the previous test may have left it open."""
    navigate_to(page, "serenity/")
    return open_calculator(page, name, fragment)


def open_character(page, name, state):
    return reopen_calculator(page, name, encode_fragment(CHARACTER_KIND, state))


def click_unique_buttons(root, *labels):
    for label in labels:
        root.get_by_role("button", name=label, exact=True).click()
        wait_for_calculator(root.page)


def create_character(page):
    root = reopen_calculator(page, BUILDER)
    if root.get_by_role("button", name="Saved characters").get_attribute("aria-expanded") == "false":
        click_unique_buttons(root, "Saved characters")
    click_unique_buttons(root, "New character")
    return root


def get_budget_values(root):
    return root.locator(".sd-budgets b")


def get_copied_text(root, label):
    click_unique_buttons(root, label)
    return root.get_by_label("Copied text").input_value()


def print_page(page, paper_format):
    """Print `page` to a PDF, and return its text without whitespace, and its page count."""
    page_texts = extract_pdf_text(page.pdf(format=paper_format))
    return normalize_pdf_text("".join(page_texts)), len(page_texts)


def normalize_pdf_text(text):
    return re.sub(r"\s", "", text.replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff"))


def test_point_budget_updates_on_click_and_survives_reload(shared_page):
    root = create_character(shared_page)
    click_unique_buttons(root, *["Raise Guns"] * 3, "Add a specialty of Guns", "Add Pistols", "Raise Pistols")
    expect(get_budget_values(root).nth(1)).to_have_text("52")
    click_unique_buttons(root, "Lower Guns")
    expect(root.locator(".sd-specialty .sd-problem")).to_contain_text("Pistols needs Guns at d6")
    expect(get_budget_values(root).nth(1)).to_have_text("54")
    shared_page.reload()
    expect(get_budget_values(wait_for_calculator(shared_page)).nth(1)).to_have_text("54")


def test_character_can_be_built_by_keyboard(shared_page):
    root, keyboard = create_character(shared_page), shared_page.keyboard

    def press_keys(*keys):
        for key in keys:
            keyboard.press(key)
            wait_for_calculator(shared_page)

    def focus_by_tab_key(label):
        for _ in range(200):
            if shared_page.evaluate("document.activeElement.ariaLabel") == label:
                return
            keyboard.press("Tab")
        pytest.fail(f"200 presses of Tab did not focus {label}")

    def pick_first_match(picker_label, query):
        focus_by_tab_key(picker_label)
        press_keys("Enter")
        keyboard.type(query)
        press_keys("Enter")

    root.get_by_label("Name", exact=True).focus()
    keyboard.type("Keys")
    focus_by_tab_key("Raise Agility")
    press_keys("Enter", "Space", "Enter")
    pick_first_match("Add an asset", "sharp")
    press_keys("H")
    pick_first_match("Add a complication", "greed")
    pick_first_match("Find or add a skill or specialty", "pistols")
    press_keys("Tab", "Enter")
    pick_first_match("Add a weapon", "derr")
    expect(get_budget_values(root)).to_have_text(["0", "52", "Legal"])
    state = decode_link(get_copied_text(root, "Copy link")).items[0]
    assert (state["name"], state["attributes"]["agility"], state["weapons"]) == ("Keys", "d12", ["Derringer"])
    assert [(trait["name"], trait.get("choice")) for trait in state["traits"]] == [
        ("Sharp Sense", "Hearing"),
        ("Greedy", None),
    ]


@pytest.mark.parametrize(("name", "paper_format"), [(BUILDER, "A4"), (SHEET, "Letter")])
def test_long_character_prints_all_text(shared_page, name, paper_format):
    notes = "\n".join(
        f"Entry {number}: " + "the black goes on and on " * 9 + f"until {number}." for number in range(60)
    )
    advancement_log = [
        {"kind": "earned", "points": 2, "note": f"Job number {number}"} for number in range(40)
    ]
    long_word = "Supercali" * 22
    open_character(
        shared_page,
        name,
        FULL_CHARACTER | {"notes": notes, "advancement": advancement_log, "concept": long_word},
    )
    text, _ = print_page(shared_page, paper_format)
    specialties = [
        specialty for skill in FULL_CHARACTER["skills"].values() for specialty in skill.get("specialties", ())
    ]
    expected_texts = [
        FULL_CHARACTER["name"],
        long_word,
        *FULL_CHARACTER["skills"],
        *specialties,
        *(trait["name"] for trait in FULL_CHARACTER["traits"]),
    ]
    expected_texts += [
        "Boarding axe",
        "Plate vest",
        "Multiband",
        "Job number 39",
        "Rice wine",
        "Skill points: 220",
    ]
    assert (len(FULL_CHARACTER["skills"]), len(specialties), len(FULL_CHARACTER["traits"])) == (23, 20, 10)
    assert [
        expected
        for expected in [*expected_texts, *(f"until {number}." for number in range(60))]
        if normalize_pdf_text(expected) not in text
    ] == []
    assert "Savedcharacters" not in text


@pytest.mark.parametrize("paper_format", ["A4", "Letter"])
def test_starter_and_blank_sheet_print_on_one_page(shared_page, paper_format):
    root = reopen_calculator(shared_page, BUILDER)
    shared_page.evaluate("window.print = () => {}")
    click_unique_buttons(root, "Ready-made")
    root.get_by_role("button", name="Gun hand: Dace Marrow").click()
    wait_for_calculator(shared_page)
    text, page_count = print_page(shared_page, paper_format)
    assert ("DaceMarrow" in text, page_count) == (True, 1)
    click_unique_buttons(root, "Print a blank sheet")
    text, page_count = print_page(shared_page, paper_format)
    assert ("DaceMarrow" in text, "PlanetaryVehicles" in text, page_count) == (False, True, 1)


def test_html_in_names_is_escaped_in_every_view(shared_page):
    skills = {HOSTILE_TEXT: {"die": "d6", "specialties": {HOSTILE_TEXT: "d8"}}}
    traits = [{"name": HOSTILE_TEXT, "level": "minor", "kind": "asset", "note": HOSTILE_TEXT}]
    root = open_character(
        shared_page,
        BUILDER,
        {"skills": skills, "traits": traits, "weapons": [HOSTILE_TEXT], "notes": HOSTILE_TEXT},
    )
    root.get_by_label("Name", exact=True).fill(HOSTILE_TEXT)
    link = get_copied_text(root, "Copy link")
    expect(root.locator("img")).to_have_count(0)
    root = reopen_calculator(shared_page, SHEET, link[link.index("#") :])
    click_unique_buttons(root, "Saved characters")
    root.locator(".sd-specialty > .sd-roll").click()
    expect(root.locator(".sd-rolling")).to_contain_text(HOSTILE_TEXT)
    expect(root.locator(".sd-nameplate h2")).to_have_text(HOSTILE_TEXT)
    expect(root.locator(".sd-roster [aria-current]")).to_have_text(HOSTILE_TEXT)
    assert "<imgsrc=xonerror=" in print_page(shared_page, "A4")[0]
    expect(root.locator("img")).to_have_count(0)
    assert shared_page.evaluate("window.boom") is None


@pytest.mark.parametrize(
    ("text", "custom_entry"), list(zip(STAT_BLOCKS, ["Rebellious", "Infiltration", "Patient"], strict=True))
)
def test_imported_custom_entries_survive_file_and_link_round_trip(shared_page, tmp_path, text, custom_entry):
    root = create_character(shared_page)
    click_unique_buttons(root, "Stat block")
    root.get_by_label("Paste a stat block").fill(text + "\n\n~~ posted at 9:41 by somebody ~~")
    expect(
        root.locator(".sd-start-from .sd-panel-body > :not(label)").filter(has_text="by somebody")
    ).to_have_count(1)
    root.get_by_label("Which heroic level is this?").select_option("veteran")
    click_unique_buttons(root, "Save as a new character")
    with shared_page.expect_download() as download:
        click_unique_buttons(root, "Export a file")
    download.value.save_as(file := tmp_path / "saved.json")
    click_unique_buttons(root, "Saved characters")
    root.locator(".sd-roster li:has([aria-current]) [data-do=delete]").click()
    wait_for_calculator(shared_page)
    root.get_by_label("Import a file").set_input_files(file)
    expect(root.locator(".sd-notices")).to_contain_text("Imported")
    link = get_copied_text(root, "Copy link")
    assert list(decode_link(link).items) == json.loads(file.read_text())["items"]
    expect(
        reopen_calculator(shared_page, SHEET, link[link.index("#") :]).locator(".sd-character")
    ).to_contain_text(custom_entry)


def test_sheet_rolls_at_phone_width(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    root = open_character(page, BUILDER, FULL_CHARACTER)
    click_unique_buttons(root, "Keep it")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    root.get_by_role("link", name="Play", exact=True).click()
    root = wait_for_calculator(page, SHEET)
    root.get_by_role("button", name=re.compile("^Shotguns")).click()
    expect(root.locator(".sd-rolling .sd-reasons")).to_contain_text(["Plate vest", "Talented"])
    root.get_by_label("Plot Points to spend").select_option("2")
    click_unique_buttons(root, "Roll")
    expect(root.locator(".sd-result")).to_be_in_viewport()
    expect(root.locator(".sd-jumps")).to_be_in_viewport()
    expect(root.locator(".sd-jumps")).to_contain_text("7 Plot Points")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

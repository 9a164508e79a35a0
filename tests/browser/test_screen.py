"""The game master's screen: pinning, reordering, saving, sharing and printing."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from stepdice.library import load_default_library
from stepdice.names import normalize_name
from stepdice.storage.links import encode_fragment
from tests.support.browser.chromium import (
    click_button,
    extract_pdf_text,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)
from tests.support.browser.saves import load_stored_states

GAMES = list(load_default_library().rulebooks)
PORTRAIT_CONTENT_WIDTH_PX = 700  # A4 with margins of 12 mm


def get_default_pins(game):
    return load_default_library().rulebooks[game].get_entry("game").values["screen"]


def expect_pins(page, pins):
    page.wait_for_function(
        "pins => `${[...document.querySelectorAll('.sd-screen > *')].map((el) => el.dataset.pin)}` === pins",
        arg=",".join(pins),
    )


@pytest.mark.parametrize("game", GAMES)
def test_default_pins_show_without_javascript(create_profile, game):
    page = create_profile(java_script_enabled=False).page
    page.goto(f"{game}/screen/")
    assert [
        card.get_attribute("data-pin") for card in page.locator(".sd-pin:visible").all()
    ] == get_default_pins(game)
    expect(page.locator(".sd-pin table").first).to_be_visible()
    expect(page.locator(".sd-screen-tools")).to_be_hidden()


def test_pins_can_be_added_reordered_saved_and_shared(page, create_profile):
    root = open_calculator(page, "serenity.screen")
    page.get_by_text("Pin tables, rules and calculators").click()
    page.get_by_role("button", name="Unpin all").click()
    expect_pins(page, [])
    for query, name in (("steps", "Steps table"), ("any dice", "Any dice"), ("botch rolling dice", "Botch")):
        page.get_by_label("Find").fill(query)
        page.get_by_role("checkbox", name=name, exact=True).check()
    expect_pins(page, ["steps", "any-game.dice", "botch"])
    dice = wait_for_calculator(page, "any-game.dice")
    dice.get_by_role("textbox", name="Dice").fill("3d6")

    move_button = page.get_by_role("button", name="Move earlier: Botch")
    move_button.press("Enter")
    expect_pins(page, ["steps", "botch", "any-game.dice"])
    expect(move_button).to_be_focused()
    expect(dice.locator(".sd-headline")).to_contain_text("10.5")
    page.get_by_role("button", name="Unpin: Steps").click()
    expect_pins(page, ["botch", "any-game.dice"])
    root.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="d12+d2").click()
    expect(page.get_by_role("dialog").locator(".sd-headline")).to_contain_text("1d12+1d2")

    navigate_to(page, "serenity/assets/")
    page.locator('a[data-rule="serenity/trait-costs"]').first.hover()
    page.get_by_role("link", name="Pin to screen").click()
    pins = ["steps", "botch", "any-game.dice", "trait-costs"]
    expect_pins(page, pins)
    page.goto("serenity/screen/")
    expect_pins(page, pins)

    root.get_by_role("button", name="Copy link").click()
    link = root.get_by_label("Copied text").input_value()
    recipient_page = create_profile().page
    recipient_page.goto(link)
    expect_pins(recipient_page, pins)


@pytest.mark.parametrize("game", GAMES)
def test_no_table_is_split_when_printed_in_landscape(shared_page, game):
    page = shared_page
    entries = [
        entry
        for entry in load_default_library().rulebooks[game].list_entries()
        if entry.table or "facts" in entry.values
    ]
    pins = list(dict.fromkeys([*get_default_pins(game), *(entry.id for entry in entries)]))
    open_calculator(page, f"{game}.screen", encode_fragment(f"{game}.screen", {"pins": pins}))
    expect_pins(page, pins)
    # Markers in each table's first and last rows locate its start and end in the PDF.
    table_count = page.locator(".sd-screen .sd-rule-table").evaluate_all(
        """tables => tables.map((table, index) => {
            table.rows[0].cells[0].append(` top${index}x`);
            table.rows[table.rows.length - 1].cells[0].append(` end${index}x`);
        }).length"""
    )
    assert table_count > 8
    for paper_format in ("A4", "Letter"):
        pdf_pages = PdfReader(io.BytesIO(page.pdf(format=paper_format, prefer_css_page_size=True))).pages
        assert all(pdf_page.mediabox.width > pdf_page.mediabox.height for pdf_page in pdf_pages)
        texts = [normalize_name(pdf_page.extract_text()) for pdf_page in pdf_pages]
        assert all(texts)
        for index in range(table_count):
            # A table split across pages or columns would repeat its header row.
            assert [text.count(f"top{index}x") for text in texts] == [
                text.count(f"end{index}x") for text in texts
            ]
            assert sum(text.count(f"top{index}x") for text in texts) == 1


def open_older_of_two_screens(page):
    for name in ("Older", "Newer"):
        navigate_to(page, "serenity/")
        fragment = encode_fragment("serenity.screen", {"name": name, "pins": ["roll-summary"]})
        root = click_button(open_calculator(page, "serenity.screen", fragment), "Keep it")
    click_button(click_button(root, "Saved screens"), "Older")
    expect(root.get_by_role("heading", name="Older")).to_be_visible()


@pytest.mark.parametrize("origin", ["screen", "rules page", "another tab"])
def test_preview_pins_to_screen_that_was_last_viewed(page, origin):
    open_older_of_two_screens(page)
    if origin == "another tab":
        page = page.context.new_page()
    if origin != "screen":
        navigate_to(page, "serenity/assets/")
    link = page.locator("article a[data-rule]:not([data-rule$='/roll-summary']):visible").first
    entry_id = link.get_attribute("data-rule").partition("/")[2]
    link.hover()
    page.get_by_text("Pin to screen").click()
    expect_pins(page, ["roll-summary", entry_id])
    expect(page.locator(f".sd-pin[data-pin={entry_id}] a").first).to_be_focused()
    pins_by_name = {state["name"]: state["pins"] for state in load_stored_states(page, "serenity.screen")}
    assert pins_by_name == {"Older": ["roll-summary", entry_id], "Newer": ["roll-summary"]}


@pytest.mark.parametrize("game", GAMES)
def test_screen_prints_its_name_and_fits_portrait_page(page, game):
    """Safari ignores the landscape page size."""
    pins = get_default_pins(game)
    open_calculator(page, f"{game}.screen", encode_fragment(f"{game}.screen", {"name": "Jobs", "pins": pins}))
    expect_pins(page, pins)
    first_page_text = extract_pdf_text(page.pdf(prefer_css_page_size=True))[0]
    assert "Jobs" in first_page_text
    assert "Pin tables" not in first_page_text

    page.emulate_media(media="print")
    page.set_viewport_size({"width": PORTRAIT_CONTENT_WIDTH_PX, "height": 1000})
    overflowing_pins = page.locator(".sd-pin").evaluate_all(
        """cards => cards.filter((card) => [...card.querySelectorAll("table")].some(
            (table) => table.getBoundingClientRect().right > card.getBoundingClientRect().right,
        )).map((card) => card.dataset.pin)"""
    )
    assert overflowing_pins == []


def test_default_serenity_screen_is_mostly_tables_and_fits_two_laptop_screens(create_profile):
    page = create_profile(viewport={"width": 1366, "height": 768}).page
    open_calculator(page, "serenity.screen")
    cards = page.locator(".sd-screen > .sd-pin")
    assert cards.filter(has=page.locator("table")).count() >= 0.75 * cards.count()
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert page.evaluate("document.querySelector('.sd-screen').getBoundingClientRect().bottom") <= 2 * 768

"""The Serenity encounter, recovery and stat block import pages."""

import re

from playwright.sync_api import expect

from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    click_button,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)


def fill_field(root, label, text):
    root.get_by_label(label, exact=True).fill(str(text))
    wait_for_calculator(root.page)


def create_encounter(page, extras, crew_count):
    root = open_calculator(page, "serenity.encounter")
    click_button(root, "Ready-made crew")
    for index in range(crew_count):
        root.locator('[data-do="add-starter"]').nth(index).click()
    root.get_by_label("Quick extras").fill(extras)
    root.get_by_label("Quick extras").press("Enter")
    wait_for_calculator(page)
    return root


def test_twenty_combatants_fit_laptop_and_work_on_phone(create_profile):
    page = create_profile(viewport={"width": 1366, "height": 700}).page
    root = create_encounter(page, "ten thugs, 4 bandits and two soldiers", crew_count=4)
    click_button(root, "Roll initiative")
    root.locator(".sd-turn-bar").evaluate("bar => scrollBy(0, bar.getBoundingClientRect().top - 52)")
    for row_index in (0, 19):
        expect(root.locator(".sd-combatant").nth(row_index)).to_be_in_viewport(ratio=1)

    page.set_viewport_size(PHONE_OPTIONS["viewport"])
    root.locator('[data-do="target"]').last.click()
    expect(root.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    click_button(root, "Thug 1")
    click_button(root, "Name, dice and gear")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE_OPTIONS["viewport"]["width"]


def test_embedded_mending_calculator_explains_impossible_recovery(shared_page):
    navigate_to(shared_page, "serenity/healing/")
    root = shared_page.locator('[data-calculator="serenity.mending"]')
    root.get_by_label("Wounds", exact=True).fill("7")
    wait_for_calculator(shared_page, "serenity.mending")
    expect(root.locator(".sd-headline")).to_contain_text("Never")
    expect(root.locator(".sd-hopeless")).to_contain_text(re.compile(r"d4\+d2 comes to 6.*Painkillers.*69%"))


def test_pasted_stat_block_opens_in_builder(shared_page):
    root = open_calculator(shared_page, "serenity.import")
    fill_field(
        root, "Stat block", "Name: <img src=x onerror=alert(1)>\nAgi d10 Str d4\nGuns d6/Pistol d8\nAge: 32"
    )
    expect(root.locator(".sd-headline")).to_contain_text("1 not read")
    root.get_by_role("link", name="Open in the builder").click()
    builder = shared_page.locator('[data-calculator="serenity.character"]')
    expect(builder.get_by_label("Name", exact=True)).to_have_value("<img src=x onerror=alert(1)>")


def test_anchor_link_scrolls_to_rule_despite_stored_scroll_position(shared_page):
    navigate_to(shared_page, "serenity/healing/")
    link = shared_page.locator('.sd-entry a[href$="#dying"]').first
    link.evaluate("link => { link.click(); history.replaceState({x: 0, y: 20}, ''); }")
    expect(shared_page.locator('[data-entry="serenity/dying"]')).to_be_in_viewport()

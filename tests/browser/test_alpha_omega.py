"""The Alpha Omega pages: Effects, the sheet, the segment tracker and embedded calculators."""

import pytest
from playwright.sync_api import expect

from stepdice.formatting import format_percent
from stepdice.storage.links import encode_fragment
from tests.games.alpha_omega.support import RIFLE, VESPER, enumerate_probability
from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    click_button,
    extract_pdf_text,
    get_calculator_path,
    has_horizontal_overflow,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)


def get_headline(root):
    return root.locator(".sd-headline").first


def get_printed_text(page):
    return " ".join(" ".join(extract_pdf_text(page.pdf())).split())


def test_effect_modifiers_carry_over_to_pool_split(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    root = open_calculator(page, "alpha-omega.effect")
    root.get_by_label("Name", exact=True).fill("Ember Lash")
    root.get_by_label("Range", exact=True).select_option("< 5")
    root.get_by_role("button", name="Damage or healing, one band less").click()
    root.get_by_label("Score", exact=True).fill("30")
    root.get_by_label("Fear", exact=True).select_option("-2")
    click_button(root, "Raise Days short of sleep")
    # 3d8+3d6 is seven steps down, and 6 ranks help against DR 18.
    expect(get_headline(root)).to_contain_text("DR 18 3 segments to wield")
    expect(get_headline(root)).to_contain_text(
        f"{format_percent(enumerate_probability((6, 6, 4, 4, 4, 4), 12))} to succeed"
    )
    expect(root.get_by_role("link", name="Different sources add up")).to_be_visible()
    assert not has_horizontal_overflow(page)

    wait_for_calculator(page)
    page.reload()
    expect(wait_for_calculator(page).locator(".sd-effect-card")).to_contain_text("Ember Lash")

    # The link carries the score, the Fear penalty and the days short of sleep.
    root.get_by_role("link", name="Split the pool between").click()
    root = wait_for_calculator(page, "alpha-omega.split")
    expect(root.get_by_label("DR", exact=True).first).to_have_value("18")
    root.get_by_label("Reaction", exact=True).fill("24")
    click_button(root, "Add action")
    for field in root.get_by_label("Ranks and bonus", exact=True).all():
        field.fill("4")
    for field, difficulty_rating in zip(
        root.get_by_label("DR", exact=True).all(), ("12", "5", "8"), strict=True
    ):
        field.fill(difficulty_rating)
    wait_for_calculator(page)
    share_rows = root.locator(".sd-shares tbody tr")
    expect(share_rows.locator("th")).to_contain_text(["Segment 2", "Segment 4", "Segment 6"])
    best_dice = [
        die.get_attribute("aria-label") for die in share_rows.locator("td:nth-child(2) .sd-dice").all()
    ]
    assert best_dice == ["2d6+1d4", "1d4", "2d4"]
    expect(get_headline(root)).to_contain_text(
        format_percent(enumerate_probability((6, 6, 4), 8) * enumerate_probability((4, 4), 4))
    )

    # A score of 56 turns the last action's d4s into d8s.
    root.get_by_label("Score for this action", exact=True).last.fill("56")
    expect(root.locator(".sd-planned .sd-dice").last).to_have_attribute("aria-label", "2d8")
    assert not has_horizontal_overflow(page)


@pytest.mark.parametrize("browser_name", ["Firefox", "WebKit"])
def test_effect_builder_and_pool_split_in_other_browsers(open_tab, site_server):
    tab = open_tab()
    tab.goto(site_server.url + get_calculator_path("alpha-omega.effect"))
    tab.wait_for_calculator()
    tab.fill("input[name='wielder.sleepless_days']", "2")
    tab.wait_for_calculator()
    tab.click("button[data-path=range][data-value='-1']")
    tab.wait_for_calculator()
    assert tab.get_text(".sd-headline strong") == "DR 22"
    assert (
        tab.get_text(".sd-headline b")
        == f"{format_percent(enumerate_probability((4, 4, 4, 4), 16))} to succeed"
    )

    tab.click(".sd-onward a")
    tab.wait_until("!!document.querySelector('.sd-planned')")
    tab.wait_for_calculator()
    tab.fill("input[name=reaction]", "24")
    tab.click("button[data-do=append]")
    calculator_text = tab.wait_for_calculator()
    assert "Sharing 4d4" in calculator_text and "Segment 6" in calculator_text


def test_tracker_damage_updates_saved_character(shared_page):
    page = shared_page
    root = open_calculator(page, "alpha-omega.sheet")
    root.get_by_label("Name", exact=True).fill("Juno")
    root.get_by_label("Agility", exact=True).fill("30")
    click_button(root, "Add your own skill")
    page.keyboard.type("Blades")
    root.get_by_label("Quality", exact=True).select_option("Agility")
    root.get_by_role("button", name="Blades Agility").click()
    expect(root.locator("output")).to_contain_text("=")
    expect(root.locator(".sd-open-pool")).to_contain_text("Formidable 60")
    wait_for_calculator(page)

    root = open_calculator(page, "alpha-omega.tracker")
    for name in (
        "Add a saved character",
        "Add Juno",
        "Add a combatant",
        "Next segment",
        "Next segment",
        "Act: Foe",
    ):
        click_button(root, name)
    root.get_by_label("Sum of 1d6+5d4").fill("20")
    root.get_by_label("Damage: sum of 2d6").fill("11")
    click_button(root, "Apply")
    expect(root.locator(".sd-log")).to_contain_text("Juno takes 11 damage (Health 9, Bleeding Rate +1)")

    root = open_calculator(page, "alpha-omega.sheet")
    expect(root.locator("input[name=health]")).to_have_value("9")


def test_sheet_adds_listed_skill_and_saved_effect(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    open_calculator(page, "alpha-omega.effect").get_by_label("Name", exact=True).fill("Spark")
    wait_for_calculator(page)
    root = open_calculator(page, "alpha-omega.sheet")
    root.get_by_label("Add a skill from the list").select_option("Stealth")
    expect(root.get_by_label("Ranks", exact=True)).to_be_focused()
    page.keyboard.type("5")
    click_button(root, "Raise Espionage field ranks")
    expect(root.get_by_role("button", name="Stealth Athleticism")).to_contain_text("5d4 +6")
    expect(root.get_by_label("Add a skill from the list")).to_have_value("")

    click_button(root, "Add a saved Effect")
    click_button(root, "Add Spark")
    root.get_by_label("Quality to roll for Effects").select_option("Will")
    root.get_by_role("button", name="Spark DR 24").click()
    click_button(root, "Spend 4 Endurance")
    expect(root.locator("input[name=endurance]")).to_have_value("16")
    assert not has_horizontal_overflow(page)


def test_effect_cards_print_without_builder_form(shared_page):
    page = shared_page
    root = open_calculator(page, "alpha-omega.effect")
    page.evaluate("window.print = () => {}; 0")
    root.get_by_label("Name", exact=True).fill("Spark")
    click_button(root, "Saved Effects")
    click_button(root, "New Effect")
    root.get_by_label("Name", exact=True).fill("Mend")
    click_button(root, "Print all 2 cards")
    text = get_printed_text(page)
    assert "Spark" in text and "Mend" in text and "Not used" not in text


def test_long_sheet_prints_all_text(shared_page):
    skills = {f"s{index}": {"name": f"Craft{index}x", "quality": "Wit"} for index in range(40)}
    state = VESPER | {"skills": VESPER["skills"] | skills, "notes": "Long ago. " * 200 + "The end."}
    open_calculator(shared_page, "alpha-omega.sheet", encode_fragment("alpha-omega.sheet", state))
    text = get_printed_text(shared_page)
    assert [
        name
        for name in ("Vesper", "Pistol", "The end.", *(skill["name"] for skill in skills.values()))
        if name not in text
    ] == []


def test_embedded_fall_calculator_highlights_table_row(shared_page):
    navigate_to(shared_page, "alpha-omega/hazards/")
    root = shared_page.locator('[data-calculator="alpha-omega.fall"]')
    root.get_by_label("Height").focus()
    root.get_by_label("Height").fill("18")
    expect(get_headline(root)).to_contain_text("DR 60")
    expect(root.locator("tr[aria-current]")).to_contain_text("15.1–20")


def test_twenty_combatants_fit_phone_with_44px_buttons(shared_page):
    page = shared_page
    page.set_viewport_size(PHONE_OPTIONS["viewport"])
    fight = {
        "combatants": {
            f"c{index}": {"name": f"Raider of the eastern wastes {index}", "reaction": 5 * index + 1}
            for index in range(20)
        }
    }
    root = open_calculator(page, "alpha-omega.tracker", encode_fragment("alpha-omega.tracker", fight))
    expect(root.locator(".sd-combatant")).to_have_count(20)
    assert root.get_by_role("button", name="Lower Health").first.bounding_box()["height"] >= 44
    assert not has_horizontal_overflow(page)


def test_actor_is_in_view_after_action_is_applied(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    combatants = {f"c{index}": {"name": f"Raider {index}", "moves": {"m": RIFLE}} for index in range(12)}
    url_fragment = encode_fragment("alpha-omega.tracker", {"combatants": combatants})
    root = open_calculator(page, "alpha-omega.tracker", url_fragment)
    click_button(root, "Act: Raider 3")
    root.get_by_label("Target", exact=True).select_option("c0")
    click_button(root, "Roll and apply")
    row = root.locator(".sd-combatant", has_text="Raider 3")
    expect(row).to_be_in_viewport(ratio=1)
    clock_box = root.locator(".sd-clock").bounding_box()
    assert row.bounding_box()["y"] >= clock_box["y"] + clock_box["height"]

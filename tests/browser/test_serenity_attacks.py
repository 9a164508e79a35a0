"""The Serenity attack calculators at phone width."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    has_horizontal_overflow,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)


def get_group(root, name):
    return root.get_by_role("group", name=name, exact=True)


def get_headline(root):
    return root.locator(".sd-headline")


@pytest.fixture
def phone_page(shared_page):
    shared_page.set_viewport_size(PHONE_OPTIONS["viewport"])
    return shared_page


def test_damage_updates_with_totals_and_armor(phone_page):
    root = open_calculator(phone_page, "serenity.damage")
    expect(get_headline(root)).to_contain_text("4 Stun, 7 Wounds")
    root.get_by_label("Armor", exact=True).select_option(label="Ballistic mesh")
    expect(get_headline(root)).to_contain_text("10 Stun, 0 Wounds")
    expect(root.get_by_role("link", name="turns Wounds to Stun")).to_have_attribute(
        "href", re.compile("armor/#")
    )
    root.get_by_label("Weapon", exact=True).select_option(label="Other…")
    root.get_by_label("Weapon, typed").fill("d2 w")
    expect(root.get_by_text("give its total: 1 to 2")).to_be_visible()
    root.get_by_label("Weapon roll", exact=True).fill("2")
    expect(get_headline(root)).to_contain_text("4 Stun, 4 Wounds")
    root.get_by_label("Attack total", exact=True).fill("6")
    expect(get_headline(root)).to_contain_text("Miss")
    assert not has_horizontal_overflow(phone_page)


def test_attack_shows_odds_then_resolves_entered_totals(phone_page):
    root = open_calculator(phone_page, "serenity.attack")
    expect(get_headline(root)).to_contain_text("70%")
    root.get_by_label("Cover", exact=True).select_option("light")
    root.get_by_label("Range", exact=True).select_option("medium")
    root.get_by_label("Turns spent aiming", exact=True).fill("3")
    expect(get_headline(root)).to_contain_text("46%")
    root.get_by_role("button", name="Enter totals").click()
    for label, total in (("Attack total", "15"), ("Defense total", "4"), ("Weapon roll", "6")):
        root.get_by_label(label, exact=True).fill(total)
    expect(root.locator("output")).to_have_text("4 Stun, 9 Wounds")
    expect(get_group(root, "At the table")).to_contain_text("The wound penalty applies")
    root.get_by_label("Burst", exact=True).check()
    expect(root.get_by_text("Pistol is not an automatic weapon")).to_be_visible()
    assert not has_horizontal_overflow(phone_page)


def test_attack_ranking_and_characters_are_restored_from_url(phone_page):
    root = open_calculator(phone_page, "serenity.best-attack")
    for side in ("You", "Target"):
        get_group(root, side).get_by_role("button", name="Use a character").click()
        get_group(root, side).locator("[data-do=use-character]").first.click()
    root.get_by_label("Weapon", exact=True).select_option(label="Assault rifle")
    expect(root.locator(".sd-ranking")).to_contain_text("Autofire")
    expect(root).to_contain_text("plans compared")
    ranking = wait_for_calculator(phone_page).locator(".sd-ranking").inner_text()
    assert not has_horizontal_overflow(phone_page)
    assert len(phone_page.url) < 2000
    phone_page.reload()
    expect(wait_for_calculator(phone_page).locator(".sd-ranking")).to_have_text(ranking, use_inner_text=True)


def test_missed_grenade_prompts_for_distance(phone_page):
    root = open_calculator(phone_page, "serenity.explosion")
    root.get_by_label("Throw total", exact=True).fill("5")
    first_target = get_group(root, "Target 1 rolled")
    expect(first_target).to_contain_text("how far away did it land?")
    first_target.get_by_label("Feet from where it landed", exact=True).fill("50")
    first_target.get_by_label("Total of 2d6 W", exact=True).fill("9")
    expect(root.locator(".sd-damage tfoot td")).to_have_text(["0", "9"])
    assert not has_horizontal_overflow(phone_page)


@pytest.mark.parametrize("name", ["disarm", "feint", "grapple", "break-free", "movement"])
def test_maneuver_can_be_rolled(phone_page, name):
    root = open_calculator(phone_page, f"serenity.{name}")
    root.get_by_role("button", name="Roll it").click()
    expect(root.locator(".sd-outcome a")).to_be_visible()
    assert not has_horizontal_overflow(phone_page)


def test_embedded_burst_calculator_responds_to_keyboard(phone_page):
    navigate_to(phone_page, "serenity/automatic-weapons/")
    root = phone_page.locator('[data-entry="serenity/burst"] [data-calculator]')
    expect(get_headline(root)).to_contain_text("to hit with each of 3")
    root.get_by_label("Burst", exact=True).focus()
    phone_page.keyboard.press("Space")
    expect(get_headline(root)).to_contain_text("70%")
    expect(root.get_by_label("Burst", exact=True)).not_to_be_checked()

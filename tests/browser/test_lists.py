"""Filtering and sorting of entry lists, and their state in the URL's query string."""

import pytest
from playwright.sync_api import expect

from stepdice.dice.notation import Dice
from stepdice.library import load_default_library
from tests.support.browser.chromium import navigate_to


def get_entries(kind):
    return load_default_library().rulebooks["serenity"].list_entries(kind)


def get_visible_headings(page):
    return page.locator(".sd-entries > .sd-entry:visible h2")


def get_titles(entries):
    titles = [entry.title for entry in entries]
    assert len(titles) > 1
    return titles


def calculate_doubled_mean_damage(weapon):
    dice = Dice.parse(weapon.values["damage"].split()[0])
    return sum(dice.sides) + len(dice.sides)


def test_weapon_filters_and_sort_are_restored_from_url(shared_page):
    page = shared_page
    page.goto("serenity/weapons/")
    page.get_by_label("As a table").uncheck()
    page.get_by_text("Filters").click()
    page.get_by_role("combobox", name="Type").select_option("Ranged")
    page.get_by_label("Credits to").fill("30")
    page.get_by_label("Sort by").select_option("Damage, highest first")
    cheap_weapons = [
        entry
        for entry in get_entries("weapon")
        if entry.values["type"] == "ranged" and entry.values.get("cost", 99) <= 30
    ]
    expected_titles = get_titles(sorted(cheap_weapons, key=calculate_doubled_mean_damage, reverse=True))
    expect(get_visible_headings(page)).to_have_text(expected_titles)
    assert page.url.endswith("/weapons/?sort=-damage&type.is=ranged&cost.to=30&table=off")
    page.reload()
    expect(get_visible_headings(page)).to_have_text(expected_titles)
    page.get_by_label("As a table").check()
    navigate_to(page, "serenity/armor/")
    page.go_back()
    expect(page.locator(".sd-list-table tbody th")).to_have_text(expected_titles)
    expect(get_visible_headings(page)).to_have_count(0)
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(".sd-list-table tbody th")).to_have_text(get_titles(get_entries("weapon")))
    assert not page.workers


def test_trait_filter_persists_between_assets_and_complications(shared_page):
    page = shared_page
    page.goto("serenity/assets/?levels.is=major&modifies.is=nothing+like+it&sort=.name")
    for kind, other_link_name in (("asset", "Complications"), ("complication", "Assets")):
        major_traits = [entry for entry in get_entries(kind) if "major" in entry.values["levels"]]
        expect(get_visible_headings(page)).to_have_count(len(major_traits))
        assert set(get_visible_headings(page).all_inner_texts()) == set(get_titles(major_traits))
        page.get_by_role("navigation", name="Kinds").get_by_role("link", name=other_link_name).click()


def test_text_filter_matches_prose_and_anchor_link_clears_it(shared_page):
    page = shared_page
    page.goto("serenity/skills/")
    page.get_by_label("Find").fill("  OPEN-locks")
    expect(get_visible_headings(page)).to_have_text(["Covert"])
    page.get_by_label("Find").fill("zzz")
    expect(page.locator(".sd-filters output")).to_have_text(f"None of {len(get_entries('skill'))}")
    page.get_by_role("navigation", name="On this page").get_by_role("link", name="Survival").click()
    expect(page.locator("#survival")).to_be_in_viewport()
    expect(page.get_by_label("Find")).to_have_value("")
    page.goto("serenity/armor/?rating.is=1+W#plate-vest")
    expect(page.locator("#plate-vest")).to_be_in_viewport()


@pytest.mark.parametrize(("list_name", "kind"), [("weapons", "weapon"), ("armor", "armor"), ("gear", "gear")])
def test_equipment_opens_as_table_and_link_reveals_one_card(shared_page, list_name, kind):
    page, entries = shared_page, get_entries(kind)
    page.goto(f"serenity/{list_name}/")
    expect(page.locator(".sd-list-table tbody th:visible")).to_have_text(get_titles(entries))
    visible_cards = page.locator("[data-listed]:visible h2")
    expect(visible_cards).to_have_count(0)
    for entry in entries[1:3]:
        page.locator(".sd-list-table").get_by_role("link", name=entry.title, exact=True).click()
        expect(visible_cards).to_have_text([entry.title])
        expect(visible_cards).to_be_in_viewport()
    page.reload()
    expect(visible_cards).to_be_in_viewport()


@pytest.mark.parametrize(
    ("path", "query", "expected_title"),
    [
        ("weapons", "pistols", "Pistol"),
        ("weapons", "knives", "Combat knife"),
        ("skills", "firearms", "Guns"),
        ("skills", "mech eng", "Mechanical Engineering"),
    ],
)
def test_find_accepts_plurals_and_aliases(shared_page, path, query, expected_title):
    navigate_to(shared_page, f"serenity/{path}/")
    shared_page.get_by_label("Find").fill(query)
    assert expected_title in shared_page.locator(".sd-list-table tbody th").all_text_contents()

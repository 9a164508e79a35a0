"""The copy of the site that opens from file:// URLs."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser.chromium import (
    get_calculator_path,
    open_calculator,
    search_site,
    wait_for_calculator,
)
from tests.support.browser.qr_code import scan_qr_code
from tests.support.link_checker import find_broken_links
from tests.support.pages_server import PUBLISHED_URL


@pytest.fixture(scope="module")
def copy_directory(site_directory, tmp_path_factory):
    extract_directory = tmp_path_factory.mktemp("disk") / "My games é"
    with ZipFile(site_directory / "stepdice-offline.zip") as archive:
        archive.extractall(extract_directory)
    return extract_directory / "stepdice-offline"


def test_every_link_resolves_to_a_file(copy_directory):
    assert find_broken_links(copy_directory, f"{copy_directory.as_uri()}/", index="") == []


def test_links_search_calculators_and_sharing_work_offline(create_profile, copy_directory, site_server):
    page = create_profile(f"{copy_directory.as_uri()}/", offline=True).page
    page.goto("index.html")
    search_site(page, "Greenhorn").first.click()
    expect(page.locator("#greenhorn")).to_be_visible()

    root = open_calculator(page, "serenity.character")
    root.get_by_role("button", name="Raise Guns", exact=True).click()
    expect(root.locator(".sd-budgets")).to_contain_text("60")
    root = open_calculator(page, "any-game.dice")
    root.get_by_role("textbox", name="Dice").fill("3d8")
    expect(root.locator(".sd-headline")).to_contain_text("13.5")
    root.locator("[data-do=share]").click()
    link = root.get_by_label("Copied text").input_value()
    assert link.startswith(f"{PUBLISHED_URL}{get_calculator_path('any-game.dice')}#")
    assert scan_qr_code(page) == link

    recipient_page = create_profile().page
    recipient_page.goto(link.replace(PUBLISHED_URL, site_server.url))
    expect(wait_for_calculator(recipient_page).locator(".sd-headline")).to_contain_text("13.5")


def test_previews_dice_filters_and_screen_work_offline(create_profile, copy_directory):
    page = create_profile(f"{copy_directory.as_uri()}/", offline=True).page
    page.goto("serenity/armor/index.html")
    page.get_by_label("Find").fill("mesh vest zzz")
    page.reload()
    expect(page.locator(".sd-filters output")).to_contain_text("None of")
    page.locator('a[data-rule="serenity/steps"]').first.hover()
    page.get_by_role("link", name="Pin to screen").click()
    wait_for_calculator(page)
    page.locator("[data-pin=steps]").get_by_role("button", name="d12+d2").click()
    expect(page.get_by_role("dialog").locator(".sd-headline")).to_contain_text("1d12+1d2")


def test_patient_stays_through_tabs(create_profile, copy_directory):
    page = create_profile(f"{copy_directory.as_uri()}/", offline=True).page
    page.goto(f"{get_calculator_path('serenity.shock')}index.html")
    wait_for_calculator(page).locator("[name=wounds]").fill("9")
    wait_for_calculator(page)
    page.get_by_role("navigation", name="Harm and healing").get_by_role("link", name="Bleeding").click()
    expect(wait_for_calculator(page, "serenity.bleeding").locator("[name=wounds]")).to_have_value("9")

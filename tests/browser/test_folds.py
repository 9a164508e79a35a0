"""Links to folded rulings, and the provenance mark."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.chromium import PHONE_OPTIONS, navigate_to, search_site

RULING_PATH = "serenity/damage/#odd-point"


def expect_ruling_in_view(page):
    expect(page.locator("details[open] #odd-point")).to_be_in_viewport(ratio=1)
    # The header is sticky, so a heading in the viewport may still be behind it.
    page.wait_for_function("document.getElementById('odd-point').getBoundingClientRect().top >= 52")


@pytest.mark.parametrize("has_javascript", [True, False])
def test_url_of_folded_ruling_opens_its_fold(create_profile, has_javascript):
    page = create_profile(java_script_enabled=has_javascript, **PHONE_OPTIONS).page
    page.goto(RULING_PATH)
    expect(page.locator("details[open] #odd-point")).to_be_in_viewport(ratio=1)


def test_instant_navigation_and_search_open_the_fold(page):
    page.goto("serenity/attacks/")
    navigate_to(page, RULING_PATH)
    expect_ruling_in_view(page)
    navigate_to(page, "serenity/attacks/")
    search_site(page, "odd point").and_(page.locator('[href$="#odd-point"]')).click()
    expect_ruling_in_view(page)


def test_link_on_the_same_page_opens_the_fold_each_time(page):
    page.goto("serenity/damage/")
    for _ in range(2):
        expect(page.locator("#odd-point")).to_be_hidden()
        navigate_to(page, RULING_PATH)
        expect_ruling_in_view(page)
        page.locator("details:has(#odd-point) > summary").click()


def test_provenance_mark_opens_without_moving(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    page.goto("serenity/damage/")
    mark = page.locator('[data-entry="serenity/damage-types"] > .sd-entry-foot > .sd-provenance')
    expect(mark.get_by_role("link").first).to_be_hidden()
    mark.scroll_into_view_if_needed()
    closed_box = mark.locator("summary").bounding_box()
    mark.locator("summary").tap()
    expect(mark.get_by_role("link").first).to_be_visible()
    assert mark.locator("summary").bounding_box() == closed_box

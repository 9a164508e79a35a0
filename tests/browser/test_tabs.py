"""The tabs of grouped calculators, on a narrow phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    get_calculator_path,
    has_horizontal_overflow,
    wait_for_calculator,
)


@pytest.fixture
def page(create_profile):
    return create_profile(**PHONE_OPTIONS | {"viewport": {"width": 320, "height": 568}}).page


def get_tab(page, label):
    return page.get_by_role("navigation", name="Harm and healing").get_by_role("link", name=label, exact=True)


def test_patient_stays_through_tabs_and_reload(page):
    page.goto(get_calculator_path("serenity.passing-out"))
    # Python is still loading, so this edit is queued when the tab changes.
    page.locator("[name=wounds]").fill("9")
    get_tab(page, "Healing Wounds").press("Enter")
    expect(wait_for_calculator(page, "serenity.mending").locator("[name=wounds]")).to_have_value("9")
    expect(get_tab(page, "Healing Wounds")).to_be_focused()
    get_tab(page, "First aid").tap()
    wait_for_calculator(page, "serenity.first-aid")
    page.reload()
    get_tab(page, "Surgery").tap()
    root = wait_for_calculator(page, "serenity.surgery")
    expect(root.locator("[name=wounds]")).to_have_value("9")
    expect(root.locator("[name=vitality]")).to_have_value("d10")


def test_current_tab_and_result_are_on_the_first_screen(page):
    page.goto(get_calculator_path("serenity.burns"))
    expect(get_tab(page, "Burns")).to_be_in_viewport(ratio=1)
    expect(page.locator(".sd-headline")).to_be_in_viewport(ratio=1)
    assert not has_horizontal_overflow(page)

"""Rule previews on links, and rollable dice in rule text."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.chromium import PHONE_OPTIONS, navigate_to, open_calculator, wait_for_calculator


def get_preview(page):
    return page.get_by_role("dialog")


def get_rule_link(container, rule_id):
    return container.locator(f'a[data-rule="serenity/{rule_id}"]:visible').first


@pytest.fixture
def assets_page(page):
    page.goto("serenity/assets/")
    return page


def test_hover_shows_preview_without_starting_python(assets_page):
    get_rule_link(assets_page, "steps").hover()
    expect(get_preview(assets_page)).to_have_accessible_name("Preview: Steps")
    get_preview(assets_page).get_by_role("cell", name="d12+d4").hover()
    expect(get_preview(assets_page)).to_be_in_viewport(ratio=1)
    assets_page.locator("h1").hover()
    expect(get_preview(assets_page)).to_be_hidden()
    assert not assets_page.workers
    get_rule_link(assets_page, "steps").click()
    expect(assets_page.locator("#steps")).to_be_in_viewport()
    expect(get_preview(assets_page)).to_be_hidden()


def test_preview_opens_on_focus_and_supports_keyboard(assets_page):
    link = get_rule_link(assets_page, "trait-costs")
    assets_page.keyboard.press("Tab")
    link.focus()
    expect(get_preview(assets_page)).to_be_visible()
    assets_page.keyboard.press("ArrowDown")
    expect(get_preview(assets_page).get_by_role("group").first).to_be_focused()
    assets_page.keyboard.press("Escape")
    expect(get_preview(assets_page)).to_be_hidden()
    expect(link).to_be_focused()
    assets_page.keyboard.press("Tab")
    expect(get_preview(assets_page)).to_have_accessible_name("Preview: Steps")
    assets_page.keyboard.press("Enter")
    expect(assets_page.locator("#steps")).to_be_in_viewport()


def test_tap_opens_preview_with_back_and_rule_links(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    page.goto("serenity/assets/")
    get_rule_link(page, "steps").tap()
    expect(get_preview(page)).to_have_accessible_name("Preview: Steps")
    page.touchscreen.tap(180, 100)
    expect(get_preview(page)).to_be_hidden()
    get_rule_link(page, "tough-as-nails").or_(get_rule_link(page, "life-points")).first.tap()
    first_preview_name = get_preview(page).get_attribute("aria-label")
    get_preview(page).locator("a[data-rule]:visible").first.tap()
    expect(get_preview(page)).not_to_have_accessible_name(first_preview_name)
    get_preview(page).get_by_role("button", name="Back").tap()
    expect(get_preview(page)).to_have_accessible_name(first_preview_name)
    assert page.url.endswith("serenity/assets/")
    get_preview(page).get_by_role("link", name="Go to the rule").tap()
    expect(page.locator("#life-points")).to_be_in_viewport()
    expect(get_preview(page)).to_be_hidden()


def test_tap_follows_link_when_previews_fail_to_load(create_profile):
    profile = create_profile(**PHONE_OPTIONS)
    profile.page.goto("serenity/assets/")
    profile.page.route("**/lookup/*", lambda route: route.abort())
    get_rule_link(profile.page, "steps").tap()
    expect(profile.page.locator("#steps")).to_be_in_viewport()
    profile.errors.clear()


def test_dice_buttons_start_python_and_roll_in_text_and_previews(shared_page):
    page = shared_page
    page.goto("serenity/weapons/")
    assert not page.workers
    dice_button = page.locator("article").get_by_role("button", name="2d6", exact=True).first
    dice_button.press("Enter")
    root = wait_for_calculator(page, "any-game.dice")
    expect(root.locator(".sd-headline")).to_contain_text("on average with 2d6")
    *faces, total = map(
        int, re.findall(r"\d+", " ".join(root.locator("output .sd-die, output strong").all_inner_texts()))
    )
    assert len(faces) == 2
    assert sum(faces) == total
    root.get_by_role("textbox", name="Total to reach").fill("10")
    # 2d6 totals 10 or more in 6 of 36 outcomes.
    expect(root.locator(".sd-headline")).to_contain_text("17%")
    page.keyboard.press("Escape")
    expect(dice_button).to_be_focused()

    navigate_to(page, "serenity/assets/")
    get_rule_link(page, "steps").hover()
    get_preview(page).get_by_role("button", name="d12+d4").click()
    expect(get_preview(page).locator(".sd-headline")).to_contain_text("on average with 1d12+1d4")
    get_preview(page).get_by_role("button", name="Close").click()
    expect(get_preview(page)).to_be_hidden()


def test_modifier_links_have_previews_after_edit(shared_page):
    root = open_calculator(shared_page, "serenity.roll")
    root.locator(".sd-more > button").first.click()
    root.get_by_role("checkbox", name=re.compile("wound", re.IGNORECASE)).check()
    get_rule_link(wait_for_calculator(shared_page).locator(".sd-answer"), "wound-penalty").hover()
    expect(get_preview(shared_page).get_by_role("heading")).to_have_text(re.compile("wound", re.IGNORECASE))

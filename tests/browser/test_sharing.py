"""Copying to the clipboard, QR codes and the share sheet."""

import json
from random import Random
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.links import encode_fragment
from tests.support.browser.chromium import PHONE_OPTIONS, click_button, get_calculator_path, open_calculator
from tests.support.browser.qr_code import scan_qr_code
from tests.support.browser.saves import HOLD_REQUESTS_JS
from tests.support.serenity.characters import FULL_CHARACTER

DICE, BUILDER = "any-game.dice", "serenity.character"
# Longer than WebKit keeps a tap's permission to write to the clipboard.
SLOW_REPLY_MS = 6000

HOME_SCREEN_APP_JS = """
    Object.assign(navigator, {standalone: true, canShare: () => true});
    navigator.share = async ({files: [file]}) => {
        if (window.shareErrorName) throw new DOMException("", shareErrorName);
        window.sharedFile = {name: file.name, text: await file.text()};
    };
"""


def test_copied_notice_follows_clipboard_write(create_profile):
    page = create_profile(permissions=["clipboard-read", "clipboard-write"]).page
    root = open_calculator(page, DICE)
    click_button(root, "Copy link")
    expect(root).to_contain_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == root.get_by_label("Copied text").input_value()


@pytest.mark.parametrize("cause", ["denied", "absent"])
def test_refused_copy_is_reported_with_its_text(create_profile, cause):
    page = create_profile(permissions=[]).page
    if cause == "absent":
        page.add_init_script("delete Navigator.prototype.clipboard")
    root = open_calculator(page, DICE)
    click_button(root, "Copy link")
    expect(root).to_contain_text("The browser refused to copy this")
    expect(root).not_to_contain_text("copied")
    assert get_calculator_path(DICE) in root.get_by_label("Text to copy").input_value()


@pytest.mark.parametrize("browser_name", ["WebKit"])
def test_copy_succeeds_when_python_replies_after_tap_has_expired(open_tab, site_server):
    tab = open_tab()
    tab.goto(site_server.url + get_calculator_path(DICE))
    tab.wait_for_calculator()
    tab.evaluate(HOLD_REQUESTS_JS)
    tab.click("button", "Copy link")
    tab.evaluate(f"new Promise((resolve) => setTimeout(() => resolve(releaseRequests()), {SLOW_REPLY_MS}))")
    assert "Link copied." in tab.get_text(".sd-notices .sd-note")


@pytest.mark.parametrize("character", [{"name": "Zoë"}, FULL_CHARACTER], ids=["short", "full"])
def test_qr_code_holds_link_and_its_encoder_loads_on_demand(create_profile, character):
    page = create_profile(**PHONE_OPTIONS, device_scale_factor=2, color_scheme="dark").page
    root = open_calculator(page, BUILDER, encode_fragment(CHARACTER_KIND, character))
    link = click_button(root, "Copy link").get_by_label("Copied text").input_value()
    assert not page.locator("script[src*=qr-encoder]").count()
    assert scan_qr_code(page) == link
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_link_too_long_for_qr_code_offers_file_instead(page):
    rng = Random(1)
    gear = [{"name": "".join(rng.choices(ascii_letters, k=80))} for _ in range(50)]
    root = open_calculator(page, BUILDER, encode_fragment(CHARACTER_KIND, {"gear": gear}))
    click_button(root, "Copy link")
    expect(root.locator(".sd-notices button")).to_have_text(["Save as a file", "Close"])


def test_home_screen_app_exports_through_share_sheet(page):
    page.add_init_script(HOME_SCREEN_APP_JS)
    root = open_calculator(page, BUILDER, encode_fragment(CHARACTER_KIND, {"name": "Wren"}))
    click_button(root, "Export a file")
    file = page.wait_for_function("() => window.sharedFile").json_value()
    assert (file["name"], json.loads(file["text"])["items"]) == ("wren.stepdice.json", [{"name": "Wren"}])

    page.evaluate("window.shareErrorName = 'AbortError'")
    expect(click_button(root, "Export a file").locator(".sd-notices")).to_be_empty()
    page.evaluate("window.shareErrorName = 'NotAllowedError'")
    expect(click_button(root, "Export a file")).to_contain_text("No file was saved")

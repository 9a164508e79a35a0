"""Start-up and share links in Chromium, Firefox and WebKit."""

import pytest

from tests.support.browser.chromium import get_calculator_path
from tests.support.browser.scenarios import click_buttons, copy_share_link


def test_builder_and_attack_odds_respond_to_edits(open_tab, site_server):
    tab = open_tab()
    tab.goto(site_server.url + get_calculator_path("serenity.character"))
    tab.wait_for_calculator()
    assert "62 skill points left" in " ".join(tab.get_text(".sd-budgets").split())
    click_buttons(tab, "Raise Guns")
    assert "60 skill points left" in " ".join(tab.get_text(".sd-budgets").split())

    tab.goto(site_server.url + get_calculator_path("serenity.attack"))
    tab.wait_for_calculator()
    assert "70%" in tab.get_text(".sd-headline")
    tab.select_option("select[name=cover]", "Light")
    tab.select_option("select[name=range]", "Medium")
    tab.fill("input[name=aim]", "3")
    tab.wait_for_calculator()
    assert "46%" in tab.get_text(".sd-headline")


def test_share_link_opens_in_another_profile(open_tab, site_server):
    sender_tab = open_tab()
    sender_tab.goto(site_server.url + get_calculator_path("any-game.dice"))
    sender_tab.wait_for_calculator()
    sender_tab.fill("input[name=dice]", "5d4")
    sender_tab.wait_for_calculator()
    link = copy_share_link(sender_tab)
    recipient_tab = open_tab()
    recipient_tab.goto(link)
    assert "12.5" in recipient_tab.wait_for_calculator()


@pytest.mark.parametrize("browser_name", ["Firefox", "WebKit"])
def test_tab_records_page_errors(open_tab):
    tab = open_tab()
    tab.evaluate("console.error('logged')")
    tab.evaluate("void setTimeout(() => { throw new Error('thrown') })")
    tab.evaluate("new Promise((resolve) => setTimeout(resolve, 50))")
    # WebKit hides the message of an error that an injected script throws.
    assert tab.errors in (["logged", "Error: thrown"], ["logged", "Script error."])
    tab.errors.clear()


@pytest.mark.parametrize("browser_name", ["WebKit"])
def test_webkit_has_iphone_user_agent(open_tab):
    assert "iPhone" in open_tab().evaluate("navigator.userAgent")


@pytest.mark.parametrize("browser_name", ["WebKit"])
def test_picker_buttons_are_clear_of_overlay_scrollbar(open_tab, site_server):
    tab = open_tab(viewport={"width": 360, "height": 740})
    tab.goto(site_server.url + get_calculator_path("serenity.character"))
    tab.wait_for_calculator()
    click_buttons(tab, "Add a weapon", "Add Pistol", "Add a complication", "Add Greedy")
    assert tab.evaluate("document.querySelectorAll('.sd-remove').length") == 2

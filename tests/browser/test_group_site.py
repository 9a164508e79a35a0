"""A group's site, created by `stepdice new` and filled with the manual's examples."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from stepdice_site.scaffold import create_project
from tests.support.browser.chromium import (
    BrowserProfile,
    build_site,
    navigate_to,
    open_calculator,
    search_site,
    wait_for_calculator,
)
from tests.support.pages_server import PATH_PREFIX, PagesServer
from tests.support.rule_sources import extract_manual_files, write_files

MARKUP = "</title><img src=x> & *more*"


@pytest.fixture(scope="module")
def project_site_directory(tmp_path_factory):
    project_directory = tmp_path_factory.mktemp("group") / "our crew"
    subprocess.run([sys.executable, "-m", "stepdice_site", "new", project_directory], check=True)
    markup_yaml = (
        f"- {{id: odd, kind: page, title: '{MARKUP}', prose: '{MARKUP}'}}\n- {{id: odder, title: '{MARKUP}'}}"
    )
    write_files(
        project_directory,
        extract_manual_files("your-own-site.md", "rule-sources.md")
        | {"house_rules/lantern/odd.yaml": markup_yaml},
    )
    return build_site(project_directory / "site", cwd=project_directory)


@pytest.fixture(scope="module")
def profile(browser, project_site_directory):
    with PagesServer({PATH_PREFIX: project_site_directory}) as server:
        profile = BrowserProfile(browser, server.url)
        yield profile
        profile.context.close()


@pytest.fixture
def page(profile):
    yield profile.page
    profile.assert_no_errors()


def test_site_has_group_title_pages_and_games(page, project_site_directory):
    page.goto("")
    expect(page).to_have_title("Our crew")
    tabs = page.get_by_role("navigation", name="Sections").get_by_role("link")
    expect(tabs).to_have_text(["Serenity", "Lantern", "Campaign", "Guides"])
    page.get_by_role("navigation", name="Pages").get_by_role("link", name="Our table").click()
    expect(page.locator("h1")).to_have_text("Our table")
    tabs.get_by_text("Campaign").click()
    page.locator("article").get_by_role("link", name="The ship").click()
    expect(page.locator("article")).to_contain_text("one Boarding gun. Beat a roll by 5")
    assert not (project_site_directory / "alpha-omega").exists()
    assert not [
        file for file in project_site_directory.rglob("*.html") if '/alpha-omega/"' in file.read_text("utf-8")
    ]


def test_house_rule_applies_to_rule_page_and_calculator(page):
    navigate_to(page, "serenity/rolls/")
    rule = page.locator('[data-entry="serenity/extraordinary-success"]')
    expect(rule).to_contain_text("by 5 or more")
    expect(rule.locator(".sd-badge")).to_have_text("House rule")
    root = open_calculator(page, "serenity.roll")
    root.get_by_label("Difficulty").first.select_option(label="Easy (3)")
    # d8 + d6 totals 8 or more in 27 of 48 outcomes.
    expect(wait_for_calculator(page).locator(".sd-figures > div", has_text="Extraordinary")).to_contain_text(
        "56%"
    )


def test_markup_is_escaped_in_title_and_navigation(page):
    page.goto("lantern/odd/")
    expect(page).to_have_title(f"{MARKUP} · Lantern · Our crew")
    expect(page.get_by_role("navigation", name="On this page").get_by_role("link")).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)


def test_yaml_only_game_has_search_previews_dice_and_screen(page):
    page.goto("lantern/")
    page.locator('article a[data-rule="lantern/light"]').hover()
    expect(page.get_by_role("dialog")).to_contain_text("31 or more")
    page.keyboard.press("Escape")
    page.locator("article").get_by_role("button", name="2d6").click()
    expect(wait_for_calculator(page, "any-game.dice").locator(".sd-headline")).to_contain_text("with 2d6")
    page.keyboard.press("Escape")
    search_site(page, "candel").first.click()
    expect(page.locator("#candle")).to_be_in_viewport()
    page.goto("lantern/screen/")
    expect(page.locator(".sd-pin:visible")).to_have_count(2)
    expect(search_site(page, "boarding").first).to_contain_text("Boarding gun")


def test_broken_link_in_markdown_fails_build_with_line_number(tmp_path):
    create_project(write_files(tmp_path, {"docs/notes.md": "# Notes\n\nSee [[serenity/bocth]].\n"}))
    command = [sys.executable, "-m", "stepdice_site", "build"]
    process = subprocess.run(command, cwd=tmp_path, text=True, capture_output=True)
    assert process.returncode == 1
    assert "notes.md:3: link to nothing" in process.stderr
    assert not (tmp_path / "site").exists()


def test_markup_is_escaped_in_search_results_and_cards(page):
    page.goto("lantern/screen/?pin=odder")
    expect(page.locator(".sd-screen h2")).to_have_text(["Light", "Any dice", MARKUP])
    expect(search_site(page, "img src more").first).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)

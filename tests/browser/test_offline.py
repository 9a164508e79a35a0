"""The service worker: offline use, and updates from one release to the next."""

import json
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from stepdice.registry import CALCULATOR_MODULES
from tests.support.browser.chromium import (
    click_button,
    get_calculator_path,
    navigate_to,
    open_calculator,
    search_site,
    wait_for_calculator,
)
from tests.support.browser.qr_code import scan_qr_code
from tests.support.pages_server import PATH_PREFIX, PagesServer

RULES_PATH = "serenity/characters/"
BUILDER = "serenity.character"

COUNT_CACHED_APPLICATIONS_JS = """async () => {
    const requests = await (await caches.open(`stepdice-site:${stepdice.site.root}`)).keys();
    return requests.filter(({ url }) => url.includes("/runtime/application-")).length;
}"""
INSTALL_UPDATE_JS = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") {
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
}"""


@pytest.fixture
def server(site_directory):
    with PagesServer({PATH_PREFIX: site_directory}) as server:
        yield server


@pytest.fixture
def page(create_profile, server):
    return create_profile(server.url, service_workers="allow").page


def get_indicator(page):
    return page.locator(".sd-offline summary")


def save_for_offline(page):
    page.get_by_text("Save for offline").click()
    expect(get_indicator(page)).to_have_text("Works offline")
    page.keyboard.press("Escape")


def calculate_greenhorn_points(page):
    attributes = dict.fromkeys(
        ("agility", "strength", "vitality", "alertness", "intelligence", "willpower"), "d4"
    )
    line = json.dumps({"calculator": BUILDER, "input": {"level": "greenhorn", "attributes": attributes}})
    return page.evaluate("line => stepdice.calc(line)", line)["attribute_points_left"] + 24


def expect_greenhorn_points(page, points):
    expect(page.locator('[data-entry="serenity/greenhorn"]')).to_contain_text(f"{points} attribute points")


def test_whole_site_works_offline_after_opening_one_calculator(page, server, site_directory):
    open_calculator(page, "any-game.dice")
    expect(get_indicator(page)).to_have_text("Works offline")
    devtools = page.context.new_cdp_session(page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["url"] == f"{server.url}manifest.json"
    devtools.send("Network.clearBrowserCache")
    server.should_drop_connection = lambda path: True

    page.goto(f"{RULES_PATH.rstrip('/')}?h=points")
    expect_greenhorn_points(page, 42)
    expect(get_indicator(page)).to_have_text("Works offline")
    expect(search_site(page, "Greenhorn").first).to_contain_text("Greenhorn")
    page.keyboard.press("Escape")
    page.evaluate("window.isSameDocument = true")
    for name in dict(name.split(".") for name in CALCULATOR_MODULES).items():
        open_calculator(page, ".".join(name))
    assert page.evaluate("window.isSameDocument")
    page_paths = [file.relative_to(site_directory).as_posix() for file in site_directory.rglob("index.html")]
    fetch_status = (
        "path => fetch(stepdice.site.root + path.replace('index.html', '')).then((page) => page.status)"
    )
    assert set(page.evaluate(f"paths => Promise.all(paths.map({fetch_status}))", page_paths)) == {200}
    page.goto("no/such/page/")
    assert "Page not found" in page.title()


def test_interrupted_precache_is_reported_and_retry_succeeds(create_profile, server):
    profile = create_profile(server.url, service_workers="allow")
    page = profile.page
    server.should_drop_connection = lambda path: path.endswith(".wasm")
    page.goto(RULES_PATH)
    page.get_by_text("Save for offline").click()
    expect(get_indicator(page)).to_have_text("Online only")
    profile.errors.clear()
    server.should_drop_connection = lambda path: False
    page.get_by_role("button", name="Try again").click()
    expect(get_indicator(page)).to_have_text("Works offline")


def test_update_downloads_only_the_changed_runtime_asset(page, server, group_site_directory):
    page.goto(RULES_PATH)
    save_for_offline(page)
    server.sites[PATH_PREFIX] = group_site_directory
    server.responses.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(get_indicator(page)).to_have_text("Update ready")
    page.reload()
    expect_greenhorn_points(page, 44)
    assert calculate_greenhorn_points(page) == 44
    downloaded_assets = [
        response.path.split("/")[-1].split("-")[0]
        for response in server.responses
        if "/runtime/" in response.path
    ]
    assert downloaded_assets == ["application"]


def test_open_tab_keeps_its_release_and_its_input_during_update(page, server, group_site_directory):
    page.goto(RULES_PATH)
    save_for_offline(page)
    dice_page = page.context.new_page()
    open_calculator(dice_page, "any-game.dice").get_by_role("textbox", name="Dice").fill("7d8")
    server.sites[PATH_PREFIX] = group_site_directory
    dice_page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(get_indicator(page)).to_have_text("Update ready")
    expect_greenhorn_points(page, 42)
    assert calculate_greenhorn_points(page) == 42
    with page.expect_event("load"):
        navigate_to(page, "serenity/")
    navigate_to(page, RULES_PATH)
    expect_greenhorn_points(page, 44)
    assert calculate_greenhorn_points(page) == 44

    get_indicator(dice_page).click()
    with dice_page.expect_event("load"):
        dice_page.get_by_role("button", name="Update now").click()
    expect(wait_for_calculator(dice_page).get_by_role("textbox", name="Dice")).to_have_value("7d8")
    assert calculate_greenhorn_points(dice_page) == 44


def test_old_release_is_deleted_after_its_last_tab_reloads(page, server, group_site_directory):
    page.goto(RULES_PATH)
    save_for_offline(page)
    other_page = page.context.new_page()
    other_page.goto(RULES_PATH)
    server.sites[PATH_PREFIX] = group_site_directory
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(get_indicator(page)).to_have_text("Update ready")

    page.reload()
    assert calculate_greenhorn_points(page) == 44
    assert calculate_greenhorn_points(other_page) == 42
    assert page.evaluate(COUNT_CACHED_APPLICATIONS_JS) == 2

    other_page.reload()
    for _ in range(100):
        if (application_count := page.evaluate(COUNT_CACHED_APPLICATIONS_JS)) == 1:
            break
        page.wait_for_timeout(100)
    assert application_count == 1
    server.should_drop_connection = lambda path: True
    assert calculate_greenhorn_points(other_page) == 44


def test_partially_deployed_release_is_not_activated(
    create_profile, server, site_directory, group_site_directory, tmp_path
):
    profile = create_profile(server.url, service_workers="allow")
    page = profile.page
    page.goto(RULES_PATH)
    save_for_offline(page)
    server.sites[PATH_PREFIX] = shutil.copytree(group_site_directory, tmp_path / "mixed")
    shutil.copy(site_directory / RULES_PATH / "index.html", tmp_path / "mixed" / RULES_PATH)
    assert page.evaluate(INSTALL_UPDATE_JS) == "redundant"
    page.reload()
    assert "Our table" not in page.title()
    profile.errors.clear()


def test_tab_without_service_worker_reloads_for_new_release(create_profile, server, group_site_directory):
    page = create_profile(server.url).page
    page.goto(RULES_PATH, wait_until="networkidle")
    server.sites[PATH_PREFIX] = group_site_directory
    with page.expect_event("load"):
        navigate_to(page, get_calculator_path(BUILDER))
    wait_for_calculator(page)
    assert calculate_greenhorn_points(page) == 44


def test_page_reloads_when_its_runtime_assets_are_gone(create_profile, server, group_site_directory):
    profile = create_profile(server.url)
    profile.page.goto(RULES_PATH)
    server.sites[PATH_PREFIX] = group_site_directory
    with profile.page.expect_event("load"):
        profile.page.evaluate("void stepdice.calc('').catch(() => {})")
    expect_greenhorn_points(profile.page, 44)
    profile.errors.clear()


def test_sites_on_one_origin_have_separate_saves_and_caches(create_profile, server, group_site_directory):
    # On GitHub Pages, an owner's site is at the origin's root, above each project's site.
    server.sites["/"] = group_site_directory
    project_page = create_profile(f"{server.origin}/", service_workers="allow").page
    root_page = project_page.context.new_page()
    root_page.goto(RULES_PATH)
    save_for_offline(root_page)
    project_page.goto(server.url + get_calculator_path(BUILDER))
    wait_for_calculator(project_page).locator("input[name=name]").fill("Kept apart")
    wait_for_calculator(project_page)
    expect(get_indicator(project_page)).to_have_text("Works offline")

    project_page.context.new_cdp_session(project_page).send("Network.clearBrowserCache")
    server.should_drop_connection = lambda path: True
    project_page.goto(server.url + get_calculator_path(BUILDER))
    expect(wait_for_calculator(project_page).locator("input[name=name]")).to_have_value("Kept apart")
    root_page.goto(get_calculator_path(BUILDER))
    assert "Kept apart" not in wait_for_calculator(root_page).inner_html()
    assert (calculate_greenhorn_points(project_page), calculate_greenhorn_points(root_page)) == (42, 44)


def test_emptied_cache_is_reported_and_refilled(create_profile, server):
    profile = create_profile(server.url, service_workers="allow")
    page = profile.page
    page.goto(RULES_PATH)
    save_for_offline(page)
    server.should_drop_connection = lambda path: True
    page.evaluate("caches.delete(`stepdice-site:${stepdice.site.root}`)")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(get_indicator(page)).to_have_text("Online only")

    server.should_drop_connection = lambda path: False
    page.reload()
    expect(get_indicator(page)).to_have_text("Works offline")
    profile.errors.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.should_drop_connection = lambda path: True
    page.goto(get_calculator_path("any-game.dice"))
    link = click_button(wait_for_calculator(page), "Copy link").get_by_label("Copied text").input_value()
    assert scan_qr_code(page) == link


@pytest.mark.parametrize("status", [404, 503])
def test_cached_error_response_does_not_block_update(create_profile, server, group_site_directory, status):
    profile = create_profile(server.url, service_workers="allow")
    page = profile.page
    page.goto(RULES_PATH)
    save_for_offline(page)
    server.sites[PATH_PREFIX] = group_site_directory
    server.get_override = lambda path: "/application-" in path and (status, {"Cache-Control": "max-age=600"})
    assert page.evaluate(INSTALL_UPDATE_JS) == "redundant"
    server.get_override = lambda path: None
    page.reload()
    expect(get_indicator(page)).to_have_text("Update ready")
    profile.errors.clear()


@pytest.mark.parametrize(("status", "expected_label"), [(301, "Site moved"), (404, "Site not found")])
def test_moved_site_offers_backup_that_new_address_imports(
    create_profile, server, site_directory, status, expected_label
):
    profile = create_profile(server.url, service_workers="allow")
    page = profile.page
    open_calculator(page, BUILDER).locator("input[name=name]").fill("Wren")
    wait_for_calculator(page)
    expect(get_indicator(page)).to_have_text("Works offline")
    with PagesServer({PATH_PREFIX: site_directory}) as new_server:
        server.get_override = lambda path: (status, {"Location": new_server.origin + path})
        page.goto(RULES_PATH)
        expect(get_indicator(page)).to_have_text(expected_label)
        with page.expect_download() as download:
            page.get_by_role("button", name="Back up my saves").click()
        assert new_server.responses == []

        profile.allowed_url_prefixes += (new_server.url,)
        new_url_link = page.get_by_role("link", name="Open the new address")
        if status == 301:
            with page.context.expect_page() as opened:
                new_url_link.click()
            new_page = opened.value
            new_page.wait_for_url(f"{new_server.url}*")
        else:
            expect(new_url_link).to_be_hidden()
            new_page = page.context.new_page()
            new_page.goto(new_server.url)
        root = click_button(open_calculator(new_page, BUILDER), "Saved characters")
        root.get_by_label("Import a file").set_input_files(download.value.path())
        expect(root.locator("input[name=name]")).to_have_value("Wren")
    profile.errors.clear()


def test_disk_copy_download_reports_missing_network(create_profile, server):
    profile = create_profile(server.url, service_workers="allow")
    page = profile.page
    page.goto(RULES_PATH)
    save_for_offline(page)
    server.should_drop_connection = lambda path: True
    get_indicator(page).click()
    page.get_by_role("link", name="Download a copy").click()
    expect(page.locator(".sd-offline")).to_contain_text("could not be downloaded")
    profile.errors.clear()

    server.should_drop_connection = lambda path: False
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a copy").click()
    assert "stepdice-offline/index.html" in ZipFile(download.value.path()).namelist()
    expect(page.locator(".sd-offline")).not_to_contain_text("could not be downloaded")


def test_rules_json_downloads_offline(page, server):
    page.goto(RULES_PATH)
    save_for_offline(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.should_drop_connection = lambda path: True
    with page.expect_download() as download:
        page.get_by_role("link", name="The rules as JSON").click()
    assert "serenity" in json.loads(download.value.path().read_bytes())["games"]

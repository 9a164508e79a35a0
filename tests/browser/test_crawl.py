"""Crawls the whole site, under a path prefix on a server that emulates GitHub Pages."""

from playwright.sync_api import expect

from tests.support.browser.chromium import navigate_to
from tests.support.link_checker import find_broken_links
from tests.support.pages_server import PATH_PREFIX, PagesServer


def test_site_has_no_broken_links(site_directory, site_server):
    assert find_broken_links(site_directory, site_server.url) == []


def test_link_checker_detects_each_kind_of_broken_link(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/index.html").write_text("<p id=aim>")
    broken_urls = ["Rules/", "rules", "rules/#cover", "/rules/", "../", "#aim"]
    links = "".join(f'<a href="{url}">' for url in ["rules/#aim", "https://example.org/", *broken_urls])
    (tmp_path / "index.html").write_text(f'{links}<script src="https://example.org/x.js"></script>')
    assert len(find_broken_links(tmp_path, "http://host/top/")) == len(broken_urls) + 1


def test_every_page_is_reachable_and_loads_without_errors(create_profile, site_directory):
    with PagesServer({PATH_PREFIX: site_directory}) as server:
        page = create_profile(server.url.rstrip("/")).page
        page.goto(server.url.rstrip("/"), wait_until="networkidle")
        discovered_paths, pending_paths = {""}, [""]
        while pending_paths:
            links = page.evaluate("[...document.links].map((link) => link.href.split(/[?#]/)[0])")
            paths = {link.removeprefix(server.url) for link in links if link.startswith(server.url)}
            pending_paths += sorted(path for path in paths - discovered_paths if path.endswith("/"))
            discovered_paths.update(pending_paths)
            if path := pending_paths.pop():
                navigate_to(page, path)
        page_files = {
            file.relative_to(site_directory).as_posix() for file in site_directory.rglob("index.html")
        }
        assert {f"{path}index.html" for path in discovered_paths} == page_files
        assert [response for response in server.responses if response.status not in (200, 304)] == [
            ("/stepdice", 301, 0)
        ]


def test_404_page_is_styled_and_links_home_from_nested_path(create_profile):
    profile = create_profile()
    page = profile.page
    assert page.goto("Serenity/no/such/", wait_until="networkidle").status == 404
    assert len(profile.errors) == 1
    profile.errors.clear()
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--sd-radius')")
    page.locator("header [data-md-component=logo]").click()
    expect(page).to_have_url(profile.allowed_url_prefixes[0])


def test_offline_copy_is_downloadable(page, site_directory):
    page.goto("")
    page.locator(".sd-offline summary").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a copy").click()
    assert download.value.path().read_bytes() == (site_directory / "stepdice-offline.zip").read_bytes()

"""One build of the site for the whole run, and browser profiles that fail a test on any console error."""

import os
from contextlib import ExitStack

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.support.browser.chromium import BrowserProfile, build_site, launch_chromium
from tests.support.browser.firefox import open_firefox_tab
from tests.support.browser.scenarios import ChromiumTab
from tests.support.browser.webkit import open_webkit_tab
from tests.support.group_project import create_group_project
from tests.support.pages_server import PATH_PREFIX, PagesServer


def _build_once(tmp_path_factory, directory_name, build):
    """Return a directory that all xdist workers share. The first to need it calls `build` with its path."""
    base_directory = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        base_directory = base_directory.parent
    directory = base_directory / directory_name
    with FileLock(f"{directory}.lock"):
        return directory if directory.exists() else build(directory)


@pytest.fixture(scope="session")
def site_directory(tmp_path_factory):
    return _build_once(tmp_path_factory, "site", build_site)


@pytest.fixture(scope="session")
def group_site_directory(tmp_path_factory):
    """A group's site, where a Greenhorn has 44 attribute points. Update tests use it as a later release."""

    def build_group_site(directory):
        return build_site(directory, cwd=create_group_project(tmp_path_factory.mktemp("group")))

    return _build_once(tmp_path_factory, "group-site", build_group_site)


@pytest.fixture(scope="session")
def site_server(site_directory):
    with PagesServer({PATH_PREFIX: site_directory}) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def create_profile(browser, site_server):
    """A factory of `BrowserProfile`s, which takes a base `url` and Playwright's context options."""
    profiles = []

    def create_profile(url=site_server.url, **options):
        profiles.append(BrowserProfile(browser, url, **options))
        return profiles[-1]

    yield create_profile
    for profile in profiles:
        profile.context.close()
    for profile in profiles:
        profile.assert_no_errors()


@pytest.fixture(params=["Chromium", "Firefox", "WebKit"])
def browser_name(request):
    return request.param


@pytest.fixture
def open_tab(request, browser_name):
    """A factory of tabs in new profiles. Chromium uses all `create_profile` arguments, WebKit `viewport`."""

    def open_tab(*url, **options):
        if browser_name == "Firefox":
            return stack.enter_context(open_firefox_tab())
        if browser_name == "WebKit":
            return stack.enter_context(open_webkit_tab(options.get("viewport")))
        return ChromiumTab(create_profile(*url, **options).page, options.get("has_touch", False))

    create_profile = request.getfixturevalue("create_profile") if browser_name == "Chromium" else None
    with ExitStack() as stack:
        yield open_tab


@pytest.fixture
def page(create_profile):
    return create_profile().page


@pytest.fixture(scope="module")
def _module_profile(browser, site_server):
    profile = BrowserProfile(browser, site_server.url)
    yield profile
    profile.context.close()


@pytest.fixture
def shared_page(_module_profile):
    """One page for all tests of a module, so that Pyodide starts only once."""
    yield _module_profile.page
    _module_profile.assert_no_errors()

"""Playwright helpers that drive the built site in Chromium."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from run import CHROMIUM
from stepdice.rulebook.urls import build_calculator_url
from tests.support.pages_server import PUBLISHED_URL

PHONE_OPTIONS = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
TIMEOUT_MS = 45_000
RANDOM_EDITS_SCRIPT = Path(__file__).with_name("random_edits.js")

WAIT_FOR_SNAPSHOT_JS = """async () => {
    const name = `stepdice-snapshot:${stepdice.site.root}assets/runtime`;
    for (const end = Date.now() + 60_000; Date.now() < end; ) {
        if (await caches.has(name) && (await (await caches.open(name)).keys()).length) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error("No snapshot was cached within 60 seconds");
}"""

expect.set_options(timeout=TIMEOUT_MS / 3)


def build_site(output_directory, *options, cwd=None):
    command = [sys.executable, "-m", "stepdice_site", "build", "--site-url", PUBLISHED_URL]
    subprocess.run([*command, "--out", output_directory, *options], check=True, cwd=cwd)
    return output_directory


def find_chromium():
    executable = CHROMIUM.find_executable()
    assert executable, "Chromium is not on PATH. Install it, or set STEPDICE_CHROMIUM to its path."
    return executable


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium())


class BrowserProfile:
    """A new browser context with one page. `errors` collects console errors and requests outside `url`."""

    def __init__(self, browser, url, **options):
        self.errors = []
        defaults = {"base_url": url, "service_workers": "block", "permissions": ["clipboard-write"]}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._handle_console_message)
        self.context.on("request", self._handle_request)
        self.allowed_url_prefixes = (url, "blob:", "data:")
        self.page = self.context.new_page()

    def _handle_console_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url'][:200]})")

    def _handle_request(self, request):
        if not request.url.startswith(self.allowed_url_prefixes):
            self.errors.append(f"request outside the site: {request.url}")

    def assert_no_errors(self):
        """Fail if any error was collected since the previous call."""
        errors, self.errors[:] = list(self.errors), []
        assert not errors, "\n".join(errors)


def get_calculator_path(calculator_name):
    """Return the path of the calculator's page, relative to the site root."""
    return build_calculator_url(calculator_name).removeprefix("site:")


def _wait_for_selector(page, selector):
    # Playwright's own wait_for_selector backs off to polling every 500 ms.
    page.wait_for_function("selector => !!document.querySelector(selector)", arg=selector, polling=10)


def navigate_to(page, path):
    """Click a link to `path`, relative to the site root. Instant navigation keeps the worker running."""
    if page.url == "about:blank":
        page.goto(path)
        return
    page.wait_for_load_state()
    page.evaluate(
        """path => {
            const link = document.body.appendChild(document.createElement("a"));
            link.href = stepdice.site.root + path.replace(/(?=[?#]|$)/, stepdice.site.index);
            // A same-page link does not replace the article, so there is nothing to wait for.
            if (link.pathname !== location.pathname) document.querySelector("article").dataset.stale = "";
            link.click();
            link.remove();
        }""",
        path,
    )
    _wait_for_selector(page, "article:not([data-stale])")


def wait_for_calculator(page, calculator_name=None):
    """Wait until the calculator has no pending events, and return the locator of its root element."""
    selector = f'[data-calculator="{calculator_name}"]' if calculator_name else "[data-calculator]"
    _wait_for_selector(page, f"{selector}:is([data-state=ready], [data-state=error]):not([data-busy])")
    root = page.locator(selector).first
    assert root.get_attribute("data-state") == "ready", root.locator(".sd-status").inner_text()
    return root


def open_calculator(page, calculator_name, fragment=""):
    """Navigate to a calculator and return its root. The worker keeps its state until `page.reload()`."""
    navigate_to(page, get_calculator_path(calculator_name) + fragment)
    return wait_for_calculator(page, calculator_name)


def click_button(root, name):
    """Click the first button called `name` within the locator `root`, and wait for the calculator."""
    root.get_by_role("button", name=name, exact=True).first.click()
    return wait_for_calculator(root.page)


def search_site(page, query):
    """Type `query` into the search box, and return the locator of the result links."""
    page.get_by_role("textbox", name="Search").fill(query)
    return page.locator(".sd-results a")


def wait_for_snapshot(page):
    """Wait until the memory snapshot is cached, which follows the offline copy after Python's first start."""
    page.evaluate(WAIT_FOR_SNAPSHOT_JS)


def has_horizontal_overflow(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def extract_pdf_text(pdf_bytes):
    """Return the text of each page. A PDF omits text that is hidden or clipped."""
    return [page.extract_text() for page in PdfReader(BytesIO(pdf_bytes)).pages]

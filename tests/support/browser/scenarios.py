"""Support for scenarios that are written once, against the `WebDriverTab` interface, for every browser."""

import re
import time

from tests.support.browser.chromium import wait_for_calculator
from tests.support.browser.webdriver import wait_out_double_tap


class ChromiumTab:
    """Adapts a Playwright page to the `WebDriverTab` interface. If `has_touch` is set, `click` taps."""

    def __init__(self, page, has_touch):
        self.page, self._has_touch = page, has_touch
        self._last_tap_time = 0.0
        self.goto, self.reload, self.go_back = page.goto, page.reload, page.go_back
        self.evaluate, self.print_to_pdf = page.evaluate, page.pdf

    def _find_control(self, selector, label):
        candidates, pattern = self.page.locator(selector), re.compile(re.escape(label))
        by_label = candidates.and_(self.page.get_by_label(pattern))
        return by_label.or_(candidates.filter(has_text=pattern)).filter(visible=True).first

    def click(self, selector, label=""):
        control = self._find_control(selector, label)
        if not self._has_touch:
            # Playwright's clicks all have a click count of 1, so they never form a double click.
            control.click()
            return
        wait_out_double_tap(self._last_tap_time)
        control.tap()
        self._last_tap_time = time.monotonic()

    def fill(self, selector, text, label=""):
        self._find_control(selector, label).fill(text)

    def select_option(self, selector, option_text, label=""):
        select = self._find_control(selector, label)
        option = select.locator("option", has_text=re.compile(f"^{re.escape(option_text)}")).first
        select.select_option(label=option.text_content())

    def get_text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def wait_for_calculator(self):
        assert self.page.evaluate("document.documentElement.scrollWidth") == self.page.viewport_size["width"]
        return wait_for_calculator(self.page).inner_text()

    def wait_until(self, expression):
        return self.page.wait_for_function(f"() => {expression}").json_value()


def click_buttons(tab, *labels):
    """Click the calculator's buttons with these `labels` in order, and return its final text."""
    for label in labels:
        tab.click("[data-calculator] button", label)
        calculator_text = tab.wait_for_calculator()
    return calculator_text


def wait_for_calculator_page(tab, calculator_name):
    """Wait for navigation to the page of `calculator_name`, and return the calculator's text."""
    tab.wait_until(f"!!document.querySelector('[data-calculator=\"{calculator_name}\"]')")
    return tab.wait_for_calculator()


def copy_share_link(tab):
    click_buttons(tab, "Copy link")
    return tab.wait_until("document.querySelector('.sd-copied')?.value")

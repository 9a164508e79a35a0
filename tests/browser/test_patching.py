"""Compares the incrementally patched view with a fresh parse of the last HTML from Python."""

import pytest

from tests.support.browser.chromium import RANDOM_EDITS_SCRIPT, open_calculator, wait_for_calculator

RECORD_REPLIES_JS = """
Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data.reply?.[0] === "{") self.lastHtml = JSON.parse(data.reply).html;
    });
  }
};
self.serializeTree = (root) => [...root.querySelectorAll("*")].map((element) => JSON.stringify([
  element.namespaceURI,
  element.localName,
  // Ignore the theme's focus markers, and `open`, which the user controls.
  [...element.classList].filter((name) => name !== "focus-visible"),
  element.getAttributeNames().filter((name) => !/^(class|open|data-focus-visible-added)$/.test(name))
    .sort().map((name) => [name, element.getAttribute(name)]),
  [...element.childNodes].map((node) => node.nodeValue),
  element.matches("input, select, textarea") && [element.value, element.checked],
]))
  .join("\\n");
"""
SERIALIZE_VIEW_AND_REPLY_JS = """() => [
  serializeTree(document.querySelector(".sd-view")),
  serializeTree(Object.assign(document.createElement("div"), { innerHTML: lastHtml })),
]"""
CALCULATOR_NAMES = [
    "serenity.character",
    "serenity.sheet",
    "serenity.attack",
    "serenity.encounter",
    "alpha-omega.effect",
]


@pytest.fixture
def page(create_profile):
    profile = create_profile()
    profile.context.add_init_script(RECORD_REPLIES_JS)
    profile.context.add_init_script(path=RANDOM_EDITS_SCRIPT)
    return profile.page


def test_view_matches_last_reply_after_random_edits(page):
    for name in CALCULATOR_NAMES:
        open_calculator(page, name)
        for iteration in range(18):
            # Consecutive edits arrive while the reply to an earlier one is pending.
            page.evaluate("count => applyRandomEdits(count)", 1 + iteration % 3)
            wait_for_calculator(page)
            actual, expected = page.evaluate(SERIALIZE_VIEW_AND_REPLY_JS)
            assert actual.splitlines() == expected.splitlines(), (name, iteration)

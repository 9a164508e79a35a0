"""Instant navigation must not leak the DOM of earlier pages."""

from playwright.sync_api import expect

from tests.support.browser.chromium import navigate_to, wait_for_calculator


def test_previous_page_elements_are_garbage_collected(shared_page):
    page = shared_page

    def track_element(selector):
        page.evaluate(
            "query => { (window.weakRefs ??= {})[query] = new WeakRef(document.querySelector(query)) }",
            selector,
        )

    navigate_to(page, "serenity/weapons/")
    track_element("article")
    track_element(".sd-filters")
    track_element(".sd-entries [data-dice]")
    page.evaluate("document.querySelector('.sd-entries [data-dice]').click()")
    wait_for_calculator(page, "any-game.dice")
    track_element(".sd-popup .sd-calculator")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    page.keyboard.type("game master’s screen alpha omega\n")
    wait_for_calculator(page, "alpha-omega.screen")
    track_element(".sd-screen")
    track_element(".sd-screen-tools")
    page.evaluate("document.querySelector('.sd-screen a[data-rule]').focus()")
    expect(page.locator(".sd-popup")).to_be_visible()
    track_element(".sd-popup .sd-pin")
    for path in ("serenity/", "alpha-omega/"):
        navigate_to(page, path)

    # Poll, because the status line's pending timer retains a calculator briefly.
    for _ in range(50):
        page.request_gc()
        if not (
            retained_selectors := page.evaluate(
                "Object.keys(weakRefs).filter((key) => weakRefs[key].deref())"
            )
        ):
            break
        page.wait_for_timeout(100)
    assert retained_selectors == []

"""A double tap or a double click acts once, except on counters, which count every tap."""

import json
import time
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.links import encode_fragment
from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    BrowserProfile,
    click_button,
    get_calculator_path,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)
from tests.support.browser.saves import HOLD_REQUESTS_JS, load_stored_states
from tests.support.browser.scenarios import click_buttons
from tests.support.browser.webdriver import DOUBLE_TAP_TIMEOUT_SECONDS
from tests.support.serenity.sheet_actions import BASE_CHARACTER

BUILDER, SHEET = "serenity.character", "serenity.sheet"
TRAITS = [{"name": name, "level": "minor"} for name in ("Allure", "Tough as Nails", "Talented")]
PRESS_SECONDS = 0.03


class Gesture(NamedTuple):
    device: str
    interval_ms: int
    is_reply_delayed: bool = False  # whether Python replies only after the second tap


GESTURES = [
    *(Gesture(device, interval_ms) for device in ("mouse", "touch") for interval_ms in (150, 220)),
    Gesture("mouse", 220, is_reply_delayed=True),
    Gesture("touch", 150, is_reply_delayed=True),
]


@pytest.fixture(params=GESTURES, ids=lambda gesture: "-".join(map(str, gesture)))
def gesture(request):
    return request.param


@pytest.fixture(scope="module")
def phone_profile(browser, site_server):
    profile = BrowserProfile(browser, site_server.url, **PHONE_OPTIONS)
    yield profile
    profile.context.close()


@pytest.fixture
def page(phone_profile):
    """A phone with no saves, on which Python keeps running between tests."""
    navigate_to(phone_profile.page, "serenity/")
    phone_profile.page.evaluate("localStorage.clear()")
    yield phone_profile.page
    phone_profile.assert_no_errors()


def get_center(control):
    control.evaluate("control => control.scrollIntoView({block: 'center', behavior: 'instant'})")
    control.click(trial=True)
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def tap_points(page, points, gesture):
    """The events carry explicit timestamps, so that a busy machine cannot stretch the interval."""
    devtools = page.context.new_cdp_session(page)
    page.wait_for_timeout(DOUBLE_TAP_TIMEOUT_SECONDS * 1000)
    if gesture.is_reply_delayed:
        page.evaluate(HOLD_REQUESTS_JS)
    start_time = time.time()
    for index, point in enumerate(points):
        press_time = start_time + index * gesture.interval_ms / 1000
        if index and not gesture.is_reply_delayed:
            wait_for_calculator(page)
        for is_press, timestamp in ((True, press_time), (False, press_time + PRESS_SECONDS)):
            time.sleep(max(0, timestamp - time.time()))
            if gesture.device == "touch":
                event = {"type": "touchStart" if is_press else "touchEnd", "touchPoints": [point] * is_press}
                devtools.send("Input.dispatchTouchEvent", event | {"timestamp": timestamp})
            else:
                event = {"type": "mousePressed" if is_press else "mouseReleased", "button": "left", **point}
                click_count = points[: index + 1].count(point)
                devtools.send(
                    "Input.dispatchMouseEvent", event | {"timestamp": timestamp, "clickCount": click_count}
                )
    # A tap's click follows its touchend in a later task.
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
    if gesture.is_reply_delayed:
        page.evaluate("releaseRequests()")
    wait_for_calculator(page)
    devtools.detach()


def get_button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str)).first


def double_tap(control, gesture):
    tap_points(control.page, [get_center(control)] * 2, gesture)


def open_character(page, calculator_name, **changes):
    root = open_calculator(page, calculator_name, encode_fragment(CHARACTER_KIND, BASE_CHARACTER | changes))
    return click_button(root, "Keep it")


def load_character(page):
    [character] = load_stored_states(page, CHARACTER_KIND)
    return character


def test_double_tap_deletes_one_character(page, gesture):
    root = open_character(page, BUILDER)
    if not root.locator(".sd-roster").count():
        click_button(root, "Saved characters")
    for _ in range(2):
        click_button(root, "Duplicate Zed")
    double_tap(root.locator("[data-do=delete]").first, gesture)
    assert len(load_stored_states(page, CHARACTER_KIND)) == 2
    click_button(root, "Saved characters")


def test_double_tap_takes_back_one_advancement_entry(page, gesture):
    entries = [{"kind": "earned", "points": points} for points in (1, 2, 3)]
    root = open_character(page, SHEET, advancement=entries)
    double_tap(root.locator(".sd-ledger button").first, gesture)
    assert load_character(page)["advancement"] == entries[:2]


def test_double_tap_removes_one_trait(page, gesture):
    root = open_character(page, BUILDER, traits=TRAITS)
    double_tap(root.get_by_role("button", name="Remove Allure"), gesture)
    assert load_character(page)["traits"] == TRAITS[1:]


def test_double_tap_unpins_one_card(page, gesture):
    pins = ["steps", "botch", "trait-costs", "life-points"]
    open_calculator(page, "serenity.screen", encode_fragment("serenity.screen", {"pins": pins}))
    expect(page.locator(".sd-screen > .sd-pin")).to_have_count(len(pins))
    double_tap(page.locator("[data-arrange=unpin]").first, gesture)
    assert [screen["pins"] for screen in load_stored_states(page, "serenity.screen")] == [pins[1:]]


def test_double_tap_shakes_off_one_shock_point(page, gesture):
    open_character(page, SHEET, injuries={"stun": 16, "shock": 3, "unconscious": True})
    double_tap(get_button(page, "Remove a Shock Point: succeeded"), gesture)
    assert load_character(page)["injuries"]["shock"] == 2


def test_double_tap_keeps_roll_paid_with_plot_points(page, gesture):
    root = open_character(page, SHEET, plot_points=6)
    root.locator("[data-do=open-roll]", has_text="Pistols").first.click()
    root.get_by_label("Plot Points to spend").select_option("2")
    wait_for_calculator(page)
    double_tap(get_button(page, "Roll"), gesture)
    assert load_character(page)["plot_points"] == 4
    # Agility, Pistols and the die that the Plot Points bought.
    expect(root.locator(".sd-rolled")).to_have_count(3)


def test_double_tap_on_roll_does_not_apply_attack(page, gesture):
    root = open_calculator(page, "serenity.encounter")
    root.get_by_label("Quick extras").fill("two thugs")
    root.get_by_label("Quick extras").press("Enter")
    click_button(wait_for_calculator(page), "Roll initiative")
    root.locator('[data-do="target"]').last.click()
    wait_for_calculator(page)
    double_tap(get_button(page, "Roll"), gesture)
    expect(get_button(page, "Apply")).to_be_enabled()


def test_steppers_and_undo_count_every_tap(page, gesture):
    open_character(page, SHEET)
    tap_points(page, [get_center(get_button(page, "Raise Stun"))] * 4, gesture)
    assert load_character(page)["injuries"]["stun"] == 4
    double_tap(get_button(page, "Undo"), gesture)
    assert load_character(page)["injuries"]["stun"] == 2
    navigate_to(page, get_calculator_path(BUILDER))
    wait_for_calculator(page, BUILDER)
    tap_points(page, [get_center(get_button(page, "Raise Covert"))] * 3, gesture)
    assert load_character(page)["skills"]["Covert"]["die"] == "d6"


@pytest.mark.parametrize("gesture", GESTURES[-2:])
def test_quick_taps_on_different_controls_all_count(page, gesture):
    open_character(page, SHEET)
    first_point = get_center(get_button(page, "Raise Stun"))
    box = get_button(page, "Raise Wounds").bounding_box()
    tap_points(page, [first_point, {"x": box["x"] + 20, "y": box["y"] + 20}], gesture)
    assert load_character(page)["injuries"] == {"stun": 1, "wounds": 1}


def test_quick_key_presses_all_count(page):
    root = open_character(page, SHEET, injuries={"stun": 16, "shock": 3, "unconscious": True})
    get_button(page, "Remove a Shock Point: succeeded").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    wait_for_calculator(root.page)
    assert load_character(page)["injuries"]["shock"] == 1


@pytest.mark.parametrize("browser_name", ["WebKit"])
def test_double_click_in_webkit_removes_one_trait_and_steps_twice(open_tab, site_server):
    tab = open_tab()
    fragment = encode_fragment(CHARACTER_KIND, BASE_CHARACTER | {"traits": TRAITS})
    tab.goto(site_server.url + get_calculator_path(BUILDER) + fragment)
    tab.wait_for_calculator()
    click_buttons(tab, "Keep it")
    count_traits_js = "document.querySelectorAll('[data-do=remove][data-path^=traits]').length"
    tab.evaluate("addEventListener('mouseup', (up) => releases.push([up.timeStamp, up.detail]), true)")

    def try_double_click(label):
        """Return whether the browser saw a double click. On a busy machine the driver spaces them too far."""
        tab.evaluate("window.releases = []")
        tab.click("button", label, second_click_delay_ms=50)
        tab.wait_for_calculator()
        (first_ms, _), (second_ms, click_count) = json.loads(tab.evaluate("JSON.stringify(releases)"))
        return click_count == 2 and second_ms - first_ms < 300

    def double_click(label, is_unchanged):
        for _ in range(10):
            if try_double_click(label):
                return
            while not is_unchanged():
                click_buttons(tab, "Undo")
        pytest.fail("the driver could not deliver a double click")

    double_click("Remove Allure", lambda: tab.evaluate(count_traits_js) == len(TRAITS))
    assert tab.evaluate(count_traits_js) == 2
    initial_die = tab.get_text("[aria-label='Covert die']")
    double_click("Raise Covert", lambda: tab.get_text("[aria-label='Covert die']") == initial_die)
    assert tab.get_text("[aria-label='Covert die']") == "4"

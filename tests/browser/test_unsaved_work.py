"""Work in progress survives a reload, a lost Python session and the back-forward cache."""

import pytest
from playwright.sync_api import expect

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.worker_api import MAX_SESSION_COUNT
from tests.support.browser.chromium import (
    click_button,
    get_calculator_path,
    navigate_to,
    open_calculator,
    wait_for_calculator,
)
from tests.support.browser.saves import HOLD_REQUESTS_JS, fill_storage, load_stored_states
from tests.support.pages_server import PATH_PREFIX, PagesServer

DICE, BUILDER = "any-game.dice", "serenity.character"

# Python keeps only its most recent sessions, so starting enough others evicts that of the page.
EVICT_SESSIONS_JS = """async (count) => {
    const request = {calculator: "any-game.dice", prefix: "x", preset: {}, site: stepdice.site, now: 0};
    const {onmessage} = worker, arrive = {address: "", stored: {}};
    for (let index = 0; index < count; index++) {
        worker.postMessage(JSON.stringify({...request, session: `${index}`, arrive, events: []}));
        await new Promise((resolve) => (worker.onmessage = resolve));
    }
    worker.onmessage = onmessage;
}"""


def get_field(page, name):
    return page.locator(f'[data-calculator] [name="{name}"]').first


def fill_field(page, name, text):
    get_field(page, name).fill(text)
    wait_for_calculator(page)


def open_with_python_stalled(page, calculator_name):
    """Open the calculator. Python gets no request from any document until `releaseRequests()`."""
    page.add_init_script(HOLD_REQUESTS_JS)
    page.goto(get_calculator_path(calculator_name))
    page.wait_for_selector("[data-state=loading]")


def release_requests(page):
    page.evaluate("releaseRequests()")
    return wait_for_calculator(page)


def capture_worker(page, field_name):
    """Set `window.worker`, by repeating the input event of a field."""
    page.evaluate(HOLD_REQUESTS_JS)
    get_field(page, field_name).dispatch_event("input")
    release_requests(page)


def is_close_confirmed_first(page):
    """Close `page`, and return whether it asked for confirmation."""
    dialog_types = []
    page.on("dialog", lambda dialog: (dialog_types.append(dialog.type), dialog.accept()))
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    return dialog_types == ["beforeunload"]


def test_input_during_start_survives_reloads_and_applies_once(page):
    open_with_python_stalled(page, BUILDER)
    get_field(page, "name").press_sequentially("Wren")
    page.get_by_role("button", name="Raise Guns", exact=True).click()
    for _ in range(2):
        page.reload()
        expect(get_field(page, "name")).to_have_value("Wren")
    release_requests(page)
    page.reload()
    release_requests(page)
    [character] = load_stored_states(page, CHARACTER_KIND)
    assert (character["name"], character["skills"]["Guns"]["die"]) == ("Wren", "d2")


def test_input_during_start_does_not_overwrite_save_from_another_tab(page):
    open_with_python_stalled(page, BUILDER)
    get_field(page, "name").fill("Wren")
    page.goto("serenity/")
    other_page = page.context.new_page()
    open_calculator(other_page, BUILDER)
    fill_field(other_page, "name", "Jayne")
    page.goto(get_calculator_path(BUILDER))
    release_requests(page)
    assert [state["name"] for state in load_stored_states(page, CHARACTER_KIND)] == ["Jayne", "Wren"]


@pytest.mark.parametrize("work", ["saved", "unanswered", "refused"])
def test_closing_tab_asks_only_with_unsaved_work(page, work):
    root = open_calculator(page, BUILDER)
    if work == "unanswered":
        page.evaluate(HOLD_REQUESTS_JS)
    elif work == "refused":
        fill_storage(page)
    root.get_by_role("button", name="Raise Guns", exact=True).click()
    if work != "unanswered":
        wait_for_calculator(page)
    assert is_close_confirmed_first(page) == (work != "saved")


def test_input_survives_reload_for_new_release(create_profile, site_directory, group_site_directory):
    with PagesServer({PATH_PREFIX: site_directory}) as server:
        profile = create_profile(server.url)
        page, dialog_types = profile.page, []
        page.on("dialog", lambda dialog: (dialog_types.append(dialog.type), dialog.accept()))
        open_with_python_stalled(page, BUILDER)
        get_field(page, "name").press_sequentially("Wren")
        page.wait_for_function("() => window.worker")
        server.sites[PATH_PREFIX] = group_site_directory
        with page.expect_event("load"):
            page.evaluate("worker.dispatchEvent(new ErrorEvent('error'))")
        release_requests(page)
        assert [state["name"] for state in load_stored_states(page, CHARACTER_KIND)] == ["Wren"]
        assert dialog_types == []
        profile.errors.clear()


@pytest.mark.parametrize("is_storage_full", [False, True])
def test_edit_survives_worker_failure(create_profile, is_storage_full):
    profile = create_profile()
    page = profile.page
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    if is_storage_full:
        fill_storage(page)
    fill_field(page, "concept", "Pilot")
    page.evaluate(HOLD_REQUESTS_JS)
    root.get_by_role("button", name="Raise Guns", exact=True).click()
    page.evaluate("worker.dispatchEvent(new ErrorEvent('error')); releaseRequests()")
    page.evaluate("localStorage.removeItem('filler')")
    root.locator(".sd-status").get_by_role("button", name="Try again").click()
    wait_for_calculator(page)
    if is_storage_full:
        # The refused edit comes back from the URL, as a version to review.
        root.locator("[data-do=merge-choose][data-path^=skills]", has_text="Yours").click()
        click_button(click_button(root, "Theirs: Pilot"), "Update")
    [character] = load_stored_states(page, CHARACTER_KIND)
    assert (character["concept"], character["skills"]["Guns"]["die"]) == ("Pilot", "d2")
    profile.errors.clear()


def test_evicted_document_session_keeps_edit_and_undo_history(page):
    root = open_calculator(page, BUILDER)
    fill_field(page, "name", "Wren")
    click_button(root, "Raise Guns")
    capture_worker(page, "name")
    page.evaluate(EVICT_SESSIONS_JS, MAX_SESSION_COUNT)
    click_button(root, "Raise Guns")
    assert load_stored_states(page, CHARACTER_KIND)[0]["skills"]["Guns"]["die"] == "d4"
    click_button(click_button(root, "Undo"), "Undo")
    [character] = load_stored_states(page, CHARACTER_KIND)
    assert (character["name"], character.get("skills", {})) == ("Wren", {})


def test_evicted_embedded_session_keeps_its_input(page):
    navigate_to(page, "serenity/healing/")
    root = page.locator('[data-calculator="serenity.mending"]')
    wounds = root.get_by_label("Wounds", exact=True)
    wounds.fill("7")
    wait_for_calculator(page, "serenity.mending")
    page.evaluate(HOLD_REQUESTS_JS)
    wounds.fill("8")
    page.evaluate("releaseRequests()")
    wait_for_calculator(page, "serenity.mending")
    page.evaluate(EVICT_SESSIONS_JS, MAX_SESSION_COUNT)
    root.get_by_role("button", name="Raise Wounds", exact=True).click()
    wait_for_calculator(page, "serenity.mending")
    expect(wounds).to_have_value("9")


@pytest.mark.parametrize("browser_name", ["WebKit"])
def test_page_from_back_forward_cache_shows_current_save(open_tab, site_server):
    tab = open_tab()
    tab.goto(site_server.url + get_calculator_path(BUILDER))
    tab.wait_for_calculator()
    tab.fill("[name=name]", "Wren")
    tab.wait_for_calculator()
    tab.evaluate("window.isOriginalDocument = true")
    tab.goto(site_server.url + get_calculator_path("serenity.sheet"))
    tab.wait_for_calculator()
    tab.evaluate(
        """Object.keys(localStorage).filter((key) => key.includes(":serenity-character/")).map((key) => {
            const save = JSON.parse(localStorage[key]), revision = save.revision + 1;
            localStorage[key] = JSON.stringify({...save, items: [{name: "Kit"}], revision});
        })"""
    )
    tab.go_back()
    tab.wait_until("window.isOriginalDocument")
    tab.wait_for_calculator()
    assert tab.evaluate("document.querySelector('[name=name]').value") == "Kit"


@pytest.mark.parametrize("browser_name", ["WebKit"])
@pytest.mark.parametrize(
    ("path", "field_name"), [("serenity/weapons/", "find"), (get_calculator_path(DICE), "dice")]
)
def test_url_holds_last_edit_after_more_edits_than_history_limit(open_tab, site_server, path, field_name):
    tab = open_tab()
    tab.goto(site_server.url + path)
    if field_name == "dice":
        tab.wait_for_calculator()
    tab.evaluate(
        f"""(async (input) => {{
            for (let count = 1; count <= 150; count++) {{
                input.value = `d4+${{count}}`;
                input.dispatchEvent(new Event("input", {{bubbles: true}}));
                await new Promise((resolve) => setTimeout(resolve, 20));
            }}
            // The theme's own write must still be allowed.
            history.replaceState(history.state, "");
            await new Promise((resolve) => setTimeout(resolve, 1500));
        }})(document.querySelector("input[name={field_name}]"))"""
    )
    tab.reload()
    if field_name == "dice":
        tab.wait_for_calculator()
    assert tab.wait_until(f"document.querySelector('input[name={field_name}]').value") == "d4+150"

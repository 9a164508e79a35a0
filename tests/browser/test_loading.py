"""When and how Python starts, and what the page shows in the meantime."""

from threading import Event

import pytest
from playwright.sync_api import expect

from stepdice.storage.links import encode_fragment
from tests.support.browser.chromium import (
    PHONE_OPTIONS,
    get_calculator_path,
    navigate_to,
    open_calculator,
    wait_for_calculator,
    wait_for_snapshot,
)
from tests.support.pages_server import PATH_PREFIX, PagesServer

DICE_CALCULATOR = "any-game.dice"
RULES_PATH = "serenity/characters/"
RUNTIME_ASSET_COUNT = 5

MAC_USER_AGENT = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
IPHONE_USER_AGENT = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"

RECORD_START_MODE_JS = """window.Worker = class extends Worker {
    constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (window.startMode ??= data.reply));
    }
}"""

CORRUPT_SNAPSHOT_JS = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
    const [key] = await cache.keys();
    const snapshot = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(snapshot.fill(7, 0, 4)));
}"""

# Prepended to the worker script. Records the last export of each module other than the interpreter
# and Emscripten's wrappers of JavaScript functions, whose only export is `f`.
RECORD_WASM_HELPERS_JS = """{
    const { Instance, instantiate, Module } = WebAssembly;
    self.wasmHelpers = [];
    const recordModule = (module) => {
        const names = Module.exports(module).map(({ name }) => name);
        if (!names.includes("memory") && names.at(-1) !== "f") self.wasmHelpers.push(names.at(-1));
        return module;
    };
    WebAssembly.instantiate = (module, imports) => instantiate(recordModule(module), imports);
    WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, [module, imports]) => new Instance(recordModule(module), imports),
    });
}"""


@pytest.fixture
def server(site_directory):
    with PagesServer({PATH_PREFIX: site_directory}) as server:
        yield server


def get_runtime_requests(server):
    return [response.path for response in server.responses if "/runtime/" in response.path]


def get_dice_input(page):
    return page.get_by_role("textbox", name="Dice")


def test_rules_page_loads_python_only_after_its_calculator_is_clicked(create_profile, server):
    page = create_profile(server.url).page
    page.goto("serenity/rolls/")
    page.wait_for_load_state("networkidle")
    assert get_runtime_requests(server) == []
    page.locator("[data-calculator] .sd-headline").first.click()
    wait_for_calculator(page)
    assert len(get_runtime_requests(server)) == RUNTIME_ASSET_COUNT


def test_loading_shows_default_result_and_progress_and_keeps_typed_text(create_profile, server):
    download_allowed = Event()
    server.should_drop_connection = lambda path: path.endswith(".wasm") and not download_allowed.wait(60)
    page = create_profile(server.url).page
    page.goto(get_calculator_path(DICE_CALCULATOR))
    expect(page.locator(".sd-headline")).to_contain_text("on average with 2d6")
    expect(page.locator("progress[value]")).to_be_visible()
    get_dice_input(page).fill("3d")
    page.keyboard.type("8")
    download_allowed.set()
    expect(wait_for_calculator(page).locator(".sd-headline")).to_contain_text("13.5")
    expect(get_dice_input(page)).to_have_value("3d8")
    expect(get_dice_input(page)).to_be_focused()


def test_blocked_worker_or_interpreter_is_reported_and_retry_succeeds(create_profile, server):
    profile = create_profile(server.url)
    page = profile.page
    blocked_prefixes = ["worker-"]
    server.should_drop_connection = lambda path: f"/runtime/{blocked_prefixes[-1]}" in path
    page.goto(get_calculator_path(DICE_CALCULATOR))
    get_dice_input(page).fill("3d8")
    for next_prefix in ("interpreter-", "no-such-asset"):
        expect(page.locator("[data-state=error]:not([data-busy])")).to_contain_text("could not load")
        expect(page.locator(".sd-headline")).to_contain_text("2d6")
        blocked_prefixes.append(next_prefix)
        page.locator(".sd-status").get_by_role("button", name="Try again").click()
    expect(wait_for_calculator(page).locator(".sd-headline")).to_contain_text("13.5")
    profile.errors.clear()


def test_corrupt_interpreter_is_reported_and_rules_remain_readable(create_profile):
    profile = create_profile()
    page = profile.page
    page.route(
        "**/*.wasm", lambda route: route.fulfill(body=b"\0asm\1\0\0\0cut", content_type="application/wasm")
    )
    page.goto(get_calculator_path(DICE_CALCULATOR))
    expect(page.locator("[data-state=error] .sd-status")).to_contain_text("could not load")
    navigate_to(page, RULES_PATH)
    expect(page.locator("#greenhorn")).to_be_visible()
    profile.errors.clear()


def test_history_navigation_reuses_the_worker_and_does_not_duplicate_listeners(create_profile, server):
    page = create_profile(server.url).page
    page.goto(RULES_PATH, wait_until="networkidle")
    for _ in range(3):
        open_calculator(page, "serenity.roll")
        navigate_to(page, RULES_PATH)
        page.go_back()
        wait_for_calculator(page, "serenity.roll")
        page.go_forward()
        expect(page.locator("#greenhorn")).to_be_visible()
    page.go_back()
    attribute_select = wait_for_calculator(page, "serenity.roll").locator("select[name=attribute]")
    attribute_select.select_option("d4")
    wait_for_calculator(page)
    attribute_select.locator("xpath=following::button[1]").click()
    wait_for_calculator(page)
    expect(attribute_select).to_have_value("d6")
    assert len(get_runtime_requests(server)) == RUNTIME_ASSET_COUNT


@pytest.mark.parametrize("user_agent", [MAC_USER_AGENT, IPHONE_USER_AGENT], ids=["Mac", "iPhone"])
def test_snapshot_is_restored_with_new_seed_and_skipped_when_corrupt(create_profile, user_agent):
    page = create_profile(service_workers="allow", user_agent=user_agent).page
    page.add_init_script(RECORD_START_MODE_JS)
    open_calculator(page, DICE_CALCULATOR)
    get_dice_input(page).fill("12d20")
    wait_for_calculator(page)
    wait_for_snapshot(page)

    def reload_and_roll():
        page.reload()
        wait_for_calculator(page).get_by_role("button", name="Roll", exact=True).click()
        roll_html = wait_for_calculator(page).locator(".sd-roller output").inner_html()
        return page.evaluate("startMode"), roll_html

    (first_mode, first_roll), (second_mode, second_roll) = reload_and_roll(), reload_and_roll()
    assert first_mode == second_mode == "restored"
    assert first_roll != second_roll

    page.evaluate(CORRUPT_SNAPSHOT_JS)
    assert reload_and_roll()[0] == "started"


@pytest.mark.parametrize(
    ("user_agent", "touch_point_count", "expected_helpers"),
    [
        pytest.param(MAC_USER_AGENT, 0, ["JsvError_Check", "trampoline_call"], id="Mac"),
        pytest.param(MAC_USER_AGENT, 5, [], id="iPad"),
        pytest.param(IPHONE_USER_AGENT, 5, [], id="iPhone"),
    ],
)
def test_worker_avoids_wasm_gc_only_on_ios(create_profile, user_agent, touch_point_count, expected_helpers):
    def prepend_recorder(route):
        route.fulfill(body=RECORD_WASM_HELPERS_JS + route.fetch().text(), content_type="text/javascript")

    page = create_profile(user_agent=user_agent).page
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_point_count}}})"
    )
    page.route("**/runtime/worker-*.js", prepend_recorder)
    open_calculator(page, DICE_CALCULATOR)
    get_dice_input(page).fill("3d8")
    expect(wait_for_calculator(page).locator(".sd-headline")).to_contain_text("13.5")
    (worker,) = page.workers
    assert sorted(worker.evaluate("wasmHelpers")) == expected_helpers


def test_link_with_state_opens_scrolled_to_top(create_profile):
    page = create_profile(**PHONE_OPTIONS).page
    page.goto(RULES_PATH, wait_until="networkidle")
    page.evaluate("scrollTo(0, 600)")
    open_calculator(page, "serenity.attack", encode_fragment("serenity.attack", {"aim": 1}))
    assert page.evaluate("scrollY") == 0

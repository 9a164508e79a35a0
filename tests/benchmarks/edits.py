"""An edit, from its event to the patched and laid-out page, at the 95th percentile."""

from contextlib import contextmanager
from functools import partial
from statistics import median, quantiles
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

from stepdice.registry import CALCULATOR_MODULES
from tests.benchmarks.harness import ROUNDS, Measurement, create_temporary_directory, get_built_site
from tests.benchmarks.starts import STOPWATCH
from tests.support.browser.chromium import (
    RANDOM_EDITS_SCRIPT,
    BrowserProfile,
    find_chromium,
    open_calculator,
    wait_for_calculator,
    wait_for_snapshot,
)
from tests.support.pages_server import PATH_PREFIX, PagesServer

FRAME_MS = 16
HEAVIEST_MS = 100
# A ranking, whose first results are held to the longer limit.
SLICED_CALCULATORS = ("serenity.best-attack",)


@contextmanager
def open_editing_page(**options):
    with sync_playwright() as playwright, PagesServer({PATH_PREFIX: get_built_site()}) as server:
        # On a disk, as users' profiles are: a private one keeps no compiled code.
        profile = partial(
            playwright.chromium.launch_persistent_context,
            create_temporary_directory(),
            executable_path=find_chromium(),
        )
        browser_profile = BrowserProfile(SimpleNamespace(new_context=profile), server.url, **options)
        browser_profile.context.add_init_script(path=RANDOM_EDITS_SCRIPT)
        yield browser_profile.page
        browser_profile.assert_no_errors()


def run_random_edits(page, name, count, url_fragment="", pause=40):
    root = open_calculator(page, name, url_fragment)
    assert not root.locator(".sd-notices .sd-bad").count(), root.locator(".sd-notices").inner_text()
    return page.evaluate("options => measureRandomEdits(...options)", [count, pause])


@contextmanager
def open_warm_page(slowdown=1):
    """Yield a tab on a return visit, with the processor slowed by the factor `slowdown`."""
    with open_editing_page(service_workers="allow") as page:
        page.add_init_script(STOPWATCH)
        open_calculator(page, next(iter(CALCULATOR_MODULES)))
        wait_for_snapshot(page)
        page.reload()
        wait_for_calculator(page)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield page


def time_edits(page, name, slowdown, url_fragment="", count=12 * ROUNDS):
    """Return the times and a summary. CPU throttling misses workers, so their time is scaled here."""
    edits = run_random_edits(page, name, count, url_fragment)
    times = [edit["total"] + (slowdown - 1) * edit["python"] for edit in edits]
    python = slowdown * median(edit["python"] for edit in edits)
    return times, f"median {median(times):.1f} (Python {python:.1f}), slowest {max(times):.1f}"


def calculate_p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def iter_measurements(slowdown=1):
    frame, max_time = (FRAME_MS, HEAVIEST_MS) if slowdown == 1 else (None, None)
    times_by_name = {}
    with open_warm_page(slowdown) as page:
        for name in CALCULATOR_MODULES:
            times_by_name[name], note = time_edits(page, name, slowdown)
            limit = frame and (max_time if name in SLICED_CALCULATORS else frame)
            yield Measurement(name, calculate_p95(times_by_name[name]), maximum=limit, note=note)
    heaviest = max(times_by_name, key=lambda name: max(times_by_name[name]))
    times = [time for times in times_by_name.values() for time in times]
    yield Measurement("All edits", calculate_p95(times), maximum=frame, note=f"median {median(times):.1f}")
    yield Measurement("The heaviest edit", max(times_by_name[heaviest]), maximum=max_time, note=heaviest)

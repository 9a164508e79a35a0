"""To a live character builder, beside stock Pyodide on a bare page with our package as source."""

import json
import shutil
from contextlib import contextmanager
from functools import cache, partial
from itertools import takewhile
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

from playwright.sync_api import sync_playwright

from stepdice import calculate
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice_site.bundle.pyodide import locate_pyodide
from stepdice_site.files import read_files
from stepdice_site.paths import PACKAGE_DIRECTORY
from tests.benchmarks.harness import Measurement, create_temporary_directory, get_built_site, run_interleaved
from tests.support.browser.chromium import (
    find_chromium,
    get_calculator_path,
    open_calculator,
    wait_for_snapshot,
)
from tests.support.pages_server import PATH_PREFIX, PagesServer

BUILDER = "serenity.character"

STOCK_PAGE = f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>
<script type="module">
import {{ loadPyodide }} from "./pyodide/pyodide.mjs";
const source = fetch("stepdice.zip").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await source, "zip");
const {{ handle_message }} = python.pyimport("stepdice.worker_api");
const library = python.pyimport("stepdice.library").load_default_library();
const [html] = python.pyimport("stepdice.prerender").render_initial_page(library, "{BUILDER}", "builder");
document.body.innerHTML = html;
const calc = (line) => new Response(handle_message(JSON.stringify({{ line }})).toJs()).json();
window.stepdice = {{ calc }};
document.body.firstChild.dataset.state = "ready";
</script>"""

# Times are read in the page: from the start of navigation, or from a click, to a laid-out live answer.
STOPWATCH = """
let started = 0;
addEventListener("click", () => { started = performance.now(); delete window.liveAfter; }, true);
new MutationObserver((changes) => {
  if (!changes.some(({ target }) => target.dataset.state === "ready")) return;
  document.body.offsetHeight;
  window.liveAfter ??= performance.now() - started;
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


@cache
def build_stock_site():
    directory = create_temporary_directory()
    shutil.copytree(locate_pyodide(), directory / "pyodide")
    with ZipFile(directory / "stepdice.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(get_built_site() / "rules.json", "stepdice/rules.json")
        for name, source in read_files(PACKAGE_DIRECTORY, "*.py").items():
            archive.writestr(f"stepdice/{name}", source)
    (directory / "index.html").write_text(STOCK_PAGE)
    return directory


@contextmanager
def _open_builder(profile, server, path):
    """Open a tab, and yield it with its time to a live builder and the megabytes sent by then."""
    page = profile.new_page()
    server.responses.clear()
    page.goto(server.url + path, wait_until="commit")
    elapsed_ms = page.wait_for_function("() => window.liveAfter", polling=100).json_value()
    # Saving the site for offline starts after the first answer.
    needed = takewhile(lambda served: not served.path.endswith("service-worker.js"), server.responses)
    sent = sum(served.size for served in needed) / 1e6
    example = load_page(BUILDER).example
    line = json.dumps({"calculator": BUILDER, "input": example})
    assert page.evaluate("line => stepdice.calc(line)", line) == calculate(BUILDER, example)
    yield page, elapsed_ms, sent
    page.close()


def _time_visits(playwright, server, *, is_site):
    # On a disk, as users' profiles are: a private one keeps no compiled code.
    with playwright.chromium.launch_persistent_context(
        create_temporary_directory(), executable_path=find_chromium()
    ) as profile:
        profile.add_init_script(STOPWATCH)
        profile.set_default_timeout(120_000)
        # A browser's first page pays for starting the browser.
        profile.pages[0].goto("data:text/html,<p>Started")
        profile.pages[0].wait_for_timeout(2000)
        path = get_calculator_path(BUILDER) if is_site else ""
        with _open_builder(profile, server, path) as (page, first, sent):
            if is_site:
                wait_for_snapshot(page)
            saved = sum(served.size for served in server.responses) / 1e6
        with _open_builder(profile, server, path) as (page, again, _):
            later = {}
            for name in sorted(set(CALCULATOR_MODULES) - {BUILDER}) if is_site else ():
                open_calculator(page, name)
                later[name] = page.evaluate("liveAfter")
    return {"first": first, "sent": sent, "saved": saved, "again": again, **later}


def compare_start_times(**network):
    """Return the site's figures, the stock figures, and the time to each later calculator page."""
    with (
        sync_playwright() as playwright,
        PagesServer({PATH_PREFIX: get_built_site()}, **network) as site_server,
        PagesServer({PATH_PREFIX: build_stock_site()}, **network) as stock_server,
    ):
        site_times, stock = run_interleaved(
            partial(_time_visits, playwright, site_server, is_site=True),
            partial(_time_visits, playwright, stock_server, is_site=False),
        )
    return site_times, stock, {name: site_times[name] for name in site_times.keys() - stock.keys()}


def iter_measurements():
    site_times, stock, later = compare_start_times()
    slowest = max(later, key=later.get)
    yield Measurement("First visit", site_times["first"], stock["first"], max_ratio=0.5)
    yield Measurement("Return visit", site_times["again"], stock["again"], max_ratio=0.33)
    yield Measurement("Next calculator page, median", median(later.values()), stock["again"], max_ratio=0.05)
    yield Measurement(
        "Next calculator page, slowest", later[slowest], stock["again"], max_ratio=0.05, note=slowest
    )
    yield Measurement("Bytes for a first visit", site_times["sent"], stock["sent"], "MB", maximum=5.1)
    yield Measurement("With the whole site saved for offline after it", site_times["saved"], unit="MB")

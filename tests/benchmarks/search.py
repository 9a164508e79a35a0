"""Search: its first use, and each keystroke of the players' questions, to laid-out results."""

from statistics import quantiles

from tests.benchmarks.edits import open_editing_page
from tests.benchmarks.harness import Measurement
from tests.support.browser.chromium import navigate_to
from tests.support.browser.search import load_player_queries

_TIME_QUERIES_SCRIPT = """async (inputs) => {
    const [box, status] = document.querySelectorAll(".md-search__input, .md-search [role=status]");
    const times = [];
    for (const question of inputs) {
        const start = performance.now();
        const shown = new Promise((done) => {
            const watcher = new MutationObserver(() => {
                if (!status.textContent.startsWith("Loading")) done(watcher.disconnect());
            });
            watcher.observe(status, {childList: true});
        });
        box.value = question;
        box.dispatchEvent(new Event("input"));
        await shown;
        document.body.offsetHeight;
        times.push(performance.now() - start);
    }
    return times;
}"""


def iter_measurements():
    prefixes = [
        question[:index] for _, question, _ in load_player_queries() for index in range(1, len(question) + 1)
    ]
    with open_editing_page() as page:
        navigate_to(page, "serenity/")
        first, *keys = page.evaluate(_TIME_QUERIES_SCRIPT, prefixes)
    yield Measurement("First use: load, index and answer", first)
    yield Measurement("A key, 95th percentile", quantiles(keys, n=20)[-1], maximum=16)

"""Memory after 10,000 edits spread over every calculator, beside what it was after the first 2,000."""

from math import ceil

from stepdice.registry import CALCULATOR_MODULES
from tests.benchmarks.edits import open_editing_page, run_random_edits
from tests.benchmarks.harness import Measurement

EDITS = 2000
MEMORY_PROBE = b"""
self.memories = [];
WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
  construct: (Memory, options) => memories[memories.push(new Memory(...options)) - 1],
});
"""


def _inject_memory_probe(route):
    route.fulfill(body=MEMORY_PROBE + route.fetch().body(), content_type="text/javascript")


def _measure_after_edits(page):
    for name in CALCULATOR_MODULES:
        run_random_edits(page, name, ceil(EDITS / len(CALCULATOR_MODULES)), pause=0)
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    python = next(worker for worker in page.workers if "/runtime/" in worker.url)
    return {
        "Python's memory": python.evaluate("Math.max(...memories.map((memory) => memory.buffer.byteLength))")
        / 1e6,
        "The page's heap": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
    }


def iter_measurements():
    with open_editing_page() as page:
        page.route("**/runtime/worker-*.js", _inject_memory_probe)
        first, *_, last = [_measure_after_edits(page) for _ in range(5)]
    for label in first:
        # WebAssembly memory grows by a fifth at a time.
        yield Measurement(label, last[label], first[label], "MB", max_ratio=1.25)

"""Every calculator through Python and `stepdice calc`, on its example and grown to its limits."""

import json
import subprocess
import sys
from functools import partial
from statistics import median
from time import perf_counter

from stepdice import calculate
from stepdice.registry import CALCULATOR_MODULES, load_page
from tests.benchmarks.harness import Measurement
from tests.benchmarks.largest_inputs import build_largest_input
from tests.benchmarks.odds import build_timed_trial


def time_command(inputs):
    lines = "".join(
        json.dumps({"calculator": name, "input": raw_input}) + "\n" for name, raw_input in inputs.items()
    )
    start_time = perf_counter()
    process = subprocess.run(
        [sys.executable, "-m", "stepdice_site", "calc"],
        input=lines,
        text=True,
        capture_output=True,
        check=True,
    )
    elapsed_ms = 1000 * (perf_counter() - start_time)
    assert list(map(json.loads, process.stdout.splitlines())) == [
        calculate(*request) for request in inputs.items()
    ]
    return elapsed_ms


def iter_measurements():
    for size, build_input in (
        ("example", lambda name: load_page(name).example),
        ("largest", build_largest_input),
    ):
        inputs = {name: build_input(name) for name in CALCULATOR_MODULES}
        times = {
            name: build_timed_trial(partial(calculate, name, raw_input))()["ms"]
            for name, raw_input in inputs.items()
        }
        yield Measurement(f"Python, {size}: median of {len(times)}", median(times.values()))
        for name in sorted(times, key=times.get, reverse=True)[:5]:
            yield Measurement(f"Python, {size}: {name}", times[name])
        yield Measurement(f"`stepdice calc`, {size}: all in one run", time_command(inputs))
    yield Measurement(
        "`stepdice calc`, one roll", time_command({"serenity.roll": load_page("serenity.roll").example})
    )

"""As on a phone: visits at 10 Mbit/s with 40 ms a request, and edits with the processor slowed four times."""

from statistics import median

from tests.benchmarks import edits, large_pages, starts
from tests.benchmarks.harness import Measurement


def iter_measurements():
    site_times, stock, later = starts.compare_start_times(bytes_per_second=10e6 / 8, latency=0.04)
    yield Measurement("First visit", site_times["first"], stock["first"])
    yield Measurement("Return visit", site_times["again"], stock["again"])
    yield Measurement("Next calculator page, median", median(later.values()), stock["again"])
    yield from edits.iter_measurements(slowdown=4)
    yield from large_pages.iter_measurements(slowdown=4)

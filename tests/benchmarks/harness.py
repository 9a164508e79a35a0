"""Measurements, interleaved trials, and the built site that the sections share."""

import atexit
import os
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from tests.support.browser.chromium import build_site

ROUNDS = int(os.environ.get("STEPDICE_BENCH_ROUNDS", 5))


@dataclass
class Measurement:
    """Its target is `maximum` in its unit, `max_ratio` of the baseline, or `min_speedup`."""

    label: str
    value: float
    baseline: float | None = None
    unit: str = "ms"
    maximum: float | None = None
    max_ratio: float | None = None
    min_speedup: float | None = None
    note: str = ""

    @property
    def limit(self):
        if self.max_ratio:
            return self.baseline * self.max_ratio
        return self.baseline / self.min_speedup if self.min_speedup else self.maximum

    @property
    def is_missed(self):
        return self.limit is not None and self.value > self.limit

    def __str__(self):
        cells = [f"  {self.label:<46}{self.value:>10,.2f} {self.unit:<2}"]
        if self.baseline is not None:
            ratio = self.value / self.baseline
            compared = f"{1 / ratio:,.1f} times as fast" if self.min_speedup else f"ratio {ratio:.3f}"
            cells.append(f"baseline {self.baseline:>9,.2f}  {compared}")
        if self.limit is not None:
            target = self.max_ratio or self.min_speedup or f"{self.maximum} {self.unit}"
            cells.append(f"target {target}: {'MISSED' if self.is_missed else 'met'}")
        return "  ".join([*cells, self.note]).rstrip()


def run_interleaved(*trials, rounds=ROUNDS):
    """Run `trials` in turn for `rounds`. Each returns figures by name; return each trial's medians."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [
        {name: median(figures[name] for figures in trial_results) for name in trial_results[0]}
        for trial_results in zip(*results, strict=True)
    ]


def create_temporary_directory():
    directory = mkdtemp(prefix="stepdice-bench-")
    atexit.register(shutil.rmtree, directory, ignore_errors=True)
    return Path(directory)


@cache
def get_built_site():
    return build_site(create_temporary_directory())

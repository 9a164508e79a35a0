"""After editing one rule, beside a first build with an empty cache."""

import os
import sys
import time
from itertools import count
from unittest.mock import patch

from tests.benchmarks.harness import Measurement, create_temporary_directory, run_interleaved
from tests.support.browser.chromium import build_site
from tests.support.dev_server import run_dev_server, wait_for_page_text
from tests.support.group_project import create_group_project, set_greenhorn_points


def _time_call(function):
    start_time = time.perf_counter()
    function()
    return (time.perf_counter() - start_time) * 1000


def iter_measurements():
    project, output_directory = (
        create_group_project(create_temporary_directory()),
        create_temporary_directory(),
    )
    numbers = count(50)

    def time_build():
        set_greenhorn_points(project, points := next(numbers))
        elapsed_ms = _time_call(lambda: build_site(output_directory, cwd=project))
        assert f"{points} attribute points" in (
            output_directory / "serenity/characters/index.html"
        ).read_text("utf-8")
        return {"elapsed_ms": elapsed_ms}

    def time_dev_server():
        set_greenhorn_points(project, points := next(numbers))
        text = f"{points} attribute points".encode()
        return {"elapsed_ms": _time_call(lambda: wait_for_page_text(f"{url}serenity/characters/", text))}

    with patch.dict(os.environ, STEPDICE_CACHE=str(create_temporary_directory())):
        first = time_build()["elapsed_ms"]
        (built,) = run_interleaved(time_build)
        with run_dev_server([sys.executable, "-m", "stepdice_site"], project) as url:
            (served,) = run_interleaved(time_dev_server)
    yield Measurement("From saving a rule to `serve` showing it", served["elapsed_ms"], first, maximum=2000)
    yield Measurement("`stepdice build` again, with the zip", built["elapsed_ms"], first, maximum=2000)

"""Runs `stepdice serve` in a subprocess."""

import time
from contextlib import contextmanager
from subprocess import PIPE
from threading import Thread
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from tests.support.processes import find_free_port, run_in_background

TIMEOUT_SECONDS = 120


@contextmanager
def run_dev_server(stepdice_command, project_directory):
    """Yield the site's URL once the server is listening. `stepdice_command` is an argument list."""
    command = [*stepdice_command, "serve", "--port", str(find_free_port())]
    with run_in_background(command, cwd=project_directory, stderr=PIPE) as process:
        log_lines = []
        for line in process.stderr:
            log_lines.append(line)
            if "Serving on" in line:
                break
        assert "Serving on" in log_lines[-1], "".join(log_lines)
        Thread(target=process.stderr.read, daemon=True).start()
        yield log_lines[-1].split()[-1]


def fetch_url(url):
    with build_opener(ProxyHandler({})).open(url, timeout=TIMEOUT_SECONDS) as response:
        return response.read()


def wait_for_page_text(url, expected_text):
    """Poll `url` until its body, even of an error response, contains `expected_text`. Return the body."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        try:
            body = fetch_url(url)
        except HTTPError as error:
            body = error.read()
        if expected_text in body:
            return body
        time.sleep(0.05)
    raise AssertionError(f"{url} did not contain {expected_text} within {TIMEOUT_SECONDS} seconds")

"""A minimal WebDriver client for WebKitGTK, a port of Safari's engine, on a virtual X display."""

import os
from contextlib import ExitStack, contextmanager
from subprocess import DEVNULL, PIPE

import pytest
from urllib3 import HTTPConnectionPool, Retry

from run import WEBKIT_DRIVER, XVFB
from tests.support.browser.webdriver import TIMEOUT_SECONDS, WebDriverTab
from tests.support.processes import find_free_port, run_in_background

# Pyodide selects its iOS code path by the user agent.
IPHONE_USER_AGENT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/26.0 Mobile/15E148 Safari/604.1"
)
# WebKitWebDriver has no console log, so the first script that runs in a document starts to record its errors.
_RECORD_ERRORS_JS = """if (!window.recordedErrors) {
    window.recordedErrors = [];
    addEventListener("error", ({message}) => recordedErrors.push(message));
    addEventListener("unhandledrejection", ({reason}) => recordedErrors.push(String(reason)));
    console.error = (...values) => recordedErrors.push(values.join(" "));
}"""


def require_webkit():
    """Skip the current test if WebKit's driver or Xvfb is missing, or fail it if `CI` is `true`."""
    missing_names = [program.name for program in (WEBKIT_DRIVER, XVFB) if not program.find_executable()]
    if missing_names:
        end_test = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        end_test(f"The WebKit tests need {' and '.join(missing_names)} on PATH.")


@contextmanager
def open_webkit_tab(viewport=None):
    """Yield a tab in an ephemeral profile, and fail on exit if the page logged an error."""
    require_webkit()
    with ExitStack() as stack:
        xvfb_command = [XVFB.find_executable(), "-displayfd", "1", "-screen", "0", "1920x1080x24"]
        xvfb = stack.enter_context(run_in_background(xvfb_command, stdout=PIPE, stderr=DEVNULL))
        display = f":{int(xvfb.stdout.readline())}"
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        port = find_free_port()
        driver_command = [WEBKIT_DRIVER.find_executable(), "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(run_in_background(driver_command, env=environment))
        tab = WebKitTab(port)
        stack.callback(tab.close)
        if viewport:
            tab.resize_window(**viewport)
        yield tab
        tab.evaluate("null")  # collects the errors since the last script
        assert not tab.errors, tab.errors


class WebKitTab(WebDriverTab):
    def __init__(self, port):
        # Connections are refused until the driver has started.
        retries = Retry(total=None, connect=10, read=False, backoff_factor=0.05)
        self._pool = HTTPConnectionPool("127.0.0.1", port, timeout=TIMEOUT_SECONDS + 10, retries=retries)
        capabilities = {
            "webkitgtk:browserOptions": {"args": ["--automation", f"--user-agent={IPHONE_USER_AGENT}"]},
            "timeouts": {"script": TIMEOUT_SECONDS * 1000},
        }
        self.errors = []
        self._session_path = "/session"
        session = self._send_command("", capabilities={"alwaysMatch": capabilities})
        self._session_path += f"/{session['sessionId']}"

    def _send_command(self, path, **parameters):
        response = self._pool.request("POST", self._session_path + path, json=parameters)
        assert response.status == 200, (response.json(), parameters)
        return response.json()["value"]

    def _execute_script(self, expression):
        script = f"{_RECORD_ERRORS_JS} return {expression}.then((value) => [value, recordedErrors.splice(0)])"
        value, errors = self._send_command("/execute/sync", script=script, args=[])
        self.errors += errors
        return value

    def _perform_actions(self, input_source):
        self._send_command("/actions", actions=[input_source])

    def goto(self, url):
        self._send_command("/url", url=url)

    def reload(self):
        self._send_command("/refresh")

    def go_back(self):
        self._send_command("/back")

    def resize_window(self, width, height):
        self._send_command("/window/rect", width=width, height=height)

    def close(self):
        self._pool.request("DELETE", self._session_path)

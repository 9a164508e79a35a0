"""A minimal WebDriver BiDi client for the system's Firefox. Playwright drives only its own builds."""

import base64
import json
import re
from contextlib import contextmanager
from itertools import count
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory
from threading import Thread

from websockets.sync.client import connect

from run import FIREFOX
from tests.support.browser.webdriver import TIMEOUT_SECONDS, WebDriverTab
from tests.support.processes import run_in_background


@contextmanager
def open_firefox_tab():
    """Yield a tab in a new profile, and fail on exit if the page logged an error."""
    executable = FIREFOX.find_executable()
    assert executable, "Firefox is not on PATH. Install it, or set STEPDICE_FIREFOX to its path."
    command = [executable, "--headless", "--no-remote", "--remote-debugging-port", "0"]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile_directory,
        run_in_background([*command, "--profile", profile_directory], stdout=DEVNULL, stderr=PIPE) as process,
    ):
        url = next(match[0] for line in process.stderr if (match := re.search(r"ws://\S+", line)))
        Thread(target=process.stderr.read, daemon=True).start()
        with connect(f"{url}/session", max_size=None, proxy=None, ping_interval=None) as websocket:
            tab = FirefoxTab(websocket)
            yield tab
            assert not tab.errors, tab.errors


class FirefoxTab(WebDriverTab):
    def __init__(self, websocket):
        self._websocket, self._command_ids = websocket, count()
        self.errors = []
        self._send_command("session.new", capabilities={})
        self._send_command("session.subscribe", events=["log.entryAdded"])
        self._context = self._send_command("browsingContext.create", type="tab")["context"]

    def _send_command(self, method, **params):
        command_id = next(self._command_ids)
        self._websocket.send(json.dumps({"id": command_id, "method": method, "params": params}))
        while (message := json.loads(self._websocket.recv(TIMEOUT_SECONDS))).get("id") != command_id:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def _execute_script(self, expression):
        target = {"context": self._context}
        reply = self._send_command("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]["value"]

    def _perform_actions(self, input_source):
        self._send_command("input.performActions", context=self._context, actions=[input_source])

    def goto(self, url):
        self._send_command("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._send_command("browsingContext.reload", context=self._context, wait="complete")

    def go_back(self):
        self._send_command("browsingContext.traverseHistory", context=self._context, delta=-1)

    def print_to_pdf(self):
        return base64.b64decode(self._send_command("browsingContext.print", context=self._context)["data"])

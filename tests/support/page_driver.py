"""Drives a page as the host does, with a dict for storage and no browser."""

import json
import re
from functools import cached_property
from math import inf
from unittest.mock import patch
from uuid import uuid4

from selectolax.lexbor import LexborHTMLParser

from stepdice.library import load_default_library
from stepdice.prerender import open_page
from stepdice.ui.dispatcher import Dispatcher
from stepdice.ui.runtime.history import TabStorage
from stepdice.ui.runtime.session import UiEvent
from stepdice.worker_api import handle_message

_START_TIME_MS = 1_800_000_000_000
_MODIFIED_TIME = re.compile(r'"changed":(\d+)')
_SITE = {"root": "https://example.test/", "index": "", "shared": "https://example.test/", "sharedIndex": ""}


def _describe_element(node):
    attributes = dict(node.attributes) | {"tag": node.tag, "text": "", "options": []}
    if node.tag in ("button", "option"):
        attributes["text"] = node.text()
    elif node.tag in ("select", "datalist"):
        attributes["options"] = [_describe_element(option) for option in node.css("option")]
    return attributes


def _apply_writes(texts, writes):
    for key, text in writes.items():
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text


class _BaseDriver:
    """The host's side of a page. A subclass provides `_request_reply`, the transport to Python."""

    def __init__(self, storage, url_fragment):
        self.storage = {} if storage is None else storage
        self.url_fragment = url_fragment
        self.is_storage_full = False
        self.is_clipboard_blocked = False
        self.tab_texts = {}  # stands for sessionStorage
        self.effects = []
        self._now_ms = _START_TIME_MS

    def _advance_clock(self):
        """Return a time after this driver's last request and after every write in `storage`."""
        matches = (_MODIFIED_TIME.search(text[-40:]) for text in self.storage.values())
        self._now_ms = 1 + max([self._now_ms, *(int(match[1]) for match in matches if match)])
        return self._now_ms

    def advance_time(self, duration_ms):
        self._now_ms += duration_ms

    @cached_property
    def dom(self):
        """The rendering, for `dom.css(selector)`."""
        return LexborHTMLParser(f"<body>{self.html}").body

    @cached_property
    def text(self):
        return self.dom.text()

    @cached_property
    def elements(self):
        """Each element's attributes with its `tag`, a button's `text` and a drop-down's `options`."""
        return [_describe_element(node) for node in self.dom.css("body :not(option)")]

    def send(self, *events):
        reply = self._request_reply(events)
        self.html, self.effects = reply["html"], json.loads(json.dumps(reply["effects"]))
        for name in ("dom", "text", "elements"):
            vars(self).pop(name, None)
        if follow_up_events := [event for effect in self.effects if (event := self._perform_effect(effect))]:
            earlier_effects = self.effects
            self.effects = earlier_effects + self.send(*follow_up_events).effects
        return self

    def _perform_effect(self, effect):
        if effect["do"] == "address":
            self.url_fragment = effect["address"]
        elif effect["do"] == "copy":
            return UiEvent("copy-finished", value=not self.is_clipboard_blocked)
        elif effect["do"] == "store-in-tab":
            _apply_writes(self.tab_texts, effect["texts"])
        elif effect["do"] == "store":
            writes = {
                write["key"]: {"was": write["was"], "stored": self.storage.get(write["key"])}
                for write in effect["writes"]
            }
            is_conflict = any(write["was"] != write["stored"] for write in writes.values())
            if is_conflict or self.is_storage_full:
                return UiEvent("conflict" if is_conflict else "not-saved", value=writes)
            _apply_writes(self.storage, {write["key"]: write["text"] for write in effect["writes"]})
        return None

    def get_effect(self, kind):
        return next(effect for effect in self.effects if effect["do"] == kind)

    def set(self, path, value):
        return self.send(UiEvent("set", path, value))

    def press(self, button):
        value = json.loads(button.get("data-value", "null"))
        return self.send(UiEvent(button["data-do"], button.get("data-path", ""), value))

    def list_buttons(self):
        """Return the enabled buttons."""
        return [_describe_element(node) for node in self.dom.css("button:not([disabled])")]

    def click(self, label):
        for button in self.list_buttons():
            if label in (button.get("aria-label"), button["text"].strip()):
                return self.press(button)
        raise AssertionError(f"no enabled button is labeled {label!r}")

    def get_control(self, path):
        return next(element for element in self.elements if element.get("name") == path)

    def import_file(self, text):
        return self.send(UiEvent("import", value=text))

    def export_file(self):
        return self.send(UiEvent("export")).get_effect("download")["text"]


class PageDriver(_BaseDriver):
    """Drives a dispatcher directly, so that a test can inspect its session.

    Dice and new ids depend only on `seed`. It defaults to `name`, `url_fragment` and `storage`, so two
    drivers that open the same storage at once need different seeds to create different ids.
    """

    def __init__(
        self,
        name,
        storage=None,
        url_fragment="",
        dispatcher=None,
        seed=None,
        library=None,
        previous_driver=None,
    ):
        super().__init__(storage, url_fragment)
        if previous_driver:
            self._now_ms = previous_driver._now_ms
            self.tab_texts, self.is_storage_full = previous_driver.tab_texts, previous_driver.is_storage_full
        self.dispatcher = dispatcher or open_page(library or load_default_library(), name, "c")
        self.session = self.dispatcher.session
        default_seed = json.dumps([self.session.page_name, url_fragment, self.storage], sort_keys=True)
        self.session.rng.seed(default_seed if seed is None else seed)
        self.session.host.now_ms = self._advance_clock()
        self.dispatcher.handle_page_load(url_fragment, dict(self.storage))
        self.send()

    @property
    def state(self):
        return self.session.state.root

    @property
    def result(self):
        return self.session.evaluation.latest.result

    @property
    def input_issues(self):
        return self.session.evaluation.input_issues

    def receive_storage_events(self):
        """Deliver a `stored` event for each key, as the browser does for the keys that another tab wrote."""
        keys = sorted({*self.storage, *self.session.store.texts})
        return self.send(*(UiEvent("stored", key, self.storage.get(key)) for key in keys))

    def navigate(self, name, url_fragment=""):
        """Return a driver of another page in the same tab."""
        store, tab_storage = self.session.document.store, self.dispatcher.tab_storage
        dispatcher = open_page(load_default_library(), name, "c", None, store, tab_storage)
        return self._open_in_tab(dispatcher, url_fragment)

    def reload(self):
        """Return a driver of this page after a reload, which keeps only the URL and the browser's storage."""
        tab_storage = TabStorage()
        tab_storage.texts = dict(self.tab_texts)
        session = self.session
        dispatcher = Dispatcher(
            session.page_name, self.dispatcher.page, session.rules, "c", tab_storage=tab_storage
        )
        return self._open_in_tab(dispatcher, self.url_fragment)

    def _open_in_tab(self, dispatcher, url_fragment):
        seed = self.session.rng.random()
        return PageDriver("", self.storage, url_fragment, dispatcher, seed, previous_driver=self)

    def _request_reply(self, events):
        self.session.host.now_ms = self._advance_clock()
        self.dispatcher.dispatch(events)
        return self.dispatcher.build_reply(inf)


def _raise_exception(exception_type, exception, traceback):
    raise exception


class ProtocolDriver(_BaseDriver):
    """Drives a page through the host protocol's JSON messages alone. Its dice are not seeded.

    It takes the first reply to each request, and does not wait for a long calculation to finish.
    """

    def __init__(self, name, storage=None, url_fragment=""):
        super().__init__(storage, url_fragment)
        self._header = {
            "session": uuid4().hex,
            "calculator": name,
            "prefix": "c",
            "preset": None,
            "site": _SITE,
        }
        self._page_load = {"arrive": {"address": url_fragment, "stored": dict(self.storage)}}
        self.send()

    def _request_reply(self, events):
        request = self._header | self._page_load | {"now": self._advance_clock()}
        request["events"] = [
            {"do": event.action, "path": event.path, "value": event.value, "typing": event.is_typing}
            for event in events
        ]
        self._page_load = {}
        # `handle_message` passes an unexpected exception to sys.excepthook and replies with an error page.
        with patch("sys.excepthook", _raise_exception):
            return json.loads(handle_message(json.dumps(request)))

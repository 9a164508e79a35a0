"""The web worker's entry point. The host's `protocol.js` describes the messages in both directions."""

import json
import sys
from collections import OrderedDict

from stepdice.json_lines import handle_request_line
from stepdice.library import load_default_library
from stepdice.prerender import open_page
from stepdice.rulebook.urls import build_calculator_url, resolve_site_urls
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveStore
from stepdice.ui.dispatcher import FIRST_SLICE_SECONDS, SLICE_SECONDS, Dispatcher
from stepdice.ui.handlers.export_handlers import build_backup_file
from stepdice.ui.runtime.history import TabStorage
from stepdice.ui.runtime.session import UiEvent

MAX_SESSION_COUNT = 48

# An LRU cache by session id. It outlives navigation, so that Back restores a calculator's state.
_dispatchers: OrderedDict[str, Dispatcher] = OrderedDict()
_store = SaveStore()
_tab_storage = TabStorage()


def handle_message(message: str) -> bytes:
    # Pyodide transfers bytes in one copy, but converts a string character by character.
    return json.dumps(_handle_request(json.loads(message))).encode()


def _handle_request(request: JsonValue) -> dict[str, JsonValue]:
    if "line" in request:
        return handle_request_line(request["line"])
    if "backup" in request:
        store = SaveStore()
        store.receive_all(request["backup"])
        return build_backup_file(store)
    session_id, site, page_load = request["session"], request["site"], request.get("arrive")
    if session_id not in _dispatchers:
        if not page_load:
            return {"forgotten": True}
        _dispatchers[session_id] = open_page(
            load_default_library(),
            request["calculator"],
            request["prefix"],
            request["preset"],
            _store,
            _tab_storage,
        )
    _dispatchers.move_to_end(session_id)
    if len(_dispatchers) > MAX_SESSION_COUNT:
        _dispatchers.popitem(last=False)
    dispatcher = _dispatchers[session_id]
    host = dispatcher.session.host
    host.now_ms = request["now"]
    if page_load:
        page_path = build_calculator_url(request["calculator"]).removeprefix("site:")
        host.page_url = site["shared"] + page_path + site["sharedIndex"]
        # After a reload, only the host has the undo history.
        _tab_storage.texts = page_load.get("tab", {}) | _tab_storage.texts
        dispatcher.handle_page_load(page_load["address"], page_load["stored"])
    try:
        dispatcher.dispatch([UiEvent.from_json(event) for event in request["events"]])
        reply = dispatcher.build_reply(
            FIRST_SLICE_SECONDS if page_load or request["events"] else SLICE_SECONDS
        )
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        reply = dispatcher.build_error_reply()
    return reply | {"html": resolve_site_urls(reply["html"], site["root"], site["index"])}

import copy
import json

from stepdice import worker_api
from tests.support.page_driver import ProtocolDriver

SITE = {"root": "/", "index": "", "shared": "/", "sharedIndex": ""}


def send_request(session_id, *events, **fields):
    request = {"session": session_id, "calculator": "serenity.character", "prefix": "c", "preset": None}
    message = json.dumps(request | {"site": SITE, "now": 1, "events": events} | fields)
    return json.loads(worker_api.handle_message(message))


def test_events_for_evicted_session_are_not_applied():
    assert send_request("never opened", {"do": "set", "path": "name", "value": "Lost"}) == {"forgotten": True}


def test_render_error_still_saves_and_keeps_toolbar(capsys):
    send_request("failing", arrive={"address": "", "stored": {}})
    dispatcher = worker_api._dispatchers["failing"]
    dispatcher.page = copy.replace(dispatcher.page, render=lambda session: 1 / 0)
    reply = send_request("failing", {"do": "set", "path": "name", "value": "Kept"})
    assert '"name":"Kept"' in str(reply["effects"][0])
    assert "Export a file" in reply["html"]
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_page_without_saves_does_not_clear_the_store():
    builder = ProtocolDriver("serenity.character").set("name", "Wren")
    ProtocolDriver("any-game.dice")
    assert len(builder.set("concept", "Pilot").storage) == 1
    assert "Another tab" not in builder.text

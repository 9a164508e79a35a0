"""The JSON format of autosaves, files and links. It holds raw input, never computed totals."""

import copy
import json
import re
from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, Any

from stepdice.errors import InputError
from stepdice.schema.fields import FieldSpec
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue
from stepdice.schema.raw_input import to_raw_input

# In format 1 a fight holds copies of its characters. In format 2 it refers to their saves.
COPYING_FORMAT = 1
CURRENT_FORMAT = 2

MAX_JSON_LENGTH = 10_000_000
MAX_ITEM_COUNT = 5000
MAX_ATTACHMENT_COUNT = 100_000
MAX_NESTING_DEPTH = 32
_ATTACHMENT_DEPTH = 2  # the levels that `attachments` adds around a save

_NON_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEPTH_DELTAS = {"[": 1, "{": 1, "]": -1, "}": -1}
_KEY_PART = re.compile(r"[\w.~-]*", re.ASCII)


@dataclass(frozen=True)
class SaveRecord:
    format: int
    kind: str
    items: Annotated[tuple[dict[str, Any], ...], FieldSpec(max_length=MAX_ITEM_COUNT)]
    id: str = ""  # the single item's id, in a file or a link; an autosave's id is in its storage key
    version: str = ""  # the id of this shared version of the item
    # The ids of the earlier shared versions that the item includes, the newest first.
    ancestors: tuple[str, ...] = ()
    revision: int = 0
    modified_ms: Annotated[int, FieldSpec(key="changed", minimum=0, maximum=10**15)] = 0  # Unix time

    def __post_init__(self) -> None:
        if self.id and not (len(self.items) == 1 and _KEY_PART.fullmatch(self.kind + self.id)):
            raise ValueError("expected one item, and a kind and an id of letters, digits, dots and hyphens")


@dataclass(frozen=True)
class Save(SaveRecord):
    # The saves that the item refers to or, in a backup, all of them.
    attachments: Annotated[tuple[SaveRecord, ...], FieldSpec(max_length=MAX_ATTACHMENT_COUNT)] = ()


def _check_depth(text: str, max_depth: int) -> None:
    if text.count("[") + text.count("{") <= max_depth:
        return
    if max(accumulate(map(_DEPTH_DELTAS.__getitem__, _NON_BRACKETS.sub("", text)), initial=0)) > max_depth:
        raise InputError("", f"This is nested too deeply: the limit is {MAX_NESTING_DEPTH} levels.")


def parse_json(text: str, max_depth: int = MAX_NESTING_DEPTH) -> JsonValue:
    """Parse untrusted JSON, or raise InputError if it is malformed or exceeds a limit."""
    if len(text) > MAX_JSON_LENGTH:
        raise InputError("", f"This is too large: the limit is {MAX_JSON_LENGTH:,} characters.")
    # The depth is checked first, because a stack overflow would terminate Python in the browser.
    _check_depth(text, max_depth)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        location = f"line {error.lineno}, column {error.colno}"
        raise InputError("", f"This is not JSON, or it is cut off or damaged at {location}.") from None
    except ValueError:
        raise InputError("", "This holds a number with too many digits.") from None


def parse_save(text: str) -> Save:
    data = parse_json(text, MAX_NESTING_DEPTH + _ATTACHMENT_DEPTH)
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise InputError("", "This is not something that Stepdice saved.")
    if data["format"] > CURRENT_FORMAT:
        raise InputError("", "A newer Stepdice saved this. Reload the site to update it, then try again.")
    _check_depth(
        json.dumps(data | {"attachments": None}) if "attachments" in data else text, MAX_NESTING_DEPTH
    )
    return parse_value(Save, data)


def _to_json(record: SaveRecord) -> dict[str, JsonValue]:
    # Items are raw input already, and converting them again would copy each on every edit.
    data: dict[str, JsonValue] = to_raw_input(copy.replace(record, items=({},)))
    return data | {"items": record.items}


def serialize_save(save: Save) -> str:
    data = _to_json(copy.replace(save, attachments=()))
    if save.attachments:
        data["attachments"] = [_to_json(attachment) for attachment in save.attachments]
    return json.dumps(data, separators=(",", ":"))

"""The `key: value; key: value` syntax, in which our own stat blocks write a record."""

import re
from typing import Any, get_origin

from stepdice.games.serenity.importers.token_stream import TokenStream
from stepdice.names import normalize_name
from stepdice.schema.fields import get_fields
from stepdice.schema.paths import JsonValue

_DETAIL = re.compile(r"(?P<key>[wlk]{1,4}):(?P<value>[^;:()\n¶]{1,400});?")


def parse_details(stream: TokenStream, start: int, end: int, record_type: Any) -> dict[str, JsonValue] | None:
    """Return the raw record, or None unless every key is a field of `record_type`. A list repeats its key."""
    fields = {normalize_name(field.key): field for field in get_fields(record_type)}
    details: dict[str, JsonValue] = {}
    while start < end:
        match = _DETAIL.match(stream.kinds, start, end)
        if not match or not (field := fields.get(normalize_name(stream.get_text(*match.span("key"))))):
            return None
        value, start = stream.get_text(*match.span("value")), match.end()
        if get_origin(field.types[0]) is tuple:
            details.setdefault(field.key, []).extend([] if value == "none" else [value])
        elif field.key in details:
            return None
        elif field.types == (bool,):
            details[field.key] = {"yes": True, "no": False}.get(value, value)
        else:
            is_integer = field.types == (int,) and re.fullmatch(r"-?[0-9]{1,9}", value)
            details[field.key] = int(value) if is_integer else value
    return details or None

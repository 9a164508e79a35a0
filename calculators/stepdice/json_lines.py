"""The JSON Lines interface of `stepdice calc`: one request line in, one reply out."""

from stepdice.api import calculate
from stepdice.errors import InputError
from stepdice.library import Library
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import parse_json


def handle_request_line(line: str, rules: Library | None = None) -> dict[str, JsonValue]:
    try:
        request = parse_json(line)
        if not isinstance(request, dict) or "calculator" not in request:
            raise InputError("calculator", 'expected {"calculator": ..., "input": ...}')
        return calculate(request["calculator"], request.get("input", {}), rules)
    except InputError as error:
        return {"error": {"field": error.field, "message": error.message}}

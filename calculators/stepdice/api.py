"""The Python interface: a calculator's name and input in, its reply out."""

from collections import deque
from collections.abc import Iterator, Mapping

from stepdice.errors import NoResult
from stepdice.library import Library, load_default_library
from stepdice.registry import load_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue
from stepdice.schema.serializer import serialize_value
from stepdice.ui.pages import Page


def calculate_complete_result[Input, Result](
    page: Page[Input, Result], rules: Rulebook, parsed_input: Input
) -> Result:
    """Return the complete result, discarding any partial ones."""
    result = page.calculate(rules, parsed_input)
    return deque(result, maxlen=1)[0] if isinstance(result, Iterator) else result


def calculate(
    name: str, input: Mapping[str, JsonValue], rules: Library | None = None
) -> dict[str, JsonValue]:
    """Return one calculator's reply as JSON data. Invalid `input` raises InputError."""
    name = "-".join(str(name).lower().replace("_", " ").split())
    page = load_page(name)
    rulebook = (rules or load_default_library()).get_rulebook(name)
    raw_input = dict(input) if isinstance(input, (dict, Mapping)) else input
    parsed_input = parse_value(page.input_type, raw_input, rulebook)
    try:
        result = calculate_complete_result(page, rulebook, parsed_input)
        reply: dict[str, JsonValue] = serialize_value(result, (page.reply_type,))
    except NoResult as no_result:
        return {"no_result": no_result.reason}
    return reply

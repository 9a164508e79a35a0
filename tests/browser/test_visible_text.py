"""No page for players shows a key or a raw enum value."""

import re
from typing import Literal, get_args, get_origin

import pytest
from selectolax.lexbor import LexborHTMLParser

from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.schema.fields import get_fields, get_item_field, is_record_type

_SNAKE_CASE_KEY = re.compile(r"\b[a-z]+(?:_[a-z]+)+\b")
_UNIT_SYMBOLS = {"m", "ft", "kg", "lb", "cm", "in"}


def iter_enum_values(fields, visited_types):
    for field in fields:
        for value_type in field.types:
            if get_origin(value_type) is Literal:
                yield from map(str, get_args(value_type))
            elif get_origin(value_type) in (tuple, dict):
                yield from iter_enum_values([get_item_field(value_type, field.spec)], visited_types)
            elif is_record_type(value_type) and value_type not in visited_types:
                visited_types.add(value_type)
                yield from iter_enum_values(get_fields(value_type), visited_types)


@pytest.fixture(scope="module")
def enum_values():
    fields = [field for name in CALCULATOR_MODULES for field in get_fields(load_page(name).input_type)]
    return {value for value in iter_enum_values(fields, set()) if value.islower()} - _UNIT_SYMBOLS


def find_raw_text(html, enum_values):
    """An enum value is also an ordinary word, so it counts only as code, or as the whole of a value."""
    article = LexborHTMLParser(html).css_first("article")
    for node in article.css(".sd-source-url, pre"):
        node.decompose()
    values = {node.text().strip() for node in article.css("code, td, dd, option, button")}
    values |= {
        item.rpartition(": ")[2] for node in article.css(".sd-preset") for item in node.text().split(" · ")
    }
    return sorted({*_SNAKE_CASE_KEY.findall(article.text(separator=" ")), *values & enum_values})


def test_no_page_outside_the_manual_shows_a_key(site_directory, enum_values):
    raw_text_by_page = {
        page.relative_to(site_directory).as_posix(): find_raw_text(page.read_text("utf-8"), enum_values)
        for page in site_directory.rglob("index.html")
        if not page.is_relative_to(site_directory / "manual")
    }
    assert len(raw_text_by_page) > len(CALCULATOR_MODULES)
    assert {page: raw_text for page, raw_text in raw_text_by_page.items() if raw_text} == {}


def test_check_detects_keys_and_enum_values(enum_values):
    html = "<article>Set time_on_target to <code>both</code>, for all dice. <dl><dd>minor</dd></dl></article>"
    assert find_raw_text(html, enum_values) == ["both", "minor", "time_on_target"]

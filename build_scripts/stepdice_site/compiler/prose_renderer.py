"""Renders rule prose as HTML, resolving its links and `{{...}}` placeholders against the entries."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from html import unescape
from typing import Any, NamedTuple, Self

from stepdice.dice.notation import Dice, StepDie
from stepdice.formatting import format_count, format_key
from stepdice.names import normalize_name
from stepdice.rulebook.cells import format_cell
from stepdice.rulebook.entries import GAME_ENTRY_ID, Entry
from stepdice.rulebook.urls import build_calculator_url, build_rule_url
from stepdice.schema.paths import JsonValue, get_at_path
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.cache import get_cached_value
from stepdice_site.compiler.rule_markdown import PLACEHOLDER_PATTERN, RULE_MARKDOWN, escape_link_pipes
from stepdice_site.compiler.yaml_parser import parse_yaml
from stepdice_site.diagnostics import SourceError, format_suggestion

# Marks where a calculator is embedded. Prose cannot forge it, because its angle brackets are escaped.
EMBED_PATTERN = re.compile(r'<template data-embed="([^"]*)" data-preset="([^"]*)"></template>\n?')

_POSSIBLE_MARKUP = re.compile(r"[^\w ,.:;'’/()×−–+%-]|_|[dD]\d")
_MAX_VALUE_LENGTH = 2000


class Embed(NamedTuple):
    calculator: str
    preset: dict[str, JsonValue]

    @classmethod
    def from_match(cls, match: re.Match[str]) -> Self:
        """`match` is a match of EMBED_PATTERN."""
        return cls(unescape(match[1]), json.loads(unescape(match[2])))


class ProseError(NamedTuple):
    excerpt: str  # the source text, to find the line by
    message: str


class _ResolverCall(NamedTuple):
    method_name: str
    arguments: tuple[str, ...]
    result: object


def _get_entry_value(entry: Entry, keys: list[str]) -> JsonValue:
    """Raise KeyError if `keys` names nothing. The key `rows` selects a table row by index or first cell."""
    data: JsonValue = entry.values
    if keys[:1] == ["rows"] and entry.table and "rows" not in data:
        first_column = next(iter(entry.table.columns), "")
        rows = {normalize_name(str(row.get(first_column))): row for row in entry.table.rows}
        rows |= {str(index): row for index, row in enumerate(entry.table.rows)}
        data, keys = rows, [normalize_name(key) for key in keys[1:2]] + keys[2:]
    for key in keys:
        if not (key in data if isinstance(data, dict) else get_at_path(data, key) is not None):
            raise KeyError(key)
        data = get_at_path(data, key)
    return data


@dataclass
class ProseRenderer:
    """Renders the text of one entry, or of a Markdown page if `game` is empty. Errors collect in `errors`.

    If `calculator_titles` is None, links to calculators are not checked, and are labeled from their names.
    """

    entries: Mapping[str, Mapping[str, Entry]]  # by game and id
    calculator_titles: Mapping[str, str] | None = None
    game: str = ""
    entry: Entry | None = None
    errors: list[ProseError] = field(default_factory=list)

    def render_block(self, text: str) -> Html:
        return self._render_cached(text, is_inline=False)

    def render_inline(self, text: str) -> Html:
        # Fast path: most table cells are a few plain words, and parsing them would dominate a rebuild.
        if not _POSSIBLE_MARKUP.search(text):
            return Html(text)
        return self._render_cached(text, is_inline=True)

    def render_value(self, value: JsonValue, is_signed: bool = False) -> Html:
        """Render a table cell or one of an entry's values. Strings are inline Markdown."""
        if isinstance(value, str):
            return self.render_inline(value)
        if isinstance(value, list) and value:
            return Html(", ".join(self.render_value(item, is_signed) for item in value))
        return render_fragment(format_cell(None if value == [] else value, is_signed))

    def _render_cached(self, text: str, is_inline: bool) -> Html:
        """Cached HTML is valid while replaying the parser's resolver calls gives the same results.

        The replay also records the errors again.
        """
        initial_error_count = len(self.errors)

        def render_text() -> tuple[Html, list[_ResolverCall]]:
            del self.errors[initial_error_count:]
            calls: list[_ResolverCall] = []

            def call_resolver(method_name: str, *arguments: str) -> Any:
                calls.append(_ResolverCall(method_name, arguments, getattr(self, method_name)(*arguments)))
                return calls[-1].result

            environment = {"resolve": call_resolver}
            if is_inline:
                return Html(RULE_MARKDOWN.renderInline(text, environment)), calls
            escaped_text = "\n".join(map(escape_link_pipes, text.split("\n")))
            return Html(RULE_MARKDOWN.render(escaped_text, environment)), calls

        def is_valid(cached: tuple[Html, list[_ResolverCall]]) -> bool:
            return all(getattr(self, call.method_name)(*call.arguments) == call.result for call in cached[1])

        return get_cached_value(("prose", text, is_inline), render_text, is_valid)[0]

    def _add_error(self, excerpt: str, message: str) -> None:
        self.errors.append(ProseError(excerpt, message))

    def resolve_link(self, target: str) -> tuple[str, dict[str, str]]:
        """Return a link's default label and attributes. A hidden or missing target has no attributes."""
        game, _, entry_id = target.strip().rpartition("/")
        game = game or self.game
        if "." in entry_id:
            return self._resolve_calculator_link(entry_id)
        if entry := self.entries.get(game, {}).get(entry_id):
            attributes = {"href": build_rule_url(game, entry), "data-rule": f"{game}/{entry_id}"}
            return entry.title, {} if entry.hidden else attributes
        hint = (
            format_suggestion(entry_id, self.entries[game])
            if game in self.entries
            else "; expected [[game/id]]"
        )
        self._add_error(f"[[{target}", f"link to nothing: no entry has the id “{target}”{hint}")
        return entry_id.replace("-", " "), {}

    def _resolve_calculator_link(self, name: str) -> tuple[str, dict[str, str]]:
        game, _, slug = name.partition(".")
        if self.calculator_titles is None:
            title = format_key(slug)
        elif name in self.calculator_titles:
            title = self.calculator_titles[name]
        else:
            suggestion = format_suggestion(name, self.calculator_titles)
            self._add_error(f"[[{name}", f"there is no calculator “{name}”{suggestion}")
            return name, {}
        game_entry = self.entries.get(game, {}).get(GAME_ENTRY_ID)
        return title, {} if game_entry and game_entry.hidden else {"href": build_calculator_url(name)}

    def _resolve_placeholder(self, match: re.Match[str]) -> JsonValue:
        """Return the value that a placeholder names. If there is none, add an error and return its path."""
        game, _, path = match["path"].rpartition("/")
        keys = path.split(".")
        named_entry = self.entries.get(game or self.game, {}).get(keys[0]) if keys[1:] else None
        for entry, entry_keys in ((self.entry, keys), (named_entry, keys[1:])):
            if entry:
                with suppress(KeyError):
                    return _get_entry_value(entry, entry_keys)
        known_keys = ", ".join(entry.values) if (entry := named_entry or self.entry) else ""
        hint = f"; expected one of {known_keys}" if known_keys else ""
        self._add_error(match[0], f"value of nothing: there is no “{match['path']}”{hint}")
        return match["path"]

    def expand_placeholders(self, text: str) -> str:
        return PLACEHOLDER_PATTERN.sub(self._format_placeholder, text)

    def _format_placeholder(self, match: re.Match[str]) -> str:
        return self._format_value(self._resolve_placeholder(match), match)

    def _format_value(self, value: JsonValue, match: re.Match[str]) -> str:
        format_name, _, nouns = (match["format"] or "").partition(" ")
        if format_name == "count" and isinstance(value, int) and nouns:
            noun, _, plural = nouns.partition("/")
            return format_count(value, noun, plural)
        text = self._find_label(value, match) or format_cell(value, match["format"] == "+")
        if match["format"] not in (None, "+", "title") and (row_name := self._find_row_name(value, match)):
            text = f"{row_name} ({text})"
        if len(text) > _MAX_VALUE_LENGTH:
            self._add_error(match[0], f"expected a value of at most {_MAX_VALUE_LENGTH:,} characters")
        return text[:_MAX_VALUE_LENGTH]

    def _find_label(self, value: JsonValue, match: re.Match[str]) -> str:
        """With the format `title`, return the title of the entry whose id is `value`.

        Otherwise return the label of `value` in the entry that the placeholder reads.
        """
        game, _, path = match["path"].rpartition("/")
        entries = self.entries.get(game or self.game, {})
        if match["format"] == "title":
            return entries[str(value)].title if str(value) in entries else format_key(str(value))
        entry_id, separator, _ = path.partition(".")
        owner = entries.get(entry_id, self.entry) if separator else self.entry
        return owner.labels.get(str(value), "") if owner else ""

    def _find_row_name(self, value: JsonValue, match: re.Match[str]) -> str:
        """In the table that the placeholder's format names, find the row whose second cell is `value`."""
        game, table_id = match["path"].rpartition("/")[0] or self.game, match["format"]
        entry = self.entries.get(game, {}).get(table_id)
        if not (entry and entry.table):
            self._add_error(match[0], f"expected + or the id of an entry with a table, not “{table_id}”")
            return ""
        rows = ([row.get(column) for column in entry.table.columns] for row in entry.table.rows)
        return next((str(cells[0]) for cells in rows if value in cells[1:2]), "")

    def resolve_placeholders(self, data: JsonValue) -> JsonValue:
        """Replace each string in `data` that is exactly one placeholder with the scalar that it names."""
        if isinstance(data, dict):
            return {key: self.resolve_placeholders(item) for key, item in data.items()}
        if isinstance(data, list):
            return [self.resolve_placeholders(item) for item in data]
        if not (isinstance(data, str) and (match := PLACEHOLDER_PATTERN.fullmatch(data))):
            return data
        value = self._resolve_placeholder(match)
        if isinstance(value, dict | list) or PLACEHOLDER_PATTERN.fullmatch(str(value)):
            self._add_error(data, f"expected {data} to name a single value that is written out")
            return data
        return value

    def render_embed(self, calculator: str, preset_text: str) -> Html:
        try:
            preset = parse_yaml(preset_text).data or {}
        except SourceError:
            preset = None
        if not isinstance(preset, dict):
            self._add_error(preset_text, "expected a preset such as {aim: 3} after the calculator's name")
            return Html()
        return h("template", data_embed=calculator, data_preset=json.dumps(preset))

    def render_dice(self, notation: str) -> Html:
        try:
            dice = (StepDie if notation[0] in "dD" else Dice).parse(notation)
        except ValueError as error:
            self._add_error(notation, f"bad dice “{notation}”: {error} (`backticks` keep it as text)")
            return h("span", notation)
        return h("span.sd-notation", notation.lower(), data_dice=str(dice))

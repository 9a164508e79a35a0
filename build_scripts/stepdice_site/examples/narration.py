"""Checks an example's conditions, and renders its text with the computed fields."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, override

from stepdice.formatting import format_decimal, format_percent
from stepdice.rulebook.cells import format_cell
from stepdice.rulebook.entries import Entry
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Html
from stepdice_site.compiler.annotations import Narration
from stepdice_site.compiler.prose_renderer import ProseRenderer
from stepdice_site.compiler.rule_markdown import PLACEHOLDER_PATTERN
from stepdice_site.compiler.yaml_parser import KeyPath
from stepdice_site.examples.fields import FieldError, FieldValue, FieldValues
from stepdice_site.model.calculators import CalculatorTitles
from stepdice_site.model.site import Site

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "is": operator.eq,
    "not": operator.ne,
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
}


class ExampleIssue(NamedTuple):
    keys: KeyPath  # relative to the entry, once it leaves this package
    message: str
    excerpt: str = ""  # the source text, to find the line by

    def with_parent_keys(self, *keys: str | int) -> ExampleIssue:
        return self._replace(keys=(*map(str, keys), *self.keys))


class RenderedExample(NamedTuple):
    html: Html  # empty if there is an issue
    issues: list[ExampleIssue]


def list_field_paths(narration: Narration) -> tuple[str, ...]:
    """Return every path that `narration` quotes or tests."""
    text = f"{narration.text} {narration.fallback_text} {list(narration.conditions.values())}"
    paths = {match["path"] for match in PLACEHOLDER_PATTERN.finditer(text)}
    return tuple(sorted(paths | narration.conditions.keys()))


def _join_words(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else words[0]


@dataclass
class _NarrationRenderer(ProseRenderer):
    fields: FieldValues = field(default_factory=dict)

    @override
    def _resolve_placeholder(self, match: re.Match[str]) -> JsonValue:
        if match["path"] not in self.fields:
            return super()._resolve_placeholder(match)
        if isinstance(value := self.fields[match["path"]], FieldError):
            self._add_error(match[0], value.message)
        return value

    @override
    def _format_placeholder(self, match: re.Match[str]) -> str:
        value = self._resolve_placeholder(match)
        return "" if isinstance(value, FieldError) else self._format_field(value, match)

    def _format_field(self, value: FieldValue, match: re.Match[str]) -> str:
        format_name, _, nouns = (match["format"] or "").partition(" ")
        if value is None or value == []:
            self._add_error(match[0], f"{match['path']} has no value for this input")
            return ""
        if isinstance(value, list):
            return _join_words([self._format_field(item, match) for item in value])
        if format_name == "percent" and isinstance(value, Fraction | int) and 0 <= value <= 1:
            return format_percent(value)
        if format_name == "count" and isinstance(value, int) and nouns:
            return self._format_value(value, match)
        if format_name in ("percent", "count"):
            message = f"“{match['format']}” cannot format {match['path']}, which is {format_cell(value)}"
            self._add_error(match[0], message)
            return ""
        if isinstance(value, Fraction):
            value = value.numerator if value.is_integer() else format_decimal(value)
        return self._format_value(value, match)


def _find_failed_condition(renderer: _NarrationRenderer, narration: Narration) -> ExampleIssue | None:
    """Raise ValueError, with the path and the message, if a condition is malformed."""
    failure = None
    for path, condition in narration.conditions.items():
        actual = renderer.resolve_placeholders(f"{{{{{path}}}}}")
        for name, operand in (condition if isinstance(condition, dict) else {"is": condition}).items():
            expected = renderer.resolve_placeholders(operand)
            if renderer.errors:
                raise ValueError(path, renderer.errors[0].message)
            if name not in _COMPARISONS:
                raise ValueError(path, f"expected one of {', '.join(_COMPARISONS)}, not “{name}”")
            try:
                is_met = _COMPARISONS[name](actual, expected)
            except TypeError:
                is_met = False
            if not is_met:
                message = f"expected {path} {name} {format_cell(expected)}, but it is {format_cell(actual)}"
                failure = failure or ExampleIssue(("when", path), message)
    return failure


def render_narration(
    site: Site, game: str, entry: Entry, narration: Narration, fields: FieldValues
) -> RenderedExample:
    """While the conditions hold, `fallback_text` is rendered too, only to report its errors."""
    renderer = _NarrationRenderer(site.entries, CalculatorTitles(), game, entry, fields=fields)
    try:
        failure = _find_failed_condition(renderer, narration)
    except ValueError as error:
        path, message = error.args
        return RenderedExample(Html(), [ExampleIssue(("when", path), message)])
    if failure and not narration.fallback_text:
        return RenderedExample(Html(), [failure])
    texts = {"otherwise": narration.fallback_text} | ({} if failure else {"text": narration.text})
    html, issues = Html(), []
    for key, text in texts.items():
        renderer.errors = []
        html = renderer.render_block(text)
        issues += [ExampleIssue((key,), error.message, error.excerpt) for error in renderer.errors]
    return RenderedExample(Html() if issues else html, issues)

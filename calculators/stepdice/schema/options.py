"""Parsers of enumerated values: the members of a Literal, or the options that a rulebook lists."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from stepdice.names import normalize_name
from stepdice.schema.fields import FieldSpec, OptionsDeclaration, RuleSource
from stepdice.schema.parse_context import ParseContext, Parser
from stepdice.schema.paths import JsonValue
from stepdice.schema.scalars import describe_value, parse_text

_MAX_OPTIONS_IN_MESSAGE = 16


def _build_unlisted_error(values: Iterable[Any], data: JsonValue) -> ValueError:
    names = [str(value) for value in values]
    ellipsis = ", …" if len(names) > _MAX_OPTIONS_IN_MESSAGE else ""
    return ValueError(
        f"expected one of {', '.join(names[:_MAX_OPTIONS_IN_MESSAGE])}{ellipsis}, not {describe_value(data)}"
    )


@cache
def _declare_spelling_index(options: OptionsDeclaration) -> Callable[[RuleSource], dict[str, str]]:
    """Return a declaration that maps every normalized spelling of an option to its value."""

    def build_spelling_index(rules: RuleSource) -> dict[str, str]:
        names_by_value = rules.get_site_value(options)
        values_by_name = {
            normalize_name(name): value
            for value, names in names_by_value.items()
            for name in ((names,) if isinstance(names, str) else names)
        }
        return values_by_name | {normalize_name(value): value for value in names_by_value}

    return build_spelling_index


@cache
def _declare_parsed_options(
    options: OptionsDeclaration, parse: Callable[[str], Any]
) -> Callable[[RuleSource], dict[str, Any]]:
    """Return a declaration that maps each option's text, as a form sends it, to its parsed value."""

    def parse_options(rules: RuleSource) -> dict[str, Any]:
        values_by_text = {}
        for text in rules.get_site_value(options):
            with suppress(ValueError):
                values_by_text[text] = parse(text)
        return values_by_text

    return parse_options


def build_literal_parser(values: tuple[str, ...], spec: FieldSpec) -> Parser:
    values_by_spelling = {normalize_name(value): value for value in values}

    def parse_literal(context: ParseContext, data: JsonValue, path: str) -> str:
        if (spelling := normalize_name(parse_text(data, spec))) not in values_by_spelling:
            raise _build_unlisted_error(values, data)
        return values_by_spelling[spelling]

    return parse_literal


def build_text_option_parser(options: OptionsDeclaration, spec: FieldSpec) -> Parser:
    spelling_index = _declare_spelling_index(options)

    def parse_text_option(context: ParseContext, data: JsonValue, path: str) -> str:
        text, rules = parse_text(data, spec), context.rules
        if rules is None or text in (values := rules.get_site_value(options)):
            return text
        value = rules.get_site_value(spelling_index).get(normalize_name(text))
        if value is None and not spec.allows_unlisted:
            raise _build_unlisted_error(values, text)
        return text if value is None else value

    return parse_text_option


def build_typed_option_parser(
    options: OptionsDeclaration, parse: Callable[[str], Any], spec: FieldSpec
) -> Parser:
    """Return a parser for options of a type with its own `parse` method, such as the dice of a ladder."""
    parsed_options = _declare_parsed_options(options, parse)

    def parse_typed_option(context: ParseContext, data: JsonValue, path: str) -> Any:
        rules = context.rules
        values_by_text = rules.get_site_value(parsed_options) if rules else {}
        if isinstance(data, str) and data in values_by_text:
            return values_by_text[data]
        value = parse(text := parse_text(data, spec))
        if rules and not spec.allows_unlisted and str(value) not in values_by_text:
            raise _build_unlisted_error(rules.get_site_value(options), text)
        return value

    return parse_typed_option

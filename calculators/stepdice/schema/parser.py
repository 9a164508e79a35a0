"""The parser from JSON values to dataclasses, for rule data, calculator input and saves.

It supports bool, int, Fraction, str, Literal, Any, `tuple[X, ...]`, `dict[str, X]`, dataclasses, classes
with a `parse` method, and unions of these. A blank or null value counts as absent. Each type is inspected
once, to build its parser function.
"""

from collections.abc import Callable
from dataclasses import MISSING
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Literal, get_args, get_origin

from stepdice.errors import InputError, ValidationIssue
from stepdice.names import normalize_name
from stepdice.schema import scalars
from stepdice.schema.fields import (
    Field,
    FieldSpec,
    RuleSource,
    build_field,
    get_fields,
    get_item_field,
    is_record_type,
)
from stepdice.schema.options import build_literal_parser, build_text_option_parser, build_typed_option_parser
from stepdice.schema.parse_context import ParseContext, ParseMemo, Parser, add_memoization
from stepdice.schema.paths import JsonValue, join_path
from stepdice.schema.scalars import describe_value

MAX_ITEM_COUNT = 1000
_LIST_TYPES = (list, tuple)
_SCALAR_PARSERS: dict[Any, Callable[[JsonValue, FieldSpec], Any]] = {
    bool: scalars.parse_boolean,
    int: scalars.parse_integer,
    Fraction: scalars.parse_fraction,
    str: scalars.parse_text,
    Any: lambda data, spec: data,
}


def parse_value[T](
    value_type: type[T], data: JsonValue, rules: RuleSource | None = None, path: str = ""
) -> T:
    """Parse `data`, or raise InputError with every issue. `rules` supplies options and bounds."""
    context = ParseContext(rules)
    value: T = _get_root_parser(value_type)(context, data, path)
    if context.issues:
        raise InputError.from_issues(context.issues)
    return value


def parse_partial[T](
    value_type: type[T],
    data: JsonValue,
    rules: RuleSource | None = None,
    path: str = "",
    memo: ParseMemo | None = None,
) -> tuple[T | None, list[ValidationIssue]]:
    """Parse what is valid in `data`: an invalid field takes its default, and an invalid item is omitted.

    The value is None if a required field is invalid. When the same `memo` is passed on each call, a list or
    a mapping that is still the same object keeps its parsed value.
    """
    context = ParseContext(rules, memo)
    value = _get_root_parser(value_type)(context, data, path)
    return None if value is MISSING else value, context.issues


def parse_field(field: Field, data: JsonValue, rules: RuleSource) -> Any:
    """Return the value of one field, or MISSING if `data` is invalid."""
    return _get_field_parser(field.types, field.spec, field.is_optional)(ParseContext(rules), data, "")


def _build_root_parser(value_type: Any) -> Parser:
    field = build_field(value_type)
    return _get_field_parser(field.types, field.spec, field.is_optional)


_get_root_parser: Callable[[Any], Parser] = cache(_build_root_parser)


@lru_cache(maxsize=1024)
def _get_field_parser(types: tuple[Any, ...], spec: FieldSpec, is_optional: bool) -> Parser:
    """Return a parser that records errors in the context instead of raising them."""
    parser = _build_union_parser(types, spec)

    def parse_and_record(context: ParseContext, data: JsonValue, path: str) -> Any:
        if is_optional and (not data.strip() if isinstance(data, str) else data is None):
            return None
        try:
            return parser(context, data, path)
        except ValueError as error:
            return context.record_error(error, path, spec.rule)

    return parse_and_record


def _get_json_container(value_type: Any) -> type | None:
    if get_origin(value_type) is tuple:
        return list
    return dict if get_origin(value_type) is dict or is_record_type(value_type) else None


def _build_union_parser(types: tuple[Any, ...], spec: FieldSpec) -> Parser:
    parsers = {member: _build_parser(member, spec) for member in types}
    if len(types) == 1:
        return parsers[types[0]]
    # Only the members with the data's JSON type are tried. If there is none, all report what they expected.
    mapping_parsers, list_parsers, scalar_parsers = (
        [parsers[member] for member in types if _get_json_container(member) is container]
        or list(parsers.values())
        for container in (dict, list, None)
    )

    def parse_union(context: ParseContext, data: JsonValue, path: str) -> Any:
        if isinstance(data, dict):
            candidates = mapping_parsers
        else:
            candidates = list_parsers if isinstance(data, _LIST_TYPES) else scalar_parsers
        messages: tuple[str, ...] = ()
        for parser in candidates:
            try:
                return parser(context, data, path)
            except InputError:
                raise
            except ValueError as error:
                messages += (str(error),)
        raise ValueError("; or ".join(messages))

    return parse_union


def _build_parser(value_type: Any, spec: FieldSpec) -> Parser:
    if spec.options and value_type is str:
        return build_text_option_parser(spec.options, spec)
    if parse_scalar := _SCALAR_PARSERS.get(value_type):
        if spec.bounds:
            return lambda context, data, path: parse_scalar(data, spec.resolve_bounds(context.rules))
        return lambda context, data, path: parse_scalar(data, spec)
    if spec.options and hasattr(value_type, "parse"):
        return build_typed_option_parser(spec.options, value_type.parse, spec)
    if hasattr(value_type, "parse"):
        return lambda context, data, path: value_type.parse(scalars.parse_text(data, spec))
    if is_record_type(value_type):
        return _get_record_parser(value_type)
    if get_origin(value_type) is Literal:
        return build_literal_parser(get_args(value_type), spec)
    return _build_container_parser(value_type, spec)


def _build_container_parser(container_type: Any, spec: FieldSpec) -> Parser:
    is_mapping, max_length = get_origin(container_type) is dict, spec.max_length or MAX_ITEM_COUNT
    item_field = get_item_field(container_type, spec)
    parse_item = _get_field_parser(item_field.types, item_field.spec, item_field.is_optional)

    def parse_container(context: ParseContext, data: JsonValue, path: str) -> Any:
        if not isinstance(data, dict if is_mapping else _LIST_TYPES):
            raise ValueError(
                f"expected {'a mapping' if is_mapping else 'a list'}, not {describe_value(data)}"
            )
        if len(data) > max_length:
            raise ValueError(f"expected at most {max_length:,} items, not {len(data):,}")
        if isinstance(data, dict):
            values = {str(key): parse_item(context, item, join_path(path, key)) for key, item in data.items()}
            return {key: value for key, value in values.items() if value is not MISSING}
        prefix = f"{path}." if path else ""
        items = [parse_item(context, item, f"{prefix}{index}") for index, item in enumerate(data)]
        return tuple([item for item in items if item is not MISSING])

    return add_memoization(parse_container)


def _build_record_parser(dataclass_type: Any) -> Parser:
    fields = {field.key: field for field in get_fields(dataclass_type)}
    fields_by_spelling = {normalize_name(key): field for key, field in fields.items()}
    required_fields = [field for field in fields.values() if field.default is MISSING]
    parsers = {key: _build_union_parser(field.types, field.spec) for key, field in fields.items()}

    def parse_record(context: ParseContext, data: JsonValue, path: str) -> Any:
        if not isinstance(data, dict):
            raise ValueError(f"expected a mapping, not {describe_value(data)}")
        prefix = f"{path}." if path else ""
        values: dict[str, Any] = {}
        for key, raw_value in data.items():
            field = fields.get(key) or fields_by_spelling.get(normalize_name(str(key)[:80]))
            if field is None:
                message = f"unknown field; expected one of {', '.join(fields)}"
                context.issues.append(ValidationIssue(join_path(path, key), message, code="unknown-field"))
            elif field.name in values:
                message = f"{field.key} is given twice"
                context.issues.append(ValidationIssue(join_path(path, key), message, code="duplicate-field"))
            elif raw_value.strip() if isinstance(raw_value, str) else raw_value is not None:
                try:
                    values[field.name] = parsers[field.key](context, raw_value, prefix + field.key)
                except ValueError as error:
                    values[field.name] = context.record_error(error, prefix + field.key, field.spec.rule)
        for field in required_fields:
            if field.name not in values:
                issue = ValidationIssue.from_required_field(prefix + field.key, field.spec.rule or "")
                context.issues.append(issue)
        if context.issues:
            values = {name: value for name, value in values.items() if value is not MISSING}
            if any(field.name not in values for field in required_fields):
                return MISSING
        return dataclass_type(**values)

    return add_memoization(parse_record)


_get_record_parser: Callable[[Any], Parser] = cache(_build_record_parser)

"""The serializer from dataclasses to reply JSON. Fractions and dice become strings, to stay exact."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import gcd
from typing import Any, TypeAliasType, get_args

from stepdice.dice.distribution import Distribution
from stepdice.schema.fields import get_fields, is_record_type
from stepdice.schema.paths import JsonValue

_JSON_SCALAR_TYPES = frozenset({str, int, float, bool, type(None)})


def serialize_value(value: Any, declared_types: tuple[Any, ...] = ()) -> JsonValue:
    """Serialize every field of `value`.

    An instance of a subclass of one of `declared_types` is serialized with that type's fields only, and
    nested values follow their field's annotation likewise. So a result may extend its reply type with what
    only the page needs.
    """
    value_type: Any = type(value)
    if value_type in _JSON_SCALAR_TYPES:
        return value
    return str(value) if value_type is Fraction else _get_serializer(value_type, declared_types)(value)


def _find_record_types(annotation: Any) -> tuple[Any, ...]:
    if isinstance(annotation, TypeAliasType):
        return _find_record_types(annotation.__value__)
    if isinstance(annotation, type) and is_record_type(annotation):
        return (annotation,)
    arguments = annotation if isinstance(annotation, tuple) else get_args(annotation)
    return tuple(record_type for argument in arguments for record_type in _find_record_types(argument))


def _format_fraction(numerator: int, denominator: int) -> str:
    divisor = gcd(numerator, denominator)
    return "1" if numerator == denominator else f"{numerator // divisor}/{denominator // divisor}"


def _serialize_distribution(distribution: Distribution) -> JsonValue:
    denominator = distribution.denominator
    return {str(outcome): _format_fraction(count, denominator) for outcome, count in distribution.items}


@cache
def _get_serializer(value_type: Any, declared_types: tuple[Any, ...]) -> Callable[[Any], JsonValue]:
    if value_type is Distribution:
        return _serialize_distribution
    if hasattr(value_type, "_fields"):
        return lambda value: dict(zip(value_type._fields, map(serialize_value, value), strict=True))
    if issubclass(value_type, tuple | list):
        return lambda value: [serialize_value(item, declared_types) for item in value]
    if issubclass(value_type, dict):
        return lambda value: {str(key): serialize_value(item, declared_types) for key, item in value.items()}
    if is_record_type(value_type):
        reply_type = next((base for base in value_type.__mro__ if base in declared_types), value_type)
        fields = [
            (field.key, field.name, _find_record_types(field.types)) for field in get_fields(reply_type)
        ]
        return lambda value: {
            key: None if (item := getattr(value, name)) is None else serialize_value(item, item_types)
            for key, name, item_types in fields
        }
    return str

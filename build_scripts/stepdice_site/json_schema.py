"""Generates JSON Schemas from dataclasses, through pydantic types that accept what our parser accepts."""

from dataclasses import MISSING
from fractions import Fraction
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_origin

# pydantic loads each of its names on first access, and a rebuild with cached schemas accesses none.
import pydantic

from stepdice.formatting import format_key
from stepdice.schema.fields import Field, FieldSpec, build_field, get_fields, get_item_field, is_record_type
from stepdice.schema.paths import JsonValue

# "compiled": as the build writes it.
# "source": as a house rule gives it, where any key may be omitted.
# "form": as a form holds it, where numbers may be text and keys may come from other releases.
type SchemaMode = Literal["compiled", "source", "form"]


def _translate_type(value_type: Any, spec: FieldSpec, mode: SchemaMode) -> Any:
    if get_origin(value_type) in (tuple, dict):
        item_type = _translate_field(get_item_field(value_type, spec), mode)
        return dict[str, item_type] if get_origin(value_type) is dict else list[item_type]  # type: ignore[valid-type]  # built at run time
    if value_type in (int, Fraction):
        bounds = pydantic.Field(ge=spec.minimum, le=spec.maximum)
        number_type: Any = Annotated[int if value_type is int else float, bounds]
        # In a source, a string is a fraction or a `{{...}}` placeholder.
        return number_type if mode == "compiled" else number_type | str
    if value_type in (bool, Any) or get_origin(value_type) is Literal:
        return value_type
    if is_record_type(value_type):
        return _translate_record(value_type, mode)
    return str if mode == "compiled" else str | float


def _translate_field(field: Field, mode: SchemaMode) -> Any:
    member_types = [_translate_type(member_type, field.spec, mode) for member_type in field.types]
    return reduce(or_, member_types + [None] * (field.is_optional or mode != "compiled"))


@cache
def _translate_record(dataclass_type: Any, mode: SchemaMode) -> Any:
    annotations = {}
    for field in get_fields(dataclass_type):
        annotation: Any = Annotated[
            _translate_field(field, mode), pydantic.Field(title=format_key(field.key))
        ]
        is_required = mode == "compiled" and field.default is MISSING
        annotations[field.key] = annotation if is_required else NotRequired[annotation]
    create_typed_dict: Any = TypedDict
    typed_dict = create_typed_dict(dataclass_type.__name__, annotations)
    return pydantic.with_config(extra="allow" if mode == "form" else "forbid")(typed_dict)


def generate_schemas(
    value_types: tuple[Any, ...], mode: SchemaMode
) -> tuple[list[JsonValue], dict[str, JsonValue]]:
    """Return a schema for each of `value_types`, and their shared `$defs`."""
    adapters = [
        (index, "validation", pydantic.TypeAdapter(_translate_field(build_field(value_type), mode)))
        for index, value_type in enumerate(value_types)
    ]
    schemas, definitions = pydantic.TypeAdapter.json_schemas(adapters)  # type: ignore[arg-type]
    return list(schemas.values()), definitions.get("$defs", {})

"""The validation constraints of dataclass fields, read from their annotations."""

import copy
import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass
from functools import cache, lru_cache
from types import NoneType
from typing import Annotated, Any, NamedTuple, Protocol, TypeAliasType, Union, get_args, get_origin

from stepdice.schema.paths import JsonValue

# Each allowed value with its name, or with its name followed by its other spellings.
type Options = Mapping[str, str | tuple[str, ...]]
type OptionsDeclaration = Callable[[Any], Options]


class RuleSource(Protocol):
    """The part of a `Rulebook` that validation needs."""

    def get_site_value[T](self, declaration: Callable[[Any], T], /) -> T: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class FieldSpec:
    """A field's constraints, written `Annotated[int, FieldSpec(minimum=1, maximum=20)]`.

    On a list or a mapping, the bounds and options apply to its items. A later spec in the same annotation
    overrides the attributes that it sets.
    """

    key: str | None = None  # the serialized key, where it differs from the attribute name
    minimum: int | None = None
    maximum: int | None = None
    bounds: Callable[[Any], tuple[int, int]] | None = None  # reads (minimum, maximum) from a rulebook
    max_length: int | None = None  # characters of a string; items of a list or a mapping
    options: OptionsDeclaration | None = None  # reads the allowed values from a rulebook
    allows_unlisted: bool | None = None  # values outside `options` are valid too
    applies_if: Callable[[Mapping[str, JsonValue]], bool] | None = None  # given the raw sibling fields
    rule: str | None = None  # the id of the entry that the field's issues link to

    def with_overrides(self, other: FieldSpec) -> FieldSpec:
        return copy.replace(self, **{name: value for name, value in vars(other).items() if value is not None})

    def resolve_bounds(self, rules: RuleSource | None) -> FieldSpec:
        """Return this spec with the `minimum` and `maximum` that `bounds` reads from `rules`."""
        return _apply_bounds(self, rules.get_site_value(self.bounds)) if self.bounds and rules else self


EMPTY_SPEC = FieldSpec()


@lru_cache(maxsize=256)
def _apply_bounds(spec: FieldSpec, bounds: tuple[int, int]) -> FieldSpec:
    return copy.replace(spec, minimum=bounds[0], maximum=bounds[1])


class Field(NamedTuple):
    name: str  # the attribute name
    key: str  # the serialized key
    types: tuple[Any, ...]  # the members of its union, without None
    is_optional: bool
    spec: FieldSpec
    default: Any  # MISSING if the field is required


def build_field(annotation: Any, name: str = "", default: Any = MISSING) -> Field:
    spec = EMPTY_SPEC
    member_types: list[Any] = []

    def collect_members(member: Any) -> None:
        nonlocal spec
        if isinstance(member, TypeAliasType):
            collect_members(member.__value__)
        elif get_origin(member) is Annotated:
            collect_members(member.__origin__)
            for metadata in member.__metadata__:
                if isinstance(metadata, FieldSpec):
                    spec = metadata if spec is EMPTY_SPEC else spec.with_overrides(metadata)
        elif get_origin(member) is Union:
            for union_member in get_args(member):
                collect_members(union_member)
        else:
            member_types.append(member)

    collect_members(annotation)
    types = tuple(member for member in member_types if member is not NoneType)
    return Field(name, spec.key or name, types, NoneType in member_types, spec, default)


def _build_fields(dataclass_type: Any) -> tuple[Field, ...]:
    return tuple(
        build_field(
            field.type,
            field.name,
            field.default if field.default_factory is MISSING else field.default_factory(),
        )
        for field in dataclasses.fields(dataclass_type)
    )


get_fields: Callable[[Any], tuple[Field, ...]] = cache(_build_fields)


@lru_cache(maxsize=1024)
def get_item_field(container_type: Any, spec: FieldSpec) -> Field:
    """Return the field of one item of a list or a mapping whose own constraints are `spec`."""
    item = build_field(get_args(container_type)[get_origin(container_type) in (dict, Mapping)])
    inherited_spec = copy.replace(spec, key=None, max_length=None, applies_if=None, rule=None)
    return item._replace(spec=inherited_spec.with_overrides(item.spec))


def is_record_type(value_type: Any) -> bool:
    """Whether `value_type` is a dataclass stored as a mapping. One with a `parse` method is text."""
    return hasattr(value_type, "__dataclass_fields__") and not hasattr(value_type, "parse")


def get_option_name(option: str | tuple[str, ...]) -> str:
    return option if isinstance(option, str) else option[0]

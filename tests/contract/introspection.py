"""The only module of the contract tests that imports internals. Update it when they move."""

from collections.abc import Mapping, Sequence
from typing import get_origin, get_type_hints

from stepdice.dice.distribution import Distribution
from stepdice.library import load_default_library
from stepdice.prerender import open_page
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.schema.fields import build_field, get_fields, get_item_field, is_record_type
from stepdice.schema.parser import parse_value
from stepdice.schema.serializer import serialize_value

SCREEN_NAMES = ("alpha-omega.screen", "serenity.screen")


def list_calculator_names():
    return list(CALCULATOR_MODULES)


def _open_page(page_name):
    return open_page(load_default_library(), page_name, "c")


def get_save_kind(page_name):
    """Return the `kind` that the files and links of calculator or screen `page_name` carry."""
    return _open_page(page_name).session.document.kind


def _list_fields(value_type):
    if hasattr(value_type, "_fields") and value_type is not Distribution:
        hints = get_type_hints(value_type, include_extras=True)
        return [build_field(annotation, name) for name, annotation in hints.items()]
    is_serialized_as_object = is_record_type(value_type) and value_type is not Distribution
    return get_fields(value_type) if is_serialized_as_object else ()


def _iter_key_paths(field, path="", ancestors=()):
    for value_type in field.types:
        if get_origin(value_type) in (tuple, list, dict, Mapping, Sequence):
            yield from _iter_key_paths(get_item_field(value_type, field.spec), f"{path}*.", ancestors)
        elif value_type not in ancestors:
            for child in _list_fields(value_type):
                yield path + child.key
                yield from _iter_key_paths(child, f"{path}{child.key}.", (*ancestors, value_type))


def list_input_keys(page_name):
    """Return every serialized key path of the input. `*` stands for a list index or a mapping key."""
    return list(_iter_key_paths(build_field(_open_page(page_name).page.input_type)))


def list_reply_keys(calculator_name):
    """Return every serialized key path of the reply, in the notation of `list_input_keys`."""
    reply_type = load_page(calculator_name).reply_type
    return list(_iter_key_paths(build_field(reply_type)))


def parse_and_serialize(page_name, state):
    """Parse `state` into the typed input and serialize that, so that only what was read is returned.

    Raises InputError for an unknown key or an invalid value.
    """
    return serialize_value(
        parse_value(
            _open_page(page_name).page.input_type, state, load_default_library().get_rulebook(page_name)
        )
    )

"""Parsing of the number boxes whose text is UI state."""

from collections.abc import Callable

from stepdice.errors import InputError
from stepdice.schema.paths import JsonValue
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey


def parse_number_box[T](session: Session, key: UiKey[str], label: str, parse: Callable[[JsonValue], T]) -> T:
    """An empty box is 0. Invalid text raises an InputError that names `label`."""
    try:
        return parse(str(session.ui[key]).strip() or 0)
    except ValueError as error:
        raise InputError(label, str(error)) from None

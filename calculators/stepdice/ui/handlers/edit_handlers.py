"""Handlers that edit the raw input or the UI state."""

from contextlib import suppress

from stepdice.names import normalize_name
from stepdice.schema.scalars import parse_fraction
from stepdice.ui.components.controls import IS_OTHER_SELECTED, OTHER_OPTION
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey


def _handle_choose(session: Session, event: UiEvent) -> None:
    session.ui[IS_OTHER_SELECTED.with_suffix(event.path)] = event.value == OTHER_OPTION
    session.state.set(event.path, event.value.strip() or None)


def handle_step(session: Session, event: UiEvent) -> None:
    """Step relative to the current value, so that taps made before the page has updated all count.

    `event.value` is `[delta, start, minimum, maximum]` for a number, and `[delta, start, ladder]` for a die.
    """
    delta, start, *limits = event.value
    raw_value = session.state.get(event.path)
    if isinstance(limits[0], str):
        dice = limits[0].split(" ")
        indexes = {normalize_name(die): index for index, die in enumerate(dice)}
        index = indexes.get(normalize_name(str(raw_value or "")), indexes.get(normalize_name(start), 0))
        session.state.set(event.path, dice[min(max(index + delta, 0), len(dice) - 1)] or None)
        return
    with suppress(ValueError):
        start = int(parse_fraction(raw_value))
    session.state.set(event.path, min(max(start + delta, limits[0]), limits[1]))


def _handle_toggle_item(session: Session, event: UiEvent) -> None:
    items = session.state.get_list(event.path)
    other_items = [item for item in items if normalize_name(str(item)) != normalize_name(str(event.value))]
    session.state.set(event.path, other_items if other_items != items else [*items, event.value])


def _handle_append(session: Session, event: UiEvent) -> None:
    if event.value is not None:
        session.state.append(event.path, event.value)


def _handle_append_selected(session: Session, event: UiEvent) -> None:
    if event.value:
        session.state.append(event.path, event.value)


def _handle_toggle_flag(session: Session, event: UiEvent) -> None:
    key = UiKey(event.path, False)
    session.ui[key] = not session.ui[key]


def _handle_reset(session: Session, event: UiEvent) -> None:
    session.state.root = dict(session.document.default_state)
    session.ui.clear()


EDIT_HANDLERS: dict[str, Handler] = {
    "set": lambda session, event: session.state.set(event.path, event.value),
    "remove": lambda session, event: session.state.set(event.path, None),
    "choose": _handle_choose,
    "step": handle_step,
    "toggle": _handle_toggle_item,
    "append": _handle_append,
    "add-chosen": _handle_append_selected,
    "show": lambda session, event: session.ui.set_by_name(event.path, event.value),
    "flip": _handle_toggle_flag,
    "reset": _handle_reset,
    "print": lambda session, event: session.outbox.request_print(),
}

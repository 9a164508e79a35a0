"""A searchable list of things to add. At most one picker is open on a page.

A picker's name is its kind, optionally followed by a colon and the name of what it adds to.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from stepdice.names import normalize_name
from stepdice.schema.paths import JsonValue
from stepdice.schema.scalars import MAX_TEXT_LENGTH
from stepdice.ui.components.controls import render_button, render_ui_text_box
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_OPEN_PICKER_NAME = UiKey("picker", "")
# Components read this flag, by name, so that opening one picker does not render the others again.
_IS_PICKER_OPEN = UiKey("picker", False)
_QUERY = UiKey("picking", "")


class PickerOption(NamedTuple):
    """`names` and `search_text` are normalized. `default_value` is what the Enter key picks."""

    names: tuple[str, ...]
    search_text: str
    default_value: JsonValue
    row: Html


class Picker(NamedTuple):
    """Each function takes the session and the picker's name."""

    list_options: Callable[[Session, str], Iterable[PickerOption]]
    build_custom_option: Callable[[Session, str, str], PickerOption]  # for a query that is no option's name
    add_value: Callable[[Session, str, JsonValue], None]


def build_option(
    title: Child,
    description: Child,
    values_by_label: Mapping[str, JsonValue],
    names: Sequence[str],
    search_text: str = "",
) -> PickerOption:
    """Build an option that has one button for each of `values_by_label`."""
    buttons = [
        render_button(
            label,
            "pick",
            value=value,
            aria_label=f"Add {names[0]}" + ("" if label == "Add" else f", {label}"),
        )
        for label, value in values_by_label.items()
    ]
    row = h("li", h("div.sd-offer", h("strong", title), buttons), description)
    default_value = next(iter(values_by_label.values()), None)
    return PickerOption(tuple(map(normalize_name, names)), normalize_name(search_text), default_value, row)


def build_custom_title(query: str, description: str) -> Child:
    return [f"“{query}” ", h("small", description)]


def _get_query(session: Session) -> str:
    return " ".join(str(session.ui[_QUERY])[:MAX_TEXT_LENGTH].split())


def get_normalized_query(session: Session) -> str:
    return normalize_name(_get_query(session))


def _search_options(session: Session, picker: Picker, name: str) -> list[PickerOption]:
    """Return the options that match the query, the best first."""
    query, normalized_query = _get_query(session), get_normalized_query(session)
    options = picker.list_options(session, name)
    if not normalized_query:
        return list(options)
    words = [normalize_name(word) for word in query.split()]
    exact_matches, prefix_matches, word_matches, text_matches = [], [], [], []
    for option in options:
        if normalized_query in option.names:
            exact_matches.append(option)
        elif any(option_name.startswith(normalized_query) for option_name in option.names):
            prefix_matches.append(option)
        elif any(all(word in option_name for word in words) for option_name in option.names):
            word_matches.append(option)
        elif all(word in option.search_text for word in words):
            text_matches.append(option)
    custom_options = [] if exact_matches else [picker.build_custom_option(session, name, query)]
    return [*exact_matches, *prefix_matches, *word_matches, *custom_options, *text_matches]


def _get_button_id(session: Session, name: str) -> str:
    return session.get_element_id(f"picker.{name}")


def render_picker_button(
    session: Session, name: str, label: Child, aria_label: str | None = None, style: str = ""
) -> Html:
    """Render the button that opens and closes the picker called `name`."""
    return render_button(
        label,
        "picker",
        name,
        style=f"sd-opener.{style}",
        id=_get_button_id(session, name),
        aria_label=aria_label,
        aria_expanded="true" if session.ui[_IS_PICKER_OPEN.with_suffix(name)] else "false",
    )


def render_picker(session: Session, picker: Picker, name: str, label: str) -> Html | None:
    """Render the search box and its matches, if the picker called `name` is open."""
    if not session.ui[_IS_PICKER_OPEN.with_suffix(name)]:
        return None
    search_box = render_ui_text_box(
        session,
        _QUERY,
        label,
        type="search",
        data_enter="pick",
        enterkeyhint="done",
        maxlength=MAX_TEXT_LENGTH,
    )
    matches = h("ul", [option.row for option in _search_options(session, picker, name)], aria_label="Matches")
    return h("div.sd-picker", search_box, matches, id=session.get_element_id("picker"))


def _close_picker(session: Session) -> None:
    session.ui.reset(_IS_PICKER_OPEN.with_suffix(session.ui[_OPEN_PICKER_NAME]), _OPEN_PICKER_NAME, _QUERY)


def _handle_toggle_picker(session: Session, event: UiEvent) -> None:
    was_open = session.ui[_OPEN_PICKER_NAME] == event.path
    _close_picker(session)
    if not was_open:
        session.ui[_OPEN_PICKER_NAME] = event.path
        session.ui[_IS_PICKER_OPEN.with_suffix(event.path)] = True
        session.outbox.request_focus(session.get_element_id(f"ui.{_QUERY.name}"))


def _handle_pick(pickers: Mapping[str, Picker], session: Session, event: UiEvent) -> None:
    """An event with no value comes from the Enter key, and picks the first match."""
    # The second tap of a double tap finds the picker closed.
    if not (name := session.ui[_OPEN_PICKER_NAME]):
        return
    picker, value = pickers[name.partition(":")[0]], event.value
    if value is None and _get_query(session):
        value = next((option.default_value for option in _search_options(session, picker, name)), None)
    if value is not None:
        _close_picker(session)
        session.outbox.request_focus(_get_button_id(session, name))
        picker.add_value(session, name, value)


def build_picker_handlers(pickers: Mapping[str, Picker]) -> dict[str, Handler]:
    """`pickers` is keyed by kind."""
    return {"picker": _handle_toggle_picker, "pick": partial(_handle_pick, pickers)}

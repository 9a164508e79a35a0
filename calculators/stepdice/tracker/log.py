"""A fight's log: the list of strings at `log` in its state, with the newest line last."""

from typing import Annotated

from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.controls import render_button
from stepdice.ui.handlers.export_handlers import copy_text
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

MAX_LINE_COUNT = 100
MAX_LINE_LENGTH = 600
_RECENT_LINE_COUNT = 5
_IS_LOG_EXPANDED = UiKey("whole-log", False)

Log = Annotated[
    tuple[Annotated[str, FieldSpec(max_length=MAX_LINE_LENGTH)], ...], FieldSpec(max_length=MAX_LINE_COUNT)
]


def _list_lines(session: Session) -> list[str]:
    return [line for line in session.state.get_list("log") if isinstance(line, str)]


def append_log(session: Session, *lines: str) -> None:
    if lines:
        new_lines = [line[:MAX_LINE_LENGTH] for line in lines]
        session.state.set("log", [*_list_lines(session), *new_lines][-MAX_LINE_COUNT:])


def handle_copy_log(session: Session, event: UiEvent) -> None:
    copy_text(session, "\n".join(_list_lines(session)))


@cache_component
def render_log(session: Session) -> Html:
    """Render the log with its newest line first."""
    lines = _list_lines(session)[::-1]
    is_expanded = session.ui[_IS_LOG_EXPANDED]
    toggle_label = "Show fewer" if is_expanded else f"Show all {len(lines)}"
    buttons = [
        len(lines) > _RECENT_LINE_COUNT
        and render_button(toggle_label, "flip", _IS_LOG_EXPANDED.name, style="sd-quiet"),
        is_expanded and render_button("Copy the log", "copy-log", style="sd-quiet"),
        render_button("Clear the log", "remove", "log", style="sd-quiet"),
    ]
    items = [h("li", line) for line in (lines if is_expanded else lines[:_RECENT_LINE_COUNT])]
    content = (
        [h("ol", items), h("div.sd-row.sd-screen-only", buttons)] if lines else h("small", "Nothing yet.")
    )
    return h("div.sd-card.sd-log", h("h2", "Log"), content, id=session.get_element_id("log"))

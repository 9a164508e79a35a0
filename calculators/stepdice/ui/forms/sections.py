"""Titled groups of fields."""

from collections.abc import Collection, Sequence

from stepdice.ui.components.controls import render_panel
from stepdice.ui.forms.binding import BoundField, is_field_in_use
from stepdice.ui.forms.fields import open_panel_on_issue, render_field_grid, render_form
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

_IS_FIELD_PANEL_OPEN = UiKey("fields", False)


def render_section(
    session: Session,
    title: str,
    fields: Sequence[BoundField],
    *,
    header: Child = None,
    embedded_keys: Collection[str] | None = None,
) -> Html:
    """Render a fieldset with `header` above `render_form` of `fields`. `title` must be unique on the page."""
    form = render_form(session, fields, title, embedded_keys)
    return h("fieldset.sd-group.sd-side", h("legend", title), header, form)


def render_field_panel(
    session: Session, title: str, fields: Sequence[BoundField], summary: Sequence[str] | None = None
) -> Html:
    """Render `fields` in a collapsed panel. Its button shows `summary`, by default the fields in use."""
    key = _IS_FIELD_PANEL_OPEN.with_suffix(title)
    open_panel_on_issue(session, key, fields)
    if summary is None:
        summary = [bound.label for bound in fields if is_field_in_use(session, bound)]
    label = h("span", title, h("small", f" {', '.join(summary)}")) if summary else title
    return render_panel(session, key, label, lambda: render_field_grid(session, fields))

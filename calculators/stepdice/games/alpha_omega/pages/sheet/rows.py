"""The parts that the sheet's lists share."""

from stepdice.games.alpha_omega.character.model import MAX_RANKS
from stepdice.games.alpha_omega.pages.components.editable_rows import render_editable_row
from stepdice.games.alpha_omega.pages.sheet.rolls import render_roll_button
from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.ui.components.controls import render_button, render_issues, render_number_stepper
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component


@cache_component
def render_item_row(
    session: Session,
    path: str,
    phrases: tuple[str | None, ...],
    has_move: bool = False,
    roll: RollSpec | None = None,
    editor: Html | None = None,
    roll_panel: Html | None = None,
) -> Html:
    """The first of `phrases` is the item's name, and the others describe it."""
    name, *details = filter(None, phrases)
    label = h("span", name, h("small", " · ".join(details)))
    summary = render_roll_button(path, name, roll, label) if has_move else h("div.sd-pool-button", label)
    return render_editable_row(session, path, name, summary, editor, roll_panel)


@cache_component
def render_ranks_row(session: Session, path: str, label: str) -> Html:
    return h(
        "div.sd-ranks",
        h("label", label, for_=session.get_element_id(path)),
        render_number_stepper(session, path, label, 0, 0, MAX_RANKS),
        render_issues(session, path),
    )


def render_rows(rows: list[Html], empty_hint: Child) -> Html:
    return h("div.sd-lines", rows) if rows else h("small.sd-screen-only", empty_hint)


def render_add_button(label: str, path: str, is_full: bool) -> Html:
    return render_button(label, "add-entry", path, {}, "sd-screen-only", disabled=is_full)

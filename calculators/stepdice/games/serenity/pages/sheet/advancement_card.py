"""The card that earns and spends Advancement Points, and lists the entries."""

from collections.abc import Sequence

from stepdice.formatting import format_count, format_signed
from stepdice.games.serenity.character.advancement import AdvancementResult
from stepdice.games.serenity.character.model import AdvancementEntry
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.lists import pair_with_paths
from stepdice.games.serenity.pages.character_common.picker import render_picker_button
from stepdice.games.serenity.pages.sheet.purchase_picker import (
    render_price_adjustments,
    render_purchase_picker,
)
from stepdice.games.serenity.rule_data.rolls import PLOT_POINTS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.scalars import MAX_TEXT_LENGTH
from stepdice.ui.components.controls import render_button, render_rule_link, render_ui_text_box
from stepdice.ui.components.results import render_note
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

EARNED_POINTS = UiKey("earned", "")
EARNED_NOTE = UiKey("earned-for", "")

_IS_LOG_EXPANDED = UiKey("whole-log", False)
_RECENT_ENTRY_COUNT = 5


def _render_entry(rules: Rulebook, path: str, entry: AdvancementEntry, result: AdvancementResult) -> Html:
    points = format_signed(result.points)
    description = h(
        "span",
        result.label,
        " ",
        h("small", entry.note, render_price_adjustments(rules, result.modifiers)),
        result.violation and h("span.sd-problem", result.violation),
    )
    remove_button = render_button(
        "Remove", "remove", path, style="sd-quiet", aria_label=f"Remove {result.label}, {points}"
    )
    return h("li.sd-offer", h("b", points), description, remove_button)


@cache_component
def _render_log(
    session: Session, entries: Sequence[AdvancementEntry], results: Sequence[AdvancementResult]
) -> Child:
    is_complete = session.ui[_IS_LOG_EXPANDED] or len(entries) <= _RECENT_ENTRY_COUNT
    rows = pair_with_paths(session, "advancement", list(zip(entries, results, strict=True)))
    items = [
        _render_entry(session.rules, path, entry, result)
        for path, (entry, result) in reversed(rows if is_complete else rows[-_RECENT_ENTRY_COUNT:])
    ]
    expand_button = render_button(f"Show all {len(entries)}", "flip", _IS_LOG_EXPANDED.name, style="sd-quiet")
    log = h("ul.sd-plain-list.sd-ledger", items, aria_label="Advancement log, latest first")
    return log, None if is_complete else expand_button


@cache_component
def render_advancement_card(
    session: Session, points: int, entries: Sequence[AdvancementEntry], results: Sequence[AdvancementResult]
) -> Html:
    rules = session.rules
    carryover = rules[PLOT_POINTS].carryover_count
    hint = (
        f"Ending a session converts Plot Points above {carryover} to Advancement Points, and resets traits."
    )
    return render_card(
        session,
        "advancement",
        [render_rule_link(rules, "advancement"), " ", h("output", format_count(points, "point"))],
        render_note("You have spent more points than you have earned.", tone="warn") if points < 0 else None,
        h(
            "div.sd-row.sd-one-line",
            render_ui_text_box(
                session, EARNED_POINTS, "Points earned", inputmode="numeric", data_enter="earn"
            ),
            render_ui_text_box(session, EARNED_NOTE, "Reason", maxlength=MAX_TEXT_LENGTH, data_enter="earn"),
            render_button("Add", "earn", aria_label="Add the points earned"),
        ),
        h(
            "div.sd-row",
            render_picker_button(session, "purchase", "Spend points"),
            render_button("End the session", "end-session"),
        ),
        render_purchase_picker(session),
        h("small", hint),
        _render_log(session, entries, results),
    )

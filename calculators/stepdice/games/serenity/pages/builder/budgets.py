"""The sticky bar of remaining points, and the card of rule violations, reminders and costs."""

from functools import lru_cache

from stepdice.errors import ValidationIssue
from stepdice.formatting import format_count
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.exports import EXPORT_BUTTONS
from stepdice.games.serenity.summaries import CreationSummary
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.paths import split_path
from stepdice.ui.components.controls import render_button, render_panel, render_rule_link
from stepdice.ui.components.results import render_modifiers, render_note
from stepdice.ui.html import Child, Html, h
from stepdice.ui.page_layout import build_url_fragment
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

_IS_COST_PANEL_OPEN = UiKey("costs", False)


@lru_cache(maxsize=256)
def _render_jump_button(value: int | str, label: str, card_name: str, style: str) -> Html:
    return render_button([h("b", value), " ", h("small", label), " "], "jump", card_name, style=style)


def _render_remaining_points(points: int, noun: str) -> Html:
    style = "sd-bad" if points < 0 else ""
    return _render_jump_button(str(points).replace("-", "−"), f"{noun} points left", f"{noun}s", style)


def render_budget_bar(summary: CreationSummary) -> Html:
    if summary.legal:
        label = format_count(len(summary.reminders), "reminder") if summary.reminders else "see the costs"
        status = _render_jump_button("Legal", label, "checks", "sd-good")
    else:
        status = _render_jump_button(len(summary.problems), "to fix", "checks", "sd-warn")
    return h(
        "div.sd-sticky.sd-budgets",
        _render_remaining_points(summary.attribute_points_left, "attribute"),
        _render_remaining_points(summary.skill_points_left, "skill"),
        status,
        data_announce=True,
    )


@lru_cache(maxsize=256)
def _render_issue(rules: Rulebook, issue: ValidationIssue, tone: str) -> Html:
    key = split_path(issue.field)[0]
    card_name = "gear" if key in ("weapons", "armor") else key
    button = render_button(
        "Show the field", "jump", card_name, style="sd-quiet", aria_label=f"Show the field: {card_name}"
    )
    return render_note(h("span", render_rule_link(rules, issue.rule, issue.message)), button, tone=tone)


def _render_costs(rules: Rulebook, summary: CreationSummary) -> Child:
    return (
        render_modifiers(rules, "Attribute points", summary.attribute_points, "Left"),
        render_modifiers(rules, "Skill points", summary.skill_points, "Left"),
    )


def render_checks_card(session: Session, summary: CreationSummary) -> Html:
    rules = session.rules
    if summary.legal:
        status = render_note("This character is legal.", tone="good")
    else:
        broken_rules = format_count(len(summary.problems), "rule")
        status = h("p", f"{broken_rules} broken. You can still save and play this character.")
    sheet_url = build_calculator_url("serenity.sheet") + build_url_fragment(session)
    return render_card(
        session,
        "checks",
        "Rule checks and costs",
        status,
        [_render_issue(rules, violation, "bad") for violation in summary.problems],
        [_render_issue(rules, reminder, "warn") for reminder in summary.reminders],
        render_panel(session, _IS_COST_PANEL_OPEN, "Show every cost", lambda: _render_costs(rules, summary)),
        h("div.sd-row", h("a.sd-button.sd-main", "Play this character", href=sheet_url), EXPORT_BUTTONS),
    )

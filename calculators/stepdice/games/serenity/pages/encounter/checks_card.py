"""The card of the checks that are due, and of the failed rolls that Plot Points can still rescue."""

from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.encounter.queries import list_pending_checks
from stepdice.games.serenity.encounter.state import Actors, CombatantActor, Encounter
from stepdice.games.serenity.pages.encounter.plot_points import (
    RESCUE_OFFERS,
    get_selected_points,
    render_points_select,
    render_rescue_button,
)
from stepdice.games.serenity.play.pending_checks import PendingCheck
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import format_pool
from stepdice.ui.components.controls import render_button, render_rule_link
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_MAX_DISPLAYED_COUNT = 6
_CHECK_POINTS = UiKey("points", "")


def get_check_points_key(combatant_id: str, check_id: str) -> UiKey[str]:
    return _CHECK_POINTS.with_suffix(f"{combatant_id}.{check_id}")


def list_all_checks(encounter: Encounter, actors: Actors) -> list[tuple[str, PendingCheck]]:
    """Return every pending check with its combatant's id."""
    is_fighting = encounter.turn > 0
    return [
        (combatant_id, check)
        for combatant_id, actor in actors.items()
        for check in list_pending_checks(actor, is_fighting)
    ]


@cache_component
def _render_check(
    session: Session, combatant_id: str, check_id: str, actor: CombatantActor, check: PendingCheck
) -> Html:
    balance, name = actor.plot_points, f"{actor.name}, {check.title.lower()}"
    key = get_check_points_key(combatant_id, check_id)
    buttons = [
        render_button(
            label,
            "check",
            combatant_id,
            [check_id, check.difficulty, succeeded],
            aria_label=f"{name}: {label.lower()}",
        )
        for label, succeeded in (("Roll", None), ("Succeeded", True), ("Failed", False))
    ]
    pool = check.build_pool(actor, get_selected_points(session, key, balance))
    probability = calculate_success_probability(pool, check.difficulty)
    odds = f" {format_pool(pool)} against {check.difficulty}, {format_percent(probability)}."
    select = render_points_select(session, key, balance, " PP", aria_label=f"{name}: Plot Points")
    return h(
        "li",
        h(
            "span",
            [h("b", actor.name), ": ", render_rule_link(session.rules, check.rule, check.title)],
            h("small", odds, f" Holds {format_count(balance, 'Plot Point')}." if balance else None),
        ),
        h("div.sd-row", select if balance else None, buttons),
    )


def render_checks_card(
    session: Session, encounter: Encounter, actors: Actors, checks: list[tuple[str, PendingCheck]]
) -> Html | None:
    offer_rows = [
        h(
            "li",
            h("span", h("b", actors[combatant_id].name), f": {offer.title} failed."),
            render_rescue_button(offer),
        )
        for combatant_id, offer in session.ui[RESCUE_OFFERS].items()
        if offer.is_available(encounter)
    ]
    if not (checks or offer_rows):
        return None
    check_rows = [
        _render_check(session, combatant_id, check.id, actors[combatant_id], check)
        for combatant_id, check in checks[:_MAX_DISPLAYED_COUNT]
    ]
    hidden_count = len(checks) - len(check_rows)
    roll_all_button = render_button(f"Roll all {len(checks)}", "check-all", style="sd-main")
    return h(
        "section.sd-card.sd-checks.sd-screen-only",
        h(
            "h2",
            "Checks due" if checks else "Spend Plot Points to succeed",
            roll_all_button if len(checks) > 1 else None,
        ),
        h("ul", offer_rows, check_rows),
        h("small", f"and {hidden_count} more") if hidden_count else None,
        id=session.get_element_id("due"),
        tabindex=-1,
    )

"""Effects as printable cards."""

from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.effects.costs import EffectCost, calculate_effect_cost
from stepdice.games.alpha_omega.effects.model import Effect
from stepdice.games.alpha_omega.pages.effect.result import format_wielding_time
from stepdice.games.alpha_omega.pages.saves import EFFECT_SAVES, parse_saved_effect
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import get_display_name
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_statistics
from stepdice.ui.html import Html, h, render_leaf
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

# The state at which "Print all" was pressed. Every saved Effect's card is shown until that state changes.
_PRINT_ALL_STATE: UiKey[JsonValue] = UiKey("all-cards", None)


def _render_card(rules: Rulebook, effect: Effect, cost: EffectCost) -> Html:
    items = [
        h("li", render_leaf("span", modifier.label), render_leaf("span", format_signed(modifier.amount)))
        for modifier in cost.dr_modifiers
    ]
    has_damage_type = effect.damage_or_healing and not effect.heals and effect.damage_type != "other"
    return h(
        "div.sd-effect-card",
        h("h3", effect.name or "Unnamed"),
        render_statistics(
            ("DR", cost.dr),
            ("Wielding Time", format_wielding_time(rules, cost.wielding_time)),
            None if cost.endurance is None else ("Endurance", cost.endurance),
        ),
        h("ul", items),
        h("small", f"{effect.damage_type.capitalize()} damage.") if has_damage_type else None,
        h("p", effect.notes) if effect.notes else None,
        h("small", "The cost of a major modifier is unconfirmed.")
        if "major_modifier" in cost.row_indexes
        else None,
    )


def _render_saved_card(session: Session, state: JsonValue) -> Html:
    rules = session.rules
    try:
        effect = parse_saved_effect(rules, state)
        return _render_card(rules, effect, calculate_effect_cost(rules, effect))
    except (InputError, NoResult) as error:
        message = session.form_layouts.format_error(Effect, error)
        return h("div.sd-effect-card", h("h3", get_display_name(state)), h("p", message))


def render_cards(session: Session, effect: Effect, cost: EffectCost | None) -> Html:
    """`effect` is the open one, and `cost` is None if its input has an issue."""
    current_state = session.state.root
    other_states = [
        save.state
        for save in session.store.list_saves(EFFECT_SAVES.kind)
        if not save.error and save.key != session.document.key
    ]
    shows_all = session.ui[_PRINT_ALL_STATE] is current_state
    states = sorted(
        [current_state, *(other_states if shows_all else ())],
        key=lambda state: get_display_name(state).casefold(),
    )
    cards = [
        _render_card(session.rules, effect, cost)
        if cost and state is current_state
        else _render_saved_card(session, state)
        for state in states
    ]
    buttons = [
        render_button("Print this card", "print-cards", value=False),
        render_button(f"Print all {len(other_states) + 1} cards", "print-cards", value=True)
        if other_states
        else None,
    ]
    return h(
        "div.sd-stack.sd-deck",
        h("div.sd-row.sd-screen-only", h("h2", "Cards" if shows_all else "Card"), buttons),
        h("div.sd-effect-cards", cards),
    )


def handle_print_cards(session: Session, event: UiEvent) -> None:
    """`event.value` is whether to print every saved Effect."""
    session.ui[_PRINT_ALL_STATE] = session.state.root if event.value else None
    session.outbox.request_print()

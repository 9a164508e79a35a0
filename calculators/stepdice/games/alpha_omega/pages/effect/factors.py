"""The controls that select the band of each factor."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from stepdice.formatting import format_percent, format_signed
from stepdice.games.alpha_omega.effects.band_steps import (
    BandSelection,
    build_band_selection,
    build_band_selections,
    find_base_time,
)
from stepdice.games.alpha_omega.effects.costs import format_factor_band
from stepdice.games.alpha_omega.effects.model import FACTORS, MAX_MAJOR_COST, TIME_ON_TARGET, Effect, Factor
from stepdice.games.alpha_omega.pages.effect.result import EffectResult
from stepdice.games.alpha_omega.rule_data.effects import MAJOR_MODIFIER_COSTS, CostRow
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import (
    OTHER_OPTION,
    build_control_attributes,
    render_button,
    render_issues,
    render_labeled_control,
    render_number_stepper,
    render_panel,
    render_rule_link,
    render_select,
)
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, Html, h, render_leaf
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_IS_MAJOR_COSTS_OPEN = UiKey("major-costs", False)
_HINT = "Each button shows how the next band would change the DR, and your chance of success with it."


@lru_cache(maxsize=256)
def _format_band_option(factor: Factor, row: CostRow) -> str:
    label = f"{row.band} sooner" if factor is TIME_ON_TARGET else format_factor_band(factor, row.band)
    return f"{label}  ({format_signed(row.dr)})"


@lru_cache(maxsize=2048)
def _render_step_button(key: str, offset: int, dr_change: int | None, percent: str, is_enabled: bool) -> Html:
    description = f"{FACTORS[key].name}, one band {'less' if offset < 0 else 'more'}"
    symbol = "−" if offset < 0 else "+"
    if dr_change is not None:
        symbol = format_signed(dr_change)
        description += f": DR {symbol}" + (percent and f", {percent}")
    label = [render_leaf("b", symbol), percent and [" ", render_leaf("small", percent)]]
    return render_button(label, "nudge", key, offset, aria_label=description, disabled=not is_enabled)


@cache_component
def _render_band_select(session: Session, key: str, selection: BandSelection) -> Html:
    options = {
        str(row.band) if row else "": _format_band_option(FACTORS[key], row) if row else "Not used"
        for row in selection.rows
    }
    if selection.selected_index >= len(options):
        options[OTHER_OPTION] = f"Off the table: {str(session.state.get(key))[:20]}"
    selected_value = list(options)[min(selection.selected_index, len(options) - 1)]
    return render_select(options, selected_value, data_do="band", **build_control_attributes(session, key))


def _render_factor(
    session: Session, key: str, selection: BandSelection, format_odds: Callable[[int], str]
) -> Html:
    """`format_odds` returns the wielder's probability of success after a change in the DR."""

    def render_step(offset: int) -> Html:
        dr_change = selection.get_dr_change(offset)
        percent = "" if dr_change is None else format_odds(dr_change)
        return _render_step_button(key, offset, dr_change, percent, selection.can_step(offset))

    return h(
        "div.sd-dial",
        render_leaf("label", FACTORS[key].name, for_=session.get_element_id(key)),
        h("div.sd-stepper", render_step(-1), _render_band_select(session, key, selection), render_step(1)),
        render_issues(session, key),
        data_used=bool(selection.selected_index),
    )


def _render_major_costs(session: Session) -> Child:
    controls = []
    for row in session.rules[MAJOR_MODIFIER_COSTS]:
        path = join_path("major_costs", str(row.band))
        stepper = render_number_stepper(session, path, f"cost of major {row.band}", row.dr, 0, MAX_MAJOR_COST)
        controls.append(render_labeled_control(session, path, f"Major {row.band}", stepper))
    hint = h(
        "small",
        render_rule_link(session.rules, "r32-major-costs"),
        ". If your rulebook differs, enter its costs here.",
    )
    return hint, h("div.sd-fields", controls)


def render_factors(session: Session, effect: Effect, result: EffectResult | None) -> Html:
    """`result` is None if `effect` has no valid cost."""
    rules = session.rules
    selections = (
        result.selections if result else build_band_selections(rules, effect, find_base_time(rules, effect))
    )
    totals = result.roll.total_distribution if result and result.roll else None

    @cache
    def format_odds(dr_change: int) -> str:
        if result is None or totals is None:
            return ""
        return format_percent(totals.count_at_least(result.dr + dr_change), totals.denominator)

    rows = []
    for key, selection in selections.items():
        rows.append(_render_factor(session, key, selection, format_odds))
        if key == "damage_or_healing" and selection.selected_index:
            fields = bind_fields(session, Effect, "heals" if effect.heals else "heals damage_type")
            rows.append(render_field_grid(session, fields))
        if key == "major_modifier" and (selection.selected_index or effect.major_costs):
            title = "Change the costs of major modifiers"
            rows.append(
                render_panel(session, _IS_MAJOR_COSTS_OPEN, title, partial(_render_major_costs, session))
            )
    return h("fieldset.sd-group", h("legend", "Factors"), h("small", _HINT), rows)


def _set_band(session: Session, key: str, band: str) -> None:
    """An empty `band` clears the factor. Any other also clears the factor that it excludes (R31)."""
    session.state.set(key, band or None)
    if band and (excluded_key := FACTORS[key].exclusive_with):
        session.state.set(excluded_key, None)


def handle_select_band(session: Session, event: UiEvent) -> None:
    if event.value != OTHER_OPTION:
        _set_band(session, event.path, event.value)


def handle_step_band(session: Session, event: UiEvent) -> None:
    rules, effect = session.rules, session.get_input(Effect)
    row = build_band_selection(rules, effect, event.path, find_base_time(rules, effect)).get_stepped_row(
        event.value
    )
    _set_band(session, event.path, str(row.band) if row else "")

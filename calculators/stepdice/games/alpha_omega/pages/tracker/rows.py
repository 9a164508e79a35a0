"""One combatant's row in the tracker."""

import copy
from functools import lru_cache

from stepdice.formatting import format_count, format_signed
from stepdice.games.alpha_omega.encounter.state import MAX_DEFENSE_RATING, MAX_MOVE_COUNT, Combatant
from stepdice.games.alpha_omega.encounter.turn_order import CombatantStatus
from stepdice.games.alpha_omega.pages.components.damage import format_damage_dice
from stepdice.games.alpha_omega.pages.components.editable_rows import is_row_edited, render_editable_row
from stepdice.games.alpha_omega.pages.components.health import render_endurance_meter, render_health_meters
from stepdice.games.alpha_omega.pages.components.rolls import render_segment_strip
from stepdice.games.alpha_omega.pages.forms.conditions import describe_condition, render_condition_panel
from stepdice.games.alpha_omega.rolls.moves import DEFAULT_SCORE, Move
from stepdice.games.alpha_omega.rule_data.attacks import NO_COVER, STANDING
from stepdice.games.alpha_omega.rule_data.pools import SEGMENT_COUNT, get_score_bounds
from stepdice.games.alpha_omega.rule_data.scores import REACTION, SEGMENTS_SCORE
from stepdice.rulebook.cells import format_cell
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.paths import join_path
from stepdice.tracker.combatants import get_combatant_path
from stepdice.tracker.components import render_combatant_row
from stepdice.ui.components.controls import render_button, render_labeled_control, render_number_stepper
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field, render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component

_COMBATANT_KEYS = "name reaction max_health resistance stance cover"
_LINKED_COMBATANT_KEYS = "resistance stance cover"  # the others follow the saved character
_MOVE_KEYS = "name score bonus damage kind range_rating damage_type check quality"


def _render_move(session: Session, path: str, move: Move, is_editable: bool) -> Html:
    name, description = move.name or "Unnamed roll", f"Score {move.score}, {format_signed(move.bonus)}"
    if move.damage:
        description += f" · {format_damage_dice(move.damage)} {move.kind}"
    summary = h("div.sd-pool-button", h("span", name, h("small", description)))
    if not is_editable:
        return summary
    editor = (
        render_field_grid(session, bind_fields(session, Move, _MOVE_KEYS, path))
        if is_row_edited(session, path)
        else None
    )
    return render_editable_row(session, path, name, summary, editor)


def _render_derived_fields(
    session: Session, path: str, rules: Rulebook, combatant: Combatant, is_linked: bool
) -> Child:
    """Render Defense Rating, and the score that sets Active Segments if it is not Reaction."""
    defense_path = join_path(path, "defense")
    default_rating = combatant.to_actor().derive_defense_rating(rules)
    stepper = render_number_stepper(
        session, defense_path, "Defense Rating", default_rating, 0, MAX_DEFENSE_RATING
    )
    controls = [
        render_labeled_control(session, defense_path, "Defense Rating", stepper, "Blank follows Reaction.")
    ]
    if (score_name := rules[SEGMENTS_SCORE]) != REACTION and not is_linked:
        score_path = join_path(path, "other_scores", score_name)
        stepper = render_number_stepper(
            session, score_path, score_name, DEFAULT_SCORE, *rules[get_score_bounds]
        )
        controls.append(render_labeled_control(session, score_path, score_name, stepper))
    return controls


def _render_endurance_field(session: Session, path: str, rules: Rulebook, combatant: Combatant) -> Child:
    """A combatant without the scores for Endurance has no maximum, so its field is optional."""
    actor = combatant.to_actor()
    if (maximum := actor.derive_max_endurance(rules)) is None:
        return [render_field(session, bound) for bound in bind_fields(session, Combatant, "endurance", path)]
    return render_endurance_meter(
        session, path, combatant.display_name, actor.get_endurance(rules) or 0, maximum
    )


@cache_component
def _render_details(
    session: Session, path: str, rules: Rulebook, combatant: Combatant, is_linked: bool
) -> Child:
    moves_path = join_path(path, "moves")
    move_rows = [
        _render_move(session, join_path(moves_path, key), move, not is_linked)
        for key, move in combatant.moves.items()
    ]
    sheet_url = f"{build_calculator_url('alpha-omega.sheet')}#id={combatant.source.partition('/')[2]}"
    buttons = [
        h("a", "Change their scores, attacks and skills on their sheet", href=sheet_url)
        if is_linked
        else render_button(
            "Add an attack or skill", "add-entry", moves_path, {}, disabled=len(move_rows) >= MAX_MOVE_COUNT
        )
    ]
    if combatant.spent_indexes:
        buttons.append(render_button("Give back spent dice", "remove", join_path(path, "spent")))
    if combatant.wielding:
        buttons.append(
            render_button(f"Stop wielding {combatant.wielding.name}", "remove", join_path(path, "wielding"))
        )
    return (
        render_field_grid(
            session,
            bind_fields(session, Combatant, _LINKED_COMBATANT_KEYS if is_linked else _COMBATANT_KEYS, path),
            _render_derived_fields(session, path, rules, combatant, is_linked),
            _render_endurance_field(session, path, rules, combatant),
        ),
        render_condition_panel(session, join_path(path, "condition"), combatant.condition),
        h("fieldset.sd-group", h("legend", "Attacks and skills"), h("div.sd-lines", move_rows)),
        h("div.sd-row", buttons),
    )


@lru_cache(maxsize=256)
def _render_remaining_dice(
    pool_sides: tuple[int, ...], spent_indexes: tuple[int, ...], remaining_count: int
) -> Html:
    dice = [
        h("span.sd-die", size, data_sides=size, data_spent=index in spent_indexes)
        for index, size in enumerate(pool_sides)
    ]
    label = f"{format_count(remaining_count, 'die', 'dice')} left"
    return h("span.sd-dice.sd-dice-left", dice, role="img", aria_label=label)


def get_act_button_id(session: Session, combatant_id: str) -> str:
    return session.get_element_id(get_combatant_path(combatant_id, "act"))


def _list_tags(rules: Rulebook, combatant: Combatant, status: CombatantStatus) -> list[Child]:
    effect = combatant.wielding
    return [
        h("b", f"Wielding {effect.name}: {effect.remaining_segments} to go") if effect else None,
        not status.has_health and "No Health left",
        combatant.endurance is not None and f"Endurance {format_cell(combatant.endurance)}",
        status.blocked_reason and "Cannot act",
        combatant.stance != STANDING and combatant.stance,
        combatant.cover != NO_COVER and combatant.cover,
        *describe_condition(rules, combatant.condition),
    ]


@cache_component
def render_tracker_row(
    session: Session,
    combatant_id: str,
    rules: Rulebook,
    combatant: Combatant,
    status: CombatantStatus,
    segment: int,
    is_linked: bool,
) -> Html:
    """`rules` must have the fight's house rules applied. `is_linked` hides the fields that follow a save."""
    path, name, is_acting = (
        get_combatant_path(combatant_id),
        combatant.display_name,
        status.is_acting(segment),
    )
    return render_combatant_row(
        session,
        combatant_id,
        name,
        # The details show neither meter, so they stay cached while one is stepped.
        render_details=lambda: _render_details(
            session, path, rules, copy.replace(combatant, health=None, bleeding=0), is_linked
        ),
        turn_order=[
            render_segment_strip(rules[SEGMENT_COUNT], status.segments, segment),
            _render_remaining_dice(status.pool_sides, combatant.spent_indexes, status.remaining_dice_count),
        ],
        conditions=_list_tags(rules, combatant, status),
        meters=render_health_meters(
            session, path, name, status.health, combatant.max_health, combatant.bleeding
        ),
        actions=render_button(
            "Act",
            "act",
            value=combatant_id,
            style="sd-main" if is_acting else "",
            aria_label=f"Act: {name}",
            id=get_act_button_id(session, combatant_id),
        ),
        is_acting=is_acting,
        is_out=not status.has_health,
    )

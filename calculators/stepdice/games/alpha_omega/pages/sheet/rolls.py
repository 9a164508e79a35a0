"""The sheet's roll buttons, and the panel that shows one move's result and odds."""

from typing import NamedTuple

from stepdice.formatting import format_percent, format_signed
from stepdice.games.alpha_omega.character.commands import (
    MoveRolled,
    RollMove,
    apply_command,
    exclude_held_dice,
)
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.combat.attacks import AttackOverrides
from stepdice.games.alpha_omega.health.injuries import MAX_HEALTH
from stepdice.games.alpha_omega.house_rules import HouseRules
from stepdice.games.alpha_omega.pages.components.damage import format_damage_dice, render_damage_result
from stepdice.games.alpha_omega.pages.components.references import render_calculator_link
from stepdice.games.alpha_omega.pages.components.rolls import (
    render_die_button,
    render_roll_chat_buttons,
    render_roll_modifiers,
    render_roll_result,
)
from stepdice.games.alpha_omega.pages.sheet.result import SheetResult
from stepdice.games.alpha_omega.rolls.checks import RollSpec, get_named_drs, is_success
from stepdice.games.alpha_omega.rolls.moves import DEFAULT_SCORE, Move
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.modifiers import sum_modifiers
from stepdice.schema.fields import get_fields
from stepdice.schema.paths import join_path
from stepdice.schema.raw_input import to_raw_input
from stepdice.tracker.command_runner import run_command
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_statistics
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey


class _OpenRoll(NamedTuple):
    move_key: str = ""
    held_indexes: frozenset[int] = frozenset()
    last_event: MoveRolled | None = None


class EffectTarget(NamedTuple):
    """The Effect that a Wielding roll is made for."""

    name: str
    dr: int
    endurance_cost: int | None
    max_endurance: int  # the wielder's


_OPEN_ROLL = UiKey("open-roll", _OpenRoll())


def _list_input_paths(session: Session, move_key: str) -> tuple[str, ...]:
    """Return the paths of the fields that the roll of a move depends on."""
    paths: tuple[str, ...] = ("scores", "condition", move_key)
    if move_key.startswith("effects."):
        return (*paths, "wielding_quality", "source_ranks", "intention_ranks")
    if not move_key.startswith("scores."):
        paths += ("field_ranks",)
    skill_id = session.state.get(join_path(move_key, "skill"))
    return (*paths, join_path("skills", skill_id)) if isinstance(skill_id, str) else paths


def handle_roll_move(session: Session, event: UiEvent) -> None:
    open_roll = session.ui[_OPEN_ROLL]
    command = RollMove(
        event.path, open_roll.held_indexes if open_roll.move_key == event.path else frozenset()
    )
    character = session.get_valid_input(Character, _list_input_paths(session, command.move_key))
    for roll_event in run_command(session, character, apply_command, command):
        session.ui[_OPEN_ROLL] = _OpenRoll(command.move_key, command.held_indexes, roll_event)


def handle_hold_die(session: Session, event: UiEvent) -> None:
    open_roll = session.ui[_OPEN_ROLL]
    session.ui[_OPEN_ROLL] = open_roll._replace(held_indexes=open_roll.held_indexes ^ {event.value})


def handle_close_roll(session: Session, event: UiEvent) -> None:
    session.ui.reset(_OPEN_ROLL)


def render_roll_button(key: str, name: str, roll: RollSpec | None, label: Html | None = None) -> Html:
    """`roll` is None if it is blocked. Without a `label`, only screen readers get `name`."""
    if roll is None:
        return render_button(
            [label, h("span", "No roll")], "roll-move", key, style="sd-pool-button", disabled=True
        )
    step_count = sum_modifiers(roll.pool.step_modifiers)
    dice = h(
        "span",
        h("span.sd-unseen", "Roll " if label else f"Roll {name} "),
        h("b", f"{roll.dice} {format_signed(roll.bonus)}" if roll.bonus else str(roll.dice)),
        h("small", f" ({format_signed(step_count)} steps)") if step_count else None,
    )
    return render_button([label, dice], "roll-move", key, style="sd-pool-button")


def _render_odds_link(move: Move, roll: RollSpec, condition: Condition, house_rules: HouseRules) -> Html:
    raw_input = to_raw_input(move.to_roll_request(condition)) | {"check": move.check}
    if roll.dice != roll.pool.dice:
        raw_input["use_dice"] = list(roll.dice.sides)
    if not move.damage:
        return render_calculator_link(
            "alpha-omega.check", raw_input | {"dr": "average"}, "Odds against any DR"
        )
    raw_input |= {
        "kind": move.kind,
        "weapon": format_damage_dice(move.damage),
        "damage_type": move.damage_type,
        "range_rating": move.range_rating,
        **{field.key: getattr(house_rules, field.name) for field in get_fields(AttackOverrides)},
        "defense": DEFAULT_SCORE,
    }
    raw_input = {key: value for key, value in raw_input.items() if value is not None}
    return render_calculator_link("alpha-omega.attack", raw_input, "Odds against a target")


def _render_spend_button(effect: EffectTarget | None) -> Html | None:
    if effect is None or not effect.endurance_cost:
        return None
    step = [-effect.endurance_cost, effect.max_endurance, -MAX_HEALTH, MAX_HEALTH]
    return render_button(f"Spend {effect.endurance_cost} Endurance", "step", "endurance", step)


def _render_roll_event(event: MoveRolled, effect: EffectTarget | None) -> Child:
    if effect:
        return render_roll_result(
            event.result, "Success" if is_success(event.result.total, effect.dr) else "Failure"
        )
    if event.damage:
        damage = render_damage_result(event.damage)
        return render_roll_result(event.result), h("br"), "On a hit: ", damage, " before resistance"
    return render_roll_result(event.result, event.difficulty_reached and f"passes {event.difficulty_reached}")


@cache_component
def _render_open_roll(
    session: Session,
    move: Move,
    whole_roll: RollSpec,
    condition: Condition,
    house_rules: HouseRules,
    effect: EffectTarget | None,
) -> Html:
    rules, (key, held_indexes, last_event) = session.rules, session.ui[_OPEN_ROLL]
    roll = exclude_held_dice(whole_roll, held_indexes)
    die_buttons = [
        render_die_button(size, index not in held_indexes or roll == whole_roll, "hold-die", "", index)
        for index, size in enumerate(whole_roll.dice.sides)
    ]
    drs_by_label = {"Against DR": effect.dr} if effect else get_named_drs(rules, move.check)
    odds = [
        (f"{label} {dr}", format_percent(roll.get_success_probability(dr)))
        for label, dr in drs_by_label.items()
    ]
    return h(
        "div.sd-line-more.sd-open-pool.sd-screen-only",
        h(
            "output",
            _render_roll_event(last_event, effect) if last_event and last_event.roll == roll else None,
        ),
        render_statistics(*odds),
        h("div.sd-picks", die_buttons, role="group", aria_label="Dice to roll"),
        h(
            "div.sd-row",
            render_button("Roll", "roll-move", key, style="sd-main"),
            _render_spend_button(effect),
            render_button("Close", "close-roll", style="sd-quiet"),
            _render_odds_link(move, roll, condition, house_rules),
        ),
        render_roll_modifiers(rules, roll),
        render_roll_chat_buttons(roll, effect.name if effect else move.name),
    )


def render_roll_panel(
    session: Session, character: Character, sheet: SheetResult, key: str, effect: EffectTarget | None = None
) -> Html | None:
    """Return None unless the move at `key` is the open one and can be rolled."""
    if session.ui[_OPEN_ROLL].move_key != key or (roll := sheet.rolls_by_move.get(key)) is None:
        return None
    return _render_open_roll(
        session, sheet.moves[key], roll, character.condition, character.house_rules, effect
    )

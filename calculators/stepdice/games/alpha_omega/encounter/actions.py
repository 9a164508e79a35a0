"""The roll, DR and damage of an action, before it is resolved."""

import copy
from typing import NamedTuple

from stepdice.dice.notation import Dice
from stepdice.errors import InputError, NoResult
from stepdice.games.alpha_omega.combat.attacks import AttackContext, build_attack_spec
from stepdice.games.alpha_omega.combat.damage import DamageSpec
from stepdice.games.alpha_omega.effects.costs import calculate_effect_cost
from stepdice.games.alpha_omega.encounter.effect_targets import resolve_target_ids
from stepdice.games.alpha_omega.encounter.state import Action, ActionType, Combatant, Encounter
from stepdice.games.alpha_omega.house_rules import apply_house_rules
from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.games.alpha_omega.rolls.moves import AttackKind, Move, build_score_moves
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook

WIELDER_MOVE_KEY = "saved-wielder"


class ActionSpec(NamedTuple):
    move: Move
    roll: RollSpec
    die_indexes: list[int]  # of the dice that the action spends
    dr_modifiers: list[Modifier]
    rulings: list[str]
    damage: DamageSpec | None = None  # or an Effect's healing
    wielding_time: int = 0  # in segments; 0 if the action is not an Effect
    endurance_cost: int = 0
    effect_target_ids: tuple[str, ...] = ()

    @property
    def dr(self) -> int:
        return sum_modifiers(self.dr_modifiers)


def get_available_moves(combatant: Combatant, action_type: ActionType) -> dict[str, Move]:
    """Return the moves by key, with the default first. There is always at least one."""
    weapon_moves = {key: move for key, move in combatant.moves.items() if move.damage}
    skill_moves = {key: move for key, move in combatant.moves.items() if not move.damage}
    if action_type == "attack" and combatant.moves:
        return weapon_moves | skill_moves
    return skill_moves | weapon_moves | build_score_moves(combatant.to_actor().scores)


def get_action_moves(combatant: Combatant, action: Action) -> dict[str, Move]:
    """Return the combatant's moves for `action`, followed by the roll of its Effect's saved wielder."""
    moves = get_available_moves(combatant, action.action_type)
    if action.action_type == "effect" and action.wielder_move:
        moves[WIELDER_MOVE_KEY] = action.wielder_move
    return moves


def get_selected_move(combatant: Combatant, action: Action) -> tuple[str, Move]:
    """Return the move of `action` with its key, or the default if `action.move_key` is unavailable."""
    moves = get_action_moves(combatant, action)
    key = action.move_key if action.move_key in moves else next(iter(moves))
    return key, moves[key]


def get_attack_kind(move: Move, action: Action) -> AttackKind | None:
    return move.kind if move.has_attack_kind else action.attack_kind


def _build_check_spec(rules: Rulebook, combatant: Combatant, action: Action) -> ActionSpec:
    move = get_selected_move(combatant, action)[1]
    roll = combatant.to_actor().build_roll(rules, move)
    unspent_indexes = [index for index in range(len(roll.dice.sides)) if index not in combatant.spent_indexes]
    if not unspent_indexes:
        raise InputError("", f"{combatant.display_name} has no dice left this turn.")
    die_indexes = [index for index in unspent_indexes if index not in action.held_indexes]
    if not die_indexes:
        raise InputError("", "Choose at least one die.")
    return ActionSpec(
        move,
        roll.without_dice(combatant.spent_indexes + action.held_indexes),
        die_indexes,
        [Modifier("Difficulty Rating", action.dr, "difficulty")],
        [*roll.rulings, "dice-by-place"],
    )


def _extend_to_attack(rules: Rulebook, encounter: Encounter, action: Action, check: ActionSpec) -> ActionSpec:
    if action.target_id not in encounter.combatants:
        raise InputError("", "Choose a target.")
    if (kind := get_attack_kind(check.move, action)) is None:
        raise InputError("", "Choose the kind of attack.")
    attacker, target = (encounter.combatants[key].to_actor() for key in (action.actor_id, action.target_id))
    meters = action.meters if check.move.range_rating else None
    context = AttackContext(meters, action.dispositions, action.double_damage)
    attack = build_attack_spec(
        rules, attacker, target, check.roll, copy.replace(check.move, kind=kind), context
    )
    return check._replace(
        roll=attack.roll,
        dr_modifiers=attack.dr_modifiers,
        rulings=check.rulings + attack.rulings,
        damage=attack.damage,
    )


def _extend_to_effect(rules: Rulebook, encounter: Encounter, action: Action, check: ActionSpec) -> ActionSpec:
    wielder = encounter.combatants[action.actor_id]
    if wielder.wielding:
        raise InputError(
            "", f"{wielder.display_name} is still wielding {wielder.wielding.name}. Stop that first."
        )
    if action.effect is None:
        raise InputError("", "Choose an Effect.")
    cost = calculate_effect_cost(rules, action.effect)
    if cost.wielding_time is None:
        raise NoResult("The rules do not say how long this Effect takes to wield.", "r33-long-wielding")
    dice = action.effect.damage_or_healing
    return check._replace(
        dr_modifiers=cost.dr_modifiers,
        rulings=[
            *check.rulings,
            *cost.rulings,
            "wielding-countdown",
            "endurance-spending",
            "effect-target-count",
        ],
        damage=DamageSpec(dice) if isinstance(dice, Dice) else None,
        wielding_time=cost.wielding_time,
        endurance_cost=cost.endurance or 0,
        effect_target_ids=resolve_target_ids(rules, encounter, action, action.effect),
    )


def build_action_spec(rules: Rulebook, encounter: Encounter, action: Action) -> ActionSpec:
    """Raise InputError if `action` is incomplete, or NoResult if the rules do not allow it."""
    rules = apply_house_rules(rules, encounter.house_rules)
    check = _build_check_spec(rules, encounter.combatants[action.actor_id], action)
    if action.action_type == "attack":
        return _extend_to_attack(rules, encounter, action, check)
    return _extend_to_effect(rules, encounter, action, check) if action.action_type == "effect" else check

"""The resolution of an action: its roll, the dice that it spends, and its outcome."""

import copy
from random import Random

from stepdice.dice.notation import Dice
from stepdice.dice.roller import roll_dice
from stepdice.errors import InputError
from stepdice.games.alpha_omega.encounter.actions import build_action_spec
from stepdice.games.alpha_omega.encounter.events import (
    AttackResolved,
    CheckResolved,
    CheckResult,
    EncounterEvent,
    TargetResult,
    WieldingAttempted,
)
from stepdice.games.alpha_omega.encounter.state import Action, Encounter, PendingEffect
from stepdice.games.alpha_omega.encounter.updates import apply_damage, update_combatant
from stepdice.games.alpha_omega.rolls.checks import is_success
from stepdice.rulebook.rulebook import Rulebook


def _resolve_face_sum(dice: Dice, entered_sum: int | None, rng: Random) -> int:
    """Return `entered_sum` if `dice` can show it. If it is None, roll them."""
    if entered_sum is None:
        return sum(roll_dice(dice, rng).faces)
    minimum, maximum = len(dice.sides), sum(dice.sides)
    if not minimum <= entered_sum <= maximum:
        raise InputError("", f"{Dice(dice.sides)} can show {minimum} to {maximum}, not {entered_sum}.")
    return entered_sum


def resolve_action(
    rules: Rulebook, encounter: Encounter, action: Action, rng: Random
) -> tuple[Encounter, EncounterEvent]:
    spec = build_action_spec(rules, encounter, action)
    total = _resolve_face_sum(spec.roll.dice, action.dice_total, rng) + spec.roll.bonus
    check = CheckResult(spec.roll.dice, total, spec.dr, is_success(total, spec.dr))
    amount = None
    if check.is_success and spec.damage:
        amount = spec.damage.calculate_damage(_resolve_face_sum(spec.damage.dice, action.damage_total, rng))

    combatant = encounter.combatants[action.actor_id]
    spent_indexes = tuple(sorted({*combatant.spent_indexes, *spec.die_indexes}))
    encounter = update_combatant(
        copy.replace(encounter, action=None), action.actor_id, spent_indexes=spent_indexes
    )
    header = (encounter.turn, encounter.segment, combatant.display_name)
    if action.action_type == "attack":
        target = TargetResult(encounter.combatants[action.target_id].display_name, None)
        if amount is not None:
            encounter, target = apply_damage(rules, encounter, action.target_id, amount)
        return encounter, AttackResolved(*header, spec.move.name, check, target)
    if action.action_type == "check" or (effect := action.effect) is None:
        return encounter, CheckResolved(*header, spec.move.name, check)
    if (endurance := combatant.to_actor().get_endurance(rules)) is not None:
        endurance -= spec.endurance_cost
        encounter = update_combatant(encounter, action.actor_id, endurance=endurance)
    if check.is_success:
        pending_effect = PendingEffect(
            name=effect.name,
            remaining_segments=spec.wielding_time,
            target_ids=spec.effect_target_ids,
            amount=amount or 0,
            heals=effect.heals,
            damage_type=effect.damage_type,
        )
        encounter = update_combatant(encounter, action.actor_id, wielding=pending_effect)
    return encounter, WieldingAttempted(*header, effect.name, check, spec.endurance_cost, endurance)

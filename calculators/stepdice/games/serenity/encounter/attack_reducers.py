"""Applies the commands that set up, roll and apply the pending attack."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from stepdice.dice.notation import Dice
from stepdice.dice.roller import roll_dice
from stepdice.games.serenity.character.gear import UNARMED, resolve_weapon
from stepdice.games.serenity.character.traits import find_wound_triggers
from stepdice.games.serenity.combat.maneuvers import BREAKING_FREE, FEINT
from stepdice.games.serenity.combat.options import NO_TOTALS
from stepdice.games.serenity.encounter import commands, events
from stepdice.games.serenity.encounter.action_counts import record_other_action
from stepdice.games.serenity.encounter.attack_resolution import (
    AttackResolution,
    ManeuverResult,
    MissingValue,
    TargetResult,
    is_area_attack,
    resolve_pending_attack,
)
from stepdice.games.serenity.encounter.state import AttackTarget, Combatant, PendingAttack, is_held
from stepdice.games.serenity.encounter.timers import add_due_checks
from stepdice.games.serenity.encounter.transaction import Transaction
from stepdice.games.serenity.play.reducer import spend_plot_points
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS
from stepdice.games.serenity.rolls.results import PoolResult, roll_pool


def _begin_attack(transaction: Transaction, attacker_id: str, target_ids: Iterable[str], vision: str) -> None:
    combatant = transaction.encounter.combatants[attacker_id]
    usable_weapons = (
        choice for choice in combatant.weapons if resolve_weapon(transaction.rules, choice).damage
    )
    targets = dict.fromkeys(target_ids, AttackTarget())
    is_escape = list(targets) == [combatant.held_by] and is_held(combatant, transaction.actors)
    attack = PendingAttack(
        attacker_id=attacker_id,
        maneuver="breaking-free" if is_escape else None,
        weapon=UNARMED if combatant.disarmed else combatant.last_weapon or next(usable_weapons, UNARMED),
        aim=combatant.aim,
        all_out=combatant.all_out,
        vision=vision,
        targets=targets,
    )
    transaction.update(pending_attack=attack)


def select_target(transaction: Transaction, command: commands.SelectTarget) -> None:
    """A new attack is made by the acting combatant, or else by an opponent of the target."""
    actors, attack, target_id = transaction.actors, transaction.encounter.pending_attack, command.target_id
    if attack and attack.attacker_id in actors:
        retained = attack.targets if is_area_attack(transaction.rules, attack) else {}
        targets = retained | {target_id: retained.get(target_id, AttackTarget())}
        transaction.update(pending_attack=update_record(attack, targets=targets))
        return
    other_ids = [combatant_id for combatant_id in actors if combatant_id != target_id]
    is_crew, acting_id = actors[target_id].character.crew, transaction.encounter.acting_id
    opponent_ids = [
        other_id
        for other_id in other_ids
        if actors[other_id].can_act and actors[other_id].character.crew != is_crew
    ]
    attacker_id = acting_id if acting_id in other_ids else (*opponent_ids, *other_ids, target_id)[0]
    _begin_attack(transaction, attacker_id, [target_id], command.vision)


def select_attacker(transaction: Transaction, command: commands.SelectAttacker) -> None:
    if attack := transaction.encounter.pending_attack:
        _begin_attack(transaction, command.attacker_id, attack.targets, command.vision)


def clear_totals(transaction: Transaction) -> None:
    if attack := transaction.encounter.pending_attack:
        targets = {
            target_id: update_record(target, rolls={}, missed_distance=None, grip_total=None)
            for target_id, target in attack.targets.items()
        }
        transaction.update(
            pending_attack=update_record(attack, attack_total=None, botched=False, targets=targets)
        )


def change_attack_method(transaction: Transaction, **changes: Any) -> None:
    """Set the weapon, the maneuver or the fire mode. A change invalidates the totals."""
    attack = transaction.encounter.pending_attack
    if attack and update_record(attack, **changes) is not attack:
        defaults = {"fire": "single", "rounds": None, "placed": False}
        transaction.update(pending_attack=update_record(attack, **defaults | changes))
        clear_totals(transaction)


def _set_missing_value(
    attack: PendingAttack, missing: MissingValue, changes: dict[str, Any]
) -> PendingAttack:
    if not missing.target_id:
        return replace(attack, **changes)
    target = attack.targets[missing.target_id]
    if missing.roll_number:
        number = str(missing.roll_number)
        changes = {"rolls": target.rolls | {number: replace(target.rolls.get(number, NO_TOTALS), **changes)}}
    return replace(attack, targets=attack.targets | {missing.target_id: replace(target, **changes)})


def roll_missing_totals(transaction: Transaction) -> None:
    """Roll until no total is missing. It loops because a total can require another, as a hit does damage."""
    while resolution := resolve_pending_attack(transaction.rules, transaction.encounter, transaction.actors):
        attack = transaction.encounter.pending_attack
        for missing in resolution.missing_values:
            if (dice := missing.dice) is None:
                continue
            result = (
                roll_dice(dice, transaction.rng)
                if isinstance(dice, Dice)
                else roll_pool(dice, transaction.rng)
            )
            changes = {missing.key: result.total}
            if missing.key == "attack_total":
                changes["botched"] = isinstance(result, PoolResult) and result.is_botch
            attack = _set_missing_value(attack, missing, changes)
        if attack is transaction.encounter.pending_attack:
            return
        transaction.update(pending_attack=attack)


def _build_updated_attacker(resolution: AttackResolution) -> Combatant:
    attack, weapon, combatant = resolution.attack, resolution.weapon, resolution.attacker.character
    if resolution.is_placed_explosive:
        return combatant
    combatant = spend_plot_points(resolution.rules, combatant, resolution.attacker_plot_point_cost)
    if resolution.opposed_maneuver is BREAKING_FREE:
        return record_other_action(combatant)
    # The attack on a threatened target is not counted as an action.
    changes: dict[str, Any] = {
        "attacks": min(MAX_ACTIONS, combatant.attacks + (not attack.threatening)),
        "aim": 0,
    }
    if not resolution.opposed_maneuver:
        changes["all_out"] = combatant.all_out or attack.all_out
        changes["disarmed"] = combatant.disarmed and weapon.type == "unarmed"
        if not (resolution.is_explosion or changes["disarmed"]):
            changes["last_weapon"] = attack.weapon
        if weapon.magazine and resolution.round_count:
            fired_count = min(
                weapon.magazine, combatant.rounds_fired.get(weapon.title, 0) + resolution.round_count
            )
            changes["rounds_fired"] = combatant.rounds_fired | {weapon.title: fired_count}
    return update_record(combatant, **changes)


def _apply_maneuver(transaction: Transaction, attack: PendingAttack, result: ManeuverResult) -> None:
    attacker_id, target_id = attack.attacker_id, result.target_id
    target = transaction.encounter.combatants[target_id]
    transaction.set_combatants(
        {target_id: spend_plot_points(transaction.rules, target, attack.targets[target_id].plot_points)}
    )
    if not result.succeeded:
        return
    if result.maneuver is BREAKING_FREE:
        transaction.update_combatant(attacker_id, held=False, held_by="")
    elif result.maneuver is FEINT:
        transaction.update_combatant(target_id, feinted_by=attacker_id, feint_used=False)
    else:
        transaction.update_combatant(target_id, held=True, held_by=attacker_id)


def _count_target_plot_points(target: AttackTarget, result: TargetResult) -> int:
    """Return the Plot Points that `target` spends on its defense, damage reduction and grip roll."""
    hit_roll_numbers = [
        str(number) for number, hit in enumerate(result.hits, 1) if hit and hit.margin is not None
    ]
    points = sum(target.rolls.get(number, NO_TOTALS).plot_points for number in hit_roll_numbers)
    points += result.action.defender_plot_point_cost if result.action else 0
    return points + (target.grip_plot_points if result.grip and result.grip.succeeded is not None else 0)


def _apply_target_result(
    transaction: Transaction, attack: PendingAttack, result: TargetResult
) -> events.TargetOutcome:
    actor = transaction.get_actor(result.target_id)
    injuries, combatant = result.apply_hits(actor).injuries, actor.character
    if result.action and result.action.defense.is_action:
        combatant = record_other_action(combatant)
    if result.action and combatant.feinted_by == attack.attacker_id:
        combatant = update_record(combatant, feint_used=True)
    if result.grip and result.grip.succeeded is False:
        combatant = update_record(combatant, disarmed=True)
    triggers = find_wound_triggers(actor.traits) if injuries.wounds > actor.injuries.wounds else []
    combatant = add_due_checks(
        combatant, [trigger for trigger in triggers if trigger.effect.kind == "difficulty"]
    )
    plot_points = _count_target_plot_points(attack.targets[result.target_id], result)
    combatant = spend_plot_points(transaction.rules, update_record(combatant, injuries=injuries), plot_points)
    transaction.set_combatants({result.target_id: combatant})
    other_triggers = tuple(
        trigger for trigger in triggers if trigger.effect.kind != "difficulty" and not injuries.is_out
    )
    return events.TargetOutcome(
        result, transaction.build_actor(combatant), injuries != actor.injuries, plot_points, other_triggers
    )


def apply_attack(transaction: Transaction) -> None:
    resolution = resolve_pending_attack(transaction.rules, transaction.encounter, transaction.actors)
    if resolution is None or not resolution.is_ready:
        return
    attack = resolution.attack
    transaction.set_combatants({attack.attacker_id: _build_updated_attacker(resolution)})
    if resolution.maneuver_result:
        _apply_maneuver(transaction, attack, resolution.maneuver_result)
    outcomes = tuple(
        [_apply_target_result(transaction, attack, result) for result in resolution.target_results]
    )
    transaction.update(pending_attack=None)
    transaction.emit(events.AttackApplied(resolution, outcomes))


def reload_weapon(transaction: Transaction, command: commands.Reload) -> None:
    combatant = transaction.encounter.combatants[command.combatant_id]
    if command.weapon_title not in combatant.rounds_fired:
        return
    rounds_fired = {
        title: count for title, count in combatant.rounds_fired.items() if title != command.weapon_title
    }
    combatant = update_record(
        record_other_action(combatant) if transaction.is_fighting else combatant, rounds_fired=rounds_fired
    )
    transaction.set_combatants({command.combatant_id: combatant})
    transaction.emit(events.Reloaded(transaction.build_actor(combatant)))

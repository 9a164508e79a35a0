"""The entry point of the encounter's commands."""

from random import Random
from typing import assert_never

from stepdice.games.serenity.encounter import attack_reducers, combatant_reducers, commands, turn_reducers
from stepdice.games.serenity.encounter.action_counts import record_other_action
from stepdice.games.serenity.encounter.commands import EncounterCommand
from stepdice.games.serenity.encounter.events import EncounterEvent, HoldEnded, RescueOffer
from stepdice.games.serenity.encounter.queries import find_faint_checks
from stepdice.games.serenity.encounter.state import Encounter, is_held
from stepdice.games.serenity.encounter.timers import add_due_checks
from stepdice.games.serenity.encounter.transaction import Transaction
from stepdice.games.serenity.play.commands import ResolveCheck
from stepdice.rulebook.rulebook import Rulebook

_COMBATANT_ID_FIELDS = ("combatant_id", "attacker_id", "target_id", "patient_id", "medic_id")


def _run_reducer(transaction: Transaction, command: EncounterCommand) -> None:
    combatants = transaction.encounter.combatants
    match command:
        case commands.StartFight():
            turn_reducers.start_fight(transaction)
        case commands.AdvanceInitiative():
            turn_reducers.advance_initiative(transaction)
        case commands.PassMinute():
            turn_reducers.pass_minute(transaction)
        case commands.Aim(combatant_id):
            turn_reducers.take_aim(transaction, combatant_id)
        case commands.TakeOtherAction(combatant_id):
            transaction.set_combatants({combatant_id: record_other_action(combatants[combatant_id])})
        case commands.EndFight():
            turn_reducers.end_fight(transaction)
        case commands.RemoveCombatant(combatant_id):
            turn_reducers.remove_combatant(transaction, combatant_id)
        case commands.PassCrewTime():
            turn_reducers.pass_crew_time(transaction, command)
        case commands.CombatantCommand(combatant_id, ResolveCheck() as check):
            combatant_reducers.resolve_check(transaction, combatant_id, check)
        case commands.CombatantCommand(combatant_id, character_command):
            combatant_reducers.apply_character_command(transaction, combatant_id, character_command)
        case commands.RollAllChecks():
            combatant_reducers.roll_all_checks(transaction, command)
        case commands.RequireFaintCheck(combatant_id):
            checks = find_faint_checks(transaction.get_actor(combatant_id))
            transaction.set_combatants({combatant_id: add_due_checks(combatants[combatant_id], checks)})
        case commands.Treat():
            combatant_reducers.apply_treatment(transaction, command)
        case commands.AcceptRescue(offer):
            combatant_reducers.accept_rescue(transaction, offer)
        case commands.SelectTarget():
            attack_reducers.select_target(transaction, command)
        case commands.SelectAttacker():
            attack_reducers.select_attacker(transaction, command)
        case commands.SelectWeapon(weapon):
            attack_reducers.change_attack_method(transaction, weapon=weapon)
        case commands.SelectManeuver(maneuver):
            attack_reducers.change_attack_method(transaction, maneuver=maneuver)
        case commands.SelectFireMode(fire_mode):
            attack_reducers.change_attack_method(transaction, fire=fire_mode)
        case commands.ClearTotals():
            attack_reducers.clear_totals(transaction)
        case commands.RollAttack():
            attack_reducers.roll_missing_totals(transaction)
        case commands.ApplyAttack():
            attack_reducers.apply_attack(transaction)
        case commands.Reload():
            attack_reducers.reload_weapon(transaction, command)
        case _:
            assert_never(command)


def _release_broken_holds(transaction: Transaction) -> None:
    """End each hold that `is_held` rejects, unless the holder has a `RescueOffer` in this transaction."""
    rescuable_ids = {event.combatant_id for event in transaction.events if isinstance(event, RescueOffer)}
    for combatant_id, combatant in transaction.encounter.combatants.items():
        if (
            combatant.held
            and combatant.held_by not in rescuable_ids
            and not is_held(combatant, transaction.actors)
        ):
            transaction.update_combatant(combatant_id, held=False, held_by="")
            transaction.emit(HoldEnded(transaction.get_actor(combatant_id)))


def apply_command[E: Encounter](
    rules: Rulebook, encounter: E, command: EncounterCommand, rng: Random
) -> tuple[E, tuple[EncounterEvent, ...]]:
    """Return the new encounter and the events. A command that names an absent combatant changes nothing."""
    combatant_ids = [value for name, value in vars(command).items() if name in _COMBATANT_ID_FIELDS]
    if not all(combatant_id in encounter.combatants for combatant_id in combatant_ids):
        return encounter, ()
    transaction = Transaction(rules, encounter, rng)
    _run_reducer(transaction, command)
    _release_broken_holds(transaction)
    return transaction.encounter, tuple(transaction.events)

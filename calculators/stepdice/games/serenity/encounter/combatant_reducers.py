"""Applies the commands on one combatant: those of the sheet, checks, treatments and rescues."""

from dataclasses import replace

from stepdice.games.serenity.character.traits import find_effects
from stepdice.games.serenity.encounter import commands, events
from stepdice.games.serenity.encounter.action_counts import record_other_action
from stepdice.games.serenity.encounter.queries import list_combatant_treatments, list_pending_checks
from stepdice.games.serenity.encounter.state import MAX_TURNS, Combatant, CombatantActor
from stepdice.games.serenity.encounter.timers import add_due_checks, advance_combatant, advance_trait_timers
from stepdice.games.serenity.encounter.transaction import Transaction
from stepdice.games.serenity.health.checks import STAY_ALIVE, STAY_AWAKE, STOP_BLEEDING
from stepdice.games.serenity.health.treatments import Treatment, apply_check_outcome, roll_treatment
from stepdice.games.serenity.play.commands import CharacterCommand, ResolveCheck
from stepdice.games.serenity.play.events import (
    CharacterEvent,
    CheckResolved,
    HitTaken,
    TimePassed,
    TraitPaidFor,
    TurnsLost,
)
from stepdice.games.serenity.play.reducer import apply_actor_command, spend_plot_points
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.results import count_plot_points_to_succeed
from stepdice.games.serenity.rule_data.encounters import TURNS_PER_MINUTE


def _has_acted(transaction: Transaction, combatant_id: str) -> bool:
    order, acting_id = list(transaction.actors), transaction.encounter.acting_id
    return acting_id in order and order.index(combatant_id) < order.index(acting_id)


def _track_check(combatant: Combatant, event: CheckResolved, turns_per_minute: int) -> Combatant:
    if event.check.id == STAY_AWAKE.id:
        return update_record(combatant, stayed_awake=True)
    if event.check.id == STAY_ALIVE.id:
        return update_record(combatant, dying_turns=max(0, combatant.dying_turns - turns_per_minute))
    return update_record(
        combatant,
        due_trait_checks=tuple(key for key in combatant.due_trait_checks if key != event.check.id),
        faint_turns=min(MAX_TURNS, event.faint_minutes * turns_per_minute) or combatant.faint_turns,
    )


def _track_event(
    transaction: Transaction,
    combatant_id: str,
    actor: CombatantActor,
    combatant: Combatant,
    event: CharacterEvent,
) -> Combatant:
    """Return `combatant` with the fight-only fields that follow from `event`."""
    turns_per_minute = actor.rules[TURNS_PER_MINUTE]
    match event:
        case CheckResolved():
            return _track_check(combatant, event, turns_per_minute)
        case HitTaken(triggers=triggers):
            return add_due_checks(
                combatant, [trigger for trigger in triggers if trigger.effect.kind == "difficulty"]
            )
        case TurnsLost(trait_effect, minutes) if trait_effect.effect.target == "faint-minutes":
            return update_record(combatant, faint_turns=min(MAX_TURNS, minutes * turns_per_minute))
        case TurnsLost(trait_effect, turn_count):
            # The current turn is counted down too, so it is added if they have already acted in it.
            lost_turns = max(combatant.lost_turns, turn_count + _has_acted(transaction, combatant_id))
            restarted = [penalty.key for penalty in find_effects([trait_effect.trait], "steps")]
            timers = {key: elapsed for key, elapsed in combatant.timers.items() if key not in restarted}
            return update_record(combatant, lost_turns=min(MAX_TURNS, lost_turns), timers=timers, aim=0)
        case TraitPaidFor(use) if use.effect.target == "lost-turn":
            return update_record(combatant, lost_turns=max(0, combatant.lost_turns - 1))
        case TimePassed(hours):
            turn_count = hours * 60 * turns_per_minute
            return update_record(
                advance_trait_timers(actor.rules, combatant, actor.traits, turn_count),
                dying_turns=min(combatant.dying_turns + turn_count, MAX_TURNS)
                if combatant.injuries.dead
                else 0,
                prone=False,
                held=False,
                held_by="",
                faint_turns=0,
                due_trait_checks=(),
            )
        case _:
            return combatant


def _run_character_command(
    transaction: Transaction, combatant_id: str, actor: CombatantActor, command: CharacterCommand
) -> tuple[Combatant, tuple[CharacterEvent, ...]]:
    combatant, character_events = apply_actor_command(actor, command, transaction.rng)
    for event in character_events:
        combatant = _track_event(transaction, combatant_id, actor, combatant, event)
    return combatant, character_events


def _offer_rescue(
    transaction: Transaction, payer_id: str, title: str, cost: int, rescued: dict[str, Combatant]
) -> None:
    encounter = transaction.encounter
    failed = {combatant_id: encounter.combatants[combatant_id] for combatant_id in rescued}
    rescued = rescued | {payer_id: spend_plot_points(transaction.rules, rescued[payer_id], cost)}
    transaction.emit(
        events.RescueOffer(payer_id, title, cost, encounter.turn, encounter.acting_id, failed, rescued)
    )


def apply_character_command(
    transaction: Transaction, combatant_id: str, command: CharacterCommand
) -> tuple[CharacterEvent, ...]:
    combatant, character_events = _run_character_command(
        transaction, combatant_id, transaction.get_actor(combatant_id), command
    )
    transaction.set_combatants({combatant_id: combatant})
    transaction.emit(
        *[
            events.CombatantEvent(combatant_id, transaction.get_actor(combatant_id), event)
            for event in character_events
        ]
    )
    return character_events


def resolve_check(transaction: Transaction, combatant_id: str, command: ResolveCheck) -> bool:
    """Resolve the check if it is pending, and return whether a rescue is offered."""
    actor = transaction.get_actor(combatant_id)
    if not any(check.id == command.check_id for check in list_pending_checks(actor, transaction.is_fighting)):
        return False
    match apply_character_command(transaction, combatant_id, command):
        case (CheckResolved(check=check, result=result),) if result:
            cost = count_plot_points_to_succeed(actor.rules, result, check.difficulty)
            if 0 < cost <= transaction.get_actor(combatant_id).plot_points:
                rescued = _run_character_command(
                    transaction, combatant_id, actor, replace(command, succeeded=True)
                )[0]
                title = f"The roll to {check.title[:1].lower()}{check.title[1:]}"
                _offer_rescue(transaction, combatant_id, title, cost, {combatant_id: rescued})
                return True
    return False


def roll_all_checks(transaction: Transaction, command: commands.RollAllChecks) -> None:
    """Everyone makes their first check, then their second, and so on."""
    queues = {
        combatant_id: list_pending_checks(actor, transaction.is_fighting)
        for combatant_id, actor in transaction.actors.items()
    }
    while queues := {combatant_id: checks for combatant_id, checks in queues.items() if checks}:
        for combatant_id, (check, *remaining) in queues.items():
            plot_points = command.plot_points.get((combatant_id, check.id), 0)
            is_rescue_offered = resolve_check(
                transaction, combatant_id, ResolveCheck(check.id, check.difficulty, None, plot_points)
            )
            queues[combatant_id] = () if is_rescue_offered else tuple(remaining)


def _build_treated_combatants(
    transaction: Transaction, command: commands.Treat, treatment: Treatment, succeeded: bool, is_botch: bool
) -> dict[str, Combatant]:
    patient_id, medic_id = command.patient_id, command.medic_id
    patient = transaction.get_actor(patient_id)
    injuries = apply_check_outcome(patient, treatment.check, succeeded, is_botch, transaction.rng)
    treated = update_record(patient.character, injuries=injuries)
    if succeeded and patient.injuries.dead:
        treated = update_record(treated, dying_turns=0)
    elif not succeeded and treatment.check is STOP_BLEEDING and not transaction.is_fighting:
        # Outside a fight no turn ends, so the failed attempt takes one.
        treated = advance_combatant(patient, 1, transaction.rng)
    combatants = {medic_id: transaction.encounter.combatants[medic_id], patient_id: treated}
    if transaction.is_fighting:
        combatants[medic_id] = record_other_action(combatants[medic_id])
    payer_id = patient_id if treatment.is_rolled_by_patient else medic_id
    return combatants | {
        payer_id: spend_plot_points(transaction.rules, combatants[payer_id], treatment.plot_points)
    }


def apply_treatment(transaction: Transaction, command: commands.Treat) -> None:
    patient, medic = transaction.get_actor(command.patient_id), transaction.get_actor(command.medic_id)
    treatments = list_combatant_treatments(
        patient, medic, transaction.is_fighting, command.supplies, command.plot_points
    )
    treatment = next((treatment for treatment in treatments if treatment.check.id == command.check_id), None)
    if treatment is None or not medic.can_act:
        return
    succeeded, results = roll_treatment(treatment, transaction.rng)
    # No single payment can settle a treatment of two rolls.
    cost = (
        0
        if treatment.check.follow_up
        else count_plot_points_to_succeed(transaction.rules, results[0], treatment.rolls[0].difficulty)
    )
    rescued = _build_treated_combatants(transaction, command, treatment, True, False)
    transaction.set_combatants(
        rescued
        if succeeded
        else _build_treated_combatants(transaction, command, treatment, False, results[-1].is_botch)
    )
    patient, medic = transaction.get_actor(command.patient_id), transaction.get_actor(command.medic_id)
    transaction.emit(events.TreatmentAttempted(treatment, patient, medic, succeeded, results))
    payer_id = command.patient_id if treatment.is_rolled_by_patient else command.medic_id
    if 0 < cost <= transaction.get_actor(payer_id).plot_points:
        _offer_rescue(transaction, payer_id, f"{treatment.check.title} for {patient.name}", cost, rescued)


def accept_rescue(transaction: Transaction, offer: events.RescueOffer) -> None:
    if offer.is_available(transaction.encounter):
        transaction.set_combatants(offer.rescued)
        transaction.emit(events.RescueAccepted(offer, transaction.get_actor(offer.combatant_id)))

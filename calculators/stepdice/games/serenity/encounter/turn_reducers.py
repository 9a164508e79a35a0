"""Applies the commands that start, advance and end a fight."""

from stepdice.errors import InputError
from stepdice.games.serenity.character.traits import find_effects
from stepdice.games.serenity.combat.options import MAX_AIM_TURNS
from stepdice.games.serenity.encounter import commands, events
from stepdice.games.serenity.encounter.action_counts import reset_turn_state
from stepdice.games.serenity.encounter.combatant_reducers import apply_character_command
from stepdice.games.serenity.encounter.queries import list_pending_checks
from stepdice.games.serenity.encounter.state import MAX_TURNS, Actors, CombatantActor
from stepdice.games.serenity.encounter.timers import advance_combatant
from stepdice.games.serenity.encounter.transaction import Transaction
from stepdice.games.serenity.health.checks import STAY_AWAKE
from stepdice.games.serenity.play.commands import PassTime, ResolveCheck
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.requests import build_derived_request
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.games.serenity.rule_data.encounters import TURNS_PER_MINUTE


def _find_next_able_id(actors: Actors, previous_id: str = "") -> str:
    """Return the first combatant after `previous_id` who can act, or ""."""
    order = list(actors)
    candidates = order[order.index(previous_id) + 1 :] if previous_id in actors else order
    return next((combatant_id for combatant_id in candidates if actors[combatant_id].can_act), "")


def _roll_missing_initiative(transaction: Transaction) -> None:
    for combatant_id, actor in transaction.actors.items():
        if actor.character.initiative is None:
            pool = actor.build_pool(build_derived_request(actor.rules, "initiative"))
            transaction.update_combatant(combatant_id, initiative=roll_pool(pool, transaction.rng).total)


def _build_default_name(actors: Actors) -> str:
    opponents = [actor.name[:100] for actor in actors.values() if not actor.character.crew]
    if not opponents:
        return "The crew"
    return f"Against {min(opponents)}" + (f" and {len(opponents) - 1} more" if len(opponents) > 1 else "")


def start_fight(transaction: Transaction) -> None:
    if transaction.is_fighting or not transaction.encounter.combatants:
        return
    _roll_missing_initiative(transaction)
    for combatant_id, actor in transaction.actors.items():
        freezes = find_effects(actor.traits, "lost-turns", "combat-start")
        lost_turns = sum(freeze.effect.roll_amount(transaction.rng) for freeze in freezes)
        transaction.set_combatants(
            {combatant_id: update_record(reset_turn_state(actor.character), lost_turns=lost_turns)}
        )
    transaction.update(turn=1)
    actors = transaction.actors
    transaction.update(
        acting_id=_find_next_able_id(actors), name=transaction.encounter.name or _build_default_name(actors)
    )
    transaction.emit(events.FightStarted(tuple(actors.values())))


def _can_pass_out(actor: CombatantActor) -> bool:
    """Whether a roll to stay awake is due, or can fall due with no further attack."""
    injuries = actor.injuries
    has_ongoing_damage = injuries.bleeding or find_effects(actor.traits, "recurring-damage", "stun")
    can_wake = actor.character.faint_turns > 0
    return (can_wake or not injuries.is_out) and bool(has_ongoing_damage or STAY_AWAKE.is_applicable(actor))


def _end_combatant_turns(
    transaction: Transaction, combatant_id: str, turn_count: int, rolls_to_stay_awake: bool
) -> None:
    """Emit one event for the damage of all the turns, and one for each roll."""
    has_taken_damage = has_woken = False
    while turn_count:
        actor = transaction.get_actor(combatant_id)
        step = turn_count
        if rolls_to_stay_awake and _can_pass_out(actor):
            step = 1
            for check in list_pending_checks(actor, True):
                if check.id == STAY_AWAKE.id:
                    apply_character_command(
                        transaction, combatant_id, ResolveCheck(check.id, check.difficulty)
                    )
            actor = transaction.get_actor(combatant_id)
        combatant = advance_combatant(actor, step, transaction.rng)
        transaction.set_combatants({combatant_id: combatant})
        has_woken |= actor.injuries.unconscious and not combatant.injuries.unconscious
        has_taken_damage |= combatant.injuries != actor.injuries
        turn_count -= step
    if has_woken or has_taken_damage:
        actor = transaction.get_actor(combatant_id)
        has_woken = has_woken and not actor.injuries.is_out
        transaction.emit(events.FaintEnded(actor) if has_woken else events.OngoingDamageTaken(actor))


def _end_turns(transaction: Transaction, turn_count: int, rolls_to_stay_awake: bool = False) -> None:
    for combatant_id in transaction.actors:
        _end_combatant_turns(transaction, combatant_id, turn_count, rolls_to_stay_awake)
    turn = min(transaction.encounter.turn + turn_count, MAX_TURNS)
    transaction.update(turn=turn, acting_id=_find_next_able_id(transaction.actors))


def _discard_pending_attack(transaction: Transaction) -> None:
    """Raise InputError if that would lose totals that were typed or rolled."""
    attack = transaction.encounter.pending_attack
    if attack and attack.has_totals and attack.attacker_id in transaction.encounter.combatants:
        name = transaction.get_actor(attack.attacker_id).name
        raise InputError("", f"{name}’s attack has not been applied. Apply it or cancel it first.")
    transaction.update(pending_attack=None)


def _select_next_combatant(transaction: Transaction) -> None:
    _roll_missing_initiative(transaction)
    if next_id := _find_next_able_id(transaction.actors, transaction.encounter.acting_id):
        transaction.update(acting_id=next_id)
    else:
        _end_turns(transaction, 1)


def advance_initiative(transaction: Transaction) -> None:
    if transaction.is_fighting:
        _discard_pending_attack(transaction)
        _select_next_combatant(transaction)


def pass_minute(transaction: Transaction) -> None:
    if transaction.is_fighting:
        transaction.emit(events.MinutePassed())
        _discard_pending_attack(transaction)
        _end_turns(transaction, transaction.rules[TURNS_PER_MINUTE], rolls_to_stay_awake=True)


def take_aim(transaction: Transaction, combatant_id: str) -> None:
    if combatant_id == transaction.encounter.acting_id:
        aim = transaction.encounter.combatants[combatant_id].aim
        transaction.update_combatant(combatant_id, aim=min(MAX_AIM_TURNS, aim + 1))
        transaction.emit(events.Aimed(transaction.get_actor(combatant_id)))
        advance_initiative(transaction)


def end_fight(transaction: Transaction) -> None:
    if not transaction.is_fighting:
        return
    transaction.emit(events.FightEnded(transaction.encounter.turn))
    transaction.set_combatants(
        {
            combatant_id: update_record(
                reset_turn_state(actor.character),
                initiative=None,
                aim=0,
                lost_turns=0,
                due_trait_checks=(),
                feinted_by="",
                disarmed=False,
            )
            for combatant_id, actor in transaction.actors.items()
        }
    )
    transaction.update(turn=0, acting_id="", pending_attack=None)


def remove_combatant(transaction: Transaction, combatant_id: str) -> None:
    # Without the acting combatant, the turn would restart from the highest initiative.
    if transaction.is_fighting and combatant_id == transaction.encounter.acting_id:
        _select_next_combatant(transaction)
    if (attack := transaction.encounter.pending_attack) and attack.attacker_id == combatant_id:
        transaction.update(pending_attack=None)
    combatants = transaction.encounter.combatants
    transaction.update(
        combatants={key: combatant for key, combatant in combatants.items() if key != combatant_id}
    )


def pass_crew_time(transaction: Transaction, command: commands.PassCrewTime) -> None:
    if transaction.is_fighting:
        return
    crew_ids = [
        combatant_id for combatant_id, combatant in transaction.encounter.combatants.items() if combatant.crew
    ]
    if not crew_ids:
        raise InputError("", "Time passes only for the crew. Tap a name, and check “One of the crew”.")
    transaction.emit(events.CrewTimePassed(command.hours, command.activity, command.is_in_days))
    for combatant_id in crew_ids:
        apply_character_command(transaction, combatant_id, PassTime(command.hours, command.activity))

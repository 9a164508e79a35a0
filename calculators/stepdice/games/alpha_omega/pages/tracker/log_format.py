"""The log's text for each event of a fight."""

from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.encounter.events import (
    AttackResolved,
    CheckResolved,
    CheckResult,
    EffectApplied,
    EncounterEvent,
    TargetResult,
    WieldingAttempted,
)
from stepdice.games.alpha_omega.health.injuries import DamageTaken, HealingReceived
from stepdice.rulebook.cells import format_cell


def _format_check(check: CheckResult) -> str:
    return f"{format_cell(check.total)} against DR {format_cell(check.dr)}, on {check.dice}"


def _format_health_change(target: TargetResult) -> str:
    match target.health_change:
        case DamageTaken(amount, bleeding_increase, health):
            bleeding = f", Bleeding Rate {format_signed(bleeding_increase)}" if bleeding_increase else ""
            return f" {target.target_name} takes {amount} damage (Health {format_cell(health)}{bleeding})."
        case HealingReceived(amount, health):
            return f" {target.target_name} heals {amount} (Health {format_cell(health)})."
    return ""


def _format_effect_outcome(targets: tuple[TargetResult, ...]) -> str:
    if not targets:
        return ", and affects no combatant."
    if health_changes := "".join(map(_format_health_change, targets)):
        return f".{health_changes}"
    return f" on {', '.join(target.target_name for target in targets)}."


def format_event(event: EncounterEvent) -> str:
    actor = event.actor_name
    match event:
        case AttackResolved(move_name=move_name, check=check, target=target):
            outcome = f"{'hits' if check.is_success else 'misses'} {target.target_name}"
            sentence = f"{actor} {outcome} with {move_name or 'a roll'}: {_format_check(check)}."
            return sentence + _format_health_change(target)
        case CheckResolved(move_name=move_name, check=check):
            outcome = "succeeds" if check.is_success else "fails"
            return f"{actor} {outcome} with {move_name or 'a roll'}: {_format_check(check)}."
        case WieldingAttempted(
            effect_name=effect_name, check=check, endurance_cost=cost, endurance=endurance
        ):
            outcome = "begins" if check.is_success else "fails"
            remainder = "" if endurance is None else f", leaving {format_cell(endurance)}"
            sentence = f"{actor} {outcome} to wield {effect_name}: {_format_check(check)}."
            return f"{sentence} It costs {cost} Endurance{remainder}."
        case EffectApplied(effect_name=effect_name, targets=targets):
            return f"{actor}’s {effect_name} takes hold{_format_effect_outcome(targets)}"


def format_log_line(event: EncounterEvent) -> str:
    return f"Turn {event.turn}, segment {event.segment}: {format_event(event)}"

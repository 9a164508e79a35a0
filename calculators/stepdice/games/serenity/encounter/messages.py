"""The log lines and the notices for an encounter's events."""

from collections.abc import Iterable

from stepdice.formatting import format_count
from stepdice.games.serenity.combat.hit_resolution import HitResult
from stepdice.games.serenity.combat.maneuvers import BREAKING_FREE, FEINT, GRAPPLE
from stepdice.games.serenity.combat.options import NO_TOTALS
from stepdice.games.serenity.encounter import events
from stepdice.games.serenity.encounter.attack_resolution import AttackResolution, ManeuverResult
from stepdice.games.serenity.encounter.events import EncounterEvent
from stepdice.games.serenity.encounter.state import CombatantActor
from stepdice.games.serenity.health.checks import MEND, STAY_ALIVE, STAY_AWAKE
from stepdice.games.serenity.health.recovery import (
    HOURS_PER_DAY,
    ConsciousnessRegained,
    MendingRolled,
    RecoveryEvent,
    ShockEnded,
)
from stepdice.games.serenity.play.events import (
    CharacterEvent,
    CheckResolved,
    SecondWindTaken,
    TimePassed,
    TraitPaidFor,
    TurnsLost,
)
from stepdice.games.serenity.play.messages import Notice, RuleReference, format_triggers
from stepdice.games.serenity.rolls.results import PoolResult

_MANEUVER_VERBS = {FEINT.rule: "fool", GRAPPLE.rule: "grapple", BREAKING_FREE.rule: "break free of"}
_CHECK_OUTCOMES = {
    STAY_AWAKE.id: ("stays awake", "passes out"),
    STAY_ALIVE.id: ("lives another minute", "dies"),
}
_MAX_RECOVERY_EVENTS = 4


def _format_spending(actor: CombatantActor, plot_points: int) -> str:
    return f" {actor.name} spends {format_count(plot_points, 'Plot Point')}." if plot_points else ""


def _format_result(result: PoolResult, difficulty: int) -> str:
    return f"{'a botch' if result.is_botch else result.total} against {difficulty}"


def _format_hit(hit: HitResult) -> str:
    if hit.margin is None:
        return f"{hit.reason}."
    return f"{hit.reason}: {hit.damage.stun} Stun, {format_count(hit.damage.wounds, 'Wound')}."


def _format_maneuver(resolution: AttackResolution, result: ManeuverResult) -> str:
    actor, target, maneuver = (
        resolution.actors[result.target_id],
        resolution.attack.targets[result.target_id],
        result.maneuver,
    )
    totals = target.rolls.get("1", NO_TOTALS)
    has_totals = not totals.botched and None not in (totals.attack_total, totals.defense_total)
    detail = f" ({totals.attack_total} against {totals.defense_total})" if has_totals else ""
    attempt = f"{resolution.attacker.name} tries to {_MANEUVER_VERBS[maneuver.rule]} {actor.name}{detail}."
    outcome = maneuver.success_text if result.succeeded else maneuver.failure_text
    return f"{attempt} {outcome}{_format_spending(actor, target.plot_points)}"


def _format_target_outcome(resolution: AttackResolution, outcome: events.TargetOutcome) -> str:
    attack, result, actor = resolution.attack, outcome.result, outcome.actor
    attacker_name, weapon_title = resolution.attacker.name, resolution.weapon.title
    hits = [hit for hit in result.hits if hit]
    if grip := result.grip:
        line = f"{attacker_name} tries to disarm {actor.name} ({weapon_title}). {hits[0].reason}."
        if grip.succeeded is not None:
            verb, total = (
                "holds on to" if grip.succeeded else "drops",
                attack.targets[result.target_id].grip_total,
            )
            line += f" {actor.name} {verb} the weapon ({total})."
    else:
        fire_mode = "" if attack.fire == "single" else f", {attack.fire}"
        subject = (
            actor.name
            if result.blast
            else f"{attacker_name} attacks {actor.name} ({weapon_title}{fire_mode})"
        )
        line = f"{subject}. {' '.join(map(_format_hit, hits))}"
    state = f" Now at {actor.format_injuries()}." if outcome.is_injured else ""
    return line + _format_spending(actor, outcome.plot_points) + state + format_triggers(outcome.triggers)


def _format_attack(event: events.AttackApplied) -> list[str]:
    resolution, lines = event.resolution, []
    attack, attacker = resolution.attack, resolution.attacker
    if resolution.is_explosion:
        throw = f"{'goes wide' if resolution.is_throw_missed else 'lands'} ({attack.attack_total})"
        lines.append(
            f"{attacker.name}’s {resolution.weapon.title.lower()} {'goes off' if attack.placed else throw}."
        )
    if resolution.maneuver_result:
        lines.append(_format_maneuver(resolution, resolution.maneuver_result))
    lines += [_format_target_outcome(resolution, outcome) for outcome in event.outcomes]
    first, *rest = lines or [f"{attacker.name} fires at nobody."]
    return [first + _format_spending(attacker, resolution.attacker_plot_point_cost), *rest]


def _format_check(actor: CombatantActor, event: CheckResolved) -> str:
    check = event.check
    goal = check.title[:1].lower() + check.title[1:]
    outcome = _CHECK_OUTCOMES.get(check.id, (f"manages to {goal}", f"fails to {goal}"))[not event.succeeded]
    if event.faint_minutes:
        outcome = f"faints for {format_count(event.faint_minutes, 'minute')}"
    detail = _format_result(event.result, check.difficulty) if event.result else f"against {check.difficulty}"
    return f"{actor.name} {outcome} ({detail}).{_format_spending(actor, event.plot_points)}"


def _format_recovery_event(event: RecoveryEvent) -> str:
    match event:
        case ShockEnded(hour):
            return f"is out of Shock after {format_count(hour, 'hour')}"
        case ConsciousnessRegained(hour):
            return f"comes to after {format_count(hour, 'hour')}"
        case MendingRolled(hour, result, succeeded, wounds_before, wounds_after):
            outcome = f"{'is on the mend' if succeeded else 'fails to mend'} ({result.total})"
            if result.is_botch:
                outcome = f"botches the roll to mend: Wounds {wounds_before} to {wounds_after}"
            return f"{outcome} on day {hour // HOURS_PER_DAY + 1}"


def _format_character_event(actor: CombatantActor, event: CharacterEvent) -> list[str]:
    match event:
        case CheckResolved():
            return [_format_check(actor, event)]
        case SecondWindTaken(total=total):
            return [f"{actor.name} takes a Second Wind of {total}, and has {actor.injuries.stun} Stun left."]
        case TurnsLost(trait_effect, turn_count) if trait_effect.effect.target == "flash":
            return [f"{actor.name} has a flash, and loses {format_count(turn_count, 'turn')}."]
        case TraitPaidFor(use, points):
            return [f"{actor.name} spends {format_count(points, 'Plot Point')} on {use.trait.title}."]
        case TimePassed() if event.has_changed or event.recovery_events:
            clauses = [_format_recovery_event(recovery_event) for recovery_event in event.recovery_events]
            if len(clauses) > _MAX_RECOVERY_EVENTS:
                clauses = [*clauses[:2], "…", clauses[-1]]
            return [f"{actor.name}: {'; '.join([*clauses, actor.format_injuries()])}."]
        case _:
            return []


def _format_treatment(event: events.TreatmentAttempted) -> str:
    treatment = event.treatment
    medic = "" if treatment.check is MEND else f", by {event.medic.name}"
    results = [
        _format_result(result, roll.difficulty)
        for result, roll in zip(event.results, treatment.rolls, strict=False)
    ]
    outcome = f"it {'works' if event.succeeded else 'fails'} ({', then '.join(results)})"
    spending = _format_spending(
        event.patient if treatment.is_rolled_by_patient else event.medic, treatment.plot_points
    )
    return f"{treatment.check.title} for {event.patient.name}{medic}: {outcome}.{spending}"


def _format_event(event: EncounterEvent) -> list[str]:
    match event:
        case events.FightStarted(actors):
            totals = [f"{actor.name} ({actor.character.initiative})" for actor in actors]
            return [f"Initiative: {', '.join(totals)}."]
        case events.FightEnded(turn_count):
            return [f"The fight ends after {format_count(turn_count, 'turn')}."]
        case events.MinutePassed():
            return ["A minute passes."]
        case events.CrewTimePassed(hours, activity, is_in_days):
            duration = (
                format_count(hours // HOURS_PER_DAY, "day") if is_in_days else format_count(hours, "hour")
            )
            return [f"The crew spends {duration} {activity}."]
        case events.CombatantEvent(_, actor, character_event):
            return _format_character_event(actor, character_event)
        case events.Aimed(actor):
            return [f"{actor.name} aims."]
        case events.Reloaded(actor):
            return [f"{actor.name} reloads."]
        case events.FaintEnded(actor):
            return [f"{actor.name} comes to."]
        case events.OngoingDamageTaken(actor):
            verb = "bleeds" if actor.injuries.bleeding else "has an allergic reaction"
            return [f"{actor.name} {verb}. Now at {actor.format_injuries()}."]
        case events.HoldEnded(actor):
            return [f"{actor.name} is no longer held."]
        case events.TreatmentAttempted():
            return [_format_treatment(event)]
        case events.RescueOffer():
            return []
        case events.RescueAccepted(offer, actor):
            return [f"{offer.title} succeeds after all.{_format_spending(actor, offer.cost)}"]
        case events.AttackApplied():
            return _format_attack(event)


def format_log_lines(turn: int, encounter_events: Iterable[EncounterEvent]) -> list[str]:
    """`turn` is the one in which the command was given."""
    return [
        f"Turn {turn}. {line}" if turn and not isinstance(event, events.FightEnded) else line
        for event in encounter_events
        for line in _format_event(event)
    ]


def format_notice(event: EncounterEvent) -> Notice | None:
    """Return None for an event that the log alone reports."""
    match event:
        case events.TreatmentAttempted(succeeded=succeeded):
            return Notice((_format_treatment(event),), "good" if succeeded else "warn")
        case events.CombatantEvent(_, actor, TimePassed(urgent_condition=condition)) if condition:
            advice = ", so no more time has passed for them. Tap their name to treat them."
            return Notice((f"{actor.name} is ", RuleReference(condition, condition), advice), "bad")
        case events.CombatantEvent(_, actor, TimePassed(is_mending_hopeless=True)):
            reference = RuleReference("wounds-on-two-attributes", "cannot start to mend")
            advice = " without painkillers, surgery or Plot Points. Tap their name to try."
            return Notice((f"{actor.name} ", reference, advice), "warn")
        case _:
            return None

"""Recovery without a medic: a Second Wind, rest, mending, and the passing of hours."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple

from stepdice.dice.distribution import Distribution
from stepdice.dice.roller import roll_dice
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries, apply_damage, is_down, normalize_injuries
from stepdice.games.serenity.health.checks import (
    MEND,
    SHAKE_OFF_SHOCK,
    Check,
    build_check_roll,
    get_check_difficulty,
    get_urgent_condition,
)
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.odds import build_total_distribution, calculate_success_probability
from stepdice.games.serenity.rolls.pool import DicePool, build_pool
from stepdice.games.serenity.rolls.results import PoolResult, roll_pool
from stepdice.games.serenity.rule_data.healing import (
    BURN_HEALING_MULTIPLIER,
    MENDING,
    REST,
    SECOND_WIND_HOURS,
)
from stepdice.rulebook.rulebook import Rulebook

HOURS_PER_DAY = 24

Activity = Literal["resting", "sleeping", "active"]


def get_second_wind_block_reason(injuries: Injuries) -> str:
    """Return why no Second Wind can be taken, or "" if one can."""
    if injuries.shock:
        return "No Stun heals while there is Shock."
    if injuries.is_out:
        return "An unconscious character cannot take a Second Wind."
    return "Today’s Second Wind has already been used." if injuries.second_wind_used else ""


def apply_second_wind(injuries: Injuries, life_points: int, total: int) -> Injuries:
    injuries = update_record(
        injuries, stun=max(0, injuries.stun - total), second_wind_used=True, hours_winded=0
    )
    return normalize_injuries(injuries, life_points)


def build_second_wind_distribution(injuries: Injuries, pool: DicePool) -> Distribution:
    """Return the distribution of the Stun that a Second Wind removes."""
    if get_second_wind_block_reason(injuries):
        return Distribution.from_constant(0)
    return build_total_distribution(pool).map(lambda total: min(total, injuries.stun))


def count_excess_damage(injuries: Injuries, life_points: int) -> int:
    """Return the points that must heal for the damage to be below `life_points`."""
    return max(0, injuries.stun + injuries.wounds - life_points + 1)


def apply_rest(
    rules: Rulebook, injuries: Injuries, hours_resting: int = 0, hours_asleep: int = 0, healing_rate: int = 1
) -> Injuries:
    """Heal Stun, unless there is Shock. Each hour counts `healing_rate` times."""
    if injuries.shock or not injuries.stun:
        return injuries
    rest = rules[REST]
    # Progress is scaled so that an hour of either kind is an integer.
    progress = injuries.hours_rested + healing_rate * (
        hours_resting * rest.sleeping + hours_asleep * rest.resting
    )
    healed, remainder = divmod(progress, rest.resting * rest.sleeping)
    return update_record(injuries, stun=max(0, injuries.stun - healed), hours_rested=remainder)


def _count_hours_to_heal_stun(patient: Actor, injuries: Injuries, stun: int, is_asleep: bool) -> int:
    rest = patient.rules[REST]
    progress = max(0, stun * rest.resting * rest.sleeping - injuries.hours_rested)
    return scale_duration(progress, patient.healing_rate * (rest.resting if is_asleep else rest.sleeping))


@dataclass(frozen=True)
class RestForecast:
    """The hours remove all Stun, counted from when there is no Shock. The field names are reply keys."""

    stun_left: int
    hours_resting: int
    hours_asleep: int


def forecast_rest(patient: Actor, hours_resting: int, hours_asleep: int) -> RestForecast:
    """`hours_resting` come first. Each hour of them counts as sleep while `patient` is unconscious."""
    rules, injuries = patient.rules, patient.injuries
    hours_out = 0
    if injuries.is_out and patient.is_character:
        stun_to_heal = min(injuries.stun, count_excess_damage(injuries, patient.life_points))
        hours_out = _count_hours_to_heal_stun(patient, injuries, stun_to_heal, is_asleep=True)
    conscious = apply_rest(rules, injuries, hours_asleep=hours_out, healing_rate=patient.healing_rate)
    converted_hours = min(hours_out, hours_resting)
    return RestForecast(
        apply_rest(
            rules,
            injuries,
            hours_resting - converted_hours,
            hours_asleep + converted_hours,
            patient.healing_rate,
        ).stun,
        hours_out + _count_hours_to_heal_stun(patient, conscious, conscious.stun, is_asleep=False),
        _count_hours_to_heal_stun(patient, injuries, injuries.stun, is_asleep=True),
    )


def scale_duration(duration: int, healing_rate: int) -> int:
    """Return the whole hours or days in which `duration` of healing is done at `healing_rate`."""
    return -(-duration // healing_rate)


def count_days_to_mend(rules: Rulebook, wounds: int, burns: int, remaining_wounds: int = 0) -> int:
    """Return the days of rest on the mend until only `remaining_wounds` are left. Burns heal last."""
    healed_burns = max(0, min(burns, wounds) - remaining_wounds)
    healed_others = max(0, wounds - remaining_wounds) - healed_burns
    return rules[MENDING].days * (healed_others + healed_burns * rules[BURN_HEALING_MULTIPLIER])


def _calculate_own_check_probability(patient: Actor, check: Check) -> Fraction:
    pool = build_pool(build_check_roll(check, patient))
    return calculate_success_probability(pool, get_check_difficulty(patient.rules, check, patient.injuries))


def is_mending_hopeless(patient: Actor) -> bool:
    """Whether `patient` has Wounds and cannot succeed at the roll to mend without help."""
    injuries = patient.injuries
    needs_roll = injuries.wounds > 0 and not (injuries.on_the_mend or injuries.dead)
    return needs_roll and not _calculate_own_check_probability(patient, MEND)


def apply_mending_failure(patient: Actor, is_botch: bool, rng: Random) -> Injuries:
    """A botch adds Wounds, and adds them again unless a second roll succeeds."""
    injuries, mending = patient.injuries, patient.rules[MENDING]
    if is_botch:
        injuries = apply_damage(injuries, wounds=roll_dice(mending.botch_wounds, rng).total)
        pool = build_pool(build_check_roll(MEND, patient.with_injuries(injuries)))
        if not roll_pool(pool, rng).is_success(mending.difficulty):
            injuries = apply_damage(injuries, wounds=roll_dice(mending.botch_wounds, rng).total)
    return update_record(injuries, hours_to_wait=mending.wait_days * HOURS_PER_DAY)


class MendingRolled(NamedTuple):
    hour: int
    result: PoolResult
    succeeded: bool
    wounds_before: int
    wounds_after: int


class ShockEnded(NamedTuple):
    hour: int


class ConsciousnessRegained(NamedTuple):
    hour: int


type RecoveryEvent = MendingRolled | ShockEnded | ConsciousnessRegained


def _count_hours_per_wound(rules: Rulebook, injuries: Injuries) -> int:
    return HOURS_PER_DAY * count_days_to_mend(rules, injuries.wounds, injuries.burns, injuries.wounds - 1)


def _apply_uneventful_hours(patient: Actor, hours: int, activity: Activity) -> Injuries:
    """Apply an interval that contains no `RecoveryEvent`."""
    rules, healing_rate = patient.rules, patient.healing_rate
    hours_resting, hours_asleep = hours * (activity == "resting"), hours * (activity == "sleeping")
    injuries = apply_rest(rules, patient.injuries, hours_resting, hours_asleep, healing_rate)
    if injuries.on_the_mend and activity != "active":
        injuries = update_record(injuries, hours_mending=injuries.hours_mending + hours * healing_rate)
        while injuries.wounds and injuries.hours_mending >= (cost := _count_hours_per_wound(rules, injuries)):
            injuries = update_record(
                injuries, wounds=injuries.wounds - 1, hours_mending=injuries.hours_mending - cost
            )
    is_winded = injuries.second_wind_used and injuries.hours_winded + hours < rules[SECOND_WIND_HOURS]
    return update_record(
        injuries,
        hours_to_wait=max(0, injuries.hours_to_wait - hours),
        second_wind_used=is_winded,
        hours_winded=injuries.hours_winded + hours if is_winded else 0,
    )


def _count_uneventful_hours(patient: Actor, max_hours: int) -> int:
    """Return the hours until the next roll to mend or, if unconscious, until they could heal or come to."""
    rules, injuries, life_points = patient.rules, patient.injuries, patient.life_points
    limits = [max_hours]
    if not injuries.on_the_mend:
        limits.append(injuries.hours_to_wait or max_hours)
    elif injuries.is_out:
        hours_to_heal = _count_hours_per_wound(rules, injuries) - injuries.hours_mending
        limits.append(scale_duration(hours_to_heal, patient.healing_rate))
    if injuries.is_out and not injuries.shock and injuries.wounds < life_points:
        excess_stun = count_excess_damage(injuries, life_points)
        limits.append(_count_hours_to_heal_stun(patient, injuries, excess_stun, is_asleep=True))
    return max(1, min(limits))


def _roll_off_shock(patient: Actor, max_hours: int, rng: Random) -> tuple[int, int]:
    """Return the hours that pass, which end with the last Shock Point, and the Shock that remains."""
    probability, shock = (
        float(_calculate_own_check_probability(patient, SHAKE_OFF_SHOCK)),
        patient.injuries.shock,
    )
    for hour in range(1, max_hours + 1):
        shock -= rng.random() < probability
        if not shock:
            return hour, 0
    return max_hours, shock


def _roll_to_mend(patient: Actor, hour: int, rng: Random) -> tuple[Injuries, MendingRolled]:
    result = roll_pool(build_pool(build_check_roll(MEND, patient)), rng)
    succeeded = result.is_success(get_check_difficulty(patient.rules, MEND))
    injuries = (
        MEND.apply_success(patient.injuries)
        if succeeded
        else apply_mending_failure(patient, result.is_botch, rng)
    )
    return injuries, MendingRolled(hour, result, succeeded, patient.injuries.wounds, injuries.wounds)


def simulate_recovery(
    patient: Actor, hours: int, activity: Activity, rng: Random
) -> tuple[Injuries, list[RecoveryEvent]]:
    """Make each roll as it falls due within `hours`, and stop early at an urgent condition.

    A roll to mend that cannot succeed is not made, since it could only botch.
    """
    life_points = patient.life_points
    injuries, hour = normalize_injuries(patient.injuries, life_points), 0
    events: list[RecoveryEvent] = []
    while hour < hours and not (injuries.dead or get_urgent_condition(injuries, life_points)):
        patient = patient.with_injuries(injuries)
        current_activity = "sleeping" if injuries.is_out else activity
        if current_activity != "active" and MEND.is_applicable(patient) and not is_mending_hopeless(patient):
            injuries, event = _roll_to_mend(patient, hour, rng)
            events.append(event)
            continue
        interval, shock = _count_uneventful_hours(patient, hours - hour), None
        if injuries.shock:
            interval, shock = _roll_off_shock(patient, interval, rng)
        hour += interval
        injuries = normalize_injuries(
            _apply_uneventful_hours(patient, interval, current_activity), life_points
        )
        if shock is not None:
            injuries = update_record(injuries, shock=shock, unconscious=True)
            events += [] if shock else [ShockEnded(hour)]
        if injuries.unconscious and not injuries.shock and not is_down(injuries, life_points):
            injuries = update_record(injuries, unconscious=False)
            events.append(ConsciousnessRegained(hour))
    return injuries, events

"""The exact odds of healing Wounds, day by day."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from stepdice.dice.distribution import build_dice_distribution
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.health.recovery import HOURS_PER_DAY, count_days_to_mend, scale_duration
from stepdice.games.serenity.rolls.odds import build_non_botch_distribution
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec
from stepdice.games.serenity.rule_data.healing import MENDING

MAX_HEALING_DAYS = 180
LIKELY_PERCENT = 50
SAFE_PERCENT = 90
_MAX_SAMPLED_DAYS = 30


class HealingCounts(NamedTuple):
    """The outcomes, of `denominator`, in which each state has been reached by some day."""

    fit: int
    penalty_gone: int
    dying: int
    never_fit: int  # dying, or unable ever to succeed at the roll
    denominator: int


class _Transition(NamedTuple):
    """The outcomes of one roll to mend, from one number of Wounds."""

    success_count: int
    days_until_fit: int
    days_until_penalty_gone: int
    dying_count: int
    failures: tuple[tuple[int, int], ...]  # (Wounds, count), without the outcomes that are dying


def _build_transitions(patient: Actor, roll: RollSpec) -> tuple[Callable[[int], _Transition], int]:
    """Return a function from Wounds to their transition, and the denominator of every transition."""
    rules, burns, life_points = patient.rules, patient.injuries.burns, patient.life_points
    mending, max_unpenalized = rules[MENDING], patient.wound_threshold - 1
    botch_wounds = build_dice_distribution(mending.botch_wounds).map(lambda wounds: max(0, wounds))
    pools = patient.build_threshold_pools(roll)
    roll_denominator = lcm(*(build_non_botch_distribution(pool).denominator for pool in pools))
    botch_denominator = roll_denominator * botch_wounds.denominator**2

    def count_successes_and_botches(pool: DicePool) -> tuple[int, int]:
        totals = build_non_botch_distribution(pool)
        scale = roll_denominator // totals.denominator
        return totals.count_at_least(mending.difficulty) * scale, 0 if pool.is_empty else scale

    below, past = map(count_successes_and_botches, pools)

    @cache
    def get_transition(wounds: int) -> _Transition:
        successes, botches = past if wounds > max_unpenalized else below
        failures = Counter({wounds: (roll_denominator - successes - botches) * botch_denominator})
        for first, first_count in botch_wounds.items:
            second_successes = (past if wounds + first > max_unpenalized else below)[0]
            failures[wounds + first] += botches * first_count * second_successes * botch_wounds.denominator
            for second, second_count in botch_wounds.items:
                failures[wounds + first + second] += (
                    botches * first_count * (roll_denominator - second_successes) * second_count
                )
        survivable = tuple(
            (new_wounds, count)
            for new_wounds, count in failures.items()
            if count and (new_wounds == wounds or new_wounds < life_points)
        )
        return _Transition(
            successes * botch_denominator,
            scale_duration(count_days_to_mend(rules, wounds, burns), patient.healing_rate),
            scale_duration(count_days_to_mend(rules, wounds, burns, max_unpenalized), patient.healing_rate),
            failures.total() - sum(count for _, count in survivable),
            survivable,
        )

    return get_transition, roll_denominator * botch_denominator


def _count_days_until_roll(injuries: Injuries) -> int:
    return -(-injuries.hours_to_wait // HOURS_PER_DAY)


def _count_remaining_days(patient: Actor, remaining_wounds: int = 0) -> int:
    """Return the days on the mend until `remaining_wounds` are left, less those already rested."""
    injuries = patient.injuries
    days = count_days_to_mend(patient.rules, injuries.wounds, injuries.burns, remaining_wounds)
    rested_days = injuries.hours_mending // HOURS_PER_DAY if injuries.on_the_mend else 0
    return days and scale_duration(max(1, days - rested_days), patient.healing_rate)


def iter_healing_counts(patient: Actor, roll: RollSpec, days: int) -> Iterator[HealingCounts]:
    """Yield the cumulative counts for days 0 to `days`. The first `roll` to mend follows any wait.

    A botch that leaves the patient dying ends their recovery.
    """
    get_transition, transition_denominator = _build_transitions(patient, roll)
    injuries, wait_days = patient.injuries, patient.rules[MENDING].wait_days
    # Counts by the day on which the state is reached. The current day's includes all earlier days.
    fit: dict[int, int] = defaultdict(int)
    penalty_gone: dict[int, int] = defaultdict(int)
    counts_by_wounds, dying, stuck, denominator = {injuries.wounds: 1}, 0, 0, 1
    if injuries.on_the_mend or not injuries.wounds:
        counts_by_wounds = {}
        fit[_count_remaining_days(patient)] = 1
        penalty_gone[_count_remaining_days(patient, patient.wound_threshold - 1)] = 1
    roll_days = range(_count_days_until_roll(injuries), days + 1, wait_days)
    for day in range(days + 1):
        if counts_by_wounds and day in roll_days:
            denominator, dying, stuck = (
                denominator * transition_denominator,
                dying * transition_denominator,
                0,
            )
            for schedule in (fit, penalty_gone):
                for scheduled_day in schedule:
                    schedule[scheduled_day] *= transition_denominator
            previous_counts, counts_by_wounds = counts_by_wounds, defaultdict(int)
            for wounds, count in previous_counts.items():
                successes, until_fit, until_penalty_gone, dying_count, failures = get_transition(wounds)
                if successes and day + until_penalty_gone <= days:
                    penalty_gone[day + until_penalty_gone] += (mending_count := count * successes)
                    if day + until_fit <= days:
                        fit[day + until_fit] += mending_count
                if dying_count:
                    dying += count * dying_count
                if not successes:
                    stuck += count * (transition_denominator - dying_count)
                for new_wounds, failure_count in failures:
                    counts_by_wounds[new_wounds] += count * failure_count
        yield HealingCounts(fit[day], penalty_gone[day], dying, dying + stuck, denominator)
        for schedule in (fit, penalty_gone):
            schedule[day + 1] += schedule.pop(day)


@dataclass(frozen=True, kw_only=True)
class HealingForecast:
    """The probabilities are as of the requested day. The field names are reply keys.

    A number of days is None if it exceeds `MAX_HEALING_DAYS`.
    """

    fit: Fraction
    penalty_gone: Fraction | None  # None without a wound penalty
    dying: Fraction  # a botch has brought the Wounds to Life Points
    fewest_days: int
    likely_days: int | None  # until fit with `LIKELY_PERCENT`
    safe_days: int | None  # until fit with `SAFE_PERCENT`
    fit_by_day: dict[int, Fraction]


def forecast_healing(patient: Actor, roll: RollSpec, days: int) -> HealingForecast:
    """Stop iterating once each percentile is reached or unreachable, since the counts grow every day."""
    injuries, wait_days = patient.injuries, patient.rules[MENDING].wait_days
    fewest_days = _count_remaining_days(patient)
    if injuries.wounds and not injuries.on_the_mend:
        fewest_days += _count_days_until_roll(injuries)
    last_day = fewest_days
    history, days_by_percent, pending_percents = [], {}, [LIKELY_PERCENT, SAFE_PERCENT]
    for day, counts in enumerate(iter_healing_counts(patient, roll, MAX_HEALING_DAYS)):
        history.append(counts)
        while pending_percents and 100 * counts.fit >= pending_percents[0] * counts.denominator:
            days_by_percent[pending_percents.pop(0)] = last_day = day
        while pending_percents and 100 * counts.never_fit > (100 - pending_percents[-1]) * counts.denominator:
            pending_percents.pop()
        if not pending_percents and day >= max(days, last_day + wait_days):
            break
    last_day = min(MAX_HEALING_DAYS, max(days, last_day + wait_days))
    sampled_days, counts = range(0, last_day + 1, -(-last_day // _MAX_SAMPLED_DAYS)), history[days]
    return HealingForecast(
        fit=Fraction(counts.fit, counts.denominator),
        penalty_gone=Fraction(counts.penalty_gone, counts.denominator) if patient.has_wound_penalty else None,
        dying=Fraction(counts.dying, counts.denominator),
        fewest_days=fewest_days,
        likely_days=days_by_percent.get(LIKELY_PERCENT),
        safe_days=days_by_percent.get(SAFE_PERCENT),
        fit_by_day={day: Fraction(history[day].fit, history[day].denominator) for day in sampled_days},
    )

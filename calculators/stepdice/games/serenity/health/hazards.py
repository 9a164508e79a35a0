"""Falling, exposure, radiation and vacuum."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from stepdice.dice.distribution import Distribution, build_dice_distribution
from stepdice.dice.notation import Dice
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import (
    Injuries,
    apply_damage,
    apply_sickness,
    has_wound_penalty,
)
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.odds import build_non_botch_distribution
from stepdice.games.serenity.rolls.pool import RollSpec
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest
from stepdice.games.serenity.rule_data.hazards import EXPOSURE_STUN, FALLING, FALLING_DAMAGE, RADIATION
from stepdice.games.serenity.rule_data.injury import is_in_band
from stepdice.rulebook.rulebook import Rulebook


def build_falling_roll(actor: Actor, options: RollOptions) -> RollSpec:
    return actor.build_roll(RollRequest("agility", "athletics"), options, ("Agility", "Athletics"))


def get_falling_difficulty(rules: Rulebook, feet: int) -> int | None:
    """Return None if the fall is too short to need a roll."""
    falling = rules[FALLING]
    return None if feet < falling.feet else falling.get_difficulty(feet // falling.feet - 1)


def find_falling_damage(rules: Rulebook, feet: int) -> Dice | None:
    return next((row.dice for row in rules[FALLING_DAMAGE] if is_in_band(row.feet, feet)), None)


def calculate_exposure(actor: Actor, hours: int) -> tuple[int, Injuries]:
    """Return the hours until `actor` is down, and their injuries after `hours` unprotected.

    Whoever is down passes out within the hour, so further Stun is Shock.
    """
    injuries, stun_per_hour = actor.injuries, actor.rules[EXPOSURE_STUN] + actor.extra_stun
    # Someone who was woken makes no roll until the next Stun.
    stun_until_roll = max(actor.damage_until_down, int(injuries.woken))
    hours_until_down = 0 if injuries.is_out else -(-stun_until_roll // stun_per_hour)
    injuries = apply_damage(injuries, stun_per_hour * min(hours, hours_until_down))
    if hours >= hours_until_down:
        injuries = apply_damage(
            update_record(injuries, unconscious=True), stun_per_hour * (hours - hours_until_down)
        )
    return hours_until_down, injuries


def iter_radiation_doses(
    actor: Actor, resistance: RollSpec, previous_hours: int, hours: int
) -> Iterator[Distribution]:
    """Yield the distribution of the total points taken after each of `hours`."""
    rules, life_points, extra_stun = actor.rules, actor.life_points, actor.extra_stun
    radiation = rules[RADIATION]
    dose = build_dice_distribution(radiation.stun).map(lambda points: max(0, points) + extra_stun)
    resistances = [build_non_botch_distribution(pool) for pool in actor.build_threshold_pools(resistance)]
    roll_denominator = lcm(*[totals.denominator for totals in resistances])
    points_until_penalty = bisect_left(
        range(hours * dose.maximum + 1),
        True,
        key=lambda points: has_wound_penalty(
            rules, apply_sickness(actor.injuries, life_points, points), life_points
        ),
    )
    counts, denominator = [1], 1
    for hour in range(previous_hours, previous_hours + hours):
        difficulty = radiation.get_difficulty(hour)
        below, past = (
            totals.count_at_least(difficulty) * roll_denominator // totals.denominator
            for totals in resistances
        )
        successes = ([below] * points_until_penalty + [past] * len(counts))[: len(counts)]
        failures = [
            count * (roll_denominator - resisted) for count, resisted in zip(counts, successes, strict=True)
        ]
        counts = [
            count * resisted * dose.denominator for count, resisted in zip(counts, successes, strict=True)
        ]
        counts += [0] * dose.maximum
        for dose_points, dose_count in dose.items:
            for points, count in enumerate(failures, dose_points):
                counts[points] += count * dose_count
        denominator *= roll_denominator * dose.denominator
        yield Distribution(0, tuple(counts), denominator)


def calculate_mean_falling_damage(actor: Actor, dice: Dice) -> Fraction:
    """Return the mean damage of a failed landing."""
    return Fraction(sum(dice.sides) + len(dice.sides), 2) * dice.multiplier + dice.bonus + actor.extra_stun


@dataclass(frozen=True, kw_only=True)
class RadiationForecast:
    """The probabilities are by hour, and the means are of added damage. The field names are reply keys."""

    unharmed: tuple[Fraction, ...]
    down: tuple[Fraction, ...]
    dying: tuple[Fraction, ...]
    mean_stun: Fraction
    mean_wounds: Fraction
    mean_shock: Fraction


def forecast_radiation(
    actor: Actor, resistance: RollSpec, previous_hours: int, hours: int
) -> RadiationForecast:
    doses = list(iter_radiation_doses(actor, resistance, previous_hours, hours))
    until_down, wounds_left = actor.damage_until_down, actor.wounds_until_dying
    until_dying = until_down + wounds_left if wounds_left > 0 else 0
    mean_excess = doses[-1].map(lambda points: max(0, points - until_down)).mean
    return RadiationForecast(
        unharmed=tuple(Fraction(dose.counts[0], dose.denominator) for dose in doses),
        down=tuple(dose.get_probability_at_least(until_down) for dose in doses),
        dying=tuple(dose.get_probability_at_least(until_dying) for dose in doses),
        mean_stun=doses[-1].mean - mean_excess,
        mean_wounds=mean_excess,
        mean_shock=mean_excess,
    )


@dataclass(frozen=True, kw_only=True)
class VacuumForecast:
    """The probability of each state afterward. The field names are reply keys."""

    dying: Fraction
    down: Fraction
    wound_penalty: Fraction
    mean_wounds: Fraction


def forecast_vacuum(actor: Actor, wounds: Distribution) -> VacuumForecast:
    injuries, at_least = actor.injuries, wounds.get_probability_at_least
    until_dying = actor.life_points - injuries.wounds
    return VacuumForecast(
        dying=at_least(until_dying),
        down=at_least(actor.take_hit(actor.extra_stun, 0).damage_until_down),
        wound_penalty=Fraction(0) if injuries.painkillers else at_least(actor.wounds_until_penalty),
        mean_wounds=wounds.mean,
    )

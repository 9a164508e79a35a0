"""An attempt at a treatment from the table of checks, by one medic on one patient."""

from fractions import Fraction
from functools import lru_cache
from math import prod
from random import Random
from typing import NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries, normalize_injuries
from stepdice.games.serenity.health.checks import (
    MEND,
    NO_SUPPLIES,
    Check,
    Supplies,
    build_check_request,
    build_check_roll,
    get_check_difficulty,
    list_applicable_treatments,
)
from stepdice.games.serenity.health.recovery import apply_mending_failure
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import DicePool, build_pool
from stepdice.games.serenity.rolls.requests import NO_OPTIONS, RollOptions
from stepdice.games.serenity.rolls.results import PoolResult, roll_pool


class TreatmentRoll(NamedTuple):
    pool: DicePool
    difficulty: int


class Treatment(NamedTuple):
    """It succeeds if every one of `rolls` does."""

    check: Check
    rolls: tuple[TreatmentRoll, ...]

    @property
    def is_rolled_by_patient(self) -> bool:
        """Whether the patient makes the first roll, and so pays its Plot Points."""
        return not self.check.medic_attribute

    @property
    def plot_points(self) -> int:
        return self.rolls[0].pool.plot_points

    @property
    def probability(self) -> Fraction:
        return prod((calculate_success_probability(*roll) for roll in self.rolls), start=Fraction(1))


@lru_cache(maxsize=64)
def list_treatments(
    patient: Actor,
    medic: Actor,
    options: RollOptions = NO_OPTIONS,
    supplies: Supplies = NO_SUPPLIES,
    minutes_dead: int = 0,
) -> list[Treatment]:
    """Return what can be tried now. `options` apply to each first roll, within its roller's Plot Points."""

    def build_roll(check: Check, roll_options: RollOptions) -> TreatmentRoll:
        roller = medic if check.medic_attribute else patient
        roll_options = roll_options._replace(plot_points=min(roll_options.plot_points, roller.plot_points))
        pool = build_pool(build_check_roll(check, roller, roll_options, supplies))
        return TreatmentRoll(
            pool, get_check_difficulty(patient.rules, check, patient.injuries, supplies, minutes_dead)
        )

    return [
        Treatment(
            check,
            (
                build_roll(check, options),
                *([build_roll(check.follow_up, NO_OPTIONS)] if check.follow_up else []),
            ),
        )
        for check in list_applicable_treatments(patient)
        if not (check.medic_attribute and medic.needs_training(build_check_request(check, medic)))
    ]


def roll_treatment(treatment: Treatment, rng: Random) -> tuple[bool, tuple[PoolResult, ...]]:
    """Return whether it succeeds, and the results up to the first failure."""
    results: tuple[PoolResult, ...] = ()
    for pool, difficulty in treatment.rolls:
        results += (roll_pool(pool, rng),)
        if not results[-1].is_success(difficulty):
            return False, results
    return True, results


def apply_check_outcome(
    patient: Actor, check: Check, succeeded: bool, is_botch: bool, rng: Random
) -> Injuries:
    if check is MEND and not succeeded:
        injuries = apply_mending_failure(patient, is_botch, rng)
    else:
        injuries = (check.apply_success if succeeded else check.apply_failure)(patient.injuries)
    return normalize_injuries(injuries, patient.life_points)

"""The exact odds of stopping bleeding in time, and its effect on checks that recur each turn."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import apply_bleeding
from stepdice.games.serenity.health.check_odds import Hopeless
from stepdice.games.serenity.health.survival_odds import RepeatedCheck
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rule_data.injury import BLEEDING_WOUNDS

_MAX_FORECAST_TURNS = 20


@dataclass(frozen=True, kw_only=True)
class BleedingForecast:
    """A `before_` probability is None if that state is reached or impossible. Field names are reply keys."""

    turns_to_dying: int
    before_dying: Fraction | None
    before_penalty: Fraction | None
    mean_wounds: Fraction | None  # None if the bleeding never stops
    stopped: tuple[Fraction, ...]  # cumulative, by turn


def count_bleeding_turns(patient: Actor, wounds: int) -> int:
    """Return the turns of bleeding that add at least `wounds`."""
    return -(-wounds // patient.rules[BLEEDING_WOUNDS])


def forecast_bleeding(patient: Actor, stop_probability: Fraction, delay: int) -> BleedingForecast:
    """After `delay` turns, a medic makes one attempt with `stop_probability` in each turn."""
    wounds_per_turn = patient.rules[BLEEDING_WOUNDS]

    def calculate_stop_probability(turns: int) -> Fraction:
        return 1 - (1 - stop_probability) ** max(0, turns - delay)

    until_dying, until_penalty = (
        count_bleeding_turns(patient, patient.wounds_until_dying),
        count_bleeding_turns(patient, patient.wounds_until_penalty) if patient.is_penalized(True) else 0,
    )
    turn_count = min(until_dying or _MAX_FORECAST_TURNS, _MAX_FORECAST_TURNS)
    return BleedingForecast(
        turns_to_dying=until_dying,
        before_dying=calculate_stop_probability(until_dying) if until_dying else None,
        before_penalty=calculate_stop_probability(until_penalty) if until_penalty else None,
        mean_wounds=wounds_per_turn * (delay + 1 / stop_probability - 1) if stop_probability else None,
        stopped=tuple(map(calculate_stop_probability, range(1, turn_count + 1))),
    )


def _list_success_probabilities(check: RepeatedCheck, is_due: Callable[[Actor], bool]) -> list[Fraction]:
    """Return the probability of no failure of `check` after each turn of bleeding, while it is above 0.

    The Wounds of a turn follow its roll. They can make the check due, and bring the wound penalty.
    """
    probabilities: list[Fraction] = []
    probability, success_count = Fraction(1), check.success_count
    patient = check.roller
    pools = patient.build_threshold_pools(check.spec)
    while True:
        if is_due(patient):
            pool = pools[not patient.wounds_until_penalty]
            probability *= calculate_success_probability(pool, check.rising.get_difficulty(success_count))
            success_count += 1
        if not probability:
            return probabilities
        probabilities.append(probability)
        patient = patient.with_injuries(apply_bleeding(patient.rules, patient.injuries))


class TurnForecast(NamedTuple):
    probabilities: tuple[Fraction, ...]  # of no failure, by turn
    mean_turns: Fraction  # before the first failure
    hopeless: Hopeless | None


def forecast_turn_checks(
    check: RepeatedCheck, turn_count: int, is_due: Callable[[Actor], bool] = lambda _: True
) -> TurnForecast:
    """Forecast one roll of `check` in each turn. Unless its roller is bleeding, it must be due now."""
    if not check.roller.injuries.bleeding:
        hopeless = check.explain_hopeless_check(turn_count, "turn")
        return TurnForecast(check.list_probabilities(turn_count), check.calculate_mean_successes(), hopeless)
    nonzero = _list_success_probabilities(check, is_due)
    reason = f"While the bleeding goes on, the roll of turn {len(nonzero) + 1} cannot succeed."
    return TurnForecast(
        (*nonzero, *[Fraction(0)] * turn_count)[:turn_count],
        sum(nonzero, Fraction(0)),
        Hopeless(reason, "bleeding") if turn_count > len(nonzero) else None,
    )


def apply_bleeding_until_dying(patient: Actor) -> tuple[int, Actor]:
    """Return the turns until `patient` is dying and their state then, or 0 turns if they are not bleeding."""
    turn_count = count_bleeding_turns(patient, patient.wounds_until_dying) if patient.injuries.bleeding else 0
    return turn_count, patient.take_hit(0, turn_count * patient.rules[BLEEDING_WOUNDS])

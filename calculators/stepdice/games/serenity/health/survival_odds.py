"""The exact odds of repeated checks: staying awake or alive, and losing Shock."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, count, islice, takewhile
from operator import mul
from typing import NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.health.check_odds import Hopeless, explain_hopeless_roll
from stepdice.games.serenity.health.checks import SHAKE_OFF_SHOCK, TREAT_SHOCK, get_check_difficulty
from stepdice.games.serenity.rolls.odds import build_non_botch_distribution
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec, build_pool
from stepdice.games.serenity.rule_data.encounters import TURNS_PER_MINUTE
from stepdice.games.serenity.rule_data.injury import RisingDifficulty
from stepdice.rulebook.rulebook import Rulebook


class RepeatedCheck(NamedTuple):
    """A roll that is repeated until it fails, with a higher difficulty after each success."""

    roller: Actor
    spec: RollSpec
    rising: RisingDifficulty
    success_count: int  # so far

    @property
    def difficulty(self) -> int:
        return self.rising.get_difficulty(self.success_count)

    @property
    def next_difficulty(self) -> int:
        return self.rising.get_difficulty(self.success_count + 1)

    def _iter_probabilities(self, pool: DicePool) -> Iterator[Fraction]:
        totals = build_non_botch_distribution(pool)
        difficulties = map(self.rising.get_difficulty, count(self.success_count))
        return accumulate(map(totals.get_probability_at_least, difficulties), mul)

    def _list_nonzero_probabilities(self) -> list[Fraction]:
        return list(takewhile(bool, self._iter_probabilities(build_pool(self.spec))))

    def list_probabilities(self, roll_count: int) -> tuple[Fraction, ...]:
        """Return the probability of no failure after each of the next `roll_count` rolls."""
        return tuple(islice(self._iter_probabilities(build_pool(self.spec)), roll_count))

    def calculate_mean_successes(self) -> Fraction:
        return sum(self._list_nonzero_probabilities(), Fraction(0))

    def calculate_rescue_probability(self, delay: int, rescue_probability: Fraction) -> Fraction:
        """Return the probability of a rescue before the first failure.

        After `delay` rolls, a rescue attempt with `rescue_probability` precedes each roll.
        """
        surviving = [Fraction(1), *self._list_nonzero_probabilities()][delay:]
        terms = (
            probability * (1 - rescue_probability) ** failures
            for failures, probability in enumerate(surviving)
        )
        return rescue_probability * sum(terms, Fraction(0))

    def explain_hopeless_check(self, roll_count: int, unit: str) -> Hopeless | None:
        """Return None if `roll_count` successes are possible. `unit` names the interval between rolls."""
        return explain_hopeless_roll(
            self.roller,
            self.spec,
            self.rising.get_difficulty(self.success_count + roll_count - 1),
            f"{unit} {roll_count}",
            lambda pool: next(islice(self._iter_probabilities(pool), roll_count - 1, None)),
            roll_count,
        )


def count_rolls_to_stay_alive(rules: Rulebook, minutes: int, turns_until_dying: int) -> int:
    """Return the rolls within `minutes`. Each comes at the end of a full minute of dying."""
    turns_per_minute = rules[TURNS_PER_MINUTE]
    return max(0, minutes * turns_per_minute - turns_until_dying) // turns_per_minute


def list_shock_recovery_probabilities(
    rules: Rulebook,
    shock: int,
    round_count: int,
    patient_pool: DicePool | None,
    medic_pool: DicePool | None,
    attempts_per_round: int = 1,
) -> list[Fraction]:
    """Return the probability of no Shock after each round, in which the medic rolls before the patient."""
    # For each roll of a round: its successes, indexed by the Shock minus 1, and its denominator.
    rolls = []
    for check, pool, roll_count in (
        (TREAT_SHOCK, medic_pool, attempts_per_round),
        (SHAKE_OFF_SHOCK, patient_pool, 1),
    ):
        if pool:
            totals = build_non_botch_distribution(pool)
            difficulties = [
                get_check_difficulty(rules, check, Injuries(shock=index + 1)) for index in range(shock)
            ]
            rolls += [([*map(totals.count_at_least, difficulties)], totals.denominator)] * roll_count
    counts, denominator, probabilities = [0] * (shock - 1) + [1] * (shock > 0), 1, []
    for _ in range(round_count):
        for successes, roll_denominator in rolls:
            moved = [*map(mul, counts, successes, strict=False), 0]
            counts = [
                count * roll_denominator - moved[index] + moved[index + 1]
                for index, count in enumerate(counts)
            ]
            denominator *= roll_denominator
        probabilities.append(Fraction(denominator - sum(counts), denominator))
    return probabilities

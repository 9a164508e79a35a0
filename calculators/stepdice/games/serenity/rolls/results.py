"""Rolling a dice pool, and judging its total."""

from random import Random
from typing import NamedTuple

from stepdice.dice.notation import StepDie
from stepdice.dice.roller import roll_dice
from stepdice.games.serenity.rolls.plot_points import STANDARD_RATE, PlotPointRate
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rule_data.rolls import PLOT_POINTS
from stepdice.rulebook.rulebook import Rulebook


class PoolResult(NamedTuple):
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    total: int
    plot_point_rate: PlotPointRate = STANDARD_RATE  # for the points that are spent after the roll

    @property
    def is_botch(self) -> bool:
        return set(self.faces) == {1}

    def is_success(self, difficulty: int) -> bool:
        return bool(self.faces) and not self.is_botch and self.total >= difficulty


def roll_pool(pool: DicePool, rng: Random) -> PoolResult:
    rated = roll_dice(StepDie(pool.rated_sides), rng)
    plot = roll_dice(StepDie(pool.plot_sides), rng)
    plot_bonus = max(plot.total, pool.plot_value) if plot.sides else 0
    # A trait's bonus counts once for each roll, so a Plot Point die uses it up.
    rate = pool.plot_point_rate._replace(bonus=None) if plot.sides else pool.plot_point_rate
    return PoolResult(rated.sides + plot.sides, rated.faces + plot.faces, rated.total + plot_bonus, rate)


def _rank_result(result: PoolResult) -> tuple[bool, int]:
    """A botch is worse than any total."""
    return not result.is_botch, result.total


def select_worst_result(*results: PoolResult) -> PoolResult:
    return min(results, key=_rank_result)


def select_best_result(*results: PoolResult) -> PoolResult:
    return max(results, key=_rank_result)


def add_plot_points(rules: Rulebook, result: PoolResult, plot_points: int) -> PoolResult:
    """Return `result` with the bonus of `plot_points` that are spent after the roll."""
    value = result.plot_point_rate.calculate_value(plot_points)
    return result._replace(total=result.total + value * rules[PLOT_POINTS].bonus_after_roll)


def count_plot_points_to_succeed(rules: Rulebook, result: PoolResult, difficulty: int) -> int:
    """Return the Plot Points that turn `result` into a success, or 0 if it needs none or none can."""
    bonus, shortfall = rules[PLOT_POINTS].bonus_after_roll, difficulty - result.total
    if bonus > 0 and shortfall > 0 and result.is_success(result.total):
        return result.plot_point_rate.calculate_cost(-(-shortfall // bonus))
    return 0


def resolve_opposed_roll(
    pool: DicePool, total: int | None, opposing_total: int | None, botched: bool
) -> bool | None:
    """Return whether the roller of `pool` wins, as they do on a tie. None means that a total is missing."""
    if botched:
        return False
    return None if total is None or opposing_total is None else pool.is_success(total, opposing_total)

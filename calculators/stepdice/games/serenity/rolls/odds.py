"""The exact odds of a dice pool: against a difficulty, against another pool, and over repeated rolls."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from stepdice.dice.distribution import Distribution, build_sum_distribution
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rule_data.rolls import COMPLEX_ACTION_MULTIPLIER, DIFFICULTIES
from stepdice.rulebook.rulebook import Rulebook


def build_total_distribution(pool: DicePool) -> Distribution:
    """Return the distribution of `pool`'s total, botch included. An empty pool totals 0."""
    rated = build_sum_distribution(pool.rated_sides)
    if not pool.plot_sides:
        return rated
    return rated.add(build_sum_distribution(pool.plot_sides).clamp_minimum(pool.plot_value))


def build_non_botch_distribution(pool: DicePool) -> Distribution:
    """Return the distribution of `pool`'s total with the botch outcome removed.

    The denominator is unchanged, so the probabilities sum to less than 1.
    """
    minimum, counts, denominator = build_total_distribution(pool)
    # The botch is one outcome of the minimum total. The only outcome of an empty pool fails too.
    return Distribution(minimum, (counts[0] - 1, *counts[1:]), denominator)


def calculate_success_probability(pool: DicePool, difficulty: int) -> Fraction:
    return build_non_botch_distribution(pool).get_probability_at_least(difficulty)


def calculate_botch_probability(pool: DicePool) -> Fraction:
    return Fraction(0 if pool.is_empty else 1, build_total_distribution(pool).denominator)


def calculate_reroll_probability(pool: DicePool, difficulty: int, allows_botch: bool) -> Fraction:
    """Return the probability of a failure that may be rolled again."""
    failure = 1 - calculate_success_probability(pool, difficulty)
    return failure if allows_botch else failure - calculate_botch_probability(pool)


def list_cumulative_probabilities(probability: Fraction, attempt_count: int) -> tuple[Fraction, ...]:
    """Return the probability of at least one success after each of `attempt_count` independent attempts."""
    return tuple([1 - (1 - probability) ** count for count in range(1, attempt_count + 1)])


def build_opposed_distribution(pool: DicePool, opposing_pool: DicePool) -> Distribution:
    """Return the distribution of `pool`'s total minus `opposing_pool`'s, with `pool`'s botch removed."""
    return build_non_botch_distribution(pool).subtract(build_total_distribution(opposing_pool))


def list_complex_thresholds(rules: Rulebook, difficulty: int) -> list[int]:
    """Return the total that a complex action requires, indexed by the number of botches."""
    harder = sorted(row.number for row in rules[DIFFICULTIES] if row.number > difficulty)
    return [number * rules[COMPLEX_ACTION_MULTIPLIER] for number in (difficulty, *harder)]


def iter_completion_probabilities(
    pool: DicePool, thresholds: Sequence[int], progress: int, roll_count: int
) -> Iterator[Fraction]:
    """Yield the cumulative probability that a complex action is complete after each roll."""
    totals = build_non_botch_distribution(pool)
    slot_bits = (totals.denominator**roll_count).bit_length() + 1
    masks = [(1 << slot_bits * max(0, threshold - progress)) - 1 for threshold in thresholds]
    # Indexed by botch count. Each integer packs the count of every gain that is still below the threshold.
    incomplete = [1 & masks[0]] + [0] * (len(thresholds) - 1)
    for roll_number in range(1, roll_count + 1):
        updated = [0] * len(incomplete)
        for botch_count, packed in enumerate(incomplete):
            if packed:
                gains = sum([packed * count << slot_bits * total for total, count in totals.items])
                updated[botch_count] += gains & masks[botch_count]
                updated[botch_count if pool.is_empty else min(botch_count + 1, len(incomplete) - 1)] += packed
        incomplete = updated
        yield 1 - Fraction(sum(incomplete) % ((1 << slot_bits) - 1), totals.denominator**roll_number)

"""Exact probability distributions over integers, held as integer counts."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate
from math import prod
from operator import mul, sub
from typing import NamedTuple

from stepdice.dice.expression import DiceExpression
from stepdice.dice.notation import Dice
from stepdice.dice.packing import WORD_BYTES, calculate_slot_width, pack_counts, unpack_counts


class Distribution(NamedTuple):
    """The outcome `minimum + index` has the probability `counts[index] / denominator`."""

    minimum: int
    counts: tuple[int, ...]
    denominator: int

    @staticmethod
    def from_constant(outcome: int) -> Distribution:
        return Distribution(outcome, (1,), 1)

    @staticmethod
    def from_counts(counts_by_outcome: Mapping[int, int]) -> Distribution:
        outcomes = range(min(counts_by_outcome), max(counts_by_outcome) + 1)
        counts = tuple([counts_by_outcome.get(outcome, 0) for outcome in outcomes])
        return Distribution(outcomes.start, counts, sum(counts))

    @property
    def maximum(self) -> int:
        return self.minimum + len(self.counts) - 1

    @property
    def outcomes(self) -> range:
        """One outcome for each of `counts`, including those whose count is 0."""
        return range(self.minimum, self.minimum + len(self.counts))

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.outcomes, self.counts, strict=True)), self.denominator)

    @property
    def items(self) -> list[tuple[int, int]]:
        """Each possible outcome with its count."""
        return [(outcome, count) for outcome, count in enumerate(self.counts, self.minimum) if count]

    def count_at_least(self, target: int) -> int:
        return sum(self.counts[target - self.minimum :] if target > self.minimum else self.counts)

    def get_probability_at_least(self, target: int) -> Fraction:
        return Fraction(self.count_at_least(target), self.denominator)

    def shift(self, amount: int) -> Distribution:
        return Distribution(self.minimum + amount, self.counts, self.denominator) if amount else self

    def scale(self, factor: int) -> Distribution:
        """Return the distribution of `outcome * factor`. `factor` must not be 0."""
        if factor == 1:
            return self
        counts = [0] * ((len(self.counts) - 1) * abs(factor) + 1)
        counts[::factor] = self.counts
        return Distribution(
            min(self.minimum * factor, self.maximum * factor), tuple(counts), self.denominator
        )

    def clamp_minimum(self, minimum: int) -> Distribution:
        """Return the distribution of `max(outcome, minimum)`."""
        if minimum <= self.minimum:
            return self
        split_index = minimum - self.minimum + 1
        counts = (sum(self.counts[:split_index]), *self.counts[split_index:])
        return Distribution(minimum, counts, self.denominator)

    def map(self, transform: Callable[[int], int]) -> Distribution:
        counts_by_outcome: Counter[int] = Counter()
        for outcome, count in self.items:
            counts_by_outcome[transform(outcome)] += count
        return Distribution.from_counts(counts_by_outcome)

    def add(self, other: Distribution) -> Distribution:
        return self._convolve(*other)

    def subtract(self, other: Distribution) -> Distribution:
        minimum, counts, denominator = other
        return self._convolve(1 - minimum - len(counts), counts[::-1], denominator)

    def _convolve(self, minimum: int, counts: tuple[int, ...], denominator: int) -> Distribution:
        denominator *= self.denominator
        width = calculate_slot_width(denominator)
        packed = pack_counts(self.counts, width) * pack_counts(counts, width)
        length = len(self.counts) + len(counts) - 1
        return Distribution(self.minimum + minimum, unpack_counts(packed, length, width), denominator)

    def repeat(self, roll_count: int) -> Distribution:
        """Return the distribution of the sum of `roll_count` independent rolls."""
        denominator = self.denominator**roll_count
        width = calculate_slot_width(denominator)
        packed = pack_counts(self.counts, width) ** roll_count
        counts = unpack_counts(packed, roll_count * (len(self.counts) - 1) + 1, width)
        return Distribution(self.minimum * roll_count, counts, denominator)


def build_sum_distribution(sides: tuple[int, ...]) -> Distribution:
    """Return the distribution of the sum of one die for each size in `sides`. No dice sum to 0."""
    if len(sides) == 1:
        return Distribution(1, (1,) * sides[0], sides[0])
    return _convolve_dice(sides)


@lru_cache(maxsize=512)
def _convolve_dice(sides: tuple[int, ...]) -> Distribution:
    denominator, length = prod(sides), sum(sides) - len(sides) + 1
    if (width := calculate_slot_width(denominator)) > WORD_BYTES:
        return Distribution(len(sides), _convolve_by_prefix_sums(sides, length), denominator)
    slot_bits, packed = 8 * width, 1
    for side_count in sides:
        # Multiplies by 1 + x + ... + x^(side_count - 1), with a shift and a short division.
        packed = ((packed << slot_bits * side_count) - packed) // ((1 << slot_bits) - 1)
    return Distribution(len(sides), unpack_counts(packed, length, width), denominator)


def _convolve_by_prefix_sums(sides: tuple[int, ...], length: int) -> tuple[int, ...]:
    """Faster than packed division once a count exceeds a word. By symmetry, only half is computed."""
    lower_half = [1] + [0] * ((length - 1) // 2)
    for side_count in sides:
        prefix_sums = [*accumulate(lower_half)]
        lower_half = [
            *prefix_sums[:side_count],
            *map(sub, prefix_sums[side_count:], prefix_sums, strict=False),
        ]
    return (*lower_half, *reversed(lower_half[: length // 2]))


def build_dice_distribution(dice: Dice) -> Distribution:
    """Return the distribution of the total of `dice`, with its multiplier and bonus."""
    return build_sum_distribution(dice.sides).scale(dice.multiplier).shift(dice.bonus)


def build_expression_distribution(expression: DiceExpression) -> Distribution:
    distributions = [
        build_sum_distribution(term.sides).clamp_minimum(term.minimum).scale(term.multiplier)
        for term in expression.terms
    ]
    return reduce(Distribution.add, distributions).shift(expression.bonus)

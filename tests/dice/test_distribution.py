from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from stepdice.dice.distribution import Distribution, build_dice_distribution, build_sum_distribution
from stepdice.dice.notation import Dice
from stepdice.dice.roller import roll_dice

sides = st.lists(st.sampled_from([2, 3, 4, 6, 8]), max_size=3).map(tuple)


def enumerate_totals(sizes):
    return [sum(faces) for faces in product(*(range(1, size + 1) for size in sizes))]


@given(sides, st.integers(1, 4), st.integers(-5, 5), st.integers(-10, 60))
def test_dice_distribution_matches_enumeration(sizes, multiplier, bonus, target):
    totals = [total * multiplier + bonus for total in enumerate_totals(sizes)]
    dice = Dice(sizes, multiplier, bonus)
    distribution = build_dice_distribution(dice)
    assert dict(distribution.items) == Counter(totals)
    assert (distribution.minimum, distribution.maximum, dice.maximum) == (
        min(totals),
        max(totals),
        max(totals),
    )
    assert distribution.mean == Fraction(sum(totals), len(totals))
    assert distribution.get_probability_at_least(target) == Fraction(
        sum(total >= target for total in totals), len(totals)
    )


@given(sides, sides)
def test_subtraction_matches_enumeration(left_sides, right_sides):
    expected = Counter(a - b for a in enumerate_totals(left_sides) for b in enumerate_totals(right_sides))
    assert build_sum_distribution(left_sides).subtract(
        build_sum_distribution(right_sides)
    ) == Distribution.from_counts(expected)


def test_counts_wider_than_machine_word_stay_exact():
    counts = Counter({0: 1})
    for _ in range(30):
        counts = sum(
            (Counter({total + face: n for total, n in counts.items()}) for face in range(1, 11)), Counter()
        )
    assert (
        build_sum_distribution((10,) * 30)
        == Distribution.from_counts(counts)
        == build_sum_distribution((10,) * 15).add(build_sum_distribution((10,) * 15))
    )
    assert build_sum_distribution((10, 10)).repeat(15) == Distribution.from_counts(counts)
    assert build_sum_distribution((10,) * 30 + (4,)) == Distribution.from_counts(counts).add(
        build_sum_distribution((4,))
    )


def test_rolls_cover_exactly_the_possible_totals():
    rng, dice = Random(1), Dice((4, 2), 3, -1)
    assert {roll_dice(dice, rng).total for _ in range(200)} == {5, 8, 11, 14, 17}


@given(sides, st.integers(-2, 30))
def test_clamped_minimum_matches_enumeration(sizes, minimum):
    assert build_sum_distribution(sizes).clamp_minimum(minimum) == Distribution.from_counts(
        Counter(max(minimum, n) for n in enumerate_totals(sizes))
    )

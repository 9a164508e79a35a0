"""The modifier that distance adds to the DR of a ranged attack."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from stepdice.errors import InputError
from stepdice.games.alpha_omega.rule_data.attacks import RANGE_PRECISION, RANGES
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook


class RangePenalty(NamedTuple):
    row_index: int
    modifiers: list[Modifier]  # empty within nominal range
    rulings: list[str]


def calculate_range_penalty(rules: Rulebook, range_rating: int, meters: Fraction) -> RangePenalty:
    ratings = [row.rating for row in rules[RANGES]]
    if range_rating not in ratings:
        raise InputError("range_rating", f"expected one of {', '.join(map(str, ratings))}", RANGES.entry_id)
    index = ratings.index(range_rating)
    row, precision = rules[RANGES][index], rules[RANGE_PRECISION]
    distance = max(ceil(meters / precision), 1) * precision
    if distance > row.farthest:
        modifier = Modifier("Long range", ceil((distance - row.farthest) / row.increment), RANGES.entry_id)
        return RangePenalty(index, [modifier], ["r10-long-range"])
    if distance < row.nearest:
        modifier = Modifier("Short range", row.short * ceil(row.nearest - distance), RANGES.entry_id)
        return RangePenalty(index, [modifier], ["r11-short-range"])
    return RangePenalty(index, [], [])

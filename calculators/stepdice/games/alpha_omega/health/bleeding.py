"""The increase in Bleeding Rate that a hit causes (R24)."""

from fractions import Fraction

from stepdice.dice.distribution import Distribution
from stepdice.games.alpha_omega.rule_data.damage import BLEEDING
from stepdice.games.alpha_omega.rule_data.tables import find_last_index
from stepdice.rulebook.rulebook import Rulebook


def find_bleeding_increase(rules: Rulebook, damage: int) -> tuple[int | None, int]:
    """Return the index of the highest row that `damage` reaches, if any, and the increase."""
    index = find_last_index(rules[BLEEDING], lambda row: row.damage <= damage)
    return index, 0 if index is None else rules[BLEEDING][index].increase


def calculate_bleeding_probabilities(rules: Rulebook, damage: Distribution) -> dict[int, Fraction]:
    """Return the probability of each possible increase."""
    rows = rules[BLEEDING]
    increases = [0, *(row.increase for row in rows)]
    tail_counts = [damage.denominator, *(damage.count_at_least(row.damage) for row in rows), 0]
    probabilities: dict[int, Fraction] = {}
    for index, increase in enumerate(increases):
        if (count := tail_counts[index] - tail_counts[index + 1]) > 0:
            probabilities[increase] = probabilities.get(increase, 0) + Fraction(count, damage.denominator)
    return probabilities

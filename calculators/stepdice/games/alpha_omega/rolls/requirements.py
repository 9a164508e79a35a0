"""The minimum score or bonus that reaches a target probability of success."""

from fractions import Fraction

from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.games.alpha_omega.rolls.pools import build_stepped_pool, clamp_score
from stepdice.games.alpha_omega.rule_data.pools import MIN_SCORE, POOLS
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook


def calculate_probabilities_by_score(rules: Rulebook, roll: RollSpec, dr: int) -> dict[int, Fraction]:
    """Return the probability of success at the first score of each pool, with the modifiers of `roll`."""
    # States that modify the score itself move the boundaries between rows.
    offset = sum_modifiers(roll.pool.score_modifiers[1:])
    scores = {rules[MIN_SCORE], *(clamp_score(rules, row.score[0] - offset) for row in rules[POOLS])}
    probabilities = {}
    for score in sorted(scores):
        pool = build_stepped_pool(rules, [Modifier("", score + offset)], roll.pool.step_modifiers)
        probabilities[score] = roll._replace(dice=pool.dice).get_success_probability(dr)
    return probabilities


def calculate_bonus_shortfall(roll: RollSpec, dr: int, target_probability: Fraction) -> int:
    """Return the smallest change to the bonus of `roll` that reaches `target_probability`."""
    totals = roll.total_distribution
    return dr - max(
        total for total in totals.outcomes if totals.get_probability_at_least(total) >= target_probability
    )

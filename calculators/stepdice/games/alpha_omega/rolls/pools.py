"""The dice pool for a score, after steps."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from stepdice.dice.notation import Dice
from stepdice.games.alpha_omega.rule_data.pools import POOLS, Score, get_score_bounds
from stepdice.games.alpha_omega.rule_data.scores import REACTION, ScoreName
from stepdice.games.alpha_omega.rule_data.tables import build_off_table_error
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.games.alpha_omega.states.modifiers import (
    CheckKind,
    list_reaction_modifiers,
    list_roll_steps,
    list_state_rulings,
)
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True, kw_only=True)
class PoolRequest(Condition):
    """Everything that determines a pool."""

    score: Score
    steps: Annotated[int, FieldSpec(minimum=-100, maximum=100)] = 0
    check: CheckKind = "quality"
    quality: ScoreName | None = None  # the name of `score`, since some States apply to one score only


class DicePool(NamedTuple):
    dice: Dice
    row_index: int
    score_modifiers: list[Modifier]  # the first is the score itself
    step_modifiers: list[Modifier]
    is_clamped: bool  # the steps ran past an end of the table
    rulings: list[str]


def clamp_score(rules: Rulebook, score: int) -> int:
    minimum, maximum = rules[get_score_bounds]
    return min(max(score, minimum), maximum)


def _find_pool_index(rules: Rulebook, score: int) -> int:
    for index, row in enumerate(rules[POOLS]):
        if score <= row.score[-1]:
            return index
    raise build_off_table_error(f"a score of {score}", POOLS.entry_id)


def build_stepped_pool(
    rules: Rulebook, score_modifiers: list[Modifier], step_modifiers: list[Modifier]
) -> DicePool:
    """Return the pool for the summed score. The steps are summed before the row is clamped (R3)."""
    rows, score = rules[POOLS], sum_modifiers(score_modifiers)
    clamped_score = clamp_score(rules, score)
    stepped_index = _find_pool_index(rules, clamped_score) + sum_modifiers(step_modifiers)
    index = min(max(stepped_index, 0), len(rows) - 1)
    rulings = ["r3-steps"] if step_modifiers else []
    if clamped_score != score:
        rulings.append("r4-score-limits")
    if step_modifiers or len(score_modifiers) > 1:
        rulings += list_state_rulings(score_modifiers + step_modifiers)
    return DicePool(rows[index].pool, index, score_modifiers, step_modifiers, index != stepped_index, rulings)


def build_pool(rules: Rulebook, request: PoolRequest) -> DicePool:
    """Raise NoResult if a State blocks the roll."""
    step_modifiers = list_roll_steps(rules, request, request.quality, request.check)
    if request.steps:
        step_modifiers.append(Modifier("Other steps", request.steps, "steps"))
    score_modifiers = [Modifier(request.quality or "Score", request.score)]
    if request.quality == REACTION:
        score_modifiers += list_reaction_modifiers(rules, request)
    return build_stepped_pool(rules, score_modifiers, step_modifiers)

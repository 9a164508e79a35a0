"""The odds of one turn's actions, with the best split of the dice and with an even split."""

import copy
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Annotated, NamedTuple

from stepdice.dice.distribution import build_sum_distribution
from stepdice.errors import InputError, ValidationIssue
from stepdice.games.alpha_omega.rolls.checks import list_bonus_modifiers
from stepdice.games.alpha_omega.rolls.pools import DicePool, PoolRequest, build_pool
from stepdice.games.alpha_omega.rolls.segments import (
    SegmentOverrides,
    apply_segment_overrides,
    find_active_segments,
)
from stepdice.games.alpha_omega.rolls.splits import Goal, Split, find_best_split, split_evenly
from stepdice.games.alpha_omega.rule_data.pools import Bonus, Rating, Score
from stepdice.games.alpha_omega.rule_data.scores import ScoreName
from stepdice.games.alpha_omega.states.modifiers import CheckKind
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

MAX_ACTION_COUNT = 6


@dataclass(frozen=True, kw_only=True)
class PlannedAction:
    """A `score` or `check` of None uses the turn's."""

    dr: Rating = 10
    bonus: Bonus = 0
    score: Score | None = None
    check: CheckKind | None = None
    quality: ScoreName | None = None


@dataclass(frozen=True, kw_only=True)
class Turn(SegmentOverrides, PoolRequest):
    check: CheckKind = "skill"
    reaction: Score | None = None
    goal: Goal = "all"
    actions: Annotated[tuple[PlannedAction, ...], FieldSpec(max_length=MAX_ACTION_COUNT)]


@dataclass(frozen=True)
class SplitOdds:
    dice: Split
    probabilities: Annotated[list[Fraction], FieldSpec(key="chances")]
    all_succeed: Fraction
    mean_successes: Fraction


class TurnPlan(NamedTuple):
    action_pools: list[DicePool]
    segments: tuple[int, ...] | None  # None if the turn has no `reaction`
    best: SplitOdds
    even: SplitOdds
    issues: list[ValidationIssue]
    rulings: list[str]


def _calculate_split_odds(split: Split, target_sums: list[int]) -> SplitOdds:
    probabilities = [
        build_sum_distribution(sides).get_probability_at_least(target_sum) if sides else Fraction()
        for sides, target_sum in zip(split, target_sums, strict=True)
    ]
    return SplitOdds(
        split, probabilities, prod(probabilities, start=Fraction(1)), sum(probabilities, Fraction())
    )


def _build_pool_request(turn: Turn, action: PlannedAction) -> PoolRequest:
    # `turn.quality` names `turn.score`, so it does not apply to an action with its own score.
    quality = action.quality or (None if action.score else turn.quality)
    return copy.replace(
        turn, score=action.score or turn.score, check=action.check or turn.check, quality=quality
    )


def plan_turn(rules: Rulebook, turn: Turn) -> TurnPlan:
    if not turn.actions:
        raise InputError("actions", "plan at least one action")
    requests = [_build_pool_request(turn, action) for action in turn.actions]
    pools = [build_pool(rules, request) for request in requests]
    rulings = [
        "r1-ties",
        *(ruling for pool in pools for ruling in pool.rulings),
        "r7-shared-dice",
        "dice-by-place",
    ]
    segments, issues = None, []
    if turn.reaction is not None:
        segments, _, segment_rulings = find_active_segments(
            apply_segment_overrides(rules, turn), turn.reaction, turn
        )
        rulings += segment_rulings
        if len(turn.actions) > len(segments):
            message = f"this Reaction allows only {len(segments)} of the {len(turn.actions)} actions"
            issues.append(ValidationIssue("reaction", message, "active-segments", "rule-violation"))
    target_sums = [
        action.dr - sum_modifiers(list_bonus_modifiers(rules, request, action.bonus))
        for action, request in zip(turn.actions, requests, strict=True)
    ]
    pool_sides = [pool.dice.sides for pool in pools]
    return TurnPlan(
        pools,
        segments,
        _calculate_split_odds(find_best_split(pool_sides, target_sums, turn.goal), target_sums),
        _calculate_split_odds(split_evenly(pool_sides), target_sums),
        issues,
        list(dict.fromkeys(rulings)),
    )

"""The segments of a turn in which a person acts."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from stepdice.games.alpha_omega.rolls.pools import DicePool, build_stepped_pool
from stepdice.games.alpha_omega.rule_data.pools import (
    FOUR_SEGMENT_SCORES,
    POOLS,
    SEGMENTS_MOVED_BY,
    SegmentsMovedBy,
)
from stepdice.games.alpha_omega.rule_data.scores import REACTION
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.games.alpha_omega.states.modifiers import list_reaction_modifiers, list_roll_steps
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True, kw_only=True)
class SegmentOverrides:
    """A user's alternative to the site's ruling. None keeps the ruling."""

    segments_moved_by: Annotated[SegmentsMovedBy | None, FieldSpec(rule="r5-segments-score")] = None


class ActiveSegments(NamedTuple):
    segments: tuple[int, ...]
    pool: DicePool  # the row that `segments` is read from
    rulings: list[str]


def apply_segment_overrides(rules: Rulebook, overrides: SegmentOverrides) -> Rulebook:
    return rules.with_overrides({SEGMENTS_MOVED_BY: overrides.segments_moved_by})


def find_active_segments(
    rules: Rulebook, score: int, condition: Condition, quality: str = REACTION
) -> ActiveSegments:
    """`quality` is the name of `score` (R5). Raise NoResult if the person cannot act."""
    moved_by = rules[SEGMENTS_MOVED_BY]
    step_modifiers = list_roll_steps(rules, condition, quality, "quality")
    score_modifiers = [Modifier(quality, score)]
    if moved_by != "nothing" and quality == REACTION:
        score_modifiers += list_reaction_modifiers(rules, condition)
    pool = build_stepped_pool(
        rules, score_modifiers, step_modifiers if moved_by == "states-and-steps" else []
    )
    row, disputed_scores = rules[POOLS][pool.row_index], rules[FOUR_SEGMENT_SCORES]
    rulings = ["r5-segments-score", *pool.rulings]
    if disputed_scores and disputed_scores[0] <= row.score[0] <= disputed_scores[-1]:
        rulings.append("r6-four-segments")
    return ActiveSegments(row.segments, pool, rulings)

"""The segments in which a character acts."""

from dataclasses import dataclass

from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.pages.components.rolls import render_pool_modifiers, render_segment_strip
from stepdice.games.alpha_omega.pages.forms.conditions import (
    CONDITION_KEYS,
    CONDITION_LAYOUT,
    build_level_layout,
)
from stepdice.games.alpha_omega.pages.forms.house_rules import SEGMENT_OVERRIDES_LAYOUT
from stepdice.games.alpha_omega.rolls.pools import DicePool, clamp_score
from stepdice.games.alpha_omega.rolls.segments import (
    SegmentOverrides,
    apply_segment_overrides,
    find_active_segments,
)
from stepdice.games.alpha_omega.rule_data.pools import POOLS, SEGMENT_COUNT, Score
from stepdice.games.alpha_omega.rule_data.states import SPEED, THOUGHT
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.cells import format_cell
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session


@dataclass(frozen=True, kw_only=True)
class SegmentsInput(SegmentOverrides, Condition):
    reaction: Score


@dataclass(frozen=True)
class SegmentsReply:
    segments: tuple[int, ...]
    reaction: int  # after States
    rulings: list[str]


@dataclass(frozen=True)
class SegmentsResult(SegmentsReply):
    pool: DicePool


def calculate_result(rules: Rulebook, segments_input: SegmentsInput) -> SegmentsResult:
    rules = apply_segment_overrides(rules, segments_input)
    segments, pool, rulings = find_active_segments(rules, segments_input.reaction, segments_input)
    return SegmentsResult(segments, clamp_score(rules, sum_modifiers(pool.score_modifiers)), rulings, pool)


def render_result(rules: Rulebook, segments_input: SegmentsInput, result: SegmentsResult) -> Child:
    description = "are the Active Segments" if len(result.segments) > 1 else "is the only Active Segment"
    return (
        render_headline(format_cell(list(result.segments)), description),
        h("div.sd-pool", render_segment_strip(rules[SEGMENT_COUNT], result.segments)),
        render_figure(rules, POOLS.entry_id, result.pool.row_index),
        render_pool_modifiers(rules, result.pool),
        render_rules_used(rules, result.rulings, "active-segments"),
    )


def render_segments_form(session: Session) -> Child:
    return render_form(
        session, bind_fields(session, SegmentsInput, ("reaction", *CONDITION_KEYS, "segments_moved_by"))
    )


PAGE = CalculatorPage(
    title="Active Segments",
    description="Find the segments of each turn in which a character can act.",
    group="Look-ups",
    input_type=SegmentsInput,
    example={"reaction": 24},
    calculate=calculate_result,
    reply_type=SegmentsReply,
    form_layouts=[
        CONDITION_LAYOUT,
        SEGMENT_OVERRIDES_LAYOUT,
        FormLayout(
            SegmentsInput, thought_level=build_level_layout(THOUGHT), speed_level=build_level_layout(SPEED)
        ),
    ],
    render_result=render_result,
    render_form=render_segments_form,
)

"""The best split of one turn's dice among its actions, beside an even split."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from stepdice.dice.notation import Dice
from stepdice.errors import ValidationIssue
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.components.rolls import render_pool_modifiers, render_segment_strip
from stepdice.games.alpha_omega.pages.forms.house_rules import SEGMENT_OVERRIDES_LAYOUT
from stepdice.games.alpha_omega.pages.forms.rolls import BONUS_FIELD, CHECK_FIELD, QUALITY_FIELD, ROLL_LAYOUTS
from stepdice.games.alpha_omega.rolls.pools import DicePool, build_pool
from stepdice.games.alpha_omega.rolls.splits import Goal, Sides
from stepdice.games.alpha_omega.rolls.turn_plans import (
    MAX_ACTION_COUNT,
    PlannedAction,
    SplitOdds,
    Turn,
    plan_turn,
)
from stepdice.games.alpha_omega.rule_data.pools import SEGMENT_COUNT, get_score_bounds
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Options, get_fields
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import (
    render_button,
    render_issues,
    render_labeled_control,
    render_number_stepper,
)
from stepdice.ui.components.die_shapes import render_dice
from stepdice.ui.components.results import render_headline, render_note, render_table
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.forms.sections import render_field_panel
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session

_COMMON_KEYS = ("score", "reaction", "fear_level", "sleepless_days")
_PANEL_KEYS = tuple(
    field.key for field in get_fields(Turn) if field.key not in (*_COMMON_KEYS, "goal", "actions")
)
# The States that apply only to some scores or kinds of check.
_SPECIFIC_STATE_KEYS = ("thought_level", "emotion_level", "speed_level", "size_level", "disposition_level")


@dataclass(frozen=True)
class SplitReply:
    pool: Dice
    pools: list[Dice]  # of each action
    segments: tuple[int, ...] | None
    best: SplitOdds
    even: SplitOdds
    problems: list[ValidationIssue]
    rulings: list[str]


@dataclass(frozen=True)
class SplitResult(SplitReply):
    action_pools: list[DicePool]


def calculate_result(rules: Rulebook, turn: Turn) -> SplitResult:
    plan = plan_turn(rules, turn)
    return SplitResult(
        pool=build_pool(rules, turn).dice,
        pools=[pool.dice for pool in plan.action_pools],
        segments=plan.segments,
        best=plan.best,
        even=plan.even,
        problems=plan.issues,
        rulings=plan.rulings,
        action_pools=plan.action_pools,
    )


def _format_action_title(result: SplitResult | None, index: int) -> str:
    segments = (result and result.segments) or ()
    return f"Segment {segments[index]}" if index < len(segments) else f"Action {index + 1}"


@lru_cache(maxsize=256)
def _render_dice_and_percent(sides: Sides, percent: str) -> Html:
    return h("span.sd-share", render_dice(Dice(sides), "No dice"), h("strong", percent))


def _render_action_odds(odds: SplitOdds, index: int) -> Html:
    return _render_dice_and_percent(odds.dice[index], format_percent(odds.probabilities[index]))


def _render_comparison(turn: Turn, result: SplitResult) -> Html:
    best, even = result.best, result.even
    has_one_pool = len(set(result.pools)) == 1
    rows: list[Sequence[Child]] = []
    for index, action in enumerate(turn.actions):
        details = h("small", f"DR {action.dr}", None if has_one_pool else [h("br"), str(result.pools[index])])
        heading = [_format_action_title(result, index), h("br"), details]
        rows.append((heading, _render_action_odds(best, index), _render_action_odds(even, index)))
    rows.append(("All succeed", format_percent(best.all_succeed), format_percent(even.all_succeed)))
    heading = ["Successes", h("br"), h("small", "on average")]
    rows.append((heading, format_decimal(best.mean_successes, 2), format_decimal(even.mean_successes, 2)))
    title = f"Sharing {result.pools[0] if has_one_pool else 'dice across different pools'}"
    return h("div.sd-shares", render_table(title, ("Action", "Best split", "Even split"), rows))


def _render_goal_headline(goal: Goal, best: SplitOdds, even: SplitOdds) -> Child:
    if goal == "most":
        description = f"successes on average; {format_decimal(even.mean_successes, 2)} if split evenly"
        return render_headline(format_decimal(best.mean_successes, 2), description)
    description = f"that every action succeeds; {format_percent(even.all_succeed)} if split evenly"
    warning = "No split lets them all succeed, so this one gives the most successes."
    return (
        render_headline(format_percent(best.all_succeed), description),
        None if best.all_succeed else render_note(warning, tone="warn"),
    )


def render_result(rules: Rulebook, turn: Turn, result: SplitResult) -> Child:
    return (
        _render_goal_headline(turn.goal, result.best, result.even),
        _render_comparison(turn, result),
        result.segments
        and h(
            "div.sd-pool",
            h("span", "Active Segments"),
            render_segment_strip(rules[SEGMENT_COUNT], result.segments),
        ),
        dict.fromkeys(render_pool_modifiers(rules, pool) for pool in result.action_pools),
        render_rules_used(rules, result.rulings, "combat-turn"),
    )


def _render_action_fields(
    session: Session, index: int, turn: Turn | None, result: SplitResult | None
) -> Html:
    """The action's dice are repeated here, because on a phone the comparison is off the screen."""
    path, title = join_path("actions", index), _format_action_title(result, index)
    minimum, maximum = session.rules[get_score_bounds]
    score_path = join_path(path, "score")
    stepper = render_number_stepper(
        session, score_path, "score for this action", turn.score if turn else minimum, minimum, maximum
    )
    kind_fields = bind_fields(session, PlannedAction, "check quality", path)
    has_specific_state = turn is not None and any(getattr(turn, key) for key in _SPECIFIC_STATE_KEYS)
    shows_kind = has_specific_state or any(session.state.get(bound.path) for bound in kind_fields)
    return h(
        "fieldset.sd-group.sd-planned",
        h("legend", title),
        render_button("Remove", "remove", path, style="sd-quiet", aria_label=f"Remove {title}"),
        render_field_grid(
            session,
            bind_fields(session, PlannedAction, "dr bonus", path),
            render_labeled_control(session, score_path, "Score for this action", stepper),
            _render_action_odds(result.best, index) if result else None,
        ),
        render_field_grid(session, kind_fields) if shows_kind else None,
        render_issues(session, path),
    )


def render_turn_form(session: Session) -> Child:
    turn, calculation = session.evaluation.parsed_input, session.get_latest_calculation(Turn, SplitResult)
    is_current = calculation is not None and calculation[0] is turn and not session.evaluation.input_issues
    result = calculation[1] if calculation and is_current else None
    raw_actions = session.state.get_list("actions")
    action_count = min(len(raw_actions), MAX_ACTION_COUNT)
    add_button = render_button(
        "Add action",
        "append",
        "actions",
        raw_actions[-1] if raw_actions else {},
        disabled=action_count == MAX_ACTION_COUNT,
    )
    return h(
        "div.sd-stack",
        render_field_grid(session, bind_fields(session, Turn, _COMMON_KEYS)),
        render_field_panel(session, "Other States and steps", bind_fields(session, Turn, _PANEL_KEYS)),
        [_render_action_fields(session, index, turn, result) for index in range(action_count)],
        render_issues(session, "actions"),
        render_field_grid(session, bind_fields(session, Turn, "goal"), add_button),
    )


def _list_goal_options(rules: Rulebook) -> Options:
    return {"all": "All to succeed", "most": "The most successes"}


PAGE = CalculatorPage(
    title="Split the pool",
    description="Find the best way to share your dice among the actions of one turn.",
    group="Checks",
    input_type=Turn,
    example={
        "score": 28,
        "reaction": 24,
        "actions": [{"dr": 15, "bonus": 4}, {"dr": 7, "bonus": 4}, {"dr": 9, "bonus": 4}],
    },
    calculate=calculate_result,
    reply_type=SplitReply,
    form_layouts=[
        *ROLL_LAYOUTS,
        SEGMENT_OVERRIDES_LAYOUT,
        FormLayout(
            Turn,
            reaction=FieldLayout(placeholder="Any"),
            goal=FieldLayout("Split the dice for", options=_list_goal_options),
        ),
        FormLayout(
            PlannedAction,
            dr="DR",
            bonus=BONUS_FIELD,
            score="Score for this action",
            check=CHECK_FIELD.with_overrides(FieldLayout(placeholder="Same as the turn")),
            quality=QUALITY_FIELD.with_overrides(FieldLayout(placeholder="Any other")),
        ),
    ],
    render_result=render_result,
    render_form=render_turn_form,
)

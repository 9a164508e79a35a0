"""The dice pool of a score, after steps."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.dice.notation import Dice
from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.pages.components.rolls import render_pool_modifiers
from stepdice.games.alpha_omega.pages.forms.rolls import ROLL_LAYOUTS
from stepdice.games.alpha_omega.rolls.pools import DicePool, PoolRequest, build_pool
from stepdice.games.alpha_omega.rule_data.pools import POOLS
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.die_shapes import render_dice
from stepdice.ui.components.results import render_headline
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class PoolReply:
    dice: Annotated[Dice, FieldSpec(key="pool")]
    steps: int
    clamped: bool
    average: Fraction
    maximum: int
    rulings: list[str]


@dataclass(frozen=True)
class PoolResult(PoolReply):
    dice_pool: DicePool


def calculate_result(rules: Rulebook, request: PoolRequest) -> PoolResult:
    pool = build_pool(rules, request)
    row, step_count = rules[POOLS][pool.row_index], sum_modifiers(pool.step_modifiers)
    return PoolResult(pool.dice, step_count, pool.is_clamped, row.average, row.maximum, pool.rulings, pool)


def render_result(rules: Rulebook, request: PoolRequest, result: PoolResult) -> Child:
    description = f"for a score of {request.score}"
    if result.steps:
        description += f", {format_signed(result.steps)} {'step' if abs(result.steps) == 1 else 'steps'}"
    return (
        render_headline(str(result.dice), description),
        h("div.sd-pool", render_dice(result.dice)),
        render_figure(rules, POOLS.entry_id, result.dice_pool.row_index),
        render_pool_modifiers(rules, result.dice_pool),
        render_rules_used(rules, result.rulings, POOLS.entry_id),
    )


PAGE = CalculatorPage(
    title="Dice pool",
    description="Find which dice you roll for a score, after any steps.",
    group="Checks",
    input_type=PoolRequest,
    example={"score": 18},
    calculate=calculate_result,
    reply_type=PoolReply,
    form_layouts=ROLL_LAYOUTS,
    render_result=render_result,
)

"""The odds of any dice expression, and a roll of it."""

from dataclasses import dataclass
from fractions import Fraction

from stepdice.dice.chat import ChatTerm
from stepdice.dice.distribution import Distribution, build_expression_distribution
from stepdice.dice.expression import DiceExpression
from stepdice.dice.notation import Dice
from stepdice.dice.roller import RollResult, roll_dice
from stepdice.formatting import format_decimal, format_percent
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.chat_buttons import render_chat_buttons
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.die_shapes import render_rolled_dice
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_LAST_ROLL: UiKey[tuple[DiceExpression, tuple[RollResult, ...]] | None] = UiKey("last-roll", None)


@dataclass(frozen=True)
class DiceInput:
    dice: DiceExpression
    target: int | None = None


@dataclass(frozen=True)
class DiceReply:
    dice: DiceExpression
    mean: Fraction
    lowest: int
    highest: int
    success: Fraction | None


@dataclass(frozen=True)
class DiceResult(DiceReply):
    distribution: Distribution


def calculate_result(rules: Rulebook, dice_input: DiceInput) -> DiceResult:
    distribution = build_expression_distribution(dice_input.dice)
    success = None if dice_input.target is None else distribution.get_probability_at_least(dice_input.target)
    return DiceResult(
        dice_input.dice, distribution.mean, distribution.minimum, distribution.maximum, success, distribution
    )


def render_result(rules: Rulebook, dice_input: DiceInput, result: DiceResult) -> Child:
    mean = format_decimal(result.mean)
    return (
        render_headline(mean, f"on average with {result.dice}")
        if result.success is None
        else render_headline(
            format_percent(result.success), f"to reach {dice_input.target} with {result.dice}"
        ),
        render_statistics(("Lowest", result.lowest), ("Average", mean), ("Highest", result.highest)),
        render_distribution_chart("Chance of each total", result.distribution, target=dice_input.target),
    )


def _handle_roll(session: Session, event: UiEvent) -> None:
    dice = session.get_valid_input(DiceInput).dice
    session.ui[_LAST_ROLL] = (dice, tuple(roll_dice(Dice(term.sides), session.rng) for term in dice.terms))


def _render_roll(dice: DiceExpression, rolls: tuple[RollResult, ...]) -> Child:
    """`rolls` has the dice of each term."""
    parts: list[Child] = []
    total = dice.bonus
    for term, roll in zip(dice.terms, rolls, strict=True):
        total += max(roll.total, term.minimum) * term.multiplier
        parts += [
            " − " if term.multiplier < 0 else " + " if parts else None,
            render_rolled_dice(roll.sides, roll.faces),
            f" (at least {term.minimum})" if term.minimum else None,
            f" × {abs(term.multiplier)}" if abs(term.multiplier) != 1 else None,
        ]
    bonus = f" {'−' if dice.bonus < 0 else '+'} {abs(dice.bonus)}" if dice.bonus else None
    return parts, bonus, h("strong", f" = {total}")


def render_roller(session: Session, dice_input: DiceInput, result: DiceResult) -> Child:
    dice, last_roll = dice_input.dice, session.ui[_LAST_ROLL]
    output = _render_roll(*last_roll) if last_roll and last_roll[0] == dice else None
    chat_terms = [ChatTerm("", term.sides, term.minimum, term.multiplier) for term in dice.terms]
    return h(
        "div.sd-roller",
        h("div.sd-row", render_button("Roll", "roll", style="sd-main"), h("output", output)),
        render_chat_buttons(chat_terms, bonus=dice.bonus),
    )


PAGE = CalculatorPage(
    title="Any dice",
    description="Roll any dice, or see the exact chance of each total.",
    group="Rolls",
    input_type=DiceInput,
    example={"dice": "2d6"},
    calculate=calculate_result,
    reply_type=DiceReply,
    form_layouts=[
        FormLayout(
            DiceInput,
            dice=FieldLayout(hint="Such as d12+d2, 2d6+1, (2d6+2)*2, d8-d4 or a pasted chat command."),
            target=FieldLayout("Total to reach", placeholder="None"),
        )
    ],
    render_result=render_result,
    render_result_footer=render_roller,
    handlers={"roll": _handle_roll},
)

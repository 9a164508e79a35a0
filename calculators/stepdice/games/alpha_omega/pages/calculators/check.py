"""One check against a Difficulty Rating."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from stepdice.dice.notation import Dice
from stepdice.formatting import format_percent
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.components.roller import build_roll_handler, render_roller
from stepdice.games.alpha_omega.pages.components.rolls import (
    render_dice_to_roll,
    render_roll_chat_buttons,
    render_roll_modifiers,
    roll_and_render_check,
)
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_KEYS
from stepdice.games.alpha_omega.pages.forms.dice_picker import handle_pick_die
from stepdice.games.alpha_omega.pages.forms.rolls import ROLL_LAYOUTS
from stepdice.games.alpha_omega.rolls.checks import RollRequest, RollSpec, build_roll_spec, resolve_dr
from stepdice.games.alpha_omega.rule_data.pools import Difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session


@dataclass(frozen=True, kw_only=True)
class CheckInput(RollRequest):
    dr: Difficulty


@dataclass(frozen=True)
class CheckReply:
    success: Fraction
    dr: int
    dice: Dice
    rulings: list[str]


@dataclass(frozen=True)
class CheckResult(CheckReply):
    roll: RollSpec


def calculate_result(rules: Rulebook, check_input: CheckInput) -> CheckResult:
    roll = build_roll_spec(rules, check_input)
    dr = resolve_dr(rules, check_input.dr, check_input.check)
    rulings = roll.rulings if isinstance(check_input.dr, int) else [*roll.rulings, "r8-skill-ratings"]
    return CheckResult(roll.get_success_probability(dr), dr, roll.dice, rulings, roll)


def render_result(rules: Rulebook, check_input: CheckInput, result: CheckResult) -> Child:
    difficulty = (
        f"DR {result.dr}"
        if isinstance(check_input.dr, int)
        else f"{check_input.dr.title()}, DR\xa0{result.dr}"
    )
    return (
        render_headline(format_percent(result.success), f"to succeed against {difficulty}"),
        render_dice_to_roll(result.roll),
        render_distribution_chart("Chance of each total", result.roll.total_distribution, target=result.dr),
        render_roll_modifiers(rules, result.roll),
        render_rules_used(rules, result.rulings, "dice-pools", "difficulty"),
    )


def _roll_and_render(rules: Rulebook, result: CheckResult, rng: Random) -> Child:
    return roll_and_render_check(result.roll, result.dr, rng)


def render_result_footer(session: Session, check_input: CheckInput, result: CheckResult) -> Child:
    return render_roller(session, render_roll_chat_buttons(result.roll))


def render_check_form(session: Session) -> Child:
    keys = ("score", "steps", "check", "dr", "bonus", "use_dice", *CONDITION_KEYS, "quality")
    return render_form(session, bind_fields(session, CheckInput, keys))


PAGE = CalculatorPage(
    title="Check odds",
    description="Find your chance to pass a Quality check or a Skill check, and roll it.",
    group="Checks",
    input_type=CheckInput,
    example={"score": 18, "dr": "average"},
    calculate=calculate_result,
    reply_type=CheckReply,
    form_layouts=[
        *ROLL_LAYOUTS,
        FormLayout(CheckInput, dr="Difficulty Rating"),
    ],
    render_result=render_result,
    render_result_footer=render_result_footer,
    render_form=render_check_form,
    handlers={
        "pick-die": handle_pick_die,
        "roll": build_roll_handler(CheckInput, calculate_result, _roll_and_render),
    },
)

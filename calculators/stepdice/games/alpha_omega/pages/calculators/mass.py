"""The damage dice of a heavy object."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated

from stepdice.dice.distribution import build_dice_distribution
from stepdice.dice.notation import Dice
from stepdice.formatting import format_decimal
from stepdice.games.alpha_omega.combat.damage import DamageSpec
from stepdice.games.alpha_omega.hazards.objects import find_mass_damage
from stepdice.games.alpha_omega.pages.components.damage import (
    format_damage_dice,
    render_damage_chat_buttons,
    roll_and_render_damage,
)
from stepdice.games.alpha_omega.pages.components.references import (
    render_calculator_link,
    render_figure,
    render_rules_used,
)
from stepdice.games.alpha_omega.pages.components.roller import build_roll_handler, render_roller
from stepdice.games.alpha_omega.rule_data.damage import MASSES
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session


def _list_unit_options(rules: Rulebook) -> Options:
    return {"kg": ("kg", "kgs", "kilograms", "kilos"), "lb": ("lb", "lbs", "pounds")}


@dataclass(frozen=True)
class MassInput:
    amount: Annotated[Fraction, FieldSpec(minimum=0)]
    unit: Annotated[str, FieldSpec(options=_list_unit_options)] = "kg"


@dataclass(frozen=True)
class MassReply:
    damage: Dice
    mean: Fraction
    rulings: list[str]


@dataclass(frozen=True)
class MassResult(MassReply):
    row_index: int


def calculate_result(rules: Rulebook, mass_input: MassInput) -> MassResult:
    row_index, dice, rulings = find_mass_damage(rules, mass_input.amount, mass_input.unit)
    return MassResult(dice, build_dice_distribution(dice).mean, rulings, row_index)


def render_result(rules: Rulebook, mass_input: MassInput, result: MassResult) -> Child:
    dice_text = format_damage_dice(result.damage)
    link = render_calculator_link(
        "alpha-omega.damage", {"dice": dice_text}, "See the odds of damage and bleeding"
    )
    return (
        render_headline(dice_text, f"damage, {format_decimal(result.mean)} on average"),
        render_figure(rules, MASSES.entry_id, result.row_index),
        h("p.sd-onward", link),
        render_rules_used(rules, result.rulings, MASSES.entry_id),
    )


def _roll_and_render(rules: Rulebook, result: MassResult, rng: Random) -> Child:
    return roll_and_render_damage(rules, DamageSpec(result.damage), rng)


def render_result_footer(session: Session, mass_input: MassInput, result: MassResult) -> Child:
    return render_roller(session, render_damage_chat_buttons(DamageSpec(result.damage)))


PAGE = CalculatorPage(
    title="Damage by mass",
    description="Find the damage that a heavy object does when it hits.",
    group="Look-ups",
    input_type=MassInput,
    example={"amount": 75, "unit": "kg"},
    calculate=calculate_result,
    reply_type=MassReply,
    form_layouts=[FormLayout(MassInput, amount="Mass")],
    render_result=render_result,
    render_result_footer=render_result_footer,
    handlers={"roll": build_roll_handler(MassInput, calculate_result, _roll_and_render)},
)

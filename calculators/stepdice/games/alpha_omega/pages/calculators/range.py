"""The modifier that distance adds to the DR of a ranged attack."""

from dataclasses import dataclass

from stepdice.formatting import format_decimal, format_signed
from stepdice.games.alpha_omega.combat.ranges import calculate_range_penalty
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.pages.forms.rolls import RANGE_RATING_FIELD
from stepdice.games.alpha_omega.rule_data.attacks import RANGES, Meters
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class RangeInput:
    range_rating: int
    meters: Meters


@dataclass(frozen=True)
class RangeReply:
    dr_modifier: int
    band: str
    rulings: list[str]


@dataclass(frozen=True)
class RangeResult(RangeReply):
    row_index: int


def calculate_result(rules: Rulebook, range_input: RangeInput) -> RangeResult:
    row_index, modifiers, rulings = calculate_range_penalty(
        rules, range_input.range_rating, range_input.meters
    )
    band = modifiers[0].label if modifiers else "Nominal range"
    return RangeResult(sum_modifiers(modifiers), band, rulings, row_index)


def render_result(rules: Rulebook, range_input: RangeInput, result: RangeResult) -> Child:
    penalty = f"{format_signed(result.dr_modifier)} DR" if result.dr_modifier else "No penalty"
    return (
        render_headline(penalty, f"at {format_decimal(range_input.meters, 2)} m, {result.band.lower()}"),
        render_figure(rules, RANGES.entry_id, result.row_index),
        render_rules_used(rules, result.rulings, RANGES.entry_id),
    )


PAGE = CalculatorPage(
    title="Range penalty",
    description="Find how much the distance adds to the DR of a shot.",
    group="Look-ups",
    input_type=RangeInput,
    example={"range_rating": 2, "meters": 18},
    calculate=calculate_result,
    reply_type=RangeReply,
    form_layouts=[FormLayout(RangeInput, range_rating=RANGE_RATING_FIELD, meters="Distance (m)")],
    render_result=render_result,
)

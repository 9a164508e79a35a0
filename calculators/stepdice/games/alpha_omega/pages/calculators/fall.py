"""The DR of the check that softens a fall."""

from dataclasses import dataclass

from stepdice.games.alpha_omega.hazards.falls import convert_feet_to_meters, find_fall_row
from stepdice.games.alpha_omega.pages.components.references import (
    render_check_odds_link,
    render_figure,
    render_rules_used,
)
from stepdice.games.alpha_omega.pages.forms.lengths import (
    Length,
    build_length_layout,
    handle_change_unit,
    select_length,
)
from stepdice.games.alpha_omega.rule_data.hazards import FALLS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline, render_note
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class FallInput:
    meters: Length | None = None
    feet: Length | None = None


@dataclass(frozen=True)
class FallReply:
    dr: int
    rulings: list[str]


@dataclass(frozen=True)
class FallResult(FallReply):
    row_index: int


def calculate_result(rules: Rulebook, fall_input: FallInput) -> FallResult:
    unit, height = select_length(meters=fall_input.meters, feet=fall_input.feet)
    row_index, row = find_fall_row(
        rules, height if unit == "meters" else convert_feet_to_meters(rules, height)
    )
    return FallResult(row.dr, ["r26-fall-limits"], row_index)


def render_result(rules: Rulebook, fall_input: FallInput, result: FallResult) -> Child:
    return (
        render_headline(f"DR {result.dr}", "for the Skill check that softens the landing"),
        render_figure(rules, FALLS.entry_id, result.row_index),
        render_note("Use your rulebook for the damage of the fall, and for how much a success prevents."),
        render_check_odds_link(result.dr),
        render_rules_used(rules, result.rulings, FALLS.entry_id),
    )


PAGE = CalculatorPage(
    title="Falls",
    description="Find the DR of the Skill check that softens a fall.",
    group="Look-ups",
    input_type=FallInput,
    example={"meters": 12},
    calculate=calculate_result,
    reply_type=FallReply,
    form_layouts=[build_length_layout(FallInput, "Height", meters="m", feet="ft")],
    render_result=render_result,
    handlers={"unit": handle_change_unit},
)

"""The outcome of a Medicine check."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.formatting import format_count, format_signed
from stepdice.games.alpha_omega.health.medicine import find_medicine_row
from stepdice.games.alpha_omega.pages.components.references import (
    render_check_odds_link,
    render_figure,
    render_rules_used,
)
from stepdice.games.alpha_omega.rule_data.damage import MEDICINE
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class MedicineInput:
    total: Annotated[int, FieldSpec(minimum=-1000, maximum=1000)]


@dataclass(frozen=True)
class MedicineReply:
    bleeding_rate_decrease: int
    resuscitation: str | None
    regeneration_steps: int | None
    rulings: list[str]


@dataclass(frozen=True)
class MedicineResult(MedicineReply):
    row_index: int


def calculate_result(rules: Rulebook, medicine_input: MedicineInput) -> MedicineResult:
    row_index, row = find_medicine_row(rules, medicine_input.total)
    rulings = ["r1-ties", "r25-medicine-rows"]
    return MedicineResult(
        row.bleeding_decrease, row.resuscitation, row.regeneration_steps, rulings, row_index
    )


def render_result(rules: Rulebook, medicine_input: MedicineInput, result: MedicineResult) -> Child:
    step_count = result.regeneration_steps
    return (
        render_headline(format_signed(-result.bleeding_rate_decrease), "to the Bleeding Rate"),
        render_statistics(
            ("Resuscitation", result.resuscitation or "None"),
            ("Regeneration Rate", f"+{format_count(step_count, 'step')}" if step_count else "No change"),
        ),
        render_figure(rules, MEDICINE.entry_id, result.row_index),
        render_check_odds_link(rules[MEDICINE][result.row_index].dr),
        render_rules_used(rules, result.rulings, MEDICINE.entry_id),
    )


PAGE = CalculatorPage(
    title="Medicine",
    description="Enter the total of a Medicine check to see what the treatment achieves.",
    group="Look-ups",
    input_type=MedicineInput,
    example={"total": 27},
    calculate=calculate_result,
    reply_type=MedicineReply,
    form_layouts=[FormLayout(MedicineInput, total="Total of the check")],
    render_result=render_result,
)

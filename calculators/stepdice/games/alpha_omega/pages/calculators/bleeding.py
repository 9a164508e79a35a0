"""The bleeding that one hit causes."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.health.bleeding import find_bleeding_increase
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.rule_data.damage import BLEEDING
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class BleedingInput:
    damage: Annotated[int, FieldSpec(minimum=0)]


@dataclass(frozen=True)
class BleedingReply:
    increase: int
    rulings: list[str]


@dataclass(frozen=True)
class BleedingResult(BleedingReply):
    row_index: int | None


def calculate_result(rules: Rulebook, bleeding_input: BleedingInput) -> BleedingResult:
    row_index, increase = find_bleeding_increase(rules, bleeding_input.damage)
    return BleedingResult(increase, ["r24-bleeding-rows"], row_index)


def render_result(rules: Rulebook, bleeding_input: BleedingInput, result: BleedingResult) -> Child:
    return (
        render_headline(format_signed(result.increase), "to the Bleeding Rate")
        if result.increase
        else render_headline("No bleeding", "from this hit"),
        render_figure(rules, BLEEDING.entry_id, result.row_index),
        render_rules_used(rules, result.rulings, BLEEDING.entry_id),
    )


PAGE = CalculatorPage(
    title="Bleeding",
    description="Find how much one hit raises the target’s Bleeding Rate.",
    group="Look-ups",
    input_type=BleedingInput,
    example={"damage": 17},
    calculate=calculate_result,
    reply_type=BleedingReply,
    form_layouts=[FormLayout(BleedingInput, damage="Damage after resistance")],
    render_result=render_result,
)

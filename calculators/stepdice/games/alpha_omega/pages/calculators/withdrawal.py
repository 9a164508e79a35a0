"""An addict's stage of withdrawal."""

from dataclasses import dataclass

from stepdice.formatting import format_count
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.rule_data.states import WITHDRAWAL
from stepdice.games.alpha_omega.states.condition import WithdrawalHours
from stepdice.games.alpha_omega.states.modifiers import find_withdrawal_index
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class WithdrawalInput:
    hours: WithdrawalHours


@dataclass(frozen=True)
class WithdrawalReply:
    steps: int
    stage: str
    signs: str
    rulings: list[str]


@dataclass(frozen=True)
class WithdrawalResult(WithdrawalReply):
    row_index: int


def calculate_result(rules: Rulebook, withdrawal_input: WithdrawalInput) -> WithdrawalResult:
    row_index = find_withdrawal_index(rules, withdrawal_input.hours)
    row = rules[WITHDRAWAL][row_index]
    return WithdrawalResult(
        row.steps, row.name, row.signs, ["r36-withdrawal-bands", "r39-stacking"], row_index
    )


def render_result(rules: Rulebook, withdrawal_input: WithdrawalInput, result: WithdrawalResult) -> Child:
    return (
        render_headline(format_count(result.steps, "step"), f"on every roll: {result.stage}")
        if result.steps
        else render_headline("No penalty", result.stage),
        render_figure(rules, WITHDRAWAL.entry_id, result.row_index),
        render_rules_used(rules, result.rulings, WITHDRAWAL.entry_id),
    )


PAGE = CalculatorPage(
    title="Withdrawal",
    description="Find the penalty that an addicted character takes while going without the drug.",
    group="Look-ups",
    input_type=WithdrawalInput,
    example={"hours": 18},
    calculate=calculate_result,
    reply_type=WithdrawalReply,
    form_layouts=[FormLayout(WithdrawalInput, hours="Hours in withdrawal")],
    render_result=render_result,
)

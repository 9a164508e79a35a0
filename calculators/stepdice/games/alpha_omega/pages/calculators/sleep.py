"""The penalty for lost sleep."""

from dataclasses import dataclass

from stepdice.formatting import format_count
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.pages.forms.conditions import SLEEPER_FIELD
from stepdice.games.alpha_omega.rule_data.states import SLEEP
from stepdice.games.alpha_omega.states.condition import Sleeper, SleeplessDays
from stepdice.games.alpha_omega.states.modifiers import find_sleep_penalty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True)
class SleepInput:
    days: SleeplessDays
    sleeper: Sleeper = "normal"


@dataclass(frozen=True)
class SleepReply:
    steps: int | None
    exhausted: bool
    rulings: list[str]


@dataclass(frozen=True)
class SleepResult(SleepReply):
    row_index: int | None


def calculate_result(rules: Rulebook, sleep_input: SleepInput) -> SleepResult:
    row_index, penalty = find_sleep_penalty(rules, sleep_input.sleeper, sleep_input.days)
    steps = penalty if isinstance(penalty, int) else None
    return SleepResult(steps, steps is None, ["r37-sleep-rows", "r39-stacking"], row_index)


def render_result(rules: Rulebook, sleep_input: SleepInput, result: SleepResult) -> Child:
    if result.steps is None:
        headline = render_headline("Exhausted", "and cannot roll until after a whole day of sleep")
    elif result.steps:
        headline = render_headline(format_count(result.steps, "step"), "on every roll")
    else:
        headline = render_headline("Rested", "with no penalty")
    return (
        headline,
        render_figure(rules, SLEEP.entry_id, result.row_index),
        render_rules_used(rules, result.rulings, SLEEP.entry_id),
    )


PAGE = CalculatorPage(
    title="Lost sleep",
    description="Find the penalty for going without enough sleep.",
    group="Look-ups",
    input_type=SleepInput,
    example={"days": 2},
    calculate=calculate_result,
    reply_type=SleepReply,
    form_layouts=[FormLayout(SleepInput, days="Days short of sleep", sleeper=SLEEPER_FIELD)],
    render_result=render_result,
)

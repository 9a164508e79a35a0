"""The distance of a full movement action."""

from dataclasses import dataclass

from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_LAYOUT
from stepdice.games.alpha_omega.rolls.movement import find_movement_rates
from stepdice.games.alpha_omega.rule_data.pools import MOVEMENT, MovementRates, Score
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True, kw_only=True)
class MovementInput(Condition):
    athleticism: Score
    hamstrung: bool = False


@dataclass(frozen=True)
class MovementReply(MovementRates):
    rulings: list[str]


@dataclass(frozen=True)
class MovementResult(MovementReply):
    row_index: int


def calculate_result(rules: Rulebook, movement_input: MovementInput) -> MovementResult:
    row_index, rates = find_movement_rates(
        rules, movement_input.athleticism, movement_input, movement_input.hamstrung
    )
    return MovementResult(**rates, rulings=["r9-movement"], row_index=row_index)


def render_result(rules: Rulebook, movement_input: MovementInput, result: MovementResult) -> Child:
    return (
        render_headline(f"Walk {result.walk}", f"run {result.run}, sprint {result.sprint}"),
        render_statistics(
            ("Swim", result.swim),
            ("Crawl", result.crawl),
            ("Monkey Run", result.monkey_run),
            ("Flying, if able", result.flying),
        ),
        render_figure(rules, MOVEMENT.entry_id, result.row_index),
        render_rules_used(rules, result.rulings, MOVEMENT.entry_id),
    )


PAGE = CalculatorPage(
    title="Movement",
    description="Find how far a character can walk, run, swim or fly in one action.",
    group="Look-ups",
    input_type=MovementInput,
    example={"athleticism": 18},
    calculate=calculate_result,
    reply_type=MovementReply,
    form_layouts=[
        CONDITION_LAYOUT,
        FormLayout(
            MovementInput, hamstrung=FieldLayout(hint="This critical hit reduces every movement rate.")
        ),
    ],
    render_result=render_result,
)

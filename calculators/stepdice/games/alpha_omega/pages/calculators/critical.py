"""A lookup or a roll on either table of criticals."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.dice.expression import MAX_SIDE_COUNT
from stepdice.games.alpha_omega.combat.criticals import (
    CRITICAL_TABLES,
    CriticalKind,
    find_critical_row,
    roll_critical,
)
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_headline
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent


@dataclass(frozen=True)
class CriticalInput:
    table: CriticalKind = "success"
    roll: Annotated[int, FieldSpec(minimum=1, maximum=MAX_SIDE_COUNT)] = 1


@dataclass(frozen=True)
class CriticalReply:
    name: str
    effect: str
    rulings: list[str]


@dataclass(frozen=True)
class CriticalResult(CriticalReply):
    row_index: int


def calculate_result(rules: Rulebook, critical_input: CriticalInput) -> CriticalResult:
    row_index, row = find_critical_row(rules, critical_input.table, critical_input.roll)
    return CriticalResult(row.name, row.effect, ["r17-criticals"], row_index)


def render_result(rules: Rulebook, critical_input: CriticalInput, result: CriticalResult) -> Child:
    entry_id = CRITICAL_TABLES[critical_input.table].entry_id
    return (
        render_headline(result.name, f"{result.effect}."),
        render_figure(rules, entry_id, result.row_index),
        render_rules_used(rules, result.rulings, entry_id),
    )


def render_critical_form(session: Session) -> Child:
    form = render_form(session, bind_fields(session, CriticalInput))
    return h("div.sd-stack", form, render_button("Roll on the table", "roll", style="sd-main"))


def _handle_roll(session: Session, event: UiEvent) -> None:
    kind = session.get_valid_input(CriticalInput, ("table",)).table
    session.state.set("roll", roll_critical(session.rules, kind, session.rng))


PAGE = CalculatorPage(
    title="Criticals",
    description="Roll on the table of critical successes or failures, or look up your own roll.",
    group="Fights",
    input_type=CriticalInput,
    example={"table": "success", "roll": 1},
    calculate=calculate_result,
    reply_type=CriticalReply,
    form_layouts=[FormLayout(CriticalInput, table="Kind of critical", roll="Die roll")],
    render_result=render_result,
    render_form=render_critical_form,
    handlers={"roll": _handle_roll},
)

"""The odds of one roll against another."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.dice.distribution import Distribution
from stepdice.formatting import format_percent
from stepdice.games.serenity.inputs.rolls import RollInput
from stepdice.games.serenity.pages.components.rolls import render_pool, render_pool_modifiers
from stepdice.games.serenity.pages.forms.roll_layouts import ROLL_LAYOUTS
from stepdice.games.serenity.pages.forms.sections import (
    SECTIONED_STYLE,
    fill_opposed_totals,
    render_totals_section,
)
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.odds import build_opposed_distribution, calculate_botch_probability
from stepdice.games.serenity.rolls.pool import DicePool, build_pool
from stepdice.games.serenity.rolls.results import resolve_opposed_roll
from stepdice.games.serenity.rule_data.rolls import EXTRAORDINARY_MARGIN
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.results import render_headline, render_note, render_rule_list, render_statistics
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent

OpposedTotal = Annotated[int | None, FieldSpec(minimum=0, maximum=200)]


@dataclass(frozen=True)
class OpposedInput:
    actor: RollInput
    opponent: RollInput
    actor_total: OpposedTotal = None
    opponent_total: OpposedTotal = None
    botched: bool = False
    house_rules: RollHouseRules = NO_HOUSE_RULES


@dataclass(frozen=True)
class OpposedReply:
    success: Fraction
    extraordinary: Fraction
    tie: Fraction
    botch: Fraction
    succeeded: bool | None  # None until the totals are given


@dataclass(frozen=True)
class OpposedResult(OpposedReply):
    actor_pool: DicePool
    opponent_pool: DicePool
    margins: Distribution


def calculate_result(rules: Rulebook, opposed_input: OpposedInput) -> OpposedResult:
    rules = apply_house_rules(rules, opposed_input.house_rules)
    actor_pool = build_pool(opposed_input.actor.to_spec(rules))
    opponent_pool = build_pool(opposed_input.opponent.to_spec(rules))
    margins = build_opposed_distribution(actor_pool, opponent_pool)
    success = margins.get_probability_at_least(0)
    return OpposedResult(
        success=success,
        extraordinary=margins.get_probability_at_least(rules[EXTRAORDINARY_MARGIN]),
        tie=success - margins.get_probability_at_least(1),
        botch=calculate_botch_probability(actor_pool),
        succeeded=resolve_opposed_roll(
            actor_pool, opposed_input.actor_total, opposed_input.opponent_total, opposed_input.botched
        ),
        actor_pool=actor_pool,
        opponent_pool=opponent_pool,
        margins=margins,
    )


def render_result(rules: Rulebook, opposed_input: OpposedInput, result: OpposedResult) -> Child:
    return (
        render_headline(format_percent(result.success), "that the acting character succeeds"),
        h(
            "div.sd-to-roll",
            render_pool(rules, result.actor_pool, "Acting character"),
            render_pool(rules, result.opponent_pool, "Opponent"),
        ),
        render_statistics(
            ("Extraordinary", format_percent(result.extraordinary)),
            ("Wins on a tie", format_percent(result.tie)),
            ("Botch", format_percent(result.botch)),
        ),
        None
        if result.actor_pool.is_empty
        else render_distribution_chart(
            "Margin over the opponent, not counting botches", result.margins, "Margin", 0, "A tie succeeds"
        ),
        render_pool_modifiers(rules, result.actor_pool),
        render_pool_modifiers(rules, result.opponent_pool),
        render_rule_list(rules, ("opposed-roll", "extraordinary-success", "botch-fails")),
    )


def render_form(session: Session) -> Child:
    result, outcome = session.get_latest_result(OpposedResult), None
    if result and result.succeeded is not None:
        verb, tone = ("succeeds", "good") if result.succeeded else ("fails", "bad")
        outcome = render_note(f"As rolled, the acting character {verb}.", tone=tone)
    total_fields = bind_fields(session, OpposedInput, "actor_total opponent_total botched house_rules")
    return (
        render_field_grid(session, bind_fields(session, OpposedInput, "actor opponent")),
        render_totals_section(session, total_fields, outcome),
    )


def _handle_roll(session: Session, event: UiEvent) -> None:
    result = calculate_result(session.rules, session.get_valid_input(OpposedInput))
    fill_opposed_totals(session, result.actor_pool, result.opponent_pool)


PAGE = CalculatorPage(
    title="Opposed roll",
    description="See who is likely to win when two characters roll against each other.",
    group="Rolls",
    input_type=OpposedInput,
    example={"actor": {"attribute": "d8", "skill": "d6"}, "opponent": {"attribute": "d6", "skill": "d6"}},
    calculate=calculate_result,
    reply_type=OpposedReply,
    form_layouts=(
        *ROLL_LAYOUTS,
        FormLayout(
            OpposedInput,
            actor="Acting character",
            actor_total=FieldLayout("Acting character rolled", placeholder="Not rolled"),
            opponent_total=FieldLayout("Opponent rolled", placeholder="Not rolled"),
            botched=FieldLayout("The acting character botched", is_advanced=True),
            house_rules=ADVANCED,
        ),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers={"roll": _handle_roll},
)

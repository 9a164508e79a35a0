"""The odds of holding one's breath, turn by turn."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.dice.notation import Dice
from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.health.bleeding_odds import forecast_turn_checks
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.survival_odds import RepeatedCheck
from stepdice.games.serenity.inputs.patients import PatientInput, RollCount
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    ADVANCED_RESISTANCE_KEYS,
    build_field_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rule_data.hazards import SUFFOCATION, SUFFOCATION_DAMAGE
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class SuffocationInput(PatientInput):
    turns: Annotated[int, FieldSpec(minimum=1, maximum=20)] = 3
    rolls_made: RollCount = 0
    damage: Annotated[Dice | None, FieldSpec(rule="suffocation-damage")] = None


@dataclass(frozen=True, kw_only=True)
class SuffocationReply(CheckReply):
    holding: tuple[Fraction, ...]  # by turn
    mean_turns: Fraction


def calculate_result(rules: Rulebook, inputs: SuffocationInput) -> SuffocationReply:
    patient, rising = inputs.to_actor(rules, ("vitality",)), rules[SUFFOCATION]
    patient.require_able_to_act("cannot hold their breath", "helpless-without-air")
    roll = inputs.prepare_resistance(patient, "environment", rising.get_difficulty(inputs.rolls_made))
    holding_breath = RepeatedCheck(patient, roll.spec, rising, inputs.rolls_made)
    forecast = forecast_turn_checks(holding_breath, inputs.turns)
    dice = rules[SUFFOCATION_DAMAGE] or inputs.damage
    damage_text = (
        f": take {dice} each turn without air." if dice else ". Look up the damage in the published rulebook."
    )
    return SuffocationReply(
        holding=forecast.probabilities,
        mean_turns=forecast.mean_turns,
        next_roll=inputs.build_next_roll(
            roll,
            f"You hold your breath. Next turn’s roll is against {holding_breath.next_difficulty}.",
            f"Your breath gives out{damage_text}",
        ),
        hopeless=forecast.hopeless,
    )


def render_result(rules: Rulebook, inputs: SuffocationInput, result: SuffocationReply) -> Html:
    return render_check_report(
        rules,
        result,
        render_headline(
            format_percent(result.holding[-1]),
            f"to hold your breath for {format_count(inputs.turns, 'turn')}",
        ),
        render_statistics(
            ("This turn", format_percent(result.holding[0])),
            ("Turns, on average", format_decimal(result.mean_turns)),
        ),
        render_time_chart("Chance of still holding your breath", "Turn", {"Holding": result.holding}),
        rule_ids="suffocation suffocation-damage resistance",
    )


PAGE = build_health_page(
    title="Holding your breath",
    description="See how many turns you can go without air.",
    group="Hazards",
    input_type=SuffocationInput,
    example={"vitality": "d8", "turns": 3},
    calculate=calculate_result,
    reply_type=SuffocationReply,
    render_result=render_result,
    layouts={
        "turns": "Turns without air",
        "rolls_made": "Rolls already made",
        "damage": FieldLayout(
            "Damage dice if you fail",
            hint="Look this up in the published rulebook.",
            replaces_book_table=True,
            is_advanced=True,
        ),
    },
    sections=[
        build_patient_section("vitality", "You", f"traits {ADVANCED_RESISTANCE_KEYS}", "environment"),
        build_field_section("Time", "turns rolls_made damage"),
    ],
)

"""The odds of staying awake, turn by turn."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.errors import NoResult
from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.health.bleeding_odds import forecast_turn_checks
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.checks import STAY_AWAKE
from stepdice.games.serenity.health.survival_odds import RepeatedCheck
from stepdice.games.serenity.inputs.patients import PatientInput, RollCount
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.forms.patient_layouts import ROLLS_MADE_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rule_data.injury import PASSING_OUT
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_headline, render_note, render_statistics
from stepdice.ui.html import Html

_RULE_IDS = "passing-out when-to-pass-out endurance"


@dataclass(frozen=True, kw_only=True)
class PassingOutInput(PatientInput):
    turns: Annotated[int, FieldSpec(minimum=1, maximum=20)] = 2
    rolls_made: RollCount | None = None


@dataclass(frozen=True, kw_only=True)
class PassingOutReply(CheckReply):
    awake: tuple[Fraction, ...]  # by turn
    mean_turns: Fraction | None  # None if no roll will fall due
    damage_until_down: Annotated[int, FieldSpec(key="room")] = 0


def calculate_result(rules: Rulebook, inputs: PassingOutInput) -> PassingOutReply:
    patient = inputs.to_actor(rules, awake_checks=inputs.rolls_made)
    if patient.injuries.is_out:
        raise NoResult("This character is unconscious already.", "waking")
    if patient.injuries.woken and not patient.injuries.bleeding:
        raise NoResult("This character was woken, and rolls no more until they are hurt again.", "coming-to")
    if (damage := patient.damage_until_down) and not patient.injuries.bleeding:
        return PassingOutReply(awake=(Fraction(1),) * inputs.turns, mean_turns=None, damage_until_down=damage)
    roll = inputs.prepare_patient_check(STAY_AWAKE, patient)
    staying_awake = RepeatedCheck(patient, roll.spec, rules[PASSING_OUT], patient.injuries.awake_checks)
    forecast = forecast_turn_checks(staying_awake, inputs.turns, STAY_AWAKE.is_applicable)
    success_text = f"You stay awake. Next turn’s roll is against {staying_awake.next_difficulty}."
    return PassingOutReply(
        awake=forecast.probabilities,
        mean_turns=forecast.mean_turns,
        damage_until_down=damage,
        next_roll=inputs.build_next_roll(
            roll, success_text, "You pass out. Any more Stun becomes Shock Points."
        )
        if STAY_AWAKE.is_applicable(patient)
        else None,
        hopeless=forecast.hopeless,
    )


def render_result(rules: Rulebook, inputs: PassingOutInput, result: PassingOutReply) -> Html:
    if result.mean_turns is None:
        headline = render_headline("No roll yet", f"It takes {result.damage_until_down} more Stun or Wounds.")
        return render_check_report(rules, result, headline, rule_ids=_RULE_IDS)
    return render_check_report(
        rules,
        result,
        render_headline(
            format_percent(result.awake[-1]), f"to stay awake for {format_count(inputs.turns, 'turn')}"
        ),
        render_statistics(
            ("This turn", format_percent(result.awake[0])),
            ("Turns awake, on average", format_decimal(result.mean_turns)),
        ),
        render_time_chart("Chance of still being awake", "Turn", {"Awake": result.awake}),
        render_note(
            "A ",
            render_rule_link(rules, "second-wind"),
            " that gets you below your Life Points ends the rolls.",
        ),
        rule_ids=_RULE_IDS,
    )


PAGE = build_health_page(
    title="Passing out",
    description="See how many more turns you can stay awake.",
    group="Getting hurt",
    input_type=PassingOutInput,
    example={"vitality": "d10", "willpower": "d8", "stun": 12, "wounds": 6, "turns": 3},
    calculate=calculate_result,
    reply_type=PassingOutReply,
    render_result=render_result,
    layouts={"turns": "Turns to stay awake", "rolls_made": ROLLS_MADE_LAYOUT},
    sections=[
        build_patient_section("vitality willpower stun wounds", "You"),
        build_field_section("Time", "turns rolls_made"),
    ],
)

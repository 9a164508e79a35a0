"""The odds of staying alive until a medic arrives, and of being stabilized."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.errors import NoResult
from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.character.injuries import is_stabilized
from stepdice.games.serenity.health.bleeding_odds import apply_bleeding_until_dying
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.checks import FIRST_AID, STAY_ALIVE
from stepdice.games.serenity.health.survival_odds import RepeatedCheck, count_rolls_to_stay_alive
from stepdice.games.serenity.inputs.patients import AttemptCount, PatientInput, RollCount, SuppliesInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    build_field_section,
    build_optional_medic_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.forms.patient_layouts import MORTAL_WOUNDS_LAYOUT, ROLLS_MADE_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.odds import list_cumulative_probabilities
from stepdice.games.serenity.rule_data.injury import DYING
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_headline, render_note, render_statistics
from stepdice.ui.html import Html

_RULE_IDS = "dying when-to-die endurance first-aid reviving"


@dataclass(frozen=True, kw_only=True)
class DyingInput(PatientInput, SuppliesInput):
    minutes: Annotated[int, FieldSpec(minimum=0, maximum=30)] = 3
    rolls_made: RollCount | None = None
    medic: ActorInput | None = None
    attempt_count: AttemptCount = 1  # in each minute


@dataclass(frozen=True, kw_only=True)
class DyingReply(CheckReply):
    alive: Fraction  # when the medic arrives
    by_minute: tuple[Fraction, ...] = ()
    saved: Fraction | None = None  # the medic stabilizes the patient in time; None if they are bleeding
    wounds_until_dying: Annotated[int, FieldSpec(key="room")] = 0


@dataclass(frozen=True, kw_only=True)
class DyingResult(DyingReply):
    is_bleeding: bool = False
    turns_until_dying: int = 0  # of bleeding


def calculate_result(rules: Rulebook, inputs: DyingInput) -> DyingResult:
    patient = inputs.to_dying_actor(rules, alive_checks=inputs.rolls_made)
    wounds_until_dying, is_bleeding = patient.wounds_until_dying, patient.injuries.bleeding
    turns_until_dying, patient = apply_bleeding_until_dying(patient)
    injuries = patient.injuries
    if is_stabilized(injuries, patient.life_points):
        raise NoResult("This character is stable, and rolls no more until wounded again.", "first-aid")
    if not STAY_ALIVE.is_applicable(patient):
        return DyingResult(alive=Fraction(1), wounds_until_dying=wounds_until_dying)
    roll = inputs.prepare_patient_check(STAY_ALIVE, patient)
    survival = RepeatedCheck(patient, roll.spec, rules[DYING], injuries.alive_checks)
    roll_count = count_rolls_to_stay_alive(rules, inputs.minutes, turns_until_dying)
    by_minute = (Fraction(1),) * (inputs.minutes - roll_count) + survival.list_probabilities(roll_count)
    hopeless = (
        survival.explain_hopeless_check(roll_count, "roll" if turns_until_dying else "minute")
        if roll_count
        else None
    )
    saved = None
    if inputs.medic:
        first_aid = inputs.prepare_medic_check(rules, FIRST_AID, inputs.medic, injuries, inputs.to_supplies())
        per_minute = list_cumulative_probabilities(first_aid.probability, inputs.attempt_count)[-1]
        saved = None if is_bleeding else survival.calculate_rescue_probability(inputs.minutes, per_minute)
        hopeless = hopeless or first_aid.explain_hopeless_check("the medic’s first aid")
    success_text = f"You live another minute. The next roll is against {survival.next_difficulty}."
    next_roll = inputs.build_next_roll(roll, success_text, "You die, unless a medic can revive you.")
    return DyingResult(
        alive=by_minute[-1] if by_minute else Fraction(1),
        by_minute=by_minute,
        saved=saved,
        wounds_until_dying=wounds_until_dying,
        is_bleeding=is_bleeding,
        turns_until_dying=turns_until_dying,
        next_roll=None if turns_until_dying else next_roll,
        hopeless=hopeless,
    )


def _render_bleeding_note(rules: Rulebook, turns_until_dying: int) -> Html:
    return render_note(
        f"You are bleeding, and will be dying in {format_count(turns_until_dying, 'turn')}. "
        if turns_until_dying
        else "You are bleeding. ",
        "These odds assume that it goes on. First aid lasts only until the next Wound, so a medic must ",
        render_rule_link(rules, "bleeding", "stop the bleeding"),
        " first.",
        tone="warn",
    )


def render_result(rules: Rulebook, inputs: DyingInput, result: DyingResult) -> Html:
    if result.wounds_until_dying and not result.is_bleeding:
        headline = render_headline(
            "Not dying", f"It takes {format_count(result.wounds_until_dying, 'more Wound')}."
        )
        return render_check_report(rules, result, headline, rule_ids=_RULE_IDS)
    return render_check_report(
        rules,
        result,
        render_headline(
            format_percent(result.alive), f"to be alive in {format_count(inputs.minutes, 'minute')}"
        ),
        render_statistics(
            ("Survives the next minute", format_percent(result.by_minute[0])) if result.by_minute else None,
            None if result.saved is None else ("The medic saves you", format_percent(result.saved)),
        ),
        _render_bleeding_note(rules, result.turns_until_dying) if result.is_bleeding else None,
        render_time_chart("Chance of still being alive", "Minute", {"Alive": result.by_minute}),
        rule_ids=_RULE_IDS,
    )


PAGE = build_health_page(
    title="Dying",
    description="See your chance to survive until a medic arrives, and to be saved.",
    group="Getting hurt",
    input_type=DyingInput,
    example={"vitality": "d10", "willpower": "d10", "minutes": 3},
    calculate=calculate_result,
    reply_type=DyingReply,
    render_result=render_result,
    layouts={
        "wounds": MORTAL_WOUNDS_LAYOUT,
        "minutes": "Minutes until help",
        "rolls_made": ROLLS_MADE_LAYOUT,
        "tries": "Attempts per minute",
    },
    sections=[
        build_patient_section("vitality willpower wounds", "You"),
        build_field_section("Time", "minutes rolls_made"),
        build_optional_medic_section(FIRST_AID, "tries supplies supply_steps added_difficulty"),
    ],
)

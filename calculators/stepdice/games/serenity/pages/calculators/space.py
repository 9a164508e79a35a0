"""The Wounds from exposure to vacuum."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.dice.distribution import Distribution, build_dice_distribution
from stepdice.dice.notation import Dice
from stepdice.errors import InputError
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless, build_amount_roll
from stepdice.games.serenity.health.hazards import VacuumForecast, forecast_vacuum
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class SpaceInput(PatientInput):
    dice: Annotated[Dice, FieldSpec(rule="dice-for-space")]


@dataclass(frozen=True, kw_only=True)
class SpaceReply(VacuumForecast, CheckReply):
    pass


@dataclass(frozen=True, kw_only=True)
class SpaceResult(SpaceReply):
    wounds: Distribution
    wounds_until_dying: int
    is_out: bool  # before the exposure


def calculate_result(rules: Rulebook, inputs: SpaceInput) -> SpaceResult:
    if inputs.dice.multiplier != 1 or inputs.dice.bonus:
        raise InputError("dice", "expected only dice, such as 2d6+d8+d12", "space")
    patient, wounds = inputs.to_actor(rules, ()), build_dice_distribution(inputs.dice)
    forecast, outcome = forecast_vacuum(patient, wounds), None
    if inputs.rolled is not None:
        outcome = f"That makes {patient.take_hit(patient.extra_stun, inputs.rolled).format_injuries()}."
    reason = f"Even the lowest roll, {wounds.minimum}, leaves you dying. Only first aid can help."
    return SpaceResult(
        **vars(forecast),
        wounds=wounds,
        is_out=patient.injuries.is_out,
        wounds_until_dying=patient.life_points - patient.injuries.wounds,
        next_roll=build_amount_roll("Wounds", inputs.dice, outcome),
        hopeless=Hopeless(reason, "first-aid") if forecast.dying == 1 else None,
    )


def render_result(rules: Rulebook, inputs: SpaceInput, result: SpaceResult) -> Html:
    return render_check_report(
        rules,
        result,
        render_headline(format_percent(result.dying), "that it leaves you dying"),
        render_statistics(
            ("Wounds, on average", format_decimal(result.mean_wounds)),
            ("Wound penalty", format_percent(result.wound_penalty)),
            None if result.is_out else ("Damage reaches Life Points", format_percent(result.down)),
        ),
        render_distribution_chart(
            "Chance of each number of Wounds", result.wounds, "Wounds", result.wounds_until_dying, "Dying"
        ),
        rule_ids="space dice-for-space dying",
    )


PAGE = build_health_page(
    title="Space",
    description="See what vacuum does to someone without a suit.",
    group="Hazards",
    input_type=SpaceInput,
    example={"vitality": "d8", "willpower": "d8", "dice": "d4+d6+d8+d10+d12"},
    calculate=calculate_result,
    reply_type=SpaceReply,
    render_result=render_result,
    layouts={"dice": FieldLayout("All the dice at your table", hint="Such as 2d6+d8+d12.")},
    sections=[
        build_field_section("Vacuum", "dice"),
        build_patient_section(
            "vitality willpower stun wounds", "You", "painkillers life_points traits", takes_damage=True
        ),
    ],
)

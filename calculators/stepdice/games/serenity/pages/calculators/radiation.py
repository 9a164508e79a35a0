"""The odds of withstanding radiation, hour by hour."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.errors import NoResult
from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless
from stepdice.games.serenity.health.hazards import RadiationForecast, forecast_radiation
from stepdice.games.serenity.health.preconditions import require_stable
from stepdice.games.serenity.inputs.patients import PatientInput, RollCount
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rule_data.hazards import RADIATION
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class RadiationInput(PatientInput):
    hours: Annotated[int, FieldSpec(minimum=1, maximum=48)] = 8
    rolls_made: RollCount = 0


@dataclass(frozen=True, kw_only=True)
class RadiationReply(RadiationForecast, CheckReply):
    pass


def calculate_result(rules: Rulebook, inputs: RadiationInput) -> RadiationReply:
    patient, radiation = require_stable(inputs.to_actor(rules)), rules[RADIATION]
    if patient.injuries.is_out and patient.damage_until_down:
        raise NoResult("This character is unconscious already, so the Stun of each dose is Shock.", "shock")
    roll = inputs.prepare_resistance(patient, "environment", radiation.get_difficulty(inputs.rolls_made))
    forecast = forecast_radiation(patient, roll.spec, inputs.rolls_made, inputs.hours)
    next_hour_text = f"The next hour’s roll is against {radiation.get_difficulty(inputs.rolls_made + 1)}."
    dose = str(radiation.stun).removeprefix("1") + (f" + {patient.extra_stun}" if patient.extra_stun else "")
    damage_type = "Stun" if patient.damage_until_down else "Wounds, and as much Shock"
    hopeless = None
    if forecast.down[-1] == 1:
        hour = forecast.down.index(1) + 1
        reason = f"Even with the best of luck you reach your Life Points by hour {hour}. Get out sooner."
        hopeless = Hopeless(reason, "no-room-for-stun")
    return RadiationReply(
        **vars(forecast),
        next_roll=inputs.build_next_roll(
            roll, f"No harm this hour. {next_hour_text}", f"Take {dose} {damage_type}. {next_hour_text}"
        ),
        hopeless=hopeless,
    )


def render_result(rules: Rulebook, inputs: RadiationInput, result: RadiationReply) -> Html:
    series: dict[str, Sequence[Fraction]] = {
        "Unharmed": result.unharmed,
        "Damage reaches Life Points": result.down,
    }
    if result.dying[-1]:
        series["Dying"] = result.dying
    return render_check_report(
        rules,
        result,
        render_headline(
            format_percent(1 - result.down[-1]),
            f"that damage is below your Life Points after {format_count(inputs.hours, 'hour')}",
        ),
        render_statistics(
            ("Stun, on average", format_decimal(result.mean_stun)),
            ("Wounds, on average", format_decimal(result.mean_wounds)),
            ("Dying", format_percent(result.dying[-1])),
        ),
        render_time_chart("Chances by the hour", "Hour", series),
        rule_ids="radiation no-room-for-stun resistance",
    )


PAGE = build_health_page(
    title="Radiation",
    description="See how long you can stay near a leaking reactor.",
    group="Hazards",
    input_type=RadiationInput,
    example={"vitality": "d8", "willpower": "d6", "hours": 12},
    calculate=calculate_result,
    reply_type=RadiationReply,
    render_result=render_result,
    layouts={"hours": "Hours of exposure", "rolls_made": "Hours so far"},
    sections=[
        build_patient_section(
            "vitality willpower stun wounds", "You", hazard="environment", takes_damage=True
        ),
        build_field_section("Time", "hours rolls_made"),
    ],
)

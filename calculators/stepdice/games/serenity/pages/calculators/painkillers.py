"""The odds of a correct dose of painkillers, and their effect on the roll to mend."""

from dataclasses import dataclass
from fractions import Fraction

from stepdice.formatting import format_percent
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.checks import MEND, PAINKILLERS
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import (
    EXAMPLE_MEDIC,
    build_medic_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class PainkillersInput(PatientInput):
    medic: ActorInput


@dataclass(frozen=True, kw_only=True)
class PainkillersReply(CheckReply):
    """The probabilities of the roll to mend are None without a patient."""

    dosed: Fraction
    mend_without: Fraction | None
    mend_with: Fraction | None


def calculate_result(rules: Rulebook, inputs: PainkillersInput) -> PainkillersReply:
    roll = inputs.prepare_medic_check(rules, PAINKILLERS, inputs.medic)
    mend_without = mend_with = None
    if inputs.has_patient:
        mend_without, mend_with = (
            inputs.prepare_patient_check(MEND, inputs.to_actor(rules, painkillers=is_dosed)).probability
            for is_dosed in (False, True)
        )
    return PainkillersReply(
        dosed=roll.probability,
        mend_without=mend_without,
        mend_with=mend_with,
        next_roll=inputs.build_next_roll(
            roll,
            "The dose is right: no wound penalty until it wears off.",
            "The dose is wrong, and the wound penalty stays.",
        ),
        hopeless=roll.explain_hopeless_check(),
    )


def render_result(rules: Rulebook, inputs: PainkillersInput, result: PainkillersReply) -> Html:
    statistics = None
    if result.mend_with is not None and result.mend_without is not None:
        statistics = render_statistics(
            ("Chance to mend without painkillers", format_percent(result.mend_without)),
            ("Chance to mend with painkillers", format_percent(result.mend_with)),
        )
    headline = render_headline(format_percent(result.dosed), "to get the dose right")
    return render_check_report(
        rules, result, headline, statistics, rule_ids="painkillers limits-of-healing wound-penalty mending"
    )


PAGE = build_health_page(
    title="Painkillers",
    description="See a medic’s chance to give the right dose, and how much it helps.",
    group="Healing",
    input_type=PainkillersInput,
    example={"medic": EXAMPLE_MEDIC, "vitality": "d8", "willpower": "d6", "wounds": 8},
    calculate=calculate_result,
    reply_type=PainkillersReply,
    render_result=render_result,
    sections=[
        build_medic_section(PAINKILLERS),
        build_patient_section("vitality willpower wounds", advanced_keys="life_points traits house_rules"),
    ],
)

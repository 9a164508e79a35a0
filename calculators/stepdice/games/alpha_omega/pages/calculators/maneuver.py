"""The DR of a vehicle's maneuver."""

from dataclasses import dataclass

from stepdice.games.alpha_omega.hazards.maneuvers import Maneuver, find_maneuver_dr, list_rating_modifiers
from stepdice.games.alpha_omega.pages.components.references import (
    render_check_odds_link,
    render_figure,
    render_rules_used,
)
from stepdice.games.alpha_omega.rule_data.hazards import MANEUVER_RATINGS
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline, render_modifiers, render_note
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage

_EXTRAPOLATION_WARNING = (
    "The rules do not say what a rating this high needs, so this DR continues the table’s pattern."
)


@dataclass(frozen=True)
class ManeuverReply:
    rating: int
    dr: int
    extrapolated: bool
    reasons: list[Modifier]
    rulings: list[str]


@dataclass(frozen=True)
class ManeuverResult(ManeuverReply):
    row_index: int | None


def calculate_result(rules: Rulebook, maneuver: Maneuver) -> ManeuverResult:
    modifiers = list_rating_modifiers(rules, maneuver)
    rating = sum_modifiers(modifiers)
    row_index, dr = find_maneuver_dr(rules, rating)
    is_extrapolated = row_index is None
    rulings = ["r27-velocity-bands", *(["r28-high-ratings"] if is_extrapolated else [])]
    return ManeuverResult(rating, dr, is_extrapolated, modifiers, rulings, row_index)


def render_result(rules: Rulebook, maneuver: Maneuver, result: ManeuverResult) -> Child:
    description = f"for Maneuver Rating {result.rating}{', extrapolated' if result.extrapolated else ''}"
    return (
        render_headline(f"DR {result.dr}", description),
        render_note(_EXTRAPOLATION_WARNING, tone="warn") if result.extrapolated else None,
        render_modifiers(rules, "How the rating adds up", result.reasons, "Maneuver Rating"),
        None if result.extrapolated else render_figure(rules, MANEUVER_RATINGS.entry_id, result.row_index),
        render_check_odds_link(result.dr),
        render_rules_used(rules, result.rulings, MANEUVER_RATINGS.entry_id),
    )


PAGE = CalculatorPage(
    title="Vehicle maneuvers",
    description="Find the DR of a vehicle’s maneuver from its velocity and difficulty.",
    group="Look-ups",
    input_type=Maneuver,
    example={"velocity": 60, "max_velocity": 100, "difficulty": "Advanced"},
    calculate=calculate_result,
    reply_type=ManeuverReply,
    form_layouts=[
        FormLayout(Maneuver, velocity="Current velocity", max_velocity="Top speed", other="Other modifier")
    ],
    render_result=render_result,
)

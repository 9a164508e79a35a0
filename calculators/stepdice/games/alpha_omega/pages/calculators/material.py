"""The toughness of an object or a wall."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.formatting import format_decimal
from stepdice.games.alpha_omega.hazards.objects import (
    calculate_toughness,
    convert_cm_to_inches,
    find_material_row,
)
from stepdice.games.alpha_omega.pages.components.references import render_figure, render_rules_used
from stepdice.games.alpha_omega.pages.forms.lengths import (
    Length,
    build_length_layout,
    handle_change_unit,
    select_length,
)
from stepdice.games.alpha_omega.rule_data.damage import MATERIALS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options
from stepdice.ui.components.results import render_headline, render_note, render_statistics
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage


def _list_material_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[MATERIALS]}


@dataclass(frozen=True)
class MaterialInput:
    material: Annotated[str, FieldSpec(key="object", options=_list_material_options)]
    inches: Length | None = None
    cm: Length | None = None


@dataclass(frozen=True)
class MaterialReply:
    threshold: int | float
    damage_resistance: int | float
    structural_integrity: int | float
    rulings: list[str]


@dataclass(frozen=True)
class MaterialResult(MaterialReply):
    row_index: int


def _to_json_number(amount: Fraction) -> int | float:
    return amount.numerator if amount.denominator == 1 else float(amount)


def calculate_result(rules: Rulebook, material_input: MaterialInput) -> MaterialResult:
    row_index, row = find_material_row(rules, material_input.material)
    inches, rulings = Fraction(1), ["r22-resistance"]
    if row.per == "inch":
        unit, thickness = select_length(inches=material_input.inches, cm=material_input.cm)
        inches = thickness if unit == "inches" else convert_cm_to_inches(rules, thickness)
        rulings.append("r23-thickness")
    threshold, resistance, integrity = map(_to_json_number, calculate_toughness(row, inches))
    return MaterialResult(threshold, resistance, integrity, rulings, row_index)


def render_result(rules: Rulebook, material_input: MaterialInput, result: MaterialResult) -> Child:
    integrity, resistance, threshold = (
        format_decimal(Fraction(amount), 2)
        for amount in (result.structural_integrity, result.damage_resistance, result.threshold)
    )
    has_thickness = material_input.inches or material_input.cm
    is_thickness_ignored = has_thickness and rules[MATERIALS][result.row_index].per == "object"
    return (
        render_headline(integrity, "Structural Integrity"),
        render_statistics(("Damage Resistance", resistance), ("Threshold", threshold)),
        render_note("This object has fixed numbers, so its thickness is not used.")
        if is_thickness_ignored
        else None,
        render_figure(rules, MATERIALS.entry_id, result.row_index),
        render_rules_used(rules, result.rulings, MATERIALS.entry_id),
    )


PAGE = CalculatorPage(
    title="Materials",
    description="Find how hard an object or a wall is to break.",
    group="Look-ups",
    input_type=MaterialInput,
    example={"object": "Brick", "inches": 4},
    calculate=calculate_result,
    reply_type=MaterialReply,
    form_layouts=[build_length_layout(MaterialInput, "Thickness", inches="in", cm="cm")],
    render_result=render_result,
    handlers={"unit": handle_change_unit},
)

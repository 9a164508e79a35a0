"""The damage that an object deals by its mass, and its toughness by its material."""

from fractions import Fraction
from typing import NamedTuple

from stepdice.dice.notation import Dice
from stepdice.formatting import format_decimal
from stepdice.games.alpha_omega.rule_data.damage import (
    CM_PER_INCH,
    INEQUALITY_ROW_LB,
    MASSES,
    MATERIALS,
    MaterialRow,
)
from stepdice.games.alpha_omega.rule_data.tables import find_row
from stepdice.rulebook.rulebook import Rulebook


class MassDamage(NamedTuple):
    row_index: int
    dice: Dice
    rulings: list[str]


class Toughness(NamedTuple):
    threshold: Fraction
    resistance: Fraction
    integrity: Fraction


def find_mass_damage(rules: Rulebook, amount: Fraction, unit: str) -> MassDamage:
    """`unit` is "kg" or "lb". A mass between two rows uses the heavier (R18)."""
    description = f"{format_decimal(amount, 2)} {unit}"
    index, row = find_row(rules, MASSES, lambda row: amount <= getattr(row, unit), description)
    rulings = ["r18-between-masses", "r20-mass-limits"]
    if row.lb == rules[INEQUALITY_ROW_LB]:
        rulings.append("r19-eighty-pounds")
    if row.damage.multiplier != 1:
        rulings.append("r21-multipliers")
    return MassDamage(index, row.damage, rulings)


def find_material_row(rules: Rulebook, name: str) -> tuple[int, MaterialRow]:
    return find_row(rules, MATERIALS, lambda row: row.name == name, name)


def convert_cm_to_inches(rules: Rulebook, cm: Fraction) -> Fraction:
    return cm / rules[CM_PER_INCH]


def calculate_toughness(material: MaterialRow, inches: Fraction) -> Toughness:
    """Scale `material` by its thickness (R23). For one that is listed per object, `inches` is 1."""
    return Toughness(inches * material.threshold, inches * material.resistance, inches * material.integrity)

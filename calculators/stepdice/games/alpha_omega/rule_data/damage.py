"""Rule data for damage, bleeding, materials and medicine."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from stepdice.dice.notation import Dice
from stepdice.rulebook.declarations import Rows, Value
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True)
class BleedingRow:
    damage: int
    increase: int


@dataclass(frozen=True)
class MedicineRow:
    dr: int
    bleeding_decrease: int
    resuscitation: str | None = None
    regeneration_steps: int | None = None


@dataclass(frozen=True)
class MassRow:
    kg: Fraction
    lb: Fraction
    damage: Dice


@dataclass(frozen=True)
class MaterialRow:
    name: str
    threshold: int
    resistance: int
    integrity: int
    per: Literal["object", "inch"]


BLEEDING = Rows("bleeding", BleedingRow)
MEDICINE = Rows("medicine", MedicineRow)
MASSES = Rows("mass", MassRow)
MATERIALS = Rows("materials", MaterialRow)
INEQUALITY_ROW_LB = Value("r19-eighty-pounds", "lb", Fraction)
CRITICAL_MULTIPLIER: Value[int] = Value("r17-criticals", "double", Annotated[int, FieldSpec(minimum=1)])
CM_PER_INCH = Value("r23-thickness", "cm_per_inch", Fraction)

"""Rule data for the seven States, sleep and withdrawal. A text cell, such as Immobile, blocks the roll."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from stepdice.games.alpha_omega.rule_data.bands import Band
from stepdice.rulebook.declarations import Rows, Value
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True)
class StateRow:
    level: int
    name: str


@dataclass(frozen=True)
class SizeRow(StateRow):
    scale: str
    athleticism_steps: int
    acumen_steps: int


@dataclass(frozen=True)
class SpeedRow(StateRow):
    reaction: int | str
    athleticism_steps: int | str


@dataclass(frozen=True)
class FearRow(StateRow):
    steps: int | str


@dataclass(frozen=True)
class DensityRow(StateRow):
    resistance: int
    unarmed_damage: int
    against: Literal["All but Void", "Kinetic"] | None = None
    special: str = ""


@dataclass(frozen=True)
class DispositionRow(StateRow):
    coercion_steps: int | str


@dataclass(frozen=True)
class ThoughtRow(StateRow):
    mental_steps: int
    reaction: int


@dataclass(frozen=True)
class EmotionRow(StateRow):
    mental_bonus: int
    defense: int
    ranged_damage: int
    melee_damage: int


@dataclass(frozen=True)
class SleepRow:
    days: int
    short: int | str | None = None
    normal: int | str | None = None
    long: int | str | None = None


@dataclass(frozen=True)
class WithdrawalRow:
    hours: Band
    steps: int
    name: str
    signs: str


MAX_STATE_LEVEL: Value[int] = Value("r39-stacking", "farthest_level", Annotated[int, FieldSpec(minimum=0)])
SIZE = Rows("size", SizeRow)
SPEED = Rows("speed", SpeedRow)
FEAR = Rows("fear", FearRow)
DENSITY = Rows("density", DensityRow)
DISPOSITION = Rows("disposition", DispositionRow)
THOUGHT = Rows("thought", ThoughtRow)
EMOTION = Rows("emotion", EmotionRow)
SLEEP = Rows("sleep", SleepRow)
WITHDRAWAL = Rows("withdrawal", WithdrawalRow)
SLEEP_HOURS = Value("sleep", "hours", dict[str, Annotated[Fraction, FieldSpec(minimum=0)]])

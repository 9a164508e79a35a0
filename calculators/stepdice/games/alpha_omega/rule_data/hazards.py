"""Rule data for falls and vehicle maneuvers."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.games.alpha_omega.rule_data.bands import Band
from stepdice.rulebook.declarations import Rows, Values
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True)
class FallRow:
    meters: tuple[Fraction, ...]
    feet: tuple[Fraction, ...]
    dr: int


@dataclass(frozen=True)
class FallUnits:
    precision: Fraction
    meters_per_foot: Fraction


@dataclass(frozen=True)
class VelocityRow:
    modifier: int
    percent: Band | None = None
    velocity: int | None = None


@dataclass(frozen=True)
class ManeuverDifficultyRow:
    name: str
    modifier: int


@dataclass(frozen=True)
class RatingRow:
    rating: tuple[int, ...]
    dr: int


@dataclass(frozen=True)
class RatingPattern:
    """Past the end of the table, the DR rises by `dr` for every `ratings` points of Maneuver Rating."""

    dr: Annotated[int, FieldSpec(minimum=0)]
    ratings: Annotated[int, FieldSpec(minimum=1)]


FALLS = Rows("falling", FallRow)
FALL_UNITS = Values("r26-fall-limits", FallUnits)
VELOCITIES = Rows("maneuver-velocity", VelocityRow)
MANEUVER_DIFFICULTIES = Rows("maneuver-difficulty", ManeuverDifficultyRow)
MANEUVER_RATINGS = Rows("maneuvers", RatingRow)
RATING_PATTERN = Values("r28-high-ratings", RatingPattern)

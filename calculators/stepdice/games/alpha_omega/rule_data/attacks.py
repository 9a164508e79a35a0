"""Rule data for stances, cover, range, target dispositions and criticals."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from stepdice.rulebook.declarations import Rows, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options


@dataclass(frozen=True)
class StanceRow:
    name: str
    target: int
    attacker: int


@dataclass(frozen=True)
class CoverRow:
    name: str
    dr: int | None = None  # None if the target cannot be shot at
    when: str = ""


@dataclass(frozen=True)
class RangeRow:
    rating: int
    weapons: str
    nearest: Fraction
    farthest: Fraction
    increment: Annotated[int, FieldSpec(minimum=1)]
    short: int = 0  # added to the DR for each meter closer than `nearest`


@dataclass(frozen=True)
class TargetDispositionRow:
    name: str
    dr: tuple[int, ...]


@dataclass(frozen=True)
class CriticalRow:
    roll: int
    name: str
    effect: str


RANGED_STANCES = Rows("ranged-stances", StanceRow)
MELEE_STANCES = Rows("melee-stances", StanceRow)
COVER = Rows("cover", CoverRow)
RANGES = Rows("range", RangeRow)
TARGET_DISPOSITIONS = Rows("target-disposition", TargetDispositionRow)
CRITICAL_SUCCESSES = Rows("critical-successes", CriticalRow)
CRITICAL_FAILURES = Rows("critical-failures", CriticalRow)


def _list_stance_options(rules: Rulebook) -> Options:
    return {row.name: (row.name, row.name.removeprefix("Lying ")) for row in rules[RANGED_STANCES]}


def _list_cover_options(rules: Rulebook) -> Options:
    return {row.name: (row.name, row.name.removesuffix(" Cover")) for row in rules[COVER]}


def _list_disposition_options(rules: Rulebook) -> Options:
    return {row.name: (row.name, f"Target {row.name}") for row in rules[TARGET_DISPOSITIONS]}


def list_engaged_modifiers(rules: Rulebook) -> list[int]:
    """Return the alternative DR modifiers that the table gives for an engaged target (R14)."""
    return [dr for row in rules[TARGET_DISPOSITIONS] if len(row.dr) > 1 for dr in row.dr]


# The default rows, whose modifiers are 0.
STANDING, NO_COVER = "Standing", "No Cover"

StanceName = Annotated[str, FieldSpec(options=_list_stance_options)]
CoverName = Annotated[str, FieldSpec(options=_list_cover_options)]
Dispositions = Annotated[tuple[str, ...], FieldSpec(options=_list_disposition_options, max_length=20)]
Meters = Annotated[Fraction, FieldSpec(minimum=0, maximum=100_000)]


@dataclass(frozen=True)
class StanceAsCover:
    stance: StanceName
    counts_as: CoverName


StanceAndCover = Literal["higher", "add"]
SeveralDispositions = Literal["strongest", "add"]

STANCE_AND_COVER: Value[StanceAndCover] = Value("r12-stance-or-cover", "combined", StanceAndCover)
STANCE_AS_COVER = Values("r13-cover-limits", StanceAsCover)
RANGE_PRECISION = Value("r11-short-range", "precision", Fraction)
ENGAGED_MODIFIER = Value("r14-engaged", "dr", int)
SEVERAL_DISPOSITIONS: Value[SeveralDispositions] = Value(
    "r15-strongest-disposition", "combined", SeveralDispositions
)

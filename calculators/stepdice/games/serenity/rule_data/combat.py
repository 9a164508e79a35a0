"""Rule data for movement, attacks and defenses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Protocol

from stepdice.formatting import format_signed
from stepdice.rulebook.declarations import Rows, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

SmallCount = Annotated[int, FieldSpec(minimum=1, maximum=10)]
NonNegative = Annotated[int, FieldSpec(minimum=0, maximum=1000)]
Distance = Annotated[int, FieldSpec(minimum=0, maximum=100_000)]  # in feet


@dataclass(frozen=True)
class AimRules:
    steps: int
    max_turns: Annotated[NonNegative, FieldSpec(key="most_turns")]


@dataclass(frozen=True)
class BurstRules:
    shots: SmallCount
    steps: int


@dataclass(frozen=True)
class DisarmRules:
    melee_steps: int
    ranged_steps: int
    difficulty: NonNegative


@dataclass(frozen=True)
class ExplosionRules:
    difficulty: NonNegative
    dice_lost: SmallCount  # for each range increment after the first


@dataclass(frozen=True)
class RangeRow:
    name: str
    steps: int


@dataclass(frozen=True)
class CoverRow:
    name: str
    bonus: NonNegative


@dataclass(frozen=True)
class VisionRow:
    name: str
    description: Annotated[str, FieldSpec(key="when")]
    bonus: NonNegative
    applies_up_close: Annotated[bool, FieldSpec(key="up_close")]


@dataclass(frozen=True)
class CalledShotRow:
    name: str
    bonus: NonNegative
    weapon_steps: int
    is_head: Annotated[bool, FieldSpec(key="head")] = False


WALK_SPEED: Value[int] = Value("movement", "walk", NonNegative)
RUN_BASE_SPEED: Value[int] = Value("running", "base", NonNegative)
RUN_ACTIONS: Value[int] = Value("running", "actions", NonNegative)
AIM = Values("aim", AimRules)
ALL_OUT_STEPS = Value("all-out-attack", "steps", int)
ALL_OUT_DEFENSE_STEPS = Value("all-out-defense", "steps", int)
THREATENING_STEPS = Value("threatening", "steps", int)
CROWD_STEPS = Value("crowd", "steps", int)
MAX_THROWN_PENALTY = Value("thrown-weapon", "most", int)
MAX_IMPROVISED_PENALTY = Value("improvised-weapon", "most", int)
BURST = Values("burst", BurstRules)
AUTOFIRE_ATTACK_DIFFICULTY: Value[int] = Value("autofire", "attack", NonNegative)
AUTOFIRE_DEFENSE_DIFFICULTY: Value[int] = Value("autofire", "defense", NonNegative)
AUTOFIRE_ROUNDS: Value[int | None] = Value("autofire-rounds", "rounds", NonNegative | None)
DISARM = Values("disarm", DisarmRules)
EASY_TARGET_DEFENSE: Value[int] = Value("easy-target", "difficulty", NonNegative)
PRONE_STEPS = Value("prone", "attack_steps", int)
BLIND_DEFENSE_DIFFICULTY: Value[int] = Value("firing-blind", "difficulty", NonNegative)
POINT_BLANK_DISTANCE: Value[int] = Value("range", "point_blank", Distance)
RANGE_BANDS = Value("range-bands", "increments", dict[str, NonNegative | None])
CALLED_SHOT_EFFECTS = Value("called-shot-effects", "effects", dict[str, str | None])
EXPLOSION = Values("explosions", ExplosionRules)
EXPLOSION_COVER = Value("explosion-cover", "dice", dict[str, Annotated[int, FieldSpec(minimum=0)] | None])
RANGE_ROWS = Rows("range", RangeRow)
COVER_ROWS = Rows("cover", CoverRow)
VISION_ROWS = Rows("vision", VisionRow)
CALLED_SHOT_ROWS = Rows("called-shots", CalledShotRow)

NO_COVER, CLEAR, BLIND, POINT_BLANK = "none", "clear", "blind", "point-blank"


class _NamedRow(Protocol):
    @property
    def name(self) -> str: ...


def _declare_index[Row: _NamedRow](rows: Rows[Row]) -> Callable[[Rulebook], dict[str, Row]]:
    """Return a declaration of `rows` by lower-case name."""
    return lambda rules: {row.name.lower(): row for row in rules[rows]}


RANGES = _declare_index(RANGE_ROWS)
COVERS = _declare_index(COVER_ROWS)
VISIONS = _declare_index(VISION_ROWS)
CALLED_SHOTS = _declare_index(CALLED_SHOT_ROWS)


def _build_option(name: str, amount: int) -> tuple[str, str]:
    return f"{name} ({format_signed(amount)})" if amount else name, name


def _list_range_options(rules: Rulebook) -> Options:
    return {key: _build_option(row.name, row.steps) for key, row in rules[RANGES].items()}


def _list_cover_options(rules: Rulebook) -> Options:
    return {NO_COVER: "None"} | {
        key: _build_option(row.name, row.bonus) for key, row in rules[COVERS].items()
    }


def _list_blast_cover_options(rules: Rulebook) -> Options:
    return {NO_COVER: "None"} | {key: row.name for key, row in rules[COVERS].items()}


def _list_vision_options(rules: Rulebook) -> Options:
    impaired = {key: _build_option(row.name, row.bonus) for key, row in rules[VISIONS].items()}
    return {CLEAR: "Clear", **impaired, BLIND: ("Pitch black", "Blinded")}


def _list_called_shot_options(rules: Rulebook) -> Options:
    return {key: _build_option(row.name, row.bonus) for key, row in rules[CALLED_SHOTS].items()}


RangeName = Annotated[str, FieldSpec(options=_list_range_options)]
CoverName = Annotated[str, FieldSpec(options=_list_cover_options)]
BlastCoverName = Annotated[str, FieldSpec(options=_list_blast_cover_options)]
VisionName = Annotated[str, FieldSpec(options=_list_vision_options)]
CalledShotName = Annotated[str, FieldSpec(options=_list_called_shot_options)]

PRONE_COVER: Value[str] = Value("prone", "cover", CoverName)

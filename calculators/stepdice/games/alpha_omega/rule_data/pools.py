"""Rule data for pools, checks, segments and movement."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from stepdice.dice.notation import Dice
from stepdice.errors import InputError
from stepdice.rulebook.declarations import Rows, Value
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

# The search for the best split is exponential in the number of dice.
MAX_POOL_DICE = 8


@dataclass(frozen=True)
class PoolRow:
    score: tuple[int, ...]
    pool: Dice
    average: Fraction
    maximum: int
    segments: tuple[int, ...]

    def __post_init__(self) -> None:
        if len(self.pool.sides) > MAX_POOL_DICE or self.pool != Dice(self.pool.sides):
            raise InputError("pool", f"expected up to {MAX_POOL_DICE} dice, with no bonus or multiplier")


@dataclass(frozen=True)
class DifficultyRow:
    name: str
    skill: int
    quality: int


@dataclass(frozen=True)
class MovementRates:
    swim: int
    crawl: int
    monkey_run: int
    walk: int
    run: int
    sprint: int
    flying: int


@dataclass(frozen=True)
class MovementRow(MovementRates):
    athleticism: tuple[int, ...]


SegmentsMovedBy = Literal["states", "nothing", "states-and-steps"]

POOLS = Rows("dice-pools", PoolRow)
DIFFICULTIES = Rows("difficulty", DifficultyRow)
MOVEMENT = Rows("movement", MovementRow)
SEGMENT_COUNT: Value[int] = Value("combat-turn", "segments", Annotated[int, FieldSpec(minimum=1, maximum=12)])
SEGMENTS_MOVED_BY: Value[SegmentsMovedBy] = Value("r5-segments-score", "moved_by", SegmentsMovedBy)
HAMSTRUNG_DIVISOR: Value[int] = Value(
    "r9-movement", "hamstrung_divisor", Annotated[int, FieldSpec(minimum=1)]
)
MIN_SCORE: Value[int] = Value("r4-score-limits", "lowest", Annotated[int, FieldSpec(minimum=1)])
MAX_SCORE: Value[int] = Value("r4-score-limits", "highest", Annotated[int, FieldSpec(minimum=1)])
FOUR_SEGMENT_SCORES = Value("r6-four-segments", "scores", tuple[int, ...])


def get_score_bounds(rules: Rulebook) -> tuple[int, int]:
    return rules[MIN_SCORE], rules[MAX_SCORE]


def _list_difficulty_options(rules: Rulebook) -> Options:
    return {row.name.lower(): row.name for row in rules[DIFFICULTIES]}


Score = Annotated[int, FieldSpec(bounds=get_score_bounds)]
Bonus = Annotated[int, FieldSpec(minimum=-500, maximum=500)]
Rating = Annotated[int, FieldSpec(minimum=-100, maximum=1000)]
Difficulty = Annotated[Rating | str, FieldSpec(options=_list_difficulty_options)]

"""Rule data for the basic roll."""

from dataclasses import dataclass
from typing import Annotated, Literal

from stepdice.dice.ladder import Ladder
from stepdice.dice.notation import StepDie
from stepdice.rulebook.declarations import Rows, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

Count = Annotated[int, FieldSpec(minimum=0)]
Multiplier = Annotated[int, FieldSpec(minimum=1)]


@dataclass(frozen=True)
class StepRow:
    step: int
    die: StepDie


@dataclass(frozen=True)
class DifficultyRow:
    name: str
    number: Count


@dataclass(frozen=True)
class PlotPointRules:
    starting_count: Annotated[Count, FieldSpec(key="start")]
    max_count: Annotated[Count, FieldSpec(key="most")]
    carryover_count: Annotated[Count, FieldSpec(key="kept")]  # between sessions
    bonus_after_roll: Annotated[Count, FieldSpec(key="after_roll")]  # for each point


PenalizedActions = Literal["all", "in-order"]
PenalizedAttributes = Literal["both", "smaller"]

STEPS = Rows("steps", StepRow)
DIFFICULTIES = Rows("difficulty", DifficultyRow)
EXTRAORDINARY_MARGIN: Value[int] = Value("extraordinary-success", "margin", Count)
COMPLEX_ACTION_MULTIPLIER: Value[int] = Value("complex-action", "times", Multiplier)
PLOT_POINTS = Values("plot-points", PlotPointRules)
EXTRA_ACTION_STEPS = Value("actions", "steps_each", int)
PENALIZED_ACTIONS: Value[PenalizedActions] = Value("extra-actions-order", "penalized", PenalizedActions)
WOUND_PENALTY_STEPS = Value("wound-penalty", "steps", int)
PENALIZED_ATTRIBUTES: Value[PenalizedAttributes] = Value(
    "wounds-on-two-attributes", "lowered", PenalizedAttributes
)


def _build_ladder(rules: Rulebook) -> Ladder[StepDie]:
    return Ladder(row.die for row in rules[STEPS])


LADDER = _build_ladder


def _get_plot_point_bounds(rules: Rulebook) -> tuple[int, int]:
    """One roll may take all the points that can be held, or enough for the largest die."""
    return 0, max(rules[PLOT_POINTS].max_count, len(rules[STEPS]))


def _index_difficulties(rules: Rulebook) -> dict[str, int]:
    return {row.name.lower(): row.number for row in rules[DIFFICULTIES]}


def _list_die_options(rules: Rulebook) -> Options:
    return {str(die): str(die) for die in rules[LADDER].dice}


def _list_difficulty_options(rules: Rulebook) -> Options:
    return {row.name.lower(): (f"{row.name} ({row.number})", row.name) for row in rules[DIFFICULTIES]}


Die = Annotated[StepDie, FieldSpec(options=_list_die_options)]
Difficulty = Annotated[int | str, FieldSpec(options=_list_difficulty_options, minimum=0, maximum=200)]
Steps = Annotated[int, FieldSpec(minimum=-24, maximum=24)]
PlotPointsSpent = Annotated[int, FieldSpec(minimum=0, bounds=_get_plot_point_bounds)]
RollTotal = Annotated[int, FieldSpec(minimum=0, maximum=500)]


def resolve_difficulty(rules: Rulebook, difficulty: int | str) -> int:
    """Return the number of a difficulty that is given by name or by number."""
    return difficulty if isinstance(difficulty, int) else rules[_index_difficulties][difficulty.lower()]


def format_difficulty(rules: Rulebook, number: int) -> str:
    """Return text such as "Average (7)", or only `number` if it has no name."""
    return next(
        (f"{row.name} ({number})" for row in rules[DIFFICULTIES] if row.number == number), str(number)
    )

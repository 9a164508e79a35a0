"""A person's level in each State, with their lost sleep and withdrawal."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal

from stepdice.games.alpha_omega.rule_data.states import (
    DENSITY,
    DISPOSITION,
    EMOTION,
    FEAR,
    MAX_STATE_LEVEL,
    SIZE,
    SPEED,
    THOUGHT,
)
from stepdice.rulebook.declarations import Rows
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

# Each State's table, by the name of its field in `Condition`.
STATE_TABLES: dict[str, Rows[Any]] = {
    f"{table.entry_id}_level": table for table in (FEAR, THOUGHT, EMOTION, SPEED, SIZE, DENSITY, DISPOSITION)
}


def _get_level_bounds(rules: Rulebook) -> tuple[int, int]:
    return -rules[MAX_STATE_LEVEL], rules[MAX_STATE_LEVEL]


StateLevel = Annotated[int, FieldSpec(bounds=_get_level_bounds)]
Sleeper = Literal["short", "normal", "long"]
SleeplessDays = Annotated[int, FieldSpec(minimum=0, maximum=1000)]
WithdrawalHours = Annotated[Fraction, FieldSpec(minimum=0, maximum=100_000)]


@dataclass(frozen=True, kw_only=True)
class Condition:
    fear_level: StateLevel = 0
    thought_level: StateLevel = 0
    emotion_level: StateLevel = 0
    speed_level: StateLevel = 0
    size_level: StateLevel = 0
    density_level: StateLevel = 0
    disposition_level: StateLevel = 0
    sleepless_days: SleeplessDays = 0
    sleeper: Sleeper = "normal"
    withdrawal_hours: WithdrawalHours | None = None  # None if not addicted

"""Rule data for injuries."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.rulebook.declarations import Value, Values
from stepdice.schema.fields import FieldSpec

Positive = Annotated[int, FieldSpec(minimum=1, maximum=200)]
Band = tuple[int | None, ...]  # inclusive (minimum, maximum); None is unbounded


def is_in_band(band: Band, number: int) -> bool:
    minimum, maximum = (*band, None, None)[:2]
    return (minimum is None or minimum <= number) and (maximum is None or number <= maximum)


@dataclass(frozen=True)
class RisingDifficulty:
    """A difficulty that starts at `first` and increases by `rise` each time."""

    first: Positive
    rise: Positive

    def get_difficulty(self, rise_count: int) -> int:
        return self.first + self.rise * rise_count


WOUND_PENALTY_PERCENT: Value[int] = Value(
    "wound-penalty", "percent", Annotated[int, FieldSpec(minimum=1, maximum=100)]
)
PASSING_OUT = Values("passing-out", RisingDifficulty)
DYING = Values("dying", RisingDifficulty)
SHOCK_DIFFICULTY: Value[int] = Value("shock", "difficulty", Positive)
TREATING_SHOCK = Values("treating-shock", RisingDifficulty)
BLEEDING_WOUNDS: Value[int] = Value("bleeding", "wounds", Positive)
BLEEDING_DIFFICULTY: Value[int] = Value("bleeding", "difficulty", Positive)

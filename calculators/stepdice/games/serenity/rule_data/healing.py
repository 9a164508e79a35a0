"""Rule data for recovery and medical treatment."""

from dataclasses import dataclass

from stepdice.dice.notation import Dice
from stepdice.games.serenity.rule_data.injury import Band, Positive, RisingDifficulty
from stepdice.rulebook.declarations import Rows, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Options


@dataclass(frozen=True)
class RestRules:
    """The hours that heal one point of Stun."""

    resting: Positive
    sleeping: Positive


@dataclass(frozen=True)
class MendingRules:
    difficulty: Positive
    days: Positive  # for each Wound
    botch_wounds: Dice
    wait_days: Positive  # after a failed roll


@dataclass(frozen=True)
class SuppliesRow:
    name: str
    steps: int = 0
    difficulty: int = 0


@dataclass(frozen=True)
class SurgeryRow:
    wounds: Band
    difficulty: Positive
    heals: Positive | None = None


SECOND_WIND_HOURS: Value[int] = Value("second-wind", "hours", Positive)
REST = Values("rest", RestRules)
MENDING = Values("mending", MendingRules)
BURN_HEALING_MULTIPLIER: Value[int] = Value("burns", "times_slower", Positive)
FIRST_AID_DIFFICULTY: Value[int] = Value("first-aid", "difficulty", Positive)
SUPPLIES = Rows("first-aid-modifiers", SuppliesRow)
REVIVING = Values("reviving", RisingDifficulty)
REVIVING_ENDURANCE_DIFFICULTY: Value[int] = Value("reviving-endurance", "difficulty", Positive)
WAKING_DIFFICULTY: Value[int] = Value("waking", "difficulty", Positive)
PAINKILLERS_DIFFICULTY: Value[int] = Value("painkillers", "difficulty", Positive)
SURGERY_ROWS = Rows("surgery-table", SurgeryRow)
MEDICAL_SPECIALTIES: Value[dict[str, tuple[str, ...]]] = Value(
    "medical-specialties", "specialties", dict[str, tuple[str, ...]]
)


def list_supplies_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[SUPPLIES]}

"""Rule data for Sources, Intentions, and an Effect's costs in DR, time and Endurance."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.dice.notation import Dice
from stepdice.games.alpha_omega.rule_data.bands import Band
from stepdice.rulebook.declarations import Rows, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options


@dataclass(frozen=True)
class CostRow:
    band: Band | Dice | str
    dr: int


@dataclass(frozen=True)
class WieldingTimeRow:
    band: Band
    segments: int


@dataclass(frozen=True)
class EnduranceRates:
    per_segment: Annotated[int, FieldSpec(minimum=0)]  # of Wielding Time, before Time on Target
    per_saved_segment: Annotated[int, FieldSpec(minimum=0)]


@dataclass(frozen=True)
class SourceRow:
    name: str


@dataclass(frozen=True)
class IntentionRow:
    name: str
    group: str


RANGE_COSTS = Rows("effect-range", CostRow)
TARGET_COSTS = Rows("effect-targets", CostRow)
DAMAGE_COSTS = Rows("effect-damage", CostRow)
STRUCTURE_COSTS = Rows("effect-structure", CostRow)
WEIGHT_COSTS = Rows("effect-weight", CostRow)
COMBAT_DURATION_COSTS = Rows("effect-combat-duration", CostRow)
DURATION_COSTS = Rows("effect-duration", CostRow)
MAJOR_MODIFIER_COSTS = Rows("effect-major", CostRow)
MINOR_MODIFIER_COSTS = Rows("effect-minor", CostRow)
TIME_ON_TARGET_COSTS = Rows("time-on-target", CostRow)
WIELDING_TIMES = Rows("wielding-time", WieldingTimeRow)
ENDURANCE_RATES = Values("effect-endurance", EnduranceRates)
SOURCES = Rows("wielding-sources", SourceRow)
INTENTIONS = Rows("intentions", IntentionRow)


def list_source_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[SOURCES]}


def list_intention_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[INTENTIONS]}


SourceName = Annotated[str, FieldSpec(options=list_source_options)]
IntentionName = Annotated[str, FieldSpec(options=list_intention_options)]

"""An Effect, and the table that prices each of its factors."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from stepdice.dice.notation import Dice
from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.rolls.checks import RollRequest
from stepdice.games.alpha_omega.rolls.moves import DEFAULT_SCORE, DamageType, Move
from stepdice.games.alpha_omega.rule_data import effects as tables
from stepdice.games.alpha_omega.rule_data.bands import Band
from stepdice.games.alpha_omega.rule_data.effects import CostRow
from stepdice.games.alpha_omega.rule_data.pools import Score
from stepdice.games.alpha_omega.states.modifiers import CheckKind
from stepdice.rulebook.declarations import Rows
from stepdice.schema.fields import FieldSpec

MAX_MAJOR_COST = 1000

# A quantity, or the band that contains it.
Amount = Annotated[Fraction | Band, FieldSpec(minimum=0)]
Count = Annotated[int | Band, FieldSpec(minimum=0)]
type FactorValue = Fraction | int | Band | Dice | str


@dataclass(frozen=True, kw_only=True)
class Effect:
    name: str = ""
    notes: Annotated[str, FieldSpec(max_length=2000)] = ""
    range: Amount | Literal["Touch"] | None = None
    targets_or_area: Amount | Literal["Self"] | None = None
    damage_or_healing: Dice | Literal["Base"] | None = None
    heals: bool = False
    damage_type: DamageType = "other"
    structural_integrity: Amount | None = None
    weight: Amount | None = None
    duration_combat: Count | None = None
    duration_non_combat: Amount | None = None
    major_modifier: Count | None = None
    minor_modifier: Count | None = None
    time_on_target: Annotated[int, FieldSpec(minimum=0)] = 0  # segments saved
    # By size of major modifier, a DR that replaces the table's (R32).
    major_costs: Annotated[
        dict[str, int | None], FieldSpec(minimum=0, maximum=MAX_MAJOR_COST, max_length=20)
    ] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Wielder(RollRequest):
    name: str = ""
    score: Score = DEFAULT_SCORE
    check: CheckKind = "skill"

    def is_copy_of(self, move: Move) -> bool:
        """Whether `format_wielder_name` made this wielder's name from the name of `move`."""
        return self.name.endswith(format_wielder_name("", move))

    def to_move(self) -> Move:
        name = self.name or f"Saved wielder (score {self.score}, {format_signed(self.bonus)})"
        return Move(name=name, score=self.score, bonus=self.bonus, quality=self.quality, check=self.check)


def format_wielder_name(character_name: str, move: Move) -> str:
    return f"{character_name}, {move.name}"


@dataclass(frozen=True, kw_only=True)
class SavedEffect(Effect):
    wielder: Wielder | None = None


class Factor(NamedTuple):
    name: str
    table: Rows[CostRow]
    unit: str = ""
    exclusive_with: str = ""  # the key of the factor that cannot be used with this one (R31)
    rulings: tuple[str, ...] = ()


# The factors whose sum determines Wielding Time, by the name of their field in `Effect`.
BASE_FACTORS = {
    "range": Factor("Range", tables.RANGE_COSTS, "m", rulings=("r30-effect-units",)),
    "targets_or_area": Factor("Targets or area", tables.TARGET_COSTS, rulings=("r30-effect-units",)),
    "damage_or_healing": Factor("Damage or healing", tables.DAMAGE_COSTS),
    "structural_integrity": Factor("Structural Integrity", tables.STRUCTURE_COSTS),
    "weight": Factor("Weight", tables.WEIGHT_COSTS, "lb"),
    "duration_combat": Factor(
        "Duration in turns", tables.COMBAT_DURATION_COSTS, exclusive_with="duration_non_combat"
    ),
    "duration_non_combat": Factor(
        "Duration out of combat", tables.DURATION_COSTS, "min", "duration_combat", ("r35-last-column",)
    ),
    "minor_modifier": Factor("Minor modifier", tables.MINOR_MODIFIER_COSTS, exclusive_with="major_modifier"),
    "major_modifier": Factor(
        "Major modifier",
        tables.MAJOR_MODIFIER_COSTS,
        exclusive_with="minor_modifier",
        rulings=("r32-major-costs",),
    ),
}
TIME_ON_TARGET = Factor("Time on Target", tables.TIME_ON_TARGET_COSTS)
FACTORS = BASE_FACTORS | {"time_on_target": TIME_ON_TARGET}

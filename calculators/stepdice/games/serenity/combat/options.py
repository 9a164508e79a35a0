"""The circumstances of an attack, both sides' choices, and the totals that were rolled.

A calculator's input and a fight's saved attack extend these records, so the field names are released keys.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from stepdice.errors import InputError
from stepdice.games.serenity.rule_data.combat import (
    CLEAR,
    NO_COVER,
    CalledShotName,
    CoverName,
    Distance,
    RangeName,
    VisionName,
)
from stepdice.games.serenity.rule_data.rolls import PlotPointsSpent, RollTotal
from stepdice.schema.fields import FieldSpec

MAX_AIM_TURNS = 100

DefenseType = Literal["dodge", "block", "innate", "unaware", "held", "feinted"]
AimTurns = Annotated[int, FieldSpec(minimum=0, maximum=MAX_AIM_TURNS)]
DamageTotal = Annotated[int, FieldSpec(minimum=-10_000, maximum=500)]
CoverDice = Annotated[int, FieldSpec(minimum=0, maximum=100)]
Botched = Annotated[bool, FieldSpec(rule="botch-fails")]
# Users write a penalty with or without its sign, so only the magnitude counts.
_StepsLost = Annotated[int, FieldSpec(minimum=-12, maximum=12)]


@dataclass(frozen=True, kw_only=True)
class AttackContext:
    range: RangeName | None = None
    vision: VisionName = CLEAR
    distance: Annotated[Distance | None, FieldSpec(rule="range-bands")] = None
    prone: Annotated[bool, FieldSpec(rule="prone")] = False  # the attacker
    called_shot: Annotated[CalledShotName | None, FieldSpec(rule="called-shots")] = None
    crowd: Annotated[bool, FieldSpec(rule="crowd")] = False
    thrown: Annotated[_StepsLost, FieldSpec(rule="thrown-weapon")] = 0
    improvised: Annotated[_StepsLost, FieldSpec(rule="improvised-weapon")] = 0


@dataclass(frozen=True, kw_only=True)
class AttackStance:
    """The attacker's choices that apply to every kind of attack."""

    aim: AimTurns = 0
    all_out: bool = False
    threatening: Annotated[bool, FieldSpec(rule="threatening")] = False

    def to_options(self, burst: bool = False, autofire: bool = False) -> AttackOptions:
        return AttackOptions(
            aim=self.aim, all_out=self.all_out, threatening=self.threatening, burst=burst, autofire=autofire
        )


@dataclass(frozen=True, kw_only=True)
class AttackOptions(AttackStance):
    burst: bool = False
    autofire: Annotated[bool, FieldSpec(rule="autofire")] = False

    def __post_init__(self) -> None:
        if self.burst and self.autofire:
            raise InputError("autofire", "an attack is a burst or autofire, not both")

    def without_first_attack_bonuses(self) -> AttackOptions:
        if not (self.aim or self.threatening):
            return self
        return AttackOptions(all_out=self.all_out, burst=self.burst, autofire=self.autofire)


@dataclass(frozen=True, kw_only=True)
class DefenseOptions:
    defends: DefenseType | None = None  # None is a dodge if the target has the skill, else innate defense
    cover: CoverName = NO_COVER
    target_prone: Annotated[bool, FieldSpec(rule="prone")] = False
    all_out_defense: Annotated[bool, FieldSpec(rule="all-out-defense")] = False


@dataclass(frozen=True, kw_only=True)
class DamageReduction:
    """The Plot Points that the target spends against a hit, and the total of their die."""

    plot_points: PlotPointsSpent = 0
    plot_roll: Annotated[
        RollTotal | None, FieldSpec(applies_if=lambda raw_input: bool(raw_input.get("plot_points")))
    ] = None


@dataclass(frozen=True, kw_only=True)
class AttackTotals(DamageReduction):
    """The totals of one attack. `defense_total` excludes cover, vision and a called shot."""

    attack_total: RollTotal | None = None
    defense_total: RollTotal | None = None
    weapon_roll: DamageTotal | None = None
    botched: Botched = False


NO_TOTALS = AttackTotals()

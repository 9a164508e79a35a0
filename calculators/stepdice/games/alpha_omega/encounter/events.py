"""What a fight's commands report. Events carry names, so they can be formatted without the state."""

from dataclasses import dataclass

from stepdice.dice.notation import Dice
from stepdice.games.alpha_omega.health.injuries import DamageTaken, HealingReceived


@dataclass(frozen=True)
class CheckResult:
    dice: Dice
    total: int
    dr: int
    is_success: bool


@dataclass(frozen=True)
class TargetResult:
    target_name: str
    health_change: DamageTaken | HealingReceived | None


@dataclass(frozen=True)
class TimedEvent:
    turn: int
    segment: int
    actor_name: str


@dataclass(frozen=True)
class AttackResolved(TimedEvent):
    move_name: str
    check: CheckResult
    target: TargetResult


@dataclass(frozen=True)
class CheckResolved(TimedEvent):
    move_name: str
    check: CheckResult


@dataclass(frozen=True)
class WieldingAttempted(TimedEvent):
    effect_name: str
    check: CheckResult
    endurance_cost: int
    endurance: int | None  # after the cost; None if the wielder's Endurance is untracked


@dataclass(frozen=True)
class EffectApplied(TimedEvent):
    effect_name: str
    targets: tuple[TargetResult, ...]


type EncounterEvent = AttackResolved | CheckResolved | WieldingAttempted | EffectApplied

"""What a command did to one character."""

from dataclasses import dataclass

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.health.recovery import RecoveryEvent
from stepdice.games.serenity.play.pending_checks import PendingCheck
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.results import PoolResult


@dataclass(frozen=True)
class HitTaken:
    stun: int
    wounds: int
    triggers: tuple[TraitEffect, ...]  # the effects that the Wounds set off


@dataclass(frozen=True)
class CheckResolved:
    check: PendingCheck
    succeeded: bool
    result: PoolResult | None  # None if it was rolled with real dice
    plot_points: int
    faint_minutes: int = 0


@dataclass(frozen=True)
class SecondWindTaken:
    die: StepDie | None
    total: int
    stun_healed: int


@dataclass(frozen=True)
class TimePassed:
    hours: int
    recovery_events: tuple[RecoveryEvent, ...]
    has_changed: bool
    urgent_condition: str  # "dying" or "bleeding", if that stopped the time early
    is_mending_hopeless: bool


@dataclass(frozen=True)
class PlotPointLimitExceeded:
    limit: int


@dataclass(frozen=True)
class RollMade:
    pool: DicePool
    result: PoolResult


@dataclass(frozen=True)
class RollBoosted:
    plot_points: int = 1


@dataclass(frozen=True)
class RollRepeated:
    first: PoolResult
    second: PoolResult
    selected: PoolResult
    keeps_better: bool = False


@dataclass(frozen=True)
class TraitPaidFor:
    trait_effect: TraitEffect
    plot_points: int


@dataclass(frozen=True)
class TurnsLost:
    trait_effect: TraitEffect
    amount: int  # in minutes for a faint, else in turns


@dataclass(frozen=True)
class RecurringStunTaken:
    trait_effect: TraitEffect
    points: int


@dataclass(frozen=True)
class SessionEnded:
    converted_points: int


type CharacterEvent = (
    HitTaken
    | CheckResolved
    | SecondWindTaken
    | TimePassed
    | PlotPointLimitExceeded
    | RollMade
    | RollBoosted
    | RollRepeated
    | TraitPaidFor
    | TurnsLost
    | RecurringStunTaken
    | SessionEnded
)

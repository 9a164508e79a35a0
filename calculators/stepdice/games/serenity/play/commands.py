"""The commands on one character."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from stepdice.games.serenity.character.model import AdvancementEntry
from stepdice.games.serenity.health.recovery import Activity
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import NO_OPTIONS, RollOptions, RollRequest
from stepdice.games.serenity.rolls.results import PoolResult

InjuryTrack = Literal["stun", "wounds", "shock"]
Condition = Literal[
    "unconscious", "painkillers", "bleeding", "stabilized", "on_the_mend", "second_wind_used", "dead"
]


@dataclass(frozen=True)
class AdjustInjury:
    """Add `amount` to a track. An increase is damage, but without the effects of traits."""

    track: InjuryTrack
    amount: int


@dataclass(frozen=True)
class TakeHit:
    """`stun` and `wounds` are what passed the armor. The effects of traits are added."""

    stun: int
    wounds: int
    is_burn: bool = False


@dataclass(frozen=True)
class SetCondition:
    condition: Condition
    is_active: bool


@dataclass(frozen=True)
class ResolveCheck:
    """Roll a `PendingCheck`, or record `succeeded` from real dice.

    It does nothing unless the check is due at `difficulty`, so a repeated command is harmless.
    """

    check_id: str
    difficulty: int
    succeeded: bool | None = None
    plot_points: int = 0


@dataclass(frozen=True)
class Bleed:
    """Take one turn of bleeding."""


@dataclass(frozen=True)
class TakeSecondWind:
    attribute: str = ""  # empty selects the better die


@dataclass(frozen=True)
class PassTime:
    hours: int
    activity: Activity


@dataclass(frozen=True)
class AdjustPlotPoints:
    amount: int


@dataclass(frozen=True)
class MakeRoll:
    """Roll `request`, and pay its Plot Points and its traded Stun. `situations` are toggled for this roll."""

    request: RollRequest
    options: RollOptions = NO_OPTIONS
    situations: tuple[str, ...] = ()


@dataclass(frozen=True)
class BoostRoll:
    """Spend `plot_points` after a roll. It does nothing if the character holds fewer."""

    plot_points: int = 1


@dataclass(frozen=True)
class UseTrait:
    """Use a limited or a paid effect. A reroll effect rolls `last_roll` again, if there is one.

    If the effect has prices, it does nothing unless `plot_points` is one of them and is affordable.
    """

    effect_key: str
    last_roll: tuple[DicePool, PoolResult] | None = None
    plot_points: int = 0


@dataclass(frozen=True)
class LoseTurns:
    """Trigger a "lost-turns" effect."""

    effect_key: str


@dataclass(frozen=True)
class TakeRecurringStun:
    """Take one turn of a "recurring-damage" effect, such as a major Allergy."""

    effect_key: str


@dataclass(frozen=True)
class AddAdvancement:
    entry: AdvancementEntry


@dataclass(frozen=True)
class EndSession:
    """Convert the spare Plot Points to Advancement Points, and renew the uses of traits."""


@dataclass(frozen=True)
class AdjustCredits:
    amount: Fraction


type CharacterCommand = (
    AdjustInjury
    | TakeHit
    | SetCondition
    | ResolveCheck
    | Bleed
    | TakeSecondWind
    | PassTime
    | AdjustPlotPoints
    | MakeRoll
    | BoostRoll
    | UseTrait
    | LoseTurns
    | TakeRecurringStun
    | AddAdvancement
    | EndSession
    | AdjustCredits
)

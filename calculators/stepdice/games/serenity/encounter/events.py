"""What a command did to an encounter. Each actor is the combatant as the event left them."""

from dataclasses import dataclass

from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.encounter.attack_resolution import AttackResolution, TargetResult
from stepdice.games.serenity.encounter.state import Combatant, CombatantActor, Encounter
from stepdice.games.serenity.health.recovery import Activity
from stepdice.games.serenity.health.treatments import Treatment
from stepdice.games.serenity.play.events import CharacterEvent
from stepdice.games.serenity.rolls.results import PoolResult


@dataclass(frozen=True)
class FightStarted:
    actors: tuple[CombatantActor, ...]  # in initiative order


@dataclass(frozen=True)
class FightEnded:
    turn_count: int


@dataclass(frozen=True)
class MinutePassed:
    pass


@dataclass(frozen=True)
class CrewTimePassed:
    hours: int
    activity: Activity
    is_in_days: bool


@dataclass(frozen=True)
class CombatantEvent:
    combatant_id: str
    actor: CombatantActor
    event: CharacterEvent


@dataclass(frozen=True)
class Aimed:
    actor: CombatantActor


@dataclass(frozen=True)
class Reloaded:
    actor: CombatantActor


@dataclass(frozen=True)
class FaintEnded:
    actor: CombatantActor


@dataclass(frozen=True)
class OngoingDamageTaken:
    """From bleeding or a trait's recurring Stun, at the end of a turn."""

    actor: CombatantActor


@dataclass(frozen=True)
class HoldEnded:
    """Its holder left the fight or cannot act."""

    actor: CombatantActor


@dataclass(frozen=True)
class TreatmentAttempted:
    treatment: Treatment
    patient: CombatantActor
    medic: CombatantActor
    succeeded: bool
    results: tuple[PoolResult, ...]


@dataclass(frozen=True)
class RescueOffer:
    """`cost` Plot Points of `combatant_id` can still turn the failed roll `title` into a success.

    `failed` holds the combatants involved as the failure left them, and `rescued` as they would be instead.
    """

    combatant_id: str
    title: str
    cost: int
    turn: int
    acting_id: str
    failed: dict[str, Combatant]
    rescued: dict[str, Combatant]

    def is_available(self, encounter: Encounter) -> bool:
        """It expires when the initiative advances, or when one of the combatants involved changes."""
        combatants = encounter.combatants
        return (self.turn, self.acting_id) == (encounter.turn, encounter.acting_id) and all(
            combatant_id in combatants and vars(combatants[combatant_id]) == vars(combatant)
            for combatant_id, combatant in self.failed.items()
        )


@dataclass(frozen=True)
class RescueAccepted:
    offer: RescueOffer
    actor: CombatantActor


@dataclass(frozen=True)
class TargetOutcome:
    result: TargetResult
    actor: CombatantActor
    is_injured: bool
    plot_points: int  # spent by the target
    triggers: tuple[TraitEffect, ...]  # the effects, other than checks, that their new Wounds set off


@dataclass(frozen=True)
class AttackApplied:
    resolution: AttackResolution
    outcomes: tuple[TargetOutcome, ...]


type EncounterEvent = (
    FightStarted
    | FightEnded
    | MinutePassed
    | CrewTimePassed
    | CombatantEvent
    | Aimed
    | Reloaded
    | FaintEnded
    | OngoingDamageTaken
    | HoldEnded
    | TreatmentAttempted
    | RescueOffer
    | RescueAccepted
    | AttackApplied
)

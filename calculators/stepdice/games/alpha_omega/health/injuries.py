"""The effect of damage and healing on an actor's Health and Bleeding Rate."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.games.alpha_omega.actor import Actor
from stepdice.games.alpha_omega.health.bleeding import find_bleeding_increase
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

MAX_HEALTH = 100_000
MAX_BLEEDING_RATE = 999

Health = Annotated[int, FieldSpec(minimum=-MAX_HEALTH, maximum=MAX_HEALTH)]
Endurance = Annotated[int, FieldSpec(minimum=-MAX_HEALTH, maximum=MAX_HEALTH)]
BleedingRate = Annotated[int, FieldSpec(minimum=0, maximum=MAX_BLEEDING_RATE)]


@dataclass(frozen=True)
class DamageTaken:
    """`health` and `bleeding_rate` are the values after the hit."""

    amount: int
    bleeding_increase: int
    health: int
    bleeding_rate: int


@dataclass(frozen=True)
class HealingReceived:
    """`amount` is the Health regained, and `health` is the value after it."""

    amount: int
    health: int


def resolve_damage(rules: Rulebook, actor: Actor, damage: int) -> DamageTaken:
    """`damage` is the amount after resistance."""
    increase = find_bleeding_increase(rules, damage)[1]
    health = max(actor.health - damage, -MAX_HEALTH)
    return DamageTaken(damage, increase, health, min(actor.bleeding_rate + increase, MAX_BLEEDING_RATE))


def resolve_healing(actor: Actor, amount: int) -> HealingReceived:
    """Healing stops at `actor.max_health`, and never lowers a Health that is already above it."""
    regained = max(0, min(amount, actor.max_health - actor.health))
    return HealingReceived(regained, actor.health + regained)

"""When each combatant acts, and which dice it has left."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from stepdice.errors import NoResult
from stepdice.games.alpha_omega.encounter.actions import get_available_moves
from stepdice.games.alpha_omega.encounter.state import Combatant
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True)
class CombatantSummary:
    segments: tuple[int, ...]
    remaining_dice_count: Annotated[int, FieldSpec(key="dice_left")]
    health: int
    blocked_reason: Annotated[str | None, FieldSpec(key="blocked")]  # why it cannot act


@dataclass(frozen=True)
class CombatantStatus(CombatantSummary):
    pool_sides: tuple[int, ...]  # of its default attack
    rulings: list[str]

    @property
    def has_health(self) -> bool:
        return self.health > 0

    def is_acting(self, segment: int) -> bool:
        return self.has_health and segment in self.segments


@lru_cache(maxsize=256)
def calculate_status(rules: Rulebook, combatant: Combatant) -> CombatantStatus:
    """`rules` must have the fight's house rules applied."""
    actor = combatant.to_actor()
    try:
        segments, pool, rulings = actor.find_active_segments(rules)
    except NoResult as error:
        return CombatantStatus((), 0, actor.health, error.reason, (), ["r39-stacking"])
    with suppress(NoResult):
        pool = actor.build_roll(rules, next(iter(get_available_moves(combatant, "attack").values()))).pool
    remaining_count = len({*range(len(pool.dice.sides))} - {*combatant.spent_indexes})
    return CombatantStatus(segments, remaining_count, actor.health, None, pool.dice.sides, rulings)

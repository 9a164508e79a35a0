"""Changes to one combatant. Every other part of the encounter keeps its identity."""

import copy
from typing import Any

from stepdice.games.alpha_omega.encounter.events import TargetResult
from stepdice.games.alpha_omega.encounter.state import Encounter
from stepdice.games.alpha_omega.health.injuries import resolve_damage, resolve_healing
from stepdice.rulebook.rulebook import Rulebook


def update_combatant(encounter: Encounter, combatant_id: str, **changes: Any) -> Encounter:
    combatant = copy.replace(encounter.combatants[combatant_id], **changes)
    return copy.replace(encounter, combatants=encounter.combatants | {combatant_id: combatant})


def apply_damage(
    rules: Rulebook, encounter: Encounter, target_id: str, damage: int
) -> tuple[Encounter, TargetResult]:
    """`damage` is the amount after resistance."""
    target = encounter.combatants[target_id]
    change = resolve_damage(rules, target.to_actor(), damage)
    encounter = update_combatant(encounter, target_id, health=change.health, bleeding=change.bleeding_rate)
    return encounter, TargetResult(target.display_name, change)


def apply_healing(encounter: Encounter, target_id: str, amount: int) -> tuple[Encounter, TargetResult]:
    target = encounter.combatants[target_id]
    change = resolve_healing(target.to_actor(), amount)
    return update_combatant(encounter, target_id, health=change.health), TargetResult(
        target.display_name, change
    )

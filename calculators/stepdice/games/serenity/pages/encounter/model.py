"""The encounter page's input and result."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from stepdice.errors import ValidationIssue
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.combat.hit_resolution import HitResult
from stepdice.games.serenity.encounter.attack_resolution import AttackResolution, resolve_pending_attack
from stepdice.games.serenity.encounter.queries import list_pending_checks
from stepdice.games.serenity.encounter.state import (
    Actors,
    CombatantActor,
    Encounter,
    build_actors,
)
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.rulebook.rulebook import Rulebook
from stepdice.tracker.log import Log


@dataclass(frozen=True)
class EncounterInput(Encounter):
    log: Log = ()
    closed: bool = False


class CombatantStatus(NamedTuple):
    name: str
    life_points: int
    injuries: Injuries
    wound_penalty: bool
    checks_due: dict[str, int]  # the difficulties, by title


@dataclass(frozen=True)
class EncounterReply:
    """`combatants` are in initiative order. `hits` and `waiting_for` belong to the pending attack."""

    combatants: dict[str, CombatantStatus]
    hits: dict[str, list[HitResult | None]]
    waiting_for: list[str]
    problems: list[ValidationIssue]


@dataclass(frozen=True)
class EncounterResult(EncounterReply):
    actors: Actors
    resolution: AttackResolution | None


@lru_cache(maxsize=4 * MAX_COMBATANT_COUNT)
def _build_status(actor: CombatantActor, is_fighting: bool) -> CombatantStatus:
    difficulties = {check.title: check.difficulty for check in list_pending_checks(actor, is_fighting)}
    return CombatantStatus(
        actor.name, actor.life_points, actor.injuries, actor.has_wound_penalty, difficulties
    )


def calculate_result(rules: Rulebook, encounter: EncounterInput) -> EncounterResult:
    actors, is_fighting = build_actors(rules, encounter), encounter.turn > 0
    statuses = {combatant_id: _build_status(actor, is_fighting) for combatant_id, actor in actors.items()}
    if (resolution := resolve_pending_attack(rules, encounter, actors)) is None:
        return EncounterResult(statuses, {}, [], [], actors, None)
    return EncounterResult(
        statuses,
        {result.target_id: result.hits for result in resolution.target_results},
        [missing.path for missing in resolution.missing_values],
        resolution.errors + resolution.violations,
        actors,
        resolution,
    )

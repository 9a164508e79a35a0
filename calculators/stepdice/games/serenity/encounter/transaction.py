"""The working state of one encounter command."""

from collections.abc import Mapping
from random import Random
from typing import Any

from stepdice.games.serenity.encounter.events import EncounterEvent
from stepdice.games.serenity.encounter.state import (
    Actors,
    Combatant,
    CombatantActor,
    Encounter,
    build_actors,
    build_combatant_actor,
)
from stepdice.games.serenity.records import update_record
from stepdice.rulebook.rulebook import Rulebook


class Transaction[E: Encounter = Any]:
    """Accumulates the new encounter and the events. The encounter that it starts from is never mutated."""

    def __init__(self, rules: Rulebook, encounter: E, rng: Random) -> None:
        self.rules, self.encounter, self.rng = rules, encounter, rng
        self.events: list[EncounterEvent] = []

    @property
    def actors(self) -> Actors:
        return build_actors(self.rules, self.encounter)

    @property
    def is_fighting(self) -> bool:
        return self.encounter.turn > 0

    def build_actor(self, combatant: Combatant) -> CombatantActor:
        return build_combatant_actor(self.rules, combatant, self.encounter.house_rules)

    def get_actor(self, combatant_id: str) -> CombatantActor:
        return self.build_actor(self.encounter.combatants[combatant_id])

    def update(self, **changes: Any) -> None:
        self.encounter = update_record(self.encounter, **changes)

    def set_combatants(self, combatants: Mapping[str, Combatant]) -> None:
        self.update(combatants={**self.encounter.combatants, **combatants})

    def update_combatant(self, combatant_id: str, **changes: Any) -> None:
        self.set_combatants({combatant_id: update_record(self.encounter.combatants[combatant_id], **changes)})

    def emit(self, *events: EncounterEvent) -> None:
        self.events += events

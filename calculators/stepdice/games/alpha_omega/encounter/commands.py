"""The commands that change a fight."""

import copy
from dataclasses import dataclass
from random import Random

from stepdice.games.alpha_omega.effects.model import Effect, Wielder
from stepdice.games.alpha_omega.encounter.actions import WIELDER_MOVE_KEY, get_available_moves
from stepdice.games.alpha_omega.encounter.clock import advance_segment, list_due_target_ids
from stepdice.games.alpha_omega.encounter.events import EncounterEvent
from stepdice.games.alpha_omega.encounter.resolution import resolve_action
from stepdice.games.alpha_omega.encounter.state import Action, Combatant, Encounter, get_wielding_move_key
from stepdice.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class BeginAction:
    actor_id: str


@dataclass(frozen=True)
class SelectEffect:
    effect: Effect | None
    source: str  # the key of the saved Effect
    wielder: Wielder | None = None


@dataclass(frozen=True)
class ResolveAction:
    pass


@dataclass(frozen=True)
class AdvanceSegment:
    pass


type EncounterCommand = BeginAction | SelectEffect | ResolveAction | AdvanceSegment


def list_involved_ids(encounter: Encounter, command: EncounterCommand) -> list[str]:
    """Return the ids of the combatants whose values `command` rolls with or overwrites."""
    if isinstance(command, ResolveAction) and encounter.action:
        return [encounter.action.actor_id, encounter.action.target_id]
    return list_due_target_ids(encounter) if isinstance(command, AdvanceSegment) else []


def _build_default_action(encounter: Encounter, actor_id: str) -> Action:
    other_ids = [combatant_id for combatant_id in encounter.combatants if combatant_id != actor_id]
    return Action(actor_id=actor_id, target_id=other_ids[0] if len(other_ids) == 1 else "")


def _select_effect(combatant: Combatant, action: Action, command: SelectEffect) -> Action:
    effect = command.effect and copy.replace(command.effect, name=command.effect.name or "Unnamed Effect")
    action = copy.replace(action, effect=effect, effect_source=command.source, wielder_move=None)
    if (move_key := get_wielding_move_key(command.source)) in combatant.moves:
        return copy.replace(action, move_key=move_key)
    if (wielder := command.wielder) is None:
        return action
    # The combatant's own skill of that name is current, whereas the wielder is a copy.
    for key, move in get_available_moves(combatant, "effect").items():
        if wielder.is_copy_of(move):
            return copy.replace(action, move_key=key)
    return copy.replace(action, move_key=WIELDER_MOVE_KEY, wielder_move=wielder.to_move())


def apply_command(
    rules: Rulebook, encounter: Encounter, command: EncounterCommand, rng: Random
) -> tuple[Encounter, tuple[EncounterEvent, ...]]:
    """A command on an action changes nothing if there is no action, or its actor was removed."""
    if isinstance(command, BeginAction):
        return copy.replace(encounter, action=_build_default_action(encounter, command.actor_id)), ()
    if isinstance(command, AdvanceSegment):
        return advance_segment(rules, encounter)
    if (action := encounter.action) is None or action.actor_id not in encounter.combatants:
        return encounter, ()
    if isinstance(command, SelectEffect):
        return copy.replace(
            encounter, action=_select_effect(encounter.combatants[action.actor_id], action, command)
        ), ()
    encounter, event = resolve_action(rules, encounter, action, rng)
    return encounter, (event,)

"""The end of a segment: Wielding Time counts down, and a new turn restores the dice."""

import copy

from stepdice.games.alpha_omega.combat.damage import subtract_resistance
from stepdice.games.alpha_omega.encounter.events import EffectApplied, TargetResult
from stepdice.games.alpha_omega.encounter.state import Encounter, PendingEffect
from stepdice.games.alpha_omega.encounter.updates import apply_damage, apply_healing, update_combatant
from stepdice.games.alpha_omega.rule_data.pools import SEGMENT_COUNT
from stepdice.rulebook.rulebook import Rulebook


def list_due_target_ids(encounter: Encounter) -> list[str]:
    """Return the ids of the combatants whose Health an Effect changes at the end of this segment."""
    return [
        target_id
        for combatant in encounter.combatants.values()
        if (effect := combatant.wielding) and effect.remaining_segments == 1 and effect.amount
        for target_id in effect.target_ids
    ]


def _apply_effect(
    rules: Rulebook, encounter: Encounter, effect: PendingEffect
) -> tuple[Encounter, tuple[TargetResult, ...]]:
    results = []
    for target_id in dict.fromkeys(effect.target_ids):
        if (target := encounter.combatants.get(target_id)) is None:
            continue
        if not effect.amount:
            result = TargetResult(target.display_name, None)
        elif effect.heals:
            encounter, result = apply_healing(encounter, target_id, effect.amount)
        else:
            resistance_modifiers = target.to_actor().list_resistance_modifiers(rules, effect.damage_type)
            damage = subtract_resistance(effect.amount, resistance_modifiers)
            encounter, result = apply_damage(rules, encounter, target_id, damage)
        results.append(result)
    return encounter, tuple(results)


def advance_segment(rules: Rulebook, encounter: Encounter) -> tuple[Encounter, tuple[EffectApplied, ...]]:
    events = []
    for wielder_id, wielder in encounter.combatants.items():
        if (effect := wielder.wielding) is None:
            continue
        if effect.remaining_segments > 1:
            effect = copy.replace(effect, remaining_segments=effect.remaining_segments - 1)
            encounter = update_combatant(encounter, wielder_id, wielding=effect)
        else:
            encounter, results = _apply_effect(
                rules, update_combatant(encounter, wielder_id, wielding=None), effect
            )
            events.append(
                EffectApplied(encounter.turn, encounter.segment, wielder.display_name, effect.name, results)
            )
    if encounter.segment < rules[SEGMENT_COUNT]:
        return copy.replace(encounter, segment=encounter.segment + 1, action=None), tuple(events)
    combatants = {
        combatant_id: copy.replace(combatant, spent_indexes=()) if combatant.spent_indexes else combatant
        for combatant_id, combatant in encounter.combatants.items()
    }
    return copy.replace(
        encounter, turn=encounter.turn + 1, segment=1, combatants=combatants, action=None
    ), tuple(events)

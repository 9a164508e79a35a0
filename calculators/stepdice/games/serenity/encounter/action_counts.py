"""How many actions count against a combatant's next roll."""

from stepdice.games.serenity.encounter.state import Combatant, CombatantActor
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS
from stepdice.games.serenity.rule_data.rolls import PENALIZED_ACTIONS


def count_actions_for_attack(actor: CombatantActor, is_all_out: bool) -> int:
    """Return the `RollSpec.action_count` of their next attack, after any free action."""
    combatant = actor.character
    attack_count = max(combatant.planned_attacks, combatant.attacks + 1)
    other_count = max(combatant.planned_others, combatant.other_actions)
    return min(
        MAX_ACTIONS, actor.list_attack_action_counts(attack_count, other_count, is_all_out)[combatant.attacks]
    )


def count_actions_for_other(actor: CombatantActor) -> int:
    """Return the `RollOptions.action_count` of their next action that is not an attack."""
    combatant = actor.character
    attack_count, other_count = combatant.attacks, combatant.other_actions + 1
    if actor.rules[PENALIZED_ACTIONS] == "all":
        attack_count, other_count = (
            max(combatant.planned_attacks, attack_count),
            max(combatant.planned_others, other_count),
        )
    return min(MAX_ACTIONS, attack_count + other_count)


def record_other_action(combatant: Combatant) -> Combatant:
    """Count an action that is not an attack. Any action ends an aim."""
    return update_record(combatant, other_actions=min(MAX_ACTIONS, combatant.other_actions + 1), aim=0)


def reset_turn_state(combatant: Combatant) -> Combatant:
    return update_record(
        combatant,
        attacks=0,
        other_actions=0,
        planned_attacks=0,
        planned_others=0,
        all_out=False,
        all_out_defense=False,
        stayed_awake=False,
        feint_used=False,
        feinted_by="" if combatant.feint_used else combatant.feinted_by,
    )

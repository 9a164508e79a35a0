from random import Random

from stepdice.dice.notation import Dice
from stepdice.games.alpha_omega.encounter.commands import AdvanceSegment, ResolveAction, apply_command
from stepdice.games.alpha_omega.encounter.events import AttackResolved, CheckResult, TargetResult
from stepdice.games.alpha_omega.encounter.state import Encounter
from stepdice.games.alpha_omega.health.injuries import DamageTaken, HealingReceived
from stepdice.schema.parser import parse_value
from tests.games.alpha_omega.support import FIGHT, RULES


def parse_encounter(action=None, **raw_combatants):
    combatants = {
        combatant_id: FIGHT["combatants"].get(combatant_id, {}) | raw_combatants.get(combatant_id, {})
        for combatant_id in FIGHT["combatants"] | raw_combatants
    }
    return parse_value(Encounter, {"combatants": combatants, "action": action}, RULES)


def test_attack_reports_damage_and_keeps_uninvolved_combatant_identical():
    action = {"actor": "a", "target": "b", "held": [0], "dice_total": 8, "damage_total": 18}
    encounter = parse_encounter(action, c={"name": "Cy"})
    new_encounter, events = apply_command(RULES, encounter, ResolveAction(), Random(0))
    check = CheckResult(Dice((6, 6, 4, 4, 4)), total=12, dr=7, is_success=True)
    damage = DamageTaken(amount=15, bleeding_increase=2, health=15, bleeding_rate=2)
    assert events == (AttackResolved(1, 1, "Ash", "Rifle", check, TargetResult("Bly", damage)),)
    assert new_encounter.action is None
    assert new_encounter.combatants["c"] is encounter.combatants["c"]
    assert encounter == parse_encounter(action, c={"name": "Cy"})


def test_effects_due_in_same_segment_accumulate_on_one_target():
    encounter = parse_encounter(
        a={"wielding": {"name": "Spark", "targets": ["b"], "amount": 12, "damage_type": "void"}},
        b={"wielding": {"name": "Mend", "targets": ["b"], "amount": 50, "heals": True}},
    )
    encounter, events = apply_command(RULES, encounter, AdvanceSegment(), Random(0))
    assert [event.targets[0].health_change for event in events] == [
        DamageTaken(10, 1, 20, 1),
        HealingReceived(10, 30),
    ]
    assert (encounter.combatants["b"].health, encounter.combatants["b"].bleeding) == (30, 1)


def test_action_of_removed_combatant_changes_nothing():
    encounter = parse_encounter({"actor": "removed", "target": "b"})
    assert apply_command(RULES, encounter, ResolveAction(), Random(0)) == (encounter, ())

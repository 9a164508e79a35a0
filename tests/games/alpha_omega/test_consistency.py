"""The attack calculator, the sheet and the tracker agree for random characters, States and house rules."""

from fractions import Fraction
from random import Random

import pytest

from stepdice.dice.notation import Dice
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.combat.damage import build_damage_distribution
from stepdice.games.alpha_omega.encounter.actions import build_action_spec
from stepdice.games.alpha_omega.encounter.saved_characters import convert_to_combatant
from stepdice.games.alpha_omega.encounter.state import Encounter
from stepdice.games.alpha_omega.states.condition import STATE_TABLES
from stepdice.schema.parser import parse_value
from stepdice.schema.raw_input import to_raw_input
from tests.games.alpha_omega.support import RULES, calculate_reply, get_table_rows

STANCES = [row["name"] for row in get_table_rows("ranged-stances")]
CORE_SCORE_NAMES = [row["name"] for row in get_table_rows("core-scores")]


def generate_character(rng):
    return {
        "scores": {name: rng.randint(1, 60) for name in CORE_SCORE_NAMES},
        "skills": {
            "s": {
                "quality": rng.choice(["Athleticism", "Physical Acumen", "Reaction", "Will"]),
                "ranks": rng.randint(0, 12),
                "tag": rng.choice([None, "mental", "coercion"]),
            }
        },
        "weapons": {
            "w": {
                "skill": "s",
                "kind": rng.choice(["ranged", "melee", "unarmed"]),
                "damage": rng.choice(["2d6", "3d8+2", "2d4*2"]),
                "damage_type": rng.choice(["kinetic", "void", "other"]),
                "range_rating": rng.randint(1, 6),
            }
        },
        "resistance": rng.randint(0, 5),
        "condition": {key: rng.choice([0, rng.randint(-3, 4)]) for key in STATE_TABLES},
    }


def build_raw_combatant(raw_character, **changes):
    return to_raw_input(convert_to_combatant(RULES, parse_value(Character, raw_character, RULES))) | changes


@pytest.mark.parametrize("seed", range(40))
def test_calculator_sheet_and_tracker_agree_on_attack(seed):
    rng = Random(seed)
    attacker, target = generate_character(rng), generate_character(rng)
    attacker_stance, target_stance = rng.choices(STANCES, k=2)
    cover = rng.choice(["No Cover", "Half Cover", "Full Cover"])
    house_rules = {
        "stance_and_cover": rng.choice([None, "add"]),
        "engaged": rng.choice([None, -4]),
        "several_dispositions": rng.choice([None, "add"]),
    }
    context = {
        "meters": rng.randint(0, 90),
        "dispositions": rng.sample(["Engaged", "Unaware", "Hindered"], rng.randint(0, 2)),
        "double_damage": rng.random() < 0.3,
    }
    raw_encounter = {
        "combatants": {
            "a": build_raw_combatant(attacker, stance=attacker_stance),
            "b": build_raw_combatant(target, stance=target_stance, cover=cover),
        },
        "action": {"actor": "a", "target": "b"} | context,
        "house_rules": house_rules,
    }
    encounter = parse_value(Encounter, raw_encounter, RULES)
    spec = build_action_spec(RULES, encounter, encounter.action)

    attacker_sheet = calculate_reply("sheet", **attacker)
    calm_target = target | {"condition": target["condition"] | {"emotion_level": 0}}
    skill, weapon = attacker["skills"]["s"], attacker["weapons"]["w"]
    reply = calculate_reply(
        "attack",
        **attacker["condition"] | house_rules | context,
        score=attacker_sheet["scores"][skill["quality"]],
        quality=skill["quality"],
        bonus=skill["ranks"],
        check=skill["tag"],
        kind=weapon["kind"],
        weapon=weapon["damage"],
        damage_type=weapon["damage_type"],
        range_rating=weapon["range_rating"],
        attacker_stance=attacker_stance,
        defense=calculate_reply("sheet", **calm_target)["defense_rating"],
        target_stance=target_stance,
        cover=cover,
        resistance=target["resistance"],
        target_emotion_level=target["condition"]["emotion_level"],
        target_density_level=target["condition"]["density_level"],
    )
    assert (reply["dice"], reply["bonus"], reply["dr"]) == (str(spec.roll.dice), spec.roll.bonus, spec.dr)
    assert Fraction(reply["mean_damage"]) == build_damage_distribution(spec.damage, "").mean
    assert Dice.parse(attacker_sheet["rolls"]["weapons.w"]).sides == spec.roll.dice.sides
    tracker_reply = calculate_reply("tracker", **raw_encounter)
    assert tracker_reply["combatants"]["a"]["segments"] == attacker_sheet["segments"]

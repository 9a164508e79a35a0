from itertools import product

import pytest

from stepdice import InputError, calculate
from stepdice.games.serenity.character.gear import resolve_armor, resolve_weapon
from tests.support.serenity import reference_attacks as reference
from tests.support.serenity.encounters import RULES

HIT = {"attack_total": 14, "defense_total": 7, "weapon": "Pistol", "weapon_roll": 4}


def calculate_damage(**changes):
    return calculate("serenity.damage", HIT | changes)


def test_damage_lines_sum_to_reference_damage():
    weapons, armors = ["d6 W", "d6 B", "d6 S", "unarmed"], ["0", "3", "3 W", "9"]
    for weapon, armor, margin, weapon_roll, traits in product(
        weapons, armors, range(5), (1, 6), ([], ["Soft"])
    ):
        attack_input = {"weapon": weapon, "armor": armor, "target_traits": traits}
        reply = calculate_damage(**attack_input, attack_total=7 + margin, weapon_roll=weapon_roll)
        lines = reply["hits"][0]["damage"]["lines"]
        assert (reply["stun"], reply["wounds"]) == reference.calculate_damage(
            attack_input, margin, weapon_roll * (weapon != "unarmed")
        )
        assert [sum(line[kind] for line in lines) for kind in ("stun", "wounds")] == [
            reply["stun"],
            reply["wounds"],
        ]
        assert all(line["rule"] in RULES for line in lines)


@pytest.mark.parametrize(
    ("change", "stun", "wounds"),
    [
        ({"weapon": "baton, stun", "weapon_roll": 2}, 9, 0),
        ({"weapon": "Security baton", "weapon_roll": 2}, 6, 3),
        ({"weapon": {"damage": "d6 W", "special": ["all-stun"]}}, 11, 0),
        ({"armor": "Ballistic mesh"}, 10, 0),
        ({"armor": "mesh", "attack_total": 23, "weapon_roll": 6}, 16, 5),
        ({"armor": {"name": "Ballistic mesh", "bullets_to_stun": 2}}, 6, 4),
        ({"armor": "Ballistic mesh", "weapon": "Hatchet"}, 4, 6),
        ({"armor": "Riot gear"}, 8, 0),
        ({"armor": "Plate vest", "weapon": "Hatchet"}, 7, 0),
        ({"armor": "Plate vest", "called_shot": "leg"}, 2, 1),
        ({"armor": "Infantry helmet"}, 4, 7),
        ({"armor": ["Infantry helmet", "Vacuum suit"]}, 4, 5),
        (
            {
                "armor": ["Helmet", "Vacuum suit"],
                "called_shot": "head",
                "attack_total": 15,
                "weapon_roll": 10,
            },
            0,
            6,
        ),
        ({"armor": ["9 W", "9", "2"]}, 2, 0),
        ({"armor": 4}, 4, 3),
        ({"armor": "none"}, 4, 7),
        ({"weapon": "2d6 W", "called_shot": "head", "attack_total": 15, "weapon_roll": 16}, 0, 16),
        ({"weapon": "d12 W", "called_shot": "head", "attack_total": 15, "weapon_roll": 16}, 0, 16),
        ({"weapon": "d4-2 W", "weapon_roll": -1}, 4, 3),
        ({"plot_points": 3, "plot_roll": 1}, 4, 4),
        ({"plot_points": 5, "plot_roll": 9}, 2, 0),
        ({"plot_points": 6, "plot_roll": 11, "target_traits": ["Soft"]}, 0, 0),
        ({"plot_points": 6, "plot_roll": 10, "target_traits": ["Soft"]}, 2, 0),
        ({"botched": True}, 0, 0),
        ({"cover": "medium", "weapon_roll": None}, 0, 0),
        ({"autofire": True, "attack_total": 3, "defense_total": 4}, 2, 5),
        ({"autofire": True, "attack_total": 2, "defense_total": 4}, 0, 0),
        ({"autofire": True}, 0, 0),
        ({"vision": "pitch black", "defense_total": 2, "attack_total": 1}, 0, 4),
        ({"vision": "blind", "defense_total": 2, "botched": True}, 0, 4),
        ({"vision": "blind", "defense_total": 3, "attack_total": None}, 0, 0),
        ({"armor": "2 W", "further": [{"attack_total": 9, "defense_total": 7, "weapon_roll": 2}]}, 5, 6),
    ],
)
def test_armor_weapon_and_plot_point_cases(change, stun, wounds):
    reply = calculate_damage(**change)
    assert (reply["stun"], reply["wounds"]) == (stun, wounds)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"weapon_roll": 7}, "weapon_roll"),
        ({"weapon_roll": 0}, "weapon_roll"),
        ({"weapon_roll": None}, "weapon_roll"),
        ({"attack_total": None}, "attack_total"),
        ({"defense_total": None}, "defense_total"),
        ({"plot_points": 2}, "plot_roll"),
        ({"plot_points": 2, "plot_roll": 5}, "plot_roll"),
        ({"further": [{"attack_total": 9, "defense_total": 7}]}, "further.0.weapon_roll"),
    ],
)
def test_missing_or_impossible_total_is_rejected(change, field):
    with pytest.raises(InputError) as error:
        calculate_damage(**change)
    assert error.value.field == field


def test_aftermath_lists_due_checks():
    def summarize_aftermath(**changes):
        aftermath = calculate_damage(**changes)["aftermath"]
        return aftermath["wound_penalty"], [
            (check["kind"], check["difficulty"]) for check in aftermath["checks"]
        ]

    assert summarize_aftermath(life_points=15) == (False, [])
    assert summarize_aftermath(life_points=14, stun_taken=3) == (True, [("awake", 7)])
    assert summarize_aftermath(life_points=14, wounds_taken=7) == (True, [("awake", 7), ("alive", 3)])


@pytest.mark.parametrize("notation", ["d6 W", "D6w", " 1d6  wounds ", "d6 (W)", "d6-W"])
def test_damage_notation_variants_are_equivalent(notation):
    assert calculate_damage(weapon=notation)["hits"] == calculate_damage()["hits"]


WEAPONS = """
bow d4W 70 1 - 6 6; crossbow d4W 150 1 - 8 13; powered-crossbow d4W 175 2 6 24 15; derringer d4W 30 1 2 14 1;
grenade-launcher - 40 1 8 106 12; pistol d6W 100 3 8 18 2; laser-pistol d10W 100 3 10 330 1.5;
rifle d8W 225 3 30 30 9; assault-rifle d8W 150 3 40 40 11; sniper-rifle d8W 1000 3 20 160 15;
sonic-rifle d8S 15 2 50 140 6; shotgun d10W 10 2 10 50 10; submachine-gun d6W 60 3 35 36 4;
security-baton d2S - - - 1.2 2; stun-baton d2S - - - 12 2; brass-knuckles - - - - 0.8 1; club d6B - - - 0.2 3;
hatchet d6W - - - 16 4; combat-knife d4W - - - 1.6 1; utility-knife d2W - - - 0.8 -; machete d4W - - - 3.2 3;
combat-sword d6W - - - 24 6; gentlemans-sword d4W - - - 26 1; chemplast-charge 3d12W 5 - - 6 1;
concussion-grenade 4d6B 10 - - 1.4 1; flashbang-grenade 2d6B 5 - - 0.8 1; gas-grenade 3d6S 5 - - 1.2 1;
fragmentation-grenade 5d6W 15 - - 1.8 1; smoke-grenade d4S 20 - - 0.6 1; mining-charge 5d10B 2 - - 20 5;
seeker-missile 2d8W 5 - - 95 4; squadkiller 4d12W 15 - - 48 8
"""
ARMORS = """
ballistic-mesh 1W 0 0 46 4; chameleon-suit 1W 0 0 40 17; infantry-helmet 4W 0 -1 16 2;
squad-helmet 4W 0 -2 35 3; nbc-mask 2W 0 -3 8 3; nbc-body-suit 2W -2 -2 32 14;
plate-vest 4W -1 0 30 10; riot-gear 3W -1 -1 92 24; tactical-suit 5W -2 0 110 18;
vacuum-suit 2W -2 -2 67 35
"""


@pytest.mark.parametrize(
    ("table", "resolve_item", "columns"),
    [
        (WEAPONS, resolve_weapon, "damage increment rate magazine cost weight"),
        (ARMORS, resolve_armor, "rating agility_steps alertness_steps cost weight"),
    ],
    ids=["weapons", "armor"],
)
def test_resolved_items_have_published_numbers(table, resolve_item, columns):
    for name, dice, *numbers in map(str.split, table.split(";")):
        item = resolve_item(RULES, name)
        first, *rest = [getattr(item, column) for column in columns.split()]
        assert str(first or "-").replace(" ", "") == dice, name
        assert ["-" if value is None else f"{float(value):g}" for value in rest] == numbers, name

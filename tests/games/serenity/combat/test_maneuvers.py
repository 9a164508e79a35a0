from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from stepdice import InputError, Library, calculate
from stepdice_site.sources import compile_rules
from tests.support.serenity import reference_attacks as reference

ROLL = {"attribute": "d8", "skill": "d10"}


def calculate_opposed_success(sides, opposing_sides):
    pairs = product(
        reference.calculate_roll_odds(sides).items(), reference.calculate_roll_odds(opposing_sides).items()
    )
    return sum(
        probability * opposing_probability
        for ((total, fails), probability), ((opposing_total, _), opposing_probability) in pairs
        if total >= opposing_total and not fails
    )


@pytest.mark.parametrize(
    ("name", "second"), [("feint", "skill"), ("grapple", "skill"), ("break-free", "second_attribute")]
)
def test_opposed_maneuver_matches_enumeration(name, second):
    base_input = {"actor": {"attribute": "d4", second: "d6"}, "opponent": {"attribute": "d2", second: "d8"}}

    def resolve_totals(**rolled):
        return calculate(f"serenity.{name}", base_input | rolled)["succeeded"]

    assert Fraction(calculate(f"serenity.{name}", base_input)["success"]) == calculate_opposed_success(
        (4, 6), (2, 8)
    )
    assert [resolve_totals(actor_total=total, opponent_total=5) for total in (4, 5, None)] == [
        False,
        True,
        None,
    ]
    assert resolve_totals(actor_total=2, opponent_total=2, botched=True) is False


DISARM = {"attack": ROLL, "defense": {"attribute": "d8", "skill": "d4"}, "willpower": "d10"}


@pytest.mark.parametrize(("weapon", "skill"), [("unarmed", 6), ("Brass knuckles", 6), ("Pistol", 2)])
def test_disarm_matches_enumeration(weapon, skill):
    reply = calculate("serenity.disarm", DISARM | {"weapon": weapon})
    assert Fraction(reply["disarmed"]) == calculate_opposed_success((8, skill), (8, 4)) * (
        1 - reference.calculate_success((8, 10), 11)
    )


def test_armor_penalizes_only_agility_of_grip():
    reply = calculate("serenity.disarm", DISARM | {"weapon": "Club", "armor": "Tactical suit"})
    assert Fraction(reply["holds_on"]) == reference.calculate_success((4, 10), 11)


@pytest.mark.parametrize(
    ("rolled", "outcome"),
    [
        ({}, None),
        ({"attack_total": 5, "defense_total": 6}, "missed"),
        ({"attack_total": 6, "defense_total": 6, "cover": "light"}, "missed"),
        ({"attack_total": 2, "defense_total": 2, "botched": True}, "missed"),
        ({"attack_total": 6, "defense_total": 6}, "hit"),
        ({"attack_total": 3, "defends": "unaware", "grip_total": 10}, "dropped"),
        ({"attack_total": 6, "defense_total": 6, "grip_total": 11}, "kept"),
    ],
)
def test_disarm_outcome_follows_rolled_totals(rolled, outcome):
    assert calculate("serenity.disarm", DISARM | {"weapon": "Club"} | rolled)["outcome"] == outcome


def test_movement_matches_enumeration():
    def calculate_movement(distance, **changes):
        return calculate(
            "serenity.movement",
            {"runner": {"attribute": "d4", "skill": "d6"}, "distance": distance} | changes,
        )

    feet = [15 if rolled == (1, 1) else 30 + sum(rolled) for rolled in reference.list_faces((4, 6))]
    for distance in (15, 16, 33, 34, 40, 41):
        assert Fraction(calculate_movement(distance)["success"]) == Fraction(
            sum(covered >= distance for covered in feet), 24
        )
    two_turns = sum(first + second >= 74 for first, second in product(feet, feet))
    assert Fraction(calculate_movement(74, turns=2)["success"]) == Fraction(two_turns, 24 * 24)
    assert [
        calculate_movement(20, **rolled)["covered"] for rolled in ({}, {"total": 7}, {"botched": True})
    ] == [
        None,
        37,
        15,
    ]
    slowed = calculate_movement(20, speed_change=-5, total=7)
    assert (slowed["walk"], slowed["covered"]) == (10, 32)


def test_autofire_resolves_each_target_independently():
    targets = [
        {"defense": {"attribute": "d6"}, "armor": "2 W"},
        {"defense": {"attribute": "d4", "skill": "d4"}, "cover": "light", "life_points": 5},
    ]
    base_input = {"attack": {"attribute": "d4", "skill": "d2"}, "weapon": "d6 W"}
    reply = calculate("serenity.autofire", base_input | {"targets": targets})
    assert Fraction(reply["lands"]) == reference.calculate_success((4, 2), 3)
    for target, result in zip(targets, reply["targets"], strict=True):
        hit, damage_odds = reference.enumerate_attack(base_input | target | {"autofire": True})
        assert Fraction(result["hit"]) == hit
        assert Fraction(result["harm"]["mean_wounds"]) == sum(
            wounds * probability for (_, wounds), probability in damage_odds.items()
        )
    assert Fraction(result["harm"]["down"]) == sum(
        probability for pair, probability in damage_odds.items() if sum(pair) >= 5
    )

    rolled = [target | {"rolled": {"defense_total": 3, "weapon_roll": 5}} for target in targets]
    results = [
        item["result"]
        for item in calculate("serenity.autofire", base_input | {"targets": rolled, "attack_total": 3})[
            "targets"
        ]
    ]
    assert [(item["margin"], item["damage"]["stun"], item["damage"]["wounds"]) for item in results] == [
        (4, 2, 5),
        (None, 0, 0),
    ]


def calculate_explosion(*targets, rules=None, **changes):
    return calculate(
        "serenity.explosion", {"weapon": "Frag grenade", "targets": list(targets)} | changes, rules
    )


def test_blast_loses_one_die_per_increment():
    reply = calculate_explosion(*[{"distance": feet} for feet in (0, 15, 16, 30, 31, 75, 76)])
    assert [item["dice"] for item in reply["targets"]] == [
        "5d6 W",
        "5d6 W",
        "4d6 W",
        "4d6 W",
        "3d6 W",
        "d6 W",
        None,
    ]
    assert (
        calculate_explosion({"distance": 6}, weapon="d4+d10 B", increment=5)["targets"][0]["dice"] == "d10 B"
    )


def test_blast_damage_matches_enumeration():
    base_input = {"weapon": "3d6 B", "armor": "2", "target_traits": ["Soft"]}
    damage_odds = Counter(
        reference.calculate_damage(base_input, 0, sum(rolled)) for rolled in reference.list_faces((6, 6, 6))
    )
    target = {"distance": 15, "armor": "2", "target_traits": ["Soft"], "life_points": 10, "weapon_roll": 11}
    (result,) = calculate_explosion(target, weapon="Concussion grenade")["targets"]
    assert Fraction(result["harm"]["mean_stun"]) == Fraction(
        sum(stun * count for (stun, _), count in damage_odds.items()), 216
    )
    assert Fraction(result["harm"]["down"]) == Fraction(
        sum(count for pair, count in damage_odds.items() if sum(pair) >= 10), 216
    )
    assert (result["damage"]["stun"], result["damage"]["wounds"]) == (7, 3)


def test_plate_vest_does_not_convert_blast_wounds():
    (result,) = calculate_explosion({"distance": 0, "armor": "Plate vest", "weapon_roll": 20})["targets"]
    assert (result["damage"]["stun"], result["damage"]["wounds"]) == (0, 16)


@pytest.mark.parametrize(
    ("change", "sides", "difficulty"),
    [
        ({}, (8, 10), 7),
        ({"range": "medium", "vision": "dim"}, (8, 6), 11),
        ({"range": "medium", "launcher": True}, (8, 2), 7),
    ],
)
def test_throw_matches_enumeration(change, sides, difficulty):
    assert Fraction(
        calculate_explosion({"distance": 0}, thrower=ROLL, **change)["lands"]
    ) == reference.calculate_success(sides, difficulty)


def test_missed_throw_requires_landing_distance():
    target = {"distance": 0, "weapon_roll": 6}
    assert calculate_explosion(target, thrower=ROLL, throw_total=7)["targets"][0]["damage"]["wounds"] == 6
    missed = calculate_explosion(target, thrower=ROLL, throw_total=6)
    assert (missed["targets"][0]["damage"], missed["problems"][0]["field"]) == (
        None,
        "targets.0.missed_distance",
    )
    assert (
        calculate_explosion(target | {"missed_distance": 50}, thrower=ROLL, botched=True)["targets"][0][
            "dice"
        ]
        == "2d6 W"
    )


@pytest.fixture(scope="module")
def filled_library():
    """A library in which a group has filled in the book's charts, with numbers invented for the test."""
    charts = {
        "explosion-cover": {"dice": {"light": 2}},
        "range-bands": {"increments": {"short": 1, "medium": 2, "long": 3}},
        "autofire-rounds": {"rounds": 20},
    }
    entries = compile_rules()["games"]["serenity"]
    return Library(
        {
            "games": {
                "serenity": [
                    entry | {"values": charts[entry["id"]]} if entry["id"] in charts else entry
                    for entry in entries
                ]
            }
        }
    )


def test_cover_dice_are_required_until_chart_is_filled(filled_library):
    target = {"distance": 0, "cover": "light"}
    with pytest.raises(InputError, match=r"targets\.0\.cover_dice"):
        calculate_explosion(target)
    assert calculate_explosion(target | {"cover_dice": 1})["targets"][0]["dice"] == "4d6 W"
    assert calculate_explosion(target | {"cover_dice": 9})["targets"][0]["dice"] is None
    assert calculate_explosion(target, rules=filled_library)["targets"][0]["dice"] == "3d6 W"


def test_filled_charts_select_range_and_count_autofire_rounds(filled_library):
    def calculate_attack(**changes):
        return calculate(
            "serenity.attack", {"attack": ROLL, "defense": 6, "weapon": "SMG"} | changes, filled_library
        )

    for feet, band in ((60, "short"), (61, "medium"), (120, "medium"), (180, "long")):
        assert calculate_attack(distance=feet) == calculate_attack(range=band)
    assert "no_result" in calculate_attack(distance=181)
    first, second = calculate_attack(autofire=True, life_points=6, turns=2)["down"]
    assert first == second != "0"

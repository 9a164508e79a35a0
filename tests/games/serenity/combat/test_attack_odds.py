from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from stepdice import InputError, calculate
from stepdice.library import load_default_library
from stepdice.registry import load_page
from stepdice.schema.parser import parse_value
from tests.support.serenity import reference_attacks as reference

BASE_INPUT = {"attack": {"attribute": "d8", "skill": "d10"}, "defense": {"attribute": "d6"}, "weapon": "d6 W"}
TARGET = {"life_points": 14, "vitality": "d6", "willpower": "d8"}


def calculate_attack(**changes):
    return calculate("serenity.attack", BASE_INPUT | changes)


def parse_fractions(texts):
    return [Fraction(text) for text in texts]


@pytest.mark.parametrize("seed", range(90))
def test_turn_matches_enumeration(seed):
    attack_input = reference.generate_attack_input(seed, ["d2", "d4", "d6", "d8", "d12"])
    reply, damage_odds = (
        calculate_attack(**attack_input, spread=True, life_points=7),
        reference.enumerate_turn(attack_input),
    )
    action_count = max(attack_input.get("attacks", 1), attack_input["attack"].get("actions", 1))
    assert (
        Fraction(reply["hit"])
        == reference.enumerate_attack(
            attack_input, action_count=action_count, plot_points=attack_input["attack"].get("plot_points", 0)
        )[0]
    )
    assert Fraction(reply["mean_stun"]) == sum(
        stun * probability for (stun, _), probability in damage_odds.items()
    )
    assert Fraction(reply["mean_wounds"]) == sum(
        wounds * probability for (_, wounds), probability in damage_odds.items()
    )
    for name, minimum in (("wound_penalty", 4), ("dying", 7)):
        assert Fraction(reply[name]) == sum(
            probability for (_, wounds), probability in damage_odds.items() if wounds >= minimum
        )
    if "attacks" not in attack_input:
        assert {
            (stun, wounds): Fraction(probability) for stun, wounds, probability in reply["spread"]
        } == damage_odds


@pytest.mark.parametrize("seed", range(1000, 1045))
def test_knockout_odds_match_enumeration(seed):
    rng = Random(seed)
    attack_input = reference.generate_attack_input(seed, ["d2", "d4", "d6"]) | {
        "life_points": rng.randint(3, 9),
        "vitality": rng.choice(["d6", "d12"]),
        "willpower": "d10",
        "stun_taken": rng.choice([0, 0, 2, 9]),
        "wounds_taken": rng.choice([0, 0, 1, 4]),
        "turns": 3,
    }
    reply = calculate_attack(**attack_input)
    assert (parse_fractions(reply["down"]), parse_fractions(reply["out"])) == reference.enumerate_fight(
        attack_input
    )


@pytest.mark.parametrize(
    ("change", "bonus"),
    [
        *[({"cover": cover}, bonus) for cover, bonus in reference.COVER_BONUSES.items()],
        *[({"called_shot": part}, bonus) for part, bonus in reference.CALLED_SHOT_BONUSES.items()],
        ({"cover": "medium", "target_prone": True}, 8),
        ({"cover": "light", "vision": "dark", "called_shot": "leg"}, 16),
        ({"vision": "dim", "weapon": "club"}, 0),
        ({"vision": "dim", "weapon": "club", "range": "short"}, 4),
    ],
)
def test_bonuses_add_to_defense(change, bonus):
    max_dice = {"attribute": "d12+d12", "skill": "d12"}
    assert (
        calculate_attack(attack=max_dice, defense=2, **change)["hit"]
        == calculate_attack(attack=max_dice, defense=2 + bonus)["hit"]
    )


def calculate_hit_with_steps(steps, **roll):
    return calculate_attack(attack=BASE_INPUT["attack"] | {"skill_steps": steps} | roll, defense=9)["hit"]


@pytest.mark.parametrize(
    ("change", "steps"),
    [
        ({"threatening": True}, 2),
        ({"threatening": True, "attack": BASE_INPUT["attack"] | {"actions": 3}}, 2),
        ({"thrown": -3}, -3),
        ({"distance": 10}, 1),
        ({"distance": 11, "range": "medium"}, -2),
        ({"range": "medium", "weapon": {"name": "Grenade launcher", "damage": "d6 W"}}, -4),
        ({"range": "point-blank", "weapon": {"name": "Grenade launcher", "damage": "d6 W"}}, 1),
        ({"attacker_traits": ["Non-Fighting Type"]}, -2),
        ({"attacker_traits": ["Fightin' Type"], "attack": BASE_INPUT["attack"] | {"actions": 2}}, 0),
        ({"attacker_traits": ["Fighting Type"], "attack": BASE_INPUT["attack"] | {"actions": 3}}, -1),
        ({"attacker_traits": ["Fighting Type"], "attack": BASE_INPUT["attack"] | {"actions": 4}}, -2),
        ({"attacker_traits": ["Fighting Type"], "attacks": 2}, -1),
        (
            {
                "attacker_traits": ["Fighting Type"],
                "all_out": True,
                "attack": BASE_INPUT["attack"] | {"actions": 2},
            },
            1,
        ),
        ({"attacks": 3, "house_rules": {"extra_actions": "in-order"}}, 0),
    ],
)
def test_options_apply_skill_steps(change, steps):
    assert calculate_attack(defense=9, **change)["hit"] == calculate_hit_with_steps(steps)


def test_in_order_attacks_have_separate_penalties():
    separate = [
        calculate_attack(attack=BASE_INPUT["attack"] | {"actions": action_count})["mean_wounds"]
        for action_count in (1, 2, 3)
    ]
    assert Fraction(
        calculate_attack(attacks=3, house_rules={"extra_actions": "in-order"})["mean_wounds"]
    ) == sum(parse_fractions(separate))


def test_threatening_applies_only_to_first_attack():
    separate = [calculate_attack(threatening=True)["mean_wounds"], calculate_attack()["mean_wounds"]]
    assert Fraction(calculate_attack(threatening=True, attacks=2)["mean_wounds"]) == sum(
        parse_fractions(separate)
    )


def test_defense_applies_free_action_and_armor_penalty():
    dodge = {"attribute": "d8", "skill": "d6"}
    assert (
        calculate_attack(defense=dodge | {"actions": 2}, target_traits=["Fighting Type"])["hit"]
        == calculate_attack(defense=dodge)["hit"]
    )
    assert (
        calculate_attack(defense=dodge, armor="Tactical suit")["hit"]
        == calculate_attack(defense=dodge | {"attribute": "d4"})["hit"]
    )


def test_attacks_are_limited_by_rounds_and_reload_time():
    unlimited = calculate_attack(weapon="d4 W", life_points=14, turns=4)["down"]
    assert calculate_attack(weapon="Derringer", life_points=14, turns=4)["down"] == [
        unlimited[0],
        *[unlimited[1]] * 3,
    ]
    assert (
        calculate_attack(weapon="Crossbow", life_points=14, turns=4)["down"]
        == [unlimited[0]] * 2 + [unlimited[1]] * 2
    )
    assert calculate_attack(attacks=3, rounds=2)["mean_stun"] == calculate_attack(attacks=2)["mean_stun"]
    assert (
        calculate_attack(burst=True, rounds=5, life_points=30, turns=2)["down"]
        == calculate_attack(burst=True, life_points=30)["down"] * 2
    )


@pytest.mark.parametrize("wounds", [14, 15, 30])
def test_target_with_mortal_wounds_is_always_dying(wounds):
    assert calculate_attack(life_points=14, wounds_taken=wounds)["dying"] == "1"


def test_life_points_are_derived_from_dice():
    assert (
        calculate_attack(vitality="d6", willpower="d12+d2", turns=3)["down"]
        == calculate_attack(life_points=20, turns=3)["down"]
    )
    assert (
        calculate_attack(vitality="d6", willpower="d6", target_traits=["Tough as Nails"])["down"]
        == calculate_attack(**TARGET)["down"]
    )


def test_odds_are_monotonic_in_skill():
    replies = [
        calculate_attack(attack={"attribute": "d6", "skill_steps": steps}, **TARGET, turns=3)
        for steps in range(13)
    ]
    for worse, better in pairwise(replies):
        assert Fraction(worse["hit"]) <= Fraction(better["hit"])
        assert Fraction(worse["out"][-1]) <= Fraction(better["out"][-1]) <= Fraction(better["down"][-1])


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"weapon": "Pistol", "burst": True}, "burst"),
        ({"weapon": "Pistol", "autofire": True}, "autofire"),
        ({"weapon": "Shotgun", "attacks": 3}, "attacks"),
        ({"weapon": "Club", "range": "long"}, "range"),
        ({"weapon": "Rifle", "defends": "block"}, "defends"),
        ({"weapon": "Rifle", "defends": "feinted"}, "defends"),
        ({"weapon": "Squadkiller"}, "weapon"),
        ({"autofire": True, "called_shot": "head"}, "called_shot"),
        ({"thrown": 5}, "thrown"),
        ({"improvised": -5}, "improvised"),
        ({"thrown": 4, "improvised": 4, "weapon": "Club", "range": "long"}, None),
        ({"weapon": {"name": "Pistol", "burst": True}, "burst": True, "attacks": 3}, None),
        ({"weapon": "SMG", "burst": True}, None),
    ],
)
def test_rule_violation_is_reported_not_raised(change, field):
    assert [problem["field"] for problem in calculate_attack(**change)["problems"]] == (
        [field] if field else []
    )


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"weapon": "Vera"}, "weapon"),
        ({"weapon": "d6"}, "weapon"),
        ({"weapon": "13d6 W"}, "weapon"),
        ({"weapon": "Brass knuckles"}, "weapon"),
        ({"weapon": {"name": "Vera"}}, "weapon.damage"),
        ({"weapon": None}, "weapon"),
        ({"armor": ["4 W", "tin foil"]}, "armor.1"),
        ({"attack": {"skill": "d6"}}, "attack.attribute"),
        ({"turns": 2}, "life_points"),
        ({"turns": 31, "life_points": 14}, "turns"),
        ({"turns": 30, "life_points": 100}, "turns"),
        (
            {
                "attacks": 10,
                "burst": True,
                "life_points": 100,
                "attack": {"attribute": "d12", "skill_steps": 20},
            },
            "attacks",
        ),
        ({"burst": True, "rounds": 2}, "rounds"),
        ({"burst": True, "autofire": True}, "autofire"),
        ({"distance": 50}, "range"),
    ],
)
def test_invalid_input_names_its_field(change, field):
    with pytest.raises(InputError) as raised:
        calculate_attack(**change)
    assert raised.value.field == field


def test_best_attack_ranking_matches_enumeration():
    attack_input = {
        "attack": {"attribute": "d4", "skill": "d6"},
        "defense": {"attribute": "d4"},
        "weapon": "d2 W",
    }
    attack_input |= {"life_points": 6, "vitality": "d8", "willpower": "d10", "turns": 2}
    weapon = {"damage": "d2 W", "type": "ranged", "rate": 2, "burst": True}
    reply = calculate("serenity.best-attack", attack_input | {"weapon": weapon, "plot_points": 2})
    probabilities = {option["name"]: Fraction(option["chance"]) for option in reply["options"]}
    volleys = {
        "1 shot a turn": {},
        "2 shots a turn": {"attacks": 2},
        "1 burst a turn": {"burst": True},
        "2 bursts a turn": {"burst": True, "attacks": 2},
        "Autofire": {"autofire": True},
    }

    def calculate_out_probability(volley, delay_turns=0, plot_points=0):
        return reference.enumerate_fight(
            attack_input | volley | {"aim": delay_turns}, delay_turns, plot_points
        )[1][-1]

    assert {name: probabilities[name] for name in volleys} == {
        name: calculate_out_probability(volley) for name, volley in volleys.items()
    }
    assert [
        probability
        for name, probability in probabilities.items()
        if name.startswith("Aim") and "Plot" not in name
    ][-1] == max(calculate_out_probability(volley, delay_turns=1) for volley in volleys.values())
    assert list(probabilities.values()) == sorted(probabilities.values(), reverse=True)
    assert reply["tried"] == 5 * 2 * 2 * 2
    assert next(iter(probabilities.items())) == (
        "2 bursts a turn, all-out, 2 Plot Points",
        calculate_out_probability(volleys["2 bursts a turn"] | {"all_out": True}, plot_points=2),
    )


def test_weapon_and_other_actions_limit_options():
    def list_option_names(**changes):
        return sorted(
            option["name"]
            for option in calculate("serenity.best-attack", BASE_INPUT | TARGET | changes)["options"]
        )

    assert list_option_names(weapon="Derringer", turns=1) == ["1 shot a turn", "1 shot a turn, all-out"]
    assert list_option_names(weapon="SMG", rounds=2, attack=BASE_INPUT["attack"] | {"actions": 2}) == [
        "1 shot a turn",
        "2 shots a turn",
        "Autofire",
    ]
    best = calculate("serenity.best-attack", BASE_INPUT | TARGET | {"weapon": "Pistol", "turns": 3})[
        "options"
    ][0]
    assert best["gives_up"] == ["your block and dodge", "2 skill steps for extra actions", "8 rounds at most"]


def test_turn_limit_matches_error_message():
    with pytest.raises(InputError, match=r"the limit is \d+ turns") as raised:
        calculate_attack(life_points=100, turns=30)
    max_turns = int(raised.value.message.split()[-2])
    assert len(calculate_attack(life_points=100, turns=max_turns)["down"]) == max_turns
    with pytest.raises(InputError):
        calculate_attack(life_points=100, turns=max_turns + 1)


@pytest.mark.parametrize("weapon", ["d12+d12 W", "d12+d12 S"])
def test_burst_damage_is_capped_at_sixty(weapon):
    attack_input = {"attack": {"attribute": "d4"}, "defense": 3, "weapon": weapon, "burst": True}
    capped = Counter()
    for (stun, wounds), probability in reference.enumerate_turn(attack_input).items():
        capped[min(stun, 60), min(wounds, 60)] += probability
    assert {
        (stun, wounds): Fraction(probability)
        for stun, wounds, probability in calculate_attack(**attack_input, spread=True)["spread"]
    } == capped


MAX_DICE = {"attribute": "d12+d12", "skill": "d12+d12"}
IN_ORDER = {"attack": MAX_DICE, "weapon": "12d12 W", "house_rules": {"extra_actions": "in-order"}}


@pytest.mark.parametrize(
    ("name", "change", "field", "limit"),
    [
        ("attack", {"turns": 31}, "turns", "1 to 30"),
        ("attack", {"attacks": 11}, "attacks", "1 to 10"),
        ("attack", {"life_points": 101}, "life_points", "1 to 100"),
        ("attack", {"weapon": "13d6 W"}, "weapon", "12 dice and 150 damage"),
        ("attack", {"armor": "101"}, "armor", "up to 100"),
        ("attack", {"attack": MAX_DICE | {"plot_points": 13}}, "attack.plot_points", "0 to 12"),
        ("attack", IN_ORDER | {"attacks": 5}, "attacks", "the limit is 4 different attack rolls"),
        ("best-attack", TARGET | {"turns": 11}, "turns", "1 to 10"),
        (
            "best-attack",
            TARGET | IN_ORDER | {"weapon": {"damage": "12d12 W", "rate": 5}},
            "weapon",
            "limit is 4",
        ),
    ],
)
def test_input_past_limit_is_rejected_with_limit(name, change, field, limit):
    with pytest.raises(InputError, match=limit) as raised:
        calculate(f"serenity.{name}", BASE_INPUT | change)
    assert raised.value.field == field


def test_distinct_roll_limit_is_inclusive():
    separate = [
        calculate_attack(**IN_ORDER | {"attack": MAX_DICE | {"actions": action_count}})["mean_stun"]
        for action_count in (1, 2, 3, 4)
    ]
    assert Fraction(calculate_attack(**IN_ORDER, attacks=4)["mean_stun"]) == sum(parse_fractions(separate))


def test_ranking_tries_likely_winner_first_and_ties_prefer_simplest_plan():
    page, rules = load_page("serenity.best-attack"), load_default_library().rulebooks["serenity"]
    first, *_, last = page.calculate(rules, parse_value(page.input_type, page.example, rules))
    assert (first.tried_count, first.options[0]) == (1, last.options[0])
    hopeless = calculate("serenity.best-attack", page.example | {"defense": 500})["options"]
    assert [option["name"] for option in hopeless[:2]] == ["1 shot a turn", "2 shots a turn"]


def test_stabilized_target_is_dying_only_if_hit_again():
    attributes = dict.fromkeys(("agility", "vitality", "willpower"), "d6")
    target = {"attributes": attributes, "injuries": {"wounds": 12, "stabilized": True}}
    reply = calculate(
        "serenity.attack",
        {"attack": {"attribute": "d2"}, "weapon": "pistol", "defense": {"character": target}},
    )
    assert reply["dying"] == reply["hit"] == "1/2"

"""Properties of the odds of every roll and attack, over seeded inputs."""

from fractions import Fraction
from random import Random

import pytest

from stepdice import calculate
from stepdice.registry import load_page
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import get_at_path, set_at_path
from tests.support.serenity.encounters import RULES
from tests.support.serenity.reference_attacks import DIE_NAMES, generate_attack_input, get_step_sides

DIE_SAMPLE = ["d2", "d4", "d6", "d8", "d12", "d12+d2"]
ACTOR, OPPONENT = ("actor.attribute", "actor.skill"), ("opponent.attribute", "opponent.skill")
ATTACK, DEFENSE = ("attack.attribute", "attack.skill"), ("defense.attribute", "defense.skill")
TARGET = ("targets.0.defense.attribute", "targets.0.defense.skill")
MANEUVER_CASE = (["success"], ACTOR, OPPONENT, {})
# By calculator: its reply paths, the dice that raise them, the dice that lower them, and extra input.
CASES = {
    "roll": (["success", "extraordinary"], ("attribute", "skill"), (), {"difficulty": "hard"}),
    "opposed": (["success", "extraordinary"], ACTOR, OPPONENT, {}),
    "complex": (["finished.3", "finished.5"], ("roll.attribute", "roll.skill"), (), {"difficulty": 11}),
    "feint": MANEUVER_CASE,
    "grapple": MANEUVER_CASE,
    "movement": (["success", "mean_run"], ("runner.attribute", "runner.skill"), (), {}),
    "disarm": (["disarmed"], ATTACK, (*DEFENSE, "willpower"), {}),
    "attack": (["hit", "dying", "down.1", "out.1"], ATTACK, (*DEFENSE, "vitality"), {"turns": 2}),
    "autofire": (["lands", "targets.0.hit", "targets.0.harm.mean_wounds"], ATTACK, TARGET, {}),
    "explosion": (["lands"], ("thrower.attribute", "thrower.skill"), (), {}),
}


def calculate_result(name, raw_input):
    page = load_page(name)
    return page.calculate(RULES, parse_value(page.input_type, raw_input, RULES))


@pytest.mark.parametrize("name", CASES)
def test_odds_are_monotonic_in_die_size(name):
    rng, (reply_paths, helping, opposing, extra_input) = Random(name), CASES[name]
    changed_paths = set()
    for _ in range(40):
        raw_input = dict(load_page(f"serenity.{name}").example) | extra_input
        for path in (*helping, *opposing):
            raw_input = set_at_path(raw_input, path, rng.choice(DIE_NAMES[:8]))
        side = helping[0].removesuffix("attribute")
        for field, values in (("plot_points", [0, 0, 2, 7]), ("actions", [1, 2]), ("wounded", [False, True])):
            raw_input = set_at_path(raw_input, side + field, rng.choice(values))
        path = rng.choice((*helping, *opposing))
        better = set_at_path(raw_input, path, DIE_NAMES[DIE_NAMES.index(get_at_path(raw_input, path)) + 1])
        before, after = (calculate(f"serenity.{name}", variant) for variant in (raw_input, better))
        for reply_path in reply_paths:
            gain = Fraction(get_at_path(after, reply_path)) - Fraction(get_at_path(before, reply_path))
            assert gain >= 0 if path in helping else gain <= 0, (raw_input, path, reply_path)
            changed_paths |= {reply_path} if gain else set()
    assert changed_paths == set(reply_paths)


@pytest.mark.parametrize("seed", range(2000, 2040))
def test_damage_probabilities_sum_to_one_and_match_means(seed):
    raw_input = generate_attack_input(seed, DIE_SAMPLE) | {"attacks": 1, "spread": True}
    reply = calculate("serenity.attack", raw_input)
    spread = [(stun, wounds, Fraction(probability)) for stun, wounds, probability in reply["spread"]]
    assert all(probability > 0 for *_, probability in spread)
    assert sum(probability for *_, probability in spread) == 1
    assert sum(stun * probability for stun, _, probability in spread) == Fraction(reply["mean_stun"])
    assert sum(wounds * probability for _, wounds, probability in spread) == Fraction(reply["mean_wounds"])


@pytest.mark.parametrize("seed", range(2100, 2140))
def test_total_and_botch_probabilities_sum_to_one(seed):
    rng = Random(seed)
    roll = {"attribute": rng.choice(DIE_NAMES), "skill": rng.choice(DIE_NAMES), "plot_points": seed % 13}
    reply = calculate("serenity.roll", roll | {"difficulty": 0})
    assert Fraction(reply["success"]) + Fraction(reply["botch"]) == 1
    feet = calculate_result(
        "serenity.movement", {"runner": roll, "distance": 40, "turns": 1 + seed % 3}
    ).distances
    assert sum(feet.counts) == feet.denominator


@pytest.mark.parametrize("seed", range(2200, 2260))
def test_modifiers_reproduce_dice_defense_and_odds(seed):
    raw_input = generate_attack_input(seed, DIE_SAMPLE) | {"defense": 4, "defends": None, "autofire": False}
    raw_input |= {"vision": "dark" if raw_input.get("vision") == "blind" else raw_input.get("vision")}
    odds = calculate_result("serenity.attack", raw_input)
    pool, bonuses = odds.actions[0].pool, odds.actions[0].parameters.defense_bonuses
    steps = [sum(step.amount for step in part.modifiers) for part in (pool.first, pool.second)]
    step_indexes = [
        DIE_NAMES.index(raw_input["attack"][die]) + 1 + step_count
        for die, step_count in zip(("attribute", "skill"), steps, strict=True)
    ]
    assert pool.rated_sides == (
        () if pool.is_action_lost else get_step_sides(step_indexes[0]) + get_step_sides(step_indexes[1])
    )
    roll_input = {die: raw_input["attack"].get(die) for die in ("attribute", "skill", "plot_points")}
    roll_input |= {"attribute_steps": steps[0], "skill_steps": steps[1]}
    roll_reply = calculate(
        "serenity.roll", roll_input | {"difficulty": 4 + sum(bonus.amount for bonus in bonuses)}
    )
    assert odds.hit == (0 if pool.is_action_lost else Fraction(roll_reply["success"]))

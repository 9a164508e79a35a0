from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random

import pytest

from stepdice.dice.notation import Dice
from tests.games.alpha_omega.support import calculate_reply, enumerate_probability, get_error_field


@cache
def enumerate_action_probability(sides, target_sum):
    return enumerate_probability(sides, target_sum) if sides else 0


@pytest.mark.parametrize("seed", range(24))
def test_best_split_matches_brute_force(seed):
    rng = Random(seed)
    turn_score, target_sums = rng.randint(4, 21), [rng.randint(0, 10) for _ in range(seed % 4 + 1)]
    action_scores = [rng.choice([None, rng.randint(1, 21)]) for _ in target_sums]
    pools = [
        Dice.parse(calculate_reply("pool", score=score or turn_score)["pool"]).sides
        for score in action_scores
    ]
    splits = {
        tuple(
            tuple(die for die, owner in zip(pool, owners, strict=False) if owner == action)
            for action, pool in enumerate(pools)
        )
        for owners in product(range(len(target_sums)), repeat=max(map(len, pools)))
    }
    outcomes = {
        (prod(odds), sum(odds))
        for split in splits
        for odds in [[*map(enumerate_action_probability, split, target_sums, strict=False)]]
    }
    actions = [
        {"dr": target_sum + 2, "bonus": 2, "score": score}
        for target_sum, score in zip(target_sums, action_scores, strict=True)
    ]
    for goal, order in (("all", 1), ("most", -1)):
        best = calculate_reply("split", score=turn_score, actions=actions, goal=goal)["best"]
        assert (Fraction(best["all_succeed"]), Fraction(best["mean_successes"])) == max(
            outcomes, key=lambda outcome: outcome[::order]
        )
        assert tuple(map(tuple, best["dice"])) in splits


def test_states_apply_by_each_actions_check_kind_and_score():
    actions = [{}, {"score": 24}, {"check": "mental"}, {"score": 12, "quality": "Physical Acumen"}]
    states = {"size_level": 1, "thought_level": 1, "emotion_level": 1}
    reply = calculate_reply("split", score=20, quality="Athleticism", actions=actions, **states)
    assert (reply["pool"], reply["pools"]) == ("6d6", ["6d6", "6d6", "2d8+4d6", "4d4"])
    assert reply["even"]["dice"] == [[6, 6], [6, 6], [6], [4]]
    assert reply["even"]["chances"] == ["1/6", "1/6", "0", "0"]
    calm = calculate_reply("split", score=1, emotion_level=4, actions=[{"check": "mental"}])
    assert calm["best"]["chances"] == ["3/4"]


def test_even_split_is_round_robin_over_active_segments():
    reply = calculate_reply("split", score=28, reaction=24, actions=[{"dr": 5}] * 3)
    assert (reply["even"]["dice"], reply["segments"]) == ([[8, 6], [8, 6], [6, 6]], [2, 4, 6])
    assert reply["problems"] == []
    assert get_error_field("split", score=28, actions=[]) == "actions"

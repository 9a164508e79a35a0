from fractions import Fraction

import pytest

from stepdice.dice.notation import Dice
from tests.games.alpha_omega.support import calculate_reply, enumerate_probability, get_error_field


@pytest.mark.parametrize("score", [1, 7, 12, 15, 19])
def test_success_probability_matches_enumeration(score):
    sides = Dice.parse(calculate_reply("pool", score=score)["pool"]).sides
    for dr in (3, 11, 20):
        assert Fraction(
            calculate_reply("check", score=score, dr=dr, bonus=2)["success"]
        ) == enumerate_probability(sides, dr - 2)


def test_success_probability_is_monotonic_in_score():
    for dr in (5, 22, 45):
        odds = [Fraction(calculate_reply("check", score=score, dr=dr)["success"]) for score in range(1, 101)]
        assert odds == sorted(odds)


def test_named_difficulty_depends_on_check_kind():
    assert [
        calculate_reply("check", score=9, dr=" DIFFICULT", check=kind)["dr"]
        for kind in ("quality", "skill", "mental")
    ] == [22, 45, 45]


def test_calm_adds_flat_bonus_to_mental_skills_only():
    calm = {"score": 7, "dr": 12, "emotion_level": 2}
    assert Fraction(calculate_reply("check", **calm, check="mental")["success"]) == enumerate_probability(
        (4, 4, 4), 8
    )
    assert Fraction(calculate_reply("check", **calm, check="skill")["success"]) == enumerate_probability(
        (4, 4, 4), 12
    )


def test_empty_dice_selection_is_rejected():
    assert get_error_field("check", score=18, dr=5, use_dice=[]) == "use_dice"


@pytest.mark.parametrize("level", [-5, 5])
def test_state_level_out_of_bounds_is_rejected(level):
    assert get_error_field("check", score=18, dr=10, size_level=level) == "size_level"

from fractions import Fraction

import pytest

from tests.games.alpha_omega.support import calculate_reply


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"fear_level": -1},
        {"quality": "Reaction", "speed_level": 1},
        {"check": "mental", "emotion_level": 1},
    ],
)
@pytest.mark.parametrize("percent", [1, 50, "75%", 100])
def test_minimum_score_and_bonus_match_linear_search(extra, percent):
    def is_sufficient(score, bonus):
        return Fraction(
            calculate_reply("check", score=score, bonus=bonus, dr=19, **extra)["success"]
        ) * 100 >= int(str(percent).strip("%"))

    needed = calculate_reply("needed", percent=percent, dr=19, score=20, bonus=3, **extra)
    assert needed["lowest_score"] == next((score for score in range(1, 101) if is_sufficient(score, 3)), None)
    assert needed["lowest_bonus"] == next(bonus for bonus in range(-30, 30) if is_sufficient(20, bonus))


def test_target_probability_is_inclusive():
    assert calculate_reply("needed", percent=50, dr=3)["lowest_score"] == 1

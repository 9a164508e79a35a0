from collections import Counter
from fractions import Fraction

from tests.games.alpha_omega.support import calculate_reply, enumerate_sums, get_error_field


def test_damage_and_bleeding_match_enumeration():
    reply = calculate_reply("damage", dice="2d6+1", multiplier=2, bonus=-3, double_damage=True, resistance=7)
    hits = [max(0, (faces * 2 + 1 - 3) * 2 - 7) for faces in enumerate_sums((6, 6))]
    bleeding = Counter(min(5, hit // 5 - 1) if hit >= 10 else 0 for hit in hits)
    assert Fraction(reply["mean"]) == Fraction(sum(hits), 36)
    assert reply["bleeding_odds"] == {
        str(increase): str(Fraction(count, 36)) for increase, count in bleeding.items()
    }


def test_impossible_bleeding_increases_are_omitted():
    assert calculate_reply("damage", dice="1d4+14")["bleeding_odds"] == {"2": "1"}


def test_damage_past_limits_is_rejected():
    assert calculate_reply("damage", dice="10d100*20")["highest"] == 20_000
    assert calculate_reply("damage", dice="6d20 x 25", double_damage=True)["highest"] == 6000
    assert (
        get_error_field("damage", dice="60d100")
        == get_error_field("damage", dice="6d20*100", multiplier=2)
        == "dice"
    )

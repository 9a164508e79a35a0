import pytest

from tests.games.alpha_omega.support import calculate_reply

CHECK = {"score": 18, "dr": 10}


ATTACK = {"score": 18, "defense": 10}


DAMAGE = {"dice": "2d6"}


BASE_RULINGS = {"check": {1, 7}, "attack": {1, 2, 7, 17}, "damage": {24}, "effect": {29, 31}, "segments": {5}}


@pytest.mark.parametrize(
    ("calculator", "raw_input", "extra"),
    [
        ("check", CHECK, set()),
        ("check", CHECK | {"dr": "easy"}, {8}),
        ("check", CHECK | {"steps": 1}, {3}),
        ("check", CHECK | {"fear_level": -1}, {3, 38, 39}),
        ("check", CHECK | {"sleepless_days": 1}, {3, 37, 39}),
        ("check", CHECK | {"withdrawal_hours": 7}, {3, 36, 39}),
        ("check", CHECK | {"emotion_level": 1}, set()),
        ("check", CHECK | {"emotion_level": 1, "check": "mental"}, {38, 39}),
        ("check", CHECK | {"quality": "Reaction", "thought_level": 1}, {38, 39}),
        ("check", CHECK | {"score": 99, "quality": "Reaction", "thought_level": 1}, {4, 38, 39}),
        ("attack", ATTACK, set()),
        ("attack", ATTACK | {"attacker_stance": "Kneeling"}, {16}),
        ("attack", ATTACK | {"target_stance": "Kneeling"}, {16}),
        ("attack", ATTACK | {"cover": "Half"}, set()),
        ("attack", ATTACK | {"target_stance": "Kneeling", "cover": "Half"}, {12, 16}),
        ("attack", ATTACK | {"target_stance": "Treading Water"}, {13, 16}),
        ("attack", ATTACK | {"kind": "melee"}, set()),
        ("attack", ATTACK | {"kind": "melee", "cover": "Half"}, {13}),
        ("attack", ATTACK | {"range_rating": 4, "meters": 3}, {11}),
        ("attack", ATTACK | {"range_rating": 4, "meters": 3.1}, set()),
        ("attack", ATTACK | {"range_rating": 4, "meters": 30}, set()),
        ("attack", ATTACK | {"range_rating": 4, "meters": 31}, {10}),
        ("attack", ATTACK | {"dispositions": ["Unaware"]}, set()),
        ("attack", ATTACK | {"dispositions": ["Engaged"]}, {14}),
        ("attack", ATTACK | {"dispositions": ["Unaware", "Hindered"]}, {15}),
        ("attack", ATTACK | {"target_emotion_level": -1}, {38, 39}),
        ("damage", DAMAGE, set()),
        ("damage", DAMAGE | {"double_damage": True}, {17}),
        ("damage", DAMAGE | {"multiplier": 2}, {21}),
        ("damage", DAMAGE | {"resistance": 2}, {22}),
        ("damage", DAMAGE | {"target_density_level": 1}, {22, 38, 39}),
        ("effect", {"weight": 5}, set()),
        ("effect", {"range": 5}, {30}),
        ("effect", {"duration_non_combat": 5}, {35}),
        ("effect", {"major_modifier": 1, "time_on_target": 1}, {32, 34}),
        ("effect", {"weight": 79_999, "structural_integrity": 79_999, "minor_modifier": 10}, {33}),
        *[
            ("segments", {"reaction": score}, {6} if 44 <= score <= 58 else set())
            for score in (43, 44, 58, 59)
        ],
    ],
)
def test_reply_lists_exactly_the_rulings_used(calculator, raw_input, extra):
    prefixes = (
        ruling.partition("-")[0][1:] for ruling in calculate_reply(calculator, **raw_input)["rulings"]
    )
    assert {int(number) for number in prefixes if number.isdecimal()} == BASE_RULINGS[calculator] | extra

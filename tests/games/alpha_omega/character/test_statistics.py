from tests.games.alpha_omega.support import VESPER, calculate_reply, get_error_field


def calculate_sheet(**extra):
    return calculate_reply("sheet", **VESPER | extra)


def test_derived_scores_round_up():
    reply = calculate_sheet()
    derived = {
        "Athleticism": 19,
        "Physical Acumen": 20,
        "Fitness": 16,
        "Will": 17,
        "Wisdom": 23,
        "Wit": 19,
        "Presence": 13,
        "Reaction": 21,
    }
    assert derived.items() <= reply["scores"].items()
    assert [reply[key] for key in ("health", "endurance", "physis", "defense_rating")] == [31, 35, 18, 11]
    assert (reply["segments"], reply["movement"]["sprint"]) == ([3, 6], 8)


def test_physis_rounds_to_nearest():
    assert [calculate_reply("sheet", scores={"strength": score})["physis"] for score in (13, 14)] == [10, 11]


def test_states_change_only_affected_rolls():
    before = calculate_sheet()["rolls"]
    after = calculate_sheet(condition={"size_level": 1, "thought_level": 1, "disposition_level": -4})["rolls"]
    assert {key: dice for key, dice in after.items() if dice != before[key]} == {
        "scores.Athleticism": "5d6+1d4",
        "scores.Physical Acumen": "2d6+4d4",
        "scores.Reaction": "5d6+1d4",
        "skills.guns": "2d6+4d4+6",
        "skills.lore": "1d8+5d6+8",
        "skills.talk": None,
        "weapons.pistol": "2d6+4d4+6",
    }


def test_defense_rating_includes_speed_and_emotion():
    assert calculate_sheet(condition={"speed_level": 1, "emotion_level": -1})["defense_rating"] == 14 - 2


def test_immobile_character_has_statistics_but_no_rolls():
    reply = calculate_sheet(condition={"speed_level": -4})
    assert (reply["blocked"], reply["segments"], reply["defense_rating"]) == ("Held: Immobile.", [], 11)
    assert set(reply["rolls"].values()) == {None}


def test_house_rule_selects_segments_score():
    assert calculate_sheet(house_rules={"segments_score": "Intelligence"})["segments"] == [2, 4, 6]


def test_unknown_score_is_rejected():
    assert get_error_field("sheet", scores={"luck": 3}) == "scores.luck"

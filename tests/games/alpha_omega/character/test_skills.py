from collections import Counter

import pytest

from tests.games.alpha_omega.support import calculate_reply, get_error_field, get_table_rows

# A character posted with the fan-made sheet that the skill list comes from.
ULYSSES = {
    "strength": 28,
    "agility": 28,
    "conditioning": 26,
    "vitality": 25,
    "discipline": 22,
    "intelligence": 24,
    "charisma": 17,
}


def get_skill_dice(skill, **raw_character):
    return calculate_reply("sheet", scores=ULYSSES, skills={"s": skill}, **raw_character)["rolls"].get(
        "skills.s"
    )


def test_lists_match_source_counts():
    skills = get_table_rows("skill-list")
    assert Counter(row["kind"] for row in get_table_rows("fields")) == {"Mental": 10, "Physical": 7}
    assert len({row["name"] for row in skills}) == 69
    skill_counts = Counter(row["field"] for row in skills)
    assert list(skill_counts.values()) == [2, 5, 4, 4, 4, 4, 4, 4, 4, 5, 4, 5, 5, 5, 3, 3, 4]
    assert len(get_table_rows("wielding-sources")) == 6
    intention_counts = Counter(row["group"] for row in get_table_rows("intentions"))
    assert intention_counts == {"Bane": 4, "Chaos": 4, "Sancto": 4, "Order": 4}


@pytest.mark.parametrize("field", ["Melee Combat", "melee-combat"])
def test_listed_skill_adds_field_and_skill_ranks(field):
    skill = {"listed": "unarmed melee", "ranks": 5}
    assert get_skill_dice(skill, field_ranks={field: 4, "Espionage": 20}) == "2d8+4d6+9"


def test_every_listed_skill_rolls_its_quality():
    rows = get_table_rows("skill-list")
    skills = {str(index): {"listed": row["name"]} for index, row in enumerate(rows)}
    rolls = calculate_reply("sheet", scores=ULYSSES, skills=skills)["rolls"]
    assert [rolls[f"skills.{key}"] for key in skills] == [rolls[f"scores.{row['quality']}"] for row in rows]


def test_quality_of_listed_skill_can_be_overridden():
    assert get_skill_dice({"listed": "Industrial Vehicles"}) == "1d8+5d6"
    assert get_skill_dice({"listed": "Industrial Vehicles", "quality": "Athleticism"}) == "2d8+4d6"


def test_typed_skill_ignores_listed_skill_of_same_name():
    raw_character = {"field_ranks": {"Coercion": 4}, "condition": {"thought_level": 1}}
    assert get_skill_dice({"name": "Bluff", "quality": "Will", "ranks": 2}, **raw_character) == "6d6+2"
    assert get_skill_dice({"name": "Bluff"}, **raw_character) is None


def test_typed_skill_in_field_adds_field_ranks():
    skill = {"name": "Haggle", "quality": "Will", "field": "Commerce", "ranks": 2}
    assert get_skill_dice(skill, field_ranks={"Commerce": 4}) == "6d6+6"


@pytest.mark.parametrize(
    ("name", "steps", "bonus"), [("Stealth", 0, ""), ("Detection", 2, "+2"), ("Bluff", 2 - 4, "+2")]
)
def test_field_selects_states_that_apply(name, steps, bonus):
    condition = {"thought_level": 1, "emotion_level": 1, "disposition_level": -1}
    expected_pool = calculate_reply("pool", score=24, steps=steps)["pool"]
    assert get_skill_dice({"listed": name, "quality": "Will"}, condition=condition) == expected_pool + bonus


def test_unknown_names_are_reported():
    assert get_error_field("sheet", skills={"s": {"listed": "Stelth"}}) == "skills.s.listed"
    problems = calculate_reply("sheet", field_ranks={"Spying": 3, "espionage": 1})["problems"]
    assert [problem["field"] for problem in problems] == ["field_ranks.Spying"]

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepdice import InputError, calculate
from stepdice.dice.notation import StepDie
from stepdice.games.serenity.rolls.house_rules import RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.odds import build_total_distribution
from stepdice.games.serenity.rolls.pool import RollSpec, build_pool, list_action_counts
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.library import load_default_library
from tests.support.page_driver import PageDriver
from tests.support.serenity.reference_attacks import DIE_NAMES, get_step_sides, list_rolls


def format_true_fraction(outcomes):
    outcomes = list(outcomes)
    return str(Fraction(sum(outcomes), len(outcomes)))


@given(
    attribute=st.integers(1, 7),
    skill=st.integers(0, 5),
    steps=st.tuples(st.integers(-2, 0), st.integers(-2, 1)),
    actions=st.integers(1, 3),
    wounded=st.booleans(),
    points=st.sampled_from([0, 0, 1, 3, 7]),
    difficulty=st.integers(0, 20),
)
def test_roll_odds_match_enumeration(attribute, skill, steps, actions, wounded, points, difficulty):
    reply = calculate(
        "serenity.roll",
        {
            "attribute": DIE_NAMES[attribute - 1],
            "skill": DIE_NAMES[skill - 1] if skill else None,
            "attribute_steps": steps[0],
            "skill_steps": steps[1],
            "actions": actions,
            "wounded": wounded,
            "plot_points": points,
            "difficulty": difficulty,
        },
    )
    skill_sides = get_step_sides(skill + steps[1] - actions + 1)
    is_lost = actions > 1 and not skill_sides
    sides = get_step_sides(attribute + steps[0] - 2 * wounded) + skill_sides
    rolls = [(0, True)] if is_lost else list_rolls(sides, points)
    assert reply["success"] == format_true_fraction(
        total >= difficulty and not failed for total, failed in rolls
    )
    assert reply["extraordinary"] == format_true_fraction(
        total >= difficulty + 7 and not failed for total, failed in rolls
    )
    assert reply["botch"] == format_true_fraction(failed and total > 0 for total, failed in rolls)


@given(st.integers(0, 10), st.integers(0, 11), st.integers(0, 31), st.integers(0, 12))
def test_success_is_monotonic_in_attribute(attribute, skill, difficulty, points):
    def calculate_success(step_index):
        roll = {
            "attribute": DIE_NAMES[step_index],
            "skill": DIE_NAMES[skill],
            "plot_points": points,
            "difficulty": difficulty,
        }
        return Fraction(calculate("serenity.roll", roll)["success"])

    assert calculate_success(attribute + 1) >= calculate_success(attribute)


@pytest.mark.parametrize(
    ("first", "second", "lowered", "expected"),
    [
        ("d6", "d6", "both", "0"),
        ("d6", "d6", "smaller", "1/4"),
        ("d4", "d10", "smaller", "2/5"),
        ("d10", "d4", "smaller", "2/5"),
    ],
)
def test_wound_penalty_house_rule_selects_lowered_attributes(first, second, lowered, expected):
    roll = {"attribute": first, "second_attribute": second, "wounded": True, "difficulty": "Average"}
    assert (
        calculate("serenity.roll", roll | {"house_rules": {"wound_penalty": lowered}})["success"] == expected
    )


def test_extra_actions_house_rule_selects_penalized_actions():
    rules = load_default_library().rulebooks["serenity"]
    assert list_action_counts(rules, 3) == [3, 3, 3]
    assert list_action_counts(apply_house_rules(rules, RollHouseRules("in-order")), 3) == [1, 2, 3]


def test_named_difficulties_resolve_to_numbers():
    names = ["easy", "average", "hard", "formidable", "heroic", "incredible", "ridiculous", "impossible"]
    numbers = [
        calculate("serenity.roll", {"attribute": "d8", "difficulty": name})["difficulty"] for name in names
    ]
    assert numbers == [3, 7, 11, 15, 19, 23, 27, 31]


def test_skill_with_second_attribute_is_rejected():
    with pytest.raises(InputError) as raised:
        calculate("serenity.opposed", {"actor": {"attribute": "d8", "skill": "d6", "second_attribute": "d6"}})
    assert raised.value.field == "actor.second_attribute"


def test_rolled_totals_match_distribution():
    pool = build_pool(
        RollSpec(load_default_library().rulebooks["serenity"], StepDie((2,)), StepDie((2,)), plot_points=2)
    )
    rng = Random(2)
    outcomes = [roll_pool(pool, rng) for _ in range(300)]
    assert (
        {outcome.total for outcome in outcomes}
        == dict(build_total_distribution(pool).items).keys()
        == {4, 5, 6, 7, 8}
    )
    assert {outcome.total for outcome in outcomes if outcome.is_botch} == {pool.botch_total}
    assert all(outcome.is_success(4) != outcome.is_botch for outcome in outcomes)


@pytest.mark.parametrize(
    ("strong", "weak", "outcome"), [("actor", "opponent", "succeeds"), ("opponent", "actor", "fails")]
)
def test_roll_button_fills_both_opposed_totals(strong, weak, outcome):
    page = PageDriver("serenity.opposed").set(strong, {"attribute": "d12", "skill": "d12", "plot_points": 6})
    page.set(weak, {"attribute": "d2", "skill": "d2"}).click("Roll it")
    assert page.session.state.get(f"{weak}_total") <= 4 < page.session.state.get(f"{strong}_total")
    assert f"As rolled, the acting character {outcome}." in page.text


def test_opposed_odds_match_enumeration():
    sides = {"actor": {"attribute": "d8", "skill": "d4", "plot_points": 1}, "opponent": {"attribute": "d6"}}
    reply = calculate("serenity.opposed", sides | {"actor_total": 7, "opponent_total": 7})
    pairs = list(product(list_rolls((8, 4), 1), list_rolls((6,))))
    assert reply["success"] == format_true_fraction(
        total >= opposing_total and not failed for (total, failed), (opposing_total, _) in pairs
    )
    assert reply["tie"] == format_true_fraction(
        total == opposing_total and not failed for (total, failed), (opposing_total, _) in pairs
    )
    assert reply["succeeded"] is True


@pytest.mark.parametrize(("progress", "botches"), [(0, 0), (9, 0), (28, 1), (15, 0)])
def test_complex_action_odds_match_enumeration(progress, botches):
    def is_done(series):
        reached, threshold = progress, 15 + 20 * botches
        for total, botched in series:
            if reached < threshold:
                reached, threshold = (reached, threshold + 20) if botched else (reached + total, threshold)
        return reached >= threshold

    complex_input = {"roll": {"attribute": "d4", "skill": "d2"}, "difficulty": "easy", "rolls": 4}
    reply = calculate("serenity.complex", complex_input | {"progress": progress, "botches": botches})
    rolls = list_rolls((4, 2))
    assert reply["finished"] == [
        format_true_fraction(map(is_done, product(rolls, repeat=n))) for n in range(1, 5)
    ]


@pytest.mark.parametrize(
    ("trait", "equivalent"),
    [
        ("Memorable", {"attribute": "d12"}),
        ("leadership", {"skill": "d10"}),
        ("Cortex Specter", {"difficulty": 11}),
    ],
)
def test_trait_of_another_person_modifies_roll(trait, equivalent):
    roll = {"attribute": "d8", "skill": "d6", "difficulty": 3}
    with_trait = calculate("serenity.roll", roll | {"others_traits": [trait]})
    assert with_trait == calculate("serenity.roll", roll | equivalent)


def test_worse_of_two_odds_match_enumeration():
    roll = {"attribute": "d6", "skill": "d4", "difficulty": 2, "worse_of_two": True}
    reply = calculate("serenity.roll", roll)
    worse = [min(pair) for pair in product(list_rolls((6, 4)), repeat=2)]
    assert reply["success"] == format_true_fraction(not botched for _, botched in worse)
    assert reply["extraordinary"] == format_true_fraction(total >= 9 for total, _ in worse)
    assert reply["botch"] == format_true_fraction(botched for _, botched in worse)

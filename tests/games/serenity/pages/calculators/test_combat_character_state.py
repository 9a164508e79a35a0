"""The combat calculators respect the state of a character."""

import pytest

from stepdice import calculate
from stepdice.registry import load_page
from tests.support.page_driver import PageDriver

IDA = {
    "name": "Ida",
    "attributes": {"agility": "d8", "strength": "d6", "vitality": "d8", "willpower": "d6"},
    "skills": {"Guns": {"die": "d6"}, "Athletics": {"die": "d6"}},
}
INCAPACITATING_INJURIES = [
    ({"dead": True}, "dead"),
    ({"unconscious": True}, "unconscious"),
    ({"shock": 1}, "unconscious"),
]


def calculate_with_character(name, side_key, character, **changes):
    example = load_page(f"serenity.{name}").example
    return calculate(f"serenity.{name}", example | {side_key: {"character": character}} | changes)


@pytest.mark.parametrize(("injuries", "state"), INCAPACITATING_INJURIES)
@pytest.mark.parametrize(
    ("name", "side_key", "verb"),
    [
        *[(name, "attack", "act") for name in ("attack", "autofire", "best-attack", "disarm")],
        *[(name, "actor", "act") for name in ("feint", "grapple", "break-free")],
        ("explosion", "thrower", "act"),
        ("movement", "runner", "move"),
    ],
)
def test_incapacitated_character_gets_no_result(name, side_key, verb, injuries, state):
    reply = calculate_with_character(name, side_key, IDA | {"injuries": injuries})
    assert reply == {"no_result": f"Ida is {state}, and cannot {verb}."}


def test_character_who_is_down_but_awake_can_attack():
    assert "hit" in calculate_with_character("attack", "attack", IDA | {"injuries": {"stun": 14}})


def test_unconscious_character_does_not_roll_or_keep_previous_outcome():
    page = PageDriver("serenity.movement").set("runner", {"character": IDA}).set("total", 7)
    assert "That turn covers 37 ft." in page.text
    page.set("runner.character.injuries", {"unconscious": True})
    assert "Ida is unconscious, and cannot move." in page.text
    assert "That turn covers" not in page.text
    assert page.set("total", None).click("Roll it").state.get("total") is None


@pytest.mark.parametrize(("injuries", "state"), INCAPACITATING_INJURIES)
@pytest.mark.parametrize(
    ("name", "side_key"),
    [("disarm", "defense"), ("feint", "opponent"), ("grapple", "opponent"), ("break-free", "opponent")],
)
def test_incapacitated_character_does_not_resist_maneuver(name, side_key, injuries, state):
    reply = calculate_with_character(name, side_key, IDA | {"injuries": injuries})
    assert reply == {"no_result": f"Ida is {state}, and cannot resist, so no roll is needed."}


@pytest.mark.parametrize("injuries", [injuries for injuries, _ in INCAPACITATING_INJURIES])
@pytest.mark.parametrize("changes", [{}, {"defends": "block", "all_out_defense": True}, {"vision": "blind"}])
def test_incapacitated_character_is_easy_target(injuries, changes):
    reply = calculate_with_character("attack", "defense", IDA | {"injuries": injuries}, **changes)
    expected = calculate_with_character("attack", "defense", IDA, **changes | {"defends": "held"})
    assert (
        reply["hit"]
        == expected["hit"]
        != calculate_with_character("attack", "defense", IDA, **changes)["hit"]
    )


@pytest.mark.parametrize(("held_count", "spent_count"), [(0, 0), (1, 1), (3, 3), (5, 3), (None, 3)])
def test_best_attack_spends_only_plot_points_that_character_holds(held_count, spent_count):
    reply = calculate_with_character(
        "best-attack", "attack", IDA | {"plot_points": held_count}, plot_points=3
    )
    expected = calculate_with_character("best-attack", "attack", IDA, plot_points=spent_count)
    assert reply["options"] == expected["options"]
    assert any("Plot Point" in option["name"] for option in reply["options"]) == (spent_count > 0)
    assert [issue["field"] for issue in reply["problems"]] == (["plot_points"] if spent_count < 3 else [])


def test_copy_of_saved_character_keeps_zero_plot_points():
    builder = PageDriver("serenity.character").set("", IDA | {"plot_points": 0, "weapons": ["Pistol"]})
    page = PageDriver("serenity.best-attack", builder.storage).click("Use a character").click("Ida")
    assert "Ida holds 0 Plot Points, so no plan spends more" in page.text
    assert not any("Plot Point" in option.name for option in page.result.options)

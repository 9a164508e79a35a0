"""The fields that the combat calculators show, and their explanations."""

import pytest

from stepdice import calculate
from stepdice.games.serenity.character.gear import list_armor_options, list_weapon_options
from stepdice.library import load_default_library
from tests.support.page_driver import PageDriver

RULES = load_default_library().rulebooks["serenity"]
BASE_INPUT = {
    "attack": {"attribute": "d8", "skill": "d6"},
    "defense": {"attribute": "d6"},
    "weapon": "pistol",
}


@pytest.mark.parametrize(
    ("target", "shows_turns", "shows_armor"),
    [
        ({}, False, True),
        ({"vitality": "d6"}, False, True),
        ({"vitality": "d6", "willpower": "d6"}, True, True),
        ({"life_points": 12}, True, True),
        ({"defense": {"character": {"name": "Ida"}}}, True, False),
    ],
)
def test_attack_form_shows_only_applicable_fields(target, shows_turns, shows_armor):
    names = {
        element.get("name") or ""
        for element in PageDriver("serenity.attack").set("", BASE_INPUT | target).elements
    }
    assert ("turns" in names, any(name.startswith("armor") for name in names)) == (
        shows_turns,
        shows_armor,
    )


def test_best_attack_tries_every_aim_length_that_leaves_turn_to_fire():
    changes = BASE_INPUT | {"weapon": "derringer", "life_points": 8}
    tried = [calculate("serenity.best-attack", changes | {"turns": turns})["tried"] for turns in range(1, 6)]
    assert tried == [2, 4, 6, 8, 8]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"attack_total": 5}, "An attack of 5 beats a defense of 4"),
        ({"attack_total": 4}, "An attack of 4 ties a defense of 4"),
        ({"attack_total": 3}, "An attack of 3 falls short of a defense of 4"),
        ({"attack_total": 3, "autofire": True}, "A defense of 4 falls short of 7"),
        ({"attack_total": 2, "autofire": True}, "An attack of 2 falls short of 3"),
        ({"attack_total": 9, "vision": "blind"}, "A defense of 4 reaches 3"),
        ({"attack_total": 9, "botched": True}, "The attack botched"),
    ],
)
def test_hit_or_miss_is_explained(changes, expected):
    reply = calculate("serenity.damage", {"weapon": "pistol", "defense_total": 4, "weapon_roll": 1} | changes)
    assert reply["hits"][0]["why"] == expected


@pytest.mark.parametrize(
    ("defends", "rule"),
    [("dodge", "dodge"), ("innate", "innate-defense"), ("feinted", "feint"), ("held", "easy-target")],
)
def test_defense_links_to_its_rule(defends, rule):
    page = PageDriver("serenity.attack").set("", BASE_INPUT | {"defends": defends})
    assert page.result.actions[0].defense.rule == rule


def test_all_listed_gear_is_selectable():
    for kind, list_options in (("weapon", list_weapon_options), ("armor", list_armor_options)):
        assert list(list_options(RULES)) == [entry.id for entry in RULES.list_entries(kind)]


def test_attack_page_states_cost_of_plot_points_on_burst():
    page = PageDriver("serenity.attack").set("attack.plot_points", 2)
    assert "this turn costs" not in page.text
    page.set("weapon", "SMG").set("burst", True).set("defense.plot_points", 1)
    assert "this turn costs the attacker 6 Plot Points and the target 3 Plot Points." in page.text

"""The traits and levels that come from public sources, through pages and replies."""

import json
import re
from fractions import Fraction
from itertools import product

import pytest

from stepdice import InputError, calculate
from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.games.serenity.play.commands import PassTime
from stepdice.games.serenity.play.reducer import apply_actor_command
from stepdice.games.serenity.rolls.plot_points import PlotPointRate
from stepdice.modifiers import Modifier
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.encounter_actions import (
    get_attack_action,
    get_combatant,
    get_last_log_line,
    set_scripted_dice,
    start_fight,
)
from tests.support.serenity.encounters import ScriptedDice, build_actor, build_raw_character
from tests.support.serenity.sheet_actions import (
    BASE_CHARACTER,
    get_chat_command,
    get_roll_total,
    open_roller,
    open_sheet,
    set_roller,
    toggle_check_box,
)

ROLL = {"attribute": "d8", "skill": "d6", "difficulty": 11}
SKILLS = {
    name: {"die": "d6"}
    for name in ("Athletics", "Covert", "Guns", "Influence", "Mechanical Engineering", "Perception", "Pilot")
}
FREE_SENSES = [{"name": "Sharp Sense", "choice": sense} for sense in ("Touch", "Hearing")]


def build_trait(text, **fields):
    """`text` is "name", "name:level" or "name:level:choice"."""
    return dict(zip(("name", "level", "choice"), text.split(":"), strict=False)) | fields


def open_trait_roller(trait_text, row_title, toggle_key=""):
    # The edit saves the character now, so that scripted dice are not asked for its id.
    page = open_roller(open_sheet(build_trait(trait_text), skills=SKILLS).set("plot_points", 6), row_title)
    return toggle_check_box(page, toggle_key) if toggle_key else page


def list_die_sizes(page):
    return [int(size) for size in re.findall(r"1d(\d+)", get_chat_command(page))]


def calculate_attack(attacker_trait=None, target_trait=None, **fields):
    attacker, target = (
        {"character": build_raw_character(traits=[build_trait(text)] if text else [])}
        for text in (attacker_trait, target_trait)
    )
    return calculate("serenity.attack", {"attack": attacker, "defense": target} | fields)


@pytest.mark.parametrize(
    ("trait_text", "row_title", "toggle_key", "expected_sizes"),
    [
        ("Born Behind the Wheel:minor:Air and space", "Pilot", "born", [12, 6]),
        ("Mechanical Empathy", "Mechanical", "mechanical", [8, 10]),
        ("Nose for Trouble:minor", "Perception", "nose", [12, 6]),
        ("Reader:minor", "Perception", "reader", [12, 6]),
        ("Reader:major", "Perception", "reader", [12, 4, 6]),
        ("Registered Companion", "Influence", "registered", [8, 10]),
        ("Religiosity:minor", "Influence", "religiosity", [12, 6]),
        ("Total Recall", "Perception", "total", [8, 10]),
        ("Wears a Badge:minor", "Influence", "wears", [8, 10]),
        ("Blind", "Perception", "blind", [8]),
        ("Deaf", "Perception", "deaf", [8, 10]),
        ("Forked Tongue", "Influence", "forked", [8]),
        ("Hero Worship", "Influence", "hero", [8, 2]),
        ("Little Person", "Athletics", "little", [8, 2]),
        ("Paralyzed:major:Manual wheelchair", "Athletics", "paralyzed", [8]),
        ("Portly:minor", "Athletics", "", [4, 6]),
        ("Portly:major", "Covert", "portly", [8, 2]),
        ("Twitchy", "Influence", "", [8, 2]),
    ],
)
def test_sheet_applies_trait_steps(trait_text, row_title, toggle_key, expected_sizes):
    assert list_die_sizes(open_trait_roller(trait_text, row_title, toggle_key)) == expected_sizes


@pytest.mark.parametrize(
    ("trait_text", "row_title", "toggle_key", "spent_points", "expected_die"),
    [
        ("Allure:major", "Influence", "allure", 2, "d8"),
        ("Allure:major", "Influence", "", 2, "d4"),
        ("Allure:minor", "Influence", "allure", 2, "d4"),
        ("Athlete:major:Running", "Athletics", "", 2, "d8"),
        ("Athlete:major:Running", "Strength", "athlete", 1, "d6"),
        ("Born Behind the Wheel:major:Air and space", "Pilot", "born", 2, "d8"),
        ("Healthy as a Horse:major", "Resistance", "healthy", 2, "d8"),
        ("Religiosity:major", "Influence", "religiosity:plot", 2, "d8"),
        ("Ugly as Sin:major", "Influence", "ugly", 4, "d4"),
        ("Ugly as Sin:minor", "Influence", "ugly", 4, "d8"),
    ],
)
def test_trait_changes_plot_point_die_but_not_payment(
    trait_text, row_title, toggle_key, spent_points, expected_die
):
    page = set_roller(open_trait_roller(trait_text, row_title, toggle_key), "plot_points", spent_points)
    labels = [option["text"] for option in list_plot_point_options(page)]
    assert f"{spent_points}, for a {expected_die}" in labels
    assert f"Plot Points, at least {int(expected_die[1:]) // 2}" in page.text
    assert page.click("Roll").state["plot_points"] == 6 - spent_points


def list_plot_point_options(page):
    selects = (element for element in page.elements if element.get("data-do") == "set-roll")
    return next(select for select in selects if select["name"] == "plot_points")["options"]


def test_one_check_box_toggles_steps_and_plot_points():
    page = open_trait_roller("Allure:major", "Influence")
    assert len(page.dom.css("input[value^=allure]")) == 1


def test_bonus_after_roll_counts_once():
    page = set_scripted_dice(open_trait_roller("Athlete:major:Running", "Athletics"), 3, 2).click("Roll")
    assert get_roll_total(page.click("+3 for a Plot Point (6 left)")) == 8
    assert get_roll_total(page.click("+1 for a Plot Point (5 left)")) == 9


def test_plot_point_die_uses_up_bonus():
    page = set_roller(open_trait_roller("Athlete:major:Running", "Athletics"), "plot_points", 1)
    assert get_roll_total(set_scripted_dice(page, 3, 2, 1).click("Roll")) == 8
    assert get_roll_total(page.click("+1 for a Plot Point (5 left)")) == 9


def test_double_cost_applies_after_roll():
    page = open_trait_roller("Ugly as Sin:major", "Influence", "ugly").set("plot_points", 3)
    assert [option["text"] for option in list_plot_point_options(page)] == ["None", "2, for a d2"]
    set_scripted_dice(page, 3, 2).click("Roll").click("+1 for 2 Plot Points (3 left)")
    assert (get_roll_total(page), page.state["plot_points"]) == (6, 1)
    assert not any(button["data-do"] == "spend" for button in page.list_buttons())


@pytest.mark.parametrize(
    ("trait_name", "spent_points", "value"),
    [("Allure", 0, 0), ("Allure", 2, 4), ("Ugly as Sin", 1, 0), ("Ugly as Sin", 4, 2), ("Ugly as Sin", 5, 2)],
)
def test_roll_odds_count_plot_points_at_trait_rate(trait_name, spent_points, value):
    reply = calculate("serenity.roll", ROLL | {"plot_points": spent_points, "plot_point_trait": trait_name})
    assert reply == calculate("serenity.roll", ROLL | {"plot_points": value})


def test_plot_point_cost_is_minimum_for_value():
    for cost, bonus, value in product((1, 2, 3), (0, 2), range(1, 15)):
        rate = PlotPointRate(Modifier("", cost), Modifier("", bonus))
        expected = next(points for points in range(50) if rate.calculate_value(points) >= value)
        assert rate.calculate_cost(value) == expected


def test_illness_activates_plot_point_bonus():
    def calculate_illness(level, plot_points):
        character = BASE_CHARACTER | {"traits": [build_trait(f"Healthy as a Horse:{level}")]}
        return calculate(
            "serenity.illness", {"character": character, "difficulty": 19, "plot_points": plot_points}
        )

    assert calculate_illness("major", 1) == calculate_illness("minor", 3) != calculate_illness("minor", 1)


@pytest.mark.parametrize(("level", "rate"), [("minor", 1), ("major", 2)])
def test_major_healthy_as_a_horse_doubles_healing(level, rate):
    fields = {
        "traits": [build_trait(f"Healthy as a Horse:{level}")],
        "injuries": {"stun": 8, "wounds": 4, "on_the_mend": True},
    }
    character = BASE_CHARACTER | fields
    rest = calculate("serenity.rest", {"character": character, "hours_resting": 4})
    assert (rest["stun_left"], rest["hours_asleep"]) == (8 - 2 * rate, 8 // rate)
    assert calculate("serenity.mending", {"character": character})["fewest_days"] == 8 // rate
    rested, _ = apply_actor_command(build_actor(**fields), PassTime(48, "resting"), ScriptedDice())
    assert rested.injuries.wounds == 4 - rate


@pytest.mark.parametrize(
    ("trait_texts", "walk_speed", "run_base"),
    [
        (["Little Person"], 8, 16),
        (["Paralyzed"], 2, 4),
        (["Paralyzed:major:Manual wheelchair"], 5, 10),
        (["Paralyzed:major:Powered wheelchair"], 15, 30),
        (["Portly:minor"], 15, 30),
        (["Portly:major", "Little Person"], 5, 10),
        (["Little Person", "Amputee:minor:Leg"], 3, 11),
    ],
)
def test_trait_sets_speed(trait_texts, walk_speed, run_base):
    character = BASE_CHARACTER | {"traits": list(map(build_trait, trait_texts))}
    runner = {"character": character, "attribute_steps": 4}
    reply = calculate("serenity.movement", {"runner": runner, "distance": 30, "total": 5})
    assert (reply["walk"], reply["covered"]) == (walk_speed, run_base + 5)
    assert calculate("serenity.sheet", character)["speed"] == walk_speed


@pytest.mark.parametrize(
    ("fields", "has_bonus"),
    [
        ({}, True),
        ({"range": "medium"}, True),
        ({"range": "short", "distance": 11}, True),
        ({"distance": 10}, False),
        ({"range": "point-blank"}, False),
        ({"weapon": "club"}, False),
        ({"weapon": "club", "thrown": 1}, True),
    ],
)
def test_little_person_is_harder_to_hit_at_range(fields, has_bonus):
    expected = calculate_attack(cover="light" if has_bonus else "none", **fields)
    assert calculate_attack(target_trait="Little Person", **fields)["hit"] == expected["hit"]


@pytest.mark.parametrize(
    ("fields", "expected_margin"),
    [
        ({}, 6),
        ({"range": "medium"}, 6),
        ({"distance": 11}, 6),
        ({"distance": 10}, 10),
        ({"range": "point-blank"}, 10),
        ({"range": "point-blank", "vision": "dim"}, 10),
        ({"range": "short", "vision": "dim"}, 2),
        ({"weapon": "club"}, 10),
    ],
)
def test_damage_applies_little_person_only_beyond_point_blank(fields, expected_margin):
    totals = {"weapon": "pistol", "attack_total": 17, "defense_total": 7, "weapon_roll": 4}
    reply = calculate("serenity.damage", totals | {"target_traits": ["Little Person"]} | fields)
    assert reply["hits"][0]["margin"] == expected_margin


def test_damage_page_has_range_and_distance_fields():
    page = PageDriver("serenity.damage").click("More for Target").set("target_traits", ["Little Person"])
    assert "beats a defense of 11" in page.text
    assert "beats a defense of 7" in page.set("range", "point-blank").set("distance", 5).text
    assert {"range", "distance"} <= {element.get("name") for element in page.elements}


@pytest.mark.parametrize(
    ("trait_name", "weapon", "steps"),
    [("Blind", "pistol", -8), ("Blind", "club", -4), ("Paralyzed", "club", -4), ("Paralyzed", "pistol", 0)],
)
def test_typed_attacker_takes_trait_penalty(trait_name, weapon, steps):
    dice = {"attribute": "d8", "skill": "d12+d8"}
    attack = {"attack": dice, "defense": 7, "weapon": weapon}
    expected = calculate("serenity.attack", attack | {"attack": dice | {"skill_steps": steps}})
    assert calculate("serenity.attack", attack | {"attacker_traits": [trait_name]})["hit"] == expected["hit"]


def test_portly_lowers_dodge_but_not_innate_defense():
    for defense_type, is_lowered in (("dodge", True), ("innate", False), ("feinted", False)):
        portly, usual = (
            Fraction(calculate_attack(target_trait=trait, defends=defense_type, weapon="club")["hit"])
            for trait in ("Portly:minor", None)
        )
        assert portly > usual if is_lowered else portly == usual


def test_encounter_applies_both_combatants_traits():
    page = start_fight(a={"traits": [build_trait("Blind")]}, b={"traits": [build_trait("Little Person")]})
    action = get_attack_action(page.click("Attack b"))
    assert (action.pool.rated_sides, action.parameters.defense_bonus) == ((8,), 4)


def test_encounter_charges_spent_points_for_larger_die():
    page = start_fight(a={}, b={"traits": [build_trait("Athlete:major:Running")]}).click("Attack b")
    page.set("action.targets.b.defends", "dodge").set("action.targets.b.plot_points", 1)
    action = get_attack_action(page)
    assert (action.defense.roll.plot_sides, action.defender_plot_point_cost) == ((6,), 1)


@pytest.mark.parametrize(("level", "can_pay"), [("minor", True), ("major", False)])
def test_plot_point_ends_frozen_turn_only_at_minor_level(level, can_pay):
    page = start_fight(a={}, b={"traits": [build_trait(f"Combat Paralysis:{level}")]})
    page.set("combatants.b.lost_turns", 1).send(UiEvent("pay-trait", "b", ["combat-paralysis:recover", 1]))
    combatant = get_combatant(page, "b")
    assert (combatant.lost_turns, combatant.plot_points) == ((0, 5) if can_pay else (1, None))
    assert ("b spends 1 Plot Point on Combat Paralysis" in get_last_log_line(page)) == can_pay


@pytest.mark.parametrize(
    ("trait_text", "label", "price", "is_limited"),
    [
        ("Friends in High Places", "Ask a favor (3 Plot Points)", 3, True),
        ("Friends in Low Places", "Ask a favor (1 Plot Point)", 1, True),
        ("Reader:major", "Read a clue (2 Plot Points)", 2, True),
        ("Mechanical Empathy", "Sense a fault (2 Plot Points)", 2, False),
        ("Nose for Trouble:major", "Avoid surprise (1 Plot Point)", 1, False),
        ("Total Recall", "Recall an event exactly (1 Plot Point)", 1, False),
        ("Leadership:major", "Help someone with the task (1 Plot Point)", 1, False),
        ("Moneyed Individual", "Charge a purchase", 0, True),
        ("Religiosity:minor", "Call on your faith", 0, True),
    ],
)
def test_trait_use_costs_its_price(trait_text, label, price, is_limited):
    page = open_sheet(build_trait(trait_text), plot_points=6).click(label)
    assert page.state["plot_points"] == 6 - price
    labels = [button.get("aria-label") or button["text"] for button in page.list_buttons()]
    assert (label not in labels) == is_limited


def test_unaffordable_trait_use_changes_nothing():
    page = open_sheet(build_trait("Friends in High Places"), plot_points=2)
    page.send(UiEvent("pay-trait", "", ["friends-in-high-places:uses", 3]))
    assert (page.state["plot_points"], page.state.get("used")) == (2, None)


def test_moneyed_individual_has_fund_roll():
    page = open_roller(open_sheet(build_trait("Moneyed Individual"), skills=SKILLS), "Draw on your fortune")
    assert "to reach Easy (3)" in page.text
    assert get_chat_command(page) == "/r 1d8[Intelligence]+1d6[Influence]"


@pytest.mark.parametrize(("second_faces", "expected_total"), [((6, 5), 11), ((1, 2), 5)])
def test_lucky_reroll_keeps_better_result(second_faces, expected_total):
    page = set_scripted_dice(open_trait_roller("Things Go Smooth:minor", "Guns"), 3, 2, *second_faces).click(
        "Roll"
    )
    assert get_roll_total(page.click("Reroll and keep the better")) == expected_total
    assert page.state["used"] == {"things-go-smooth:uses": 1}


@pytest.mark.parametrize(("level", "expected_total"), [("minor", 2), ("major", 7)])
def test_only_major_lucky_reroll_follows_botch(level, expected_total):
    page = set_scripted_dice(open_trait_roller(f"Things Go Smooth:{level}", "Guns"), 1, 1, 3, 4).click("Roll")
    assert get_roll_total(page.click("Reroll and keep the better")) == expected_total
    assert bool(page.state.get("used")) == (level == "major")


@pytest.mark.parametrize("level", ["minor", "major"])
def test_reroll_odds_match_enumeration(level):
    totals = [sum(faces) for faces in product(range(1, 9), range(1, 7))]
    final_totals = [
        first if first >= 6 or (first == 2 and level == "minor") else max(first, second)
        for first, second in product(totals, repeat=2)
    ]
    reply = calculate("serenity.roll", ROLL | {"difficulty": 6, "reroll": level})
    for key, minimum, maximum in (("success", 6, 14), ("extraordinary", 13, 14), ("botch", 2, 2)):
        count = sum(minimum <= total <= maximum for total in final_totals)
        assert Fraction(reply[key]) == Fraction(count, len(final_totals))


def test_roll_cannot_keep_both_better_and_worse():
    with pytest.raises(InputError, match="not both"):
        calculate("serenity.roll", ROLL | {"reroll": "minor", "worse_of_two": True})


def test_picking_blind_adds_missing_free_senses():
    page = PageDriver("serenity.character").set("traits", FREE_SENSES[:1]).click("Add a complication")
    page.click("Add Blind, Major +4")
    assert [trait.get("choice") for trait in page.state["traits"]] == ["Touch", None, "Hearing"]
    assert page.text.count("minor asset, free with Blind") == 2


def test_only_two_named_senses_are_free():
    def calculate_creation(*traits):
        return calculate("serenity.character", BASE_CHARACTER | {"level": "big-damn-hero", "traits": traits})

    blind = build_trait("Blind")
    assert calculate_creation(*FREE_SENSES)["attribute_points_left"] == 2
    assert calculate_creation(blind, build_trait("Sharp Sense:minor:Smell"))["attribute_points_left"] == 8
    five_assets = map(
        build_trait, ("Allure:minor", "Math Whiz", "Leadership:minor", "Nature Lover", "Reader:minor")
    )
    reply = calculate_creation(blind, *FREE_SENSES, *five_assets)
    assert (reply["attribute_points_left"], reply["legal"]) == (0, True)
    messages = [reminder["message"] for reminder in calculate_creation(blind, FREE_SENSES[0])["reminders"]]
    assert "Blind gives you Sharp Sense (Hearing) for free. Add it." in messages


@pytest.mark.parametrize(
    ("trait_text", "custom_effect", "row_title", "expected_sizes"),
    [
        ("Twitchy", {"steps": -2, "skill": "Influence"}, "Influence", [8, 2]),
        ("Twitchy", {"steps": -1, "die": "attribute", "skill": "Influence"}, "Influence", [6, 6]),
        ("Twitchy", {"steps": 1, "skill": "Influence"}, "Influence", [8, 4]),
        ("Twitchy", {"steps": -1, "skill": "Guns"}, "Influence", [8, 2]),
        ("Portly:minor", {"steps": -2, "die": "attribute", "skill": "Athletics"}, "Athletics", [4, 6]),
        ("Wears a Badge:minor", {"steps": 2, "situation": "On duty"}, "Influence", [8, 10]),
        ("Total Recall", {"steps": 2, "situation": "Remembering"}, "Perception", [8, 10]),
        # This trait's steps are on the cheat sheet, so a custom effect adds to them.
        ("Leaky Brainpan:minor", {"steps": -1, "skill": "Influence"}, "Influence", [8]),
    ],
)
def test_format_1_custom_effect_is_kept_and_counted_once(
    trait_text, custom_effect, row_title, expected_sizes
):
    trait = build_trait(trait_text, note="From page 50.", effects=[custom_effect])
    character = BASE_CHARACTER | {"skills": SKILLS, "traits": [trait]}
    file_text = json.dumps({"format": 1, "kind": CHARACTER_KIND, "items": [character]})
    page = open_roller(PageDriver("serenity.sheet").import_file(file_text), row_title)
    for check_box in page.dom.css("input[data-do=switch]"):
        toggle_check_box(page, check_box.attributes["value"])
    assert list_die_sizes(page) == expected_sizes
    assert page.state["traits"] == [trait]
    assert "From page 50." in page.text


def test_importer_reads_choices_of_several_words():
    text = "Agility d8\nTraits: Born Behind the Wheel (Major, Space), Paralyzed (powered wheelchair)"
    traits = calculate("serenity.import", {"text": text})["character"]["traits"]
    assert [trait["choice"] for trait in traits] == ["Air and space", "Powered wheelchair"]

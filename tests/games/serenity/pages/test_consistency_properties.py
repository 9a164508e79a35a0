"""For random characters, states and house rules, the three pages agree on dice, difficulty and outcome."""

import re
from fractions import Fraction
from random import Random

import pytest

from stepdice import calculate
from stepdice.formatting import format_percent
from stepdice.games.serenity.pages.sheet.roller_state import ROLLER
from stepdice.games.serenity.rolls.pool import format_pool
from stepdice.ui.runtime.session import UiEvent
from tests.support.serenity.encounter_actions import (
    enter_totals,
    get_attack_action,
    get_damage,
    get_last_log_line,
    get_raw_injuries,
    list_treatment_buttons,
    select_weapon,
    set_scripted_dice,
    start_fight,
)
from tests.support.serenity.encounters import generate_character, generate_house_rules
from tests.support.serenity.sheet_actions import open_roller, open_sheet, set_roller, take_hit

SEEDS = range(20)


class RecordingDice(Random):
    """A random number generator that records the number of sides of each die."""

    def __init__(self, seed):
        super().__init__(seed)
        self.sides = []

    def randint(self, minimum, maximum):
        self.sides.append(maximum)
        return super().randint(minimum, maximum)


def open_sheet_with_rules(house_rules, character):
    """The sheet has no fight, so the fight's `house_rules` are merged into the character's own."""
    overrides = {key: value for key, value in house_rules.items() if value}
    return open_sheet(**character | {"house_rules": character["house_rules"] | overrides})


def roll_on_sheet(sheet):
    """Return the open roller's completed roll, or None if it has no dice."""
    if any(button["text"] == "Roll" for button in sheet.list_buttons()):
        sheet.click("Roll")
    return sheet.session.ui[ROLLER].last_roll


def is_success_shown(sheet):
    return "success" in sheet.dom.css_first("output.sd-result").text().lower()


@pytest.mark.parametrize("seed", SEEDS)
def test_attack_has_same_dice_odds_and_damage(seed):
    rng = Random(seed)
    weapon, defense = (
        rng.choice(["pistol", "rifle", "club", "unarmed"]),
        rng.choice(["dodge", "block", "innate"]),
    )
    attacker, target = generate_character(rng) | {"weapons": [weapon]}, generate_character(rng)
    house_rules, other_count, plot_points = generate_house_rules(rng), rng.randrange(2), rng.randrange(3)
    page = start_fight(house_rules=house_rules, a=attacker, b=target)
    page.set("combatants.a.other_actions", other_count).set("combatants.b.lost_turns", None)
    page.set("action", {"by": "a", "plot_points": plot_points, "targets": {"b": {"defends": defense}}})
    action = get_attack_action(select_weapon(page, weapon))

    sheet = open_roller(open_sheet_with_rules(house_rules, attacker), weapon.title())
    for key, value in (("actions", other_count + 1), ("free_action", True), ("plot_points", plot_points)):
        set_roller(sheet, key, value)
    sheet_roll = roll_on_sheet(sheet)
    assert (sheet_roll and format_pool(sheet_roll.pool)) == (
        None if action.pool.is_empty else format_pool(action.pool)
    )

    if page.result.waiting_for:
        page.click("Roll")
    totals = page.session.state.get_mapping("action.targets.b.rolls.1")
    raw_input = {
        "attack": {"character": attacker, "actions": other_count + 1, "plot_points": plot_points},
        "defense": {"character": target},
        "weapon": weapon,
        "defends": defense,
        "house_rules": house_rules,
        "rolled": [totals],
    }
    reply = calculate("serenity.attack", raw_input)
    assert f"{format_percent(Fraction(reply['hit']))} to hit" in page.text
    assert Fraction(reply["hit"]) == page.result.resolution.target_results[0].hit_probability
    assert calculate("serenity.encounter", page.state)["hits"]["b"] == reply["hits"]
    damage = reply["hits"][0]["damage"]
    assert get_damage(page.click("Apply"), "b") == (
        damage["stun"],
        target["injuries"]["wounds"] + damage["wounds"],
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_hit_leaves_same_injuries_on_sheet_and_in_encounter(seed):
    rng = Random(seed)
    injuries = {"wounds": rng.choice([0, 40]), "unconscious": rng.random() < 0.5}
    target = generate_character(rng) | {"armor": [], "injuries": injuries}
    target["traits"] += rng.sample([{"name": "Soft"}, {"name": "Bleeder"}], rng.randrange(3))
    page = start_fight(a={}, b=target).set("action", {"by": "a", "weapon": "pistol", "targets": {"b": {}}})
    enter_totals(page, "b", attack_total=rng.randint(8, 14), defense_total=3, weapon_roll=rng.randint(1, 6))
    damage = page.result.hits["b"][0].damage
    # The sheet is given the damage that passed the armor, and adds the Stun of traits itself.
    sheet = take_hit(open_sheet(**target), damage.stun - page.result.actors["b"].extra_stun, damage.wounds)
    assert get_raw_injuries(page.click("Apply"), "b") == sheet.state["injuries"]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("title", "calculator"), [("Stay awake", "passing-out"), ("Stay alive", "dying")])
def test_check_has_same_dice_difficulty_and_outcome(title, calculator, seed):
    rng = Random(seed)
    injuries = {
        "wounds": 40,
        "awake_checks": rng.randrange(2),
        "alive_checks": rng.randrange(3),
        "painkillers": rng.random() < 0.5,
    }
    character = generate_character(rng) | {"injuries": injuries}
    house_rules, plot_points = generate_house_rules(rng), rng.randint(1, 3)
    sheet = open_roller(open_sheet_with_rules(house_rules, character), f"Roll to {title.lower()}")
    sheet_percentage = set_roller(sheet, "plot_points", plot_points).dom.css_first(".sd-odds strong").text()
    result = roll_on_sheet(sheet).result
    raw_input = {"character": character, "house_rules": house_rules, "plot_points": plot_points}
    raw_input |= {"rolled": result.total, "botched": result.is_botch}
    expected = calculate(f"serenity.{calculator}", raw_input)["next_roll"]
    percentage = format_percent(Fraction(expected["success"]))
    assert format_pool(sheet.session.ui[ROLLER].last_roll.pool) == expected["dice"]
    assert sheet.session.ui[ROLLER].get_difficulty(sheet.session.rules) == expected["difficulty"]
    assert (sheet_percentage, is_success_shown(sheet)) == (
        percentage,
        expected["succeeded"],
    )

    page = start_fight(house_rules=house_rules, a=character).click("End the fight")
    page.send(UiEvent("show", f"points:a.{title.split()[1]}", str(plot_points)))
    assert f"{title} {expected['dice']} against {expected['difficulty']}, {percentage}." in page.text
    set_scripted_dice(page, *result.faces).click(f"a, {title.lower()}: roll")
    sheet.click(f"{title}: {'succeeded' if expected['succeeded'] else 'failed'}")
    assert get_raw_injuries(page, "a") == sheet.state["injuries"]
    assert page.state["combatants"]["a"]["plot_points"] == sheet.state["plot_points"]


TREATMENT_CASES = {
    "bleeding": {"wounds": 3, "bleeding": True},
    "first-aid": {"wounds": 40},
    "painkillers": {"wounds": 40, "stabilized": True},
    "treating-shock": {"shock": 2},
    "waking": {"unconscious": True},
    "mending": {"wounds": 2},
    "reviving": {"wounds": 40, "dead": True},
}


@pytest.mark.parametrize("seed", SEEDS[:8])
@pytest.mark.parametrize("check_id", TREATMENT_CASES)
def test_treatment_has_same_dice_difficulty_and_outcome(check_id, seed):
    rng = Random(f"{check_id} {seed}")
    medic, patient = (
        generate_character(rng),
        generate_character(rng) | {"injuries": TREATMENT_CASES[check_id]},
    )
    house_rules, plot_points, attack_count = generate_house_rules(rng), rng.randrange(3), rng.randrange(2)
    page = start_fight(house_rules=house_rules, a=medic, b=patient)
    page.set("combatants.a.lost_turns", None).set("combatants.a.attacks", attack_count)
    if check_id == "mending":
        page.click("End the fight")
    page.click("b").send(UiEvent("show", "medic", "a"), UiEvent("show", "care-points", str(plot_points)))
    raw_input = {"house_rules": house_rules}
    if check_id in ("waking", "mending"):
        raw_input |= {"plot_points": plot_points}
    else:
        raw_input |= {"medic": {"character": medic, "actions": attack_count + 1, "plot_points": plot_points}}
    if check_id == "treating-shock":
        raw_input |= {"shock": 2}
    elif check_id != "first-aid":
        raw_input |= {"character": patient}
    reply = calculate(f"serenity.{check_id}", raw_input)
    button, next_roll = list_treatment_buttons(page)[check_id], reply["next_roll"]
    probability = reply["revived"] if check_id == "reviving" else next_roll["success"]
    assert button["text"].endswith(f" {format_percent(Fraction(probability))}")

    page.session.rng = dice = RecordingDice(seed)
    line = get_last_log_line(page.press(button))
    expected_sides = [int(sides) for sides in re.findall(r"d(\d+)", next_roll["dice"])]
    assert dice.sides[: len(expected_sides)] == expected_sides
    total, difficulty = re.search(r"\((a botch|\d+) against (\d+)", line).groups()
    assert int(difficulty) == next_roll["difficulty"]
    succeeded = (
        total != "a botch"
        and calculate(f"serenity.{check_id}", raw_input | {"rolled": total})["next_roll"]["succeeded"]
    )
    assert succeeded == ("it works" in line or ", then " in line)

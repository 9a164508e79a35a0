"""The play sheet's page."""

import re

import pytest

from stepdice import calculate
from stepdice.storage.links import decode_link
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.sheet_actions import (
    get_chat_command,
    get_roll_total,
    open_roller,
    open_sheet,
    set_roller,
    take_hit,
    toggle_check_box,
)


def test_roller_shows_odds_and_chat_command_for_any_attribute():
    page = open_roller(open_sheet(), "Guns")
    assert "69% to reach Average (7)" in page.text
    assert "21% to reach Hard (11)" in set_roller(page, "difficulty", 11).text
    assert get_chat_command(set_roller(page, "attribute", "alertness")) == "/r 1d8[Alertness]+1d6[Guns]"
    assert get_chat_command(set_roller(page, "actions", 2)) == "/r 1d8[Alertness]+1d4[Guns]"
    assert (
        get_chat_command(set_roller(open_roller(page, "Strength"), "second_attribute", "willpower"))
        == "/r 1d8[Strength]+1d8[Willpower]"
    )


def test_armor_and_wound_penalty_apply_automatically():
    page = open_roller(open_sheet(armor=["Plate vest"], injuries={"wounds": 7}), "Rifle")
    assert get_chat_command(page) == "/r 1d6[Agility]+1d6[Guns]"
    assert get_chat_command(page.click("Raise Wounds")) == "/r 1d2[Agility]+1d6[Guns]"
    assert get_chat_command(toggle_check_box(page, "Plate vest")) == "/r 1d4[Agility]+1d6[Guns]"


def test_only_lasting_situation_is_saved():
    page = open_roller(
        open_sheet({"name": "Allure", "level": "minor"}, {"name": "Phobia", "choice": "Rats"}), "Guns"
    )
    assert (
        get_chat_command(toggle_check_box(toggle_check_box(page, "allure"), "phobia"))
        == "/r 1d4[Agility]+1d10[Guns]"
    )
    assert get_chat_command(open_roller(page, "Athletics")) == "/r 1d4[Agility]+1d4[Athletics]"
    assert (
        get_chat_command(open_roller(PageDriver("serenity.sheet", page.storage), "Guns"))
        == "/r 1d4[Agility]+1d6[Guns]"
    )


def test_plot_points_are_paid_once_before_roll_and_singly_after():
    page = set_roller(open_roller(open_sheet(plot_points=4), "Pistols"), "plot_points", 3)
    page.session.rng.seed(1)
    first_total = get_roll_total(page.click("Roll"))
    assert page.state["plot_points"] == 1
    spend_button = next(element for element in page.elements if element.get("data-do") == "spend")
    assert get_roll_total(page.press(spend_button).press(spend_button)) == first_total + 1
    assert page.click("Roll").state["plot_points"] == 0


def test_athlete_trades_stun_on_unbought_specialty():
    page = set_roller(
        open_roller(open_sheet({"name": "Athlete", "choice": "Running"}), "Running"), "stun_traded", 2
    )
    assert get_chat_command(page) == "/r 1d8[Agility]+1d8[Athletics]"
    assert page.get_control("stun_traded")["options"][-1]["value"] == "12"
    assert page.click("Roll").state["injuries"] == {"stun": 2}


def test_talent_in_untrained_skill_has_row():
    page = open_sheet({"name": "Talented", "level": "minor", "choice": "Pilot/Shuttles"})
    assert get_chat_command(open_roller(page, "Shuttles")) == "/r 1d8[Agility]+1d4[Pilot]"


def test_due_checks_show_their_difficulty():
    page = open_sheet()
    assert "Wound penalty at 8 Wounds" in page.text
    assert "Stay awake" not in take_hit(page, 10, 5).text
    assert "Stay awake: Endurance against Average (7)" in page.click("Raise Stun").text
    success_button = next(
        element for element in page.elements if element.get("aria-label") == "Stay awake: succeeded"
    )
    assert "Stay awake: Endurance against Hard (11)" in page.press(success_button).press(success_button).text
    assert "to reach Hard (11)" in open_roller(page, "Roll to stay awake").text
    take_hit(page.click("Stay awake: failed"), 2, 11)
    assert page.state["injuries"] == {"stun": 11, "wounds": 16, "shock": 2, "unconscious": True}
    assert "Stay alive: Endurance against Easy (3)" in page.text
    assert "Dead." in page.click("Stay alive: failed").text


def test_hit_applies_soft_and_bleeder():
    page = take_hit(open_sheet({"name": "Soft"}, {"name": "Bleeder"}), 0, 2).click("A turn passes")
    assert page.state["injuries"] == {"stun": 1, "wounds": 3, "bleeding": True}
    assert "Wounds: expected a number" in take_hit(page, 1, "lots").text


def test_second_wind_heals_stun_once():
    page = open_sheet(injuries={"stun": 10}).click("Treat injuries").click("Second Wind with Willpower d8")
    healed = int(re.search(r"Second Wind: (\d) on d8", page.text)[1])
    assert page.state["injuries"] == {"stun": 10 - healed, "second_wind_used": True}
    assert "Today’s Second Wind has already been used" in page.text


def test_recovery_links_carry_character():
    def calculate_linked_recoveries(**injuries):
        urls = [
            element.get("href", "")
            for element in open_sheet(injuries=injuries).click("Treat injuries").elements
        ]
        saves = [decode_link(url) for url in urls if re.search("/(rest|mending)/#s=", url)]
        return {save.kind: calculate(save.kind, save.items[0]) for save in saves}

    assert calculate_linked_recoveries() == {}
    assert list(calculate_linked_recoveries(wounds=2)) == ["serenity.mending"]
    assert calculate_linked_recoveries(stun=5, wounds=2)["serenity.rest"]["hours_asleep"] == 5


def test_custom_weapon_shows_its_skill():
    assert "Cleaver d8 W · Guns d8 + d6" in open_sheet(weapons=[{"name": "Cleaver", "damage": "d8 W"}]).text


def test_credits_start_at_remainder_after_gear():
    page = open_sheet().send(UiEvent("show", "sum", "20,5")).click("Spend").click("Spend")
    assert page.state["credits"] == 750 - 30 - 20.5


def test_missing_leg_reduces_walk_speed():
    assert "Walks 15 ft" in open_sheet().text
    assert "Walks 10 ft" in open_sheet({"name": "Amputee", "choice": "Leg"}).text


def test_ending_session_converts_plot_points_and_resets_uses():
    page = open_sheet({"name": "Leadership"}, plot_points=9).click("Name a task")
    assert "1 of 1 this session" in page.text
    state = page.click("End the session").state
    assert (state["plot_points"], state["advancement"][0]["points"]) == (6, 3)
    assert "0 of 1 this session" in page.text


def test_advancement_points_are_earned_spent_and_refunded():
    page = open_sheet({"name": "Talented", "level": "major", "choice": "Pistols"})
    page.send(UiEvent("show", "earned", "12")).click("Add the points earned")
    page.click("Spend points").click("Add Guns/Pistols to d12, 10 points")
    assert (page.result.advancement_points, get_chat_command(open_roller(page, "Pistols"))) == (
        2,
        "/r 1d8[Agility]+1d12[Pistols]+1d4[Pistols]",
    )
    page.click("Spend points").send(UiEvent("show", "picking", "Flintlocks")).click("Add Flintlocks to Guns")
    assert "You have spent more points than you have earned" in page.text
    assert page.click("Remove Guns/Pistols to d12, −10").result.advancement_points == 4


def test_major_allergy_adds_stun_then_wounds_and_shock():
    allergy = {"name": "Allergy", "level": "major", "choice": "Hay"}
    assert open_sheet(allergy).click("One turn of exposure: d2 Stun").state["injuries"] in (
        {"stun": 1},
        {"stun": 2},
    )
    injuries = (
        open_sheet(allergy, injuries={"stun": 16})
        .click("One turn of exposure: d2 Stun")
        .result.actor.injuries
    )
    assert injuries.stun == 16
    assert injuries.wounds == injuries.shock > 0


def test_flash_costs_turns_and_activates_penalty():
    page = open_sheet({"name": "Traumatic Flashes", "level": "major"})
    for _ in range(2):
        assert re.search("you lose (1 turn|2 turns)", page.click("Have a flash").text)
    assert page.state["situations"] == ["traumatic-flashes:shaken"]
    assert "Flashes −2, for up to 10 minutes" in page.text
    assert "Initiative d4 + d4" in page.text
    assert "2 of 2" in page.send(UiEvent("use", "", "traumatic-flashes:uses")).text
    assert "you lose" not in page.text


def test_fainting_causes_unconsciousness_and_paralysis_only_costs_turns():
    page = open_sheet(
        {"name": "Weak Stomach", "level": "major"}, {"name": "Combat Paralysis", "level": "major"}
    )
    assert "Keep from fainting Every 5 minutes" in page.text
    assert re.search("you lose [1-4] turn", page.click("At the start of a fight: lose d4 turns").text)
    assert "injuries" not in page.state
    assert re.search("you lose [2-8] minutes", page.click("Faint: lose d4+d4 minutes").text)
    assert page.state["injuries"] == {"unconscious": True}
    assert "situations" not in page.state


@pytest.mark.parametrize(
    ("level", "expected"), [("minor", "−2, for up to 1 week"), ("major", "−4, for up to 2 weeks")]
)
def test_withdrawal_shows_its_duration(level, expected):
    assert expected in open_sheet({"name": "Hooked", "level": level}).text


def test_forced_reroll_keeps_worse_result():
    page = open_roller(open_sheet({"name": "Things Don't Go Smooth", "level": "minor"}), "Pistols")
    for _ in range(8):
        first_total = get_roll_total(page.click("Roll"))
        match = re.search(r"Rolled (\d+), then (\d+)", page.click("Reroll and keep the worse").text)
        assert (int(match[1]), get_roll_total(page)) == (first_total, min(first_total, int(match[2])))
        assert page.text.count("Reroll and keep the worse") == 1
        page.click("End the session")


def test_wound_reports_trait_triggers():
    traits = {"name": "Soft"}, {"name": "Chip on the Shoulder", "level": "major"}
    text = take_hit(open_sheet(*traits), 0, 1).text
    assert "Soft: Keep from crying after a Wound. Chip on the Shoulder: Go after whoever" in text
    assert "Soft: Keep" not in take_hit(open_sheet(*traits), 1, 0).text


def test_unconscious_athlete_cannot_trade_stun():
    athlete = {"name": "Athlete", "choice": "Running"}
    assert "Stun to take" in open_roller(open_sheet(athlete), "Running").text
    assert (
        "Stun to take" not in open_roller(open_sheet(athlete, injuries={"unconscious": True}), "Running").text
    )


def test_weapon_roll_links_to_damage_calculator():
    page = open_roller(
        open_sheet({"name": "Mean Left Hook"}, weapons=[{"name": "Vera", "damage": "d10 W"}]), "Vera"
    )
    assert get_chat_command(page) == "/r 1d8[Agility]+1d6[Guns]"
    page.session.rng.seed(1)
    total = get_roll_total(page.click("Roll"))
    link = next(
        element["href"] for element in page.elements if "calculators/damage/" in element.get("href", "")
    )
    damage = (
        PageDriver("serenity.damage", url_fragment=link).set("weapon_roll", 5).set("defense_total", total - 2)
    )
    assert (damage.result.stun, damage.result.wounds) == (1, 6)


@pytest.mark.parametrize(("traits", "expected"), [([], (4, 0)), ([{"name": "Mean Left Hook"}], (2, 2))])
def test_unarmed_attack_is_always_listed_once(traits, expected):
    page = open_roller(open_sheet(*traits, skills={"Unarmed Combat": {"die": "d4"}}), "Unarmed No damage die")
    assert get_chat_command(page) == "/r 1d8[Agility]+1d4[Unarmed Combat]"
    page.session.rng.seed(1)
    page.click("Roll")
    link = next(
        element["href"] for element in page.elements if "calculators/damage/" in element.get("href", "")
    )
    damage = PageDriver("serenity.damage", url_fragment=link).set("attack_total", 9).set("defense_total", 5)
    assert (damage.result.stun, damage.result.wounds) == expected
    assert (
        sum("Unarmed No damage" in element["text"] for element in open_sheet(weapons=["Unarmed"]).elements)
        == 1
    )


def test_fighting_type_has_free_action_that_is_not_attack():
    page = set_roller(open_roller(open_sheet({"name": "Fighting Type"}), "Pistols"), "actions", 3)
    page.click("Steps and extra actions")
    assert get_chat_command(page) == "/r 1d8[Agility]+1d6[Pistols]"
    assert page.get_control("free_action")
    assert (
        get_chat_command(page.send(UiEvent("set-roll", "free_action", True)))
        == "/r 1d8[Agility]+1d8[Pistols]"
    )


def test_only_invalid_field_that_affects_dice_blocks_roll():
    page = open_roller(open_sheet(credits="lots", later_key=1), "Guns").click("Roll")
    assert get_roll_total(page) >= 2
    assert page.state["later_key"] == 1
    page = open_roller(open_sheet(skills={"Guns": {"die": "d7"}}), "Rifle").click("Roll")
    assert "not “d7”" in page.dom.css_first(".sd-notices").text()
    assert not page.dom.css(".sd-rolled")


@pytest.mark.parametrize(
    "weapon",
    [
        {"name": "Boarding axe"},
        {"name": "Bessie", "type": "melee"},
        {"name": "Bessie", "skill": "melee-weapon-combat"},
    ],
)
def test_custom_melee_weapon_rolls_melee_weapon_combat(weapon):
    page = open_sheet(weapons=[weapon | {"damage": "d8 W"}], skills={"Melee Weapon Combat": {"die": "d4"}})
    assert get_chat_command(open_roller(page, weapon["name"])) == "/r 1d8[Agility]+1d4[Melee Weapon Combat]"
    assert "until you choose" not in page.text


@pytest.mark.parametrize("weapon", ["Bessie", {"name": "Bessie", "damage": "d8 W"}])
@pytest.mark.parametrize(
    ("weapon_type", "expected_skill"), [("melee", "Melee Weapon Combat"), ("ranged", "Guns")]
)
def test_sheet_asks_for_unknown_weapon_type(weapon, weapon_type, expected_skill):
    page = open_sheet(weapons=[weapon], skills={expected_skill: {"die": "d4"}})
    assert "Is Bessie a melee or a ranged weapon? It rolls Guns until you choose." in page.text
    page.click(f"Bessie is a {weapon_type} weapon")
    assert get_chat_command(open_roller(page, "Bessie")) == f"/r 1d8[Agility]+1d4[{expected_skill}]"
    assert "until you choose" not in page.text


def roll_with_seed(page, seed=1):
    page.session.rng.seed(seed)
    return get_roll_total(page.click("Roll"))


def test_undo_and_redo_of_plot_point_change_result():
    page = open_roller(open_sheet(), "Pistols")
    total = roll_with_seed(page)
    page.send(UiEvent("spend"), UiEvent("spend")).set("notes", "Unrelated")
    assert get_roll_total(page.click("Undo")) == total + 2
    assert (get_roll_total(page.click("Undo")), page.result.plot_points) == (total + 1, 5)
    assert (get_roll_total(page.click("Undo")), page.result.plot_points) == (total, 6)
    assert "from Plot Points" not in page.text
    assert (get_roll_total(page.click("Redo")), page.result.plot_points) == (total + 1, 5)


def test_undo_of_earned_plot_point_keeps_result():
    page = open_roller(open_sheet(plot_points=2), "Pistols")
    total = roll_with_seed(page)
    page.click("Raise Plot Points").click("Undo")
    assert (get_roll_total(page), page.result.plot_points) == (total, 2)


@pytest.mark.parametrize("cost_key", ["plot_points", "stun_traded"])
def test_undo_of_paid_roll_removes_its_result(cost_key):
    page = open_roller(open_sheet({"name": "Athlete", "choice": "Running"}), "Running")
    total = roll_with_seed(set_roller(page, cost_key, 2))
    assert not page.click("Undo").dom.css(".sd-rolled")
    assert get_roll_total(page.click("Redo")) == total


def test_undo_of_reroll_restores_first_result():
    page = open_roller(open_sheet({"name": "Things Don't Go Smooth", "level": "minor"}), "Pistols")
    total = roll_with_seed(page, seed=0)
    assert get_roll_total(page.click("Reroll and keep the worse")) < total
    assert get_roll_total(page.click("Undo")) == total

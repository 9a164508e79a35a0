"""Maneuvers, Plot Points, treatments and trait effects on the encounter page."""

import pytest

from stepdice import calculate
from stepdice.ui.runtime.session import UiEvent
from tests.support.serenity.encounter_actions import (
    advance_turn,
    begin_maneuver,
    enter_totals,
    get_attack_action,
    get_attack_dice,
    get_combatant,
    get_damage,
    get_encounter,
    get_last_log_line,
    get_raw_injuries,
    list_treatment_buttons,
    set_scripted_dice,
    start_fight,
)
from tests.support.serenity.encounters import build_raw_character

DOWN = {"injuries": {"stun": 16}}
WEAK_STOMACH = {"traits": [{"name": "Weak Stomach", "level": "major"}]}


@pytest.mark.parametrize(
    ("name", "calculator"), [("feint", "feint"), ("grapple", "grapple"), ("breaking-free", "break-free")]
)
def test_opposed_maneuver_has_odds_of_its_calculator(name, calculator):
    a, b = {"skills": {"Unarmed Combat": {"die": "d4"}}}, {"injuries": {"wounds": 8}}
    page = (
        begin_maneuver(start_fight(a=a, b=b), name)
        .set("action.plot_points", 2)
        .set("action.targets.b.plot_points", 1)
    )
    sides = {
        "actor": {"character": build_raw_character(**a), "plot_points": 2},
        "opponent": {"character": build_raw_character(**b), "plot_points": 1},
    }
    assert (
        str(page.result.resolution.maneuver_result.probability)
        == calculate(f"serenity.{calculator}", sides)["success"]
    )
    page.click("Roll").click("Apply")
    assert [get_combatant(page, combatant_id).plot_points for combatant_id in "ab"] == [4, 5]
    assert (get_combatant(page, "a").attacks, get_combatant(page, "a").other_actions) == (
        (0, 1) if name == "breaking-free" else (1, 0)
    )


def test_held_target_is_easy_until_breaking_free():
    page = start_fight(a={}, b={})
    enter_totals(begin_maneuver(page, "grapple"), "b", attack_total=5, defense_total=6).click("Apply")
    assert not get_combatant(page, "b").held and "(5 against 6). The target slips away" in get_last_log_line(
        page
    )
    advance_turn(page)
    enter_totals(begin_maneuver(page, "grapple"), "b", attack_total=6, defense_total=6).click("Apply")
    assert get_attack_action(page.click("Attack b")).defense.fixed_total == 3
    page.click("Next")
    for total, is_held in ((8, True), (9, False)):
        assert get_encounter(page.click("Attack a")).pending_attack.maneuver == "breaking-free"
        enter_totals(page, "a", attack_total=total, defense_total=9).click("Apply")
        assert get_combatant(page, "b").held == is_held


def test_feint_prevents_dodge_against_one_turn_of_feinters_melee_attacks():
    def get_defense_rule(weapon, by="a"):
        page.click("Attack b").send(UiEvent("attacker", "", by), UiEvent("arm", "action.weapon", weapon))
        return get_attack_action(page.set("action.targets.b.defends", "dodge")).defense.rule

    page = start_fight(a={}, b={}, c={})
    advance_turn(
        enter_totals(begin_maneuver(page, "feint"), "b", attack_total=7, defense_total=2).click("Apply")
    )
    for weapon, by, rule in (
        ("pistol", "a", "dodge"),
        ("club", "c", "dodge"),
        ("club", "a", "innate-defense"),
    ):
        page.set("action", None)
        assert get_defense_rule(weapon, by) == rule
    enter_totals(page, "b", attack_total=2, defense_total=8).click("Apply")
    assert get_defense_rule("club") == "innate-defense"
    advance_turn(page.set("action", None))
    assert get_defense_rule("club") == "dodge"


@pytest.mark.parametrize(("attack", "grip", "is_disarmed"), [(7, None, False), (8, 11, False), (8, 10, True)])
def test_disarm_depends_on_attack_and_grip_totals(attack, grip, is_disarmed):
    skills = {"Guns": {"die": "d6", "specialties": {"Pistols": "d12"}}}
    page = begin_maneuver(start_fight(a={"skills": skills}, b={}), "disarm")
    odds = calculate(
        "serenity.disarm",
        {
            "attack": {"character": build_raw_character(skills=skills)},
            "defense": {"character": build_raw_character()},
            "defends": "innate",
        },
    )
    result = page.result.resolution.target_results[0]
    assert (get_attack_dice(page), str(result.hit_probability * (1 - result.grip.probability))) == (
        (8, 4),
        odds["disarmed"],
    )
    enter_totals(page, "b", attack_total=attack, defense_total=8).set("action.targets.b.grip_plot_points", 1)
    assert page.result.resolution.is_ready == (grip is None)
    page.set("action.targets.b.grip_total", grip).click("Apply").click("Next").click("Attack a")
    assert (
        get_combatant(page, "b").disarmed,
        get_damage(page, "b"),
        get_combatant(page, "a").rounds_fired,
    ) == (
        is_disarmed,
        (0, 0),
        {"Pistol": 1},
    )
    assert get_combatant(page, "b").plot_points == (grip and 5)
    assert page.result.resolution.weapon.title == ("Unarmed" if is_disarmed else "Pistol")
    page.send(UiEvent("arm", "action.weapon", "submachine-gun")).click("Roll").click("Apply")
    assert not get_combatant(page, "b").disarmed


def test_plot_points_buy_die_for_one_check():
    page = start_fight(a=DOWN).send(UiEvent("show", "points:a.awake", "3"))
    assert "d8+d8+d6 against 7" in page.text
    set_scripted_dice(page, 2, 2, 1).click("a, stay awake: roll")
    assert get_last_log_line(page) == "Turn 1. a stays awake (7 against 7). a spends 3 Plot Points."
    assert get_combatant(page, "a").plot_points == 3 and "d8+d8 against 11" in advance_turn(page).text


@pytest.mark.parametrize(
    ("faces", "balance", "cost"), [((1, 4), 2, 2), ((1, 3), 2, 0), ((1, 1), 6, 0), ((3, 4), 6, 0)]
)
def test_rescue_covers_shortfall_but_not_botch(faces, balance, cost):
    page = set_scripted_dice(start_fight(a=DOWN | {"plot_points": balance}), *faces).click(
        "a, stay awake: roll"
    )
    assert ("Spend Plot Points to succeed" in page.text) == bool(cost)
    if cost:
        assert get_combatant(page, "a").injuries.unconscious
        page.click("a: Spend 2 Plot Points to succeed").send(UiEvent("rescue", "a"))
        assert (get_raw_injuries(page, "a"), get_combatant(page, "a").plot_points) == (
            {"stun": 16, "awake_checks": 1},
            0,
        )


def test_rescue_offers_expire_when_initiative_advances():
    page = set_scripted_dice(start_fight(a={}, b=DOWN, c=DOWN, d=DOWN, e={}), *[3] * 6).click("Roll all 3")
    for combatant_id in "bc":
        page.click(f"{combatant_id}: Spend 1 Plot Point to succeed")
    page.click("Next").send(UiEvent("rescue", "d"))
    assert [get_combatant(page, combatant_id).injuries.unconscious for combatant_id in "bcd"] == [
        False,
        False,
        True,
    ]


def test_medic_pays_for_first_aid_and_patient_for_waking():
    page = start_fight(a={"crew": True}, b={"crew": True, "injuries": {"wounds": 16, "unconscious": True}})
    set_scripted_dice(page, 3, 3, 1).send(
        UiEvent("show", "care-points", "2"), UiEvent("treat", "b", "first-aid")
    )
    page.click("a: Spend 3 Plot Points to succeed")
    set_scripted_dice(page, 3, 3, 1).send(
        UiEvent("show", "care-points", "1"), UiEvent("treat", "b", "waking")
    )
    assert get_raw_injuries(page, "b") == {"wounds": 16, "woken": True, "stabilized": True}
    assert (
        get_combatant(page, "a").plot_points,
        get_combatant(page, "a").other_actions,
        get_combatant(page, "b").plot_points,
    ) == (1, 2, 5)


@pytest.mark.parametrize(("steps", "order"), [(0, "cacabc"), (2, "acacab")])
def test_flash_costs_turns_and_ten_minutes_of_steps(steps, order):
    page = start_fight(a={}, b={"traits": [{"name": "Traumatic Flashes", "level": "minor"}]}, c={}).click("b")
    for _ in range(steps):
        page.click("Next")
    set_scripted_dice(page, 2).click("Traumatic Flashes: start a flash")
    assert "only innate defense" in page.click("Attack b").set("action.targets.b.defends", "dodge").text
    assert "".join(get_encounter(page.click("Next")).acting_id for _ in order) == order
    for _ in range(10):
        assert get_combatant(page, "b").situations == ("traumatic-flashes:shaken",)
        page.click("Skip one minute")
    assert get_combatant(page, "b").situations == ()


def test_weak_stomach_check_recurs_and_faint_lasts_rolled_minutes():
    page = start_fight(a={}, b=WEAK_STOMACH | {"situations": ["weak-stomach:queasy"]}, c=WEAK_STOMACH)
    for _ in range(5):
        assert "Checks due" not in page.text
        page.click("Skip one minute")
    assert not get_combatant(page, "c").due_trait_checks
    set_scripted_dice(page, 1, 2).click("b, keep from fainting: failed")
    assert "b faints for 3 minutes" in get_last_log_line(page)
    for _ in range(3):
        assert get_combatant(page, "b").injuries.unconscious
        page.click("Skip one minute")
    assert not get_combatant(page, "b").injuries.unconscious and "b comes to" in get_last_log_line(page)
    page.click("c").click("Weak Stomach: roll to avoid fainting").click("c, keep from fainting: succeeded")
    assert not get_combatant(page, "c").injuries.unconscious


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((2, 2, 1), {"wounds": 8, "on_the_mend": True}),
        ((2, 1, 1), {"wounds": 8, "hours_to_wait": 48}),
        ((1, 1, 1, 2, 4, 3), {"wounds": 10, "hours_to_wait": 48}),
    ],
)
def test_plot_points_apply_to_mending_after_fight(faces, expected):
    page = start_fight(a={"injuries": {"wounds": 8}}).click("a")
    assert "Roll to mend" not in page.text
    set_scripted_dice(page.click("End the fight"), *faces).send(
        UiEvent("show", "care-points", "3"), UiEvent("treat", "a", "mending")
    )
    assert (get_raw_injuries(page, "a"), get_combatant(page, "a").plot_points) == (expected, 3)
    assert "mending" not in list_treatment_buttons(page.click("a"))


def test_wound_trigger_is_logged():
    page = start_fight(a={}, b={"traits": [{"name": "Chip on the Shoulder", "level": "major"}]}).click(
        "Attack b"
    )
    enter_totals(page, "b", attack_total=8, defense_total=8, weapon_roll=1).click("Apply")
    assert "Chip on the Shoulder: Go after" in get_last_log_line(page)


@pytest.mark.parametrize(("extra_actions", "dice"), [("all", (8, 2)), ("in-order", (8, 6))])
def test_dodge_before_announced_attacks_follows_house_rule(extra_actions, dice):
    page = start_fight(house_rules={"extra_actions": extra_actions}, a={}, b={}).set(
        "combatants.b.planned_attacks", 2
    )
    page.click("Attack b").set("action.targets.b.defends", "dodge")
    assert get_attack_action(page).defense.roll.rated_sides == dice


@pytest.mark.parametrize(
    ("defense", "grip", "field"), [(3, 3, None), (0, 7, "grip_plot_points"), (4, 3, "plot_points")]
)
def test_target_spending_above_balance_is_violation(defense, grip, field):
    page = begin_maneuver(start_fight(a={}, b={}), "disarm")
    page.set("action.targets.b", {"plot_points": defense, "grip_plot_points": grip})
    assert [issue.field for issue in page.result.resolution.violations] == [
        f"action.targets.b.{field}"
    ] * bool(field)


def test_log_distinguishes_hit_from_miss():
    page = start_fight(a={}, b={})
    enter_totals(page.click("Attack b"), "b", attack_total=4, defense_total=5).set(
        "action.plot_points", 1
    ).click("Apply")
    assert get_last_log_line(page).endswith(
        "An attack of 4 falls short of a defense of 5. a spends 1 Plot Point."
    )
    enter_totals(page.click("Attack b"), "b", attack_total=6, defense_total=5, weapon_roll=1).click("Apply")
    assert "beats a defense of 5: 1 Stun, 1 Wound. Now at" in get_last_log_line(page)


@pytest.mark.parametrize(("placed", "attacks", "balance"), [(True, 0, None), (False, 1, 4)])
def test_placed_explosive_costs_no_action_or_plot_points(placed, attacks, balance):
    page = start_fight(a={}, b={"cover": "heavy"}).click("Attack b")
    page.send(UiEvent("arm", "action.weapon", "fragmentation-grenade")).set("action.placed", placed)
    assert (
        str(page.result.resolution.target_results[0].damage_spec.dice) == "5d6 W"
        and not page.result.resolution.is_ready
    )
    page.set("action.plot_points", 2).set("action.attack_total", 15).set("action.targets.b.cover_dice", 1)
    page.click("Roll").click("Apply")
    assert (get_combatant(page, "a").attacks, get_combatant(page, "a").plot_points) == (attacks, balance)
    assert ("a spends" in page.text) != placed


@pytest.mark.parametrize(("shock", "difficulty"), [(1, 3), (3, 11)])
def test_treating_shock_difficulty_depends_on_shock_points(shock, difficulty):
    page = set_scripted_dice(start_fight(a={}, b={"injuries": {"shock": shock}}), 5, 6).send(
        UiEvent("treat", "b", "treating-shock")
    )
    assert (
        f"works (11 against {difficulty})" in get_last_log_line(page)
        and get_combatant(page, "b").injuries.shock == shock - 1
    )


def test_first_aid_resets_rolls_to_stay_alive():
    page = start_fight(a={}, b={"injuries": {"wounds": 16, "alive_checks": 2, "unconscious": True}})
    set_scripted_dice(page, 5, 6).send(UiEvent("treat", "b", "first-aid"))
    assert page.session.state.get("combatants.b.injuries") == {
        "wounds": 16,
        "unconscious": True,
        "stabilized": True,
    }


def test_passing_time_clears_fight_only_state():
    fields = {"crew": True, "prone": True, "held": True, "faint_turns": 9, "owed": ["weak-stomach:faint"]}
    traits = [{"name": "Traumatic Flashes", "level": "minor"}, *WEAK_STOMACH["traits"]]
    situations = ["traumatic-flashes:shaken", "weak-stomach:queasy"]
    page = (
        start_fight(a=fields | {"traits": traits, "situations": situations})
        .click("End the fight")
        .click("Advance time")
    )
    combatant = get_combatant(page, "a")
    assert (combatant.prone, combatant.held, combatant.faint_turns, combatant.due_trait_checks) == (
        False,
        False,
        0,
        (),
    )
    assert combatant.situations == ("weak-stomach:queasy",)

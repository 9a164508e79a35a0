"""Running a fight through the page's events."""

from random import Random

import pytest

from stepdice import InputError, calculate
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.encounter.extras import parse_extra_groups
from stepdice.games.serenity.rule_data.encounters import EXTRAS
from stepdice.schema.parser import parse_value
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.random_input import (
    assert_page_is_valid,
    assert_render_cache_is_current,
    use_random_control,
)
from tests.support.serenity.encounter_actions import (
    advance_turn,
    begin_maneuver,
    enter_totals,
    get_attack_action,
    get_attack_dice,
    get_combatant,
    get_damage,
    get_encounter,
    get_raw_injuries,
    select_weapon,
    set_scripted_dice,
    start_fight,
)
from tests.support.serenity.encounters import RULES, build_raw_character


@pytest.mark.parametrize(
    ("request_text", "expected"),
    [
        ("four thugs", [(4, "Thug", "Thug")]),
        ("2 Alliance guards, and a pirate", [(2, "Alliance guard", "Soldier"), (1, "Pirate", "Bandit")]),
        (" GUNMEN x3;a dozen  reavers", [(3, "Gunman", "Bandit"), (12, "Reaver", "Thug")]),
        ("Atticus", [(1, "Atticus", "Thug")]),
        ("3", [(3, "Thug", "Thug")]),
    ],
)
def test_extra_request_is_parsed_into_groups(request_text, expected):
    assert [
        (group.size, group.name, group.extra.title) for group in parse_extra_groups(RULES, request_text)
    ] == expected


def test_extras_and_pasted_stat_block_are_added():
    for extra in RULES[EXTRAS].values():
        parse_value(Character, extra.character, RULES)
    page = (
        PageDriver("serenity.encounter")
        .send(UiEvent("show", "extras", "three thugs"))
        .click("Add the extras")
        .click("Add the extras")
    )
    page.click("Paste a stat block").send(
        UiEvent("show", "pasted", "Crow\nVit d10, Wil d8\nTough as Nails (Major)")
    )
    statuses = page.click("Add to the fight").result.combatants.values()
    assert [(status.name, status.life_points) for status in statuses] == [
        ("Thug 1", 12),
        ("Thug 2", 12),
        ("Thug 3", 12),
        ("Crow", 22),
    ]
    assert "at most 60" in page.send(UiEvent("add-extras", "", "99999999 thugs")).text


def test_initiative_order_skips_combatants_who_cannot_act():
    frozen = {"traits": [{"name": "Combat Paralysis", "level": "minor"}]}
    page = start_fight(
        a={"initiative": 1}, b={"injuries": {"unconscious": True}}, c=frozen, d={}, e={"initiative": None}
    )
    lost_turns = get_combatant(page, "c").lost_turns
    assert lost_turns in (1, 2) and 2 <= get_combatant(page, "e").initiative <= 16
    order = [get_encounter(page).acting_id] + [
        get_encounter(page.click("Next")).acting_id for _ in range(3 * lost_turns)
    ]
    assert order == ["d", "e", "a"] * lost_turns + ["c"]


def test_removing_acting_combatant_advances_initiative():
    encounter = get_encounter(start_fight(a={}, b={}, c={}).click("Next").click("b").click("Remove b"))
    assert (encounter.turn, encounter.acting_id, list(encounter.combatants)) == (1, "c", ["a", "c"])


def test_typed_totals_apply_damage_plot_points_and_ammunition():
    page = start_fight(a={}, b={"armor": ["2 W"], "traits": [{"name": "Soft"}, {"name": "Bleeder"}]}).click(
        "Attack b"
    )
    enter_totals(page, "b", attack_total=14, defense_total=7, weapon_roll=7)
    assert "1 to 6" in page.text and not page.result.resolution.is_ready
    enter_totals(
        page, "b", attack_total=14, defense_total=7, weapon_roll=4, plot_points=2, plot_roll=3
    ).click("Apply")
    assert (
        get_damage(page, "b"),
        get_combatant(page, "b").plot_points,
        get_combatant(page, "a").rounds_fired,
    ) == ((5, 2), 4, {"Pistol": 1})
    page.click("b, keep from crying after a wound: failed")
    assert "Checks due" not in page.text
    assert get_damage(advance_turn(page), "b") == (5, 3)
    page.click("Attack b").click("Reload")
    assert (get_combatant(page, "a").rounds_fired, get_attack_dice(page)) == ({}, (8, 4))


@pytest.mark.parametrize(
    ("extra_actions", "dice"), [("all", [(8, 4), (8, 4)]), ("in-order", [(8, 6), (8, 4)])]
)
def test_announced_attacks_follow_house_rule(extra_actions, dice):
    page = start_fight(house_rules={"extra_actions": extra_actions}, a={}, b={}).set(
        "combatants.a.planned_attacks", 2
    )
    for expected in dice:
        assert get_attack_dice(page.click("Attack b")) == expected
        enter_totals(page, "b", attack_total=3, defense_total=8).click("Apply")
    assert get_attack_dice(advance_turn(page).click("Attack b")) == (8, 6)


@pytest.mark.parametrize(("traits", "dice"), [([], (8, 4)), ([{"name": "Fighting Type"}], (8, 6))])
def test_dodge_counts_as_action(traits, dice):
    page = start_fight(a={}, b={"traits": traits}).click("Attack b").set("action.targets.b.defends", "dodge")
    enter_totals(page, "b", attack_total=3, defense_total=8).click("Apply").click("Next")
    assert get_attack_dice(page.click("Attack a")) == dice


def test_aim_carries_over_and_all_out_attack_prevents_dodge():
    page = start_fight(a={}, b={}).click("Aim").click("Next").click("Attack b")
    assert get_attack_dice(page) == (8, 8)
    enter_totals(page.set("action.all_out", True), "b", attack_total=3, defense_total=8).click("Apply").click(
        "Next"
    )
    page.click("Attack a").set("action.targets.a.defends", "dodge")
    assert "only innate defense" in page.text and get_combatant(page, "a").aim == 0


def test_burst_and_autofire_roll_expected_totals():
    page = (
        start_fight(a={}, b={}, c={"cover": "light"})
        .click("Attack b")
        .send(UiEvent("arm", "action.weapon", "submachine-gun"))
    )
    page.click("Burst").click("Roll")
    assert len(get_encounter(page).pending_attack.targets["b"].rolls) == 3
    page.click("Autofire").click("Add c to the area").set("action.attack_total", 3).set("action.rounds", 10)
    enter_totals(enter_totals(page, "b", defense_total=3, weapon_roll=5), "c", defense_total=3).click("Apply")
    assert (get_damage(page, "b"), get_damage(page, "c"), get_combatant(page, "a").rounds_fired) == (
        (2, 7),
        (0, 0),
        {"Submachine gun": 10},
    )


def test_missed_explosion_is_applied_and_undone_in_one_step():
    page = start_fight(a={}, b={}, c={"cover": "heavy", "armor": ["4 W"]}).click("Attack b")
    page.send(UiEvent("arm", "action.weapon", "fragmentation-grenade")).click("Add c to the area").click(
        "Add a to the area"
    )
    assert (
        "Where does it land?" in page.set("action.attack_total", 6).text and "published rulebook" in page.text
    )
    for combatant_id, feet in (("a", 76), ("b", 15), ("c", 16)):
        page.set(f"action.targets.{combatant_id}.missed_distance", feet)
    page.set("action.targets.c.cover_dice", 1)
    assert [str(result.damage_spec.dice) for result in page.result.resolution.target_results] == [
        "5d6 W",
        "3d6 W",
        "None",
    ]
    before = enter_totals(enter_totals(page, "b", weapon_roll=20), "c", weapon_roll=9).state
    assert [get_damage(page, combatant_id) for combatant_id in "abc" if page.send(UiEvent("apply"))] == [
        (0, 0),
        (0, 20),
        (0, 5),
    ]
    assert page.click("Undo").state == before


def test_checks_are_due_each_turn_and_each_minute():
    def get_due_checks():
        return page.result.combatants["b"].checks_due

    page = start_fight(a={}, b={"injuries": {"wounds": 16}})
    assert get_due_checks() == {"Stay awake": 7}
    page.click("b, stay awake: succeeded")
    assert get_due_checks() == {} and advance_turn(page) and get_due_checks() == {"Stay awake": 11}
    page.click("b, stay awake: failed")
    for _ in range(19):
        assert get_due_checks() == {} and advance_turn(page)
    assert get_due_checks() == {"Stay alive": 3}
    page.click("b, stay alive: succeeded").click("Skip one minute")
    assert get_due_checks() == {"Stay alive": 7}
    page.click("b, stay alive: failed").click("b")
    assert get_combatant(page, "b").injuries.dead and "Revive" in page.text


def test_medic_can_apply_each_treatment():
    page = start_fight(
        a={"crew": True}, b={"crew": True, "injuries": {"wounds": 16, "shock": 1, "bleeding": True}}
    )
    for check_id in ("bleeding", "first-aid", "painkillers", "treating-shock", "waking"):
        for _ in range(40):
            page.session.state.set("combatants.a.other_actions", 0)
            page.send(UiEvent("treat", "b", check_id))
    assert get_raw_injuries(page, "b") == {
        "wounds": 16,
        "woken": True,
        "painkillers": True,
        "stabilized": True,
    }


def test_unrecognized_extra_is_marked():
    groups = parse_extra_groups(RULES, "two thugs, a reaver, 3")
    assert [group.is_recognized for group in groups] == [True, False, True]


def test_invalid_input_error_names_path():
    with pytest.raises(InputError, match=r"combatants\.a\.injuries\.stun"):
        calculate("serenity.encounter", {"combatants": {"a": {"injuries": {"stun": -1}}}})


def test_half_a_dozen_adds_six_extras():
    page = PageDriver("serenity.encounter").send(UiEvent("show", "extras", "Half a dozen thugs"))
    statuses = page.click("Add the extras").result.combatants.values()
    assert [status.name for status in statuses] == [f"Thug {number}" for number in range(1, 7)]


def test_minute_makes_every_roll_to_stay_awake():
    page = set_scripted_dice(start_fight(a={"injuries": {"stun": 16}}), 8, 8, 8, 8, 8, 8, 8, 8).click(
        "Skip one minute"
    )
    assert page.state["log"][2:] == [
        *(f"Turn 1. a stays awake (16 against {difficulty})." for difficulty in (7, 11, 15)),
        "Turn 1. a passes out (16 against 19).",
    ]


@pytest.mark.parametrize("action", ["set-condition", "set"])
def test_hold_ends_when_holder_is_unconscious(action):
    page = begin_maneuver(start_fight(a={}, b={}, c={}), "grapple")
    enter_totals(page, "b", attack_total=9, defense_total=3).click("Apply")
    assert get_attack_action(page.click("Next").click("Next").click("Attack b")).defense.fixed_total == 3
    assert "Held" in page.dom.css_first("#c-combatants\\.b").text()
    page.send(UiEvent(action, "combatants.a.injuries.unconscious", True))
    assert "Held" not in page.dom.css_first("#c-combatants\\.b").text()
    assert get_attack_action(page).defense.rule == "innate-defense"


def test_passing_time_warns_of_hopeless_mending_without_rolling():
    attributes = {"vitality": "d6", "willpower": "d6"}
    page = start_fight(a={"crew": True, "attributes": attributes, "injuries": {"wounds": 8}})
    page.click("End the fight").send(UiEvent("show", "unit", "days"))
    assert "a cannot start to mend" in set_scripted_dice(page).click("Advance time").text
    assert get_damage(page, "a") == (0, 8)


def test_total_above_dice_maximum_is_flagged_at_its_field():
    page = start_fight(a={}, b={}).click("Attack b")
    path = "action.targets.b.rolls.1.attack_total"
    assert "aria-invalid" not in page.set(path, "14").get_control(path)
    assert page.set(path, "144").get_control(path)["aria-invalid"] == "true"
    assert "14" in page.dom.css_first(".sd-shot .sd-problem").text()


@pytest.mark.parametrize("label", ["Next", "Aim", "Skip one minute"])
@pytest.mark.parametrize("resolving_label", ["Apply", "Cancel", "Clear the totals"])
def test_advancing_keeps_attack_that_has_totals(label, resolving_label):
    page = enter_totals(start_fight(a={}, b={}).click("Attack b"), "b", attack_total="4", defense_total="9")
    state = page.state
    assert "a’s attack has not been applied" in page.click(label).text
    assert page.state == state
    page.click(resolving_label).click(label)
    assert (page.state["turn"], page.state["acting"]) != (1, "a") and "action" not in page.state


def test_removing_acting_combatant_keeps_other_combatants_attack():
    page = start_fight(a={}, b={}, c={}).click("Attack b").send(UiEvent("attacker", "", "c"))
    attack = enter_totals(page, "b", attack_total="4").state["action"]
    assert page.click("a").click("Remove a").state["action"] == attack
    assert "action" not in page.click("c").click("Remove c").state


@pytest.mark.parametrize(("combatant_id", "is_blocked"), [("a", True), ("b", True), ("c", False)])
def test_invalid_field_blocks_roll_only_for_involved_combatant(combatant_id, is_blocked):
    page = (
        start_fight(a={}, b={}, c={})
        .click("Attack b")
        .set(f"combatants.{combatant_id}.injuries.wounds", "1x")
    )
    assert ("Correct Wounds first" in page.click("Roll").text) is is_blocked
    assert get_encounter(page).pending_attack.has_totals is not is_blocked


def test_weapon_button_replaces_invalid_weapon_text():
    page = start_fight(a={}, b={}).click("Attack b").set("action.weapon", "d7 Q")
    assert page.get_control("action.weapon")["aria-invalid"] == "true"
    assert not page.click("Unarmed").input_issues


@pytest.mark.parametrize("seed", range(2))
def test_random_use_during_fight_keeps_page_valid_and_cache_current(seed):
    rng = Random(seed)
    traits = [{"name": "Soft"}, {"name": "Traumatic Flashes"}, {"name": "Weak Stomach", "level": "major"}]
    storage = PageDriver("serenity.sheet").set("", build_raw_character(name="Ida")).storage
    key = next(iter(storage))
    page = start_fight(
        storage, a={"crew": True}, b={"injuries": {"wounds": 15, "bleeding": True}}, c={"traits": traits}
    )
    initial_state = page.send(UiEvent("add-saved", "", key)).state
    for event_index in range(120):
        if event_index % 30 == 0:
            page.session.state.root = initial_state
            select_weapon(page.send(UiEvent("target", "", "c")), rng.choice(build_raw_character()["weapons"]))
        use_random_control(page, rng)
        assert_page_is_valid(page)
        assert_render_cache_is_current(page)

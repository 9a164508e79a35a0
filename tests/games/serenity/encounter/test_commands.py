"""The commands on an encounter, applied without a page."""

import pytest

from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.encounter import commands
from stepdice.games.serenity.encounter.events import RescueOffer
from stepdice.games.serenity.encounter.extras import parse_extra_groups
from stepdice.games.serenity.encounter.messages import format_notice
from stepdice.games.serenity.encounter.queries import list_pending_checks
from stepdice.games.serenity.encounter.reducer import apply_command
from stepdice.games.serenity.play.commands import ResolveCheck, SetCondition
from tests.support.serenity.encounters import RULES, EncounterDriver, ScriptedDice

DOWN = {"injuries": {"stun": 16}}
HELD_BY_A = {"held": True, "held_by": "a"}


def test_minute_makes_each_roll_to_stay_awake_until_one_fails():
    driver = EncounterDriver(a={}, b=DOWN).apply(commands.PassMinute(), faces=[4, 3, 8, 3, 8, 6])
    assert driver.log[1:] == [
        "Turn 1. b stays awake (7 against 7).",
        "Turn 1. b stays awake (11 against 11).",
        "Turn 1. b passes out (14 against 15).",
    ]
    assert (driver["b"].injuries, driver.encounter.turn) == (Injuries(stun=16, unconscious=True), 21)


def test_minute_does_not_repeat_roll_of_current_turn():
    driver = EncounterDriver(a=DOWN).apply(commands.CombatantCommand("a", ResolveCheck("awake", 7, True)))
    assert (
        driver.apply(commands.PassMinute(), faces=[5, 5]).log[-1] == "Turn 1. a passes out (10 against 11)."
    )


def test_minute_makes_roll_that_bleeding_brings_due():
    driver = EncounterDriver(a={"injuries": {"stun": 13, "bleeding": True}}).apply(
        commands.PassMinute(), faces=[2, 2]
    )
    assert driver["a"].injuries == Injuries(stun=13, wounds=20, bleeding=True, unconscious=True)
    assert driver["a"].dying_turns == 4 and sum("bleeds" in line for line in driver.log) == 1


@pytest.mark.parametrize(
    "command",
    [commands.CombatantCommand("a", SetCondition("unconscious", True)), commands.RemoveCombatant("a")],
)
def test_hold_ends_when_holder_cannot_act(command):
    driver = EncounterDriver(a={}, b=HELD_BY_A).apply(commands.TakeOtherAction("a"))
    assert driver["b"].held
    assert not driver.apply(command)["b"].held and driver.log == ["Turn 1. b is no longer held."]


@pytest.mark.parametrize(("holder", "rule"), [({}, "easy-target"), ({"lost_turns": 1}, "innate-defense")])
def test_captive_is_easy_target_only_while_holder_can_act(holder, rule):
    driver = EncounterDriver(a=holder, b=HELD_BY_A, c={}).set("action", {"by": "c", "targets": {"b": {}}})
    assert driver.resolution.target_results[0].action.defense.rule == rule


def test_rescue_replaces_failure_once_and_preserves_hold():
    driver = EncounterDriver(a=DOWN, b=HELD_BY_A).apply(commands.RollAllChecks(), faces=[1, 4])
    (offer,) = [event for event in driver.events if isinstance(event, RescueOffer)]
    assert driver["a"].injuries.unconscious and offer.cost == 2
    driver.apply(commands.AcceptRescue(offer), commands.AcceptRescue(offer))
    assert (driver["a"].injuries, driver["a"].plot_points) == (Injuries(stun=16, awake_checks=1), 4)
    assert driver["b"].held and not list_pending_checks(driver.actors["a"], True)


def test_rescue_expires_when_initiative_advances():
    driver = EncounterDriver(a=DOWN, b={}).apply(commands.RollAllChecks(), faces=[1, 4])
    offer = driver.events[-1]
    assert driver.apply(commands.AdvanceInitiative(), commands.AcceptRescue(offer))["a"].injuries.unconscious


def test_passing_time_warns_of_hopeless_mending_without_rolling():
    patient = {"crew": True, "attributes": {"vitality": "d6", "willpower": "d6"}, "injuries": {"wounds": 6}}
    driver = EncounterDriver(a=patient).apply(
        commands.EndFight(), commands.PassCrewTime(240, "resting", True), faces=[]
    )
    assert driver["a"].injuries == Injuries(wounds=6) and driver.log[-1] == "The crew spends 10 days resting."
    assert format_notice(driver.events[-1]).parts[1].text == "cannot start to mend"


@pytest.mark.parametrize(
    ("attack", "path", "maximum"),
    [
        ({}, "action.targets.b.rolls.1.attack_total", 14),
        ({}, "action.targets.b.rolls.1.defense_total", 8),
        ({"maneuver": "grapple"}, "action.targets.b.rolls.1.attack_total", 8),
        ({"maneuver": "disarm"}, "action.targets.b.grip_total", 16),
        ({"weapon": "fragmentation-grenade"}, "action.attack_total", 14),
        ({"weapon": "submachine-gun", "fire": "autofire", "rounds": 5}, "action.attack_total", 14),
    ],
)
def test_total_above_dice_maximum_is_violation(attack, path, maximum):
    driver = EncounterDriver(a={}, b={}).set(
        "action", {"by": "a", "weapon": "pistol", "targets": {"b": {}}} | attack
    )
    assert driver.set(path, maximum).resolution.violations == []
    (issue,) = driver.set(path, maximum + 1).resolution.violations
    assert issue.field == path and f"{maximum} at most" in issue.message


def test_rolled_attack_is_applied_and_logged():
    driver = EncounterDriver(a={}, b={}).apply(commands.SelectTarget("b"))
    driver.apply(commands.RollAttack(), commands.ApplyAttack(), commands.ApplyAttack(), faces=[5, 6, 4, 3])
    assert (driver["b"].injuries, driver["a"].rounds_fired) == (Injuries(stun=3, wounds=5), {"Pistol": 1})
    assert driver.encounter.pending_attack is None and driver.log == [
        "Turn 1. a attacks b (Pistol). An attack of 10 beats a defense of 5: 3 Stun, 5 Wounds. "
        "Now at 3 Stun and 5 Wounds of 16 Life Points."
    ]


@pytest.mark.parametrize(
    "command",
    [
        commands.Aim("x"),
        commands.SelectTarget("x"),
        commands.Treat("a", "x", "waking"),
        commands.ApplyAttack(),
        commands.StartFight(),
    ],
)
def test_inapplicable_command_returns_same_encounter(command):
    encounter = EncounterDriver(a={}).encounter
    new_encounter, events = apply_command(RULES, encounter, command, ScriptedDice())
    assert new_encounter is encounter and events == ()


def test_unchanged_combatants_keep_identity():
    encounter = EncounterDriver(a={}, b={"injuries": {"bleeding": True}}).encounter
    combatants = apply_command(RULES, encounter, commands.PassMinute(), EncounterDriver(a={}).rng)[
        0
    ].combatants
    assert combatants["a"] is encounter.combatants["a"] and combatants["b"].injuries.wounds == 20


@pytest.mark.parametrize(
    ("request_text", "expected"),
    [
        ("half a dozen thugs", [(6, "Thug")]),
        ("Half-a-dozen thugs, a half dozen pirates", [(6, "Thug"), (6, "Pirate")]),
        ("two dozen thugs and a dozen", [(24, "Thug"), (12, "Thug")]),
        ("a couple of thugs", [(2, "Thug")]),
        ("Halfdan", [(1, "Halfdan")]),
    ],
)
def test_extra_group_size_in_words(request_text, expected):
    assert [(group.size, group.name) for group in parse_extra_groups(RULES, request_text)] == expected

"""One situation gives the same result on the sheet, in a calculator and in the encounter."""

from fractions import Fraction
from random import Random

import pytest

from stepdice import Library, calculate
from stepdice.ui.runtime.session import UiEvent
from stepdice_site.sources import compile_rules
from tests.support.page_driver import PageDriver
from tests.support.rule_sources import write_files
from tests.support.serenity.encounter_actions import (
    advance_turn,
    enter_totals,
    get_attack_dice,
    get_combatant,
    get_damage,
    get_last_log_line,
    get_raw_injuries,
    list_treatment_buttons,
    select_weapon,
    set_scripted_dice,
    start_fight,
)
from tests.support.serenity.encounters import build_raw_character
from tests.support.serenity.sheet_actions import get_chat_command, open_roller, open_sheet

ACTOR = {"attribute": "d8", "skill": "d6"}
DYING = {"injuries": {"wounds": 16, "unconscious": True}}
HOUSE_RULES_YAML = """
- id: life-points
  values: {attributes: [vitality, vitality]}
- id: first-aid-modifiers
  table:
    rows: [{name: Infirmary, steps: 2, difficulty: -1}]
- id: jumpy
  kind: complication
  title: Jumpy
  values:
    levels: [major]
    effects:
      steady:
        {kind: difficulty, target: check, amount: 7, attributes: [agility], skills: [guns/Pistols],
         situation: Hold steady}
  prose: Roll to hold steady.
"""
ALLERGIC = [{"name": "Allergy", "level": "major", "choice": "Hay"}, {"name": "Soft"}]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    directory = write_files(tmp_path_factory.mktemp("house"), {"serenity/ours.yaml": HOUSE_RULES_YAML})
    return Library(compile_rules(directory))


def calculate_reply(calculator, **raw_input):
    return calculate(f"serenity.{calculator}", raw_input)


def build_talented_trait(choice):
    return {"name": "Talented", "level": "minor", "choice": choice}


@pytest.mark.parametrize(("total", "succeeds"), [(2, False), (3, True)])
def test_minimum_total_is_botch(total, succeeds):
    rolled = {"attack_total": total, "defense_total": 1, "weapon_roll": 4}
    attack = {"attack": ACTOR, "defense": {"attribute": "d8"}, "weapon": "pistol"}
    assert calculate_reply("attack", **attack, rolled=[rolled])["hits"][0]["margin"] == (
        2 if succeeds else None
    )
    assert get_damage(
        enter_totals(start_fight(a={}, b={}).click("Attack b"), "b", **rolled).click("Apply"), "b"
    ) == ((1, 5) if succeeds else (0, 0))
    contest = {"actor": ACTOR, "opponent": {"attribute": "d8"}, "actor_total": total, "opponent_total": 1}
    assert [calculate_reply(name, **contest)["succeeded"] for name in ("opposed", "feint", "grapple")] == [
        succeeds
    ] * 3
    strong = attack | {"attack": {"attribute": "d8", "skill": "d12"}, "willpower": "d6"}
    assert calculate_reply("disarm", **strong, attack_total=total, defense_total=1)["outcome"] == (
        "hit" if succeeds else "missed"
    )
    assert calculate_reply("movement", runner=ACTOR, distance=40, total=total)["covered"] == (
        33 if succeeds else 15
    )


@pytest.mark.parametrize(("points", "lowest", "succeeds"), [(1, 3, False), (2, 4, True)])
def test_minimum_total_with_plot_die_floor_is_not_always_botch(points, lowest, succeeds):
    contest = {"opponent": {"attribute": "d8"}, "actor_total": lowest, "opponent_total": 1}
    assert (
        calculate_reply("opposed", actor=ACTOR | {"plot_points": points}, **contest)["succeeded"] is succeeds
    )


def test_lost_attack_misses_with_any_total():
    rolled = [{"attack_total": 8, "defense_total": 1, "weapon_roll": 4}] * 2
    attack = {"attack": {"attribute": "d8", "skill": "d2"}, "defense": 1, "weapon": "pistol", "attacks": 2}
    hits = calculate_reply("attack", **attack, rolled=rolled, house_rules={"extra_actions": "in-order"})[
        "hits"
    ]
    assert [hit["margin"] for hit in hits] == [7, None]


def test_talented_applies_to_unbought_fighting_specialty():
    boxer = {"traits": [build_talented_trait("Boxing")], "weapons": ["unarmed"]}
    side = {"character": build_raw_character(**boxer)}
    typed_dice = {"attribute": "d8", "skill": "d4"}
    for calculator, role, other_input in (
        ("attack", "attack", {"defense": 7, "weapon": "unarmed"}),
        ("grapple", "actor", {"opponent": ACTOR}),
    ):
        assert calculate_reply(calculator, **{role: side}, **other_input) == calculate_reply(
            calculator, **{role: typed_dice}, **other_input
        )
    assert get_attack_dice(start_fight(a=boxer, b={}).click("Attack b")) == (8, 4)
    for row in ("Unarmed", "Block"):
        assert "1d4[" in get_chat_command(
            open_roller(open_sheet(build_talented_trait("Boxing"), weapons=["unarmed"]), f"{row} ")
        )


def test_talented_applies_to_unbought_medical_specialty():
    medic = {"character": build_raw_character(traits=[build_talented_trait("Surgery")])}
    assert calculate_reply("surgery", medic=medic, difficulty=11)["next_roll"]["dice"] == "d8+d10"
    assert calculate_reply("first-aid", medic=medic)["next_roll"]["dice"] == "d8+d6"


def test_allergy_toggle_activates_recurring_stun_with_soft_bonus():
    page = start_fight(a={}, b={"traits": ALLERGIC, "situations": ["allergy:reaction"]})
    sheet = open_sheet(*ALLERGIC)
    page.session.rng, sheet.session.rng = Random(3), Random(3)
    stun = Random(3).randint(1, 2) + 1
    assert get_damage(advance_turn(page), "b") == (stun, 0)
    assert sheet.click("One turn of exposure: d2 Stun").state["injuries"] == {"stun": stun}
    assert get_damage(advance_turn(start_fight(a={}, b={"traits": ALLERGIC})), "b") == (0, 0)


@pytest.mark.parametrize(
    ("planned", "stance", "dice"),
    [
        ({"planned_attacks": 2}, {}, (8, 4)),
        ({"planned_others": 1}, {}, (8, 6)),
        ({"planned_others": 2}, {}, (8, 4)),
        ({"planned_others": 2}, {"threatening": True}, (8, 10)),
    ],
)
def test_throw_counts_actions_like_shot(planned, stance, dice):
    page = start_fight(a={"traits": [{"name": "Fighting Type"}]}, b={})
    for name, count in planned.items():
        page.set(f"combatants.a.{name}", count)
    action = {"by": "a", "targets": {"b": {}}} | stance
    assert get_attack_dice(page.set("action", action | {"weapon": "pistol"})) == dice
    page.set("action", action | {"weapon": "fragmentation-grenade"})
    assert page.result.resolution.throw.pool.rated_sides == dice


@pytest.mark.parametrize(
    ("actions", "total", "missed"), [(1, None, False), (1, 6, True), (1, 7, False), (4, 7, True)]
)
def test_throw_misses_if_too_low_or_lost(actions, total, missed):
    raw_input = {"weapon": "grenade", "thrower": ACTOR | {"actions": actions}, "targets": [{"distance": 5}]}
    assert calculate_reply("explosion", **raw_input, throw_total=total)["missed"] is missed


def test_soft_adds_to_falling_damage():
    faller = {"character": build_raw_character(traits=[{"name": "Soft"}])}
    assert Fraction(
        calculate_reply("falling", faller=faller, feet=100, damage="d6")["mean_damage"]
    ) == Fraction(9, 2)


@pytest.mark.parametrize("trained_only", [False, True])
def test_untrained_medic_is_barred_in_encounter(trained_only):
    medic = {"skills": {}, "house_rules": {"trained_only": trained_only}}
    reply = calculate_reply("first-aid", medic={"character": build_raw_character(**medic)})
    page = start_fight(a=medic, b={"injuries": {"wounds": 16, "unconscious": True}})
    offers = list(list_treatment_buttons(page.click("b")))
    assert ("no_result" in reply) is trained_only
    assert offers == ["first-aid", "painkillers"] * (not trained_only) + ["waking"]


@pytest.mark.parametrize(
    ("calculator", "state"),
    [("dying", "stabilized"), ("dying", "dead"), ("passing-out", "unconscious"), ("passing-out", "woken")],
)
def test_check_that_is_not_due_has_no_result(calculator, state):
    character = build_raw_character(injuries={"wounds": 16, state: True})
    due = [check["rule"] for check in calculate_reply("sheet", **character)["checks_due"]]
    assert calculator not in due and "no_result" in calculate_reply(calculator, character=character)
    # A further Wound ends being stable or woken, but not being dead or unconscious.
    reply = calculate_reply(calculator, character=character, wounds=17)
    assert reply["next_roll" if state in ("stabilized", "woken") else "no_result"]


@pytest.mark.parametrize(("wounds", "attribute"), [(7, "d8"), (8, "d4")])
def test_wound_penalty_applies_on_every_page(wounds, attribute):
    injuries = {"wounds": wounds}
    side = {"character": build_raw_character(injuries=injuries)}
    typed_dice = {"attribute": attribute, "skill": "d6"}
    for calculator, role, other_input in (
        ("attack", "attack", {"defense": 7, "weapon": "pistol"}),
        ("movement", "runner", {"distance": 38}),
        ("falling", "faller", {"feet": 20}),
        ("first-aid", "medic", {}),
    ):
        from_character, from_dice = (
            calculate_reply(calculator, **{role: actor}, **other_input) for actor in (side, typed_dice)
        )
        assert from_character | {"hopeless": None} == from_dice | {"hopeless": None}
    assert get_attack_dice(start_fight(a={"injuries": injuries}, b={}).click("Attack b")) == (
        int(attribute[1:]),
        6,
    )
    assert f"1{attribute}[Agility]" in get_chat_command(open_roller(open_sheet(injuries=injuries), "Rifle"))


def test_roller_offers_only_applicable_toggles():
    def list_toggles(row):
        page = open_roller(open_sheet({"name": "Allure"}, {"name": "Memorable"}), row)
        return [element["value"] for element in page.elements if element.get("data-do") == "switch"]

    assert (list_toggles("Guns"), list_toggles("Alertness"), list_toggles("Endurance")) == (
        ["allure:looks"],
        [],
        [],
    )


def test_blast_damage_equals_calculators():
    action = {"by": "a", "weapon": "grenade", "placed": True, "targets": {"b": {"distance": 16}}}
    page = start_fight(a={}, b={"armor": ["plate-vest"]}).set("action", action)
    (missing,) = page.result.resolution.missing_values
    target = {"distance": 16, "armor": "plate-vest", "weapon_roll": 14}
    damage = calculate_reply("explosion", weapon="grenade", targets=[target])["targets"][0]["damage"]
    assert str(missing.dice) == "4d6"
    assert (
        get_damage(page.set(missing.path, 14).click("Apply"), "b")
        == (damage["stun"], damage["wounds"])
        == (0, 10)
    )


def test_medics_free_action_applies_in_calculator_and_encounter():
    medic = {"traits": [{"name": "Fighting Type"}]}
    page = start_fight(a=medic, b=DYING).click("+ Action").click("b")
    reply = calculate_reply("first-aid", medic={"character": build_raw_character(**medic), "actions": 2})
    assert (reply["stabilized"], list_treatment_buttons(page)["first-aid"]["text"]) == (
        "5/24",
        "First aid 21%",
    )


def test_life_point_house_rule_applies_on_every_page(library):
    dice = {"vitality": "d10", "willpower": "d4"}
    assert "0/20" in start_fight(library=library, a={"attributes": dice}).text
    assert "Life Points 20" in PageDriver("serenity.sheet", library=library).set("attributes", dice).text
    for patient in (dice, {"character": {"attributes": dice}}):
        assert calculate("serenity.passing-out", patient | {"stun": 1}, library)["room"] == 19


def test_filled_first_aid_chart_is_offered_in_encounter(library):
    assert "chart 5.13" in start_fight(a={}, b=DYING).click("b").text
    page = start_fight(library=library, a={}, b=DYING).click("b")
    assert "chart 5.13" not in page.text
    assert [option["text"] for option in page.get_control("supplies-row")["options"]] == ["None", "Infirmary"]
    raw_input = {"medic": {"character": build_raw_character()}, "supplies": "Infirmary"}
    next_roll = calculate("serenity.first-aid", raw_input, library)["next_roll"]
    assert (next_roll["dice"], next_roll["difficulty"]) == ("d8+d10", 10)
    page.send(UiEvent("show", "supplies-row", "Infirmary"))
    set_scripted_dice(page, 1, 9).press(list_treatment_buttons(page)["first-aid"])
    assert "it works (10 against 10)" in get_last_log_line(page)


@pytest.mark.parametrize(
    ("injuries", "track", "expected"),
    [
        ({"wounds": 16, "stabilized": True}, "Wounds", {"wounds": 17}),
        ({"stun": 16, "unconscious": True}, "Stun", {"stun": 16, "unconscious": True, "shock": 1}),
    ],
)
def test_stepper_is_damage_on_sheet_and_in_encounter(injuries, track, expected):
    page = start_fight(a={"injuries": injuries}).click(f"Raise {track} of a")
    sheet = open_sheet(injuries=injuries).click(f"Raise {track}")
    assert get_raw_injuries(page, "a") == sheet.state["injuries"] == expected


def test_waking_by_check_box_equals_sheets_wake_up():
    injuries = {"stun": 16, "unconscious": True}
    page = start_fight(a={"injuries": injuries}).click("a")
    check_box = page.get_control("combatants.a.injuries.unconscious")
    page.send(UiEvent(check_box["data-do"], check_box["name"], False))
    sheet = open_sheet(injuries=injuries).click("Wake up")
    assert get_raw_injuries(page, "a") == sheet.state["injuries"] == {"stun": 16, "woken": True}


def test_burst_plot_point_cost_is_shown_and_paid():
    raw_input = {
        "attack": ACTOR | {"plot_points": 2},
        "defense": 7,
        "weapon": "submachine-gun",
        "burst": True,
    }
    page = select_weapon(start_fight(a={}, b={}).click("Attack b"), "submachine-gun")
    page.click("Burst").set("action.plot_points", 2)
    assert "costs the attacker 6 Plot Points" in PageDriver("serenity.attack").set("", raw_input).text
    assert "costs the attacker 6 Plot Points" in page.text
    assert get_combatant(page.click("Roll").click("Apply"), "a").plot_points == 0


def test_trait_check_uses_specialty_on_sheet_and_in_encounter(library):
    skills = {"Guns": {"die": "d6", "specialties": {"Pistols": "d12"}}}
    character = build_raw_character(skills=skills, traits=[{"name": "Jumpy"}])
    assert "d8+d12 against 7" in start_fight(library=library, a=character | {"owed": ["jumpy:steady"]}).text
    sheet = PageDriver("serenity.sheet", library=library).set("", character)
    assert "1d12[Pistols]" in get_chat_command(open_roller(sheet, "Hold steady"))


def test_unknown_combatant_key_does_not_block_roll_and_is_kept():
    page = start_fight(a={"portrait": "a.png"}, b={"injuries": {"scar": 1}})
    page.click("Attack b").click("Roll").click("Apply").click("Raise Stun of b")
    assert (get_combatant(page, "a").attacks, page.state["combatants"]["a"]["portrait"]) == (1, "a.png")
    assert get_raw_injuries(page, "b")["scar"] == 1

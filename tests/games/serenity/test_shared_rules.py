"""The calculators, the sheet's commands and the encounter's commands apply each rule identically."""

from fractions import Fraction
from random import Random

import pytest

from stepdice import InputError, calculate
from stepdice.games.serenity.character.gear import CustomWeapon, resolve_weapon
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.traits import TraitEffect, resolve_trait_names
from stepdice.games.serenity.combat.requests import select_attack_request
from stepdice.games.serenity.encounter import commands
from stepdice.games.serenity.encounter.queries import list_combatant_treatments, list_pending_checks
from stepdice.games.serenity.health.checks import FIRST_AID, Supplies, build_check_roll, get_check_difficulty
from stepdice.games.serenity.inputs.conditions import ConditionInput
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.play.commands import AdjustInjury, MakeRoll
from stepdice.games.serenity.play.pending_checks import build_trait_check, list_injury_checks
from stepdice.games.serenity.play.reducer import apply_command, build_command_pool
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import build_pool, format_pool
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest
from stepdice.games.serenity.rule_data.characters import LIFE_POINT_ATTRIBUTES
from stepdice.games.serenity.rule_data.healing import SUPPLIES, SuppliesRow
from stepdice.games.serenity.rule_data.traits import Effect
from stepdice.schema.parser import parse_value
from tests.support.serenity.encounters import (
    RULES,
    EncounterDriver,
    build_actor,
    build_raw_character,
    generate_character,
    generate_house_rules,
)

DYING = {"injuries": {"wounds": 16, "unconscious": True}}


def list_treatments_of_b(driver, **options):
    actors = driver.actors
    treatments = list_combatant_treatments(actors["b"], actors["a"], True, **options)
    return {treatment.check.id: treatment for treatment in treatments}


def test_free_action_applies_to_medic():
    medic = {"traits": [{"name": "Fighting Type"}]}
    treatment = list_treatments_of_b(EncounterDriver(a=medic | {"attacks": 1}, b=DYING))["first-aid"]
    reply = calculate(
        "serenity.first-aid", {"medic": {"character": build_raw_character(**medic), "actions": 2}}
    )
    assert treatment.probability == Fraction(reply["stabilized"]) == Fraction(5, 24)


def test_life_point_house_rule_applies_to_typed_dice():
    rules = RULES.with_overrides({LIFE_POINT_ATTRIBUTES: ("vitality", "vitality")})
    dice = {"vitality": "d10", "willpower": "d4"}
    actors = [
        build_actor(rules, attributes=dice),
        parse_value(ConditionInput, dice, rules).build_target(rules, None),
        parse_value(PatientInput, dice, rules).to_actor(rules),
    ]
    assert [actor.life_points for actor in actors] == [20, 20, 20]


def test_life_points_are_required_if_house_rule_uses_untyped_attribute():
    rules = RULES.with_overrides({LIFE_POINT_ATTRIBUTES: ("vitality", "strength")})
    dice = {"vitality": "d10", "willpower": "d4"}
    assert parse_value(ConditionInput, dice, rules).build_target(rules, None).known_life_points is None
    with pytest.raises(InputError, match="life_points"):
        parse_value(PatientInput, dice | {"wounds": 3}, rules).to_actor(rules)


def test_supplies_row_applies_in_encounter():
    rules, supplies = (
        RULES.with_overrides({SUPPLIES: (SuppliesRow("Infirmary", 2, -1),)}),
        Supplies("Infirmary"),
    )
    (roll,) = list_treatments_of_b(EncounterDriver(rules, a={}, b=DYING), supplies=supplies)[
        "first-aid"
    ].rolls
    pool = build_pool(build_check_roll(FIRST_AID, build_actor(rules), supplies=supplies))
    assert roll == (pool, get_check_difficulty(rules, FIRST_AID, supplies=supplies))
    assert (pool.sides, roll.difficulty) == ((8, 10), 10)


@pytest.mark.parametrize(
    ("injuries", "track", "expected"),
    [
        ({"wounds": 16, "stabilized": True}, "wounds", Injuries(wounds=17)),
        ({"stun": 16, "unconscious": True}, "stun", Injuries(stun=16, shock=1, unconscious=True)),
    ],
)
def test_raising_track_is_damage_on_sheet_and_in_encounter(injuries, track, expected):
    command = AdjustInjury(track, 1)
    character, _ = apply_command(RULES, build_actor(injuries=injuries).character, command, Random(0))
    combatant = EncounterDriver(a={"injuries": injuries}).apply(commands.CombatantCommand("a", command))["a"]
    assert character.injuries == combatant.injuries == expected


def test_burst_buys_and_pays_for_plot_die_on_each_round():
    target = {"plot_points": 1}
    attack = {
        "by": "a",
        "weapon": "submachine-gun",
        "fire": "burst",
        "plot_points": 2,
        "targets": {"b": target},
    }
    driver = EncounterDriver(a={}, b={}).set("action", attack)
    reply = calculate(
        "serenity.attack",
        {
            "attack": {"character": build_raw_character(), "plot_points": 2},
            "defense": {"character": build_raw_character(), "plot_points": 1},
            "defends": "innate",
            "weapon": "submachine-gun",
            "burst": True,
        },
    )
    assert driver.resolution.target_results[0].hit_probability == Fraction(reply["hit"])
    attack_pools = [
        missing.dice
        for missing in driver.set(
            "action.targets.b.rolls", {number: {"defense_total": 5} for number in "123"}
        ).resolution.missing_values
    ]
    assert [pool.plot_sides for pool in attack_pools] == [(4,)] * 3
    driver.apply(commands.RollAttack(), commands.ApplyAttack())
    assert (driver["a"].plot_points, driver["b"].plot_points) == (0, 3)


def test_trait_check_splits_skill_and_specialty():
    effect = Effect("difficulty", "check", 7, attributes=("agility",), skills=("guns/Pistols",))
    check = build_trait_check(TraitEffect(resolve_trait_names(RULES, ["Soft"])[0], effect, "steady"))
    actor = build_actor(skills={"Guns": {"die": "d6", "specialties": {"Pistols": "d12"}}})
    assert (check.request, check.build_pool(actor).sides) == (
        RollRequest("agility", "guns", "Pistols"),
        (8, 12),
    )


def test_unknown_combatant_key_survives_attack():
    driver = EncounterDriver(a={"portrait": "a.png"}, b={}).apply(
        commands.SelectTarget("b"), commands.RollAttack(), commands.ApplyAttack()
    )
    assert driver["a"].attacks == 1 and driver.raw_input["combatants"]["a"]["portrait"] == "a.png"


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [
        ({"name": "Boarding axe"}, "melee-weapon-combat"),
        ({"name": "Bull whip"}, "melee-weapon-combat"),
        ({"name": "Thing", "type": "melee"}, "melee-weapon-combat"),
        ({"name": "Axe cannon", "magazine": 2}, "guns"),
        ({"name": "Vera"}, "guns"),
    ],
)
def test_custom_weapon_skill(weapon, skill):
    weapon = weapon | {"damage": "d8 W"}
    fields = {"weapons": [weapon], "skills": {"Guns": {"die": "d2"}, "Melee Weapon Combat": {"die": "d6"}}}
    resolved = resolve_weapon(RULES, parse_value(CustomWeapon, weapon))
    assert select_attack_request(build_actor(**fields), resolved, resolved.is_hand_to_hand).skill == skill
    resolution = EncounterDriver(a=fields, b={}).apply(commands.SelectTarget("b")).resolution
    assert resolution.target_results[0].action.pool.sides == (8, 2 if skill == "guns" else 6)


@pytest.mark.parametrize("seed", range(40))
def test_attack_odds_agree(seed):
    rng = Random(seed)
    attacker, target, house_rules = (
        generate_character(rng),
        generate_character(rng),
        generate_house_rules(rng),
    )
    other_count, target_action_count, plot_points = rng.randrange(3), rng.randrange(3), rng.randrange(3)
    shared = {
        "weapon": rng.choice(["pistol", "club", "unarmed"]),
        "aim": rng.randrange(2),
        "all_out": rng.random() < 0.3,
    }
    defends = rng.choice(["dodge", "block", "innate"])
    driver = EncounterDriver(
        house_rules=house_rules,
        a=attacker | {"other_actions": other_count},
        b=target | {"attacks": target_action_count},
    )
    driver.set(
        "action", shared | {"by": "a", "plot_points": plot_points, "targets": {"b": {"defends": defends}}}
    )
    sides = {
        "attack": {"character": attacker, "actions": other_count + 1, "plot_points": plot_points},
        "defense": {"character": target, "actions": target_action_count + 1},
    }
    reply = calculate("serenity.attack", shared | sides | {"defends": defends, "house_rules": house_rules})
    assert driver.resolution.target_results[0].hit_probability == Fraction(reply["hit"])


@pytest.mark.parametrize("seed", range(40))
def test_treatment_rolls_agree(seed):
    rng = Random(seed)
    medic, house_rules, attack_count = generate_character(rng), generate_house_rules(rng), rng.randrange(3)
    patient = generate_character(rng) | {"injuries": {"wounds": 40, "shock": 2, "bleeding": True}}
    driver = EncounterDriver(house_rules=house_rules, a=medic | {"attacks": attack_count}, b=patient)
    shared = {
        "medic": {"character": medic, "actions": attack_count + 1, "plot_points": 1},
        "house_rules": house_rules,
    }
    inputs = {
        "bleeding": {"character": patient},
        "first-aid": {},
        "painkillers": {},
        "treating-shock": {"shock": 2},
    }
    treatments = list_treatments_of_b(driver, plot_points=1)
    assert treatments.keys() == inputs.keys()
    for name, treatment in treatments.items():
        next_roll, (roll,) = (
            calculate(f"serenity.{name}", shared | inputs[name])["next_roll"],
            treatment.rolls,
        )
        assert (format_pool(roll.pool), roll.difficulty) == (next_roll["dice"], next_roll["difficulty"])
        assert treatment.probability == Fraction(next_roll["success"])


@pytest.mark.parametrize("seed", range(40))
def test_injury_checks_agree(seed):
    rng = Random(seed)
    injuries = {
        "wounds": 40,
        "awake_checks": rng.randrange(3),
        "alive_checks": rng.randrange(3),
        "painkillers": rng.random() < 0.5,
    }
    character = generate_character(rng) | {"injuries": injuries}
    actor, combatant = build_actor(**character), EncounterDriver(a=character).actors["a"]
    checks = zip(
        ("passing-out", "dying"),
        list_injury_checks(actor),
        list_pending_checks(combatant, False),
        strict=True,
    )
    for name, sheet_check, encounter_check in checks:
        next_roll = calculate(f"serenity.{name}", {"character": character, "plot_points": 2})["next_roll"]
        pool = build_command_pool(actor, MakeRoll(sheet_check.request, RollOptions(plot_points=2)))
        assert pool == encounter_check.build_pool(combatant, 2) and format_pool(pool) == next_roll["dice"]
        assert sheet_check.difficulty == encounter_check.difficulty == next_roll["difficulty"]
        assert calculate_success_probability(pool, sheet_check.difficulty) == Fraction(next_roll["success"])

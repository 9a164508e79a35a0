"""What traits, armor and wounds do to a character's dice."""

import pytest

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import (
    CustomEffect,
    Trait,
    find_effects,
    resolve_trait,
    resolve_trait_names,
)
from stepdice.games.serenity.rolls.requests import RollRequest, build_derived_request
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice.games.serenity.rule_data.traits import TRAITS, Effect
from stepdice.library import load_default_library
from stepdice.schema.parser import parse_value

RULES = load_default_library().rulebooks["serenity"]

SHOOT = RollRequest("agility", "guns", "Pistols")
PERSUADE = RollRequest("willpower", "influence")
NOTICE = RollRequest("alertness", "perception")
STUDY = RollRequest("intelligence", "knowledge")
HOLD_FIRM = RollRequest("willpower", "discipline")
CLIMB = RollRequest("strength", "athletics", "Climbing")
STAB = RollRequest("agility", "melee-weapon-combat")
FORAGE = RollRequest("alertness", "survival")
RESIST = build_derived_request(RULES, "resistance")
INITIATIVE = build_derived_request(RULES, "initiative")
ENDURE = build_derived_request(RULES, "endurance")
NONE = (0, 0)

# A trait, a request, and the steps on its two dice: by default, and with every situation toggled.
STEPS = [
    ("Allure", PERSUADE, NONE, (0, 2)),
    ("Allure", ENDURE, NONE, NONE),
    ("Athlete::Climbing", CLIMB._replace(stun_traded=3), (0, 3), (0, 3)),
    ("Athlete::Running", CLIMB._replace(stun_traded=3), NONE, NONE),
    ("Athlete::Riding", RollRequest("agility", "animal-handling", "Riding", stun_traded=1), NONE, NONE),
    ("Good Name:minor", PERSUADE, NONE, (0, 2)),
    ("Good Name:major", PERSUADE, (0, 2), NONE),
    ("Good Name:minor", SHOOT, NONE, NONE),
    ("Healthy as a Horse", RESIST, NONE, (2, 2)),
    ("Healthy as a Horse", RESIST._replace(hazard="illness"), (2, 2), (2, 2)),
    ("Heavy Tolerance", RESIST._replace(hazard="illness"), NONE, (2, 2)),
    ("Heavy Tolerance", ENDURE._replace(hazard="poison"), (2, 0), (2, 0)),
    ("Highly Educated", STUDY, NONE, (2, 0)),
    ("Highly Educated", RollRequest("intelligence", "craft"), NONE, NONE),
    ("Intimidating Manner", PERSUADE, NONE, (2, 0)),
    ("Leadership", SHOOT, NONE, (0, 2)),
    ("Lightning Reflexes", INITIATIVE, (2, 0), (2, 0)),
    ("Lightning Reflexes", build_derived_request(RULES, "get-out-of-harms-way"), NONE, NONE),
    ("Math Whiz", STUDY, NONE, (2, 0)),
    ("Military Rank", HOLD_FIRM, (2, 0), (2, 0)),
    ("Military Rank", PERSUADE, NONE, NONE),
    ("Natural Linguist", RollRequest("willpower", "performance"), NONE, (0, 2)),
    ("Nature Lover", FORAGE, NONE, (2, 2)),
    ("Nature Lover", INITIATIVE, NONE, (0, 2)),
    ("Sharp Sense::Sight", NOTICE, NONE, (2, 0)),
    ("Steady Calm:major", ENDURE, NONE, (0, 2)),
    ("Sweet and Cheerful", PERSUADE, NONE, (0, 2)),
    ("Talented:minor:Guns/Pistols", SHOOT, (0, 2), (0, 2)),
    ("Talented:major:pistol", SHOOT, (0, 2), (0, 2)),
    ("Talented:minor:Guns/Rifles", SHOOT, NONE, NONE),
    ("Talented:minor:Guns", SHOOT, NONE, NONE),
    ("Talented:minor:Artistry/Forgery", RollRequest("agility", "covert", "Forgery"), NONE, NONE),
    ("Trustworthy Gut:minor", NOTICE, NONE, (2, 0)),
    ("Trustworthy Gut:minor", SHOOT, NONE, NONE),
    ("Allergy:major", INITIATIVE, NONE, (-2, 0)),
    ("Amorous", PERSUADE, NONE, (-2, -2)),
    ("Amputee::Arm", CLIMB, NONE, (0, -2)),
    ("Amputee::Leg", CLIMB, NONE, NONE),
    ("Branded:minor", PERSUADE, NONE, (0, -2)),
    ("Branded:major", PERSUADE, (0, -2), (0, -2)),
    ("Branded:major", HOLD_FIRM, NONE, NONE),
    ("Chip on the Shoulder:major", PERSUADE, NONE, (0, -2)),
    ("Coward", SHOOT, NONE, (0, -2)),
    ("Coward", HOLD_FIRM, NONE, (-2, 0)),
    ("Crude", PERSUADE, NONE, (0, -2)),
    ("Dull Sense::Smell", NOTICE, NONE, (-2, 0)),
    ("Easy Mark", NOTICE, NONE, (-4, 0)),
    ("Hooked:minor", ENDURE, NONE, (-2, -2)),
    ("Hooked:major", SHOOT, NONE, (-4, 0)),
    ("Leaky Brainpan:minor", PERSUADE, (0, -2), (0, -2)),
    ("Leaky Brainpan:major", PERSUADE, (0, -4), (0, -4)),
    ("Lightweight", RESIST._replace(hazard="environment"), (-2, -2), (-2, -2)),
    ("Memorable", NOTICE, NONE, NONE),
    ("Non-Fighting Type", SHOOT, (0, -2), (0, -2)),
    ("Non-Fighting Type", RollRequest("agility", "athletics", "Dodge"), (0, -2), (0, -2)),
    ("Non-Fighting Type", RollRequest("intelligence", "guns", "Gunsmithing"), NONE, NONE),
    ("Non-Fighting Type", CLIMB, NONE, NONE),
    ("Phobia", SHOOT, NONE, (-2, 0)),
    ("Prejudice", PERSUADE, NONE, (0, -2)),
    ("Scrawny", CLIMB, (-2, 0), (-2, 0)),
    ("Scrawny", PERSUADE, NONE, (0, -2)),
    ("Slow Learner::Guns", SHOOT, (0, -2), (0, -2)),
    ("Slow Learner::Guns", STUDY, NONE, NONE),
    ("Straight Shooter", PERSUADE, NONE, (0, -2)),
    ("Superstitious", ENDURE, NONE, (-2, -2)),
    ("Traumatic Flashes:minor", SHOOT, NONE, (-2, 0)),
    ("Ugly as Sin", PERSUADE, NONE, (0, -2)),
    ("Weak Stomach:major", ENDURE, NONE, (-2, -2)),
    # From public sources.
    ("Born Behind the Wheel:minor", RollRequest("agility", "pilot"), NONE, (2, 0)),
    ("Born Behind the Wheel:minor", SHOOT, NONE, NONE),
    ("Mechanical Empathy", RollRequest("intelligence", "mechanical-engineering"), NONE, (0, 2)),
    ("Mechanical Empathy", STUDY, NONE, NONE),
    ("Nose for Trouble:minor", NOTICE, NONE, (2, 0)),
    ("Nose for Trouble:minor", SHOOT, NONE, NONE),
    ("Reader:minor", NOTICE, NONE, (2, 0)),
    ("Reader:major", NOTICE, NONE, (4, 0)),
    ("Registered Companion", PERSUADE, NONE, (0, 2)),
    ("Religiosity:minor", ENDURE, NONE, (0, 2)),
    ("Total Recall", STUDY, NONE, (0, 2)),
    ("Wears a Badge:major", PERSUADE, NONE, (0, 2)),
    ("Blind", NOTICE, NONE, (0, -4)),
    ("Blind", SHOOT, (0, -8), (0, -8)),
    ("Blind", STAB, (0, -4), (0, -4)),
    ("Blind", STAB._replace(reach="ranged"), (0, -8), (0, -8)),
    ("Blind", RollRequest("intelligence", "guns", "Gunsmithing"), NONE, (0, -4)),
    ("Deaf", NOTICE, NONE, (0, 2)),
    ("Forked Tongue", PERSUADE, NONE, (0, -4)),
    ("Hero Worship", PERSUADE, NONE, (0, -2)),
    ("Little Person", CLIMB, (0, -2), (0, -2)),
    ("Little Person", RollRequest("agility", "athletics"), NONE, (0, -2)),
    ("Little Person", RollRequest("agility", "athletics", "Dodge"), NONE, NONE),
    ("Paralyzed", STAB, (0, -4), (0, -4)),
    ("Paralyzed", STAB._replace(reach="ranged"), NONE, NONE),
    ("Paralyzed:major:Manual wheelchair", CLIMB, (0, -4), (0, -4)),
    ("Paralyzed:major:Powered wheelchair", CLIMB, NONE, NONE),
    ("Portly:minor", CLIMB, (-2, 0), (-2, 0)),
    ("Portly:major", CLIMB, (-4, 0), (-4, 0)),
    ("Portly:major", CLIMB._replace(specialty="Swimming"), NONE, NONE),
    ("Portly:major", PERSUADE, NONE, (-4, 0)),
    ("Portly:minor", RollRequest("agility", "covert"), NONE, NONE),
    ("Portly:major", RollRequest("agility", "covert"), NONE, (0, -2)),
    ("Twitchy", PERSUADE, (0, -2), (0, -2)),
]


def build_actor(*traits, **changes):
    raw_traits = [dict(zip(("name", "level", "choice"), text.split(":"), strict=False)) for text in traits]
    state = {
        "attributes": dict.fromkeys(ATTRIBUTES, "d8"),
        "skills": {"Guns": {"die": "d6", "specialties": {"Pistols": "d10"}}},
        "traits": raw_traits,
    }
    return Actor.from_character(RULES, parse_value(Character, state | changes, RULES))


def sum_steps(actor, roll_request, situations=()):
    pool = actor.with_situations(situations).build_pool(roll_request)
    return tuple(sum(step.amount for step in die.modifiers) for die in (pool.first, pool.second))


def get_rated_sides(actor, roll_request):
    return actor.build_pool(roll_request).rated_sides


@pytest.mark.parametrize(("trait", "roll_request", "default_steps", "toggled_steps"), STEPS)
def test_trait_modifies_expected_dice(trait, roll_request, default_steps, toggled_steps):
    actor = build_actor(trait)
    assert sum_steps(actor, roll_request) == default_steps
    assert (
        sum_steps(
            actor, roll_request, [trait_effect.key for trait_effect in actor.find_roll_effects(roll_request)]
        )
        == toggled_steps
    )


def test_step_table_covers_every_step_trait():
    titles = {
        trait.title
        for trait in RULES[TRAITS].values()
        if find_effects(build_actor(trait.title + "::Arm").traits, "steps")
    }
    assert titles == {trait.partition(":")[0] for trait, *_ in STEPS}


@pytest.mark.parametrize(
    ("trait", "kind", "expected"),
    [
        ("Specter:minor", "difficulty", ["8"]),
        ("Fighting Type", "free-action", ["1"]),
        ("Leadership", "limited-uses", ["1"]),
        ("Trustworthy Gut:minor", "limited-uses", []),
        ("Trustworthy Gut:major", "limited-uses", ["1"]),
        ("Walking Timepiece", "difficulty", ["7"]),
        ("Allergy:minor", "recurring-damage", []),
        ("Allergy:major", "recurring-damage", ["d2"]),
        ("Amputee::leg", "speed", ["-5"]),
        ("Combat Paralysis:minor", "lost-turns", ["d2"]),
        ("Combat Paralysis:major", "lost-turns", ["d4"]),
        ("Memorable", "steps", ["2"]),
        ("Soft", "damage", ["1"]),
        ("Soft", "difficulty", ["7"]),
        ("Things Don’t Go Smooth:minor", "limited-uses", ["1"]),
        ("Things Don’t Go Smooth:major", "limited-uses", ["2"]),
        ("Traumatic Flashes:major", "limited-uses", ["2"]),
        ("Traumatic Flashes:major", "lost-turns", ["d2"]),
        ("Weak Stomach:major", "difficulty", ["7"]),
        ("Weak Stomach:major", "lost-turns", ["d4+d4"]),
    ],
)
def test_non_step_effects_have_expected_amounts(trait, kind, expected):
    assert [
        str(trait_effect.effect.dice or trait_effect.effect.amount)
        for trait_effect in find_effects(build_actor(trait).traits, kind)
    ] == expected


def test_duplicate_trait_applies_once_at_higher_level():
    assert (
        build_actor("Tough as Nails:minor", "Tough as Nails:major", "Tough as Nails:minor").life_points == 20
    )
    assert len(find_effects(resolve_trait_names(RULES, ["soft", "Soft", "Nonesuch"]), "damage")) == 1


def test_roll_falls_back_from_specialty_to_skill_to_attribute():
    actor = build_actor()
    assert [
        get_rated_sides(actor, roll_request)
        for roll_request in (SHOOT, SHOOT._replace(specialty="Rifles"), STUDY)
    ] == [
        (8, 10),
        (8, 6),
        (8,),
    ]


def test_only_worn_armor_applies_penalty():
    assert sum_steps(build_actor(armor=["Vacuum suit", "Squad helmet"]), INITIATIVE) == (-2, -4)
    assert sum_steps(build_actor(armor=["Vacuum suit"], stowed=["Vacuum suit"]), INITIATIVE) == NONE


def test_wound_penalty_follows_threshold_and_house_rules():
    assert get_rated_sides(build_actor(injuries={"wounds": 7}), ENDURE) == (8, 8)
    assert get_rated_sides(build_actor(injuries={"wounds": 8}), ENDURE) == (4, 4)
    assert get_rated_sides(build_actor(injuries={"wounds": 8, "painkillers": True}), ENDURE) == (8, 8)
    assert get_rated_sides(
        build_actor(injuries={"wounds": 8}, house_rules={"wound_penalty": "smaller"}), ENDURE
    ) == (8, 4)


def test_saved_situation_toggles_effect():
    effect_key = build_actor("Hooked:minor").find_roll_effects(SHOOT)[0].key
    assert sum_steps(build_actor("Hooked:minor", situations=[effect_key]), SHOOT) == (-2, 0)


def test_custom_effects_modify_dice():
    custom = [
        {"steps": 1, "skill": "guns"},
        {"steps": -3, "die": "attribute", "attribute": "Agility", "situation": "Cold"},
    ]
    actor = build_actor(traits=[{"name": "Two-Fisted", "effects": custom}])
    assert (sum_steps(actor, SHOOT), sum_steps(actor, STUDY)) == ((0, 1), NONE)
    assert sum_steps(actor, SHOOT, [trait_effect.key for trait_effect in actor.find_roll_effects(SHOOT)]) == (
        -3,
        1,
    )


def test_effect_keys_in_links_are_stable():
    custom = resolve_trait(RULES, Trait("Nosy", effects=(CustomEffect(1), CustomEffect(2))))
    assert [trait_effect.key for trait_effect in find_effects([custom], "steps")] == ["nosy:1", "nosy:2"]
    allergy = resolve_trait(RULES, Trait("Allergy", "major"))
    other = {"other": Effect("steps", "skill", situation="Otherwise")}
    (attack,) = find_effects([allergy._replace(effects=other | allergy.effects)], "recurring-damage")
    assert attack.key == "allergy:reaction"


def test_training_is_required_only_by_house_rule():
    fly, strict = RollRequest("agility", "Pilot"), {"trained_only": True}
    assert build_actor(house_rules=strict).needs_training(fly)
    assert not build_actor().needs_training(fly)
    assert not build_actor(house_rules=strict).needs_training(STUDY)
    assert not build_actor(house_rules=strict, skills={"Pilot": {"die": "d2"}}).needs_training(fly)

"""Point buy, checked against an independent copy of the source document's numbers."""

from collections import Counter
from random import Random

import pytest

from stepdice import InputError, calculate
from stepdice.games.serenity.random_character import generate_character
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, STARTERS
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.traits import TRAITS
from stepdice.library import load_default_library

RULES = load_default_library().rulebooks["serenity"]
SIZES = {"d2": 2, "d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12, "d12+d2": 14, "d12+d4": 16, "d12+d6": 18}
LEVELS = {"greenhorn": (42, 12), "veteran": (48, 14), "big-damn-hero": (54, 16)}
BASE_TRAITS = [{"name": "Math Whiz", "level": "minor"}, {"name": "Greedy", "level": "minor"}]
BASE_CHARACTER = {"level": "veteran", "attributes": dict.fromkeys(ATTRIBUTES, "d6"), "traits": BASE_TRAITS}


def summarize_character(**changes):
    return calculate("serenity.character", BASE_CHARACTER | changes)


def list_violations(**changes):
    return [(issue["field"], issue["rule"]) for issue in summarize_character(**changes)["problems"]]


def add_traits(*traits):
    return {"traits": [*BASE_TRAITS, *traits]}


def test_skill_and_trait_lists_are_complete():
    traits = RULES[TRAITS].values()
    source_counts = Counter(
        (trait.kind, trait.levels) for trait in traits if RULES.get_entry(trait.id).origin == "document"
    )
    assert len(RULES[SKILLS]) == 23
    assert Counter(trait.kind for trait in traits) == {"asset": 36, "complication": 46}
    assert source_counts == {
        ("asset", ("minor",)): 11,
        ("asset", ("major",)): 3,
        ("asset", ("minor", "major")): 10,
        ("complication", ("minor",)): 18,
        ("complication", ("major",)): 2,
        ("complication", ("minor", "major")): 11,
    }
    specialties = Counter(name for skill in RULES[SKILLS].values() for name in skill.specialties)
    assert sum(count > 1 for count in specialties.values()) == 11


def test_trait_filters_match_trait_definitions():
    for trait in RULES[TRAITS].values():
        assert trait.cost == [{"minor": 2, "major": 4}[level] for level in trait.levels], trait.id
        step_effects = [
            effect for effect in (trait.effects | trait.major_effects).values() if effect.kind == "steps"
        ]
        names = {
            name.title()
            for effect in step_effects
            if effect.target == "attribute"
            for name in effect.attributes
        }
        assert names <= set(trait.modifies), trait.id
        assert trait.modifies or not step_effects, trait.id


def test_random_builds_match_reference_arithmetic():
    rng = Random(3)
    priced_traits = [
        ("Allure", "minor", -2),
        ("Specter", "major", -4),
        ("Coward", "minor", 2),
        ("Bleeder", "major", 4),
    ]
    legality_counts = Counter()
    for _ in range(300):
        level = rng.choice(list(LEVELS))
        points, max_size = LEVELS[level]
        attributes = {
            name: rng.choices(list(SIZES), [1, 30, 30, 20, 9, 4, 3, 2, 1])[0] for name in ATTRIBUTES
        }
        general_dice = {
            name: rng.choices(list(SIZES)[:4], [2, 2, 30, 1])[0] for name in ("Guns", "Pilot", "Craft")
        }
        specialty_dice = {
            name: rng.choices(list(SIZES), [0, 1, 1, 20, 20, 9, 4, 3, 1])[0] for name in general_dice
        }
        traits = rng.sample(priced_traits, rng.randint(2, 4))
        reply = summarize_character(
            level=level,
            attributes=attributes,
            skills={
                name: {"die": general_dice[name], "specialties": {"Mine": specialty_dice[name]}}
                for name in general_dice
            },
            traits=[{"name": name, "level": trait_level} for name, trait_level, _ in traits],
        )
        sizes, general_sizes, specialty_sizes = (
            [SIZES[die] for die in dice.values()] for dice in (attributes, general_dice, specialty_dice)
        )
        attribute_points_left = points - sum(sizes) + sum(gain for *_, gain in traits)
        skill_points_left = (
            points + 20 - sum(general_sizes) - sum(max(0, size - 6) for size in specialty_sizes)
        )
        legal = (
            min(attribute_points_left, skill_points_left) >= 0
            and all(4 <= size <= max_size for size in sizes)
            and set(general_sizes) == {6}
            and all(8 <= size <= max_size for size in specialty_sizes)
            and {gain > 0 for *_, gain in traits} == {True, False}
        )
        assert (reply["attribute_points_left"], reply["skill_points_left"]) == (
            attribute_points_left,
            skill_points_left,
        )
        assert reply["life_points"] == SIZES[attributes["vitality"]] + SIZES[attributes["willpower"]]
        assert reply["legal"] == legal
        assert sum(line["amount"] for line in reply["attribute_points"]) == attribute_points_left
        assert sum(line["amount"] for line in reply["skill_points"]) == skill_points_left
        legality_counts[legal] += 1
    assert min(legality_counts.values()) > 30


def test_names_ignore_case_and_punctuation():
    reply = summarize_character(
        level="Big Damn Hero",
        skills={
            "melee-weapon combat": {"die": "1D6"},
            "LINGUIST": {"die": "d6", "specialties": {"Thai": "d12 + d2"}},
        },
        traits=[{"name": "natural  linguist"}, {"name": "Non-Fightin’ Type", "level": "MINOR"}],
    )
    assert (reply["legal"], reply["skill_points_left"]) == (True, 74 - 6 - 6 - 4)


@pytest.mark.parametrize(
    ("trait", "points", "problems"),
    [
        ({"name": "Allure", "level": "major"}, -4, []),
        ({"name": "Prejudice", "level": "major"}, 4, [("traits.2.level", "unspent-points")]),
        ({"name": "Fighting Type"}, -4, []),
        ({"name": "Credo"}, 0, [("traits.2.level", "trait-costs")]),
        ({"name": "Coward", "level": "d4"}, 0, [("traits.2.level", "trait-costs")]),
        ({"name": "Patient", "level": "minor"}, 0, [("traits.2.kind", "trait-costs")]),
        ({"name": "Patient", "level": "major", "kind": "Asset"}, -4, []),
        ({"name": "Coward", "level": "minor", "kind": "asset"}, 2, [("traits.2.kind", "coward")]),
        ({"name": "greedy", "level": "minor"}, 2, [("traits.2.name", "repeated-traits")]),
    ],
)
def test_trait_is_priced_and_validated(trait, points, problems):
    assert summarize_character(**add_traits(trait))["attribute_points_left"] == 12 + points
    assert list_violations(**add_traits(trait)) == problems


def test_each_sense_can_be_sharp_once():
    def add_sharp_senses(*senses):
        return add_traits(*({"name": "Sharp Sense", "choice": sense} for sense in senses))

    assert list_violations(**add_sharp_senses("Sight", "Smell", "Taste", "Touch")) == []
    assert list_violations(**add_sharp_senses("Sight", "sight")) == [("traits.3.name", "repeated-traits")]
    assert list_violations(**add_sharp_senses("Sight", "Smell", "Taste", "Touch", "Hearing")) == [
        ("traits", "trait-limits")
    ]


def test_opposed_traits_are_legal_with_reminder():
    def has_opposed_reminder(*traits):
        reply = summarize_character(**add_traits(*traits))
        assert reply["legal"]
        return "opposed-traits" in [reminder["rule"] for reminder in reply["reminders"]]

    assert has_opposed_reminder({"name": "Heavy Tolerance"}, {"name": "Lightweight"})
    assert has_opposed_reminder(
        {"name": "Sharp Sense", "choice": "Smell"}, {"name": "Dull Sense", "choice": "Smell"}
    )
    assert not has_opposed_reminder(
        {"name": "Sharp Sense", "choice": "Smell"}, {"name": "Dull Sense", "choice": "Sight"}
    )


@pytest.mark.parametrize(("die", "level"), [("d6", "greenhorn"), ("d8", "veteran"), ("d12", "big-damn-hero")])
def test_missing_level_defaults_to_lowest_that_fits(die, level):
    reply = summarize_character(level=None, attributes=dict.fromkeys(ATTRIBUTES, die))
    assert (reply["level"], reply["level_assumed"]) == (level, True)


def test_default_level_accounts_for_skill_points():
    skills = {name: {"die": "d6"} for name in list(RULES[SKILLS])[:11]}
    assert summarize_character(level=None, skills=skills)["level"] == "veteran"


def test_house_rules_change_budgets_and_disable_limits():
    reply = summarize_character(house_rules={"attribute_points": 40})
    assert (reply["attribute_points_left"], reply["skill_points_left"]) == (4, 60)
    assert summarize_character(house_rules={"skill_points": 0})["skill_points_left"] == 0
    illegal_changes = {"traits": [], "skills": {"Guns": {"die": "d6", "specialties": {"Rifles": "d12+d4"}}}}
    assert list_violations(**illegal_changes) == [("traits", "trait-limits")] * 2 + [
        ("skills.Guns.specialties.Rifles", "skill-cap")
    ]
    assert list_violations(**illegal_changes, house_rules={"trait_limits": False, "skill_cap": False}) == []


def test_talented_and_slow_learner_do_not_change_creation_costs():
    traits = add_traits(
        {"name": "Talented", "level": "major", "choice": "Pistols"},
        {"name": "Slow Learner", "choice": "Guns"},
    )
    assert (
        summarize_character(skills={"Guns": {"die": "d6", "specialties": {"Pistols": "d8"}}}, **traits)[
            "skill_points_left"
        ]
        == 60
    )


def test_custom_and_duplicate_skills_are_priced_and_reported():
    skills = {"Hacking": {"die": "d4"}, "Guns": {"die": "d2"}, "guns": {"die": "d2"}}
    assert summarize_character(skills=skills)["skill_points_left"] == 60
    assert list_violations(skills=skills) == [
        ("skills.Hacking.die", "skills"),
        ("skills.guns.die", "skill-costs"),
    ]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"level": "greenhorn"}, "698"),
        ({}, "1448"),
        (add_traits({"name": "Moneyed Individual"}), "2198"),
        (add_traits({"name": "Dead Broke"}), "698"),
        ({"level": "big-damn-hero"}, None),
        ({"level": "big-damn-hero", "starting_credits": "3,000"}, "2948"),
    ],
)
def test_gear_is_paid_from_starting_credits(changes, expected):
    gear = [{"name": "Rope", "count": 8, "cost": 0.5, "weight": 2}]
    reply = summarize_character(weapons=["Pistol"], armor=["Plate vest"], gear=gear, **changes)
    assert (reply["credits_left"], reply["weight"]) == (expected, "28")


def test_derived_rolls_count_traits_but_not_wounds_or_armor():
    attributes = dict(zip(ATTRIBUTES, ("d10", "d4", "d6", "d8", "d12", "d12+d2"), strict=True))
    traits = [{"name": "Lightning Reflexes"}, {"name": "Tough as Nail", "level": "minor"}]
    reply = summarize_character(
        attributes=attributes, traits=traits, injuries={"wounds": 15}, armor=["Riot gear"]
    )
    assert reply["life_points"] == 22
    assert reply["derived_rolls"] == {
        "initiative": "d12+d2 + d8",
        "endurance": "d6 + d12+d2",
        "resistance": "d6 + d6",
        "burst-of-strength": "d4 + d4",
        "get-out-of-harms-way": "d10 + d8",
        "long-haul": "d4 + d6",
        "memorize": "d12 + d8",
        "recall": "d12 + d12+d2",
    }


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"level": "legend"}, "level"),
        ({"attributes": {"luck": "d6"}}, "attributes.luck"),
        ({"skills": {"Guns": {"die": "d7"}}}, "skills.Guns.die"),
        ({"traits": [{}] * 101}, "traits"),
    ],
)
def test_input_error_names_its_field(changes, field):
    with pytest.raises(InputError) as error:
        summarize_character(**changes)
    assert error.value.field == field


def test_starters_have_no_violations_or_reminders():
    starters = RULES[STARTERS].values()
    assert [starter.role for starter in starters] == [
        "Pilot",
        "Mechanic",
        "Medic",
        "Gun hand",
        "Talker",
        "Captain",
    ]
    for starter in starters:
        reply = calculate("serenity.character", starter.character)
        assert (reply["problems"], reply["reminders"]) == ([], []), starter.role


def test_starter_entry_links_to_its_traits():
    traits = RULES[TRAITS]
    for entry in RULES.list_entries("starter"):
        names = {trait.title for key, trait in traits.items() if f'data-rule="serenity/{key}"' in entry.html}
        assert names == {trait["name"] for trait in entry.values["character"]["traits"]}


@pytest.mark.parametrize("level", LEVELS)
def test_random_character_is_legal_complete_and_deterministic(level):
    generated = [generate_character(RULES, level, str(seed)) for seed in range(25)]
    for character in generated:
        reply = calculate("serenity.character", character)
        assert (reply["level"], reply["problems"], reply["reminders"]) == (level, [], []), character
    assert generate_character(RULES, level, " 7 ") == generated[7]
    assert len({str(character["skills"]) for character in generated}) == 25


def test_trait_price_links_to_its_rule_or_price_list():
    traits = [{"name": "Allure"}, {"name": "Nosy", "level": "minor", "kind": "complication"}]
    lines = calculate("serenity.character", {"traits": traits})["attribute_points"][-2:]
    assert [line["rule"] for line in lines] == ["allure", "trait-costs"]


@pytest.mark.parametrize("order", [1, -1])
def test_two_spellings_of_skill_are_merged(order):
    skills = dict([("Guns", {"die": "d6"}), ("firearms", {"specialties": {"Pistols": "d8"}})][::order])
    assert calculate("serenity.sheet", {"skills": skills})["skills"] == {
        "Guns": {"die": "d6", "specialties": {"Pistols": "d8"}}
    }


def test_opposed_senses_match_case_insensitively():
    traits = [{"name": "Sharp Sense", "choice": "Sight"}, {"name": "Dull Sense", "choice": "SIGHT"}]
    reminders = calculate("serenity.character", {"traits": traits})["reminders"]
    assert "opposed-traits" in [reminder["rule"] for reminder in reminders]


def test_random_character_has_no_discount_trait():
    generated = [
        trait for seed in range(30) for trait in generate_character(RULES, "greenhorn", str(seed))["traits"]
    ]
    assert "Natural Linguist" not in [trait["name"] for trait in generated]

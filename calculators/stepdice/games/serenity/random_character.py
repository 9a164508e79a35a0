"""Generation of a legal character from a seed."""

from random import Random

from stepdice.dice.notation import StepDie
from stepdice.errors import NoResult
from stepdice.games.serenity.character.model import Character, HouseRules
from stepdice.games.serenity.character.point_buy import get_budgets, get_trait_points
from stepdice.games.serenity.character.traits import Trait, resolve_trait
from stepdice.games.serenity.rule_data.characters import (
    ATTRIBUTE_PRICES,
    ATTRIBUTES,
    HEROIC_LEVELS,
    MAX_TRAITS_PER_KIND,
    MIN_TRAITS_PER_KIND,
    RANDOM_NAMES,
    SKILL_PRICES,
    SPECIALTY_PRICES,
    DiePrice,
    HeroicLevel,
)
from stepdice.games.serenity.rule_data.gear import WEAPONS
from stepdice.games.serenity.rule_data.skills import SKILLS, SkillDefinition
from stepdice.games.serenity.rule_data.traits import TRAIT_KINDS, TRAITS
from stepdice.games.serenity.summaries import summarize_creation
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue

_PRIMARY_SKILL_COUNT = 3
_SECONDARY_SKILL_COUNT = 8
_MAX_TRAITS_DRAWN_PER_KIND = 3
_FAVORED_WEIGHT, _DEFAULT_WEIGHT = 3, 2
# Only house rules can make a draw illegal, and they may make every draw illegal.
_MAX_ATTEMPTS = 20


def _spend_points(
    price_lists: dict[str, tuple[DiePrice, ...]], weights: dict[str, int], points: int, rng: Random
) -> dict[str, StepDie]:
    """Start each die at its first price, and raise random ones until no step is affordable."""
    indexes = dict.fromkeys(price_lists, 0)
    points -= sum(prices[0].points for prices in price_lists.values())
    while True:
        step_prices = {
            name: prices[indexes[name] + 1].points - prices[indexes[name]].points
            for name, prices in price_lists.items()
            if indexes[name] + 1 < len(prices)
        }
        if not (affordable := [name for name, price in step_prices.items() if price <= points]):
            return {name: price_lists[name][index].die for name, index in indexes.items()}
        name = rng.choices(affordable, [weights[name] for name in affordable])[0]
        indexes[name] += 1
        points -= step_prices[name]


def _limit_prices(prices: tuple[DiePrice, ...], level: HeroicLevel) -> tuple[DiePrice, ...]:
    return tuple(price for price in prices if price.die.maximum <= level.max_die.maximum) or prices[:1]


def _draw_traits(rules: Rulebook, specialties: list[str], rng: Random) -> list[dict[str, str]]:
    """Draw only traits that need no consent, give no free trait, and have no free-text choice."""
    drawn: list[dict[str, str]] = []
    excluded_ids: set[str] = set()
    for kind in TRAIT_KINDS:
        minimum = rules[MIN_TRAITS_PER_KIND]
        maximum = max(minimum, min(_MAX_TRAITS_DRAWN_PER_KIND, rules[MAX_TRAITS_PER_KIND]))
        target_count = len(drawn) + rng.randint(minimum, maximum)
        candidates = [trait for trait in rules[TRAITS].values() if trait.kind == kind and not trait.hidden]
        for trait in rng.sample(candidates, len(candidates)):
            choice = trait.choice
            options = [""] if choice is None else list(choice.options)
            options += specialties if choice and choice.kind == "specialty" and not choice.skill else []
            # A discount would change the prices at which the skill points were spent.
            has_discount = any(effect.target == "specialty-percent" for effect in trait.effects.values())
            is_usable = (
                options and trait.levels and not (has_discount or trait.needs_consent or trait.free_traits)
            )
            if len(drawn) < target_count and is_usable and not excluded_ids & {trait.id, *trait.opposes}:
                excluded_ids |= {trait.id, *trait.opposes}
                raw_trait = {"name": trait.title, "level": rng.choice(trait.levels), "kind": kind}
                drawn.append(raw_trait | ({"choice": rng.choice(options)} if choice else {}))
    return drawn


def _draw_skill_dice(
    rules: Rulebook, skills: list[SkillDefinition], level: HeroicLevel, points: int, rng: Random
) -> dict[str, JsonValue]:
    general_prices, specialty_prices = rules[SKILL_PRICES], _limit_prices(rules[SPECIALTY_PRICES], level)
    primary, secondary = skills[:_PRIMARY_SKILL_COUNT], skills[_PRIMARY_SKILL_COUNT:]
    specialties = {
        f"{skill.title}/{name}": (skill, name)
        for skill in primary
        for name in rng.sample(skill.specialties, min(len(skill.specialties), rng.randint(1, 2)))
    }
    price_lists = {skill.title: general_prices[-1:] for skill in primary}
    price_lists |= {skill.title: general_prices for skill in secondary}
    price_lists |= dict.fromkeys(specialties, specialty_prices)
    dice = _spend_points(price_lists, dict.fromkeys(price_lists, 1), points, rng)
    raw_skills: dict[str, JsonValue] = {
        title: {"die": str(dice[title])} for title in sorted(skill.title for skill in skills)
    }
    for key, (skill, name) in specialties.items():
        raw_skills[skill.title].setdefault("specialties", {})[name] = str(dice[key])
    return raw_skills


def _draw_character(rules: Rulebook, level: HeroicLevel, rng: Random) -> dict[str, JsonValue]:
    attribute_points, skill_points = (budget.amount for budget in get_budgets(rules, level, HouseRules()))
    candidates = [skill for skill in rules[SKILLS].values() if skill.specialties and not skill.hidden]
    drawn_skills = rng.sample(candidates, min(len(candidates), _PRIMARY_SKILL_COUNT + _SECONDARY_SKILL_COUNT))
    primary_skills = drawn_skills[:_PRIMARY_SKILL_COUNT]
    skills = _draw_skill_dice(rules, drawn_skills, level, skill_points, rng)
    specialties = [
        f"{title}/{name}" for title, skill in skills.items() for name in skill.get("specialties", ())
    ]
    traits = _draw_traits(rules, specialties, rng)
    attribute_points += sum(
        get_trait_points(rules, resolve_trait(rules, parse_value(Trait, trait))) for trait in traits
    )
    favored = {skill.attribute for skill in primary_skills}
    weights = {str(name): _FAVORED_WEIGHT if name in favored else _DEFAULT_WEIGHT for name in ATTRIBUTES}
    price_lists = dict.fromkeys(weights, _limit_prices(rules[ATTRIBUTE_PRICES], level))
    attributes = _spend_points(price_lists, weights, attribute_points, rng)
    weapons = [
        weapon.title
        for weapon in rules[WEAPONS].values()
        if weapon.skill in skills and weapon.damage and weapon.type != "explosive" and not weapon.hidden
    ]
    names = rules[RANDOM_NAMES]
    return {
        "name": f"{rng.choice(names.first_names)} {rng.choice(names.family_names)}",
        "concept": "Good at " + ", ".join(skill.title for skill in primary_skills),
        "level": level.id,
        "attributes": {name: str(die) for name, die in attributes.items()},
        "skills": skills,
        "traits": traits,
        "weapons": rng.sample(weapons, min(len(weapons), 1)),
    }


def generate_character(rules: Rulebook, level_id: str, seed: str) -> dict[str, JsonValue]:
    """Return the raw input of a legal `Character`. The result depends only on the arguments."""
    rng = Random(int.from_bytes(seed.strip().casefold().encode(errors="replace")))
    for _ in range(_MAX_ATTEMPTS):
        raw_character = _draw_character(rules, rules[HEROIC_LEVELS][level_id], rng)
        if summarize_creation(rules, parse_value(Character, raw_character, rules)).legal:
            return raw_character
    raise NoResult("No legal character could be generated under this site’s rules.", "heroic-levels")

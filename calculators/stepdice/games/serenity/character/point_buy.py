"""Point buy: the cost of each choice at creation, and the points that remain."""

from functools import lru_cache
from typing import NamedTuple

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.character.abilities import (
    Abilities,
    build_starting_abilities,
    build_untrained_skill,
)
from stepdice.games.serenity.character.advancement import filter_discount_traits, list_specialty_discounts
from stepdice.games.serenity.character.free_traits import find_free_trait_sources
from stepdice.games.serenity.character.model import Character, HouseRules, Skill
from stepdice.games.serenity.character.traits import ResolvedTrait, Traits, resolve_traits
from stepdice.games.serenity.rule_data.characters import (
    ATTRIBUTE_PRICES,
    EXTRA_SKILL_POINTS,
    HEROIC_LEVELS,
    SKILL_PRICES,
    SPECIALTY_PRICES,
    TRAIT_PRICES,
    DiePrice,
    HeroicLevel,
    get_min_specialty_die,
)
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.declarations import Rows
from stepdice.rulebook.rulebook import Rulebook


class PointLedger(NamedTuple):
    """Each list starts with the budget, and sums to the points that remain."""

    level: HeroicLevel
    attribute_lines: list[Modifier]
    skill_lines: list[Modifier]


@lru_cache(maxsize=256)
def _get_price(rules: Rulebook, prices: Rows[DiePrice], die: StepDie | None) -> int:
    """An unlisted die costs the nearest listed price, adjusted by one point for each side of difference."""
    if die is None:
        return 0
    size = die.maximum
    nearest = min(rules[prices], key=lambda price: abs(price.die.maximum - size))
    return nearest.points + size - nearest.die.maximum


def get_attribute_price(rules: Rulebook, die: StepDie | None) -> int:
    return _get_price(rules.site_rules, ATTRIBUTE_PRICES, die)


def get_skill_price(rules: Rulebook, die: StepDie | None) -> int:
    return _get_price(rules.site_rules, SKILL_PRICES, die)


def list_specialty_costs(
    rules: Rulebook, traits: Traits, skill: str, specialty: str, die: StepDie
) -> list[Modifier]:
    label = f"{specialty} {die}"
    if die.maximum < get_min_specialty_die(rules).maximum:
        return [Modifier(label, 0, "unspent-points")]
    price = _get_price(rules.site_rules, SPECIALTY_PRICES, die)
    return [
        Modifier(label, price, "specialty-costs"),
        *list_specialty_discounts(rules, traits, skill, specialty, price),
    ]


def get_trait_points(rules: Rulebook, trait: ResolvedTrait) -> int:
    """Return what `trait` adds to the attribute points. It is negative for an asset."""
    return {"asset": -1, "complication": 1}.get(trait.kind, 0) * rules[TRAIT_PRICES].get_price(trait.level)


@lru_cache(maxsize=256)
def _build_attribute_line(rules: Rulebook, name: str, die: StepDie) -> Modifier:
    return Modifier(f"{name.title()} {die}", -get_attribute_price(rules, die), "attribute-costs")


@lru_cache(maxsize=256)
def _build_trait_line(rules: Rulebook, trait: ResolvedTrait, free_source: ResolvedTrait | None) -> Modifier:
    if free_source:
        return Modifier(f"{trait.label}, free with {free_source.title}", 0, free_source.rule)
    label = f"{trait.label}, {trait.level or 'level not known'}"
    return Modifier(label, get_trait_points(rules, trait), trait.rule or "trait-costs")


@lru_cache(maxsize=512)
def _build_skill_lines(rules: Rulebook, traits: Traits, name: str, skill: Skill) -> tuple[Modifier, ...]:
    costs = []
    if skill.die:
        title = build_untrained_skill(rules, name).title
        costs.append(Modifier(f"{title} {skill.die}", get_skill_price(rules, skill.die), "skill-costs"))
    for specialty, die in skill.specialties.items():
        costs += list_specialty_costs(rules, traits, name, specialty, die)
    return tuple([Modifier(label, -amount, rule) for label, amount, rule in costs])


def get_budgets(rules: Rulebook, level: HeroicLevel, house_rules: HouseRules) -> tuple[Modifier, Modifier]:
    """Return the attribute points and the skill points."""
    attribute_budget = Modifier(level.title, level.points, level.id)
    if house_rules.attribute_points is not None:
        attribute_budget = Modifier("House rule", house_rules.attribute_points)
    if house_rules.skill_points is not None:
        return attribute_budget, Modifier("House rule", house_rules.skill_points)
    label, points, extra_points = attribute_budget.label, attribute_budget.amount, rules[EXTRA_SKILL_POINTS]
    return attribute_budget, Modifier(
        f"{label}, {points} + {extra_points}", points + extra_points, "skill-points"
    )


def build_point_ledger(rules: Rulebook, character: Character, starting_abilities: Abilities) -> PointLedger:
    """If `character` has no level, use the lowest level whose budgets fit, else the highest."""
    attribute_lines = [
        _build_attribute_line(rules, name, die) for name, die in starting_abilities.attributes.items()
    ]
    saved_traits = resolve_traits(rules, character.traits)
    free_sources = find_free_trait_sources(saved_traits)
    attribute_lines += [
        _build_trait_line(rules, trait, free_sources.get(index)) for index, trait in enumerate(saved_traits)
    ]
    traits = filter_discount_traits(starting_abilities.traits)
    skill_lines = [
        line
        for name, skill in character.skills.items()
        for line in _build_skill_lines(rules, traits, name, skill)
    ]
    levels = rules[HEROIC_LEVELS]
    candidates = (
        [levels[character.level]]
        if character.level
        else sorted(levels.values(), key=lambda level: level.points)
    )
    for level in candidates:
        attribute_budget, skill_budget = get_budgets(rules, level, character.house_rules)
        ledger = PointLedger(level, [attribute_budget, *attribute_lines], [skill_budget, *skill_lines])
        if sum_modifiers(ledger.attribute_lines) >= 0 and sum_modifiers(ledger.skill_lines) >= 0:
            break
    return ledger


def resolve_heroic_level(rules: Rulebook, character: Character) -> HeroicLevel:
    if character.level:
        return rules[HEROIC_LEVELS][character.level]
    return build_point_ledger(rules, character, build_starting_abilities(rules, character)).level

"""A character's credits, and the cost and weight of their gear."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from stepdice.games.serenity.character.gear import (
    ArmorChoice,
    GearItem,
    WeaponChoice,
    resolve_armor,
    resolve_weapon,
)
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import deduplicate_traits, list_trait_modifiers, resolve_traits
from stepdice.games.serenity.rule_data.characters import STARTING_CREDITS, HeroicLevel
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook


class Finances(NamedTuple):
    starting_credits: Fraction | None  # None if the amount is only in the book
    trait_percentages: list[Modifier]  # already applied to `starting_credits`
    gear_cost: Fraction
    gear_weight: Fraction
    tracked_credits: Fraction | None  # the balance that is counted in play

    @property
    def credits_after_gear(self) -> Fraction | None:
        return None if self.starting_credits is None else self.starting_credits - self.gear_cost

    @property
    def current_credits(self) -> Fraction | None:
        return self.credits_after_gear if self.tracked_credits is None else self.tracked_credits


@lru_cache(maxsize=16)
def _sum_cost_and_weight(
    rules: Rulebook,
    weapons: tuple[WeaponChoice, ...],
    armor: tuple[ArmorChoice, ...],
    gear: tuple[GearItem, ...],
) -> tuple[Fraction, Fraction]:
    items = [
        *[resolve_weapon(rules, choice) for choice in weapons],
        *[resolve_armor(rules, choice) for choice in armor],
    ]
    costs = [item.cost for item in items] + [item.cost and item.cost * item.count for item in gear]
    weights = [item.weight for item in items] + [item.weight and item.weight * item.count for item in gear]
    return sum(filter(None, costs), Fraction()), sum(filter(None, weights), Fraction())


def calculate_finances(rules: Rulebook, character: Character, level: HeroicLevel) -> Finances:
    credits = character.starting_credits
    if credits is None:
        credits = rules[STARTING_CREDITS].get(level.id)
    percentages = list_trait_modifiers(deduplicate_traits(resolve_traits(rules, character.traits)), "credits")
    for percentage in percentages:
        credits = None if credits is None else credits * percentage.amount / 100
    cost, weight = _sum_cost_and_weight(rules, character.weapons, character.armor, character.gear)
    return Finances(credits, percentages, cost, weight, character.credits)

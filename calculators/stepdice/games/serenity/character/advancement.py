"""Advancement: the saved entries, replayed over the starting abilities."""

from collections.abc import Sequence
from typing import NamedTuple

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.character.abilities import Abilities, ResolvedSkill
from stepdice.games.serenity.character.effect_scope import is_skill_affected
from stepdice.games.serenity.character.model import AdvancementEntry
from stepdice.games.serenity.character.traits import Traits, find_effects
from stepdice.games.serenity.rule_data.characters import (
    ADVANCEMENT,
    BUY_OFF_PRICES,
    get_max_general_skill_die,
)
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.games.serenity.rule_data.skills import get_skill_key
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook


class AdvancementResult(NamedTuple):
    """The effect of one entry. `modifiers` sum to the points gained, so a purchase is negative."""

    label: str
    modifiers: list[Modifier]
    violation: str = ""  # describes the rule that the entry breaks

    @property
    def points(self) -> int:
        return sum_modifiers(self.modifiers)


type _Transition = tuple[AdvancementResult, Abilities]


def filter_discount_traits(traits: Traits) -> Traits:
    """Return the traits that `list_specialty_discounts` reads, as a narrower cache key."""
    return tuple(dict.fromkeys(effect.trait for effect in find_effects(traits, "cost", "specialty-percent")))


def list_specialty_discounts(
    rules: Rulebook, traits: Traits, skill: str, specialty: str, price: int
) -> list[Modifier]:
    """Return what `traits` add to a specialty's `price`, at creation and in advancement."""
    return [
        discount.modifier._replace(amount=price * discount.effect.amount // 100 - price)
        for discount in find_effects(traits, "cost", "specialty-percent")
        if is_skill_affected(rules, discount, skill, specialty)
    ]


def is_general_skill_maxed(rules: Rulebook, skill: ResolvedSkill) -> bool:
    ladder = rules[LADDER]
    return ladder.get_step_index(skill.die) >= ladder.get_step_index(get_max_general_skill_die(rules))


def _raise_die(rules: Rulebook, die: StepDie | None) -> tuple[StepDie, str]:
    """Return the next die, and the violation if `die` is already at the limit."""
    ladder, max_die = rules[LADDER], rules[ADVANCEMENT].max_die
    is_at_limit = ladder.get_step_index(die) >= ladder.get_step_index(max_die)
    return ladder.apply_steps(die, 1) or ladder.dice[
        0
    ], f"Advancement stops at {max_die}." if is_at_limit else ""


def _raise_attribute(rules: Rulebook, abilities: Abilities, entry: AdvancementEntry) -> _Transition:
    name = normalize_name(entry.name)
    if name not in abilities.attributes:
        return AdvancementResult(entry.name, [], "There is no such attribute."), abilities
    die, violation = _raise_die(rules, abilities.attributes[name])
    label = f"{name.title()} to {die}"
    price = Modifier(label, -die.maximum * rules[ADVANCEMENT].attribute_multiplier, "advancement")
    return AdvancementResult(label, [price], violation), abilities._replace(
        attributes=abilities.attributes | {name: die}
    )


def _raise_skill(rules: Rulebook, abilities: Abilities, entry: AdvancementEntry) -> _Transition:
    skill, max_general_die = abilities.get_skill(rules, entry.name), get_max_general_skill_die(rules)
    is_maxed = is_general_skill_maxed(rules, skill)
    if entry.specialty:
        name = skill.find_specialty(entry.specialty) or entry.specialty
        die, violation = _raise_die(rules, skill.specialties.get(name, max_general_die))
        violation = violation if is_maxed else f"A specialty needs {skill.title} at {max_general_die} first."
        label = f"{skill.title}/{name} to {die}"
        skill = skill._replace(specialties=skill.specialties | {name: die})
    else:
        die = _raise_die(rules, skill.die)[0]
        violation = f"A general skill stops at {max_general_die}." if is_maxed else ""
        label, skill = f"{skill.title} to {die}", skill._replace(die=die)
    price = die.maximum * rules[ADVANCEMENT].skill_multiplier
    costs = [Modifier(label, price, "advancement")]
    if entry.specialty:
        costs += list_specialty_discounts(rules, abilities.traits, entry.name, entry.specialty, price)
    costs += [
        effect.modifier
        for effect in find_effects(abilities.traits, "cost", "advancement")
        if is_skill_affected(rules, effect, entry.name, entry.specialty)
    ]
    result = AdvancementResult(label, [cost._replace(amount=-cost.amount) for cost in costs], violation)
    return result, abilities._replace(skills=abilities.skills | {get_skill_key(rules, entry.name): skill})


def _buy_off_complication(rules: Rulebook, abilities: Abilities, entry: AdvancementEntry) -> _Transition:
    label, name = f"Bought off {entry.name}", normalize_name(entry.name)
    for trait in abilities.traits:
        if trait.kind == "complication" and name in (
            normalize_name(trait.label),
            normalize_name(trait.title),
        ):
            price = Modifier(label, -rules[BUY_OFF_PRICES].get_price(trait.level), "buying-off")
            remaining = tuple(other for other in abilities.traits if other is not trait)
            violation = "" if trait.level else "Its price depends on whether it is minor or major."
            return AdvancementResult(label, [price], violation), abilities._replace(traits=remaining)
    return AdvancementResult(
        label, [], "The character has no such complication, so this costs nothing."
    ), abilities


def apply_advancement(rules: Rulebook, abilities: Abilities, entry: AdvancementEntry) -> _Transition:
    """Return the result of `entry`, and the abilities after it."""
    match entry.kind:
        case "earned":
            return AdvancementResult("Earned", [Modifier("Earned", entry.points, "advancement")]), abilities
        case "attribute":
            return _raise_attribute(rules, abilities, entry)
        case "skill":
            return _raise_skill(rules, abilities, entry)
        case "complication":
            return _buy_off_complication(rules, abilities, entry)


def replay_advancement(
    rules: Rulebook, abilities: Abilities, entries: Sequence[AdvancementEntry]
) -> tuple[list[AdvancementResult], Abilities]:
    """Each price follows from the preceding entries, so any entry can be removed."""
    results = []
    for entry in entries:
        result, abilities = apply_advancement(rules, abilities, entry)
        results.append(result)
    return results, abilities

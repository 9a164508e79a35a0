"""Attribute dice, skill dice and traits at one point of a character's advancement."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.character.model import Character, Skill
from stepdice.games.serenity.character.traits import (
    Traits,
    deduplicate_traits,
    list_trait_modifiers,
    resolve_traits,
)
from stepdice.games.serenity.rule_data.characters import (
    ATTRIBUTES,
    LIFE_POINT_ATTRIBUTES,
    get_min_attribute_die,
)
from stepdice.games.serenity.rule_data.skills import SkillDefinition, find_skill, get_skill_key
from stepdice.modifiers import Modifier
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook


class ResolvedSkill(NamedTuple):
    title: str
    definition: SkillDefinition | None
    die: StepDie | None
    specialties: dict[str, StepDie]

    def __hash__(self) -> int:
        return hash((self.title, self.die, *self.specialties))

    def find_specialty(self, name: str) -> str | None:
        """Return the key of `specialties` that is a spelling of `name`."""
        return next((specialty for specialty in self.specialties if is_same_specialty(specialty, name)), None)

    def get_die(self, specialty: str = "") -> StepDie | None:
        """Return the die of `specialty` if it was bought, else the general skill's."""
        key = self.find_specialty(specialty) if specialty else None
        return self.die if key is None else self.specialties[key]


class Abilities(NamedTuple):
    attributes: dict[str, StepDie]
    skills: dict[str, ResolvedSkill]  # by `get_skill_key`
    traits: Traits

    def get_skill(self, rules: Rulebook, name: str) -> ResolvedSkill:
        """An untrained skill is returned with no die."""
        return self.skills.get(get_skill_key(rules, name)) or build_untrained_skill(rules, name)


def build_untrained_skill(rules: Rulebook, name: str) -> ResolvedSkill:
    definition = find_skill(rules, name)
    return ResolvedSkill(definition.title if definition else name, definition, None, {})


def is_same_specialty(first: str, second: str) -> bool:
    return normalize_name(first).removesuffix("s") == normalize_name(second).removesuffix("s")


@lru_cache(maxsize=512)
def _resolve_skill(rules: Rulebook, name: str, skill: Skill) -> tuple[str, ResolvedSkill]:
    resolved = build_untrained_skill(rules, name)._replace(die=skill.die, specialties=skill.specialties)
    return get_skill_key(rules, name), resolved


def build_starting_abilities(rules: Rulebook, character: Character) -> Abilities:
    """Return the abilities before advancement. Two spellings of one skill are merged."""
    min_die = get_min_attribute_die(rules)
    attributes: dict[str, StepDie] = {
        name: getattr(character.attributes, name) or min_die for name in ATTRIBUTES
    }
    skills: dict[str, ResolvedSkill] = {}
    for name, skill in character.skills.items():
        key, resolved = _resolve_skill(rules, name, skill)
        if existing := skills.get(key):
            resolved = existing._replace(
                die=skill.die or existing.die, specialties=existing.specialties | skill.specialties
            )
        skills[key] = resolved
    return Abilities(attributes, skills, deduplicate_traits(resolve_traits(rules, character.traits)))


def list_life_point_terms(
    rules: Rulebook, attributes: Mapping[str, StepDie], traits: Traits
) -> list[Modifier]:
    """Return the terms that sum to Life Points. `attributes` must have every `LIFE_POINT_ATTRIBUTES`."""
    dice = [(name, attributes[name]) for name in rules[LIFE_POINT_ATTRIBUTES]]
    sizes = [Modifier(f"{name.title()} {die}", die.maximum, "life-points") for name, die in dice]
    return sizes + list_trait_modifiers(traits, "life-points")

"""Rule data for general skills and their specialties."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.games.serenity.rule_data.characters import Attribute
from stepdice.names import normalize_name
from stepdice.rulebook.declarations import Kind, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options


@dataclass(frozen=True)
class SkillDefinition:
    id: str
    title: str
    attribute: Attribute = "intelligence"  # the default attribute of its rolls
    area: str = ""
    specialties: tuple[str, ...] = ()
    other_specialties: Annotated[str, FieldSpec(key="also")] = ""  # describes the valid unlisted ones
    aliases: tuple[str, ...] = ()
    hidden: bool = False


SKILLS = Kind("skill", SkillDefinition)


def list_skill_references(rules: Rulebook) -> Options:
    """Return each skill by its id, and each of its specialties as `id/specialty`."""
    skills = rules[SKILLS].values()
    specialties = [f"{skill.id}/{name}" for skill in skills for name in skill.specialties]
    return {skill.id: skill.title for skill in skills} | {reference: reference for reference in specialties}


SkillReferences = Annotated[tuple[str, ...], FieldSpec(options=list_skill_references)]


@dataclass(frozen=True)
class SkillGroup:
    skills: SkillReferences
    excluded_specialties: Annotated[tuple[str, ...], FieldSpec(key="but_not")] = ()


TRAINED_ONLY_APPLIES = Value("trained-only", "applies", bool)
TRAINED_ONLY_SKILLS: Value[tuple[str, ...]] = Value("trained-only", "skills", SkillReferences)
COMBAT_ACTIONS = Values("combat-actions", SkillGroup)
SOCIAL_ROLLS = Values("social-rolls", SkillGroup)
SKILL_GROUPS = {
    "combat": COMBAT_ACTIONS,
    "social": SOCIAL_ROLLS,
    "melee": Values("melee-rolls", SkillGroup),
    "ranged": Values("ranged-rolls", SkillGroup),
    "movement": Values("movement-rolls", SkillGroup),
}


def _index_skills(rules: Rulebook) -> dict[str, SkillDefinition]:
    skills = rules[SKILLS].values()
    by_alias = {normalize_name(alias): skill for skill in skills for alias in skill.aliases}
    return by_alias | {normalize_name(name): skill for skill in skills for name in (skill.id, skill.title)}


def find_skill(rules: Rulebook, name: str) -> SkillDefinition | None:
    return rules[_index_skills].get(normalize_name(name))


def get_skill_key(rules: Rulebook, name: str) -> str:
    """Return a key that is equal for every spelling: a listed skill's id, else the normalized `name`."""
    return skill.id if (skill := find_skill(rules, name)) else normalize_name(name)


def list_skill_options(rules: Rulebook) -> Options:
    return {skill.id: (skill.title, *skill.aliases) for skill in rules[SKILLS].values() if not skill.hidden}


SkillName = Annotated[str, FieldSpec(options=list_skill_options, allows_unlisted=True)]


def _list_skill_titles(rules: Rulebook) -> Options:
    return {skill.title: (skill.title, skill.id, *skill.aliases) for skill in rules[SKILLS].values()}


ListedSkillTitle = Annotated[str, FieldSpec(options=_list_skill_titles)]

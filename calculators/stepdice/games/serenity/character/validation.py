"""The creation rules that a character violates, and reminders of unfinished choices."""

from collections.abc import Iterator
from functools import lru_cache

from stepdice.errors import ValidationIssue
from stepdice.games.serenity.character.free_traits import find_free_trait_sources, list_missing_free_traits
from stepdice.games.serenity.character.gear import resolve_armor, resolve_weapon
from stepdice.games.serenity.character.model import Attributes, Character, Skill
from stepdice.games.serenity.character.point_buy import PointLedger
from stepdice.games.serenity.character.traits import ResolvedTrait, Trait, Traits, resolve_traits
from stepdice.games.serenity.rule_data.characters import (
    ATTRIBUTES,
    HEROIC_LEVELS,
    MAX_TRAITS_PER_KIND,
    MIN_TRAITS_PER_KIND,
    SKILL_CAP_APPLIES,
    SPECIALTY_PRICES,
    TRAIT_LIMITS_APPLY,
    HeroicLevel,
    get_max_general_skill_die,
    get_min_attribute_die,
    get_min_specialty_die,
)
from stepdice.games.serenity.rule_data.gear import Armor, Weapon
from stepdice.games.serenity.rule_data.skills import find_skill, get_skill_key
from stepdice.games.serenity.rule_data.traits import TRAIT_KINDS
from stepdice.games.serenity.violations import build_violation
from stepdice.modifiers import sum_modifiers
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path


def _format_hidden_message(title: str) -> str:
    return f"{title} is not used under this site’s house rules. Choose another."


def _validate_budgets(ledger: PointLedger) -> Iterator[ValidationIssue]:
    for field, noun, lines, rule in (
        ("attributes", "attribute", ledger.attribute_lines, "heroic-levels"),
        ("skills", "skill", ledger.skill_lines, "skill-points"),
    ):
        if (remaining := sum_modifiers(lines)) < 0:
            yield build_violation(field, f"The {noun} points are overspent by {-remaining}.", rule)


@lru_cache(maxsize=64)
def _validate_attributes(
    rules: Rulebook, attributes: Attributes, level: HeroicLevel
) -> tuple[ValidationIssue, ...]:
    min_die, issues = get_min_attribute_die(rules), []
    for name in ATTRIBUTES:
        die, path = getattr(attributes, name), f"attributes.{name}"
        if die is None:
            message = f"{name.title()} has no die yet, and counts as {min_die}."
            issues.append(build_violation(path, message, "lowest-attribute"))
        elif die.maximum < min_die.maximum:
            issues.append(build_violation(path, f"No attribute starts below {min_die}.", "lowest-attribute"))
        elif die.maximum > level.max_die.maximum:
            issues.append(
                build_violation(path, f"A {level.title}’s attributes stop at {level.max_die}.", level.id)
            )
    return tuple(issues)


def _validate_specialties(
    rules: Rulebook, name: str, skill: Skill, level: HeroicLevel
) -> Iterator[ValidationIssue]:
    max_general_die, min_die = get_max_general_skill_die(rules), get_min_specialty_die(rules)
    seen = set()
    for specialty, die in skill.specialties.items():
        path = join_path("skills", name, "specialties", specialty)
        if normalize_name(specialty) in seen:
            yield build_violation(path, f"{specialty} is here twice.", "specialty-costs")
        seen.add(normalize_name(specialty))
        if skill.die is None or skill.die.maximum < max_general_die.maximum:
            yield build_violation(
                path, f"{specialty} needs {name} at {max_general_die} first.", "specialty-prerequisite"
            )
        if die.maximum < min_die.maximum:
            yield build_violation(path, f"A specialty starts at {min_die}.", "unspent-points")
        elif rules[SKILL_CAP_APPLIES] and die.maximum > level.max_die.maximum:
            yield build_violation(
                path, f"A {level.title}’s specialties stop at {level.max_die}.", "skill-cap"
            )
        elif die.maximum > (max_priced_die := rules[SPECIALTY_PRICES][-1].die).maximum:
            yield build_violation(path, f"The price list stops at {max_priced_die}.", "specialty-costs")


@lru_cache(maxsize=512)
def _validate_skill(rules: Rulebook, name: str, skill: Skill, level_id: str) -> tuple[ValidationIssue, ...]:
    max_die, path, issues = get_max_general_skill_die(rules), join_path("skills", name, "die"), []
    if (definition := find_skill(rules, name)) is None:
        message = f"{name} is not one of the general skills. It is priced as one."
        issues.append(build_violation(path, message, "skills"))
    elif definition.hidden:
        issues.append(build_violation(path, _format_hidden_message(definition.title), "skills"))
    if skill.die and skill.die.maximum > max_die.maximum:
        message = f"A general skill stops at {max_die}. Add a specialty to go higher."
        issues.append(build_violation(path, message, "skill-costs"))
    return (*issues, *_validate_specialties(rules, name, skill, rules[HEROIC_LEVELS][level_id]))


def _validate_skills(rules: Rulebook, character: Character, level: HeroicLevel) -> Iterator[ValidationIssue]:
    seen = set()
    for name, skill in character.skills.items():
        if (key := get_skill_key(rules, name)) in seen:
            yield build_violation(join_path("skills", name, "die"), f"{name} is here twice.", "skill-costs")
        seen.add(key)
        yield from _validate_skill(rules, name, skill, level.id)


def _validate_trait(saved: Trait, trait: ResolvedTrait, path: str) -> Iterator[ValidationIssue]:
    if trait.definition and trait.definition.hidden:
        yield build_violation(f"{path}.name", _format_hidden_message(trait.title), f"{trait.kind}s")
    if not trait.kind:
        message = f"Is {trait.title} an asset or a complication? It costs nothing until you choose."
        yield build_violation(f"{path}.kind", message, "trait-costs")
    elif saved.kind and saved.kind != trait.kind:
        yield build_violation(f"{path}.kind", f"{trait.title} is listed among the {trait.kind}s.", trait.rule)
    if not trait.level:
        message = f"Is {trait.title} minor or major? It costs nothing until you choose."
        yield build_violation(f"{path}.level", message, "trait-costs")
    elif trait.definition and trait.level not in (*trait.definition.levels, *trait.definition.book_levels):
        yield build_violation(f"{path}.level", f"{trait.title} has no {trait.level} level.", "unspent-points")


@lru_cache(maxsize=64)
def _validate_traits(rules: Rulebook, saved_traits: tuple[Trait, ...]) -> tuple[ValidationIssue, ...]:
    traits, seen = resolve_traits(rules, saved_traits), set()
    issues: list[ValidationIssue] = []
    for index, (saved, trait) in enumerate(zip(saved_traits, traits, strict=True)):
        issues += _validate_trait(saved, trait, f"traits.{index}")
        # Two copies of a repeatable trait may still differ once their choices are made.
        is_choice_pending = trait.definition and trait.definition.is_repeatable and not trait.choice
        if trait.key in seen and not is_choice_pending:
            issues.append(
                build_violation(f"traits.{index}.name", f"{trait.label} is here twice.", "repeated-traits")
            )
        seen.add(trait.key)
    minimum, maximum = rules[MIN_TRAITS_PER_KIND], rules[MAX_TRAITS_PER_KIND]
    for kind in TRAIT_KINDS if rules[TRAIT_LIMITS_APPLY] else ():
        count = sum([trait.kind == kind for trait in traits])
        free_count = sum([traits[index].kind == kind for index in find_free_trait_sources(traits)])
        if not minimum <= count <= maximum + free_count:
            message = f"Take {minimum} to {maximum} {kind}s: you have {count or 'none'}."
            issues.append(build_violation("traits", message, "trait-limits"))
    return tuple(issues)


def _validate_level(character: Character, level: HeroicLevel) -> Iterator[ValidationIssue]:
    if character.level and level.hidden:
        yield build_violation("level", _format_hidden_message(level.title), "heroic-levels")


def validate_character(rules: Rulebook, character: Character, ledger: PointLedger) -> list[ValidationIssue]:
    return [
        *_validate_level(character, ledger.level),
        *_validate_budgets(ledger),
        *_validate_attributes(rules, character.attributes, ledger.level),
        *_validate_traits(rules, character.traits),
        *_validate_skills(rules, character, ledger.level),
    ]


@lru_cache(maxsize=64)
def _list_trait_reminders(rules: Rulebook, traits: Traits) -> tuple[ValidationIssue, ...]:
    reminders = []
    for index, trait in enumerate(traits):
        if trait.definition is None:
            continue
        if trait.definition.choice and not trait.choice:
            reminders.append(
                build_violation(
                    f"traits.{index}.choice",
                    f"{trait.title} needs you to choose what it applies to.",
                    trait.rule,
                )
            )
        for missing in list_missing_free_traits(rules, trait, traits):
            message = f"{trait.title} gives you {missing.label} for free. Add it."
            reminders.append(build_violation(f"traits.{index}.name", message, trait.rule))
        for other in traits if trait.definition.opposes else ():
            # Sharp Sense and Dull Sense conflict only if they name the same sense.
            if other.rule in trait.definition.opposes and normalize_name(other.choice) == normalize_name(
                trait.choice
            ):
                message = f"{trait.label} and {other.label} contradict each other."
                reminders.append(build_violation(f"traits.{index}.name", message, "opposed-traits"))
    return tuple(reminders)


def format_weapon_reminder(weapon: Weapon) -> str:
    """Return why `weapon` is unusable on this site, or "".

    A save holds only a listed item's name, so an item that house rules have removed has no statistics.
    """
    if weapon.hidden:
        return _format_hidden_message(weapon.title)
    has_statistics = weapon.id or weapon.damage or weapon.type == "unarmed"
    return "" if has_statistics else f"{weapon.title} is not listed on this site. Give its damage."


def format_armor_reminder(armor: Armor) -> str:
    """As `format_weapon_reminder`, for `armor`."""
    if armor.hidden:
        return _format_hidden_message(armor.title)
    return "" if armor.id or armor.rating else f"{armor.title} is not listed on this site. Give its rating."


def _iter_gear_reminders(rules: Rulebook, character: Character) -> Iterator[ValidationIssue]:
    for index, weapon_choice in enumerate(character.weapons):
        if message := format_weapon_reminder(resolve_weapon(rules, weapon_choice)):
            yield build_violation(f"weapons.{index}", message)
    for index, armor_choice in enumerate(character.armor):
        if message := format_armor_reminder(resolve_armor(rules, armor_choice)):
            yield build_violation(f"armor.{index}", message)


def list_reminders(rules: Rulebook, character: Character, ledger: PointLedger) -> list[ValidationIssue]:
    """Return the issues that do not make `character` illegal."""
    reminders = []
    if character.level is None:
        message = f"No heroic level is given, so {ledger.level.title} is used."
        reminders.append(build_violation("level", message, "heroic-levels"))
    for field, noun, lines in (
        ("attributes", "Attribute", ledger.attribute_lines),
        ("skills", "Skill", ledger.skill_lines),
    ):
        if (remaining := sum_modifiers(lines)) > 0:
            reminders.append(
                build_violation(field, f"{noun} points still to spend: {remaining}.", "unspent-points")
            )
    reminders += _list_trait_reminders(rules, resolve_traits(rules, character.traits))
    return [*reminders, *_iter_gear_reminders(rules, character)]

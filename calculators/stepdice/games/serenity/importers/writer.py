"""Writes a character as a stat block to post, which reads back whole."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.abilities import ResolvedSkill, build_starting_abilities
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import Trait, resolve_trait
from stepdice.games.serenity.importers.reader import read_stat_block
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, DERIVED_ROLLS, HEROIC_LEVELS
from stepdice.games.serenity.rule_data.traits import TRAIT_KINDS, TRAIT_LEVELS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.schema.paths import JsonValue
from stepdice.schema.serializer import serialize_value

_ADVANCEMENT_VERBS = {
    "earned": "Earned",
    "attribute": "Raised",
    "skill": "Raised",
    "complication": "Bought off",
}
_WRITTEN_ROLLS = ("initiative", "endurance", "resistance")
# With this line the reader takes a text for one of ours.
_SAMPLE_HEADER = "Life Points 8, Initiative d4+d4, Endurance d4+d4, Resistance d4+d4\n\n"
_PLAIN_TEXT = re.compile(r"-?[^\W_]+(?:(?:[ '’./+-]|[,.!?] )[^\W_]+)*[.!?]?")


def _quote_text(text: str) -> str:
    return "«" + re.sub(r"[«»\\]", r"\\\g<0>", text) + "»"


def _format_number(amount: Fraction | int) -> str:
    return f"{float(amount):.6f}".rstrip("0").rstrip(".")


def _serialize_changes(record: Any) -> dict[str, JsonValue]:
    """Return the fields of `record` that differ from their defaults."""
    values = ((field, getattr(record, field.name)) for field in get_fields(type(record)))
    return {
        field.key: _format_number(value) if isinstance(value, Fraction) else serialize_value(value)
        for field, value in values
        if value != field.default
    }


def _format_detail(value: JsonValue) -> str:
    text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return text if _PLAIN_TEXT.fullmatch(text) else _quote_text(text)


def _format_details(details: Mapping[str, JsonValue]) -> str:
    return "; ".join(
        f"{key.replace('_', ' ')}: {_format_detail(item)}"
        for key, value in details.items()
        for item in (value or ["none"] if isinstance(value, list) else [value])
    )


def _format_die(die: StepDie | None, starting_die: StepDie | None) -> str:
    suffix = "" if die == starting_die else f" (began {starting_die or 'untrained'})"
    return "" if die is None else f" {die}{suffix}"


def _format_text(rules: Rulebook, text: str, template: str) -> str:
    """Return `text` bare if, in place of the {} in `template`, it reads the same bare as quoted."""
    if _PLAIN_TEXT.fullmatch(text):
        result = read_stat_block(rules, _SAMPLE_HEADER + template.format(text))
        reference = read_stat_block(rules, _SAMPLE_HEADER + template.format(_quote_text(text)))
        if (result.character, result.unread, result.assumed) == (reference.character, [], reference.assumed):
            return text
    return _quote_text(text)


def _format_skill(rules: Rulebook, skill: ResolvedSkill, starting_skill: ResolvedSkill | None) -> str:
    title = skill.title if skill.definition else _quote_text(skill.title)
    listed_names = skill.definition.specialties if skill.definition else ()
    template = f"Skills:\n- {title if skill.definition else 'Guns'} d6 ({{}} d8)"
    specialties = [
        (name if name in listed_names else _format_text(rules, name, template))
        + _format_die(die, starting_skill.specialties.get(name) if starting_skill else None)
        for name, die in skill.specialties.items()
    ]
    die_text = _format_die(skill.die, starting_skill.die if starting_skill else None)
    return f"- {title}{die_text}" + (f" ({', '.join(specialties)})" if specialties else "")


def _iter_trait_lines(rules: Rulebook, actor: Actor, raw_trait: Trait) -> Iterator[str]:
    trait = resolve_trait(rules, raw_trait)
    is_bought_off = all(other.key != trait.key for other in actor.traits)
    marks = ", ".join(filter(None, [trait.level.title(), "bought off" * is_bought_off]))
    marks = f" ({marks})" if marks else ""
    name = trait.title if trait.definition else _format_text(rules, raw_trait.name, f"Traits:\n- {{}}{marks}")
    if not trait.choice:
        yield f"- {name}{marks}"
    elif trait.definition and trait.definition.choice:
        yield f"- {name}{marks}: {_format_text(rules, trait.choice, f'Traits:\n- {name}{marks}: {{}}')}"
    else:
        yield f"- {name}{marks}: {_quote_text(trait.choice)}"
    for label, value, options in (
        ("Level", raw_trait.level, TRAIT_LEVELS),
        ("Kind", raw_trait.kind, TRAIT_KINDS),
    ):
        if value and value not in options:
            yield f"  - {label}: {_quote_text(value)}"
    if raw_trait.note:
        yield f"  - Note: {_format_detail(raw_trait.note)}"
    for effect in raw_trait.effects:
        yield f"  - Effect: {_format_details({'steps': effect.steps} | _serialize_changes(effect))}"


def _format_item(rules: Rulebook, key: str, item: Any) -> str:
    """`key` is the character's list that holds `item`."""
    if isinstance(item, str):
        title = rules.get_entry(item).title if item in rules else ""
        is_listed = title and read_stat_block(rules, f"{key}:\n- {title}").character.get(key) == [item]
        return f"- {title if is_listed else _quote_text(item)}"
    details = _serialize_changes(item)
    name = details.pop("name", "")
    if not details and key != "gear":
        return f"- ({_format_details({'name': name})})"
    details_text = f" ({_format_details(details)})" if details else ""
    template = f"{key}:\n- {{}}" + " (cost: 1)" * bool(details)
    return (
        f"- {_format_text(rules, name, template)}{details_text}"
        if name or not details
        else f"-{details_text}"
    )


def _iter_sections(rules: Rulebook, character: Character) -> Iterator[tuple[str, list[str]]]:
    """Yield each section's heading, which may be blank, and its lines."""
    actor, starting = Actor.from_character(rules, character), build_starting_abilities(rules, character)

    def format_labeled_text(label: str, text: str) -> str:
        return f"{label}: {_format_text(rules, text, f'{label}: {{}}')}"

    texts = {"Name": character.name, "Concept": character.concept}
    level_lines = [f"Heroic level: {rules[HEROIC_LEVELS][character.level].title}"] if character.level else []
    yield "", [format_labeled_text(label, text) for label, text in texts.items() if text] + level_lines

    dice = actor.attributes
    attributes = [
        name.title() + _format_die(dice[name], getattr(character.attributes, name))
        for name in ATTRIBUTES
        if getattr(character.attributes, name) or dice[name] != starting.attributes[name]
    ]
    rolls = [rules[DERIVED_ROLLS][name] for name in _WRITTEN_ROLLS]
    derived_values = [
        f"Life Points {actor.life_points}",
        *(f"{roll.title} {dice[roll.first]}+{dice[roll.second]}" for roll in rolls),
    ]
    yield "", [", ".join(values) for values in (attributes, derived_values) if values]

    skills = {key: skill for key, skill in actor.abilities.skills.items() if skill.die or skill.specialties}
    yield "Skills", [_format_skill(rules, skill, starting.skills.get(key)) for key, skill in skills.items()]
    for heading, kind in (("Assets", "asset"), ("Complications", "complication"), ("Traits", "")):
        traits = [trait for trait in character.traits if resolve_trait(rules, trait).kind == kind]
        yield heading, [line for trait in traits for line in _iter_trait_lines(rules, actor, trait)]
    for key in ("weapons", "armor", "gear"):
        yield key.title(), [_format_item(rules, key, item) for item in getattr(character, key)]
    advancement_lines = [
        f"- {_ADVANCEMENT_VERBS[entry.kind]} "
        f"({_format_details({'kind': entry.kind} | _serialize_changes(entry))})"
        for entry in character.advancement
    ]
    yield "Advancement", advancement_lines

    counters = {
        "Plot Points": character.plot_points,
        "Credits": character.credits,
        "Starting credits": character.starting_credits,
    }
    records = {
        "Injuries": _serialize_changes(character.injuries),
        "House rules": _serialize_changes(character.house_rules),
    }
    play_lines = [
        *(f"{label}: {_format_number(value)}" for label, value in counters.items() if value is not None),
        *(f"{label}: {_format_details(details)}" for label, details in records.items() if details),
        *(format_labeled_text("Not worn", name) for name in character.stowed),
        *(f"Lasting situation: {_quote_text(key)}" for key in character.situations),
        *(f"Uses spent: {_quote_text(key)} {count}" for key, count in character.trait_uses.items()),
    ]
    yield "", play_lines
    yield "Notes", [_quote_text(character.notes)] if character.notes else []


def format_stat_block(rules: Rulebook, character: Character) -> str:
    sections = (
        [f"{heading}:", *lines] if heading else lines
        for heading, lines in _iter_sections(rules, character)
        if lines
    )
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"

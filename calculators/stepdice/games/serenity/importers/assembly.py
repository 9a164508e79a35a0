"""Builds a character from entries, and lists what was not read, what was guessed and what is missing."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from stepdice.dice.notation import Dice
from stepdice.errors import InputError, ValidationIssue
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import CustomWeapon, resolve_weapon
from stepdice.games.serenity.character.model import (
    MAX_NOTES_LENGTH,
    MAX_SPECIALTIES,
    Character,
    parse_character,
)
from stepdice.games.serenity.character.traits import resolve_trait
from stepdice.games.serenity.importers.entries import Entry
from stepdice.games.serenity.importers.money import serialize_amount
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, DERIVED_ROLLS
from stepdice.games.serenity.rule_data.skills import find_skill
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue, get_at_path, join_path, set_at_path
from stepdice.schema.scalars import parse_fraction, parse_integer

_LIST_KEYS = {
    "trait": "traits",
    "weapon": "weapons",
    "armor": "armor",
    "gear": "gear",
    "advancement": "advancement",
    "advancement_points": "advancement",
    "stowed": "stowed",
    "situations": "situations",
}
_MAX_LENGTHS = {field.key: field.spec.max_length for field in get_fields(Character)}


@dataclass(frozen=True)
class ImportReply:
    """`character` is the builder's input. Each issue in `missing` is a question about its `field`."""

    character: dict[str, JsonValue]
    unread: list[str]
    assumed: list[str]
    missing: list[ValidationIssue]
    other_game: str | None  # the game that the text seems to be for, if it is not Serenity


@dataclass(frozen=True, eq=False)
class ImportResult(ImportReply):
    """The spans of `entries` are offsets in `text`. A partial result covers only the start of a long text."""

    text: str
    entries: Sequence[Entry]
    is_partial: bool = False

    @property
    def is_empty(self) -> bool:
        return not any(self.character.get(key) for key in ("attributes", "skills", "traits", "weapons"))


class _CharacterBuilder:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.character: dict[str, JsonValue] = {"attributes": {}, "skills": {}, "traits": []}

    def _set_value(self, path: str, value: JsonValue) -> None:
        """Raise InputError if `value` is invalid, or differs from the value that `path` already has."""
        parse_value(Character, set_at_path({}, path, value), self.rules)
        if get_at_path(self.character, path) not in (None, value):
            raise InputError(path, "")
        character = set_at_path(self.character, path, value)
        key, *rest = path.split(".")
        if isinstance(character.get(key), dict):
            _check_length(key, len(character[key]), _MAX_LENGTHS[key])
        if key == "skills" and value:
            specialties = get_at_path(character, f"skills.{rest[0]}.specialties") or ()
            _check_length("specialties", len(specialties), MAX_SPECIALTIES)
        self.character = character

    def _append_item(self, key: str, item: JsonValue, count: int = 1) -> None:
        parse_value(Character, {key: [item]}, self.rules)
        items = self.character.get(key, [])
        _check_length(key, len(items) + count, _MAX_LENGTHS[key])
        self.character[key] = items + [item] * count

    def _append_note(self, note: str) -> None:
        notes = f"{self.character['notes']}\n{note}" if "notes" in self.character else note
        _check_length("characters of notes", len(notes), MAX_NOTES_LENGTH)
        self.character["notes"] = notes

    def _get_skill_path(self, name: str) -> str:
        skill = find_skill(self.rules, name)
        return join_path("skills", skill.title if skill else name)

    def add_entry(self, entry: Entry) -> None:
        """Raise ValueError if the character cannot hold `entry`."""
        data = {key: value for key, value in entry.data.items() if value not in (None, "")}
        name, value = data.get("name", ""), data.get("value")
        if entry.kind in ("attribute", "skill", "specialty") and not name:
            raise ValueError("the name is missing")
        match entry.kind:
            case "attribute" | "specialty" if "die" not in data:
                raise ValueError("the die is missing")
            case "attribute":
                self._set_value(join_path("attributes", name), data["die"])
            case "skill" if "die" in data:
                self._set_value(f"{self._get_skill_path(name)}.die", data["die"])
            case "specialty" if "skill" not in data:
                raise ValueError("the skill is missing")
            case "specialty":
                self._set_value(
                    join_path(self._get_skill_path(data["skill"]), "specialties", name), data["die"]
                )
            case "weapon" | "armor":
                count, note = max(1, parse_integer(data.pop("count", 1))), data.pop("note", "")
                self._append_item(_LIST_KEYS[entry.kind], data.get("id", data), count)
                if note:
                    self._append_note(f"{name}: {note}")
            case "trait" | "gear" | "advancement":
                self._append_item(_LIST_KEYS[entry.kind], data)
            case "stowed" | "situations":
                self._append_item(entry.kind, value)
            case "advancement_points" if parse_integer(value):
                self._append_item("advancement", {"kind": "earned", "points": value})
            case "credits":
                total = parse_fraction(value) + Fraction(str(self.character.get("credits", 0)))
                parse_value(Character, {"credits": serialize_amount(total)}, self.rules)
                self.character["credits"] = serialize_amount(total)
            case "stun" | "wounds" | "shock":
                self._set_value(f"injuries.{entry.kind}", value)
            case "used":
                self._set_value(join_path("used", name), value)
            case "note" if value:
                self._append_note(value)
            case (
                "name" | "concept" | "level" | "plot_points" | "starting_credits" | "injuries" | "house_rules"
            ):
                self._set_value(entry.kind, value)


def _check_length(noun: str, length: int, max_length: int | None) -> None:
    if max_length is not None and length > max_length:
        raise ValueError(f"a character has room for {max_length:,} under {noun}")


def _compare_derived_value(actor: Actor, entry: Entry) -> list[str]:
    """Return a remark if the value in `entry` differs from the one that the character's dice give."""
    name, stated_value = entry.data.get("name"), entry.data.get("value", "")
    if name == "life_points" and stated_value != str(actor.life_points):
        return [
            f"The text gives {stated_value} Life Points. "
            f"Its dice and traits give {actor.life_points}, which is used."
        ]
    roll = actor.rules[DERIVED_ROLLS].get(name or "")
    if roll is None or not all(getattr(actor.character.attributes, key) for key in (roll.first, roll.second)):
        return []
    first, second = actor.attributes[roll.first], actor.attributes[roll.second]
    try:
        is_equal = Dice.parse(stated_value) == Dice.parse(f"{first}+{second}")
    except ValueError:
        return []
    remark = (
        f"The text gives {roll.title} {stated_value}. Its attributes give {first}+{second}, which is used."
    )
    return [] if is_equal else [remark]


def _iter_questions(rules: Rulebook, character: Character) -> Iterator[ValidationIssue]:
    def build_question(path: str, question: str, rule: str) -> ValidationIssue:
        return ValidationIssue(path, question, rule, "required")

    if character.level is None:
        yield build_question("level", "Which heroic level is this?", "heroic-levels")
    for name in ATTRIBUTES:
        if getattr(character.attributes, name) is None:
            yield build_question(f"attributes.{name}", f"What die is {name.title()}?", name)
    for title, skill in character.skills.items():
        if skill.die is None:
            yield build_question(
                join_path("skills", title, "die"), f"What die is {title} itself?", "skill-costs"
            )
    for index, raw_trait in enumerate(character.traits):
        trait = resolve_trait(rules, raw_trait)
        if not trait.kind:
            question = f"Is {trait.title} an asset or a complication?"
            yield build_question(f"traits.{index}.kind", question, "trait-costs")
        if not trait.level:
            yield build_question(f"traits.{index}.level", f"Is {trait.title} minor or major?", "trait-costs")
    for index, choice in enumerate(character.weapons):
        if isinstance(choice, CustomWeapon) and not (weapon := resolve_weapon(rules, choice)).skill:
            yield build_question(f"weapons.{index}.skill", f"Which skill does {weapon.title} use?", "")


def build_import_result(
    rules: Rulebook, text: str, entries: Sequence[Entry], other_game: str | None = None
) -> ImportResult:
    """An entry that the character cannot hold becomes unread. `entries` is not modified."""
    builder, checked_entries = _CharacterBuilder(rules), []
    for entry in entries:
        try:
            builder.add_entry(entry)
        except ValueError as error:
            message = error.message if isinstance(error, InputError) else str(error)
            checked_entries.append(copy.replace(entry, is_invalid=True, guesses=[], error=message))
        else:
            checked_entries.append(
                copy.replace(entry, is_invalid=False, error="") if entry.is_invalid else entry
            )
    character = parse_character(rules, builder.character)
    actor = Actor.from_character(rules, character)
    for index, entry in enumerate(checked_entries):
        if entry.kind == "derived":
            checked_entries[index] = copy.replace(entry, guesses=_compare_derived_value(actor, entry))
    unread = [
        f"{entry.source} ({entry.error})" if entry.error else entry.source
        for entry in checked_entries
        if entry.is_unread
    ]
    assumed = [guess for entry in checked_entries for guess in entry.guesses]
    missing = list(_iter_questions(rules, character))
    return ImportResult(builder.character, unread, assumed, missing, other_game, text, checked_entries)

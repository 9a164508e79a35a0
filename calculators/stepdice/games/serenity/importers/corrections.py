"""A user's corrections to the entries of an import, and the answers to its questions."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stepdice.errors import ValidationIssue
from stepdice.games.serenity.character.model import MAX_NOTES_LENGTH
from stepdice.games.serenity.importers.assembly import ImportResult, build_import_result
from stepdice.games.serenity.importers.entries import Entry, EntryKind
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue, set_at_path

_DIE = re.compile(r"\bd[0-9]+(?:\+d[0-9]+)?\b", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+")
_MAX_KEY_LENGTH = 80
_KEYS_BY_KIND = {
    "attribute": ("name", "die"),
    "skill": ("name", "die"),
    "specialty": ("name", "die"),
    **dict.fromkeys(("trait", "weapon", "armor", "gear"), ("name",)),
}


class Correction(NamedTuple):
    """`kind` replaces the entry's kind unless it is None. `values` replace keys of its data."""

    kind: EntryKind | None = None
    values: Mapping[str, str] = {}


def list_entry_keys(entries: Sequence[Entry]) -> list[str]:
    """Return a key for each entry that stays the same while other parts of the text are edited."""
    counts: Counter[str] = Counter()
    keys = []
    for entry in entries:
        source = entry.source[:_MAX_KEY_LENGTH]
        counts[source] += 1
        keys.append(f"{counts[source]}:{source}")
    return keys


def get_question_key(question: ValidationIssue) -> str:
    """The message is part of the key, so that an answer never passes to another trait after an edit."""
    return f"{question.field}:{question.message}"


def _convert_data(entry: Entry, kind: EntryKind) -> dict[str, JsonValue]:
    """Return the data with which `entry` starts as an entry of another `kind`."""
    die, number = _DIE.search(entry.source), _NUMBER.search(entry.source)
    name = entry.data.get("name") or _DIE.sub("", entry.source).strip(" :-,.")
    if kind in _KEYS_BY_KIND:
        data = {"name": name.lower() if kind == "attribute" else name, "die": die[0].lower() if die else ""}
        return {key: data[key] for key in _KEYS_BY_KIND[kind]}
    return {"value": number[0] if number and kind in ("credits", "plot_points") else entry.source}


def _apply_correction(entry: Entry, correction: Correction) -> Entry:
    kind = correction.kind or entry.kind
    data = entry.data if kind == entry.kind else _convert_data(entry, kind)
    if correction.values.keys() - {"count"}:
        data = {key: value for key, value in data.items() if key != "id"}
    return Entry(kind, {**data, **correction.values}, entry.source, entry.spans)


def apply_corrections(
    rules: Rulebook, result: ImportResult, corrections: Mapping[str, Correction]
) -> ImportResult:
    """`corrections` is keyed by `list_entry_keys`. A corrected entry is no longer a guess."""
    if not corrections:
        return result
    entries = [
        _apply_correction(entry, corrections[key]) if key in corrections else entry
        for key, entry in zip(list_entry_keys(result.entries), result.entries, strict=True)
    ]
    return build_import_result(rules, result.text, entries, result.other_game)


def build_final_character(result: ImportResult, answers: Mapping[str, str]) -> JsonValue:
    """Return the character with `answers`, by `get_question_key`, and with the unread text in its notes."""
    character = result.character
    for question in result.missing:
        character = set_at_path(character, question.field, answers.get(get_question_key(question)) or None)
    if result.unread:
        lines = [character.get("notes", ""), "Not read from the stat block:", *result.unread]
        character = character | {"notes": "\n".join(lines).strip()[:MAX_NOTES_LENGTH]}
    return character

"""The related entries of each entry: those that link to it or name it in their values."""

import re
from collections import defaultdict
from collections.abc import Iterator

from stepdice.rulebook.entries import Entry
from stepdice.schema.paths import JsonValue

# Entries of these kinds modify no rule, so they are never listed as related.
SUMMARY_KINDS = ("game", "page", "source", "summary", "term")
EXAMPLE_KINDS = ("starter", "extra")

_RULE_LINK = re.compile(r'data-rule="([^"/]*)/([^"]*)"')


def _iter_strings(value: JsonValue) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iter_strings(item)


def find_related_entries(game: str, entries: dict[str, Entry]) -> dict[str, list[Entry]]:
    """Map each id to the entries that refer to it. A link to a ruling counts in the other direction."""
    excluded_kinds = SUMMARY_KINDS + EXAMPLE_KINDS
    candidates = {
        entry.id: entry for entry in entries.values() if not entry.hidden and entry.kind not in excluded_kinds
    }
    related: dict[str, dict[str, Entry]] = defaultdict(dict)
    for entry in candidates.values():
        linked_ids = {
            target_id for target_game, target_id in _RULE_LINK.findall(entry.html) if target_game == game
        }
        for target_id in (linked_ids | set(_iter_strings(entry.values))) - {entry.id}:
            if target_id in candidates and candidates[target_id].kind == "ruling" != entry.kind:
                related[entry.id][target_id] = candidates[target_id]
            else:
                related[target_id][entry.id] = entry
    return {entry_id: list(related_by_id.values()) for entry_id, related_by_id in related.items()}

"""One game's entries, and the cache of the typed values that its mechanics read from them."""

import copy
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from stepdice.errors import InputError
from stepdice.rulebook.entries import Entry
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue, join_path

# Reads a value from a rulebook. It is the cache key, so it must be a module-level constant or function.
# The path of each issue that it raises starts with the entry's id.
type Declaration[T] = Callable[[Rulebook], T]


class Rulebook:
    """`rules[declaration]` returns a declared value, with any house-rule override applied."""

    def __init__(self, game: str, entries: Iterable[Mapping[str, JsonValue]]) -> None:
        self.game = game
        self.site_rules = self  # this rulebook without overrides
        # Entries are parsed on demand, since a calculator reads only a few of several hundred.
        self._raw_entries = {entry["id"]: entry for entry in entries}
        self._entries: dict[str, Entry] = {}
        self._site_values: dict[Declaration[Any], Any] = {}
        self._overrides: dict[Declaration[Any], Any] = {}
        self._effective_values = self._site_values

    def __contains__(self, entry_id: str) -> bool:
        return entry_id in self._raw_entries

    def get_entry(self, entry_id: str) -> Entry:
        if entry_id not in self._entries:
            path = join_path("", entry_id)
            if entry_id not in self._raw_entries:
                raise InputError(path, f"{self.game} needs an entry with the id “{entry_id}”")
            self._entries[entry_id] = parse_value(Entry, self._raw_entries[entry_id], path=path)
        return self._entries[entry_id]

    def list_entries(self, kind: str = "") -> list[Entry]:
        """Return the entries of `kind`, or all, in source order. Hidden entries are included."""
        return [
            self.get_entry(entry_id)
            for entry_id, raw_entry in self._raw_entries.items()
            if kind in ("", raw_entry.get("kind", "rule"))
        ]

    def get_site_value[T](self, declaration: Declaration[T]) -> T:
        """Return the value of `declaration` without overrides. It is computed once."""
        if declaration not in self._site_values:
            self._site_values[declaration] = declaration(self.site_rules)
        value: T = self._site_values[declaration]
        return value

    def __getitem__[T](self, declaration: Declaration[T]) -> T:
        value: T
        try:
            value = self._effective_values[declaration]
        except KeyError:
            value = self._effective_values[declaration] = self.get_site_value(declaration)
        return value

    def with_overrides(self, overrides: Mapping[Declaration[Any], Any]) -> Rulebook:
        """Return these rules under a character's or a fight's house rules. A None value overrides nothing."""
        changes = {declaration: value for declaration, value in overrides.items() if value is not None}
        if not changes:
            return self
        rules = copy.copy(self)
        rules._overrides = self._overrides | changes
        rules._effective_values = dict(rules._overrides)
        return rules

"""A fight's references to saved characters.

The save is the character's only state. A combatant with a `source` shows that save's current values, and an
edit of one of its shared keys is an edit of the save. The values stored in the fight are used only if the
save is deleted, or once the fight is `closed`, which makes it a read-only snapshot.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from stepdice.errors import InputError
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue, join_path, set_at_path
from stepdice.storage.merge import is_equivalent
from stepdice.storage.store import SaveStore, SaveType, get_display_name
from stepdice.ui.runtime.document import Document

CLOSED_KEY = "closed"
_KEYS_EDITABLE_WHEN_CLOSED = ("name", CLOSED_KEY)


def iter_linked_combatants(state: JsonValue) -> Iterator[tuple[str, str, dict[str, JsonValue]]]:
    """Yield the id, the save key and the raw fields of each combatant that has a `source`."""
    combatants = state.get("combatants")
    for combatant_id, combatant in combatants.items() if isinstance(combatants, dict) else ():
        # This runs several times on each edit, so an unlinked combatant is rejected without a call.
        if (
            type(combatant) is dict
            and "source" in combatant
            and type(key := combatant["source"]) is str
            and key
        ):
            yield combatant_id, key, combatant


def _update_fields(mapping: dict[str, JsonValue], values: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
    """Return `mapping` updated with `values`, or itself if unchanged. A None value removes its key."""
    for key, value in values.items():
        if mapping.get(key) is not value and mapping.get(key) != value:
            mapping = set_at_path(mapping, join_path("", key), value)
    return mapping


class _Conversion(NamedTuple):
    rules: Rulebook
    character: JsonValue
    fields: dict[str, JsonValue]
    error_message: str


@dataclass(frozen=True)
class CharacterSource:
    """Converts one game's saved characters to combatant fields and back. It implements `References`."""

    save_type: SaveType
    # Returns the raw combatant fields derived from a raw saved character, or raises InputError.
    build_combatant: Callable[[Rulebook, JsonValue], Mapping[str, JsonValue]]
    # The keys that a character and its combatant both have, and that a fight may change.
    shared_keys: tuple[str, ...]
    # The other keys that `build_combatant` may return. Only the character's own pages change them.
    derived_keys: tuple[str, ...]
    _conversions: dict[str, _Conversion] = field(default_factory=dict, compare=False)  # the last, by save key

    def _convert_character(self, rules: Rulebook, key: str, character: JsonValue) -> _Conversion:
        cached = self._conversions.get(key)
        if cached and cached.rules is rules and cached.character is character:
            return cached
        fields, error_message = {}, ""
        try:
            combatant = self.build_combatant(rules, character)
            fields = {name: combatant.get(name) for name in self.derived_keys}
        except InputError as error:
            error_message = str(error)
        fields["name"] = get_display_name(character)
        fields |= {name: character.get(name) for name in self.shared_keys}
        self._conversions[key] = _Conversion(rules, character, fields, error_message)
        return self._conversions[key]

    def get_combatant_fields(self, rules: Rulebook, key: str, character: JsonValue) -> dict[str, JsonValue]:
        """Return `name`, `shared_keys` and `derived_keys` from `character`, with None for an absent key.

        If the character is invalid, `derived_keys` are omitted, so its combatant keeps their last values.
        """
        return self._convert_character(rules, key, character).fields

    def get_error_message(self, rules: Rulebook, key: str, character: JsonValue) -> str:
        """Return why `build_combatant` rejects the character, or an empty string."""
        return self._convert_character(rules, key, character).error_message

    def is_saved(self, store: SaveStore, key: str) -> bool:
        """Whether the `source` `key` names a readable save. If not, its combatant is edited in the fight."""
        return bool(key) and store.get_state(self.save_type.kind, key) is not None

    def _iter_synchronized_combatants(
        self, document: Document, state: JsonValue
    ) -> Iterator[tuple[str, str, dict[str, JsonValue], JsonValue]]:
        """Like `iter_linked_combatants`, plus the saved character. Skips missing and unreconciled saves."""
        for combatant_id, key, combatant in () if state.get(CLOSED_KEY) else iter_linked_combatants(state):
            character = document.store.get_state(self.save_type.kind, key)
            if character is not None and key not in document.unresolved_keys:
                yield combatant_id, key, combatant, character

    def list_keys(self, state: JsonValue) -> list[str]:
        return list(dict.fromkeys(key for _, key, _ in iter_linked_combatants(state)))

    def list_differing_fields(
        self, rules: Rulebook, key: str, combatant: JsonValue, character: JsonValue
    ) -> list[str]:
        saved_fields = self.get_combatant_fields(rules, key, character)
        return [name for name, value in saved_fields.items() if not is_equivalent(combatant.get(name), value)]

    def find_differing_copies(self, rules: Rulebook, store: SaveStore, state: JsonValue) -> set[str]:
        return {
            key
            for _, key, combatant in iter_linked_combatants(state)
            if not state.get(CLOSED_KEY)
            and (character := store.get_state(self.save_type.kind, key)) is not None
            and self.list_differing_fields(rules, key, combatant, character)
        }

    def resolve(self, rules: Rulebook, document: Document, state: JsonValue) -> JsonValue:
        for combatant_id, key, combatant, character in self._iter_synchronized_combatants(document, state):
            resolved = _update_fields(combatant, self.get_combatant_fields(rules, key, character))
            if resolved is not combatant:
                state = set_at_path(state, join_path("combatants", combatant_id), resolved)
        return state

    def extract_writes(self, document: Document, old: JsonValue, new: JsonValue) -> dict[str, JsonValue]:
        if old.get(CLOSED_KEY) and new.get(CLOSED_KEY):
            if any(
                old.get(key) != new.get(key) for key in old | new if key not in _KEYS_EDITABLE_WHEN_CLOSED
            ):
                raise InputError("", "This fight is closed, and is kept as a record. Reopen it to change it.")
            return {}
        new_combatants = {
            combatant_id: combatant for combatant_id, _, combatant in iter_linked_combatants(new)
        }
        writes: dict[str, JsonValue] = {}
        for combatant_id, key, before, character in (
            () if new.get(CLOSED_KEY) else self._iter_synchronized_combatants(document, old)
        ):
            if (after := new_combatants.get(combatant_id, before)) is before:
                continue
            if any(before.get(name) != after.get(name) for name in ("name", *self.derived_keys)):
                noun = self.save_type.noun
                raise InputError(
                    "",
                    f"{get_display_name(character)} is a saved {noun}. Change that on the {noun}’s own page.",
                )
            changes = {
                name: after.get(name) for name in self.shared_keys if before.get(name) != after.get(name)
            }
            if changes:
                writes[key] = _update_fields(writes.get(key) or character, changes)
        return writes

"""`Document`: the save that a page has open, with its store and undo history."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import SaveRecord
from stepdice.storage.store import SaveStore, SaveType
from stepdice.ui.runtime.history import History, TabStorage, UndoStep


class References(Protocol):
    """How a document refers to other saves, as a fight does to its characters."""

    def list_keys(self, state: JsonValue) -> list[str]:
        """Return the keys of the saves that `state` refers to."""

    def find_differing_copies(self, rules: Rulebook, store: SaveStore, state: JsonValue) -> set[str]:
        """Return the keys whose saves differ from the copies in `state`."""

    def resolve(self, rules: Rulebook, document: Document, state: JsonValue) -> JsonValue:
        """Return `state` with the current values of those saves; the same object if none has changed."""

    def extract_writes(self, document: Document, old: JsonValue, new: JsonValue) -> Mapping[str, JsonValue]:
        """Return, by key, the saves that the edit from `old` to `new` changes, or raise InputError."""


@dataclass(eq=False)
class Document:
    """`save_type` is None for a calculator, whose state is in its URL and is never stored."""

    kind: str  # the `kind` in its exported files and share links
    save_type: SaveType | None
    default_state: JsonValue
    references: References | None
    store: SaveStore
    tab_storage: TabStorage
    key: str = ""  # empty until the state is first saved
    stored_state: JsonValue = None  # what the store held at `key` when the page last read or wrote it
    origin: SaveRecord | None = None  # the link that an unsaved state came from, whose id it will take
    # The referenced saves that differ from the document's copies of them, until the user has chosen.
    unresolved_keys: set[str] = field(default_factory=set)
    # Incoming versions of known saves, which wait for the user's decision.
    reviews: list[SaveRecord] = field(default_factory=list)
    # What the current event wrote to other saves, to be undone with it.
    related_changes: UndoStep = field(default_factory=dict)
    generation: int = 0  # incremented when the state is replaced in a way that is not an undo step

    @property
    def history(self) -> History:
        return History(self.tab_storage, self.key or self.kind)

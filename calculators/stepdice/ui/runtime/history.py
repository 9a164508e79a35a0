"""Undo and redo. A step holds only what this browser tab changed, so undo preserves other tabs' changes."""

import json
from typing import NamedTuple

from stepdice.schema.paths import JsonValue
from stepdice.storage.merge import extract_change

MAX_STEP_COUNT = 200
# In a step, the key of the page's own state. Other keys are those of saves that changed with it.
PAGE_STATE_KEY = ""

# By key: the part of a state that changed, before and after.
type UndoStep = dict[str, tuple[JsonValue, JsonValue]]


class TabStorage:
    """Strings that last as long as the browser tab. The host mirrors them in sessionStorage."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._changes: dict[str, str | None] = {}

    def set(self, key: str, text: str | None) -> None:
        self._changes[key] = text
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes


class _Bounds(NamedTuple):
    """Step numbers: those from `start` up to `cursor` can be undone, and the rest up to `end` redone."""

    start: int = 0
    cursor: int = 0
    end: int = 0


class History:
    """The undo steps of one document. `_Bounds` is stored at `name`, each step at `<name>/<number>`."""

    def __init__(self, storage: TabStorage, name: str) -> None:
        self._storage, self._name = storage, name

    @property
    def _bounds(self) -> _Bounds:
        return _Bounds(*map(int, self._storage.texts.get(self._name, "").split()))

    def _set_bounds(self, start: int, cursor: int, end: int) -> None:
        self._storage.set(self._name, f"{start} {cursor} {end}")

    def _set_step(self, number: int, step: UndoStep | None) -> None:
        self._storage.set(
            f"{self._name}/{number}", None if step is None else json.dumps(step, separators=(",", ":"))
        )

    def can_move(self, is_undo: bool) -> bool:
        start, cursor, end = self._bounds
        return cursor > start if is_undo else cursor < end

    def record(self, states: UndoStep, replaces_last: bool = False) -> None:
        """Record the difference of each (before, after) pair in `states`, and discard the redo steps."""
        start, cursor, end = self._bounds
        number = cursor - 1 if replaces_last and cursor > start else cursor
        new_start = max(start, number + 1 - MAX_STEP_COUNT)
        for discarded_number in (*range(start, new_start), *range(number + 1, end)):
            self._set_step(discarded_number, None)
        self._set_step(number, {key: extract_change(*pair) for key, pair in states.items()})
        self._set_bounds(new_start, number + 1, number + 1)

    def move(self, is_undo: bool) -> UndoStep:
        """Move the cursor by one step, and return that step's changes in the direction of the move."""
        if not self.can_move(is_undo):
            return {}
        start, cursor, end = self._bounds
        self._set_bounds(start, cursor - 1 if is_undo else cursor + 1, end)
        step = json.loads(self._storage.texts.get(f"{self._name}/{cursor - is_undo}", "{}"))
        return {key: (after, before) if is_undo else (before, after) for key, (before, after) in step.items()}

    def clear(self) -> None:
        start, _, end = self._bounds
        for number in range(start, end):
            self._set_step(number, None)
        self._storage.set(self._name, None)

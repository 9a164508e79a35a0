"""Transient page state, such as open panels, filter text and the last roll. It is not saved or undone."""

from collections.abc import Collection
from typing import Any, NamedTuple

from stepdice.ui.runtime.render_cache import RenderCache


class UiKey[T](NamedTuple):
    """A typed name in `UiState`, with its value while it is unset. Values must be immutable."""

    name: str
    default: T

    def with_suffix(self, suffix: str) -> UiKey[T]:
        """Return a key with the same default for one instance, such as the field at one path."""
        return UiKey(f"{self.name}:{suffix}", self.default)


class UiState:
    def __init__(self, render_cache: RenderCache) -> None:
        self._values: dict[str, Any] = {}
        self._render_cache = render_cache

    def __getitem__[T](self, key: UiKey[T]) -> T:
        self._render_cache.record_read("ui:" + key.name)
        value: T | None = self._values.get(key.name)
        return key.default if value is None else value

    def __setitem__[T](self, key: UiKey[T], value: T) -> None:
        self.set_by_name(key.name, value)

    def set_by_name(self, name: str, value: object) -> None:
        """Set a value from a DOM event, which carries only the key's name. None resets it."""
        if value is not self._values.get(name):
            self._values[name] = value
            self._render_cache.record_changes(("ui:" + name,))

    def reset(self, *keys: UiKey[Any]) -> None:
        for key in keys:
            self.set_by_name(key.name, None)

    def clear(self, except_keys: Collection[UiKey[Any]] = ()) -> None:
        for name in self._values.keys() - {key.name for key in except_keys}:
            self.set_by_name(name, None)

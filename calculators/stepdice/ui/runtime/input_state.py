"""A page's state: its input exactly as typed."""

from stepdice.schema.paths import JsonValue, find_changed_paths, get_at_path, set_at_path
from stepdice.ui.runtime.render_cache import RenderCache


class InputState:
    """The raw input is replaced and never mutated, so the history and the store can share it."""

    def __init__(self, root: JsonValue, render_cache: RenderCache) -> None:
        self._root = self._rendered_root = root
        self._render_cache = render_cache

    @property
    def root(self) -> JsonValue:
        self._render_cache.record_read("")
        return self._root

    @root.setter
    def root(self, root: JsonValue) -> None:
        self._root = root

    def get(self, path: str) -> JsonValue:
        self._render_cache.record_read(path)
        return get_at_path(self._root, path)

    def get_list(self, path: str) -> list[JsonValue]:
        """Return the list at `path`, or an empty one if the value there is not a list."""
        value = self.get(path)
        return value if isinstance(value, list) else []

    def get_mapping(self, path: str) -> dict[str, JsonValue]:
        """Return the mapping at `path`, or an empty one if the value there is not a mapping."""
        value = self.get(path)
        return value if isinstance(value, dict) else {}

    def set(self, path: str, value: JsonValue) -> None:
        """Write `value` at `path`. None removes the key or the list item."""
        self._root = set_at_path(self._root, path, value)

    def append(self, path: str, item: JsonValue) -> None:
        self.set(path, [*self.get_list(path), item])

    def report_changes(self) -> None:
        """Tell the render cache which paths have changed since the last call."""
        self._render_cache.record_changes(find_changed_paths(self._rendered_root, self._root))
        self._rendered_root = self._root

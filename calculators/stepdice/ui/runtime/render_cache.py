"""The cache of rendered components.

An entry is valid while its component's arguments are equal and nothing that it read from the session has
changed. The session's parts report each read and each change here, under a dependency name.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from stepdice.ui.html import Child, Html, render_fragment

MAX_ENTRY_COUNT = 2000


class _Entry(NamedTuple):
    arguments: object
    html: Html
    dependencies: set[str]
    displayed_issue_paths: set[str]


class RenderCache:
    def __init__(self) -> None:
        # The paths whose issues the current rendering shows beside their fields.
        self.displayed_issue_paths: set[str] = set()
        self._entries: dict[Hashable, _Entry] = {}
        self._dependencies: set[str] | None = None  # of the component that is being rendered
        self._changed_dependencies: set[str] = set()

    def record_read(self, dependency: str) -> None:
        if self._dependencies is not None:
            self._dependencies.add(dependency)

    def record_changes(self, dependencies: Iterable[str]) -> None:
        self._changed_dependencies.update(dependencies)

    def begin_render(self) -> None:
        """Drop the entries that depend on anything that has changed."""
        changed, self._changed_dependencies = self._changed_dependencies, set()
        self.displayed_issue_paths = set()
        if len(self._entries) > MAX_ENTRY_COUNT:
            self._entries = {}
        elif changed:
            self._entries = {
                key: entry for key, entry in self._entries.items() if changed.isdisjoint(entry.dependencies)
            }

    def get_or_render(self, key: Hashable, arguments: object, render: Callable[[], Child]) -> Html:
        entry = self._entries.get(key)
        if entry is None or entry.arguments != arguments:
            parent_state = self._dependencies, self.displayed_issue_paths
            dependencies = self._dependencies = set()
            issue_paths = self.displayed_issue_paths = set()
            try:
                entry = self._entries[key] = _Entry(
                    arguments, render_fragment(render()), dependencies, issue_paths
                )
            finally:
                self._dependencies, self.displayed_issue_paths = parent_state
        if self._dependencies is not None:
            self._dependencies |= entry.dependencies
        self.displayed_issue_paths |= entry.displayed_issue_paths
        return entry.html

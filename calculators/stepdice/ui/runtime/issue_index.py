"""The validation issues on display, by path."""

from collections.abc import Iterable, Iterator

from stepdice.errors import ValidationIssue
from stepdice.ui.runtime.render_cache import RenderCache


def _iter_ancestors(path: str) -> Iterator[str]:
    """Yield `path` and each of its ancestors, ending with the root."""
    while path:
        yield path
        path = path.rpartition(".")[0]
    yield ""


class IssueIndex:
    def __init__(self, render_cache: RenderCache) -> None:
        self._issues_by_path: dict[str, list[ValidationIssue]] = {}
        self._ancestor_paths: set[str] = set()
        self._render_cache = render_cache

    def replace(self, issues: Iterable[ValidationIssue]) -> None:
        previous = self._issues_by_path
        current: dict[str, list[ValidationIssue]] = {}
        self._issues_by_path = current
        for issue in issues:
            current.setdefault(issue.field, []).append(issue)
        self._ancestor_paths = {ancestor for path in current for ancestor in _iter_ancestors(path)}
        for path in previous | current:
            if previous.get(path) != current.get(path):
                self._render_cache.record_changes("issue:" + ancestor for ancestor in _iter_ancestors(path))

    def get(self, path: str) -> list[ValidationIssue]:
        self._render_cache.record_read("issue:" + path)
        return self._issues_by_path.get(path, [])

    def has_any_under(self, path: str) -> bool:
        """Whether `path` or any path inside it has an issue."""
        self._render_cache.record_read("issue:" + path)
        return path in self._ancestor_paths

    def mark_displayed(self, path: str) -> None:
        self._render_cache.displayed_issue_paths.add(path)

    def list_undisplayed(self) -> list[ValidationIssue]:
        """Return the issues that the current rendering has not shown beside a field."""
        displayed_paths = self._render_cache.displayed_issue_paths
        return [
            issue
            for path, issues in self._issues_by_path.items()
            if path not in displayed_paths
            for issue in issues
        ]

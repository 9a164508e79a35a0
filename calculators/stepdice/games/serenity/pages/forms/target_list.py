"""The list of targets that the autofire and explosion calculators share."""

from collections.abc import Callable, Iterable, Iterator
from itertools import batched

from stepdice.games.serenity.pages.forms.sections import list_item_paths, render_remove_button
from stepdice.schema.paths import JsonValue
from stepdice.ui.components.controls import render_button, render_issues
from stepdice.ui.html import Child
from stepdice.ui.runtime.session import Session

MAX_TARGETS = 20
_TARGETS_PER_PARTIAL_RESULT = 5


def iter_partial_results[T](target_results: Iterable[T]) -> Iterator[tuple[T, ...]]:
    """Yield all the results so far, after each batch of the lazy `target_results`."""
    results: tuple[T, ...] = ()
    for batch in batched(target_results, _TARGETS_PER_PARTIAL_RESULT, strict=False):
        results += batch
        yield results


def render_target_list(
    session: Session, render_target: Callable[[str, str, Child], Child], first_target: JsonValue
) -> Child:
    """Render each item of "targets" with `render_target(path, title, remove_button)`.

    A new target is a copy of the last one, or `first_target` if the list is empty.
    """
    paths = list_item_paths(session, "targets", MAX_TARGETS)
    sections = [
        render_target(
            path,
            f"Target {number}",
            render_remove_button(path, f"target {number}") if len(paths) > 1 else None,
        )
        for number, path in enumerate(paths, 1)
    ]
    new_target = session.state.get(paths[-1]) if paths else first_target
    if isinstance(new_target, dict):
        new_target = {key: value for key, value in new_target.items() if key != "rolled"}
    add_button = render_button(
        "Add a target", "append", "targets", new_target, disabled=len(paths) >= MAX_TARGETS
    )
    return sections, render_issues(session, "targets"), add_button

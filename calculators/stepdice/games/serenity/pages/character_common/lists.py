"""The lists in a character's raw input."""

from collections.abc import Sequence

from stepdice.ui.runtime.session import Session


def pair_with_paths[T](session: Session, path: str, items: Sequence[T]) -> list[tuple[str, T]]:
    """Pair each of `items`, parsed from the list at `path`, with its own path.

    The parser omits invalid items, so an item's index in `items` may differ from its raw index.
    """
    item_paths = [f"{path}.{index}" for index in range(len(session.state.get_list(path)))]
    if len(item_paths) != len(items):
        item_paths = [item_path for item_path in item_paths if not session.issues.get(item_path)]
    return list(zip(item_paths, items, strict=False))

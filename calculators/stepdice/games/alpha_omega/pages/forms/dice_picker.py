"""The widget that selects which of a pool's dice to roll."""

from collections import Counter
from collections.abc import Sequence

from stepdice.errors import InputError, NoResult
from stepdice.games.alpha_omega.pages.components.rolls import render_die_button
from stepdice.games.alpha_omega.rolls.pools import PoolRequest, build_pool
from stepdice.schema.paths import split_path
from stepdice.ui.components.controls import render_button, render_issues
from stepdice.ui.forms.binding import BoundField
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, UiEvent


def _count_selected_dice(session: Session, path: str, pool_sides: Sequence[int]) -> Counter[int]:
    """Return how many dice of each size are both listed at `path` and in the pool."""
    raw_value = session.state.get(path)
    sides = [size for size in raw_value if type(size) is int] if isinstance(raw_value, list) else pool_sides
    return Counter(sides) & Counter(pool_sides)


def _get_pool_sides(session: Session, path: str) -> tuple[int, ...]:
    """Return the pool of the record that holds the field at `path`, or no dice if it has none."""
    try:
        record = session.get_input(object)
        for key in split_path(path)[:-1]:
            record = getattr(record, key, None)
        return build_pool(session.rules, record).dice.sides if isinstance(record, PoolRequest) else ()
    except InputError, NoResult:
        return ()


def render_dice_picker(session: Session, bound: BoundField) -> Html:
    path = bound.path
    if not (pool_sides := _get_pool_sides(session, path)):
        return Html()
    selected_counts = _count_selected_dice(session, path, pool_sides)
    buttons = []
    for index, size in enumerate(pool_sides):
        is_selected = pool_sides[:index].count(size) < selected_counts[size]
        buttons.append(
            render_die_button(size, is_selected, "pick-die", path, (size, not is_selected, pool_sides))
        )
    return h(
        "fieldset.sd-group.sd-dice-choice",
        h("legend", bound.label),
        h("div.sd-picks", buttons),
        h("small", "Tap a die to keep it for a later segment.")
        if session.state.get(path) is None
        else render_button("Use the whole pool", "remove", path, style="sd-quiet"),
        render_issues(session, path),
    )


def handle_pick_die(session: Session, event: UiEvent) -> None:
    size, should_select, pool_sides = event.value
    selected_counts = _count_selected_dice(session, event.path, pool_sides)
    selected_counts[size] += 1 if should_select else -1
    sides = sorted((selected_counts & Counter(pool_sides)).elements(), reverse=True)
    session.state.set(event.path, None if sides == pool_sides else sides)

"""The "At the table" section, and helpers for lists of sections."""

from collections.abc import Sequence

from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import render_button
from stepdice.ui.forms.binding import BoundField
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Session

# The `CalculatorPage.style` of a form that is made of sections.
SECTIONED_STYLE = "sd-fight"


def render_totals_section(
    session: Session, total_fields: Sequence[BoundField], outcome: Child = None
) -> Html:
    """Render the fields for totals from real dice. The page's "roll" handler can fill them in instead."""
    header = h(
        "div.sd-row", render_button("Roll it", "roll", style="sd-main"), h("small", "or type what was rolled")
    )
    return render_fragment(
        render_section(session, "At the table", total_fields, header=header),
        h("div.sd-outcome", outcome, role="status"),
    )


def list_item_paths(session: Session, path: str, max_count: int) -> list[str]:
    """Return the paths of the first `max_count` items of the raw list at `path`."""
    return [join_path(path, index) for index in range(min(max_count, len(session.state.get_list(path))))]


def fill_opposed_totals(session: Session, actor_pool: DicePool, opponent_pool: DicePool) -> None:
    """Roll both pools, and write the input's `actor_total`, `opponent_total` and `botched`."""
    actor_roll, opponent_roll = roll_pool(actor_pool, session.rng), roll_pool(opponent_pool, session.rng)
    session.state.set("actor_total", actor_roll.total)
    session.state.set("opponent_total", opponent_roll.total)
    session.state.set("botched", actor_roll.is_botch or None)


def render_remove_button(path: str, item_name: str) -> Html:
    return render_button("Remove", "remove", path, style="sd-quiet", aria_label=f"Remove {item_name}")

"""The result of an injury, healing or hazard calculator."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from stepdice.dice.notation import Dice
from stepdice.formatting import format_percent
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless, NextRollDetails
from stepdice.games.serenity.health.check_rolls import CheckRoll
from stepdice.games.serenity.pages.components.rolls import (
    render_pool,
    render_pool_chat_buttons,
    render_pool_modifiers,
    render_pool_row,
)
from stepdice.games.serenity.rolls.odds import build_total_distribution
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rule_data.rolls import format_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.charts import render_distribution_chart, render_line_chart
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.die_shapes import render_dice
from stepdice.ui.components.results import render_rule_list
from stepdice.ui.html import Child, Html, h, render_fragment


def _render_next_roll(rules: Rulebook, next_roll: NextRollDetails) -> Html:
    if isinstance(next_roll.pool, Dice):
        return render_pool_row(next_roll.name, render_dice(next_roll.pool))
    against = (
        "" if next_roll.difficulty is None else f" against {format_difficulty(rules, next_roll.difficulty)}"
    )
    return render_pool(rules, next_roll.pool, next_roll.name + against)


def _render_hopeless(rules: Rulebook, hopeless: Hopeless) -> Html:
    remedies = [
        h(
            "li",
            render_rule_link(rules, remedy.rule, remedy.change),
            ": ",
            h("strong", format_percent(remedy.chance)),
        )
        for remedy in hopeless.remedies
    ]
    return h(
        "div.sd-note.sd-warn.sd-hopeless",
        h("p", hopeless.reason, " ", hopeless.rule and ["(", render_rule_link(rules, hopeless.rule), ")"]),
        remedies and [h("p", h("strong", "What would give you a chance")), h("ul", remedies)],
    )


@lru_cache(maxsize=128)
def _render_explanation(rules: Rulebook, pool: DicePool | Dice | None, rule_ids: str) -> Html:
    return render_fragment(
        [render_pool_modifiers(rules, pool), render_pool_chat_buttons(pool)]
        if isinstance(pool, DicePool)
        else None,
        render_rule_list(rules, rule_ids.split()),
    )


def render_check_report(
    rules: Rulebook, reply: CheckReply, headline: Html, *details: Child, rule_ids: str
) -> Html:
    """Render `headline`, any reason for a probability of 0, the next roll, `details` and the modifiers."""
    next_roll = reply.next_roll_details
    return render_fragment(
        headline,
        _render_hopeless(rules, reply.hopeless) if reply.hopeless else None,
        h("div.sd-due", _render_next_roll(rules, next_roll)) if next_roll else None,
        details,
        _render_explanation(rules, next_roll.pool if next_roll else None, rule_ids),
    )


def render_time_chart(title: str, axis_title: str, series: dict[str, Sequence[Fraction]]) -> Html | None:
    """Render `series` over intervals numbered from 1, or nothing if there is only one interval."""
    interval_count = len(next(iter(series.values())))
    return (
        render_line_chart(title, axis_title, range(1, interval_count + 1), series)
        if interval_count > 1
        else None
    )


def render_total_chart(roll: CheckRoll) -> Html:
    return render_distribution_chart(
        "Chance of each total", build_total_distribution(roll.pool), target=roll.difficulty
    )

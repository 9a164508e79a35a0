"""A dice pool before it is rolled, and its result afterward."""

from functools import lru_cache

from stepdice.dice.chat import ChatTerm
from stepdice.games.serenity.rolls.plot_points import STANDARD_RATE
from stepdice.games.serenity.rolls.pool import DicePool, PoolDie
from stepdice.games.serenity.rolls.results import PoolResult
from stepdice.games.serenity.rule_data.rolls import EXTRAORDINARY_MARGIN
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.chat_buttons import render_chat_buttons
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.die_shapes import render_dice, render_rolled_dice
from stepdice.ui.components.results import render_modifiers, render_note
from stepdice.ui.html import Child, Html, h, render_fragment


def render_pool_row(label: Child, *terms: Child) -> Html:
    return h("div.sd-pool", h("span", label), terms)


def render_pool_term(value: Child, *caption: Child) -> Html:
    return h("span.sd-pool-part", value, h("small", caption))


def render_pool_dice(pool: DicePool, plot_die_label: str) -> list[Html]:
    dice = [
        (pool.first.label, pool.first.die),
        (pool.second.label, pool.second.die),
        (plot_die_label, pool.plot_die),
    ]
    return [render_pool_term(render_dice(die), label) for label, die in dice if die]


@lru_cache(maxsize=256)
def render_pool(rules: Rulebook, pool: DicePool, label: str = "Roll") -> Html:
    """Render the dice to roll, or the reason that there are none."""
    if pool.is_action_lost:
        link = render_rule_link(rules, "below-d2", "the skill falls below d2")
        return render_note(f"{label}: the action is lost, because with extra actions ", link, ".", tone="bad")
    if pool.is_empty:
        return render_note(
            f"{label}: ", render_rule_link(rules, "below-d2", "no dice are left"), ".", tone="bad"
        )
    return render_pool_row(label, render_pool_dice(pool, f"Plot Points, at least {pool.plot_value}"))


@lru_cache(maxsize=256)
def _render_die_modifiers(rules: Rulebook, pool_die: PoolDie) -> Html | None:
    title = f"{pool_die.label}: {pool_die.base or 'untrained'} becomes {pool_die.die or 'no die'}"
    return render_modifiers(rules, title, pool_die.modifiers, "Steps") if pool_die.modifiers else None


def _render_plot_point_value(rules: Rulebook, pool: DicePool) -> Html | None:
    rate, spent_points = pool.plot_point_rate, pool.plot_points
    if not spent_points or rate == STANDARD_RATE:
        return None
    terms, value_before_bonus = (
        [Modifier("Spent", spent_points, "plot-points")],
        spent_points // rate.unit_cost,
    )
    if rate.cost:
        terms.append(rate.cost._replace(amount=value_before_bonus - spent_points))
    if rate.bonus:
        terms.append(rate.bonus._replace(amount=pool.plot_value - value_before_bonus))
    return render_modifiers(rules, f"Plot Points: {spent_points} spent, counted as {pool.plot_value}", terms)


def render_pool_modifiers(rules: Rulebook, pool: DicePool) -> Html:
    """Render a table of steps for each die that has modifiers, and one for Plot Points that traits change."""
    return render_fragment(
        _render_die_modifiers(rules, pool.first),
        _render_die_modifiers(rules, pool.second),
        _render_plot_point_value(rules, pool),
    )


@lru_cache(maxsize=256)
def render_pool_chat_buttons(pool: DicePool, title: str = "") -> Html | None:
    if pool.is_empty:
        return None
    terms = [ChatTerm(rated.label, rated.die.sides) for rated in (pool.first, pool.second) if rated.die]
    return render_chat_buttons([*terms, ChatTerm("Plot Points", pool.plot_sides, pool.plot_value)], title)


def format_success_level(rules: Rulebook, result: PoolResult, difficulty: int) -> str:
    if result.is_botch:
        return "Botch"
    if result.is_success(difficulty + rules[EXTRAORDINARY_MARGIN]):
        return "Extraordinary success"
    return "Success" if result.is_success(difficulty) else "Failure"


def render_pool_result(result: PoolResult, description: Child = None) -> Html:
    return render_fragment(
        render_rolled_dice(result.sides, result.faces), h("strong", f" = {result.total} "), description
    )

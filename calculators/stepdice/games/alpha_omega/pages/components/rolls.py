"""A roll's dice, its modifiers and its result."""

from collections.abc import Hashable
from functools import lru_cache
from random import Random

from stepdice.dice.chat import ChatTerm
from stepdice.dice.notation import Dice
from stepdice.dice.roller import RollResult
from stepdice.formatting import format_signed
from stepdice.games.alpha_omega.rolls.checks import RollSpec, is_success
from stepdice.games.alpha_omega.rolls.pools import DicePool
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.chat_buttons import render_chat_buttons
from stepdice.ui.components.controls import render_button, render_rule_link
from stepdice.ui.components.die_shapes import render_dice, render_rolled_dice
from stepdice.ui.components.results import render_modifiers, render_note
from stepdice.ui.html import Child, Html, h, render_fragment


def render_dice_to_roll(roll: RollSpec) -> Html:
    return _render_dice_and_bonus(roll.dice, roll.bonus)


@lru_cache(maxsize=64)
def _render_dice_and_bonus(dice: Dice, bonus: int) -> Html:
    return h(
        "div.sd-pool",
        h("span", "Roll"),
        render_dice(dice),
        h("strong", format_signed(bonus)) if bonus else None,
    )


def render_pool_modifiers(rules: Rulebook, pool: DicePool) -> Html:
    parts = []
    if len(pool.score_modifiers) > 1:
        parts.append(render_modifiers(rules, "How the score adds up", pool.score_modifiers, "Score"))
    if pool.step_modifiers:
        parts.append(
            render_modifiers(rules, f"Steps that make the pool {pool.dice}", pool.step_modifiers, "Steps")
        )
    if pool.is_clamped:
        link = render_rule_link(rules, "r3-steps", "stops there")
        parts.append(
            render_note("The steps run past the end of the table, so the pool ", link, ".", tone="warn")
        )
    return render_fragment(parts)


def render_roll_modifiers(rules: Rulebook, roll: RollSpec) -> Child:
    return (
        render_pool_modifiers(rules, roll.pool),
        render_modifiers(rules, "Added to the dice", roll.bonus_modifiers, "Bonus")
        if roll.bonus_modifiers
        else None,
    )


@lru_cache(maxsize=256)
def render_segment_strip(
    segment_count: int, active_segments: tuple[int, ...], current_segment: int = 0
) -> Html:
    cells = [
        h("span", segment, data_active=segment in active_segments, data_now=segment == current_segment)
        for segment in range(1, segment_count + 1)
    ]
    label = f"Acts in segments {', '.join(map(str, active_segments))}" if active_segments else "Cannot act"
    return h("span.sd-segments", cells, role="img", aria_label=label)


@lru_cache(maxsize=256)
def render_die_button(
    size: int, is_selected: bool, action: str, path: str, value: Hashable, is_spent: bool = False
) -> Html:
    label = [
        h("span.sd-unseen", "d"),
        h("span.sd-die", size, data_sides=size),
        h("span.sd-unseen", ", spent") if is_spent else None,
    ]
    return render_button(
        label, action, path, value, "sd-pick", aria_pressed=str(is_selected).lower(), disabled=is_spent
    )


def render_roll_result(result: RollResult, outcome: str | None = None) -> Child:
    bonus = result.total - sum(result.faces)
    total = h("strong", f" {format_signed(bonus)}" if bonus else "", f" = {result.total} ")
    return render_rolled_dice(result.sides, result.faces), total, outcome


def roll_and_render_check(roll: RollSpec, dr: int, rng: Random) -> Child:
    result = roll.roll(rng)
    return render_roll_result(result, "Success" if is_success(result.total, dr) else "Failure")


def render_roll_chat_buttons(roll: RollSpec, title: str = "") -> Html:
    return _render_cached_chat_buttons(roll.dice.sides, title, roll.bonus)


@lru_cache(maxsize=64)
def _render_cached_chat_buttons(sides: tuple[int, ...], title: str, bonus: int) -> Html:
    return render_chat_buttons([ChatTerm("", sides)], title, bonus)

"""The distribution, modifiers and result of a damage roll."""

from functools import lru_cache
from random import Random

from stepdice.dice.chat import ChatTerm
from stepdice.dice.distribution import Distribution
from stepdice.dice.notation import Dice
from stepdice.dice.roller import RollResult
from stepdice.formatting import format_percent, format_signed
from stepdice.games.alpha_omega.combat.damage import DamageSpec
from stepdice.games.alpha_omega.health.bleeding import (
    calculate_bleeding_probabilities,
    find_bleeding_increase,
)
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.chat_buttons import render_chat_buttons
from stepdice.ui.components.die_shapes import render_rolled_dice
from stepdice.ui.components.results import render_modifiers, render_table
from stepdice.ui.html import Child, Html, h, render_fragment


def format_damage_dice(dice: Dice) -> str:
    return str(dice).replace("*", " × ")


# Most edits of an attack do not change its damage.
@lru_cache(maxsize=16)
def _render_damage_distribution(rules: Rulebook, distribution: Distribution) -> Html:
    rows = [
        (format_signed(increase) if increase else "No change", format_percent(probability))
        for increase, probability in calculate_bleeding_probabilities(rules, distribution).items()
    ]
    return render_fragment(
        render_distribution_chart("Damage of one hit", distribution, "Damage"),
        render_table("Bleeding Rate after one hit", ("Increase", "Chance"), rows),
    )


def render_damage_details(rules: Rulebook, damage: DamageSpec, distribution: Distribution) -> Child:
    parts = [_render_damage_distribution(rules.site_rules, distribution)]
    if damage.bonus_modifiers:
        title = f"Added to {format_damage_dice(damage.dice)}"
        parts.append(render_modifiers(rules, title, damage.bonus_modifiers, "Bonus"))
    if damage.resistance_modifiers:
        parts.append(
            render_modifiers(rules, "Subtracted from each hit", damage.resistance_modifiers, "Resistance")
        )
    return parts


def render_damage_result(result: RollResult) -> Child:
    return render_rolled_dice(result.sides, result.faces), h("strong", f" {result.total} damage")


def roll_and_render_damage(rules: Rulebook, damage: DamageSpec, rng: Random) -> Child:
    result = damage.roll(rng)
    bleeding_increase = find_bleeding_increase(rules, result.total)[1]
    return (
        render_damage_result(result),
        " after resistance" if damage.resistance_modifiers else None,
        f", Bleeding Rate {format_signed(bleeding_increase)}" if bleeding_increase else None,
    )


def render_damage_chat_buttons(damage: DamageSpec) -> Html:
    """The copied command does not subtract the target's resistance."""
    dice, critical_multiplier = damage.dice, damage.critical_multiplier
    bonus = (dice.bonus + sum_modifiers(damage.bonus_modifiers)) * critical_multiplier
    return render_chat_buttons(
        [ChatTerm("", dice.sides)], "Damage", bonus, dice.multiplier * critical_multiplier
    )

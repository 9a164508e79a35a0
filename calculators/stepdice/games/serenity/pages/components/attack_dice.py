"""What each side of an attack rolls, and why."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from stepdice.formatting import format_count, format_signed
from stepdice.games.serenity.combat.attack import AttackAction
from stepdice.games.serenity.combat.damage import DamageSpec
from stepdice.games.serenity.pages.components.rolls import (
    render_pool,
    render_pool_dice,
    render_pool_modifiers,
    render_pool_row,
    render_pool_term,
)
from stepdice.games.serenity.rule_data.combat import AUTOFIRE_ATTACK_DIFFICULTY
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.die_shapes import render_dice
from stepdice.ui.components.results import render_modifiers
from stepdice.ui.html import Child, Html, h, render_fragment

DICE_HEADING = h("p.sd-to-roll-heading", "What to roll")

_DAMAGE_TYPE_LABELS = {"W": "Wounds", "S": "Stun", "B": "Basic"}


def render_attack_dice(rules: Rulebook, actions: Sequence[AttackAction]) -> Html:
    """Render the attacker's dice for one turn. Consecutive actions with equal pools share a row."""
    rows: list[Html] = []
    for pool, group in groupby(actions, lambda action: action.pool):
        roll_count = sum(action.roll_count for action in group)
        label = ("Later attacks" if rows else "Attack") + (f" ×{roll_count}" if roll_count > 1 else "")
        rows.append(render_pool(rules, pool, label))
    if actions[0].parameters.is_autofire:
        rows.append(h("small", f"The attack hits the area with {rules[AUTOFIRE_ATTACK_DIFFICULTY]} or more."))
    return render_fragment(rows)


def render_defense_dice(rules: Rulebook, action: AttackAction) -> Html:
    defense, parameters = action.defense, action.parameters
    if isinstance(defense.roll, int) or defense.roll.is_empty:
        dice: Child = h("strong", defense.distribution.minimum)
    else:
        dice = render_pool_dice(defense.roll, "Plot Points")
    bonuses = [
        render_pool_term(
            h("strong", format_signed(bonus.amount)), render_rule_link(rules, bonus.rule, bonus.label)
        )
        for bonus in parameters.defense_bonuses
    ]
    difficulty = parameters.defense_difficulty
    remark = None if difficulty is None else h("small", f"avoids the hit on {difficulty} or more")
    return render_pool_row(render_rule_link(rules, defense.rule, defense.label), dice, bonuses, remark)


@lru_cache(maxsize=256)
def render_damage_dice(rules: Rulebook, spec: DamageSpec, has_margin: bool = True) -> Html:
    terms = []
    if damage := spec.dice:
        bonus = f"{damage.dice.bonus:+} " if damage.dice.bonus else ""
        terms.append(
            render_pool_term(
                render_dice(damage.dice),
                bonus,
                _DAMAGE_TYPE_LABELS[damage.type],
                " plus" if has_margin else "",
            )
        )
    if has_margin:
        text = "the margin as Stun" if spec.margin_type == "S" else "the margin"
        terms.append(h("small", render_rule_link(rules, spec.margin_rule, text)))
    if spec.armor and spec.armor.rating:
        terms.append(
            h("small", "less ", render_rule_link(rules, "armor-rating", f"armor {spec.armor.rating}"))
        )
    return render_pool_row("Damage", terms)


def render_plot_point_costs(
    rules: Rulebook, actions: Sequence[AttackAction], subject: str = "this turn"
) -> Html | None:
    """Render what each side pays for its Plot Point dice, if `actions` have more than one roll."""
    costs = {
        "attacker": sum(action.attacker_plot_point_cost for action in actions),
        "target": sum(action.defender_plot_point_cost for action in actions),
    }
    payments = [f"the {side} {format_count(cost, 'Plot Point')}" for side, cost in costs.items() if cost]
    if not payments or sum(action.roll_count for action in actions) < 2:
        return None
    link = render_rule_link(rules, "burst-rolls", "A Plot Point die is bought for each roll")
    return h("small", link, f", so {subject} costs {' and '.join(payments)}.")


def render_attack_modifiers(rules: Rulebook, actions: Sequence[AttackAction]) -> Html:
    """Render the steps of each distinct attack pool and of the defense, and the bonuses to the defense."""
    defense, bonuses = actions[0].defense.roll, actions[0].parameters.defense_bonuses
    return render_fragment(
        [render_pool_modifiers(rules, pool) for pool in dict.fromkeys(action.pool for action in actions)],
        None if isinstance(defense, int) else render_pool_modifiers(rules, defense),
        render_modifiers(rules, "Added to the defense", bonuses) if len(bonuses) > 1 else None,
    )

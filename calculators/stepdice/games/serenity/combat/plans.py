"""The attack plans that are available to an attacker."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from stepdice.errors import InputError
from stepdice.games.serenity.combat.attack import count_rounds_per_action, limit_attacks_to_rounds
from stepdice.games.serenity.combat.engagement import AttackPlan, Engagement
from stepdice.games.serenity.combat.options import AttackOptions
from stepdice.games.serenity.rule_data.combat import AIM

# For a weapon that has no rate of fire, such as a knife.
_DEFAULT_MAX_ATTACKS = 3


class PlanFeatures(NamedTuple):
    """What a plan uses beyond plain attacks."""

    is_all_out: bool
    aims: bool
    spends_plot_points: bool


def get_plan_features(plan: AttackPlan) -> PlanFeatures:
    return PlanFeatures(plan.options.all_out, plan.delay_turns > 0, plan.first_roll_plot_points > 0)


def _iter_plain_plans(
    engagement: Engagement, other_action_count: int, rounds_left: int | None
) -> Iterator[AttackPlan]:
    weapon = engagement.weapon
    rate = weapon.rate or _DEFAULT_MAX_ATTACKS
    fire_modes = [(AttackOptions(), rate)]
    if weapon.burst:
        fire_modes += [(AttackOptions(burst=True), rate), (AttackOptions(autofire=True), 1)]
    for options, max_attacks in fire_modes:
        if rounds_left is not None:
            max_attacks = min(
                max_attacks, rounds_left // (count_rounds_per_action(engagement.rules, options) or 1)
            )
        for attack_count in range(1, max_attacks + 1):
            yield AttackPlan(options, attack_count, other_action_count, rounds_left=rounds_left)


def list_plans(
    engagement: Engagement,
    turn_count: int,
    other_action_count: int,
    plot_points: int,
    rounds_left: int | None,
) -> list[AttackPlan]:
    """Return the plans, sorted by feature count. Other actions rule out aim and all-out attacks."""
    only_attacks = not other_action_count
    aim_turns = range(1 + min(engagement.rules[AIM].max_turns, turn_count - 1) if only_attacks else 1)
    plans = [
        replace(
            plan,
            options=AttackOptions(
                burst=plan.options.burst, autofire=plan.options.autofire, aim=aim, all_out=all_out
            ),
            delay_turns=aim,
            first_roll_plot_points=points,
        )
        for plan in _iter_plain_plans(engagement, other_action_count, rounds_left)
        for all_out, aim, points in product(
            sorted({False, only_attacks}), aim_turns, sorted({0, plot_points})
        )
    ]
    return sorted(plans, key=lambda plan: sum(get_plan_features(plan)))


def build_plan(
    engagement: Engagement,
    options: AttackOptions,
    attack_count: int,
    action_count: int,
    rounds_left: int | None,
) -> AttackPlan:
    """Return a plan of at most `attack_count` attacks in a turn of `action_count` actions.

    `rounds_left` defaults to a full magazine. Raises InputError if it does not cover one attack.
    """
    if rounds_left is None:
        rounds_left = engagement.weapon.magazine
    if not (possible_count := limit_attacks_to_rounds(engagement.rules, options, attack_count, rounds_left)):
        raise InputError("rounds", "there are too few rounds for this attack", "empty-magazine")
    return AttackPlan(options, possible_count, max(0, action_count - attack_count), rounds_left=rounds_left)

"""Disarming, and the opposed rolls of a feint, a grapple and breaking free."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import UNARMED_SKILL
from stepdice.games.serenity.combat.attack import AttackAction
from stepdice.games.serenity.combat.attack_modifiers import is_hand_to_hand
from stepdice.games.serenity.combat.engagement import Engagement
from stepdice.games.serenity.combat.hit_resolution import calculate_margin
from stepdice.games.serenity.combat.options import AttackOptions, AttackTotals
from stepdice.games.serenity.combat.requests import GRIP, select_fighting_request
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest
from stepdice.games.serenity.rule_data.combat import DISARM
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook


def require_able_to_resist(opponent: Actor) -> None:
    """Raise NoResult if `opponent` cannot make the roll that opposes a maneuver."""
    opponent.require_able_to_act("cannot resist, so no roll is needed")


def build_disarm_action(engagement: Engagement, options: AttackOptions, action_count: int) -> AttackAction:
    """Return the attack of a disarm. It has no damage dice."""
    disarm = engagement.rules[DISARM]
    steps = (
        disarm.melee_steps if is_hand_to_hand(engagement.weapon, engagement.context) else disarm.ranged_steps
    )
    action = engagement.build_action(options, action_count, [Modifier("Disarm", steps, "disarm")])
    damage_spec = replace(action.parameters.damage_spec, dice=None)
    return replace(action, parameters=replace(action.parameters, damage_spec=damage_spec))


def build_grip_pool(target: Actor, attribute_steps: int = 0, plot_points: int = 0) -> DicePool:
    """Return the roll to hold on to a weapon. A target of typed dice must have Willpower."""
    return target.build_pool(
        GRIP, RollOptions(attribute_steps=attribute_steps, plot_points=plot_points), ("Agility", "Willpower")
    )


def is_grip_successful(rules: Rulebook, pool: DicePool, total: int) -> bool:
    return pool.is_success(total, rules[DISARM].difficulty)


class ManeuverRole(NamedTuple):
    """One side of an opposed maneuver."""

    title: str
    dice_labels: tuple[str, str]
    select_request: Callable[[Actor], RollRequest]
    uses_second_attribute: bool = False

    def build_pool(self, actor: Actor, options: RollOptions) -> DicePool:
        return actor.build_pool(self.select_request(actor), options, self.dice_labels)


class OpposedManeuver(NamedTuple):
    rule: str
    initiator: ManeuverRole
    opponent: ManeuverRole
    goal: str
    success_text: str
    failure_text: str


_GRAPPLER = ManeuverRole(
    "Attacker",
    ("Agility", "Unarmed Combat"),
    lambda actor: select_fighting_request(actor, "agility", [UNARMED_SKILL]),
)
_CAPTIVE = ManeuverRole(
    "Captive", ("Agility", "Strength"), lambda _: RollRequest("agility", second_attribute="strength"), True
)

FEINT = OpposedManeuver(
    "feint",
    ManeuverRole(
        "Attacker", ("Alertness", "Fighting skill"), lambda actor: select_fighting_request(actor, "alertness")
    ),
    ManeuverRole(
        "Target",
        ("Intelligence", "Intuition"),
        lambda _: RollRequest("intelligence", "perception", "Intuition"),
    ),
    goal="to fool the target",
    success_text="The feint works: the target has only innate defense against the attacker.",
    failure_text="The target sees through it, and defends as usual.",
)
GRAPPLE = OpposedManeuver(
    "grapple",
    _GRAPPLER,
    _GRAPPLER._replace(title="Target"),
    goal="to get a hold",
    success_text="The target is held, and is an Easy target until they break free.",
    failure_text="The target slips away.",
)
BREAKING_FREE = OpposedManeuver(
    "breaking-free",
    _CAPTIVE,
    _CAPTIVE._replace(title="Holder"),
    goal="to break free",
    success_text="The captive breaks free.",
    failure_text="The hold lasts, and the captive is still an Easy target.",
)
OPPOSED_MANEUVERS = {maneuver.rule: maneuver for maneuver in (FEINT, GRAPPLE, BREAKING_FREE)}


type DisarmOutcome = Literal["missed", "hit", "kept", "dropped"]


def resolve_disarm(
    rules: Rulebook, action: AttackAction, grip_pool: DicePool, totals: AttackTotals, grip_total: int | None
) -> DisarmOutcome | None:
    """Return None until `totals` decide the attack, and "hit" until `grip_total` is given."""
    defense_total = action.defense.fixed_total if totals.defense_total is None else totals.defense_total
    if totals.attack_total is None or defense_total is None:
        return "missed" if totals.botched else None
    parameters, is_failure = (
        action.parameters,
        action.pool.is_automatic_failure(totals.attack_total, totals.botched),
    )
    if (
        calculate_margin(
            rules, parameters, totals.attack_total, defense_total + parameters.defense_bonus, is_failure
        )
        is None
    ):
        return "missed"
    if grip_total is None:
        return "hit"
    return "kept" if is_grip_successful(rules, grip_pool, grip_total) else "dropped"

"""One attacker against one target: the attack actions of each turn, and their damage distributions."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from stepdice.errors import InputError
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.combat.attack import (
    AttackAction,
    Defense,
    build_attack_pool,
    build_defense,
    build_margin_distribution,
    count_rounds_per_action,
    limit_attacks_to_rounds,
)
from stepdice.games.serenity.combat.attack_modifiers import is_hand_to_hand
from stepdice.games.serenity.combat.damage_distribution import DamageDistribution, build_damage_distribution
from stepdice.games.serenity.combat.hit_resolution import build_hit_parameters
from stepdice.games.serenity.combat.knockout_odds import DamageDistributions, TurnDamage
from stepdice.games.serenity.combat.options import AttackContext, AttackOptions, DefenseOptions
from stepdice.games.serenity.combat.requests import (
    INNATE_DEFENSE,
    select_attack_request,
    select_defense_request,
)
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec
from stepdice.games.serenity.rolls.requests import RollOptions
from stepdice.games.serenity.rule_data import combat
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.modifiers import Modifier

_MAX_OUTCOME_PAIRS = 30_000


@dataclass(frozen=True, slots=True)
class AttackPlan:
    """What the attacker does in each turn."""

    options: AttackOptions
    attack_count: int = 1
    other_action_count: int = 0
    delay_turns: int = 0  # before the first attack
    first_roll_plot_points: int = 0
    rounds_left: int | None = None  # None is unlimited


def _get_dice_key(roll: DicePool | int) -> Hashable:
    return roll if isinstance(roll, int) else (roll.rated_sides, roll.plot_sides, roll.plot_value)


def _check_distinct_pool_count(actions: list[AttackAction]) -> None:
    """Raise InputError if the (attack total, weapon total) pairs exceed `_MAX_OUTCOME_PAIRS`."""
    damage = actions[0].parameters.damage_spec.dice
    pools = dict.fromkeys([action.pool.sides for action in actions])
    pair_counts = accumulate([sum(sides) * (damage.dice.maximum if damage else 1) for sides in pools])
    if (limit := sum([count <= _MAX_OUTCOME_PAIRS for count in pair_counts])) < len(pools):
        raise InputError(
            "attacks", f"with this many dice, the limit is {limit} different attack rolls a turn"
        )


class Engagement:
    """Builds the attack actions of `attacker` against `target`, and caches their damage distributions.

    `defense_roll` is the target's roll options, or a fixed total. "Threshold" is the target's wound
    threshold. The `action_count` of `attack_roll` is ignored, since each action is built with its own.
    """

    def __init__(
        self,
        attacker: Actor,
        attack_roll: RollOptions,
        weapon: Weapon,
        context: AttackContext,
        target: Actor,
        defense_roll: RollOptions | int,
        defense_options: DefenseOptions,
    ) -> None:
        self.rules, self.attacker, self.target = attacker.rules, attacker, target
        self.weapon, self.context, self.defense_options = weapon, context, defense_options
        self.defense_roll = defense_roll
        self.attack_request = select_attack_request(attacker, weapon, is_hand_to_hand(weapon, context))
        self.defense_request = select_defense_request(target, defense_options.defends)
        self._attack_spec = attacker.build_roll(self.attack_request, attack_roll)
        self._defense_spec: RollSpec | int = (
            defense_roll
            if isinstance(defense_roll, int)
            else target.build_roll(self.defense_request, defense_roll, ("Agility", "Skill"))
        )
        has_trait_effects = target.is_character and target.traits
        self._innate_spec = target.build_roll(INNATE_DEFENSE) if has_trait_effects else None
        self._starts_past_threshold = target.known_life_points is not None and not target.wounds_until_penalty
        self._damage_distributions: dict[Hashable, DamageDistribution] = {}
        self._later_turns: dict[Hashable, TurnDamage] = {}

    def _build_defense(self, is_first_turn: bool, is_past_threshold: bool) -> Defense:
        spec, target, options = self._defense_spec, self.target, self.defense_options
        defense_type = options.defends
        if target.injuries.is_out:
            defense_type = "unaware"
        elif not is_first_turn and defense_type in ("unaware", "feinted"):
            defense_type = None
        has_penalty = target.is_penalized(is_past_threshold)
        if isinstance(spec, RollSpec) and spec.has_wound_penalty != has_penalty:
            spec = spec._replace(has_wound_penalty=has_penalty)
        return build_defense(
            target.rules,
            spec,
            defense_type,
            options.all_out_defense,
            self.context.vision == combat.BLIND,
            self._innate_spec,
        )

    def build_action(
        self,
        options: AttackOptions,
        action_count: int,
        extra_modifiers: Sequence[Modifier] = (),
        defense: Defense | None = None,
        plot_points: int = 0,
    ) -> AttackAction:
        """`action_count` excludes any free action. Nonzero `plot_points` replace those of the roll."""
        spec = self._attack_spec
        if plot_points or action_count != spec.action_count:
            spec = spec._replace(action_count=action_count, plot_points=plot_points or spec.plot_points)
        return AttackAction(
            build_attack_pool(spec, self.weapon, self.context, options, extra_modifiers),
            defense or self._build_defense(True, self._starts_past_threshold),
            build_hit_parameters(
                self.weapon,
                self.context,
                self.target,
                self.defense_options,
                self.attacker.traits,
                options.autofire,
            ),
            self.rules[combat.BURST].shots if options.burst else 1,
        )

    def list_actions(
        self, plan: AttackPlan, is_first_turn: bool = True, is_past_threshold: bool | None = None
    ) -> list[AttackAction]:
        """Return the attack actions of one turn. `is_past_threshold` defaults to the current state."""
        defense = self._build_defense(
            is_first_turn, self._starts_past_threshold if is_past_threshold is None else is_past_threshold
        )
        options, later_options = plan.options, plan.options.without_first_attack_bonuses()
        # The attack on a threatened target is not counted as an action.
        uncounted = int(is_first_turn and options.threatening)
        action_counts = [1] * uncounted + self.attacker.list_attack_action_counts(
            plan.attack_count - uncounted, plan.other_action_count, options.all_out
        )
        first = self.build_action(options if is_first_turn else later_options, action_counts[0], (), defense)
        actions = [first]
        if is_first_turn and plan.first_roll_plot_points:
            boosted = self.build_action(options, action_counts[0], (), defense, plan.first_roll_plot_points)
            rest = replace(first, roll_count=first.roll_count - 1)
            actions = [replace(boosted, roll_count=1), rest] if rest.roll_count else [boosted]
        return actions + [self.build_action(later_options, count, (), defense) for count in action_counts[1:]]

    def get_damage_distribution(self, action: AttackAction) -> DamageDistribution:
        """Return the distribution for one roll of `action`."""
        key = (_get_dice_key(action.pool), _get_dice_key(action.defense.roll), action.parameters.is_autofire)
        if not (damage := self._damage_distributions.get(key)):
            margins = build_margin_distribution(self.rules, action)
            damage = self._damage_distributions[key] = build_damage_distribution(
                action.parameters.damage_spec, margins
            )
        return damage

    def list_damage_distributions(self, actions: list[AttackAction]) -> DamageDistributions:
        """Return one distribution for each roll of `actions`."""
        if len(actions) > 1:
            _check_distinct_pool_count(actions)
        attacks: DamageDistributions = ()
        for action in actions:
            attacks += (self.get_damage_distribution(action),) * action.roll_count
        return attacks

    def list_attack_counts(self, plan: AttackPlan, turn_count: int) -> list[int]:
        """Return the attack actions made in each turn, allowing for aim, slow weapons and ammunition."""
        rounds_per_action, rounds_left = (
            count_rounds_per_action(self.rules, plan.options) or 0,
            plan.rounds_left,
        )
        counts = []
        for turn in range(-plan.delay_turns, turn_count - plan.delay_turns):
            planned = 0 if turn < 0 or turn % self.weapon.turns_per_shot else plan.attack_count
            counts.append(limit_attacks_to_rounds(self.rules, plan.options, planned, rounds_left))
            rounds_left = rounds_left and rounds_left - counts[-1] * rounds_per_action
        return counts

    def find_last_turn_with_rounds(self, plan: AttackPlan, turn_count: int) -> int | None:
        """Return the number of the last turn with an attack, or None if the ammunition is sufficient."""
        counts = self.list_attack_counts(plan, turn_count)
        if counts == self.list_attack_counts(replace(plan, rounds_left=None), turn_count):
            return None
        return max([number for number, count in enumerate(counts, 1) if count], default=0)

    def _build_turn(self, plan: AttackPlan, is_first_turn: bool) -> TurnDamage:
        if not plan.attack_count:
            return TurnDamage((), ())
        # Only a bleeding target can cross its threshold before the first attack.
        is_state_known = is_first_turn and not (plan.delay_turns and self.target.injuries.bleeding)
        states = (self._starts_past_threshold,) if is_state_known else (False, True)
        attacks = [
            self.list_damage_distributions(self.list_actions(plan, is_first_turn, state)) for state in states
        ]
        return TurnDamage(attacks[0], attacks[-1])

    def _get_later_turn(self, plan: AttackPlan) -> TurnDamage:
        """Cached, since many plans differ only in their first turn."""
        options = plan.options
        key = (options.all_out, options.burst, options.autofire, plan.attack_count, plan.other_action_count)
        if key not in self._later_turns:
            self._later_turns[key] = self._build_turn(plan, False)
        return self._later_turns[key]

    def list_turns(self, plan: AttackPlan, turn_count: int) -> list[TurnDamage]:
        turns = []
        for index, attack_count in enumerate(self.list_attack_counts(plan, turn_count)):
            turn_plan = (
                plan if attack_count == plan.attack_count else replace(plan, attack_count=attack_count)
            )
            turns.append(
                self._build_turn(turn_plan, True)
                if index == plan.delay_turns
                else self._get_later_turn(turn_plan)
            )
        return turns

"""Evaluates the pending attack: its dice, the totals that it still needs, and its effect on each target.

The path of every issue and missing total is relative to the encounter's raw input.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from stepdice.dice.notation import Dice
from stepdice.errors import InputError, NoResult, ValidationIssue
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import require_damaging_weapon, resolve_weapon
from stepdice.games.serenity.combat.attack import (
    AttackAction,
    calculate_hit_probability,
    count_rounds_per_action,
    resolve_attack,
)
from stepdice.games.serenity.combat.attack_modifiers import is_hand_to_hand, validate_attack
from stepdice.games.serenity.combat.damage import Damage, DamageSpec, resolve_damage
from stepdice.games.serenity.combat.engagement import Engagement
from stepdice.games.serenity.combat.explosions import (
    Blast,
    Throw,
    build_blast,
    build_throw,
    resolve_cover_dice,
)
from stepdice.games.serenity.combat.hit_resolution import HitResult, apply_damages
from stepdice.games.serenity.combat.maneuvers import (
    OPPOSED_MANEUVERS,
    OpposedManeuver,
    build_disarm_action,
    build_grip_pool,
    is_grip_successful,
)
from stepdice.games.serenity.combat.options import NO_TOTALS, AttackContext, AttackOptions, DefenseOptions
from stepdice.games.serenity.combat.totals import MissingTotalError, validate_pool_total
from stepdice.games.serenity.encounter.action_counts import count_actions_for_attack, count_actions_for_other
from stepdice.games.serenity.encounter.state import (
    Actors,
    AttackTarget,
    CombatantActor,
    Encounter,
    PendingAttack,
    count_rounds_left,
    is_held,
)
from stepdice.games.serenity.rolls.odds import build_opposed_distribution, calculate_success_probability
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import RollOptions
from stepdice.games.serenity.rolls.results import resolve_opposed_roll
from stepdice.games.serenity.rule_data.combat import BURST, DISARM
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.games.serenity.violations import build_violation
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.schema.paths import join_path

ATTACK_PATH = "action"


def get_target_path(target_id: str, *keys: str | int) -> str:
    return join_path(ATTACK_PATH, "targets", target_id, *keys)


class MissingValue(NamedTuple):
    """The field `key` of the pending attack, of one target, or of one of that target's rolls."""

    key: str
    dice: DicePool | Dice | None  # None if only the game master can supply it
    target_id: str = ""
    roll_number: int = 0

    @property
    def path(self) -> str:
        if not self.target_id:
            return join_path(ATTACK_PATH, self.key)
        return get_target_path(
            self.target_id, *(("rolls", self.roll_number) if self.roll_number else ()), self.key
        )


class GripResult(NamedTuple):
    """The roll to hold on to a weapon. `succeeded` is None until a hit calls for it and it is made."""

    pool: DicePool
    probability: Fraction
    succeeded: bool | None


class ManeuverResult(NamedTuple):
    """`pools` are the attacker's and the target's. `succeeded` is None while a total is missing."""

    target_id: str
    maneuver: OpposedManeuver
    pools: tuple[DicePool, DicePool]
    probability: Fraction
    succeeded: bool | None


@dataclass(frozen=True)
class TargetResult:
    """The effect on one target of `action`, or else `blast`. A hit is None while a total is missing."""

    target_id: str
    damage_spec: DamageSpec
    hits: list[HitResult | None]  # one for each roll
    action: AttackAction | None = None
    hit_probability: Fraction | None = None
    grip: GripResult | None = None  # against a disarm
    blast: Blast | None = None

    def apply_hits(self, target: CombatantActor) -> CombatantActor:
        return apply_damages(target, self.damage_spec, [hit.damage for hit in self.hits if hit])


def is_area_attack(rules: Rulebook, attack: PendingAttack) -> bool:
    """Whether one attack roll serves any number of targets."""
    return not attack.maneuver and (
        attack.fire == "autofire" or resolve_weapon(rules, attack.weapon).type == "explosive"
    )


@lru_cache(maxsize=256)
def _build_action(
    attacker: Actor,
    attack_roll: RollOptions,
    weapon: Weapon,
    context: AttackContext,
    options: AttackOptions,
    target: Actor,
    defense_roll: RollOptions,
    defense_options: DefenseOptions,
    is_disarm: bool,
) -> tuple[AttackAction, Fraction]:
    """Return the action and its hit probability. Cached, since typing a total changes no argument."""
    engagement = Engagement(attacker, attack_roll, weapon, context, target, defense_roll, defense_options)
    action_count = attack_roll.action_count
    action = (
        build_disarm_action(engagement, options, action_count)
        if is_disarm
        else engagement.build_action(options, action_count)
    )
    return action, calculate_hit_probability(attacker.rules, action)


class AttackResolution:
    """`errors` and `missing_values` prevent applying the attack. `violations` do not."""

    def __init__(self, rules: Rulebook, attack: PendingAttack, actors: Actors) -> None:
        attack = replace(attack, fire="single") if attack.maneuver else attack
        self.rules, self.attack, self.actors = rules, attack, actors
        self.attacker = actors[attack.attacker_id]
        self.weapon = resolve_weapon(rules, attack.weapon)
        self.opposed_maneuver = OPPOSED_MANEUVERS.get(attack.maneuver or "")
        self.is_explosion = self.weapon.type == "explosive" and not attack.maneuver
        self.is_area = is_area_attack(rules, attack)
        self.options = attack.to_options(attack.fire == "burst", attack.fire == "autofire")
        is_round_count_typed = self.options.autofire and attack.rounds is not None
        self.round_count = (
            attack.rounds if is_round_count_typed else count_rounds_per_action(rules, self.options)
        )
        self.throw: Throw | None = None
        self.is_throw_missed = False
        self.target_results: list[TargetResult] = []
        self.maneuver_result: ManeuverResult | None = None
        self.missing_values: list[MissingValue] = []
        self.errors: list[ValidationIssue] = []
        self.violations: list[ValidationIssue] = []

        circumstances = {field.name: getattr(attack, field.name) for field in get_fields(AttackContext)}
        self._context = replace(AttackContext(**circumstances), prone=self.attacker.character.prone)
        self._attack_roll = RollOptions(
            skill_steps=attack.skill_steps,
            action_count=count_actions_for_attack(self.attacker, attack.all_out),
            plot_points=attack.plot_points,
            allows_free_action=False,  # it is already deducted
        )
        try:
            self._resolve_targets()
        except InputError as error:
            self.errors.append(error.problems[0].with_parent_path(ATTACK_PATH))
        except NoResult as error:
            self.errors.append(ValidationIssue(join_path(ATTACK_PATH, "range"), error.reason, error.rule))
        self._validate_attacker()

    def __eq__(self, other: object) -> bool:
        """Two resolutions of the same inputs are equal, whatever has happened to uninvolved combatants."""
        return isinstance(other, AttackResolution) and self._inputs == other._inputs

    @property
    def _inputs(self) -> tuple[object, ...]:
        targets = [self.actors[target_id] for target_id in self.target_ids]
        holds = [is_held(target.character, self.actors) for target in targets]
        return self.rules, self.attack, self.attacker, targets, holds

    @property
    def target_ids(self) -> list[str]:
        return (
            [self.maneuver_result.target_id]
            if self.maneuver_result
            else [result.target_id for result in self.target_results]
        )

    @property
    def is_ready(self) -> bool:
        return not (self.missing_values or self.errors) and (self.is_area or bool(self.target_ids))

    @property
    def is_placed_explosive(self) -> bool:
        return self.is_explosion and self.attack.placed

    @property
    def roll_count(self) -> int:
        """The attack rolls, and the defense rolls of each target."""
        return self.rules[BURST].shots if self.options.burst and not self.is_explosion else 1

    @property
    def attacker_plot_point_cost(self) -> int:
        return 0 if self.is_placed_explosive else self.attack.plot_points * self.roll_count

    def _add_violations(self, *violations: ValidationIssue) -> None:
        self.violations += [violation for violation in violations if violation not in self.violations]

    def _add_missing_value(self, missing: MissingValue) -> None:
        if missing not in self.missing_values:
            self.missing_values.append(missing)

    def _resolve_targets(self) -> None:
        attack = self.attack
        if not attack.maneuver:
            require_damaging_weapon(self.rules, attack.weapon)
        if self.is_explosion and not attack.placed:
            self._resolve_throw()
        targets = [
            (target_id, target) for target_id, target in attack.targets.items() if target_id in self.actors
        ]
        for target_id, target in targets if self.is_area else targets[:1]:
            if self.opposed_maneuver:
                self.maneuver_result = self._resolve_maneuver(self.opposed_maneuver, target_id, target)
            elif self.is_explosion:
                self.target_results.append(self._resolve_blast(target_id, target))
            else:
                self.target_results.append(self._resolve_action(target_id, target))
            actor = self.actors[target_id]
            if target.plot_points * self.roll_count + target.grip_plot_points > actor.plot_points:
                path = get_target_path(target_id, "plot_points" if target.plot_points else "grip_plot_points")
                self._add_violations(build_violation(path, f"{actor.name} holds fewer", "plot-points"))

    def _validate_attacker(self) -> None:
        def add_violation(key: str, message: str, rule: str = "") -> None:
            self._add_violations(build_violation(join_path(ATTACK_PATH, key), message, rule))

        attacker = self.attacker
        rounds_left = count_rounds_left(attacker.character, self.weapon)
        if not self.opposed_maneuver and rounds_left is not None and rounds_left < (self.round_count or 1):
            add_violation("weapon", f"it has {rounds_left} in the magazine", "ammunition")
        if self.options.autofire and self.weapon.magazine and self.round_count is None:
            add_violation("rounds", "no dice are removed until you enter a number", "ammunition")
        if self.attacker_plot_point_cost > attacker.plot_points:
            add_violation("plot_points", f"{attacker.name} holds fewer", "plot-points")
        if not attacker.can_act:
            add_violation("by", f"{attacker.name} is unable to act")

    def _check_total(self, field: MissingValue, total: int | None) -> None:
        if isinstance(field.dice, DicePool) and total is not None:
            self._add_violations(*validate_pool_total(field.dice, total, field.path))

    def _build_defense_options(self, target_id: str, target: AttackTarget) -> DefenseOptions:
        actor = self.actors[target_id]
        combatant, defense_type = actor.character, target.defends
        is_feinted = combatant.feinted_by == self.attack.attacker_id and is_hand_to_hand(
            self.weapon, self._context
        )
        restrictions = (
            (is_feinted, "after the feint", "feint"),
            (combatant.all_out, "after an all-out attack", "all-out-attack"),
            (combatant.lost_turns, "unable to act", "keeping-turns"),
        )
        for applies, cause, rule in restrictions:
            if applies and defense_type in ("dodge", "block"):
                message = f"{cause}, {actor.name} has only innate defense"
                self._add_violations(build_violation(get_target_path(target_id, "defends"), message, rule))
                defense_type = "innate"
        return DefenseOptions(
            defends="held" if is_held(combatant, self.actors) else defense_type,
            cover=combatant.cover,
            target_prone=combatant.prone,
            all_out_defense=combatant.all_out_defense,
        )

    def _resolve_action(self, target_id: str, target: AttackTarget) -> TargetResult:
        actor, defense_options = self.actors[target_id], self._build_defense_options(target_id, target)
        defense_roll = RollOptions(
            action_count=count_actions_for_other(actor), plot_points=target.plot_points
        )
        is_disarm = self.attack.maneuver == "disarm"
        action, probability = _build_action(
            self.attacker,
            self._attack_roll,
            self.weapon,
            self._context,
            self.options,
            actor,
            defense_roll,
            defense_options,
            is_disarm,
        )
        self._add_violations(
            *validate_attack(
                self.rules,
                self.weapon,
                self._context,
                self.options,
                defense_options,
                self.attacker.character.attacks + 1,
                path=ATTACK_PATH,
                defense_path=get_target_path(target_id),
                fire_mode_key="fire",
                attack_count_key="weapon",
            )
        )
        hits = [
            self._resolve_hit(action, target_id, target, number) for number in range(1, action.roll_count + 1)
        ]
        grip = None
        if is_disarm:
            (hit,) = hits
            hits = [hit and replace(hit, damage=Damage())]
            grip = self._resolve_grip(target_id, target, hit is not None and hit.margin is not None)
        return TargetResult(target_id, action.parameters.damage_spec, hits, action, probability, grip)

    def _resolve_hit(
        self, action: AttackAction, target_id: str, target: AttackTarget, roll_number: int
    ) -> HitResult | None:
        totals, defense = target.rolls.get(str(roll_number), NO_TOTALS), action.defense.roll
        attack_field = MissingValue("attack_total", action.pool, target_id, roll_number)
        defense_field = MissingValue(
            "defense_total", None if isinstance(defense, int) else defense, target_id, roll_number
        )
        if self.is_area:
            totals = replace(totals, attack_total=self.attack.attack_total, botched=self.attack.botched)
            attack_field = MissingValue("attack_total", action.pool)
        self._check_total(attack_field, totals.attack_total)
        self._check_total(defense_field, totals.defense_total)
        try:
            return resolve_attack(
                self.rules, action, totals, get_target_path(target_id, "rolls", roll_number)
            )
        except MissingTotalError as error:
            fields = {field.key: field for field in (attack_field, defense_field)}
            self._add_missing_value(
                fields.get(error.key) or MissingValue(error.key, error.dice, target_id, roll_number)
            )
        except InputError as error:
            self.errors += error.problems
        return None

    def _resolve_grip(self, target_id: str, target: AttackTarget, is_hit: bool) -> GripResult:
        pool, succeeded = build_grip_pool(self.actors[target_id], plot_points=target.grip_plot_points), None
        field = MissingValue("grip_total", pool, target_id)
        self._check_total(field, target.grip_total)
        if is_hit and target.grip_total is not None:
            succeeded = is_grip_successful(self.rules, pool, target.grip_total)
        elif is_hit:
            self._add_missing_value(field)
        return GripResult(pool, calculate_success_probability(pool, self.rules[DISARM].difficulty), succeeded)

    def _resolve_maneuver(
        self, maneuver: OpposedManeuver, target_id: str, target: AttackTarget
    ) -> ManeuverResult:
        pool = maneuver.initiator.build_pool(self.attacker, self._attack_roll)
        opposing_pool = maneuver.opponent.build_pool(
            self.actors[target_id], RollOptions(plot_points=target.plot_points)
        )
        totals = target.rolls.get("1", NO_TOTALS)
        succeeded = resolve_opposed_roll(
            pool, totals.attack_total, totals.defense_total, totals.botched or pool.is_empty
        )
        for field, total in (
            (MissingValue("attack_total", pool, target_id, 1), totals.attack_total),
            (MissingValue("defense_total", opposing_pool, target_id, 1), totals.defense_total),
        ):
            self._check_total(field, total)
            if succeeded is None and total is None:
                self._add_missing_value(field)
        probability = build_opposed_distribution(pool, opposing_pool).get_probability_at_least(0)
        return ManeuverResult(target_id, maneuver, (pool, opposing_pool), probability, succeeded)

    def _resolve_throw(self) -> None:
        attack = self.attack
        self.throw = build_throw(
            self.attacker, self._attack_roll, self.weapon, attack.launched, self._context, attack
        )
        field = MissingValue("attack_total", self.throw.pool)
        self._check_total(field, attack.attack_total)
        if attack.attack_total is None:
            self._add_missing_value(field)
        else:
            self.is_throw_missed = self.throw.is_miss(attack.attack_total, attack.botched)

    def _resolve_blast(self, target_id: str, target: AttackTarget) -> TargetResult:
        actor = self.actors[target_id]
        distance = target.missed_distance if self.is_throw_missed else target.distance
        is_determined = distance is not None and not (self.throw and self.attack.attack_total is None)
        if distance is None:
            self._add_missing_value(MissingValue("missed_distance", None, target_id))
        try:
            cover_dice = resolve_cover_dice(
                self.rules, actor.character.cover, target.cover_dice, get_target_path(target_id)
            )
        except InputError as error:
            self.errors += error.problems
            cover_dice, is_determined = 0, False
        blast = build_blast(self.weapon, actor, distance or 0, cover_dice)
        hit = (
            self._resolve_blast_hit(blast.damage_spec, target_id, target, distance or 0)
            if is_determined
            else None
        )
        return TargetResult(target_id, blast.damage_spec, [hit], blast=blast)

    def _resolve_blast_hit(
        self, spec: DamageSpec, target_id: str, target: AttackTarget, distance: int
    ) -> HitResult | None:
        if spec.dice is None:
            return HitResult(None, "The blast does not reach", "explosions")
        totals = target.rolls.get("1", NO_TOTALS)
        try:
            damage = resolve_damage(
                self.rules, spec, None, totals.weapon_roll, totals, get_target_path(target_id, "rolls", 1)
            )
            return HitResult(0, f"At {distance} ft", "explosions", damage)
        except MissingTotalError as error:
            self._add_missing_value(MissingValue(error.key, error.dice, target_id, 1))
        except InputError as error:
            self.errors += error.problems
        return None


def resolve_pending_attack(rules: Rulebook, encounter: Encounter, actors: Actors) -> AttackResolution | None:
    """Return None if no attack is pending, or its attacker has left the fight."""
    attack = encounter.pending_attack
    return AttackResolution(rules, attack, actors) if attack and attack.attacker_id in actors else None

"""One attack action: what each side rolls, the exact odds of each margin, and its resolution."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from stepdice.dice.distribution import Distribution
from stepdice.dice.roller import roll_dice
from stepdice.errors import InputError, ValidationIssue
from stepdice.games.serenity.combat.attack_modifiers import list_skill_modifiers
from stepdice.games.serenity.combat.hit_resolution import (
    HitParameters,
    HitResult,
    calculate_margin,
    resolve_hit,
)
from stepdice.games.serenity.combat.options import (
    NO_TOTALS,
    AttackContext,
    AttackOptions,
    AttackTotals,
    DefenseType,
)
from stepdice.games.serenity.rolls.odds import build_non_botch_distribution, build_total_distribution
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec, build_pool
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.games.serenity.rule_data import combat
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Defense:
    label: str
    rule: str
    roll: DicePool | int

    @property
    def is_action(self) -> bool:
        return self.rule in ("block", "dodge")

    @property
    def fixed_total(self) -> int | None:
        return self.roll if isinstance(self.roll, int) else None

    @property
    def distribution(self) -> Distribution:
        return (
            Distribution.from_constant(self.roll)
            if isinstance(self.roll, int)
            else build_total_distribution(self.roll)
        )


@dataclass(frozen=True, slots=True)
class AttackAction:
    """One action of `roll_count` independent attacks, which is more than 1 for a burst."""

    pool: DicePool
    defense: Defense
    parameters: HitParameters
    roll_count: int

    @property
    def attacker_plot_point_cost(self) -> int:
        """A Plot Point die is bought for each roll."""
        return self.pool.plot_points * self.roll_count

    @property
    def defender_plot_point_cost(self) -> int:
        return 0 if isinstance(self.defense.roll, int) else self.defense.roll.plot_points * self.roll_count


def count_rounds_per_action(rules: Rulebook, options: AttackOptions) -> int | None:
    """Return the ammunition that one action uses, or None for autofire if no house rule supplies it."""
    if options.autofire:
        return rules[combat.AUTOFIRE_ROUNDS]
    return rules[combat.BURST].shots if options.burst else 1


def limit_attacks_to_rounds(
    rules: Rulebook, options: AttackOptions, attack_count: int, rounds_left: int | None
) -> int:
    if rounds_left is None or not (rounds_per_action := count_rounds_per_action(rules, options)):
        return attack_count
    return min(attack_count, rounds_left // rounds_per_action)


def build_attack_pool(
    spec: RollSpec,
    weapon: Weapon,
    context: AttackContext,
    options: AttackOptions,
    extra_modifiers: Sequence[Modifier] = (),
) -> DicePool:
    """Return the pool of `spec` with the attack's modifiers. `extra_modifiers` are further skill steps."""
    rules = spec.rules
    if context.prone:
        prone = Modifier("Prone", rules[combat.PRONE_STEPS], "prone")
        spec = spec._replace(
            attribute_modifiers=(*spec.attribute_modifiers, prone),
            second_attribute_modifiers=(*spec.second_attribute_modifiers, prone),
        )
    if options.threatening:
        spec = spec._replace(action_count=1)
    if modifiers := (*list_skill_modifiers(rules, weapon, context, options), *extra_modifiers):
        spec = spec._replace(skill_modifiers=spec.skill_modifiers + modifiers)
    return build_pool(spec)


def build_defense(
    rules: Rulebook,
    roll: RollSpec | int,
    defense_type: DefenseType | None,
    is_all_out: bool,
    is_blind: bool,
    innate_roll: RollSpec | None = None,
) -> Defense:
    """`roll` is the target's block or dodge, or a fixed total.

    `innate_roll` gives the trait effects of an innate defense, which may differ from those of `roll`.
    """
    if defense_type in ("unaware", "held") and not (is_blind and isinstance(roll, RollSpec)):
        return Defense(defense_type.title(), "easy-target", rules[combat.EASY_TARGET_DEFENSE])
    if isinstance(roll, int):
        return Defense("Defense", "defense-total", roll)
    has_skill_die = roll.skill or roll.second_attribute or roll.skill_steps > 0
    defense_type = defense_type or ("dodge" if has_skill_die or is_all_out else "innate")
    label, rule = (
        ("Innate, after a feint", "feint") if defense_type == "feinted" else ("Innate", "innate-defense")
    )
    if defense_type in ("block", "dodge"):
        if is_all_out:
            bonus = Modifier("All-out defense", rules[combat.ALL_OUT_DEFENSE_STEPS], "all-out-defense")
            roll = roll._replace(skill_modifiers=(*roll.skill_modifiers, bonus))
        if not (pool := build_pool(roll)).is_action_lost:
            return Defense(defense_type.title(), defense_type, pool)
        label, rule = f"Innate, as the {defense_type} is lost", "below-d2"
    if has_skill_die or roll.skill_steps or roll.skill_modifiers or roll.action_count > 1:
        roll = roll._replace(
            skill=None, second_attribute=None, skill_steps=0, action_count=1, skill_modifiers=()
        )
    if innate_roll:
        roll = roll._replace(
            attribute_modifiers=innate_roll.attribute_modifiers, plot_point_rate=innate_roll.plot_point_rate
        )
    return Defense(label, rule, build_pool(roll))


def build_margin_distribution(rules: Rulebook, action: AttackAction) -> Distribution:
    """Return the count of hits at each margin, for one roll. The rest of the denominator are misses."""
    parameters, attack, defense = (
        action.parameters,
        build_non_botch_distribution(action.pool),
        action.defense.distribution,
    )
    if parameters.defense_difficulty is None:
        minimum, counts, denominator = attack.subtract(defense)
        minimum -= parameters.defense_bonus
        return (
            Distribution(0, counts[-minimum:], denominator)
            if minimum < 0
            else Distribution(minimum, counts, denominator)
        )
    counts_by_margin = Counter({0: 0})
    attack_outcomes = [(total, count, False) for total, count in attack.items]
    attack_outcomes += [] if action.pool.is_empty else [(attack.minimum, 1, True)]
    for defense_total, defense_count in defense.shift(parameters.defense_bonus).items:
        if defense_total >= parameters.defense_difficulty:
            break
        for total, count, botched in attack_outcomes:
            if (margin := calculate_margin(rules, parameters, total, defense_total, botched)) is not None:
                counts_by_margin[margin] += count * defense_count
    return Distribution.from_counts(counts_by_margin)._replace(
        denominator=attack.denominator * defense.denominator
    )


def calculate_hit_probability(rules: Rulebook, action: AttackAction) -> Fraction:
    return build_margin_distribution(rules, action).get_probability_at_least(0)


def resolve_attack(rules: Rulebook, action: AttackAction, totals: AttackTotals, path: str = "") -> HitResult:
    """Call `resolve_hit`, with any botch that the total implies and any fixed defense of `action`."""
    if action.pool.is_empty:
        return HitResult(None, "The attack has no dice to roll", "below-d2")
    if action.pool.is_certain_botch(totals.attack_total):
        totals = replace(totals, botched=True)
    return resolve_hit(rules, action.parameters, totals, path, action.defense.fixed_total)


def resolve_partial_attack(
    rules: Rulebook, action: AttackAction, totals: AttackTotals, path: str
) -> tuple[HitResult | None, tuple[ValidationIssue, ...]]:
    """As `resolve_attack`, but returns the issues of incomplete `totals` instead of raising them."""
    try:
        return resolve_attack(rules, action, totals, path), ()
    except InputError as error:
        return None, () if totals == NO_TOTALS else error.problems


def roll_attack(action: AttackAction, rng: Random) -> AttackTotals:
    """Roll every die that one attack of `action` could need."""
    attack, defense, damage = (
        roll_pool(action.pool, rng),
        action.defense.roll,
        action.parameters.damage_spec.dice,
    )
    return AttackTotals(
        attack_total=attack.total,
        botched=attack.is_botch,
        defense_total=defense if isinstance(defense, int) else roll_pool(defense, rng).total,
        weapon_roll=roll_dice(damage.dice, rng).total if damage else None,
    )


def list_attack_rolls(actions: Sequence[AttackAction]) -> list[AttackAction]:
    """Return each of `actions` once for each of its rolls."""
    return [action for action in actions for _ in range(action.roll_count)]

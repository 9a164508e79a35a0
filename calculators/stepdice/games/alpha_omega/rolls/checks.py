"""A roll of some or all of a pool's dice, with its bonus, against a DR."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated, NamedTuple

from stepdice.dice.distribution import Distribution, build_sum_distribution
from stepdice.dice.expression import MAX_DICE_COUNT
from stepdice.dice.notation import Dice
from stepdice.dice.roller import RollResult, roll_dice
from stepdice.errors import InputError
from stepdice.games.alpha_omega.rolls.pools import DicePool, PoolRequest, build_pool
from stepdice.games.alpha_omega.rule_data.pools import DIFFICULTIES, Bonus
from stepdice.games.alpha_omega.rule_data.states import EMOTION
from stepdice.games.alpha_omega.states.modifiers import (
    MENTAL_CHECKS,
    CheckKind,
    list_state_modifiers,
    list_state_rulings,
)
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True, kw_only=True)
class RollRequest(PoolRequest):
    bonus: Bonus = 0
    # The sizes of the dice to roll. None rolls the whole pool.
    use_dice: Annotated[tuple[int, ...] | None, FieldSpec(max_length=MAX_DICE_COUNT)] = None


class RollSpec(NamedTuple):
    """The `dice` selected from `pool`, and the modifiers that are added to their sum."""

    pool: DicePool
    dice: Dice
    bonus_modifiers: list[Modifier]
    rulings: list[str]

    @property
    def bonus(self) -> int:
        return sum_modifiers(self.bonus_modifiers)

    @property
    def dice_with_bonus(self) -> Dice:
        return Dice(self.dice.sides, bonus=self.bonus)

    @property
    def total_distribution(self) -> Distribution:
        return build_sum_distribution(self.dice.sides).shift(self.bonus)

    def get_success_probability(self, dr: int) -> Fraction:
        return build_sum_distribution(self.dice.sides).get_probability_at_least(dr - self.bonus)

    def without_dice(self, indexes: Container[int]) -> RollSpec:
        """Return this roll with every die of the pool except those at `indexes`. It may have no dice."""
        sides = tuple(size for index, size in enumerate(self.pool.dice.sides) if index not in indexes)
        return self._replace(dice=Dice(sides))

    def roll(self, rng: Random) -> RollResult:
        return roll_dice(self.dice_with_bonus, rng)


def is_success(total: int, dr: int) -> bool:
    """A tie succeeds (R1)."""
    return total >= dr


def list_bonus_modifiers(rules: Rulebook, request: PoolRequest, bonus: int) -> list[Modifier]:
    modifiers = [Modifier("Ranks and bonus", bonus, "skill-check")] if bonus else []
    if request.check in MENTAL_CHECKS:
        modifiers += list_state_modifiers(rules, EMOTION, request.emotion_level, "mental_bonus")
    return modifiers


def _select_dice(pool_dice: Dice, use_dice: tuple[int, ...] | None) -> Dice:
    if use_dice is None:
        return pool_dice
    if not use_dice:
        raise InputError("use_dice", "choose at least one die", "r7-shared-dice")
    if Counter(use_dice) - Counter(pool_dice.sides):
        message = f"these dice are not all in the pool, which is {pool_dice}"
        raise InputError("use_dice", message, "r7-shared-dice")
    return Dice(tuple(sorted(use_dice, reverse=True)))


def build_roll_spec(rules: Rulebook, request: RollRequest) -> RollSpec:
    """Raise NoResult if a State blocks the roll."""
    pool = build_pool(rules, request)
    bonus_modifiers = list_bonus_modifiers(rules, request, request.bonus)
    rulings = ["r1-ties", *pool.rulings, "r7-shared-dice"]
    if request.check in MENTAL_CHECKS:
        rulings += [ruling for ruling in list_state_rulings(bonus_modifiers) if ruling not in rulings]
    return RollSpec(pool, _select_dice(pool.dice, request.use_dice), bonus_modifiers, rulings)


def get_named_drs(rules: Rulebook, check: CheckKind) -> dict[str, int]:
    """Return the DR of each named difficulty for `check`, easiest first."""
    return {row.name: row.quality if check == "quality" else row.skill for row in rules[DIFFICULTIES]}


def resolve_dr(rules: Rulebook, difficulty: int | str, check: CheckKind) -> int:
    """`difficulty` is a DR, or the lowercase name of one."""
    if isinstance(difficulty, int):
        return difficulty
    return next(dr for name, dr in get_named_drs(rules, check).items() if name.lower() == difficulty)

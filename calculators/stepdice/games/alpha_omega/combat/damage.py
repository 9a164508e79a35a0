"""The damage of one hit."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from stepdice.dice.distribution import Distribution, build_sum_distribution
from stepdice.dice.notation import Dice
from stepdice.dice.roller import RollResult, roll_dice
from stepdice.errors import InputError
from stepdice.games.alpha_omega.actor import Actor
from stepdice.games.alpha_omega.rolls.moves import AttackKind, DamageType
from stepdice.games.alpha_omega.rule_data.damage import CRITICAL_MULTIPLIER
from stepdice.games.alpha_omega.states.modifiers import list_state_rulings
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook

MAX_DAMAGE = 20_000
MAX_FACE_SUM = 1000


def subtract_resistance(damage: int, resistance_modifiers: Sequence[Modifier]) -> int:
    return max(0, damage - sum_modifiers(resistance_modifiers))


class DamageSpec(NamedTuple):
    dice: Dice
    bonus_modifiers: Sequence[Modifier] = ()
    resistance_modifiers: Sequence[Modifier] = ()
    critical_multiplier: int = 1

    @property
    def rulings(self) -> list[str]:
        return [
            *(["r17-criticals"] if self.critical_multiplier != 1 else []),
            *(["r21-multipliers"] if self.dice.multiplier != 1 else []),
            *(["r22-resistance"] if self.resistance_modifiers else []),
            "r24-bleeding-rows",
            *list_state_rulings([*self.bonus_modifiers, *self.resistance_modifiers]),
        ]

    def calculate_damage(self, face_sum: int) -> int:
        """Apply the multiplier (R21), the bonuses, a critical (R17) and resistance (R22), in that order."""
        total = face_sum * self.dice.multiplier + self.dice.bonus + sum_modifiers(self.bonus_modifiers)
        return subtract_resistance(total * self.critical_multiplier, self.resistance_modifiers)

    def roll(self, rng: Random) -> RollResult:
        """Return a roll whose `total` is the damage after resistance."""
        result = roll_dice(self.dice, rng)
        return result._replace(total=self.calculate_damage(sum(result.faces)))


def build_damage_spec(
    rules: Rulebook,
    attacker: Actor,
    target: Actor,
    dice: Dice,
    kind: AttackKind | None,
    damage_type: DamageType,
    *,
    bonus: int = 0,
    is_doubled: bool = False,
) -> DamageSpec:
    """`kind` is None for damage that is not an attack, which the attacker's States do not modify."""
    bonus_modifiers = [Modifier("Bonus", bonus, "damage-roll")] if bonus else []
    if kind:
        bonus_modifiers += attacker.list_damage_modifiers(rules, kind)
    return DamageSpec(
        dice,
        bonus_modifiers,
        target.list_resistance_modifiers(rules, damage_type),
        rules[CRITICAL_MULTIPLIER] if is_doubled else 1,
    )


def build_damage_distribution(damage: DamageSpec, dice_field: str) -> Distribution:
    """Raise InputError for `dice_field` if the hit exceeds MAX_FACE_SUM or MAX_DAMAGE."""
    dice = damage.dice
    if sum(dice.sides) > MAX_FACE_SUM:
        raise InputError(
            dice_field, f"the dice can add up to {MAX_FACE_SUM:,} at most, before any multiplier"
        )
    if (dice.maximum + sum_modifiers(damage.bonus_modifiers)) * damage.critical_multiplier > MAX_DAMAGE:
        raise InputError(dice_field, f"one hit can be calculated up to {MAX_DAMAGE:,} damage")
    return build_sum_distribution(dice.sides).map(damage.calculate_damage)

"""Explosions: the throw, and the damage dice that reach each distance."""

from dataclasses import replace
from typing import NamedTuple

from stepdice.dice.distribution import Distribution
from stepdice.dice.notation import Dice
from stepdice.errors import InputError
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import resolve_weapon
from stepdice.games.serenity.combat.attack import build_attack_pool
from stepdice.games.serenity.combat.attack_modifiers import list_vision_bonuses
from stepdice.games.serenity.combat.damage import DamageSpec, build_damage_spec
from stepdice.games.serenity.combat.damage_distribution import DamageDistribution, build_damage_distribution
from stepdice.games.serenity.combat.options import AttackContext, AttackStance
from stepdice.games.serenity.combat.requests import select_attack_request
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest
from stepdice.games.serenity.rule_data import combat
from stepdice.games.serenity.rule_data.gear import DamageDice, Weapon
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path


class Throw(NamedTuple):
    request: RollRequest
    pool: DicePool
    difficulty_terms: list[Modifier]

    @property
    def difficulty(self) -> int:
        return sum_modifiers(self.difficulty_terms)

    def is_miss(self, total: int | None, botched: bool) -> bool:
        """A throw that has no `total` yet is not a miss."""
        return botched or (total is not None and not self.pool.is_success(total, self.difficulty))


class Blast(NamedTuple):
    """What reaches one target. `damage_spec.dice` is None if nothing does."""

    dice_count_terms: list[Modifier]
    damage_spec: DamageSpec

    def build_distribution(self) -> DamageDistribution:
        return build_damage_distribution(self.damage_spec, Distribution.from_constant(0))


def build_throw(
    thrower: Actor,
    roll_options: RollOptions,
    explosive: Weapon,
    is_launched: bool,
    context: AttackContext,
    stance: AttackStance,
) -> Throw:
    if context.vision == combat.BLIND:
        raise InputError("vision", "the rules do not cover a blind throw: say where it lands", "missed-throw")
    rules = thrower.rules
    weapon = resolve_weapon(rules, "grenade-launcher") if is_launched else replace(explosive, increment=None)
    request = select_attack_request(thrower, replace(weapon, type=weapon.type or "explosive"), False)
    if stance.all_out:
        roll_options = roll_options._replace(allows_free_action=False)
    spec = thrower.build_roll(request, roll_options, ("Agility", "Skill"))
    difficulty = Modifier("To land on target", rules[combat.EXPLOSION].difficulty, "explosions")
    pool = build_attack_pool(spec, weapon, context, stance.to_options())
    return Throw(request, pool, [difficulty, *list_vision_bonuses(rules, weapon, context)])


def resolve_cover_dice(rules: Rulebook, cover: str, typed_count: int | None, path: str = "") -> int:
    """Return the dice that `cover` removes. `typed_count` overrides the chart, if there is one."""
    if cover == combat.NO_COVER:
        return 0
    count = rules[combat.EXPLOSION_COVER].get(cover) if typed_count is None else typed_count
    if count is None:
        message = f"see the published rulebook: how many dice does {cover} cover take away?"
        raise InputError(join_path(path, "cover_dice"), message, "explosion-cover")
    return count


def build_blast(explosive: Weapon, target: Actor, distance: int, cover_dice: int = 0) -> Blast:
    if not (explosive.damage and explosive.increment):
        raise InputError("weapon", "an explosive needs its damage and its increment", "explosions")
    full_dice = explosive.damage.dice
    dice_count = len(full_dice.sides)
    extra_increments = max(0, distance - 1) // explosive.increment
    lost_count = min(dice_count, extra_increments * target.rules[combat.EXPLOSION].dice_lost)
    terms = [
        Modifier(explosive.title, dice_count, explosive.id or "explosions"),
        Modifier(f"Increment {extra_increments + 1:,} at {distance:,} ft", -lost_count, "explosions"),
        Modifier("Cover", -min(cover_dice, dice_count - lost_count), "explosion-cover"),
    ]
    sides = full_dice.sides[: sum_modifiers(terms)]
    damage = (
        DamageDice(Dice(sides, full_dice.multiplier, full_dice.bonus), explosive.damage.type)
        if sides
        else None
    )
    damage_spec = build_damage_spec(replace(explosive, damage=damage), target, is_blast=True)
    return Blast([term for term in terms if term.amount], damage_spec)

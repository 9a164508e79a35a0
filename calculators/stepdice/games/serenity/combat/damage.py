"""From the margin of a hit and the weapon's roll to Stun and Wounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, sub
from typing import NamedTuple

from stepdice.dice.notation import Dice, StepDie
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.traits import Traits, find_effects
from stepdice.games.serenity.combat.options import DamageReduction
from stepdice.games.serenity.combat.totals import require_total
from stepdice.games.serenity.rolls.pool import get_plot_die
from stepdice.games.serenity.rule_data.combat import CalledShotRow
from stepdice.games.serenity.rule_data.gear import Armor, DamageDice, Weapon
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class DamageSpec:
    """How a hit by one weapon damages one target."""

    weapon: Weapon
    dice: DamageDice | None
    margin_type: str  # B splits the margin between Stun and Wounds; S makes it all Stun
    margin_rule: str
    armor: Armor | None  # the piece whose rating counts
    converting_armor: Armor | None  # the piece that converts Wounds to Stun
    max_converted_wounds: int
    extra_stun_modifiers: tuple[Modifier, ...]
    causes_bleeding: bool

    @property
    def is_burn(self) -> bool:
        return "burns" in self.weapon.special


class DamageLine(NamedTuple):
    label: str
    stun: int
    wounds: int
    rule: str


class Damage(NamedTuple):
    """`lines` sum to `stun` and `wounds`."""

    stun: int = 0
    wounds: int = 0
    lines: tuple[DamageLine, ...] = ()


# Parallel lists of Stun and Wounds, so that one pass handles one hit or every outcome of an attack.
type DamageVectors = tuple[list[int], list[int]]

_UNLIMITED = 10**6


def _apply_weapon_steps(rules: Rulebook, damage: DamageDice, step_count: int) -> DamageDice:
    """Step all the dice if together they are on the ladder, else the largest."""
    ladder, dice = rules[LADDER], damage.dice
    for count in (len(dice.sides), 1):
        if (die := StepDie(dice.sides[:count])) in ladder.dice:
            stepped = ladder.apply_steps(die, step_count) or ladder.dice[0]
            sides = tuple(sorted(stepped.sides + dice.sides[count:], reverse=True))
            return DamageDice(Dice(sides, dice.multiplier, dice.bonus), damage.type)
    return damage


def _rank_armor(armor: Armor) -> tuple[int, bool]:
    return (armor.rating.points, not armor.rating.wounds_only) if armor.rating else (0, False)


def build_damage_spec(
    weapon: Weapon,
    target: Actor,
    attacker_traits: Traits = (),
    called_shot: CalledShotRow | None = None,
    is_blast: bool = False,
) -> DamageSpec:
    dice, margin_type, margin_rule = weapon.damage, "B", "basic-damage"
    if "all-stun" in weapon.special:
        dice, margin_type, margin_rule = dice and DamageDice(dice.dice, "S"), "S", "stun-weapons"
    elif weapon.type == "unarmed":
        effects = find_effects(attacker_traits, "damage", "unarmed-basic")
        margin_type, margin_rule = ("B", effects[0].trait.rule) if effects else ("S", "unarmed-attack")
    if dice and called_shot and called_shot.weapon_steps:
        dice = _apply_weapon_steps(target.rules, dice, called_shot.weapon_steps)
    best_armor, converting_armor, max_converted = None, None, 0
    for armor in target.worn_armor:
        if armor.head_only and not (called_shot and called_shot.is_head):
            continue
        if best_armor is None or _rank_armor(armor) > _rank_armor(best_armor):
            best_armor = armor
        converted = armor.bullets_to_stun if "bullets" in weapon.special else 0
        if armor.torso_to_stun and not (called_shot or is_blast):
            converted = _UNLIMITED
        if converted > max_converted:
            converting_armor, max_converted = armor, converted
    return DamageSpec(
        weapon,
        dice,
        margin_type,
        margin_rule,
        best_armor,
        converting_armor,
        max_converted,
        target.extra_stun_modifiers,
        target.is_bleeder,
    )


def split_damage(amounts: Sequence[int], damage_type: str) -> DamageVectors:
    """Basic damage gives its odd point to Stun."""
    if damage_type == "B":
        return [points - points // 2 for points in amounts], [points // 2 for points in amounts]
    return ([0] * len(amounts), [*amounts]) if damage_type == "W" else ([*amounts], [0] * len(amounts))


def _subtract_clamped(amounts: list[int], points: int) -> list[int]:
    return [amount - points if amount > points else 0 for amount in amounts]


def _subtract_wounds_first(stun: list[int], wounds: list[int], points: int) -> DamageVectors:
    remaining_wounds = _subtract_clamped(wounds, points)
    remaining_totals = _subtract_clamped([*map(add, stun, wounds, strict=False)], points)
    return [*map(sub, remaining_totals, remaining_wounds, strict=False)], remaining_wounds


def list_damage_stages(
    spec: DamageSpec, stun: list[int], wounds: list[int], reduction: int = 0
) -> tuple[DamageVectors, ...]:
    """Return the damage after each of: the armor rating, conversion to Stun, `reduction`, and extra Stun."""
    rating = spec.armor and spec.armor.rating
    if rating and rating.wounds_only:
        wounds = _subtract_clamped(wounds, rating.points)
    elif rating:
        stun, wounds = _subtract_wounds_first(stun, wounds, rating.points)
    converted = armored = stun, wounds
    if spec.max_converted_wounds:
        remaining = _subtract_clamped(wounds, spec.max_converted_wounds)
        converted = [*map(add, stun, map(sub, wounds, remaining, strict=False), strict=False)], remaining
    final = reduced = _subtract_wounds_first(*converted, reduction) if reduction else converted
    if spec.extra_stun_modifiers:
        extra = sum_modifiers(spec.extra_stun_modifiers)
        final = (
            [
                points + extra if points or wound_points else 0
                for points, wound_points in zip(*reduced, strict=True)
            ],
            reduced[1],
        )
    return armored, converted, reduced, final


def calculate_damage(
    spec: DamageSpec, margin: int | None, weapon_roll: int = 0, reduction: int = 0
) -> Damage:
    """Return the damage of one hit. `margin` is None for an explosion. `reduction` is from Plot Points."""
    lines = []
    if margin is not None:
        (stun,), (wounds,) = split_damage([margin], spec.margin_type)
        lines.append(DamageLine(f"Margin of {margin}", stun, wounds, spec.margin_rule))
    if spec.dice:
        (stun,), (wounds,) = split_damage([max(0, weapon_roll)], spec.dice.type)
        lines.append(DamageLine(f"{weapon_roll} on {spec.dice}", stun, wounds, "damage-types"))
    stun, wounds = sum(line.stun for line in lines), sum(line.wounds for line in lines)
    extra_stun = spec.extra_stun_modifiers
    causes = [
        (spec.armor.title if spec.armor else "", "armor-rating"),
        (
            f"{spec.converting_armor.title} turns Wounds to Stun" if spec.converting_armor else "",
            "wounds-to-stun",
        ),
        ("Plot Points", "plot-points-against-damage"),
        (extra_stun[0].label, extra_stun[0].rule) if extra_stun else ("", ""),
    ]
    stages = list_damage_stages(spec, [stun], [wounds], reduction)
    for (label, rule), ([new_stun], [new_wounds]) in zip(causes, stages, strict=True):
        if (new_stun, new_wounds) != (stun, wounds):
            lines.append(DamageLine(label, new_stun - stun, new_wounds - wounds, rule))
        stun, wounds = new_stun, new_wounds
    return Damage(stun, wounds, tuple(lines))


def resolve_damage(
    rules: Rulebook,
    spec: DamageSpec,
    margin: int | None,
    weapon_roll: int | None,
    reduction: DamageReduction,
    path: str = "",
    rule: str = "damage-types",
) -> Damage:
    """As `calculate_damage`. Raises InputError under `path` for a missing or impossible total."""
    weapon_total = require_total(spec.dice.dice, weapon_roll, path, "weapon_roll", rule) if spec.dice else 0
    points = 0
    if plot_die := get_plot_die(rules, reduction.plot_points):
        points = max(
            reduction.plot_points,
            require_total(plot_die, reduction.plot_roll, path, "plot_roll", "plot-points"),
        )
    return calculate_damage(spec, margin, weapon_total, points)

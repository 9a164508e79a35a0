"""From the rolled totals to a hit or a miss."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import has_wound_penalty
from stepdice.games.serenity.character.traits import Traits
from stepdice.games.serenity.combat.attack_modifiers import (
    list_cover_bonuses,
    list_size_bonuses,
    list_vision_bonuses,
)
from stepdice.games.serenity.combat.damage import Damage, DamageSpec, build_damage_spec, resolve_damage
from stepdice.games.serenity.combat.options import AttackContext, AttackTotals, DefenseOptions
from stepdice.games.serenity.combat.totals import MissingTotalError
from stepdice.games.serenity.health.checks import DueCheck, list_due_checks
from stepdice.games.serenity.rule_data import combat
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True, slots=True)
class HitParameters:
    """Everything other than the totals that decides an attack."""

    defense_bonuses: tuple[Modifier, ...]
    defense_bonus: int  # their sum
    damage_spec: DamageSpec
    is_blind: bool
    is_autofire: bool
    called_shot: str
    defense_difficulty: int | None  # if set, the defense is compared with this instead of the attack


@dataclass(frozen=True, slots=True)
class HitResult:
    """`margin` is None for a miss. `reason` says how the totals decided it under `rule`."""

    margin: int | None
    reason: Annotated[str, FieldSpec(key="why")]
    rule: str
    damage: Damage = Damage()


def build_hit_parameters(
    weapon: Weapon,
    context: AttackContext,
    target: Actor,
    defense: DefenseOptions,
    attacker_traits: Traits = (),
    is_autofire: bool = False,
) -> HitParameters:
    rules = target.rules
    body_part = "" if is_autofire else context.called_shot or ""
    called_shot = rules[combat.CALLED_SHOTS].get(body_part) if body_part else None
    bonuses = list_cover_bonuses(rules, defense) + list_vision_bonuses(rules, weapon, context)
    if target.traits:
        bonuses += list_size_bonuses(rules, weapon, context, target.traits)
    if called_shot:
        bonuses.append(Modifier(f"Called shot: {body_part}", called_shot.bonus, "called-shots"))
    damage_spec = build_damage_spec(weapon, target, attacker_traits, called_shot)
    is_blind = context.vision == combat.BLIND
    difficulty = rules[combat.BLIND_DEFENSE_DIFFICULTY] if is_blind else None
    if is_autofire and (difficulty is None or rules[combat.AUTOFIRE_DEFENSE_DIFFICULTY] < difficulty):
        difficulty = rules[combat.AUTOFIRE_DEFENSE_DIFFICULTY]
    return HitParameters(
        tuple(bonuses), sum_modifiers(bonuses), damage_spec, is_blind, is_autofire, body_part, difficulty
    )


def calculate_margin(
    rules: Rulebook, parameters: HitParameters, attack: int, defense: int, botched: bool
) -> int | None:
    """Return None for a miss. `defense` includes its bonuses."""
    difficulty = parameters.defense_difficulty
    if difficulty is None:
        return None if botched or attack < defense else attack - defense
    if defense >= difficulty:
        return None
    if parameters.is_autofire:
        return None if botched or attack < rules[combat.AUTOFIRE_ATTACK_DIFFICULTY] else difficulty - defense
    return 0 if botched else max(0, attack - defense)


def resolve_hit(
    rules: Rulebook,
    parameters: HitParameters,
    totals: AttackTotals,
    path: str = "",
    fixed_defense: int | None = None,
) -> HitResult:
    """Raises MissingTotalError under `path` for the first total that is needed and absent.

    `fixed_defense` is the default of `totals.defense_total`.
    """
    rule = "autofire" if parameters.is_autofire else "firing-blind" if parameters.is_blind else "attack-roll"
    if totals.botched and rule != "firing-blind":
        return HitResult(None, "The attack botched", "botch-fails")
    if (defense := fixed_defense if totals.defense_total is None else totals.defense_total) is None:
        raise MissingTotalError(path, "defense_total")
    defense += parameters.defense_bonus
    difficulty = parameters.defense_difficulty
    if difficulty is not None and defense >= difficulty:
        return HitResult(None, f"A defense of {defense} reaches {difficulty}", rule)
    if (attack := totals.attack_total) is None:
        raise MissingTotalError(path, "attack_total")
    margin = calculate_margin(rules, parameters, attack, defense, totals.botched)
    if margin is None:
        required = (
            rules[combat.AUTOFIRE_ATTACK_DIFFICULTY] if parameters.is_autofire else f"a defense of {defense}"
        )
        return HitResult(None, f"An attack of {attack} falls short of {required}", rule)
    if difficulty is None:
        reason = f"An attack of {attack} {'beats' if margin else 'ties'} a defense of {defense}"
    else:
        reason = f"A defense of {defense} falls short of {difficulty}"
    return HitResult(
        margin,
        reason,
        rule,
        resolve_damage(rules, parameters.damage_spec, margin, totals.weapon_roll, totals, path),
    )


def apply_damages[A: Actor](target: A, spec: DamageSpec, damages: Iterable[Damage]) -> A:
    for damage in damages:
        target = target.take_hit(damage.stun, damage.wounds, spec.is_burn)
    return target


class Aftermath(NamedTuple):
    """A target's state after some hits. The field names are reply keys."""

    stun: int
    wounds: int
    shock: int
    life_points: int
    wound_penalty: bool
    checks: tuple[DueCheck, ...]


def calculate_aftermath(target: Actor, spec: DamageSpec, damages: Iterable[Damage]) -> Aftermath | None:
    """Return None if the Life Points of `target` are unknown."""
    if (life_points := target.known_life_points) is None:
        return None
    target = apply_damages(target, spec, damages)
    injuries = target.injuries
    has_penalty = has_wound_penalty(target.rules, injuries, life_points)
    return Aftermath(
        injuries.stun,
        injuries.wounds,
        injuries.shock,
        life_points,
        has_penalty,
        tuple(list_due_checks(target)),
    )

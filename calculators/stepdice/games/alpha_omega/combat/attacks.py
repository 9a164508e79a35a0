"""One attack: the attacker's roll, the DR and the damage."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from stepdice.errors import InputError, NoResult
from stepdice.games.alpha_omega.actor import Actor
from stepdice.games.alpha_omega.combat.damage import DamageSpec, build_damage_spec
from stepdice.games.alpha_omega.combat.ranges import calculate_range_penalty
from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.games.alpha_omega.rolls.moves import AttackKind, WeaponStats
from stepdice.games.alpha_omega.rule_data.attacks import (
    COVER,
    ENGAGED_MODIFIER,
    MELEE_STANCES,
    NO_COVER,
    RANGED_STANCES,
    RANGES,
    SEVERAL_DISPOSITIONS,
    STANCE_AND_COVER,
    STANCE_AS_COVER,
    TARGET_DISPOSITIONS,
    SeveralDispositions,
    StanceAndCover,
    list_engaged_modifiers,
)
from stepdice.games.alpha_omega.rule_data.tables import find_row
from stepdice.games.alpha_omega.states.modifiers import list_state_rulings
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

# Modifiers to a DR, and the ids of the rulings that they depend on.
type _DrTerms = tuple[list[Modifier], list[str]]


@dataclass(frozen=True, kw_only=True)
class AttackOverrides:
    """A user's alternatives to the site's rulings. None keeps a ruling."""

    stance_and_cover: Annotated[StanceAndCover | None, FieldSpec(rule="r12-stance-or-cover")] = None
    engaged: Annotated[int | None, FieldSpec(minimum=-100, maximum=0, rule="r14-engaged")] = None
    several_dispositions: Annotated[
        SeveralDispositions | None, FieldSpec(rule="r15-strongest-disposition")
    ] = None


class AttackContext(NamedTuple):
    meters: Fraction | None = None  # None is within nominal range
    dispositions: tuple[str, ...] = ()  # the target's, toward this attacker
    is_damage_doubled: bool = False


class AttackSpec(NamedTuple):
    roll: RollSpec
    dr_modifiers: list[Modifier]
    damage: DamageSpec | None
    rulings: list[str]


def validate_attack_overrides(rules: Rulebook, overrides: AttackOverrides) -> None:
    allowed_modifiers = rules[list_engaged_modifiers]
    if overrides.engaged is not None and overrides.engaged not in allowed_modifiers:
        raise InputError("engaged", f"expected {' or '.join(map(str, allowed_modifiers))}", "r14-engaged")


def apply_attack_overrides(rules: Rulebook, overrides: AttackOverrides) -> Rulebook:
    return rules.with_overrides(
        {
            STANCE_AND_COVER: overrides.stance_and_cover,
            ENGAGED_MODIFIER: overrides.engaged,
            SEVERAL_DISPOSITIONS: overrides.several_dispositions,
        }
    )


def _list_stance_modifiers(
    rules: Rulebook, kind: AttackKind, stance: str, role: Literal["attacker", "target"]
) -> list[Modifier]:
    table = RANGED_STANCES if kind == "ranged" else MELEE_STANCES
    amount = getattr(find_row(rules, table, lambda row: row.name == stance, stance)[1], role)
    return [Modifier(f"{role.capitalize()} {stance.lower()}", amount, table.entry_id)] if amount else []


def _get_cover_modifier(rules: Rulebook, cover: str) -> Modifier:
    row = find_row(rules, COVER, lambda row: row.name == cover, cover)[1]
    if row.dr is None:
        raise NoResult(f"{cover}: the target cannot be shot at.", "r13-cover-limits")
    return Modifier(cover, row.dr, COVER.entry_id)


def _build_stance_and_cover_terms(rules: Rulebook, kind: AttackKind, target: Actor) -> _DrTerms:
    modifiers = _list_stance_modifiers(rules, kind, target.stance, "target")
    rulings = ["r16-own-stance"] if modifiers else []
    if kind != "ranged":
        return modifiers, [*rulings, "r13-cover-limits"] if target.cover != NO_COVER else rulings
    if target.stance == (stance_as_cover := rules[STANCE_AS_COVER]).stance:
        amount = _get_cover_modifier(rules, stance_as_cover.counts_as).amount
        modifiers = [Modifier(f"Target {target.stance.lower()}", amount, "r13-cover-limits")]
        rulings.append("r13-cover-limits")
    if (cover_modifier := _get_cover_modifier(rules, target.cover)).amount:
        modifiers.append(cover_modifier)
    if len(modifiers) < 2:
        return modifiers, rulings
    if rules[STANCE_AND_COVER] == "higher":
        modifiers = [max(modifiers, key=lambda modifier: modifier.amount)]
    return modifiers, [*rulings, "r12-stance-or-cover"]


def _build_range_terms(rules: Rulebook, weapon: WeaponStats, meters: Fraction | None) -> _DrTerms:
    if weapon.kind != "ranged" or meters is None:
        return [], []
    if weapon.range_rating is None:
        raise InputError("range_rating", "a distance needs the weapon’s Range Rating", RANGES.entry_id)
    penalty = calculate_range_penalty(rules, weapon.range_rating, meters)
    return penalty.modifiers, penalty.rulings


def _build_disposition_terms(rules: Rulebook, dispositions: tuple[str, ...]) -> _DrTerms:
    rows = [row for row in rules[TARGET_DISPOSITIONS] if row.name in dispositions]
    modifiers = [
        Modifier(
            f"Target {row.name.lower()}",
            row.dr[0] if len(row.dr) == 1 else rules[ENGAGED_MODIFIER],
            TARGET_DISPOSITIONS.entry_id,
        )
        for row in rows
    ]
    rulings = ["r14-engaged"] if any(len(row.dr) != 1 for row in rows) else []
    if len(modifiers) < 2:
        return modifiers, rulings
    if rules[SEVERAL_DISPOSITIONS] == "strongest":
        modifiers = [min(modifiers, key=lambda modifier: modifier.amount)]
    return modifiers, [*rulings, "r15-strongest-disposition"]


def _add_attacker_stance(rules: Rulebook, roll: RollSpec, kind: AttackKind, stance: str) -> RollSpec:
    modifiers = _list_stance_modifiers(rules, kind, stance, "attacker")
    rulings = [*roll.rulings, *(["r16-own-stance"] if modifiers else []), "r17-criticals"]
    return roll._replace(bonus_modifiers=roll.bonus_modifiers + modifiers, rulings=rulings)


def build_attack_spec(
    rules: Rulebook,
    attacker: Actor,
    target: Actor,
    roll: RollSpec,
    weapon: WeaponStats,
    context: AttackContext,
) -> AttackSpec:
    """`roll` is the attacker's check before its stance. Raise NoResult if the target cannot be attacked."""
    roll = _add_attacker_stance(rules, roll, weapon.kind, attacker.stance)
    dr_modifiers = target.list_defense_modifiers(rules)
    rulings = [*roll.rulings, "r2-dr", *list_state_rulings(dr_modifiers)]
    for term_modifiers, term_rulings in (
        _build_stance_and_cover_terms(rules, weapon.kind, target),
        _build_range_terms(rules, weapon, context.meters),
        _build_disposition_terms(rules, context.dispositions),
    ):
        dr_modifiers += term_modifiers
        rulings += term_rulings
    damage = None
    if weapon.damage:
        damage = build_damage_spec(
            rules,
            attacker,
            target,
            weapon.damage,
            weapon.kind,
            weapon.damage_type,
            is_doubled=context.is_damage_doubled,
        )
        rulings += damage.rulings
    return AttackSpec(roll, dr_modifiers, damage, list(dict.fromkeys(rulings)))

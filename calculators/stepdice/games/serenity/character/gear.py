"""Weapons, armor and gear as a user gives them: a listed name, notation such as `d6 W`, or a mapping."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

from stepdice.errors import InputError
from stepdice.games.serenity.rule_data.gear import (
    ARMORS,
    GEAR,
    MAX_ARMOR_RATING,
    MAX_DAMAGE_DICE,
    MAX_WEAPON_DAMAGE,
    WEAPONS,
    Amount,
    Armor,
    ArmorRating,
    ConvertedWounds,
    DamageDice,
    Gear,
    Item,
    MagazineSize,
    RangeIncrement,
    Rate,
    StepPenalty,
    Weapon,
    WeaponProperty,
    WeaponType,
)
from stepdice.games.serenity.rule_data.skills import find_skill, get_skill_key
from stepdice.modifiers import Modifier
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options
from stepdice.schema.paths import JsonValue
from stepdice.schema.raw_input import to_raw_input

MAX_ARMOR_PIECES = 12
UNARMED = "unarmed"
MELEE_SKILL, UNARMED_SKILL = "melee-weapon-combat", "unarmed-combat"

_SKILLS_BY_WEAPON_TYPE = {"melee": MELEE_SKILL, "unarmed": UNARMED_SKILL, "explosive": "ranged-weapons"}
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class CustomWeapon:
    """A None value is inherited from the listed weapon called `name`, if there is one."""

    name: str = ""
    damage: DamageDice | None = None
    type: WeaponType | None = None
    rate: Rate | None = None
    magazine: MagazineSize | None = None
    burst: bool | None = None
    special: Annotated[tuple[WeaponProperty, ...] | None, FieldSpec(max_length=3)] = None
    increment: RangeIncrement | None = None
    turns_per_shot: Rate | None = None
    range_penalty_times: Rate | None = None
    skill: str | None = None
    specialty: str | None = None
    cost: Amount | None = None
    weight: Amount | None = None


@dataclass(frozen=True)
class CustomArmor:
    """A None value is inherited from the listed armor called `name`, if there is one."""

    name: str = ""
    rating: ArmorRating | None = None
    agility_steps: StepPenalty | None = None
    alertness_steps: StepPenalty | None = None
    bullets_to_stun: ConvertedWounds | None = None
    torso_to_stun: bool | None = None
    head_only: bool | None = None
    cost: Amount | None = None
    weight: Amount | None = None


@dataclass(frozen=True)
class GearItem:
    """`cost` and `weight` are for one unit. A None value is inherited from the listed gear called `name`."""

    name: str = ""
    count: Annotated[int, FieldSpec(minimum=0, maximum=100_000)] = 1
    cost: Amount | None = None
    weight: Amount | None = None


def _list_item_options(items: Mapping[str, Item]) -> Options:
    return {item.id: (item.title, *item.aliases) for item in items.values() if not item.hidden}


def list_weapon_options(rules: Rulebook) -> Options:
    return _list_item_options(rules[WEAPONS])


def list_armor_options(rules: Rulebook) -> Options:
    return _list_item_options(rules[ARMORS])


WeaponChoice = Annotated[str | CustomWeapon, FieldSpec(options=list_weapon_options, allows_unlisted=True)]
ArmorChoice = Annotated[str | CustomArmor, FieldSpec(options=list_armor_options, allows_unlisted=True)]
ArmorChoices = Annotated[ArmorChoice | tuple[ArmorChoice, ...], FieldSpec(max_length=200)]


def _index_items[T: Item](items: Mapping[str, T]) -> dict[str, T]:
    return {
        normalize_name(name): item for item in items.values() for name in (*item.aliases, item.title, item.id)
    }


def _index_weapons(rules: Rulebook) -> dict[str, Weapon]:
    return _index_items(rules[WEAPONS])


def _index_armors(rules: Rulebook) -> dict[str, Armor]:
    return _index_items(rules[ARMORS])


def _index_gear(rules: Rulebook) -> dict[str, Gear]:
    return _index_items(rules[GEAR])


def _list_melee_nouns(rules: Rulebook) -> set[str]:
    """Return the normalized names of the listed melee weapons and of their skill's specialties."""
    skill = find_skill(rules, MELEE_SKILL)
    specialties = {normalize_name(name).removesuffix("s") for name in skill.specialties} if skill else set()
    return specialties | {name for name, weapon in rules[_index_weapons].items() if weapon.type == "melee"}


def _is_implicitly_melee(rules: Rulebook, weapon: Weapon) -> bool:
    """Whether the skill, or else the name, of a weapon without a type identifies a melee weapon."""
    if weapon.skill:
        return get_skill_key(rules, weapon.skill) == MELEE_SKILL
    if weapon.increment or weapon.magazine:
        return False
    return any(
        normalize_name(word).removesuffix("s") in rules[_list_melee_nouns]
        for word in _WORD.findall(weapon.title)
    )


def _get_overrides(custom: CustomWeapon | CustomArmor) -> dict[str, Any]:
    return {name: value for name, value in vars(custom).items() if value is not None and name != "name"}


def _parse_or_none[T](parse: Callable[[str], T], text: str) -> T | None:
    try:
        return parse(text)
    except ValueError:
        return None


@lru_cache(maxsize=256)
def resolve_weapon(rules: Rulebook, choice: WeaponChoice) -> Weapon:
    """Never raises, so that a character can carry anything. An unknown name gives a weapon with no damage."""
    name = choice if isinstance(choice, str) else choice.name
    damage = _parse_or_none(DamageDice.parse, name) if name not in rules[WEAPONS] else None
    listed = None if damage else rules[_index_weapons].get(normalize_name(name))
    # Bare notation does not say whether the weapon is automatic, so bursts are allowed.
    weapon = listed or Weapon(title=name or "Weapon", damage=damage, burst=isinstance(choice, str))
    if isinstance(choice, CustomWeapon):
        weapon = replace(weapon, **_get_overrides(choice))
    elif damage:
        return weapon
    if weapon.type is None and _is_implicitly_melee(rules, weapon):
        return replace(weapon, type="melee", burst=False)
    return weapon


@lru_cache(maxsize=256)
def resolve_armor(rules: Rulebook, choice: ArmorChoice) -> Armor:
    """Never raises. An unknown name gives an armor with no rating."""
    name = choice if isinstance(choice, str) else choice.name
    if name not in rules[ARMORS] and (rating := _parse_or_none(ArmorRating.parse, name)):
        armor = Armor(title=f"Armor {rating}", rating=rating)
    else:
        armor = rules[_index_armors].get(normalize_name(name)) or Armor(title=name or "Armor")
    return armor if isinstance(choice, str) else replace(armor, **_get_overrides(choice))


def find_gear(rules: Rulebook, name: str) -> Gear | None:
    return rules[_index_gear].get(normalize_name(name))


def get_listed_amounts(rules: Rulebook, name: str) -> dict[str, JsonValue]:
    """Return the raw `cost` and `weight` for a new item called `name`; nothing if it is not listed.

    An item stores its own, so that a later price list never changes what a saved character has paid.
    """
    listed = find_gear(rules, name)
    amounts = {"cost": listed.cost, "weight": listed.weight} if listed else {}
    return {key: to_raw_input(amount) for key, amount in amounts.items() if amount is not None}


def get_weapon_skill(weapon: Weapon) -> str:
    return weapon.skill or _SKILLS_BY_WEAPON_TYPE.get(weapon.type or "", "guns")


def require_damaging_weapon(rules: Rulebook, choice: WeaponChoice, path: str = "weapon") -> Weapon:
    """Resolve a weapon to attack with. Raises InputError at `path` if its damage is unknown."""
    weapon = resolve_weapon(rules, choice)
    if weapon.damage or weapon.type == "unarmed":
        return weapon
    if not isinstance(choice, str):
        raise InputError(f"{path}.damage", "damage is required, such as d6 W", weapon.id)
    if weapon.id:
        raise InputError(path, "its damage is not listed: give it in the weapon’s details", weapon.id)
    limits = f"up to {MAX_DAMAGE_DICE} dice and {MAX_WEAPON_DAMAGE} damage"
    raise InputError(path, f"expected a listed weapon, or dice and W, S or B such as d6 W ({limits})")


def _require_rating(rules: Rulebook, choice: ArmorChoice, path: str) -> Armor:
    armor = resolve_armor(rules, choice)
    if armor.rating:
        return armor
    if isinstance(choice, str):
        expected = f"a listed armor or a rating up to {MAX_ARMOR_RATING}, such as 4 W or 4"
        raise InputError(path, f"expected {expected}, not “{choice[:40]}”")
    raise InputError(f"{path}.rating", "rating is required, such as 4 W", "armor-rating")


def require_rated_armor(
    rules: Rulebook, choices: ArmorChoices | None, path: str = "armor"
) -> tuple[Armor, ...]:
    """Resolve a target's armor. Raises InputError at `path` if a piece's rating is unknown."""
    if not isinstance(choices, tuple):
        return (
            ()
            if choices is None or str(choices).lower() == "none"
            else (_require_rating(rules, choices, path),)
        )
    if len(choices) > MAX_ARMOR_PIECES:
        raise InputError(path, f"expected at most {MAX_ARMOR_PIECES} pieces of armor, not {len(choices)}")
    return tuple(_require_rating(rules, choice, f"{path}.{index}") for index, choice in enumerate(choices))


def list_armor_modifiers(armor: Sequence[Armor], attribute: str) -> tuple[Modifier, ...]:
    """Return the steps that `armor` costs `attribute`. Only Agility and Alertness are affected."""
    if not armor or attribute not in ("agility", "alertness"):
        return ()
    steps = [
        (piece, piece.agility_steps if attribute == "agility" else piece.alertness_steps) for piece in armor
    ]
    return tuple([Modifier(piece.title, amount, piece.id or "armor") for piece, amount in steps if amount])

"""Rule data for weapons, armor and general gear."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, Self

from stepdice.dice.notation import Dice
from stepdice.games.serenity.rule_data.skills import ListedSkillTitle
from stepdice.rulebook.declarations import Kind
from stepdice.schema.fields import FieldSpec

MAX_DAMAGE_DICE = 12
MAX_WEAPON_DAMAGE = 150
MAX_ARMOR_RATING = 100

_DAMAGE = re.compile(r"(.*\d)[ (-]*(w|wounds?|s|stun|b|basic)\)?", re.IGNORECASE)
_RATING = re.compile(r"(\d{1,3}) *(w|wounds?)?\*?", re.IGNORECASE | re.ASCII)
# Most weapons roll one die, and the general parser would take a sixth of an attack's calculation time.
_SINGLE_DICE = {f"d{side_count}": Dice((side_count,)) for side_count in range(2, 13, 2)}

WeaponType = Literal["ranged", "melee", "unarmed", "explosive"]
WeaponProperty = Literal["bullets", "burns", "all-stun"]
Amount = Annotated[Fraction, FieldSpec(minimum=0, maximum=10**6)]
StepPenalty = Annotated[int, FieldSpec(minimum=-12, maximum=0)]
Rate = Annotated[int, FieldSpec(minimum=1, maximum=10)]
MagazineSize = Annotated[int, FieldSpec(minimum=1, maximum=1000)]
RangeIncrement = Annotated[int, FieldSpec(minimum=1, maximum=100_000)]  # in feet
ConvertedWounds = Annotated[int, FieldSpec(minimum=0, maximum=1000)]


@dataclass(frozen=True, slots=True)
class DamageDice:
    """Dice such as `d6 W`. `type` is W for Wounds, S for Stun, or B for Basic, which is both."""

    dice: Dice
    type: str

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := _DAMAGE.fullmatch(" ".join(text.split()))):
            raise ValueError(f"expected dice and W, S or B, such as d6 W, not “{text[:40]}”")
        dice = _SINGLE_DICE.get(match[1]) or Dice.parse(match[1])
        if len(dice.sides) > MAX_DAMAGE_DICE or dice.maximum > MAX_WEAPON_DAMAGE:
            raise ValueError(f"a weapon has at most {MAX_DAMAGE_DICE} dice and {MAX_WEAPON_DAMAGE} damage")
        return cls(dice, match[2][0].upper())

    def __str__(self) -> str:
        return re.sub(r"(?<!\d)1d", "d", str(self.dice)) + f" {self.type}"


@dataclass(frozen=True, slots=True)
class ArmorRating:
    """`4 W` stops only Wounds. `4` stops Wounds first, then Stun with the remaining points."""

    points: int
    wounds_only: bool

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := _RATING.fullmatch(" ".join(text.split()))) or int(match[1]) > MAX_ARMOR_RATING:
            raise ValueError(
                f"expected a rating up to {MAX_ARMOR_RATING}, such as 4 W or 4, not “{text[:40]}”"
            )
        return cls(int(match[1]), bool(match[2]))

    def __str__(self) -> str:
        return f"{self.points} W" if self.wounds_only else str(self.points)


@dataclass(frozen=True, kw_only=True)
class Item:
    title: str
    id: str = ""  # empty for an item that has no entry
    aliases: tuple[str, ...] = ()
    hidden: bool = False
    cost: Amount | None = None
    weight: Amount | None = None
    availability: str = ""


@dataclass(frozen=True, kw_only=True)
class Weapon(Item):
    """A None value is unspecified, and imposes no limit."""

    type: WeaponType | None = None
    damage: DamageDice | None = None
    increment: RangeIncrement | None = None
    rate: Rate | None = None
    turns_per_shot: Rate = 1
    magazine: MagazineSize | None = None
    burst: bool = False
    special: tuple[WeaponProperty, ...] = ()
    range_penalty_times: Rate = 1
    skill: ListedSkillTitle = ""
    specialty: str = ""

    @property
    def is_hand_to_hand(self) -> bool:
        return self.type in ("melee", "unarmed")


@dataclass(frozen=True, kw_only=True)
class Armor(Item):
    rating: ArmorRating | None = None
    agility_steps: StepPenalty = 0
    alertness_steps: StepPenalty = 0
    head_only: bool = False
    bullets_to_stun: ConvertedWounds = 0
    torso_to_stun: bool = False


@dataclass(frozen=True, kw_only=True)
class Gear(Item):
    category: str = ""
    unit: str = ""  # the quantity that `cost` buys, such as "a dose"
    # Only the prose reads these.
    range_miles: Annotated[int | None, FieldSpec(key="miles", minimum=0)] = None
    capacity_tons: Annotated[int | None, FieldSpec(key="tons", minimum=0)] = None


WEAPONS = Kind("weapon", Weapon)
ARMORS = Kind("armor", Armor)
GEAR = Kind("gear", Gear)

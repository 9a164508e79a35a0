"""Rule data for falling, suffocation, exposure and radiation."""

from dataclasses import dataclass

from stepdice.dice.notation import Dice
from stepdice.games.serenity.rule_data.injury import Band, Positive, RisingDifficulty
from stepdice.rulebook.declarations import Rows, Value, Values


@dataclass(frozen=True)
class FallingRules(RisingDifficulty):
    feet: Positive  # the height for each rise in difficulty


@dataclass(frozen=True)
class RadiationRules(RisingDifficulty):
    stun: Dice


@dataclass(frozen=True)
class FallingDamageRow:
    feet: Band
    dice: Dice


FALLING = Values("falling", FallingRules)
FALLING_DAMAGE = Rows("falling-damage", FallingDamageRow)
SUFFOCATION = Values("suffocation", RisingDifficulty)
SUFFOCATION_DAMAGE: Value[Dice | None] = Value("suffocation-damage", "dice", Dice | None)
EXPOSURE_STUN: Value[int] = Value("environment", "stun", Positive)
RADIATION = Values("radiation", RadiationRules)

"""Rolling dice with the caller's random number generator."""

from random import Random
from typing import NamedTuple

from stepdice.dice.notation import Dice


class RollResult(NamedTuple):
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    total: int


def roll_dice(dice: Dice, rng: Random) -> RollResult:
    faces = tuple(rng.randint(1, side_count) for side_count in dice.sides)
    return RollResult(dice.sides, faces, sum(faces) * dice.multiplier + dice.bonus)

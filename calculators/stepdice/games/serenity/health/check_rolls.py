"""`CheckRoll`: the dice pool and the difficulty of one check, and its probability of success."""

from fractions import Fraction
from typing import NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.health.check_odds import Hopeless, explain_hopeless_roll
from stepdice.games.serenity.health.checks import (
    NO_SUPPLIES,
    Check,
    Supplies,
    build_check_roll,
    get_check_difficulty,
)
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec, build_pool
from stepdice.games.serenity.rolls.requests import NO_OPTIONS, RollOptions


class CheckRoll(NamedTuple):
    name: str  # its label beside the dice
    roller: Actor
    spec: RollSpec
    pool: DicePool
    difficulty: int

    @staticmethod
    def from_spec(name: str, roller: Actor, spec: RollSpec, difficulty: int) -> CheckRoll:
        return CheckRoll(name, roller, spec, build_pool(spec), difficulty)

    @property
    def probability(self) -> Fraction:
        return calculate_success_probability(self.pool, self.difficulty)

    def explain_hopeless_check(self, subject: str = "this") -> Hopeless | None:
        return explain_hopeless_roll(self.roller, self.spec, self.difficulty, subject)


def prepare_check(
    check: Check,
    roller: Actor,
    options: RollOptions = NO_OPTIONS,
    injuries: Injuries | None = None,
    supplies: Supplies = NO_SUPPLIES,
    minutes_dead: int = 0,
    difficulty: int | None = None,
) -> CheckRoll:
    """Return `roller`'s roll for `check`.

    `injuries` are the patient's, by default `roller`'s own. `difficulty` overrides that of the table.
    """
    if difficulty is None:
        difficulty = get_check_difficulty(
            roller.rules, check, injuries or roller.injuries, supplies, minutes_dead
        )
    name = "The medic" if check.medic_attribute else "Endurance"
    return CheckRoll.from_spec(name, roller, build_check_roll(check, roller, options, supplies), difficulty)

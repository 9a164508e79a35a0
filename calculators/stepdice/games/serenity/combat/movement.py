"""The distance that a run covers."""

from collections import Counter
from typing import NamedTuple

from stepdice.dice.distribution import Distribution
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.rolls.odds import build_non_botch_distribution
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest
from stepdice.games.serenity.rule_data.combat import RUN_BASE_SPEED, WALK_SPEED
from stepdice.modifiers import Modifier, sum_modifiers

RUNNING = RollRequest("agility", "athletics", "Running")
RUNNING_LABELS = ("Attribute", "Running")


class Run(NamedTuple):
    """One turn of running, in feet. It never covers less than a walk."""

    pool: DicePool
    base_terms: list[Modifier]  # the roll is added to their sum
    walk_speed: int

    def calculate_distance(self, total: int, botched: bool = False) -> int:
        if self.pool.is_automatic_failure(total, botched):
            return self.walk_speed
        return max(self.walk_speed, sum_modifiers(self.base_terms) + total)

    def build_distribution(self) -> Distribution:
        counts, base = Counter({self.walk_speed: 1}), sum_modifiers(self.base_terms)  # the 1 is the botch
        for total, count in build_non_botch_distribution(self.pool).items:
            counts[max(self.walk_speed, base + total)] += count
        return Distribution.from_counts(counts)


def _list_base_speed_changes(runner: Actor) -> list[Modifier]:
    """A trait that sets the walking speed scales the base of a run in proportion, rounded down."""
    usual_walk, usual_run = runner.rules[WALK_SPEED], runner.rules[RUN_BASE_SPEED]
    if not ((base_speed := runner.base_speed) and usual_walk):
        return []
    return [base_speed._replace(amount=usual_run * base_speed.amount // usual_walk - usual_run)]


def build_run(runner: Actor, options: RollOptions, speed_change: int = 0) -> Run:
    changes = [
        *_list_base_speed_changes(runner),
        *runner.speed_changes,
        Modifier("Change to speed", speed_change, "running-roll"),
    ]
    base_terms = [
        Modifier("A run", runner.rules[RUN_BASE_SPEED], "running"),
        *[change for change in changes if change.amount],
    ]
    return Run(
        runner.build_pool(RUNNING, options, RUNNING_LABELS),
        base_terms,
        runner.calculate_walk_speed(speed_change),
    )

"""The checks that a character can be asked to make: those of their injuries, and those of their traits."""

from typing import NamedTuple

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.traits import TraitEffect, find_effects
from stepdice.games.serenity.health.checks import (
    RECURRING_CHECKS,
    build_check_request,
    build_trait_check_request,
    list_due_checks,
)
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest


class PendingCheck(NamedTuple):
    """`id` is a key of `RECURRING_CHECKS`, or the `key` of `trait_effect`."""

    id: str
    title: str
    difficulty: int
    rule: str
    request: RollRequest
    trait_effect: TraitEffect | None = None

    def build_pool(self, actor: Actor, plot_points: int = 0) -> DicePool:
        return actor.build_pool(self.request, RollOptions(plot_points=plot_points))


def list_injury_checks(actor: Actor) -> list[PendingCheck]:
    return [
        PendingCheck(
            due.kind,
            due.title,
            due.difficulty,
            due.rule,
            build_check_request(RECURRING_CHECKS[due.kind], actor),
        )
        for due in list_due_checks(actor)
    ]


def build_trait_check(trait_effect: TraitEffect) -> PendingCheck:
    trait, effect, _ = trait_effect
    request = build_trait_check_request(trait_effect)
    return PendingCheck(
        trait_effect.key, effect.situation or trait.title, effect.amount, trait.rule, request, trait_effect
    )


def list_trait_checks(actor: Actor) -> list[PendingCheck]:
    return [
        build_trait_check(trait_effect) for trait_effect in find_effects(actor.traits, "difficulty", "check")
    ]

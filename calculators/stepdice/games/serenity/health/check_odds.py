"""The odds of one check, the meaning of its total, and the remedies if it cannot succeed.

The field names of `NextRoll`, `Remedy`, `Hopeless` and `CheckReply` are reply keys.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from stepdice.dice.notation import Dice
from stepdice.formatting import format_count
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec, build_pool, format_pool
from stepdice.games.serenity.rule_data.rolls import PENALIZED_ATTRIBUTES, PLOT_POINTS
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True)
class NextRoll:
    """`outcome` describes the effect of the typed total. A roll for an amount has no `difficulty`."""

    dice: str
    difficulty: int | None
    success: Fraction | None
    succeeded: bool | None
    outcome: str | None


@dataclass(frozen=True)
class NextRollDetails(NextRoll):
    name: str
    pool: DicePool | Dice


class Remedy(NamedTuple):
    change: str
    chance: Fraction
    rule: str


@dataclass(frozen=True)
class Hopeless:
    """Why the probability is 0, and the changes that would raise it."""

    reason: Annotated[str, FieldSpec(key="why")]
    rule: str = ""
    remedies: tuple[Remedy, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CheckReply:
    next_roll: NextRoll | None = None
    hopeless: Hopeless | None = None

    @property
    def next_roll_details(self) -> NextRollDetails | None:
        return self.next_roll if isinstance(self.next_roll, NextRollDetails) else None

    @property
    def next_probability(self) -> Fraction:
        return (self.next_roll.success if self.next_roll else None) or Fraction(0)


def build_next_roll(
    name: str,
    pool: DicePool,
    difficulty: int,
    total: int | None,
    botched: bool,
    success_text: str,
    failure_text: str,
    botch_text: str = "",
) -> NextRollDetails:
    """`total` and `botched` are as typed. `botched` counts only if a botch gives that `total`."""
    succeeded, outcome = None, None
    if total is not None:
        is_botch = (botched and not pool.is_empty and total == pool.botch_total) or pool.is_certain_botch(
            total
        )
        succeeded = pool.is_success(total, difficulty, is_botch)
        outcome = (
            success_text
            if succeeded
            else f"Botch. {botch_text or failure_text}"
            if is_botch
            else failure_text
        )
    return NextRollDetails(
        format_pool(pool),
        difficulty,
        calculate_success_probability(pool, difficulty),
        succeeded,
        outcome,
        name,
        pool,
    )


def build_amount_roll(name: str, dice: DicePool | Dice, outcome: str | None) -> NextRollDetails:
    """Return a roll whose total is an amount, as for a Second Wind."""
    return NextRollDetails(
        str(dice) if isinstance(dice, Dice) else format_pool(dice), None, None, None, outcome, name, dice
    )


def _list_plot_point_remedies(spec: RollSpec, difficulty: int, max_points: int) -> list[int]:
    """Return the minimum Plot Points that can reach `difficulty`, and the starting number if it is more.

    Neither exceeds `max_points`.
    """
    starting_points = min(spec.rules[PLOT_POINTS].starting_count, max_points)
    candidates = range(spec.plot_points + 1, max_points + 1)
    index = bisect_left(
        candidates,
        True,
        key=lambda points: (
            calculate_success_probability(build_pool(spec._replace(plot_points=points)), difficulty) > 0
        ),
    )
    return (
        sorted({candidates[index], max(candidates[index], starting_points)})
        if index < len(candidates)
        else []
    )


def explain_hopeless_roll(
    roller: Actor,
    spec: RollSpec,
    difficulty: int,
    subject: str = "this",
    calculate_probability: Callable[[DicePool], Fraction] | None = None,
    roll_count: int = 1,
) -> Hopeless | None:
    """Return None if `spec` can reach `difficulty`.

    `calculate_probability` returns a remedy's probability of success over `roll_count` rolls.
    A remedy spends no more Plot Points on them than `roller` holds.
    """
    pool = build_pool(spec)
    if calculate_success_probability(pool, difficulty):
        return None
    reason, rule = (
        f"At best {format_pool(pool)} comes to {pool.max_total}, and {subject} needs {difficulty}.",
        "difficulty",
    )
    if pool.is_empty:
        reason, rule = "No dice are left to roll.", "below-d2"
    candidates: list[tuple[str, RollSpec, str]] = []
    if spec.has_wound_penalty:
        unpenalized = spec._replace(has_wound_penalty=False)
        reason += f" The wound penalty has taken it down from {format_pool(build_pool(unpenalized))}."
        rule = "wound-penalty"
        lenient = spec._replace(rules=spec.rules.with_overrides({PENALIZED_ATTRIBUTES: "smaller"}))
        candidates.append(("Painkillers, or surgery that heals enough Wounds", unpenalized, "painkillers"))
        candidates.append(
            ("The house rule that lowers only the smaller die", lenient, "wounds-on-two-attributes")
        )
    max_points = roller.limit_plot_points(spec.rules[PLOT_POINTS].max_count * roll_count) // roll_count
    for points in _list_plot_point_remedies(spec, difficulty, max_points):
        change = f"{format_count(points, 'Plot Point')} on {'each' if calculate_probability else 'the'} roll"
        candidates.append((change, spec._replace(plot_points=points), "plot-points"))
    rate_pool = calculate_probability or (
        lambda improved: calculate_success_probability(improved, difficulty)
    )
    remedies = [
        Remedy(change, rate_pool(build_pool(improved)), remedy_rule)
        for change, improved, remedy_rule in candidates
    ]
    return Hopeless(reason, rule, tuple(remedy for remedy in remedies if remedy.chance))

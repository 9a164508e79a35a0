"""From base dice and step modifiers to the dice that are rolled."""

from dataclasses import dataclass
from typing import NamedTuple

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.rolls.plot_points import STANDARD_RATE, PlotPointRate
from stepdice.games.serenity.rule_data.rolls import (
    EXTRA_ACTION_STEPS,
    LADDER,
    PENALIZED_ACTIONS,
    PENALIZED_ATTRIBUTES,
    WOUND_PENALTY_STEPS,
)
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook


class RollSpec(NamedTuple):
    """Everything that determines a `DicePool`. It has `skill` or `second_attribute`, never both."""

    rules: Rulebook
    attribute: StepDie
    skill: StepDie | None = None
    second_attribute: StepDie | None = None
    attribute_steps: int = 0  # applied to both attributes
    skill_steps: int = 0
    action_count: int = 1  # after any free action
    plot_points: int = 0
    has_wound_penalty: bool = False
    attribute_modifiers: tuple[Modifier, ...] = ()
    skill_modifiers: tuple[Modifier, ...] = ()
    second_attribute_modifiers: tuple[Modifier, ...] = ()
    labels: tuple[str, str] | None = None  # the names of the two dice
    plot_point_rate: PlotPointRate = STANDARD_RATE


@dataclass(frozen=True, slots=True)
class PoolDie:
    """One rated die of a pool: `die` is `base` after `modifiers`."""

    label: str
    base: StepDie | None
    modifiers: tuple[Modifier, ...]
    die: StepDie | None


@dataclass(frozen=True, slots=True)
class DicePool:
    first: PoolDie
    second: PoolDie
    plot_points: int  # as spent
    plot_die: StepDie | None
    is_action_lost: bool  # extra actions took the skill below d2, so nothing is rolled
    rated_sides: tuple[int, ...]  # the sizes of the attribute and skill dice
    plot_sides: tuple[int, ...]
    plot_point_rate: PlotPointRate
    plot_value: int  # the points that `plot_points` count as, which is also the minimum of `plot_die`

    @property
    def sides(self) -> tuple[int, ...]:
        return self.rated_sides + self.plot_sides

    @property
    def is_empty(self) -> bool:
        return not (self.rated_sides or self.plot_sides)

    @property
    def botch_total(self) -> int:
        """The total when every die shows 1, which is also the minimum."""
        return len(self.rated_sides) + (max(self.plot_value, len(self.plot_sides)) if self.plot_sides else 0)

    @property
    def max_total(self) -> int:
        return sum(self.sides)

    def is_certain_botch(self, total: int | None) -> bool:
        """Whether only a botch gives `total`. The minimum of a Plot Point die can hide a higher face."""
        is_decidable = not self.is_empty and self.plot_value <= len(self.plot_sides)
        return is_decidable and total is not None and total <= self.botch_total

    def is_automatic_failure(self, total: int | None, botched: bool = False) -> bool:
        """Whether the roll fails against every difficulty, because it has no dice or is a botch."""
        return botched or self.is_empty or self.is_certain_botch(total)

    def is_success(self, total: int, difficulty: int, botched: bool = False) -> bool:
        return total >= difficulty and not self.is_automatic_failure(total, botched)


def list_action_counts(rules: Rulebook, action_count: int) -> list[int]:
    """Return the `RollSpec.action_count` of each action in a turn of `action_count` actions."""
    is_uniform = rules[PENALIZED_ACTIONS] == "all"
    return [action_count] * action_count if is_uniform else list(range(1, action_count + 1))


def _build_pool_die(rules: Rulebook, label: str, base: StepDie | None, modifiers: list[Modifier]) -> PoolDie:
    if not modifiers:
        return PoolDie(label, base, (), base)
    nonzero = tuple([modifier for modifier in modifiers if modifier.amount])
    return PoolDie(label, base, nonzero, rules[LADDER].apply_steps(base, sum_modifiers(nonzero)))


def _list_modifiers(spec: RollSpec) -> tuple[list[Modifier], list[Modifier]]:
    """Return the modifiers of the first die and of the second."""
    rules, second_attribute = spec.rules, spec.second_attribute
    shared = [Modifier("Attribute steps", spec.attribute_steps, "steps")] if spec.attribute_steps else []
    first = [*shared, *spec.attribute_modifiers]
    if second_attribute:
        second = [*shared, *spec.second_attribute_modifiers]
    else:
        second = [Modifier("Skill steps", spec.skill_steps, "steps")] if spec.skill_steps else []
        second += spec.skill_modifiers
        if spec.action_count > 1:
            second.append(
                Modifier("Extra actions", (spec.action_count - 1) * rules[EXTRA_ACTION_STEPS], "actions")
            )
    if spec.has_wound_penalty:
        penalty, ladder = (
            Modifier("Wound penalty", rules[WOUND_PENALTY_STEPS], "wound-penalty"),
            rules[LADDER],
        )
        lowers_both = second_attribute and rules[PENALIZED_ATTRIBUTES] == "both"
        lowers_first = not second_attribute or ladder.get_step_index(spec.attribute) < ladder.get_step_index(
            second_attribute
        )
        first += [penalty] if lowers_both or lowers_first else []
        second += [penalty] if lowers_both or not lowers_first else []
    return first, second


def build_pool(spec: RollSpec) -> DicePool:
    rules, second_attribute, plot_points = spec.rules, spec.second_attribute, spec.plot_points
    first_modifiers, second_modifiers = _list_modifiers(spec)
    first_label, second_label = spec.labels or (
        "Attribute",
        "Second attribute" if second_attribute else "Skill",
    )
    first = _build_pool_die(rules, first_label, spec.attribute, first_modifiers)
    second = _build_pool_die(rules, second_label, second_attribute or spec.skill, second_modifiers)
    rate = spec.plot_point_rate
    plot_value = plot_points and rate.calculate_value(plot_points)
    plot_die = get_plot_die(rules, plot_value)
    if not second_attribute and spec.action_count > 1 and second.die is None:
        return DicePool(first, second, plot_points, plot_die, True, (), (), rate, plot_value)
    rated_sides = (first.die.sides if first.die else ()) + (second.die.sides if second.die else ())
    plot_sides = plot_die.sides if plot_die else ()
    return DicePool(first, second, plot_points, plot_die, False, rated_sides, plot_sides, rate, plot_value)


def get_plot_die(rules: Rulebook, plot_points: int) -> StepDie | None:
    return rules[LADDER].apply_steps(None, plot_points) if plot_points else None


def format_rated_dice(pool: DicePool) -> str:
    """Return the attribute and skill dice as separate terms, such as "d12+d2 + d8"."""
    return " + ".join([str(part.die) for part in (pool.first, pool.second) if part.die]) or "no dice"


def format_pool(pool: DicePool) -> str:
    """Return every die that is rolled, such as "d12+d2+d8+d4"."""
    return str(StepDie(pool.sides)) or "no dice"

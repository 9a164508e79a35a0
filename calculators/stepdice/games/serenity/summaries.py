"""The derived values of a character, at creation and in play."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from stepdice.dice.notation import StepDie
from stepdice.errors import ValidationIssue
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.abilities import Abilities, build_starting_abilities
from stepdice.games.serenity.character.finances import Finances, calculate_finances
from stepdice.games.serenity.character.model import Character, Skill
from stepdice.games.serenity.character.point_buy import build_point_ledger, resolve_heroic_level
from stepdice.games.serenity.character.traits import Traits, find_effects
from stepdice.games.serenity.character.validation import list_reminders, validate_character
from stepdice.games.serenity.health.checks import DueCheck, list_due_checks
from stepdice.games.serenity.rolls.pool import DicePool, format_rated_dice
from stepdice.games.serenity.rolls.requests import build_derived_request
from stepdice.games.serenity.rule_data.characters import DERIVED_ROLLS, DerivedRoll
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class CreationSummary:
    """The points are those of creation. Life Points and derived rolls include advancement."""

    attribute_points_left: int
    skill_points_left: int
    life_points: int
    legal: bool
    level: str
    level_assumed: bool
    problems: list[ValidationIssue]
    reminders: list[ValidationIssue]
    attribute_points: list[Modifier]
    skill_points: list[Modifier]
    derived_rolls: dict[str, str]
    credits_left: Fraction | None
    weight: Fraction


@dataclass(frozen=True)
class CreationDetails(CreationSummary):
    """The summary, with the intermediate values that it was computed from."""

    finances: Finances
    starting_abilities: Abilities
    actor: Actor
    derived_pools: dict[str, DicePool]


@dataclass(frozen=True)
class SheetSummary:
    """The dice and the traits include advancement."""

    attributes: dict[str, StepDie]
    skills: dict[str, Skill]
    traits: list[str]
    life_points: int
    wound_penalty: bool
    checks_due: list[DueCheck]
    speed: int
    plot_points: int
    advancement_points: int
    credits: Fraction | None


@dataclass(frozen=True)
class SheetDetails(SheetSummary):
    """The summary, with the intermediate values that it was computed from."""

    level: str
    finances: Finances
    actor: Actor


@lru_cache(maxsize=512)
def _build_baseline_pool(
    rules: Rulebook, traits: Traits, roll: DerivedRoll, first: StepDie, second: StepDie
) -> DicePool:
    actor = Actor.from_dice(rules, {roll.first: first, roll.second: second}, traits)
    return actor.build_pool(build_derived_request(rules, roll.id))


def build_derived_pools(actor: Actor) -> dict[str, DicePool]:
    """Return each derived roll by id, without injuries, armor or toggled situations."""
    rules, dice = actor.rules, actor.attributes
    effects = find_effects(actor.traits, "steps", "attribute")
    traits = tuple(
        dict.fromkeys(
            trait for trait, effect, _ in effects if effect.is_on_by_default or not effect.situation
        )
    )
    return {
        roll.id: _build_baseline_pool(rules, traits, roll, dice[roll.first], dice[roll.second])
        for roll in rules[DERIVED_ROLLS].values()
        if not roll.hidden
    }


def summarize_creation(rules: Rulebook, character: Character) -> CreationDetails:
    actor = Actor.from_character(rules, character)
    rules = actor.rules
    starting_abilities = (
        build_starting_abilities(rules, character) if character.advancement else actor.abilities
    )
    ledger = build_point_ledger(rules, character, starting_abilities)
    violations = validate_character(rules, character, ledger)
    finances = calculate_finances(rules, character, ledger.level)
    derived_pools = build_derived_pools(actor)
    return CreationDetails(
        attribute_points_left=sum_modifiers(ledger.attribute_lines),
        skill_points_left=sum_modifiers(ledger.skill_lines),
        life_points=actor.life_points,
        legal=not violations,
        level=ledger.level.id,
        level_assumed=character.level is None,
        problems=violations,
        reminders=list_reminders(rules, character, ledger),
        attribute_points=ledger.attribute_lines,
        skill_points=ledger.skill_lines,
        derived_rolls={roll_id: format_rated_dice(pool) for roll_id, pool in derived_pools.items()},
        credits_left=finances.credits_after_gear,
        weight=finances.gear_weight,
        finances=finances,
        starting_abilities=starting_abilities,
        actor=actor,
        derived_pools=derived_pools,
    )


def summarize_sheet(rules: Rulebook, character: Character) -> SheetDetails:
    actor = Actor.from_character(rules, character)
    level = resolve_heroic_level(actor.rules, character)
    finances = calculate_finances(actor.rules, character, level)
    return SheetDetails(
        attributes=actor.attributes,
        skills={
            skill.title: Skill(skill.die, skill.specialties) for skill in actor.abilities.skills.values()
        },
        traits=[trait.label for trait in actor.traits],
        life_points=actor.life_points,
        wound_penalty=actor.has_wound_penalty,
        checks_due=list_due_checks(actor),
        speed=actor.calculate_walk_speed(),
        plot_points=actor.plot_points,
        advancement_points=actor.advancement_points,
        credits=finances.current_credits,
        level=level.id,
        finances=finances,
        actor=actor,
    )

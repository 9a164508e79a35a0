"""A character as it is saved: the player's choices and the state of play, never derived totals."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal

from stepdice.errors import InputError
from stepdice.games.serenity.character.gear import MAX_ARMOR_PIECES, ArmorChoice, GearItem, WeaponChoice
from stepdice.games.serenity.character.injuries import UNINJURED, Injuries
from stepdice.games.serenity.character.traits import Note, Trait
from stepdice.games.serenity.rolls.house_rules import RollHouseRules
from stepdice.games.serenity.rule_data.characters import SKILL_CAP_APPLIES, TRAIT_LIMITS_APPLY, LevelName
from stepdice.games.serenity.rule_data.gear import Amount
from stepdice.games.serenity.rule_data.rolls import Die
from stepdice.games.serenity.rule_data.skills import TRAINED_ONLY_APPLIES
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import JsonValue

CHARACTER_KIND = "serenity-character"
MAX_SKILLS = 100
MAX_SPECIALTIES = 50
MAX_TRAITS = 100
MAX_WEAPONS = 50
MAX_GEAR_ITEMS = 200
MAX_ADVANCEMENT_ENTRIES = 1000
MAX_PLOT_POINTS = 99
MAX_CREDITS = 10**9
MAX_EARNED_POINTS = 10_000
MAX_NOTES_LENGTH = 100_000

Budget = Annotated[int, FieldSpec(minimum=0, maximum=1000)]
Credits = Annotated[Fraction, FieldSpec(minimum=-MAX_CREDITS, maximum=MAX_CREDITS)]


@dataclass(frozen=True)
class Attributes:
    agility: Die | None = None
    strength: Die | None = None
    vitality: Die | None = None
    alertness: Die | None = None
    intelligence: Die | None = None
    willpower: Die | None = None


@dataclass(frozen=True)
class Skill:
    die: Die | None = None
    specialties: Annotated[dict[str, Die], FieldSpec(max_length=MAX_SPECIALTIES)] = field(
        default_factory=dict
    )

    def __hash__(self) -> int:
        """Hashable, so that its cost and its validation are cached between edits."""
        return hash((self.die and self.die.sides, *self.specialties))


@dataclass(frozen=True)
class HouseRules(RollHouseRules):
    attribute_points: Annotated[Budget | None, FieldSpec(rule="heroic-levels")] = None
    skill_points: Annotated[Budget | None, FieldSpec(rule="skill-points")] = None
    trait_limits: Annotated[bool | None, FieldSpec(rule="trait-limits")] = None
    skill_cap: Annotated[bool | None, FieldSpec(rule="skill-cap")] = None
    trained_only: Annotated[bool | None, FieldSpec(rule="trained-only")] = None

    def override_rules(self, rules: Rulebook) -> Rulebook:
        rules = super().override_rules(rules)
        return rules.with_overrides(
            {
                TRAIT_LIMITS_APPLY: self.trait_limits,
                SKILL_CAP_APPLIES: self.skill_cap,
                TRAINED_ONLY_APPLIES: self.trained_only,
            }
        )


@dataclass(frozen=True)
class AdvancementEntry:
    """`points` earned, one step up for `name` or its `specialty`, or a complication bought off."""

    kind: Literal["earned", "attribute", "skill", "complication"] = "earned"
    points: Annotated[int, FieldSpec(minimum=-MAX_EARNED_POINTS, maximum=MAX_EARNED_POINTS)] = 0
    name: str = ""
    specialty: str = ""
    note: Note = ""


@dataclass(frozen=True)
class Character:
    """`attributes`, `skills` and `traits` are as created. `advancement` holds every later change to them."""

    name: str = ""
    concept: str = ""
    level: LevelName | None = None  # None selects the lowest level whose budgets fit
    attributes: Attributes = Attributes()
    skills: Annotated[dict[str, Skill], FieldSpec(max_length=MAX_SKILLS)] = field(default_factory=dict)
    traits: Annotated[tuple[Trait, ...], FieldSpec(max_length=MAX_TRAITS)] = ()
    weapons: Annotated[tuple[WeaponChoice, ...], FieldSpec(max_length=MAX_WEAPONS)] = ()
    armor: Annotated[tuple[ArmorChoice, ...], FieldSpec(max_length=MAX_ARMOR_PIECES)] = ()
    gear: Annotated[tuple[GearItem, ...], FieldSpec(max_length=MAX_GEAR_ITEMS)] = ()
    starting_credits: Annotated[Amount | None, FieldSpec(rule="starting-credits")] = None
    notes: Annotated[str, FieldSpec(max_length=MAX_NOTES_LENGTH)] = ""
    house_rules: HouseRules = HouseRules()
    # The state of play. None means the starting value.
    injuries: Injuries = UNINJURED
    plot_points: Annotated[int | None, FieldSpec(minimum=0, maximum=MAX_PLOT_POINTS)] = None
    credits: Credits | None = None
    stowed: Annotated[tuple[str, ...], FieldSpec(max_length=100)] = ()  # the titles of armor that is not worn
    situations: Annotated[tuple[str, ...], FieldSpec(max_length=200)] = ()  # toggled `TraitEffect.key`s
    # By `TraitEffect.key`, the uses spent in this session.
    trait_uses: Annotated[dict[str, int], FieldSpec(key="used", minimum=0, maximum=99, max_length=200)] = (
        field(default_factory=dict)
    )
    advancement: Annotated[tuple[AdvancementEntry, ...], FieldSpec(max_length=MAX_ADVANCEMENT_ENTRIES)] = ()


def require_capacity(item_count: int, max_count: int, plural_noun: str) -> None:
    """Raise InputError if a list of `item_count` items has no room for another."""
    if item_count >= max_count:
        raise InputError("", f"A character holds at most {max_count:,} {plural_noun}.")


def parse_character(rules: Rulebook, raw_input: JsonValue) -> Character:
    """Parse a saved character. Each invalid field takes its default."""
    return parse_partial(Character, raw_input, rules)[0] or Character()

"""Rule data for character creation and advancement."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.rule_data.rolls import Count, Die, Multiplier
from stepdice.rulebook.declarations import Kind, Rows, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

Attribute = Literal["agility", "strength", "vitality", "alertness", "intelligence", "willpower"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Price = Annotated[Fraction, FieldSpec(minimum=0)]


@dataclass(frozen=True)
class HeroicLevel:
    id: str
    title: str
    points: Count
    max_die: Annotated[Die, FieldSpec(key="top")]
    aliases: tuple[str, ...] = ()
    hidden: bool = False


@dataclass(frozen=True)
class DiePrice:
    die: Die
    points: Count


@dataclass(frozen=True)
class TraitPrices:
    minor: Count
    major: Count

    def get_price(self, level: str) -> int:
        """An unknown `level` costs 0."""
        return {"minor": self.minor, "major": self.major}.get(level, 0)


@dataclass(frozen=True)
class DerivedRoll:
    id: str
    title: str
    first: Attribute
    second: Attribute
    hidden: bool = False


@dataclass(frozen=True)
class AdvancementRules:
    skill_multiplier: Annotated[Count, FieldSpec(key="skill_times")]
    attribute_multiplier: Annotated[Count, FieldSpec(key="attribute_times")]
    max_die: Annotated[Die, FieldSpec(key="top")]


@dataclass(frozen=True)
class Starter:
    """A ready-made character. `character` is the raw input of a `Character`."""

    id: str
    title: str
    role: str
    character: dict[str, Any]
    hidden: bool = False


@dataclass(frozen=True)
class AmmunitionPrice:
    rounds: Multiplier
    credits: Price


@dataclass(frozen=True)
class RandomNames:
    first_names: Annotated[tuple[str, ...], FieldSpec(key="given")]
    family_names: Annotated[tuple[str, ...], FieldSpec(key="family")]


HEROIC_LEVELS = Kind("heroic-level", HeroicLevel)
ATTRIBUTE_PRICES = Rows("attribute-costs", DiePrice)
SKILL_PRICES = Rows("skill-costs", DiePrice)
SPECIALTY_PRICES = Rows("specialty-costs", DiePrice)
EXTRA_SKILL_POINTS = Value("skill-points", "extra", int)
SKILL_CAP_APPLIES = Value("skill-cap", "applies", bool)
TRAIT_PRICES = Values("trait-costs", TraitPrices)
TRAIT_LIMITS_APPLY = Value("trait-limits", "applies", bool)
MIN_TRAITS_PER_KIND: Value[int] = Value("trait-limits", "fewest", Count)
MAX_TRAITS_PER_KIND: Value[int] = Value("trait-limits", "most", Count)
LIFE_POINT_ATTRIBUTES: Value[tuple[Attribute, ...]] = Value(
    "life-points", "attributes", tuple[Attribute, ...]
)
DERIVED_ROLLS = Kind("derived-roll", DerivedRoll)
STARTING_CREDITS: Value[dict[str, Fraction]] = Value("starting-credits", "credits", dict[str, Price])
AMMUNITION = Values("ammunition", AmmunitionPrice)
ADVANCEMENT = Values("advancement", AdvancementRules)
BUY_OFF_PRICES = Values("buying-off", TraitPrices)
STARTERS = Kind("starter", Starter)
RANDOM_NAMES = Values("random-characters", RandomNames)


def get_min_attribute_die(rules: Rulebook) -> StepDie:
    return rules[ATTRIBUTE_PRICES][0].die


def get_max_general_skill_die(rules: Rulebook) -> StepDie:
    return rules[SKILL_PRICES][-1].die


def get_min_specialty_die(rules: Rulebook) -> StepDie:
    return rules[SPECIALTY_PRICES][0].die


def _list_level_options(rules: Rulebook) -> Options:
    return {level.id: (level.title, *level.aliases) for level in rules[HEROIC_LEVELS].values()}


LevelName = Annotated[str, FieldSpec(options=_list_level_options, rule="heroic-levels")]

"""A character as it is saved."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from stepdice.games.alpha_omega.actor import Resistance
from stepdice.games.alpha_omega.health.injuries import BleedingRate, Endurance, Health
from stepdice.games.alpha_omega.house_rules import HouseRules
from stepdice.games.alpha_omega.rolls.moves import WeaponStats
from stepdice.games.alpha_omega.rule_data.effects import IntentionName, SourceName
from stepdice.games.alpha_omega.rule_data.pools import Bonus, Score
from stepdice.games.alpha_omega.rule_data.scores import ScoreName, SpeciesName
from stepdice.games.alpha_omega.rule_data.skills import FieldName, SkillName
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.schema.fields import FieldSpec

MAX_SKILL_COUNT = 100
MAX_WEAPON_COUNT = 30
MAX_EFFECT_COUNT = 50
MAX_GEAR_COUNT = 100
MAX_RANKS = 100

RanksByName = Annotated[dict[str, int | None], FieldSpec(minimum=0, maximum=MAX_RANKS, max_length=100)]


@dataclass(frozen=True, kw_only=True)
class Skill:
    """A skill from the rules' list, or one that is typed in full."""

    listed: SkillName | None = None
    name: str = ""
    quality: ScoreName | None = None
    field: FieldName | None = None
    ranks: Bonus = 0
    tag: Literal["mental", "coercion"] | None = None


@dataclass(frozen=True, kw_only=True)
class Weapon(WeaponStats):
    skill: str = ""  # a key of `Character.skills`


@dataclass(frozen=True, kw_only=True)
class KnownEffect:
    """A reference to a saved Effect, with the Source and Intention whose ranks the character adds to it."""

    effect: str = ""  # the key of the save
    source: SourceName | None = None
    intention: IntentionName | None = None


@dataclass(frozen=True, kw_only=True)
class GearItem:
    name: str = ""
    quantity: Annotated[int, FieldSpec(minimum=0, maximum=1_000_000)] = 1
    notes: str = ""


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str = ""
    species: SpeciesName | None = None
    notes: Annotated[str, FieldSpec(max_length=10_000)] = ""
    scores: Annotated[dict[str, Score | None], FieldSpec(max_length=30)] = field(default_factory=dict)
    skills: Annotated[dict[str, Skill], FieldSpec(max_length=MAX_SKILL_COUNT)] = field(default_factory=dict)
    field_ranks: RanksByName = field(default_factory=dict)
    weapons: Annotated[dict[str, Weapon], FieldSpec(max_length=MAX_WEAPON_COUNT)] = field(
        default_factory=dict
    )
    gear: Annotated[dict[str, GearItem], FieldSpec(max_length=MAX_GEAR_COUNT)] = field(default_factory=dict)
    wielding_quality: Annotated[ScoreName | None, FieldSpec(rule="wielding-check")] = None
    source_ranks: RanksByName = field(default_factory=dict)
    intention_ranks: RanksByName = field(default_factory=dict)
    effects: Annotated[dict[str, KnownEffect], FieldSpec(max_length=MAX_EFFECT_COUNT)] = field(
        default_factory=dict
    )
    resistance: Resistance = 0
    health: Health | None = None  # None is full Health
    endurance: Endurance | None = None  # None is full Endurance
    bleeding: BleedingRate = 0
    condition: Condition = Condition()
    house_rules: HouseRules = HouseRules()

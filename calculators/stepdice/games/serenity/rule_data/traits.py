"""Rule data for assets, complications and their effects."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Annotated, Any, Literal, get_args

from stepdice.dice.notation import StepDie
from stepdice.dice.roller import roll_dice
from stepdice.errors import InputError
from stepdice.formatting import format_count
from stepdice.games.serenity.rule_data.characters import DERIVED_ROLLS, Attribute
from stepdice.games.serenity.rule_data.skills import SKILL_GROUPS, SkillReferences, list_skill_references
from stepdice.names import normalize_name
from stepdice.rulebook.declarations import Kind
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

TraitKind = Literal["asset", "complication"]
TraitLevel = Literal["minor", "major"]
EffectKind = Literal[
    "steps",
    "difficulty",
    "life-points",
    "cost",
    "damage",
    "free-action",
    "recurring-damage",
    "lost-turns",
    "speed",
    "credits",
    "limited-uses",
    "paid-use",
    "plot-point-bonus",
    "plot-point-cost",
    "healing-rate",
]

ROLL_EFFECT_KINDS: tuple[EffectKind, ...] = ("steps", "plot-point-bonus", "plot-point-cost")
TRAIT_KINDS: tuple[TraitKind, ...] = get_args(TraitKind)
TRAIT_LEVELS: tuple[TraitLevel, ...] = get_args(TraitLevel)

_TARGETS_BY_KIND: dict[EffectKind, tuple[str, ...]] = {
    "steps": ("attribute", "skill", "skill-per-stun", "others"),
    "difficulty": ("check", "search", "ranged-attack"),
    "cost": ("advancement", "specialty-percent"),
    "damage": ("unarmed-basic", "stun-taken"),
    "recurring-damage": ("stun", "wounds"),
    "lost-turns": ("combat-start", "flash", "faint-minutes", "rage"),
    "speed": ("", "base"),
    "limited-uses": ("", "reroll", "reroll-better"),
    "paid-use": ("", "lost-turn"),
}
_KINDS_WITH_POSITIVE_AMOUNT = ("plot-point-bonus", "plot-point-cost", "healing-rate")


def _list_roll_categories(rules: Rulebook) -> Options:
    return {name: name for name in (*SKILL_GROUPS, *rules[DERIVED_ROLLS])}


RollCategories = Annotated[tuple[str, ...], FieldSpec(options=_list_roll_categories)]
PlotPointPrice = Annotated[int, FieldSpec(minimum=1)]


def _list_trait_ids(rules: Rulebook) -> Options:
    return {entry.id: entry.title for kind in TRAIT_KINDS for entry in rules.list_entries(kind)}


@dataclass(frozen=True)
class Effect:
    """`attributes`, `skills` and `rolls` restrict the effect only if they are not empty."""

    kind: EffectKind
    target: str = ""
    amount: int = 0
    dice: StepDie | None = None
    attributes: tuple[Attribute, ...] = ()
    skills: SkillReferences = ()
    rolls: RollCategories = ()
    excluded_skills: Annotated[SkillReferences, FieldSpec(key="except_skills")] = ()
    excluded_rolls: Annotated[RollCategories, FieldSpec(key="except_rolls")] = ()
    is_for_chosen_skill: Annotated[bool, FieldSpec(key="chosen")] = False  # or the chosen specialty
    required_choice: Annotated[str, FieldSpec(key="if_choice")] = ""
    situation: str = ""  # the condition under which it applies, which the player toggles
    is_on_by_default: Annotated[bool, FieldSpec(key="usually")] = False
    is_lasting: Annotated[bool, FieldSpec(key="lasting")] = False  # the situation outlasts one roll
    # The maximum duration of the situation. For a check, the interval between rolls.
    minutes: Annotated[int, FieldSpec(minimum=0)] = 0
    weeks: Annotated[int, FieldSpec(minimum=0)] = 0
    is_triggered_by_wound: Annotated[bool, FieldSpec(key="after_wound")] = False
    hazards: tuple[Literal["illness", "poison", "environment"], ...] = ()  # these activate the situation
    prices: tuple[PlotPointPrice, ...] = ()  # the Plot Points that one use may cost
    allows_botch: Annotated[bool, FieldSpec(key="botches")] = False  # a "reroll-better" use may follow one
    exempt_distance: Annotated[int, FieldSpec(key="beyond", minimum=0)] = (
        0  # feet; for a "ranged-attack" target
    )

    def __post_init__(self) -> None:
        if self.target not in (targets := _TARGETS_BY_KIND.get(self.kind, ("",))):
            expected = " or ".join(target or "none" for target in targets)
            raise InputError("target", f"expected {expected} for {self.kind}")
        if self.target == "check" and not self.attributes:
            raise InputError("attributes", "a check needs an attribute to roll")
        if self.kind in _KINDS_WITH_POSITIVE_AMOUNT and self.amount < 1:
            raise InputError("amount", f"expected at least 1 for {self.kind}")

    def format_duration(self) -> str:
        """Return text such as "10 minutes", or "" if the effect has no duration."""
        counts = {"week": self.weeks, "minute": self.minutes}
        return " ".join([format_count(count, unit) for unit, count in counts.items() if count])

    def roll_amount(self, rng: Random) -> int:
        return self.amount + (roll_dice(self.dice, rng).total if self.dice else 0)


@dataclass(frozen=True)
class TraitChoice:
    """The player’s choice for a trait: one of `options`, a skill, a specialty of `skill`, or any text."""

    label: str
    kind: Annotated[Literal["text", "skill", "specialty"], FieldSpec(key="of")] = "text"
    options: tuple[str, ...] = ()
    skill: Annotated[str, FieldSpec(options=list_skill_references)] = ""


@dataclass(frozen=True)
class FreeTrait:
    """A minor trait that costs no points for a character who has the trait that lists it."""

    trait: Annotated[str, FieldSpec(options=_list_trait_ids)]
    choice: str = ""


@dataclass(frozen=True)
class TraitDefinition:
    id: str
    title: str
    levels: tuple[TraitLevel, ...]
    book_levels: tuple[TraitLevel, ...] = ()  # legal, but their effects are only in the book
    choice: TraitChoice | None = None
    is_repeatable: Annotated[bool, FieldSpec(key="repeats")] = False  # once for each choice
    opposes: Annotated[tuple[str, ...], FieldSpec(options=_list_trait_ids)] = ()
    effects: dict[str, Effect] = field(default_factory=dict)
    major_effects: dict[str, Effect] = field(default_factory=dict)  # merged over `effects` by name
    free_traits: tuple[FreeTrait, ...] = ()
    # A custom step effect takes the place of the listed ones on the rolls that it covers, instead of adding.
    is_replaceable: Annotated[bool, FieldSpec(key="replaceable")] = False
    needs_consent: bool = False  # the game master's, so no random character has it
    # Only the rule pages read `numbers`, `modifies` and `cost`.
    numbers: dict[str, Any] = field(default_factory=dict)
    modifies: tuple[str, ...] = ()
    cost: Any = None
    aliases: tuple[str, ...] = ()
    hidden: bool = False
    kind: TraitKind = "asset"


ASSETS = Kind("asset", TraitDefinition)
COMPLICATIONS = Kind("complication", TraitDefinition)


def _merge_traits(rules: Rulebook) -> dict[str, TraitDefinition]:
    complications = {key: replace(trait, kind="complication") for key, trait in rules[COMPLICATIONS].items()}
    return rules[ASSETS] | complications


TRAITS = _merge_traits


def _index_traits(rules: Rulebook) -> dict[str, TraitDefinition]:
    traits = rules[TRAITS].values()
    by_alias = {normalize_name(alias): trait for trait in traits for alias in trait.aliases}
    return by_alias | {normalize_name(name): trait for trait in traits for name in (trait.id, trait.title)}


def find_trait(rules: Rulebook, name: str) -> TraitDefinition | None:
    return rules[_index_traits].get(normalize_name(name))


def list_trait_options(rules: Rulebook) -> Options:
    traits = rules[TRAITS].values()
    return {trait.title: (trait.title, trait.id, *trait.aliases) for trait in traits if not trait.hidden}


TraitNames = Annotated[tuple[str, ...], FieldSpec(options=list_trait_options, max_length=40)]

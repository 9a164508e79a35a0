"""A character's traits, resolved against the rules, and queries over their effects."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from stepdice.games.serenity.rule_data.characters import Attribute
from stepdice.games.serenity.rule_data.skills import SkillName
from stepdice.games.serenity.rule_data.traits import (
    TRAIT_KINDS,
    TRAIT_LEVELS,
    Effect,
    EffectKind,
    TraitDefinition,
    find_trait,
)
from stepdice.modifiers import Modifier
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

Note = Annotated[str, FieldSpec(max_length=2000)]

_KINDS_WITH_SHARED_TOGGLE = ("recurring-damage", "plot-point-bonus", "plot-point-cost")


def _list_level_options(rules: Rulebook) -> Options:
    return {level: level.title() for level in TRAIT_LEVELS}


def _list_kind_options(rules: Rulebook) -> Options:
    return {kind: (kind.title(), f"{kind}s") for kind in TRAIT_KINDS}


@dataclass(frozen=True)
class CustomEffect:
    """A step effect that the player defined."""

    steps: Annotated[int, FieldSpec(minimum=-12, maximum=12)] = 0
    die: Literal["skill", "attribute"] = "skill"
    attribute: Attribute | None = None
    skill: SkillName | None = None
    situation: str = ""


@dataclass(frozen=True)
class Trait:
    """A trait as it is saved. An unknown `level` or `kind` is a rule violation, not invalid input."""

    name: str = ""
    level: Annotated[str, FieldSpec(options=_list_level_options, allows_unlisted=True)] = ""
    kind: Annotated[str, FieldSpec(options=_list_kind_options, allows_unlisted=True)] = ""
    choice: str = ""  # a specialty is written "Guns/Pistols" or "Pistols"
    note: Note = ""
    effects: Annotated[tuple[CustomEffect, ...], FieldSpec(max_length=8)] = ()


class ResolvedTrait(NamedTuple):
    """A trait with its definition and its effects by name. An unknown `kind` or `level` is empty."""

    title: str
    kind: str
    level: str
    choice: str
    note: str
    definition: TraitDefinition | None
    effects: dict[str, Effect]

    def __hash__(self) -> int:
        return hash(self.title)

    @property
    def rule(self) -> str:
        return self.definition.id if self.definition else ""

    @property
    def is_for_specialty(self) -> bool:
        """Whether its choice is a specialty."""
        definition = self.definition
        return bool(definition and definition.choice and definition.choice.kind == "specialty")

    @property
    def custom_effects(self) -> list[Effect]:
        """The player's effects, whose names are numbers."""
        return [effect for name, effect in self.effects.items() if name.isdecimal()]

    @property
    def label(self) -> str:
        return f"{self.title} ({self.choice})" if self.choice else self.title

    @property
    def key(self) -> str:
        """Its identity within a character. Copies of a repeatable trait differ by their choice."""
        name = self.rule or normalize_name(self.title)
        return (
            f"{name}:{normalize_name(self.choice)}"
            if self.definition and self.definition.is_repeatable
            else name
        )


type Traits = tuple[ResolvedTrait, ...]


class TraitEffect(NamedTuple):
    trait: ResolvedTrait
    effect: Effect
    name: str

    @property
    def key(self) -> str:
        """Its identity in saves. Some kinds share the key of the first effect with their situation."""
        name, situation = self.name, self.effect.situation
        if situation and self.effect.kind in _KINDS_WITH_SHARED_TOGGLE:
            name = next(key for key, effect in self.trait.effects.items() if effect.situation == situation)
        return f"{self.trait.key}:{name}"

    @property
    def is_custom(self) -> bool:
        return self.name.isdecimal()

    @property
    def modifier(self) -> Modifier:
        return Modifier(self.trait.label, self.effect.amount, self.trait.rule)

    def is_active(self, toggled_keys: Collection[str]) -> bool:
        """`toggled_keys` are those of the effects whose situation is toggled from its default."""
        is_toggled = bool(toggled_keys) and self.key in toggled_keys
        return not self.effect.situation or is_toggled != self.effect.is_on_by_default


def _convert_custom_effect(custom: CustomEffect) -> Effect:
    attributes = (custom.attribute,) if custom.attribute else ()
    skills = (custom.skill,) if custom.skill else ()
    return Effect(
        "steps", custom.die, custom.steps, attributes=attributes, skills=skills, situation=custom.situation
    )


@lru_cache(maxsize=512)
def resolve_trait(rules: Rulebook, trait: Trait) -> ResolvedTrait:
    level = trait.level if trait.level in TRAIT_LEVELS else ""
    custom_effects = {
        str(number): _convert_custom_effect(effect) for number, effect in enumerate(trait.effects, 1)
    }
    definition = find_trait(rules, trait.name)
    if definition is None:
        kind = trait.kind if trait.kind in TRAIT_KINDS else ""
        return ResolvedTrait(
            trait.name or "Unnamed trait", kind, level, trait.choice, trait.note, None, custom_effects
        )
    if not trait.level and len(definition.levels) == 1:
        level = definition.levels[0]
    level_effects = definition.effects | (definition.major_effects if level == "major" else {})
    choices = ("", normalize_name(trait.choice))
    effects = {
        name: effect
        for name, effect in level_effects.items()
        if normalize_name(effect.required_choice) in choices
    }
    return ResolvedTrait(
        definition.title,
        definition.kind,
        level,
        trait.choice,
        trait.note,
        definition,
        effects | custom_effects,
    )


@lru_cache(maxsize=64)
def resolve_traits(rules: Rulebook, traits: tuple[Trait, ...]) -> Traits:
    return tuple([resolve_trait(rules, trait) for trait in traits])


def resolve_trait_names(rules: Rulebook, names: Iterable[str]) -> Traits:
    """Return each named trait once, with the effects of its lowest level."""
    return deduplicate_traits(resolve_trait(rules, Trait(name)) for name in names)


def deduplicate_traits(traits: Iterable[ResolvedTrait]) -> Traits:
    """A trait that was illegally taken twice applies once, at its higher level."""
    traits_by_key: dict[str, ResolvedTrait] = {}
    for trait in traits:
        if (key := trait.key) not in traits_by_key or trait.level == "major":
            traits_by_key[key] = trait
    return tuple(traits_by_key.values())


def find_effects(traits: Iterable[ResolvedTrait], kind: EffectKind, target: str = "") -> list[TraitEffect]:
    """An empty `target` matches every target."""
    return [
        TraitEffect(trait, effect, name)
        for trait in traits
        for name, effect in trait.effects.items()
        if effect.kind == kind and target in ("", effect.target)
    ]


def list_toggles(trait_effects: Iterable[TraitEffect]) -> list[TraitEffect]:
    """Return the first of `trait_effects` for each situation that the player can toggle."""
    toggles: dict[str, TraitEffect] = {}
    for trait_effect in trait_effects:
        if trait_effect.effect.situation:
            toggles.setdefault(trait_effect.key, trait_effect)
    return list(toggles.values())


def find_wound_triggers(traits: Traits) -> list[TraitEffect]:
    """Return the checks and the lost turns that a Wound triggers."""
    candidates = find_effects(traits, "difficulty") + find_effects(traits, "lost-turns")
    return [candidate for candidate in candidates if candidate.effect.is_triggered_by_wound]


def list_trait_modifiers(
    traits: Iterable[ResolvedTrait], kind: EffectKind, target: str = ""
) -> list[Modifier]:
    return [trait_effect.modifier for trait_effect in find_effects(traits, kind, target)]

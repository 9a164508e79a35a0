"""The input for one roll: typed dice, or a copy of a character."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from stepdice.errors import InputError
from stepdice.games.serenity.actor import Actor, TypedDice
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import resolve_trait_names
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.pool import RollSpec
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS, RollOptions
from stepdice.games.serenity.rule_data.rolls import Die, PlotPointsSpent, Steps
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import JsonValue


def uses_skill(raw_input: Mapping[str, JsonValue]) -> bool:
    return not raw_input.get("second_attribute")


def uses_typed_dice(raw_input: Mapping[str, JsonValue]) -> bool:
    return not raw_input.get("character")


IF_USES_SKILL = FieldSpec(applies_if=uses_skill)
IF_TYPED = FieldSpec(applies_if=uses_typed_dice)


@dataclass(frozen=True)
class RollInput:
    attribute: Die
    skill: Annotated[Die | None, IF_USES_SKILL] = None
    second_attribute: Die | None = None
    attribute_steps: Steps = 0
    skill_steps: Annotated[Steps, IF_USES_SKILL] = 0
    actions: Annotated[int, FieldSpec(minimum=1, maximum=MAX_ACTIONS), IF_USES_SKILL] = 1
    wounded: bool = False
    plot_points: PlotPointsSpent = 0

    def __post_init__(self) -> None:
        if self.skill and self.second_attribute:
            raise InputError("second_attribute", "a roll has a skill or a second attribute, not both")

    @property
    def roll_options(self) -> RollOptions:
        return RollOptions(self.attribute_steps, self.skill_steps, self.actions, self.plot_points)

    def to_spec(self, rules: Rulebook) -> RollSpec:
        """Return the roll of these dice alone, which belong to no actor."""
        return RollSpec(
            rules,
            self.attribute,
            self.skill,
            self.second_attribute,
            self.attribute_steps,
            self.skill_steps,
            self.actions,
            self.plot_points,
            self.wounded,
        )


@dataclass(frozen=True, kw_only=True)
class ActorInput(RollInput):
    """Whoever makes a roll. With `character`, the dice are that character's for the action."""

    character: Character | None = field(default=None, hash=False)
    attribute: Annotated[Die | None, IF_TYPED] = None  # type: ignore[assignment]  # optional with a character
    skill: Annotated[Die | None, IF_TYPED] = None
    second_attribute: Annotated[Die | None, IF_TYPED] = None
    situations: Annotated[tuple[str, ...], FieldSpec(max_length=200)] = ()
    wounded: Annotated[bool, IF_TYPED] = False

    def __post_init__(self) -> None:
        if not (self.character or self.attribute):
            raise InputError.from_required_field("attribute")
        super().__post_init__()

    @property
    def typed_dice(self) -> TypedDice | None:
        return TypedDice(self.attribute, self.skill, self.second_attribute) if self.attribute else None

    def to_actor(
        self,
        rules: Rulebook,
        house_rules: RollHouseRules = NO_HOUSE_RULES,
        trait_names: Sequence[str] = (),
    ) -> Actor:
        """`trait_names` are the traits that another field of the input gives this person."""
        traits = resolve_trait_names(rules, trait_names) if trait_names else ()
        if self.character:
            actor = Actor.from_character(rules, self.character, house_rules).with_traits(traits)
            actor = actor.with_situations(self.situations)
        else:
            actor = Actor.from_dice(apply_house_rules(rules, house_rules), {}, traits, self.typed_dice)
        return replace(actor, is_penalty_forced=True) if self.wounded else actor

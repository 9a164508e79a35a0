"""The input for the person who takes damage."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import ArmorChoices, require_rated_armor
from stepdice.games.serenity.character.injuries import InjuryPoints
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import resolve_trait_names
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rule_data.rolls import Die
from stepdice.games.serenity.rule_data.traits import TraitNames
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import JsonValue, get_at_path, join_path

MAX_LIFE_POINTS = 100

LifePoints = Annotated[int, FieldSpec(minimum=1, maximum=MAX_LIFE_POINTS)]


def _is_target_typed(raw_input: Mapping[str, JsonValue]) -> bool:
    return not (raw_input.get("character") or get_at_path(raw_input, "defense.character"))


def has_life_points(raw_input: Mapping[str, JsonValue]) -> bool:
    """Whether the raw fields of a `ConditionInput` give Life Points, or dice or a character for them."""
    has_dice = raw_input.get("vitality") and raw_input.get("willpower")
    return bool(has_dice or raw_input.get("life_points") not in (None, "")) or not _is_target_typed(raw_input)


_IF_TYPED = FieldSpec(applies_if=_is_target_typed)


def collect_attributes(**dice: StepDie | None) -> dict[str, StepDie]:
    return {name: die for name, die in dice.items() if die}


@dataclass(frozen=True, kw_only=True)
class ConditionInput:
    """A target's armor, toughness and damage so far. Each given value overrides a character's own."""

    armor: Annotated[ArmorChoices | None, _IF_TYPED] = None
    life_points: Annotated[LifePoints | None, _IF_TYPED] = None
    vitality: Annotated[Die | None, _IF_TYPED] = None
    willpower: Annotated[Die | None, _IF_TYPED] = None
    stun_taken: Annotated[InjuryPoints | None, _IF_TYPED] = None
    wounds_taken: Annotated[InjuryPoints | None, _IF_TYPED] = None
    target_traits: Annotated[TraitNames, _IF_TYPED] = ()

    def build_target(
        self,
        rules: Rulebook,
        source: ActorInput | Character | None,
        house_rules: RollHouseRules = NO_HOUSE_RULES,
        path: str = "",
    ) -> Actor:
        """Return the target that `source` and these fields describe. `path` prefixes the path of an error."""
        attributes = collect_attributes(vitality=self.vitality, willpower=self.willpower)
        armor = (
            None if self.armor is None else require_rated_armor(rules, self.armor, join_path(path, "armor"))
        )
        if isinstance(source, Character):
            source = ActorInput(character=source)
        if source and source.character:
            actor = source.to_actor(rules, house_rules, self.target_traits).with_attributes(attributes)
            actor = replace(
                actor,
                worn_armor=actor.worn_armor if armor is None else armor,
                known_life_points=self.life_points or actor.known_life_points,
            )
        else:
            traits = resolve_trait_names(rules, self.target_traits) if self.target_traits else ()
            typed_dice = source.typed_dice if source else None
            actor = Actor.from_dice(
                apply_house_rules(rules, house_rules),
                attributes,
                traits,
                typed_dice,
                self.life_points,
                armor or (),
            )
            if source and source.wounded:
                actor = replace(actor, is_penalty_forced=True)
        if self.stun_taken is not None:
            actor = actor.with_injuries(update_record(actor.injuries, stun=self.stun_taken))
        if self.wounds_taken is not None:
            actor = actor.with_injuries(update_record(actor.injuries, wounds=self.wounds_taken))
        return actor

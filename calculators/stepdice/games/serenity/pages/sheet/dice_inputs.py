"""The argument of the cached components that show a character's dice."""

from typing import NamedTuple, Self

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.abilities import Abilities
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.rule_data.gear import Armor
from stepdice.rulebook.rulebook import Rulebook

_BLANK_CHARACTER = Character()


class DiceInputs(NamedTuple):
    """The parts of an `Actor` that determine its dice. Unlike an actor, it compares by value."""

    rules: Rulebook
    abilities: Abilities
    worn_armor: tuple[Armor, ...] = ()
    situations: tuple[str, ...] = ()
    has_wound_penalty: bool = False

    @classmethod
    def from_actor(cls, actor: Actor) -> Self:
        return cls(actor.rules, actor.abilities, actor.worn_armor, actor.situations, actor.has_wound_penalty)

    def to_actor(self) -> Actor:
        """Return an actor that rolls the same dice, but has no name, injuries or possessions."""
        return Actor(
            self.rules,
            _BLANK_CHARACTER,
            self.abilities,
            None,
            worn_armor=self.worn_armor,
            situations=self.situations,
            is_penalty_forced=self.has_wound_penalty,
        )

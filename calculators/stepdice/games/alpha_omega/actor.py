"""`Actor`, the one model of a person. Typed scores, a saved character and a combatant convert to it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from stepdice.errors import NoResult
from stepdice.games.alpha_omega.rolls.checks import RollSpec, build_roll_spec
from stepdice.games.alpha_omega.rolls.moves import DEFAULT_SCORE, AttackKind, DamageType, Move
from stepdice.games.alpha_omega.rolls.pools import clamp_score
from stepdice.games.alpha_omega.rolls.segments import ActiveSegments, find_active_segments
from stepdice.games.alpha_omega.rule_data.attacks import NO_COVER, STANDING
from stepdice.games.alpha_omega.rule_data.scores import (
    DEFENSE_DIVISOR,
    ENDURANCE_SCORES,
    REACTION,
    SEGMENTS_SCORE,
)
from stepdice.games.alpha_omega.rule_data.states import DENSITY, EMOTION, SPEED, THOUGHT
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.games.alpha_omega.states.modifiers import get_state_row, list_state_modifiers
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

DEFAULT_MAX_HEALTH = 2 * DEFAULT_SCORE

Resistance = Annotated[int, FieldSpec(minimum=0, maximum=100_000)]


def divide_rounding_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


# An edit changes few of the rolls on a sheet or in a fight.
@lru_cache(maxsize=1024)
def _build_move_roll(rules: Rulebook, move: Move, condition: Condition) -> RollSpec:
    return build_roll_spec(rules, move.to_roll_request(condition))


@dataclass(frozen=True, kw_only=True)
class Actor:
    scores: Mapping[str, int] = field(default_factory=dict)
    condition: Condition = Condition()
    max_health: int = DEFAULT_MAX_HEALTH
    health: int = DEFAULT_MAX_HEALTH
    endurance: int | None = None  # None is full Endurance
    bleeding_rate: int = 0
    resistance: int = 0
    defense_override: int | None = None  # replaces the Defense Rating that follows from Reaction
    stance: str = STANDING
    cover: str = NO_COVER

    def get_score(self, name: str) -> int:
        return self.scores.get(name, DEFAULT_SCORE)

    def derive_max_endurance(self, rules: Rulebook) -> int | None:
        """Return None if the actor lacks one of the scores that Endurance is the sum of."""
        names = rules[ENDURANCE_SCORES]
        return sum(self.scores[name] for name in names) if set(names) <= self.scores.keys() else None

    def get_endurance(self, rules: Rulebook) -> int | None:
        """Return the remaining Endurance, or None if it is neither entered nor derivable."""
        return self.derive_max_endurance(rules) if self.endurance is None else self.endurance

    def build_roll(self, rules: Rulebook, move: Move) -> RollSpec:
        """Return the roll of `move` with its whole pool. Raise NoResult if a State blocks it."""
        return _build_move_roll(rules, move, self.condition)

    def find_active_segments(self, rules: Rulebook) -> ActiveSegments:
        """Raise NoResult if the actor cannot act."""
        quality = rules[SEGMENTS_SCORE]
        return find_active_segments(rules, self.get_score(quality), self.condition, quality)

    def derive_defense_rating(self, rules: Rulebook) -> int:
        """Return the Defense Rating that follows from Reaction, without Emotion or `defense_override`."""
        modifiers = list_state_modifiers(rules, THOUGHT, self.condition.thought_level, "reaction")
        # The Speed table has no modifier for a held actor, who can still be attacked.
        with suppress(NoResult):
            modifiers += list_state_modifiers(rules, SPEED, self.condition.speed_level, "reaction")
        reaction = clamp_score(rules, self.get_score(REACTION) + sum_modifiers(modifiers))
        return divide_rounding_up(reaction, rules[DEFENSE_DIVISOR])

    def list_defense_modifiers(self, rules: Rulebook) -> list[Modifier]:
        """Return the Defense Rating, followed by Emotion's modifier to it."""
        rating = self.derive_defense_rating(rules) if self.defense_override is None else self.defense_override
        return [
            Modifier("Defense Rating", rating, "defense-rating"),
            *list_state_modifiers(rules, EMOTION, self.condition.emotion_level, "defense"),
        ]

    def list_damage_modifiers(self, rules: Rulebook, kind: AttackKind) -> list[Modifier]:
        """Return what the actor's States add to the damage that it deals."""
        column = "ranged_damage" if kind == "ranged" else "melee_damage"
        modifiers = list_state_modifiers(rules, EMOTION, self.condition.emotion_level, column)
        if kind == "unarmed":
            modifiers += list_state_modifiers(rules, DENSITY, self.condition.density_level, "unarmed_damage")
        return modifiers

    def list_resistance_modifiers(self, rules: Rulebook, damage_type: DamageType) -> list[Modifier]:
        """Return what is subtracted from each hit of `damage_type` that the actor takes."""
        modifiers = (
            [Modifier("Damage Resistance", self.resistance, "r22-resistance")] if self.resistance else []
        )
        level = self.condition.density_level
        against = get_state_row(rules, DENSITY, level).against
        if (against == "Kinetic" and damage_type == "kinetic") or (
            against == "All but Void" and damage_type != "void"
        ):
            modifiers += list_state_modifiers(rules, DENSITY, level, "resistance")
        return modifiers

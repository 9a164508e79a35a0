"""Named rolls: a score, a skill, or a weapon with its skill."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from stepdice.dice.notation import Dice
from stepdice.games.alpha_omega.rolls.checks import RollRequest
from stepdice.games.alpha_omega.rule_data.pools import Bonus, Score
from stepdice.games.alpha_omega.rule_data.scores import ScoreName
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.games.alpha_omega.states.modifiers import CheckKind
from stepdice.names import normalize_name
from stepdice.schema.fields import FieldSpec, get_fields
from stepdice.schema.paths import JsonValue

# The value of a score that was left blank. It is not a rule of the game.
DEFAULT_SCORE = 10

AttackKind = Literal["ranged", "melee", "unarmed"]
DamageType = Literal["kinetic", "void", "other"]


def is_ranged(raw_fields: Mapping[str, JsonValue]) -> bool:
    return normalize_name(str(raw_fields.get("kind") or "ranged")) == "ranged"


RANGED_ONLY = FieldSpec(applies_if=is_ranged)


@dataclass(frozen=True, kw_only=True)
class WeaponStats:
    name: str = ""
    kind: AttackKind = "ranged"
    damage: Dice | None = None
    damage_type: DamageType = "kinetic"
    range_rating: Annotated[int | None, RANGED_ONLY] = None


@dataclass(frozen=True, kw_only=True)
class Move(WeaponStats):
    """A roll with its score and bonus resolved. Only a weapon's has `damage`."""

    score: Score = DEFAULT_SCORE
    bonus: Bonus = 0
    quality: ScoreName | None = None
    check: CheckKind = "skill"

    @property
    def has_attack_kind(self) -> bool:
        """Whether `kind` describes this move. A skill or a score only has the field's default."""
        return bool(self.damage or self.range_rating) or self.kind != "ranged"

    def to_roll_request(self, condition: Condition) -> RollRequest:
        return RollRequest(
            **{field.name: getattr(condition, field.name) for field in get_fields(Condition)},
            score=self.score,
            bonus=self.bonus,
            quality=self.quality,
            check=self.check,
        )


@lru_cache(maxsize=512)
def _build_score_move(name: str, score: int) -> Move:
    return Move(name=name, score=score, quality=name, check="quality")


def build_score_moves(scores: Mapping[str, int]) -> dict[str, Move]:
    """Return a Quality check for each score, by its name."""
    return {name: _build_score_move(name, score) for name, score in scores.items()}

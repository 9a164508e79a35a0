"""A fight as it is saved."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from stepdice.games.alpha_omega.actor import DEFAULT_MAX_HEALTH, Actor, Resistance
from stepdice.games.alpha_omega.character.model import MAX_EFFECT_COUNT, MAX_SKILL_COUNT, MAX_WEAPON_COUNT
from stepdice.games.alpha_omega.effects.model import Effect
from stepdice.games.alpha_omega.health.injuries import MAX_HEALTH, BleedingRate, Endurance, Health
from stepdice.games.alpha_omega.house_rules import HouseRules
from stepdice.games.alpha_omega.rolls.moves import DEFAULT_SCORE, AttackKind, DamageType, Move
from stepdice.games.alpha_omega.rule_data.attacks import (
    NO_COVER,
    STANDING,
    CoverName,
    Dispositions,
    Meters,
    StanceName,
)
from stepdice.games.alpha_omega.rule_data.pools import MAX_POOL_DICE, Rating, Score
from stepdice.games.alpha_omega.rule_data.scores import REACTION
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.schema.fields import FieldSpec

MAX_DEFENSE_RATING = 1000
MAX_MOVE_COUNT = MAX_SKILL_COUNT + MAX_WEAPON_COUNT + MAX_EFFECT_COUNT

ActionType = Literal["attack", "effect", "check"]
# Indexes into a pool, whose largest die is first. An index that is spent in one pool is spent in all.
DieIndexes = Annotated[
    tuple[int, ...], FieldSpec(minimum=0, maximum=MAX_POOL_DICE - 1, max_length=MAX_POOL_DICE)
]
FaceSum = Annotated[int, FieldSpec(minimum=0, maximum=10_000)]


def get_wielding_move_key(effect_key: str) -> str:
    """Return the key in `Combatant.moves` of the roll that wields the saved Effect at `effect_key`."""
    return f"wield-{effect_key.partition('/')[2]}"


@dataclass(frozen=True, kw_only=True)
class PendingEffect:
    """An Effect whose roll has succeeded and whose Wielding Time has not yet elapsed."""

    name: str = ""
    # Includes the current segment.
    remaining_segments: Annotated[int, FieldSpec(key="left", minimum=1, maximum=1000)] = 1
    target_ids: Annotated[tuple[str, ...], FieldSpec(key="targets")] = ()
    amount: Annotated[int, FieldSpec(minimum=0)] = 0  # of healing, or of damage before resistance
    heals: bool = False
    damage_type: DamageType = "other"


@dataclass(frozen=True, kw_only=True)
class Combatant:
    name: str = ""
    source: str = ""  # the key of the saved character that it was created from
    reaction: Score = DEFAULT_SCORE
    other_scores: Annotated[dict[str, Score | None], FieldSpec(max_length=60)] = field(
        default_factory=dict, hash=False
    )
    defense: Annotated[int | None, FieldSpec(minimum=0, maximum=MAX_DEFENSE_RATING)] = (
        None  # None follows Reaction
    )
    max_health: Annotated[int, FieldSpec(minimum=1, maximum=MAX_HEALTH)] = DEFAULT_MAX_HEALTH
    health: Health | None = None  # None is full Health
    endurance: Endurance | None = None  # None is full, or untracked if `other_scores` cannot derive it
    resistance: Resistance = 0
    bleeding: BleedingRate = 0
    stance: StanceName = STANDING
    cover: CoverName = NO_COVER
    condition: Condition = Condition()
    moves: Annotated[dict[str, Move], FieldSpec(max_length=MAX_MOVE_COUNT)] = field(
        default_factory=dict, hash=False
    )
    spent_indexes: Annotated[DieIndexes, FieldSpec(key="spent")] = ()
    wielding: PendingEffect | None = None

    @property
    def display_name(self) -> str:
        return self.name or "Unnamed"

    def to_actor(self) -> Actor:
        return Actor(
            scores={name: score for name, score in self.other_scores.items() if score}
            | {REACTION: self.reaction},
            condition=self.condition,
            max_health=self.max_health,
            health=self.max_health if self.health is None else self.health,
            endurance=self.endurance,
            bleeding_rate=self.bleeding,
            resistance=self.resistance,
            defense_override=self.defense,
            stance=self.stance,
            cover=self.cover,
        )


@dataclass(frozen=True, kw_only=True)
class Action:
    """An action that the game master is setting up and has not yet resolved."""

    actor_id: Annotated[str, FieldSpec(key="actor")] = ""
    action_type: Annotated[ActionType, FieldSpec(key="deed")] = "attack"
    move_key: Annotated[str, FieldSpec(key="move")] = ""
    held_indexes: Annotated[DieIndexes, FieldSpec(key="held")] = ()  # dice kept for later segments
    # An attack:
    target_id: Annotated[str, FieldSpec(key="target")] = ""
    attack_kind: Annotated[AttackKind | None, FieldSpec(key="kind")] = None  # for a move that has none
    meters: Meters | None = None
    dispositions: Dispositions = ()
    double_damage: bool = False
    # An Effect, copied so that the fight's link and file are self-contained:
    effect: Effect | None = None
    effect_source: str = ""  # the key of the saved Effect
    wielder_move: Annotated[Move | None, FieldSpec(key="wielder")] = None  # the roll saved with the Effect
    effect_target_ids: Annotated[tuple[str, ...], FieldSpec(key="targets")] = ()
    is_area_or_object: Annotated[bool, FieldSpec(key="area")] = False
    # Any other check:
    dr: Rating = 10
    # The sums of dice that were rolled at the table. None rolls them here.
    dice_total: FaceSum | None = None
    damage_total: FaceSum | None = None


@dataclass(frozen=True, kw_only=True)
class Encounter:
    name: str = ""
    turn: Annotated[int, FieldSpec(minimum=1)] = 1
    segment: Annotated[int, FieldSpec(minimum=1, maximum=12)] = 1
    combatants: dict[str, Combatant] = field(default_factory=dict)
    action: Action | None = None
    house_rules: HouseRules = HouseRules()

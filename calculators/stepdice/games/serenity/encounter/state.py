"""A fight as it is saved, and the conversion of its combatants to actors."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Literal

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import UNARMED, WeaponChoice
from stepdice.games.serenity.character.injuries import UNINJURED, Injuries, normalize_injuries
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.combat.options import (
    AimTurns,
    AttackContext,
    AttackStance,
    AttackTotals,
    CoverDice,
    DefenseType,
)
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS
from stepdice.games.serenity.rule_data.combat import NO_COVER, CoverName, Distance
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.games.serenity.rule_data.rolls import PlotPointsSpent, RollTotal, Steps
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

MAX_TURNS = 100_000

ActionCount = Annotated[int, FieldSpec(minimum=0, maximum=MAX_ACTIONS)]
TurnCount = Annotated[int, FieldSpec(minimum=0, maximum=MAX_TURNS)]
Maneuver = Literal["disarm", "feint", "grapple", "breaking-free"]
FireMode = Literal["single", "burst", "autofire"]


@dataclass(frozen=True)
class SyncedState:
    """Format 1 fights hold this record. It is parsed so that they stay valid, and never read or written."""

    injuries: Injuries = UNINJURED
    plot_points: int | None = None


@dataclass(frozen=True, eq=False)
class Combatant(Character):
    """A character's fields, followed by those that exist only in a fight."""

    source: str = ""  # the key of the saved character
    synced: SyncedState = SyncedState()
    crew: bool = False
    initiative: RollTotal | None = None
    cover: CoverName = NO_COVER
    prone: bool = False
    held: bool = False  # read it through `is_held`
    held_by: str = ""
    feinted_by: str = ""
    disarmed: bool = False
    last_weapon: Annotated[WeaponChoice | None, FieldSpec(key="in_hand")] = None
    # By weapon title, since it was loaded.
    rounds_fired: Annotated[dict[str, int], FieldSpec(key="fired", minimum=0, maximum=100_000)] = field(
        default_factory=dict
    )
    aim: AimTurns = 0
    lost_turns: TurnCount = 0  # still to lose
    faint_turns: TurnCount = 0  # until a faint ends
    dying_turns: TurnCount = 0  # since the last roll to stay alive, or since death
    # By `TraitEffect.key`: the turns spent in each timed situation, and the checks that are due.
    timers: Annotated[dict[str, TurnCount], FieldSpec(max_length=20)] = field(default_factory=dict)
    due_trait_checks: Annotated[tuple[str, ...], FieldSpec(key="owed", max_length=20)] = ()
    # The remaining fields are reset in each turn.
    attacks: ActionCount = 0
    other_actions: ActionCount = 0
    planned_attacks: ActionCount = 0
    planned_others: ActionCount = 0
    all_out: bool = False
    all_out_defense: bool = False
    stayed_awake: bool = False  # has made this turn's roll to stay awake
    feint_used: bool = False  # `feinted_by` has attacked

    # Compared by identity, so that an unchanged combatant is a cheap cache key.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def action_count(self) -> int:
        """The actions of this turn, taken or announced."""
        return max(self.attacks, self.planned_attacks) + max(self.other_actions, self.planned_others)


@dataclass(frozen=True)
class AttackTarget:
    """One target of the pending attack. `rolls` is keyed by the roll's number, from "1"."""

    defends: DefenseType = "innate"
    plot_points: PlotPointsSpent = 0  # on each defense roll
    grip_plot_points: PlotPointsSpent = 0
    grip_total: RollTotal | None = None
    distance: Distance = 0  # from where an explosive is aimed
    missed_distance: Distance | None = None  # from where it landed instead
    cover_dice: CoverDice | None = None
    rolls: Annotated[dict[str, AttackTotals], FieldSpec(max_length=20)] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class PendingAttack(AttackContext, AttackStance):
    """The attack or maneuver that is being set up.

    `attack_total` and `botched` are for autofire and a throw, where one roll serves every target.
    """

    attacker_id: Annotated[str, FieldSpec(key="by")] = ""
    maneuver: Maneuver | None = None
    weapon: WeaponChoice = UNARMED
    fire: FireMode = "single"
    plot_points: PlotPointsSpent = 0  # on each attack roll
    skill_steps: Steps = 0
    rounds: Annotated[int | None, FieldSpec(minimum=0, maximum=1000)] = None  # used by autofire
    launched: bool = False
    placed: bool = False
    attack_total: RollTotal | None = None
    botched: bool = False
    targets: Annotated[dict[str, AttackTarget], FieldSpec(max_length=MAX_COMBATANT_COUNT)] = field(
        default_factory=dict
    )

    @property
    def has_totals(self) -> bool:
        return self.attack_total is not None or any(target.rolls for target in self.targets.values())


@dataclass(frozen=True)
class Encounter:
    """`turn` is 0 outside a fight."""

    name: str = ""
    combatants: Annotated[dict[str, Combatant], FieldSpec(max_length=MAX_COMBATANT_COUNT)] = field(
        default_factory=dict
    )
    turn: TurnCount = 0
    acting_id: Annotated[str, FieldSpec(key="acting")] = ""
    pending_attack: Annotated[PendingAttack | None, FieldSpec(key="action")] = None
    house_rules: RollHouseRules = NO_HOUSE_RULES


type CombatantActor = Actor[Combatant]
type Actors = dict[str, CombatantActor]  # by combatant id


@lru_cache(maxsize=4 * MAX_COMBATANT_COUNT)
def build_combatant_actor(
    rules: Rulebook, combatant: Combatant, house_rules: RollHouseRules
) -> CombatantActor:
    actor = Actor.from_character(rules, combatant, house_rules)
    injuries = normalize_injuries(combatant.injuries, actor.life_points)
    return replace(actor, injuries=injuries, lost_turn_count=combatant.lost_turns)


def build_actors(rules: Rulebook, encounter: Encounter) -> Actors:
    """During a fight they are in initiative order. An unchanged combatant gives the same actor object."""
    combatants = list(encounter.combatants.items())
    if encounter.turn:
        combatants.sort(key=lambda item: 1 if item[1].initiative is None else -item[1].initiative)
    return {
        combatant_id: build_combatant_actor(rules, combatant, encounter.house_rules)
        for combatant_id, combatant in combatants
    }


def is_held(combatant: Combatant, actors: Actors) -> bool:
    """A hold ends when its holder leaves the fight or cannot act. One with no holder lasts."""
    holder_id = combatant.held_by
    return combatant.held and (not holder_id or (holder_id in actors and actors[holder_id].can_act))


def count_rounds_left(combatant: Combatant, weapon: Weapon) -> int | None:
    """Return None for a weapon without a magazine."""
    return (
        None
        if weapon.magazine is None
        else max(0, weapon.magazine - combatant.rounds_fired.get(weapon.title, 0))
    )

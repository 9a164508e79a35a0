"""The input of the injury, healing and hazard calculators."""

from dataclasses import dataclass, replace
from typing import Annotated

from stepdice.errors import InputError
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import (
    UNINJURED,
    Injuries,
    InjuryPoints,
    apply_damage,
    replace_damage,
)
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import resolve_trait_names
from stepdice.games.serenity.health.check_odds import NextRollDetails, build_next_roll
from stepdice.games.serenity.health.check_rolls import CheckRoll, prepare_check
from stepdice.games.serenity.health.checks import NO_SUPPLIES, Check, Supplies, build_resistance_roll
from stepdice.games.serenity.health.preconditions import require_alive
from stepdice.games.serenity.inputs.conditions import LifePoints, collect_attributes
from stepdice.games.serenity.inputs.rolls import IF_TYPED, ActorInput
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.requests import RollOptions
from stepdice.games.serenity.rule_data.characters import LIFE_POINT_ATTRIBUTES
from stepdice.games.serenity.rule_data.healing import list_supplies_options
from stepdice.games.serenity.rule_data.rolls import Die, PlotPointsSpent, Steps
from stepdice.games.serenity.rule_data.traits import TraitNames
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

MAX_TYPED_SHOCK = 40

AttemptCount = Annotated[int, FieldSpec(key="tries", minimum=1, maximum=20)]
RollCount = Annotated[int, FieldSpec(minimum=0, maximum=50)]

_TYPED_ATTRIBUTES = ("vitality", "willpower")


def override_injuries(actor: Actor, **overrides: int | None) -> Actor:
    """Return `actor` with the fields of `Injuries` that were typed. A None value overrides nothing."""
    values, injuries = {name: value for name, value in overrides.items() if value is not None}, actor.injuries
    if actor.is_character:
        stun, wounds = values.get("stun", injuries.stun), values.get("wounds", injuries.wounds)
        injuries = replace_damage(injuries, actor.life_points, stun, wounds)
    return actor.with_injuries(update_record(injuries, **values))


@dataclass(frozen=True, kw_only=True)
class CheckInput:
    """`rolled` is the total of the next roll, if it was made with real dice."""

    rolled: Annotated[int | None, FieldSpec(minimum=0, maximum=10_000)] = None
    botched: bool = False
    house_rules: RollHouseRules = NO_HOUSE_RULES

    def build_next_roll(
        self, roll: CheckRoll, success_text: str, failure_text: str, botch_text: str = ""
    ) -> NextRollDetails:
        """Return `roll` with the text of the outcome that `rolled` gives, if it is typed."""
        return build_next_roll(
            roll.name,
            roll.pool,
            roll.difficulty,
            self.rolled,
            self.botched,
            success_text,
            failure_text,
            botch_text,
        )

    def prepare_medic_check(
        self,
        rules: Rulebook,
        check: Check,
        medic: ActorInput,
        injuries: Injuries = UNINJURED,
        supplies: Supplies = NO_SUPPLIES,
        minutes_dead: int = 0,
        difficulty: int | None = None,
    ) -> CheckRoll:
        """As `prepare_check`, with `medic` as the roller. Raises NoResult if they cannot act."""
        actor = medic.to_actor(rules, self.house_rules).require_able_to_act(
            "cannot work as a medic", "limits-of-first-aid"
        )
        return prepare_check(check, actor, medic.roll_options, injuries, supplies, minutes_dead, difficulty)


@dataclass(frozen=True, kw_only=True)
class PatientInput(CheckInput):
    """Each given value overrides that of `character`."""

    character: Character | None = None
    vitality: Annotated[Die | None, IF_TYPED] = None
    willpower: Annotated[Die | None, IF_TYPED] = None
    stun: InjuryPoints | None = None
    wounds: InjuryPoints | None = None
    painkillers: bool = False
    plot_points: PlotPointsSpent = 0  # on each roll
    attribute_steps: Steps = 0
    life_points: Annotated[LifePoints | None, IF_TYPED] = None
    traits: Annotated[TraitNames, IF_TYPED] = ()

    @property
    def has_patient(self) -> bool:
        return bool(self.character or self.vitality or self.life_points)

    @property
    def roll_options(self) -> RollOptions:
        return RollOptions(attribute_steps=self.attribute_steps, plot_points=self.plot_points)

    def to_actor(
        self,
        rules: Rulebook,
        rolled_attributes: tuple[str, ...] = _TYPED_ATTRIBUTES,
        *,
        allows_dead: bool = False,
        **injury_overrides: int | None,
    ) -> Actor:
        """Return the patient.

        Raises InputError for a missing die, and NoResult for the dead unless `allows_dead`.

        `rolled_attributes` are required of typed dice. `injury_overrides` set further fields of `Injuries`,
        and a None value sets nothing.
        """
        if self.character:
            actor = Actor.from_character(rules, self.character, self.house_rules)
            if not allows_dead:
                require_alive(actor)
        else:
            actor = self._build_typed_actor(rules, rolled_attributes)
        if self.life_points:
            actor = replace(actor, known_life_points=self.life_points)
        damage = {"stun": self.stun, "wounds": self.wounds, "painkillers": self.painkillers or None}
        return override_injuries(actor, **damage | injury_overrides)

    def to_dying_actor(
        self, rules: Rulebook, *, allows_dead: bool = False, **injury_overrides: int | None
    ) -> Actor:
        """As `to_actor`, except that unspecified Wounds equal the Life Points."""
        actor = self.to_actor(rules, _TYPED_ATTRIBUTES, allows_dead=allows_dead, **injury_overrides)
        if self.wounds is None and not actor.injuries.wounds:
            return actor.with_injuries(apply_damage(actor.injuries, wounds=actor.life_points))
        return actor

    def prepare_patient_check(self, check: Check, patient: Actor, difficulty: int | None = None) -> CheckRoll:
        return prepare_check(check, patient, self.roll_options, difficulty=difficulty)

    def prepare_resistance(self, patient: Actor, hazard: str, difficulty: int) -> CheckRoll:
        return CheckRoll.from_spec(
            "Resistance", patient, build_resistance_roll(patient, hazard, self.roll_options), difficulty
        )

    def _build_typed_actor(self, rules: Rulebook, rolled_attributes: tuple[str, ...]) -> Actor:
        attributes = collect_attributes(vitality=self.vitality, willpower=self.willpower)
        needs_life_points = not self.life_points and (self.stun or self.wounds or not rolled_attributes)
        required = {*rolled_attributes, *(rules[LIFE_POINT_ATTRIBUTES] if needs_life_points else ())}
        for name in _TYPED_ATTRIBUTES:
            if name in required and name not in attributes:
                raise InputError.from_required_field(name, name)
        if not required <= attributes.keys():
            raise InputError.from_required_field("life_points", "life-points")
        return Actor.from_dice(
            apply_house_rules(rules, self.house_rules), attributes, resolve_trait_names(rules, self.traits)
        )


@dataclass(frozen=True, kw_only=True)
class SuppliesInput(CheckInput):
    """The book's chart of first-aid modifiers: a row of it if a group has filled it in, else its numbers."""

    supplies: Annotated[str | None, FieldSpec(options=list_supplies_options, rule="first-aid-modifiers")] = (
        None
    )
    supply_steps: Annotated[Steps, FieldSpec(rule="first-aid-modifiers")] = 0
    added_difficulty: Annotated[int, FieldSpec(minimum=-50, maximum=50)] = 0

    def to_supplies(self) -> Supplies:
        return Supplies(self.supplies, self.supply_steps, self.added_difficulty)

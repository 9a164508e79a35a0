"""The input for the two sides of an attack."""

from dataclasses import dataclass, field
from typing import Annotated

from stepdice.errors import InputError
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import (
    UNARMED,
    WeaponChoice,
    require_damaging_weapon,
    resolve_weapon,
)
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.combat.engagement import Engagement
from stepdice.games.serenity.combat.explosions import Blast, build_blast, resolve_cover_dice
from stepdice.games.serenity.combat.options import (
    AttackContext,
    CoverDice,
    DamageReduction,
    DamageTotal,
    DefenseOptions,
)
from stepdice.games.serenity.inputs.conditions import ConditionInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules
from stepdice.games.serenity.rule_data.combat import NO_COVER, BlastCoverName, Distance
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.games.serenity.rule_data.rolls import RollTotal
from stepdice.games.serenity.rule_data.traits import TraitNames
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import get_at_path, join_path


@dataclass(frozen=True, kw_only=True)
class AttackerInput:
    attack: ActorInput
    weapon: WeaponChoice | None = None  # defaults to a character's first weapon
    attacker_traits: Annotated[
        TraitNames, FieldSpec(applies_if=lambda raw_input: not get_at_path(raw_input, "attack.character"))
    ] = ()
    house_rules: RollHouseRules = NO_HOUSE_RULES

    def to_attacker(self, rules: Rulebook) -> Actor:
        """Raises NoResult if the attacker cannot act."""
        return self.attack.to_actor(rules, self.house_rules, self.attacker_traits).require_able_to_act()

    def to_weapon(self, rules: Rulebook, requires_damage: bool = True) -> Weapon:
        character = self.attack.character
        choice = self.weapon or ((*character.weapons, UNARMED)[0] if character else None)
        if choice is None:
            raise InputError.from_required_field("weapon")
        return require_damaging_weapon(rules, choice) if requires_damage else resolve_weapon(rules, choice)


@dataclass(frozen=True, kw_only=True)
class DefenderInput(DefenseOptions, ConditionInput):
    defense: ActorInput | RollTotal


def build_engagement(
    rules: Rulebook,
    attacker: AttackerInput,
    weapon: Weapon,
    context: AttackContext,
    defender: DefenderInput,
    defender_path: str = "",
) -> Engagement:
    defense = defender.defense
    target = defender.build_target(
        rules, None if isinstance(defense, int) else defense, attacker.house_rules, defender_path
    )
    defense_roll = defense if isinstance(defense, int) else defense.roll_options
    return Engagement(
        attacker.to_attacker(rules),
        attacker.attack.roll_options,
        weapon,
        context,
        target,
        defense_roll,
        defender,
    )


def list_engagement_toggles(engagement: Engagement, defender_path: str = "") -> dict[str, list[TraitEffect]]:
    """Return each side's situational trait effects, by the path of its `ActorInput`."""
    return {
        "attack": engagement.attacker.list_roll_toggles(engagement.attack_request),
        join_path(defender_path, "defense"): engagement.target.list_roll_toggles(engagement.defense_request),
    }


@dataclass(frozen=True, kw_only=True)
class BystanderInput(DamageReduction, ConditionInput):
    """A target of an explosion. `missed_distance` is measured from a missed throw's point of impact."""

    distance: Distance
    character: Character | None = field(default=None, hash=False)
    cover: BlastCoverName = NO_COVER
    cover_dice: Annotated[
        CoverDice | None, FieldSpec(applies_if=lambda raw_input: raw_input.get("cover", NO_COVER) != NO_COVER)
    ] = None
    missed_distance: Distance | None = None
    weapon_roll: DamageTotal | None = None

    def to_actor(
        self, rules: Rulebook, house_rules: RollHouseRules = NO_HOUSE_RULES, path: str = ""
    ) -> Actor:
        return self.build_target(rules, self.character, house_rules, path)

    def to_blast(self, explosive: Weapon, target: Actor, is_throw_missed: bool, path: str = "") -> Blast:
        distance = (
            self.missed_distance if is_throw_missed and self.missed_distance is not None else self.distance
        )
        return build_blast(
            explosive, target, distance, resolve_cover_dice(target.rules, self.cover, self.cover_dice, path)
        )

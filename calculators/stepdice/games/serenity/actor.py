"""`Actor`, the one representation of a person that mechanics work with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from stepdice.dice.notation import StepDie
from stepdice.errors import InputError, NoResult
from stepdice.games.serenity.character.abilities import (
    Abilities,
    ResolvedSkill,
    build_starting_abilities,
    list_life_point_terms,
)
from stepdice.games.serenity.character.advancement import AdvancementResult, replay_advancement
from stepdice.games.serenity.character.effect_scope import (
    build_plot_point_rate,
    find_roll_effects,
    get_chosen_specialty,
)
from stepdice.games.serenity.character.gear import list_armor_modifiers, resolve_armor, resolve_weapon
from stepdice.games.serenity.character.injuries import (
    UNINJURED,
    Injuries,
    apply_damage,
    calculate_damage_until_down,
    calculate_wound_threshold,
    format_injuries,
    has_wound_penalty,
    is_stabilized,
)
from stepdice.games.serenity.character.model import AdvancementEntry, Attributes, Character, Skill
from stepdice.games.serenity.character.traits import (
    Trait,
    TraitEffect,
    Traits,
    deduplicate_traits,
    find_effects,
    list_toggles,
    list_trait_modifiers,
)
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.plot_points import STANDARD_RATE
from stepdice.games.serenity.rolls.pool import DicePool, RollSpec, build_pool, list_action_counts
from stepdice.games.serenity.rolls.requests import NO_OPTIONS, RollOptions, RollRequest
from stepdice.games.serenity.rule_data.characters import DERIVED_ROLLS, LIFE_POINT_ATTRIBUTES
from stepdice.games.serenity.rule_data.combat import WALK_SPEED
from stepdice.games.serenity.rule_data.gear import Armor, Weapon
from stepdice.games.serenity.rule_data.rolls import LADDER, PLOT_POINTS
from stepdice.games.serenity.rule_data.skills import (
    SKILLS,
    TRAINED_ONLY_APPLIES,
    TRAINED_ONLY_SKILLS,
    get_skill_key,
)
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook

_NO_CHARACTER = Character()


class TypedDice(NamedTuple):
    """The dice that a user typed for one action, in place of a character's attribute and skill."""

    attribute: StepDie
    skill: StepDie | None = None
    second_attribute: StepDie | None = None


# The modifiers of the attribute, the skill and the second attribute.
type _Modifiers = tuple[tuple[Modifier, ...], tuple[Modifier, ...], tuple[Modifier, ...]]


@lru_cache(maxsize=64)
def _resolve_abilities(
    rules: Rulebook,
    attributes: Attributes,
    skills: tuple[tuple[str, Skill], ...],
    traits: tuple[Trait, ...],
    advancement: tuple[AdvancementEntry, ...],
) -> tuple[Abilities, tuple[AdvancementResult, ...], int | None]:
    """Cached apart from the rest of the character, since most edits in play change none of the arguments."""
    starting = build_starting_abilities(
        rules, Character(attributes=attributes, skills=dict(skills), traits=traits)
    )
    results, abilities = replay_advancement(rules, starting, advancement)
    return abilities, tuple(results), _calculate_life_points(rules, abilities)


def _calculate_life_points(rules: Rulebook, abilities: Abilities) -> int | None:
    """Return None if `abilities` lacks one of the attributes that the rules sum."""
    if not all(name in abilities.attributes for name in rules[LIFE_POINT_ATTRIBUTES]):
        return None
    return sum_modifiers(list_life_point_terms(rules, abilities.attributes, abilities.traits))


@dataclass(frozen=True, eq=False, slots=True)
class Actor[C: Character = Character]:
    """A saved character, a combatant or typed dice, resolved under the house rules that apply to it.

    `character` is the record that it was built from, and is empty for typed dice. The other fields
    are the effective values, which a calculator's input may override. Equality is identity, so that an actor
    is a cheap cache key.
    """

    rules: Rulebook
    character: C
    abilities: Abilities
    known_life_points: int | None
    injuries: Injuries = UNINJURED
    worn_armor: tuple[Armor, ...] = ()
    situations: tuple[str, ...] = ()  # the keys of the trait effects that are toggled from their default
    advancement_results: tuple[AdvancementResult, ...] = ()
    typed_dice: TypedDice | None = None
    is_penalty_forced: bool = False  # the wound penalty applies whatever the Wounds
    lost_turn_count: int = 0

    @staticmethod
    def from_character[T: Character](
        rules: Rulebook, character: T, house_rules: RollHouseRules = NO_HOUSE_RULES
    ) -> Actor[T]:
        """`house_rules` are those of the fight or the calculation, and override the character's own."""
        rules = apply_house_rules(rules, character.house_rules)
        abilities, advancement_results, life_points = _resolve_abilities(
            rules,
            character.attributes,
            tuple(character.skills.items()),
            character.traits,
            character.advancement,
        )
        armor = [resolve_armor(rules, choice) for choice in character.armor]
        return Actor(
            apply_house_rules(rules, house_rules),
            character,
            abilities,
            life_points,
            character.injuries,
            tuple([piece for piece in armor if piece.title not in character.stowed]),
            character.situations,
            advancement_results,
        )

    @staticmethod
    def from_dice(
        rules: Rulebook,
        attributes: dict[str, StepDie],
        traits: Traits = (),
        typed_dice: TypedDice | None = None,
        life_points: int | None = None,
        worn_armor: tuple[Armor, ...] = (),
    ) -> Actor:
        """`attributes` holds only those that are known. `life_points` is derived from them by default."""
        abilities = Abilities(attributes, {}, traits)
        if attributes and not life_points:
            life_points = _calculate_life_points(rules, abilities)
        return Actor(
            rules, _NO_CHARACTER, abilities, life_points, UNINJURED, worn_armor, typed_dice=typed_dice
        )

    def with_injuries(self, injuries: Injuries) -> Self:
        return self if injuries is self.injuries else replace(self, injuries=injuries)

    def with_situations(self, keys: Sequence[str]) -> Self:
        """Return this actor with further trait effects toggled, as for a single roll."""
        return replace(self, situations=(*self.situations, *keys)) if keys else self

    def with_traits(self, traits: Traits) -> Self:
        """Return this actor with `traits` added. Its Life Points are unchanged."""
        if not traits:
            return self
        return replace(
            self, abilities=self.abilities._replace(traits=deduplicate_traits(self.traits + traits))
        )

    def with_attributes(self, attributes: dict[str, StepDie]) -> Self:
        """Return this actor with `attributes` replaced. Its Life Points are unchanged."""
        if not attributes:
            return self
        return replace(self, abilities=self.abilities._replace(attributes=self.attributes | attributes))

    # Character data

    @property
    def name(self) -> str:
        return self.character.name or "Unnamed"

    @property
    def is_character(self) -> bool:
        return self.character is not _NO_CHARACTER

    @property
    def attributes(self) -> dict[str, StepDie]:
        return self.abilities.attributes

    @property
    def traits(self) -> Traits:
        return self.abilities.traits

    @property
    def weapons(self) -> list[Weapon]:
        return [resolve_weapon(self.rules, choice) for choice in self.character.weapons]

    @property
    def owned_armor(self) -> list[Armor]:
        return [resolve_armor(self.rules, choice) for choice in self.character.armor]

    @property
    def plot_points(self) -> int:
        points = self.character.plot_points
        return self.rules[PLOT_POINTS].starting_count if points is None else points

    @property
    def advancement_points(self) -> int:
        return sum([result.points for result in self.advancement_results])

    def limit_plot_points(self, points: int) -> int:
        """Return as many of `points` as a character holds. Typed dice have no limit."""
        return min(points, self.plot_points) if self.is_character else points

    def get_skill(self, name: str) -> ResolvedSkill:
        return self.abilities.get_skill(self.rules, name)

    def list_skills(self) -> list[ResolvedSkill]:
        """Return the character's skills, then every other listed skill with no die."""
        trained = self.abilities.skills
        untrained = [
            skill for skill in self.rules[SKILLS].values() if not (skill.hidden or skill.id in trained)
        ]
        return [*trained.values(), *[ResolvedSkill(skill.title, skill, None, {}) for skill in untrained]]

    def list_specialties(self, skill: ResolvedSkill) -> list[str]:
        """Return the bought specialties of `skill`, then those that only a trait such as Talented names."""
        chosen = dict.fromkeys(
            get_chosen_specialty(self.rules, trait, skill)
            for trait in self.traits
            if trait.choice and trait.is_for_specialty
        )
        return [*skill.specialties, *[name for name in chosen if name and not skill.find_specialty(name)]]

    def list_remaining_uses(self, target: str = "") -> list[TraitEffect]:
        """Return the limited-use effects that can still be used in this session."""
        limited, use_counts = find_effects(self.traits, "limited-uses", target), self.character.trait_uses
        return [use for use in limited if use_counts.get(use.key, 0) < use.effect.amount]

    def list_paid_uses(self, target: str = "") -> list[TraitEffect]:
        """Return the effects that can be used any number of times, each for Plot Points."""
        return [use for use in find_effects(self.traits, "paid-use", target) if use.effect.prices]

    @property
    def base_speed(self) -> Modifier | None:
        """The lowest speed, in feet, that a trait sets. Within one trait, the last effect counts."""
        speeds = {speed.trait.key: speed.modifier for speed in find_effects(self.traits, "speed", "base")}
        return min(speeds.values(), key=lambda speed: speed.amount, default=None)

    @property
    def speed_changes(self) -> list[Modifier]:
        """The feet that traits add to a walk and to a run."""
        return [speed.modifier for speed in find_effects(self.traits, "speed") if not speed.effect.target]

    def calculate_walk_speed(self, change: int = 0) -> int:
        """Return the feet for one turn, with `change` added."""
        feet = base.amount if (base := self.base_speed) else self.rules[WALK_SPEED]
        return max(0, feet + sum_modifiers(self.speed_changes) + change)

    @property
    def healing_rate(self) -> int:
        """The hours of healing that one hour of rest counts as."""
        return max([rate.amount for rate in list_trait_modifiers(self.traits, "healing-rate")], default=1)

    # Life Points and damage

    @property
    def life_points(self) -> int:
        """Raises InputError if typed dice do not determine them."""
        if self.known_life_points is None:
            names = " and ".join(dict.fromkeys(name.title() for name in self.rules[LIFE_POINT_ATTRIBUTES]))
            raise InputError("life_points", f"Life Points are required, or else {names}", "life-points")
        return self.known_life_points

    @property
    def wound_threshold(self) -> int:
        """The minimum Wounds that bring the wound penalty."""
        return calculate_wound_threshold(self.rules, self.life_points)

    @property
    def wounds_until_penalty(self) -> int:
        return max(0, self.wound_threshold - self.injuries.wounds)

    @property
    def wounds_until_dying(self) -> int:
        injuries = self.injuries
        return 1 if is_stabilized(injuries, self.life_points) else max(0, self.life_points - injuries.wounds)

    @property
    def damage_until_down(self) -> int:
        return calculate_damage_until_down(self.injuries, self.life_points)

    @property
    def has_wound_penalty(self) -> bool:
        life_points = self.known_life_points
        return self.is_penalty_forced or (
            life_points is not None and has_wound_penalty(self.rules, self.injuries, life_points)
        )

    @property
    def can_act(self) -> bool:
        return not (self.injuries.is_out or self.lost_turn_count)

    def require_able_to_act(self, consequence: str = "cannot act", ruling: str = "") -> Self:
        """Return this actor if `can_act`, or raise NoResult with a reason that ends in `consequence`.

        The error links to the entry `ruling` if given, and otherwise to the rule of the actor's state.
        """
        if self.can_act:
            return self
        if self.injuries.dead:
            state, rule = "is dead", "dying"
        elif self.injuries.is_out:
            state, rule = "is unconscious", "shock" if self.injuries.shock else "passing-out"
        else:
            state, rule = "has lost this turn", ""
        raise NoResult(
            f"{self.character.name or 'This character'} {state}, and {consequence}.", ruling or rule
        )

    @property
    def extra_stun_modifiers(self) -> tuple[Modifier, ...]:
        """The Stun that traits such as Soft add to every hit that does damage."""
        return tuple(list_trait_modifiers(self.traits, "damage", "stun-taken")) if self.traits else ()

    @property
    def extra_stun(self) -> int:
        return sum_modifiers(self.extra_stun_modifiers)

    @property
    def is_bleeder(self) -> bool:
        """Whether a Wound from a hit starts bleeding."""
        return bool(self.traits and find_effects(self.traits, "recurring-damage", "wounds"))

    def take_hit(self, stun: int, wounds: int, is_burn: bool = False) -> Self:
        """Return this actor after a hit's final damage, which already counts armor and `extra_stun`."""
        return self.with_injuries(
            apply_damage(self.injuries, stun, wounds, is_burn=is_burn, causes_bleeding=self.is_bleeder)
        )

    def format_injuries(self) -> str:
        return format_injuries(self.rules, self.injuries, self.life_points)

    # Actions

    @property
    def free_action_count(self) -> int:
        """The actions of a turn, other than attacks, that add no penalty."""
        return sum_modifiers(list_trait_modifiers(self.traits, "free-action")) if self.traits else 0

    def list_attack_action_counts(
        self, attack_count: int, other_count: int, is_all_out: bool = False
    ) -> list[int]:
        """Return the `RollSpec.action_count` of each attack of a turn, in which the attacks come last.

        Every action of an all-out turn is an attack, so none is free.
        """
        other_count = max(0, other_count - (0 if is_all_out else self.free_action_count))
        return list_action_counts(self.rules, other_count + attack_count)[other_count:]

    # Rolls

    def is_effect_active(self, trait_effect: TraitEffect) -> bool:
        return trait_effect.is_active(self.situations)

    def find_roll_effects(self, request: RollRequest) -> tuple[TraitEffect, ...]:
        """Return the step and Plot Point effects that can apply to `request`, active or not."""
        return find_roll_effects(self.rules, self.traits, request)

    def list_roll_toggles(self, request: RollRequest) -> list[TraitEffect]:
        """Return a character's situational effects on `request`, without those that its save toggles."""
        toggles = list_toggles(self.find_roll_effects(request)) if self.is_character else []
        return [toggle for toggle in toggles if toggle.key not in self.character.situations]

    def needs_training(self, request: RollRequest) -> bool:
        """Whether a house rule bars `request`, because its skill is untrained."""
        rules = self.rules
        if not (
            rules[TRAINED_ONLY_APPLIES] and get_skill_key(rules, request.skill) in rules[TRAINED_ONLY_SKILLS]
        ):
            return False
        return self.build_roll(request).skill is None

    def has_attributes(self, request: RollRequest) -> bool:
        return all(name in self.attributes for name in (request.attribute, request.second_attribute) if name)

    def build_roll(
        self,
        request: RollRequest,
        options: RollOptions = NO_OPTIONS,
        typed_labels: tuple[str, str] = ("Attribute", "Skill"),
    ) -> RollSpec:
        """Return the dice for `request`, with traits, armor, the wound penalty and any free action applied.

        `typed_labels` name the two dice if they are `typed_dice`.
        """
        action_count = options.action_count
        if action_count > 1 and options.allows_free_action:
            action_count = max(1, action_count - self.free_action_count)
        typed_dice = self.typed_dice
        if (
            typed_dice
            and request.attribute not in self.attributes
            and request.category not in self.rules[DERIVED_ROLLS]
        ):
            dice, modifiers, labels = *self._resolve_typed_dice(typed_dice, request), typed_labels
            plot_point_rate = STANDARD_RATE
        else:
            active_effects = self._list_active_effects(request)
            dice, modifiers, labels = self._resolve_rated_dice(request, active_effects)
            plot_point_rate = build_plot_point_rate(active_effects)
        return RollSpec(
            self.rules,
            *dice,
            options.attribute_steps,
            options.skill_steps,
            action_count,
            options.plot_points,
            self.has_wound_penalty,
            *modifiers,
            labels,
            plot_point_rate,
        )

    def build_pool(
        self,
        request: RollRequest,
        options: RollOptions = NO_OPTIONS,
        typed_labels: tuple[str, str] = ("Attribute", "Skill"),
    ) -> DicePool:
        return build_pool(self.build_roll(request, options, typed_labels))

    def is_penalized(self, is_past_wound_threshold: bool) -> bool:
        """Whether the wound penalty would apply if the Wounds were below or past `wound_threshold`."""
        return self.is_penalty_forced or (is_past_wound_threshold and not self.injuries.painkillers)

    def build_threshold_pools(self, spec: RollSpec) -> tuple[DicePool, DicePool]:
        """Return the pool of this actor's `spec` with Wounds below `wound_threshold`, and past it."""
        below, past = (
            build_pool(spec._replace(has_wound_penalty=self.is_penalized(is_past)))
            for is_past in (False, True)
        )
        return below, past

    def select_best_request(self, requests: Iterable[RollRequest]) -> RollRequest:
        """Return the first of `requests` with the most steps. Typed dice are the same for each."""
        if self.typed_dice:
            return next(iter(requests))
        ladder = self.rules[LADDER]

        def count_steps(request: RollRequest) -> int:
            pool = self.build_pool(request)
            return ladder.get_step_index(pool.first.die) + ladder.get_step_index(pool.second.die)

        return max(requests, key=count_steps)

    def _resolve_typed_dice(self, dice: TypedDice, request: RollRequest) -> tuple[TypedDice, _Modifiers]:
        """The skill is unknown, so only the trait effects on the request's whole category apply."""
        if second_attribute := self.attributes.get(request.second_attribute):
            dice = TypedDice(dice.attribute, None, second_attribute)
        effects = find_effects(self.traits, "steps", "skill") if self.traits else ()
        categories = {request.category, request.reach}
        skill_modifiers = tuple(
            [
                step.modifier
                for step in effects
                if not categories.isdisjoint(step.effect.rolls)
                and categories.isdisjoint(step.effect.excluded_rolls)
            ]
        )
        return dice, (list_armor_modifiers(self.worn_armor, request.attribute), skill_modifiers, ())

    def _list_active_effects(self, request: RollRequest) -> list[TraitEffect]:
        return [
            trait_effect
            for trait_effect in self.find_roll_effects(request)
            if self.is_effect_active(trait_effect) or request.hazard in trait_effect.effect.hazards
        ]

    def _resolve_rated_dice(
        self, request: RollRequest, active_effects: Sequence[TraitEffect]
    ) -> tuple[TypedDice, _Modifiers, tuple[str, str]]:
        first, second = request.attribute, request.second_attribute
        for name in (first, second):
            if name and name not in self.attributes:
                raise InputError(
                    "character", f"the roll needs {name.title()}, so use a character", request.category
                )

        def list_attribute_modifiers(name: str) -> tuple[Modifier, ...]:
            steps = [step for step in active_effects if step.effect.target == "attribute"]
            from_traits = [step.modifier for step in steps if name in (step.effect.attributes or (name,))]
            return (*from_traits, *list_armor_modifiers(self.worn_armor, name))

        multipliers = {"skill": 1, "skill-per-stun": request.stun_traded}
        skill_modifiers = [
            step.modifier._replace(amount=step.effect.amount * multipliers[step.effect.target])
            for step in active_effects
            if step.effect.target in multipliers
        ]
        skill = self.get_skill(request.skill)
        dice = TypedDice(
            self.attributes[first],
            None if second else skill.get_die(request.specialty),
            self.attributes.get(second),
        )
        modifiers = (
            list_attribute_modifiers(first),
            tuple(skill_modifiers),
            list_attribute_modifiers(second) if second else (),
        )
        second_label = second.title() or skill.find_specialty(request.specialty) or skill.title or "Skill"
        return dice, modifiers, (first.title(), second_label)

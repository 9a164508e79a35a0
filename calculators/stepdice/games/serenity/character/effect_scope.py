"""Which skills and rolls a trait's effect applies to."""

from collections.abc import Sequence
from functools import lru_cache

from stepdice.games.serenity.character.abilities import ResolvedSkill, is_same_specialty
from stepdice.games.serenity.character.traits import ResolvedTrait, TraitEffect, Traits, find_effects
from stepdice.games.serenity.rolls.plot_points import STANDARD_RATE, PlotPointRate
from stepdice.games.serenity.rolls.requests import RollRequest
from stepdice.games.serenity.rule_data.skills import SKILL_GROUPS, find_skill, get_skill_key
from stepdice.games.serenity.rule_data.traits import ROLL_EFFECT_KINDS, EffectKind
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook


def _matches_any_reference(rules: Rulebook, references: tuple[str, ...], skill: str, specialty: str) -> bool:
    """Each of `references` is a general skill, or `skill/specialty`."""
    key = get_skill_key(rules, skill)
    return any(
        get_skill_key(rules, general) == key and (not name or is_same_specialty(name, specialty))
        for general, _, name in (reference.partition("/") for reference in references)
    )


def _parse_specialty_choice(rules: Rulebook, trait: ResolvedTrait) -> tuple[str, str]:
    """Return the skill key and the specialty that `trait` was taken for. Either is empty if unknown."""
    choice = trait.definition.choice if trait.definition else None
    if choice is None or choice.kind != "specialty":
        return "", ""
    skill, slash, specialty = trait.choice.partition("/")
    # A specialty such as "Create/Alter Technical Devices" contains a slash itself.
    if slash and find_skill(rules, skill):
        return choice.skill or get_skill_key(rules, skill), specialty.strip()
    return choice.skill, trait.choice


def get_chosen_specialty(rules: Rulebook, trait: ResolvedTrait, skill: ResolvedSkill) -> str:
    """Return the specialty that `trait` was taken for if it belongs to `skill`, else ""."""
    key, specialty = _parse_specialty_choice(rules, trait)
    if not (specialty and skill.definition):
        return ""
    if key:
        return specialty if key == skill.definition.id else ""
    return (
        specialty if any(is_same_specialty(specialty, name) for name in skill.definition.specialties) else ""
    )


def is_skill_affected(rules: Rulebook, trait_effect: TraitEffect, skill: str, specialty: str) -> bool:
    """Whether the effect's restrictions to listed skills and to the player's choice allow this skill."""
    effect, trait = trait_effect.effect, trait_effect.trait
    if effect.skills and not _matches_any_reference(rules, effect.skills, skill, specialty):
        return False
    if effect.excluded_skills and _matches_any_reference(rules, effect.excluded_skills, skill, specialty):
        return False
    if not effect.is_for_chosen_skill:
        return True
    key, chosen_specialty = _parse_specialty_choice(rules, trait)
    if chosen_specialty:
        return key in ("", get_skill_key(rules, skill)) and is_same_specialty(chosen_specialty, specialty)
    return bool(trait.choice) and get_skill_key(rules, trait.choice) == get_skill_key(rules, skill)


def _is_in_category(rules: Rulebook, request: RollRequest, category: str) -> bool:
    if request.reach and category in ("melee", "ranged"):
        return category == request.reach
    if category == request.category or category not in SKILL_GROUPS:
        return category == request.category
    group = rules[SKILL_GROUPS[category]]
    is_excluded = any(is_same_specialty(name, request.specialty) for name in group.excluded_specialties)
    return not is_excluded and _matches_any_reference(rules, group.skills, request.skill, request.specialty)


def _is_roll_affected(rules: Rulebook, trait_effect: TraitEffect, request: RollRequest) -> bool:
    effect = trait_effect.effect
    needs_skill = effect.kind == "steps" and effect.target != "attribute"
    if effect.target == "others" or (needs_skill and not request.skill):
        return False
    if effect.attributes and not {request.attribute, request.second_attribute} & set(effect.attributes):
        return False
    if effect.rolls and not any(_is_in_category(rules, request, category) for category in effect.rolls):
        return False
    if any(_is_in_category(rules, request, category) for category in effect.excluded_rolls):
        return False
    return is_skill_affected(rules, trait_effect, request.skill, request.specialty)


def _is_replaced(listed: TraitEffect, candidates: Sequence[TraitEffect]) -> bool:
    """Whether `candidates` has a custom effect of the same trait that moves a die in the same direction."""
    definition = listed.trait.definition
    if listed.is_custom or listed.effect.kind != "steps" or not (definition and definition.is_replaceable):
        return False
    return any(
        other.is_custom and other.trait is listed.trait and other.effect.amount * listed.effect.amount > 0
        for other in candidates
    )


@lru_cache(maxsize=1024)
def find_roll_effects(rules: Rulebook, traits: Traits, request: RollRequest) -> tuple[TraitEffect, ...]:
    """Return the step and Plot Point effects whose scope includes `request`, active or not."""
    candidates = [
        trait_effect
        for kind in ROLL_EFFECT_KINDS
        for trait_effect in find_effects(traits, kind)
        if _is_roll_affected(rules, trait_effect, request)
    ]
    return tuple([candidate for candidate in candidates if not _is_replaced(candidate, candidates)])


def build_plot_point_rate(active_effects: Sequence[TraitEffect]) -> PlotPointRate:
    """Effects of one kind do not stack, so the largest applies."""

    def find_largest(kind: EffectKind) -> Modifier | None:
        modifiers = [active.modifier for active in active_effects if active.effect.kind == kind]
        return max(modifiers, key=lambda modifier: modifier.amount, default=None)

    if all(active.effect.kind == "steps" for active in active_effects):
        return STANDARD_RATE
    return PlotPointRate(find_largest("plot-point-cost"), find_largest("plot-point-bonus"))

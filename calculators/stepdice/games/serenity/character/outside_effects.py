"""The traits that a roll of typed dice can name: someone else's, or one that changes its Plot Points."""

from stepdice.games.serenity.character.effect_scope import build_plot_point_rate
from stepdice.games.serenity.character.traits import (
    Trait,
    TraitEffect,
    Traits,
    find_effects,
    list_trait_modifiers,
    resolve_trait,
)
from stepdice.games.serenity.rolls.pool import RollSpec
from stepdice.games.serenity.rule_data.traits import list_trait_options
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Options


def list_outside_trait_options(rules: Rulebook) -> Options:
    """Return the traits that have an effect on someone else's roll."""
    return {
        title: names
        for title, names in rules[list_trait_options].items()
        if any(
            effect.target in ("others", "search")
            for effect in resolve_trait(rules, Trait(title)).effects.values()
        )
    }


def _list_plot_point_effects(rules: Rulebook, trait_name: str) -> list[TraitEffect]:
    traits = [resolve_trait(rules, Trait(trait_name, "major"))]
    return find_effects(traits, "plot-point-bonus") + find_effects(traits, "plot-point-cost")


def list_plot_point_trait_options(rules: Rulebook) -> Options:
    options = rules[list_trait_options]
    return {title: names for title, names in options.items() if _list_plot_point_effects(rules, title)}


def apply_plot_point_trait(spec: RollSpec, trait_name: str) -> RollSpec:
    """Apply the Plot Point effects of the trait's major level, whatever their scope."""
    return spec._replace(
        plot_point_rate=build_plot_point_rate(_list_plot_point_effects(spec.rules, trait_name))
    )


def apply_outside_steps(spec: RollSpec, traits: Traits) -> RollSpec:
    """Add the steps of `traits`: to the attribute if the effect names one, and otherwise to the skill."""
    steps = find_effects(traits, "steps", "others")
    return spec._replace(
        attribute_modifiers=(
            *spec.attribute_modifiers,
            *[step.modifier for step in steps if step.effect.attributes],
        ),
        skill_modifiers=(
            *spec.skill_modifiers,
            *[step.modifier for step in steps if not step.effect.attributes],
        ),
    )


def list_difficulty_terms(difficulty: int, traits: Traits) -> list[Modifier]:
    """Return the terms of the number to reach: `difficulty`, then what someone else's `traits` add."""
    return [
        Modifier("Difficulty", difficulty, "difficulty"),
        *list_trait_modifiers(traits, "difficulty", "search"),
    ]

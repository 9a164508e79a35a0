"""The traits that another trait gives at no cost."""

from stepdice.games.serenity.character.traits import ResolvedTrait, Trait, Traits, resolve_trait
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook


def find_free_trait_sources(traits: Traits) -> dict[int, ResolvedTrait]:
    """Map the index of each free trait in `traits` to the trait that gives it."""
    sources_by_choice = {
        (free.trait, normalize_name(free.choice)): trait
        for trait in traits
        if trait.definition
        for free in trait.definition.free_traits
    }
    return {
        index: source
        for index, trait in enumerate(traits if sources_by_choice else ())
        if trait.level == "minor"
        and (source := sources_by_choice.pop((trait.rule, normalize_name(trait.choice)), None))
    }


def list_missing_free_traits(rules: Rulebook, source: ResolvedTrait, traits: Traits) -> list[ResolvedTrait]:
    """Return the traits that `source` gives and `traits` lacks, except those that house rules hide."""
    free_traits = [
        resolve_trait(rules, Trait(free.trait, "minor", choice=free.choice))
        for free in (source.definition.free_traits if source.definition else ())
    ]
    return [
        free
        for free in free_traits
        if free.definition and not free.definition.hidden and all(trait.key != free.key for trait in traits)
    ]

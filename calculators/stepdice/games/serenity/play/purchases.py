"""The purchases that Advancement Points can make."""

from collections.abc import Iterator

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.advancement import is_general_skill_maxed
from stepdice.games.serenity.character.model import AdvancementEntry


def iter_purchases(actor: Actor) -> Iterator[AdvancementEntry]:
    """Yield the next step of each specialty, general skill and attribute, then each buy-off."""
    skills = actor.list_skills()
    for skill in skills:
        for specialty in skill.specialties:
            yield AdvancementEntry("skill", name=skill.title, specialty=specialty)
    for skill in skills:
        if not is_general_skill_maxed(actor.rules, skill):
            yield AdvancementEntry("skill", name=skill.title)
    for attribute in actor.attributes:
        yield AdvancementEntry("attribute", name=attribute)
    for trait in actor.traits:
        if trait.kind == "complication":
            yield AdvancementEntry("complication", name=trait.label)


def iter_new_specialty_purchases(actor: Actor) -> Iterator[AdvancementEntry]:
    """Yield each listed specialty that `actor` qualifies for and has not bought."""
    for skill in actor.abilities.skills.values():
        if skill.definition and is_general_skill_maxed(actor.rules, skill):
            for specialty in skill.definition.specialties:
                if not skill.find_specialty(specialty):
                    yield AdvancementEntry("skill", name=skill.title, specialty=specialty)

"""The attribute and the skill that an actor rolls for each combat action."""

from collections.abc import Sequence

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.abilities import is_same_specialty
from stepdice.games.serenity.character.gear import MELEE_SKILL, UNARMED_SKILL, get_weapon_skill
from stepdice.games.serenity.rolls.requests import RollRequest
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.games.serenity.rule_data.skills import COMBAT_ACTIONS

DODGE = RollRequest("agility", "athletics", "Dodge", category="combat")
INNATE_DEFENSE = RollRequest("agility")
GRIP = RollRequest("agility", second_attribute="willpower")  # to hold on to a weapon


def select_fighting_request(
    actor: Actor, attribute: str, skills: Sequence[str] = (UNARMED_SKILL, MELEE_SKILL)
) -> RollRequest:
    """Return the best of `skills` and their combat specialties, as for a block, a feint or a grapple."""
    general = [RollRequest(attribute, skill, category="combat", reach="melee") for skill in skills]
    excluded = actor.rules[COMBAT_ACTIONS].excluded_specialties
    specialized = [
        request._replace(specialty=name)
        for request in general
        for name in actor.list_specialties(actor.get_skill(request.skill))
        if not any(is_same_specialty(name, excluded_name) for excluded_name in excluded)
    ]
    return actor.select_best_request(general + specialized)


def select_attack_request(actor: Actor, weapon: Weapon, is_hand_to_hand: bool) -> RollRequest:
    """Hand to hand, the attacker uses the better of Agility and Strength."""
    reach = "melee" if is_hand_to_hand else "ranged"
    request = RollRequest(
        "agility", get_weapon_skill(weapon), weapon.specialty, category="combat", reach=reach
    )
    if not is_hand_to_hand:
        return request
    if weapon.type == "unarmed":
        request = select_fighting_request(actor, "agility", (request.skill,))
    return actor.select_best_request((request, request._replace(attribute="strength")))


def select_defense_request(actor: Actor, defense_type: str | None) -> RollRequest:
    if defense_type == "block":
        return select_fighting_request(actor, "agility")
    return INNATE_DEFENSE if defense_type == "innate" else DODGE

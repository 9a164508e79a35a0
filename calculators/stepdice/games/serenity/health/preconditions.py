"""The states in which a patient has no odds to calculate. Each function raises NoResult with the reason."""

from stepdice.errors import NoResult
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.health.check_odds import Hopeless
from stepdice.games.serenity.health.checks import get_urgent_condition


def require_alive(patient: Actor) -> Actor:
    if patient.injuries.dead:
        raise NoResult("This character is dead. A medic may still revive them.", "reviving")
    return patient


def require_stable(patient: Actor) -> Actor:
    """For a calculation over hours or days. Typed dice pass, as a hypothetical case after first aid."""
    match patient.is_character and get_urgent_condition(patient.injuries, patient.life_points):
        case "dying":
            raise NoResult(
                "This character is dying, and needs first aid before hours can pass.", "urgent-care-first"
            )
        case "bleeding":
            raise NoResult(
                "This character is bleeding, and that must stop before hours can pass.", "urgent-care-first"
            )
    return patient


def report_bar(patient: Actor, reason: str, rule: str) -> Hopeless:
    """Report a state that bars a roll or healing: raise for a character, and return it for typed dice."""
    if patient.is_character:
        raise NoResult(reason, rule)
    return Hopeless(reason, rule)

"""What is being rolled, independent of who rolls it."""

from typing import NamedTuple

from stepdice.games.serenity.rule_data.characters import DERIVED_ROLLS
from stepdice.rulebook.rulebook import Rulebook

MAX_ACTIONS = 10


class RollRequest(NamedTuple):
    """An attribute alone, with a skill, or with a second attribute."""

    attribute: str
    skill: str = ""
    specialty: str = ""
    second_attribute: str = ""
    category: str = ""  # a derived roll's id, or "combat"
    hazard: str = ""  # "illness", "poison" or "environment"; activates the trait effects that list it
    stun_traded: int = 0  # for a trait that trades Stun for skill steps
    reach: str = ""  # "melee" or "ranged" if the action decides it; otherwise the skill does


class RollOptions(NamedTuple):
    """The adjustments that the player or the game master makes to one roll."""

    attribute_steps: int = 0
    skill_steps: int = 0
    action_count: int = 1  # the actions that count against this roll, before any free action
    plot_points: int = 0
    allows_free_action: bool = True  # false if every action of the turn is an attack


NO_OPTIONS = RollOptions()


def build_derived_request(rules: Rulebook, roll_id: str, hazard: str = "") -> RollRequest:
    roll = rules[DERIVED_ROLLS][roll_id]
    return RollRequest(roll.first, second_attribute=roll.second, category=roll_id, hazard=hazard)

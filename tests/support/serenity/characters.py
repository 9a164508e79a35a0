"""Characters that several tests use."""

from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.library import load_default_library

HOSTILE_TEXT = '<img src=x onerror="window.boom=1">'

_SKILLS = list(load_default_library().rulebooks["serenity"][SKILLS].values())
_SPECIALIZED_SKILLS = [skill for skill in _SKILLS if skill.specialties][:20]

# Far more than any budget buys: 23 skills, 20 specialties and 10 traits.
FULL_CHARACTER = {
    "name": "Marguerite Oyelaran-Voss",
    "concept": "Has done a little of everything, and been thrown out of most of it",
    "level": "big-damn-hero",
    "attributes": dict(zip(ATTRIBUTES, ("d12+d2", "d6", "d8", "d10", "d8", "d12"), strict=True)),
    "skills": {
        skill.title: {"die": "d6"}
        | ({"specialties": {skill.specialties[-1]: "d10"}} if skill in _SPECIALIZED_SKILLS else {})
        for skill in _SKILLS
    },
    "traits": [
        {"name": "Talented", "level": "major", "kind": "asset", "choice": "Guns/Shotguns"},
        {"name": "Sharp Sense", "level": "minor", "kind": "asset", "choice": "Hearing"},
        {"name": "Trustworthy Gut", "level": "major", "kind": "asset"},
        {"name": "Natural Linguist", "level": "minor", "kind": "asset"},
        {"name": "Two-Fisted", "level": "major", "kind": "asset", "effects": [{"steps": 1, "skill": "guns"}]},
        {"name": "Hooked", "level": "major", "kind": "complication", "choice": "Rice wine"},
        {"name": "Amputee", "level": "minor", "kind": "complication", "choice": "Leg"},
        {"name": "Traumatic Flashes", "level": "major", "kind": "complication"},
        {"name": "Weak Stomach", "level": "major", "kind": "complication"},
        {"name": "Second-Class Citizen", "level": "minor", "kind": "complication"},
    ],
    "weapons": ["Pistol", "Shotgun", "Combat knife", {"name": "Boarding axe", "damage": "d8 W", "cost": 12}],
    "armor": ["Plate vest", "Infantry helmet"],
    "gear": [{"name": "Rope", "count": 2, "cost": 0.5, "weight": 3}, {"name": "Multiband", "cost": 4.8}],
    "starting_credits": 3000,
    "house_rules": {"skill_points": 220, "wound_penalty": "smaller"},
    "injuries": {"stun": 3, "wounds": 2},
    "plot_points": 9,
    "credits": 412.5,
}

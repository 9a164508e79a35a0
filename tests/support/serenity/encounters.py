"""Characters, scripted dice and an encounter driver, for tests that apply Serenity's commands directly."""

from random import Random

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.encounter import reducer
from stepdice.games.serenity.encounter.attack_resolution import resolve_pending_attack
from stepdice.games.serenity.encounter.messages import format_log_lines
from stepdice.games.serenity.encounter.state import Encounter, build_actors
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice.games.serenity.rule_data.traits import TRAITS
from stepdice.library import load_default_library
from stepdice.schema.parser import parse_partial, parse_value
from stepdice.schema.paths import set_at_path
from stepdice.schema.raw_input import patch_raw_input

RULES = load_default_library().rulebooks["serenity"]
D8_ATTRIBUTES = dict.fromkeys(ATTRIBUTES, "d8")


class ScriptedDice:
    """A random number generator whose dice show `faces` in order."""

    def __init__(self, *faces):
        self.remaining_faces = list(faces)

    def randint(self, minimum, maximum):
        face = self.remaining_faces.pop(0)
        assert minimum <= face <= maximum
        return face


def build_raw_character(**fields):
    """Return a character with 16 Life Points, d8 attributes and four d6 skills."""
    return {
        "attributes": D8_ATTRIBUTES,
        "skills": {
            name: {"die": "d6"} for name in ("Guns", "Athletics", "Medical Expertise", "Ranged Weapons")
        },
        "weapons": ["pistol", "submachine-gun", "fragmentation-grenade"],
        **fields,
    }


def build_actor(rules=RULES, **fields):
    return Actor.from_character(rules, parse_value(Character, build_raw_character(**fields), rules))


def generate_character(rng):
    definitions = rng.sample(list(RULES[TRAITS].values()), 4) + rng.sample(
        [RULES[TRAITS]["fighting-type"]], rng.randrange(2)
    )
    skills = ("Guns", "Athletics", "Medical Expertise", "Melee Weapon Combat", "Unarmed Combat")
    return {
        "attributes": {name: rng.choice(["d6", "d8", "d10", "d12+d2"]) for name in ATTRIBUTES},
        "skills": {name: {"die": rng.choice(["d2", "d4", "d6"])} for name in rng.sample(skills, 4)},
        "traits": [{"name": trait.title, "level": rng.choice(["minor", "major"])} for trait in definitions],
        "armor": rng.sample(["plate-vest", "riot-gear", "infantry-helmet"], rng.randrange(3)),
        "injuries": {"wounds": rng.choice([0, 4, 11]), "painkillers": rng.random() < 0.3},
        "house_rules": {"wound_penalty": rng.choice([None, "smaller"])},
    }


def generate_house_rules(rng):
    return {"extra_actions": rng.choice([None, "in-order"]), "wound_penalty": rng.choice([None, "both"])}


class EncounterDriver:
    """A fight in turn 1, held as raw input. `combatants` are named by their ids, and act in that order."""

    def __init__(self, rules=RULES, house_rules=None, **combatants):
        self.rules, self.rng, self.log, self.events = rules, Random(1), [], ()
        raw_combatants = {
            combatant_id: build_raw_character(name=combatant_id, initiative=20 - index) | fields
            for index, (combatant_id, fields) in enumerate(combatants.items())
        }
        self.raw_input = {
            "combatants": raw_combatants,
            "turn": 1,
            "acting": next(iter(combatants)),
            "house_rules": house_rules,
        }

    @property
    def encounter(self):
        encounter, issues = parse_partial(Encounter, self.raw_input, self.rules)
        assert all(issue.code == "unknown-field" for issue in issues), issues
        return encounter

    @property
    def actors(self):
        return build_actors(self.rules, self.encounter)

    @property
    def resolution(self):
        return resolve_pending_attack(self.rules, self.encounter, self.actors)

    def __getitem__(self, combatant_id):
        return self.encounter.combatants[combatant_id]

    def set(self, path, value):
        self.raw_input = set_at_path(self.raw_input, path, value)
        return self

    def apply(self, *commands, faces=None):
        """With `faces`, the commands must roll exactly those."""
        rng = self.rng if faces is None else ScriptedDice(*faces)
        for command in commands:
            encounter = self.encounter
            new_encounter, self.events = reducer.apply_command(self.rules, encounter, command, rng)
            self.raw_input = patch_raw_input(self.raw_input, encounter, new_encounter)
            self.log += format_log_lines(encounter.turn, self.events)
        assert faces is None or not rng.remaining_faces
        return self

"""Fixtures for Alpha Omega's tests, and probabilities by enumeration."""

from fractions import Fraction
from itertools import product

import pytest

from stepdice import InputError, calculate
from stepdice.library import Library, load_default_library
from stepdice.schema.serializer import serialize_value

RULES = load_default_library().rulebooks["alpha-omega"]

VESPER = {
    "name": "Vesper",
    "scores": {
        "strength": 14,
        "agility": 23,
        "conditioning": 16,
        "vitality": 15,
        "discipline": 19,
        "intelligence": 26,
        "charisma": 11,
    },
    "skills": {
        "guns": {"name": "Small Arms", "quality": "Physical Acumen", "ranks": 6},
        "lore": {"name": "Lore", "quality": "Wisdom", "ranks": 8, "tag": "mental"},
        "talk": {"name": "Bluff", "quality": "Wit", "ranks": 2, "tag": "coercion"},
    },
    "weapons": {"pistol": {"name": "Pistol", "skill": "guns", "damage": "3d8+2", "range_rating": 1}},
}
RIFLE = {"name": "Rifle", "score": 18, "bonus": 4, "damage": "3d8", "range_rating": 4}
FIGHT = {
    "combatants": {
        "a": {"name": "Ash", "reaction": 24, "moves": {"m": RIFLE}},
        "b": {
            "name": "Bly",
            "reaction": 13,
            "max_health": 30,
            "resistance": 2,
            "condition": {"density_level": 1},
        },
    }
}


def calculate_reply(calculator, **raw_input):
    reply = calculate(f"alpha-omega.{calculator}", raw_input)
    assert all(ruling in RULES for ruling in reply.get("rulings", ()))
    return reply


def get_error_field(calculator, **raw_input):
    """Return the field of the InputError that `raw_input` must raise."""
    with pytest.raises(InputError) as error:
        calculate_reply(calculator, **raw_input)
    return error.value.field


def get_table_rows(entry_id):
    return RULES.get_entry(entry_id).table.rows


def enumerate_sums(sides):
    return [sum(faces) for faces in product(*(range(1, size + 1) for size in sides))]


def enumerate_probability(sides, target_sum):
    sums = enumerate_sums(sides)
    return Fraction(sum(face_sum >= target_sum for face_sum in sums), len(sums))


def build_library(values_by_entry_id):
    """Return a library in which `values_by_entry_id` is merged over the entries' values."""
    entries = [
        serialize_value(entry) | {"values": entry.values | values_by_entry_id.get(entry.id, {})}
        for entry in RULES.list_entries()
    ]
    return Library({"games": {"alpha-omega": entries}})

"""Each calculator's example, grown field by field to the limits that it states."""

from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import get_origin

from stepdice import InputError, calculate
from stepdice.dice.notation import Dice
from stepdice.games.serenity.character import model
from stepdice.library import load_default_library
from stepdice.registry import load_page
from stepdice.schema.fields import get_fields, get_item_field, is_record_type
from stepdice.schema.paths import get_at_path, join_path, set_at_path
from tests.support.serenity.characters import FULL_CHARACTER

# A larger value of these fields means less work.
EXCLUDED_KEYS = ("actions", "progress", "stun", "wounds", "skill_steps", "attribute_steps")


def _iter_growth_steps(field, raw_value, path, rules):
    """Yield each path that can grow, with a function that grows its value. Nested paths come first."""
    value_type, spec = field.types[0], field.spec.resolve_bounds(rules)
    if isinstance(raw_value, dict) and (record_type := next(filter(is_record_type, field.types), None)):
        for child in get_fields(record_type):
            yield from _iter_growth_steps(child, raw_value.get(child.key), join_path(path, child.key), rules)
    elif get_origin(value_type) is tuple and raw_value and spec.max_length:
        yield from _iter_growth_steps(
            get_item_field(value_type, spec), raw_value[0], join_path(path, 0), rules
        )
        yield path, lambda items: [items[0]] * spec.max_length
    elif value_type in (int, Fraction) and spec.maximum is not None and field.key not in EXCLUDED_KEYS:
        yield path, lambda _: spec.maximum
    elif isinstance(value_type, type) and issubclass(value_type, Dice) and raw_value:
        yield path, lambda _: list(rules.get_site_value(spec.options))[-1] if spec.options else "60d100*5"


@cache
def build_largest_input(name):
    calculator, rules = load_page(name), load_default_library().get_rulebook(name)
    state = dict(calculator.example)
    for field in get_fields(calculator.input_type):
        for path, grow in _iter_growth_steps(field, calculator.example.get(field.key), field.key, rules):
            grown = set_at_path(state, path, grow(get_at_path(state, path)))
            with suppress(InputError):
                state = state if "no_result" in calculate(name, grown) else grown
    return state


def build_largest_character():
    """Every list is full. The specialties all belong to one skill."""
    skills = {f"Skill {index}": {"die": "d6"} for index in range(model.MAX_SKILLS - 1)}
    specialties = {f"Specialty {index}": "d8" for index in range(model.MAX_SPECIALTIES)}
    return FULL_CHARACTER | {
        "skills": skills | {"Guns": {"die": "d6", "specialties": specialties}},
        "traits": [{"name": f"Trait {index}", "kind": "asset"} for index in range(model.MAX_TRAITS)],
        "weapons": ["Pistol"] * model.MAX_WEAPONS,
        "gear": [{"name": f"Item {index}", "cost": 1} for index in range(model.MAX_GEAR_ITEMS)],
        "advancement": [{"points": 1}] * model.MAX_ADVANCEMENT_ENTRIES,
    }

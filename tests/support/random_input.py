"""Seeded random input and random use of any page, and what must hold of every rendering."""

from collections import Counter
from dataclasses import MISSING
from fractions import Fraction
from math import inf
from random import Random
from typing import Literal, get_args, get_origin
from unittest.mock import patch

from stepdice.dice.distribution import Distribution
from stepdice.library import load_default_library
from stepdice.registry import load_page
from stepdice.schema.fields import get_fields, get_item_field, is_record_type
from stepdice.ui.runtime.session import UiEvent

MARKUP_INJECTION = '<img src=x onerror="boom">.~ href="site:'
UNEXPECTED_VALUES = [
    *(None, True, -1, 0, 1, 3, 0.5, 10**30, 1e308),
    *("", "d6", "d12+d12", "d3", "60d100", "-", MARKUP_INJECTION),
    *([], [[]], {}, {"x": 1}),
]
_TYPED_TEXTS = ["", "0", "1", "2", "7", "15", "-3", "2.5", "999999", "d6", "2d6 W", "-", MARKUP_INJECTION]


def generate_value(field, rules, rng, unexpected_rate, depth=0):
    """Return a value of the field's type, often at a limit, or at `unexpected_rate` one of any type."""
    value_type, spec = rng.choice(field.types), field.spec.resolve_bounds(rules)
    if rng.random() < unexpected_rate or depth > 5:
        return rng.choice(UNEXPECTED_VALUES)
    if is_record_type(value_type):
        children = [
            child for child in get_fields(value_type) if child.default is MISSING or rng.random() < 0.25
        ]
        return {
            child.key: generate_value(child, rules, rng, unexpected_rate, depth + 1) for child in children
        }
    if get_origin(value_type) in (tuple, dict):
        item_field = get_item_field(value_type, spec)
        items = [
            generate_value(item_field, rules, rng, unexpected_rate, depth + 1)
            for _ in range(rng.randint(0, 2))
        ]
        if get_origin(value_type) is tuple:
            return items
        return {rng.choice(["Guns", "a", MARKUP_INJECTION]): item for item in items}
    if get_origin(value_type) is Literal:
        return rng.choice(get_args(value_type))
    if value_type in (int, Fraction):
        minimum, maximum = spec.minimum or 0, 10**9 if spec.maximum is None else spec.maximum
        return rng.choice(
            [minimum, maximum, *(min(maximum, max(minimum, number)) for number in (0, 1, 2, 3, 5, 12))]
        )
    if spec.options and rules.get_site_value(spec.options):
        return rng.choice(list(rules.get_site_value(spec.options)))
    return rng.choice(
        [True, False] if value_type is bool else ["d6", "2d8", "d6 W", "Soft", MARKUP_INJECTION]
    )


def generate_inputs(name, input_count):
    """Yield the calculator's example with up to three fields replaced."""
    page, rules, rng = load_page(name), load_default_library().get_rulebook(name), Random(name)
    fields = get_fields(page.input_type)
    for index in range(input_count):
        changed_fields = rng.sample(fields, min(len(fields), rng.randint(1, 3)))
        yield {
            **page.example,
            **{field.key: generate_value(field, rules, rng, index % 2 / 4) for field in changed_fields},
        }


def use_random_control(driver, rng):
    controls = [
        element
        for element in driver.elements
        if ("name" in element or "data-do" in element)
        and "disabled" not in element
        and element.get("type") != "file"
    ]
    # The action is chosen first, so that one button is as likely as a hundred steppers.
    action = rng.choice(sorted({control.get("data-do", "set") for control in controls}))
    control = rng.choice([control for control in controls if control.get("data-do", "set") == action])
    if control["tag"] == "button":
        # The second tap of a double tap arrives before the page has changed.
        for _ in range(rng.choice([1, 1, 2])):
            driver.press(control)
    elif control.get("type") in ("checkbox", "radio"):
        driver.send(UiEvent(action, control.get("name", ""), control.get("value", "checked" not in control)))
    else:
        values = [option["value"] or "" for option in control["options"]] or _TYPED_TEXTS
        driver.send(UiEvent(action, control.get("name", ""), rng.choice(values)))


def _iter_distributions(value):
    if isinstance(value, Distribution):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _iter_distributions(item)
    elif hasattr(value, "__dataclass_fields__"):
        # An opposed roll's `margins` omit the botch, so they sum to less than 1.
        names = value.__dataclass_fields__.keys() - {"margins"}
        yield from _iter_distributions([getattr(value, name) for name in names])


def assert_page_is_valid(driver):
    id_counts = Counter(node.id for node in driver.dom.css("[id]"))
    assert [element_id for element_id, count in id_counts.items() if count > 1] == []
    assert "<img" not in driver.html
    for distribution in _iter_distributions(driver.session.evaluation.latest and driver.result):
        assert sum(distribution.counts) == distribution.denominator


def assert_render_cache_is_current(driver):
    """Assert that the page renders the same with its cached components as without."""
    cached_html = driver.dispatcher.build_reply(inf)["html"]
    with patch.object(driver.session.render_cache, "_entries", {}):
        assert driver.dispatcher.build_reply(inf)["html"] == cached_html

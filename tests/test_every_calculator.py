"""What holds for every calculator, for any input and any use of its page."""

import json
from random import Random

import pytest

from stepdice import InputError, calculate
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.storage.links import encode_fragment
from stepdice.ui.pages import DocumentPage
from tests.support.page_driver import PageDriver
from tests.support.random_input import (
    UNEXPECTED_VALUES,
    assert_page_is_valid,
    assert_render_cache_is_current,
    generate_inputs,
    use_random_control,
)

every_calculator = pytest.mark.parametrize("name", CALCULATOR_MODULES)


def assert_json_round_trip(reply):
    assert json.loads(json.dumps(reply, allow_nan=False)) == reply


@every_calculator
def test_any_json_gives_reply_or_input_error(name):
    assert_json_round_trip(calculate(name, load_page(name).example))
    for raw_input in [*UNEXPECTED_VALUES, *generate_inputs(name, 30)]:
        try:
            reply = calculate(name, raw_input)
        except InputError as error:
            assert error.message
        else:
            assert_json_round_trip(reply)


@every_calculator
def test_any_link_opens_valid_page(name):
    kind = PageDriver(name).session.document.kind
    for raw_input in generate_inputs(name, 12):
        driver = PageDriver(name, url_fragment=encode_fragment(kind, raw_input))
        assert driver.state == raw_input
        assert_page_is_valid(driver)


@every_calculator
def test_random_use_keeps_page_valid_and_saved(name):
    rng, driver = Random(name), PageDriver(name)
    for _ in range(150 if isinstance(load_page(name), DocumentPage) else 20):
        use_random_control(driver, rng)
        assert_page_is_valid(driver)
        assert_render_cache_is_current(driver)
    if driver.url_fragment:
        assert driver.reload().state == json.loads(json.dumps(driver.state))


def test_page_driver_does_not_depend_on_earlier_drivers():
    def create_save(**options):
        return PageDriver("serenity.character", **options).set("name", "Wren").storage

    assert create_save() == create_save()
    assert create_save().keys() != create_save(seed=1).keys()

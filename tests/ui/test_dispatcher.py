from dataclasses import dataclass
from fractions import Fraction

import pytest

from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline
from stepdice.ui.dispatcher import Dispatcher
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey
from tests.support.page_driver import PageDriver


@dataclass(frozen=True)
class CountInput:
    limit: int = 3
    other: int = 0


def open_calculator(**overrides):
    fields = {"title": "", "description": "", "group": "", "input_type": CountInput, "example": {}}
    page = CalculatorPage(
        **fields,
        reply_type=int,
        calculate=lambda rules, count: iter(range(count.limit * 10, count.limit * 11)),
        render_result=lambda rules, count, number: render_headline(number),
        **overrides,
    )
    return Dispatcher("test.count", page, Rulebook("test", []), "c")


def test_steps_sent_in_one_batch_all_count():
    driver = PageDriver("serenity.roll")
    increment = UiEvent("step", "attribute", [1, "d8", "d4 d6 d8 d10 d12"])
    assert driver.send(increment, increment, increment).state["attribute"] == "d12"
    assert driver.click("Lower Skill steps").click("Lower Skill steps").state["skill_steps"] == -2


def test_invalid_input_keeps_last_result_marked_stale():
    driver = PageDriver("serenity.roll").set("skill_steps", "-")
    assert "69%" in driver.text
    assert "data-stale" in driver.html
    assert driver.get_control("skill_steps")["aria-invalid"] == "true"
    assert "data-stale" not in driver.set("skill_steps", "-1").html


def test_url_fragment_holds_calculator_state():
    driver = PageDriver("serenity.roll").set("difficulty", "hard")
    assert PageDriver("serenity.roll", url_fragment=driver.url_fragment).state == driver.state
    assert driver.click("Reset").url_fragment == ""


def test_inapplicable_field_is_ignored():
    driver = PageDriver("serenity.roll").set("second_attribute", "d8")
    assert not driver.input_issues
    assert driver.result.success == Fraction(49, 64)


def test_other_option_accepts_typed_value():
    driver = PageDriver("serenity.roll").send(UiEvent("choose", "difficulty", " ")).set("difficulty", "14")
    assert driver.result.success == Fraction(1, 48)


def test_required_field_is_named_by_label_and_blocks_rolling():
    driver = PageDriver("any-game.dice").set("dice", "")
    assert driver.dom.css_first(".sd-problem").text() == "Dice is required"
    assert "Fill in Dice first." in driver.click("Roll").text


def test_long_calculation_runs_in_slices_and_restarts_on_edit():
    dispatcher = open_calculator()

    def run_slice():
        return dispatcher.build_reply(0)["more"], dispatcher.session.evaluation.latest.result

    assert [run_slice(), run_slice()] == [(True, 30), (True, 31)]
    dispatcher.dispatch([UiEvent("set", "limit", 1)])
    assert [run_slice(), run_slice()] == [(True, 10), (False, 10)]


@pytest.mark.parametrize(
    ("event", "expected_renders"),
    [
        (UiEvent("set", "other", 1), []),
        (UiEvent("flip", "unrelated"), []),
        (UiEvent("set", "limit", 4), ["parent", "child"]),
        (UiEvent("flip", "open"), ["parent"]),
    ],
)
def test_cached_component_renders_only_when_what_it_read_changes(event, expected_renders):
    renders = []

    @cache_component
    def render_child(session):
        renders.append("child")
        return str(session.state.get("limit"))

    @cache_component
    def render_parent(session):
        renders.append("parent")
        return str(session.ui[UiKey("open", False)]), render_child(session)

    driver = PageDriver("", dispatcher=open_calculator(render_form=render_parent))
    renders.clear()
    driver.send(event)
    assert renders == expected_renders


def test_form_layout_rejects_unknown_key():
    with pytest.raises(TypeError, match="limt"):
        FormLayout(CountInput, limt="Limit")

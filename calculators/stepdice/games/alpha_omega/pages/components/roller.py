"""A calculator's Roll button, and its last result."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey


class _LastRoll(NamedTuple):
    raw_input: JsonValue
    html: Html


_LAST_ROLL = UiKey("last-roll", _LastRoll(None, Html()))


def build_roll_handler[Input, Result](
    input_type: type[Input],
    calculate: Callable[[Rulebook, Input], Result],
    roll_and_render: Callable[[Rulebook, Result, Random], Child],
) -> Handler:
    """Return the handler of the "roll" action, which `render_roller` sends."""

    def handle_roll(session: Session, event: UiEvent) -> None:
        result = calculate(session.rules, session.get_valid_input(input_type))
        html = render_fragment(roll_and_render(session.rules, result, session.rng))
        session.ui[_LAST_ROLL] = _LastRoll(session.state.root, html)

    return handle_roll


def render_roller(session: Session, *extra_content: Child) -> Html:
    """The last roll is shown until the input changes."""
    last_roll = session.ui[_LAST_ROLL]
    output = h("output", last_roll.html if last_roll.raw_input is session.state.root else None)
    return h(
        "div.sd-roller",
        h("div.sd-row", render_button("Roll", "roll", style="sd-main"), output),
        extra_content,
    )

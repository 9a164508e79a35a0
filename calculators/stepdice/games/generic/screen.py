"""A game master's screen: which cards are pinned, and in what order. The host lays the cards out."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from stepdice.errors import InputError
from stepdice.formatting import format_count
from stepdice.rulebook.entries import GAME_ENTRY_ID
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import ANY_GAME, SCREEN_NAME
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveType, get_display_name
from stepdice.ui.components.results import render_note
from stepdice.ui.components.save_list import IS_SAVE_LIST_OPEN
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, h
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

SCREEN_TITLE = "Game master’s screen"
MAX_PIN_COUNT = 200

# The state after the last move, and the card's new position from 1.
_LAST_MOVE: UiKey[tuple[JsonValue, int]] = UiKey("last-move", (None, 0))


@dataclass(frozen=True)
class Screen:
    name: str = ""
    pins: Annotated[
        tuple[str, ...], FieldSpec(max_length=MAX_PIN_COUNT)
    ] = ()  # entry ids and calculator names


def list_visible_pins(calculator_names: Collection[str], rules: Rulebook, screen: Screen) -> list[str]:
    """Return the pins that have a card. A pin of an absent or hidden entry stays in the save."""
    return [
        pin
        for pin in dict.fromkeys(screen.pins)
        if (pin in calculator_names and pin.partition(".")[0] in (rules.game, ANY_GAME))
        or (pin in rules and not rules.get_entry(pin).hidden)
    ]


def _list_pins(session: Session) -> list[str]:
    return list(dict.fromkeys(session.get_input(Screen).pins))


def _handle_pin(calculator_names: Collection[str], session: Session, event: UiEvent) -> None:
    pins = _list_pins(session)
    if event.value in pins:
        return
    if not list_visible_pins(calculator_names, session.rules, Screen(pins=(event.value,))):
        raise InputError("", f"There is nothing to pin called “{event.value[:80]}”.")
    if len(pins) >= MAX_PIN_COUNT:
        raise InputError("", f"This screen is full: the limit is {MAX_PIN_COUNT} cards.")
    session.state.set("pins", [*pins, event.value])


def _handle_unpin(session: Session, event: UiEvent) -> None:
    session.state.set("pins", [pin for pin in _list_pins(session) if pin != event.value])


def _handle_move(calculator_names: Collection[str], session: Session, event: UiEvent) -> None:
    """Swap the card with the previous or the next visible one."""
    pins = _list_pins(session)
    visible_pins = list_visible_pins(calculator_names, session.rules, session.get_input(Screen))
    if event.value not in visible_pins:
        return
    new_index = visible_pins.index(event.value) + (1 if event.action == "later" else -1)
    if 0 <= new_index < len(visible_pins):
        source, target = pins.index(event.value), pins.index(visible_pins[new_index])
        pins[source], pins[target] = pins[target], pins[source]
        session.state.set("pins", pins)
        session.ui[_LAST_MOVE] = (session.state.root, new_index + 1)


def _render_screen(calculator_names: Collection[str], session: Session) -> Child:
    screen = session.get_input(Screen)
    visible_pins = list_visible_pins(calculator_names, session.rules, screen)
    missing_count = len(set(screen.pins)) - len(visible_pins)
    state_after_move, position = session.ui[_LAST_MOVE]
    announcement = format_count(len(visible_pins), "card")
    if state_after_move is session.state.root:
        announcement = f"Moved to place {position} of {len(visible_pins)}"
    warning = f"Not shown: {format_count(missing_count, 'card')} that these rules do not have."
    return (
        h("h2.sd-screen-name", get_display_name(session.state.root)),
        render_field_grid(session, bind_fields(session, Screen, "name"))
        if session.ui[IS_SAVE_LIST_OPEN]
        else None,
        h("p.sd-unseen", announcement, data_announce=True, data_pins=json.dumps(visible_pins)),
        render_note(warning, tone="warn") if missing_count else None,
    )


def build_screen_page(rules: Rulebook, calculator_names: Collection[str]) -> DocumentPage[Screen, list[str]]:
    """Every game has a screen, including a game that is only YAML."""
    game = rules.get_entry(GAME_ENTRY_ID)
    default_pins = list_visible_pins(
        calculator_names, rules, Screen(pins=tuple(game.values.get("screen") or ()))
    )
    return DocumentPage(
        title=SCREEN_TITLE,
        description="",
        group="",
        input_type=Screen,
        example={"name": f"{game.values.get('short') or game.title} screen", "pins": default_pins},
        calculate=partial(list_visible_pins, calculator_names),
        reply_type=list,
        form_layouts=[FormLayout(Screen, name="Name of this screen")],
        render=partial(_render_screen, calculator_names),
        handlers={
            "pin": partial(_handle_pin, calculator_names),
            "unpin": _handle_unpin,
            "earlier": partial(_handle_move, calculator_names),
            "later": partial(_handle_move, calculator_names),
            "unpin-all": lambda session, event: session.state.set("pins", []),
            "default": lambda session, event: session.state.set("pins", default_pins),
        },
        save_type=SaveType(f"{rules.game}.{SCREEN_NAME}", "screen"),
    )

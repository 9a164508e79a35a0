"""The wielder of an Effect, entered by hand or copied from a saved character."""

from functools import lru_cache, partial

from stepdice.errors import InputError
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.character.resolution import (
    build_skill_moves,
    build_wielding_moves,
    resolve_character,
)
from stepdice.games.alpha_omega.effects.model import Wielder, format_wielder_name
from stepdice.games.alpha_omega.pages.components.references import render_calculator_link
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_KEYS
from stepdice.games.alpha_omega.pages.saves import CHARACTER_SAVES, ROLL_KEYS, parse_saved_character
from stepdice.games.alpha_omega.rolls.moves import Move, build_score_moves
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.raw_input import to_raw_input
from stepdice.schema.scalars import MAX_TEXT_LENGTH
from stepdice.ui.components.controls import render_button, render_panel
from stepdice.ui.components.results import render_note
from stepdice.ui.components.save_list import filter_saves
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_field_panel, render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_IS_PICKER_OPEN = UiKey("saved-wielder", False)
_CHARACTER_FILTER = UiKey("wielder-filter", "")
_SELECTED_SAVE_KEY = UiKey("wielder-key", "")

_COMMON_KEYS = ("score", "bonus", "fear_level", "sleepless_days", "use_dice")
_PANEL_KEYS = tuple(key for key in (*CONDITION_KEYS, "steps", "check", "quality") if key not in _COMMON_KEYS)
_NOT_ADVANCED = FieldLayout(is_advanced=False)


def _load_character_moves(session: Session, save_key: str) -> tuple[Character, dict[str, Move]]:
    """Return the saved character, with the rolls that it can wield with."""
    state = session.store.get_state(CHARACTER_SAVES.kind, save_key)
    if state is None:
        raise InputError("", "That character is no longer saved in this browser.")
    character = parse_saved_character(session.rules, state, required_keys=(*ROLL_KEYS, "condition"))
    actor = resolve_character(session.rules, character)
    wielding_moves = {move.name: move for move in build_wielding_moves(character, actor).values()}
    skill_moves = build_skill_moves(session.rules, character, actor)
    return character, wielding_moves | skill_moves | build_score_moves(actor.scores)


def handle_copy_wielder(session: Session, event: UiEvent) -> None:
    """Copy the move `event.value` of the save at `event.path`, so the Effect's link is self-contained."""
    character, moves = _load_character_moves(session, event.path)
    if move := moves.get(event.value):
        name = format_wielder_name(character.name or "Unnamed", move)[:MAX_TEXT_LENGTH]
        raw_request = to_raw_input(move.to_roll_request(character.condition))
        session.state.set("wielder", raw_request | {"name": name, "check": move.check})
        session.ui[_IS_PICKER_OPEN] = False


def _render_move_buttons(session: Session, save_key: str) -> Child:
    try:
        moves = _load_character_moves(session, save_key)[1]
    except InputError as error:
        return render_note(session.form_layouts.format_error(Character, error), tone="bad")
    buttons = [render_button(move.name, "take-wielder", save_key, key) for key, move in moves.items()]
    return h("small", "Choose the roll to wield with."), h("div.sd-ways", buttons)


def _render_character_picker(session: Session) -> Child:
    filter_box, saves = filter_saves(session, CHARACTER_SAVES.kind, _CHARACTER_FILTER)
    selected_key = session.ui[_SELECTED_SAVE_KEY]
    character_buttons = [
        render_button(
            save.name,
            "show",
            _SELECTED_SAVE_KEY.name,
            save.key,
            aria_pressed=str(save.key == selected_key).lower(),
        )
        for save in saves
        if not save.error
    ]
    if not character_buttons and not filter_box:
        link = h("a", "character sheet", href=build_calculator_url(CHARACTER_SAVES.kind))
        return h("small", "You have no saved characters yet. Make one on the ", link, ".")
    return (
        filter_box,
        h("div.sd-row", character_buttons),
        selected_key and _render_move_buttons(session, selected_key),
    )


@lru_cache(maxsize=64)
def render_split_link(wielder: Wielder, dr: int) -> Html:
    """Link to a turn whose first action is this Effect, with the wielder's score and States."""
    raw_turn = {
        key: value for key, value in to_raw_input(wielder).items() if key not in ("name", "bonus", "use_dice")
    }
    raw_turn |= {"score": wielder.score, "actions": [{"dr": dr, "bonus": wielder.bonus}, {}]}
    text = "Split the pool between this and other actions"
    return h("p.sd-onward", render_calculator_link("alpha-omega.split", raw_turn, text))


def render_wielder_fields(session: Session, wielder: Wielder | None) -> Child:
    title = f"Wielder: {wielder.name}" if wielder and wielder.name else "Wielder"
    fields = bind_fields(
        session, Wielder, _COMMON_KEYS, "wielder", fear_level=_NOT_ADVANCED, sleepless_days=_NOT_ADVANCED
    )
    return (
        render_section(session, title, fields),
        render_field_panel(
            session, "Other States and steps", bind_fields(session, Wielder, _PANEL_KEYS, "wielder")
        ),
        render_panel(
            session,
            _IS_PICKER_OPEN,
            "Copy from a saved character",
            partial(_render_character_picker, session),
        ),
    )

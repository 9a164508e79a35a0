"""The characters to start from: the blank one and the ready-made ones."""

from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, STARTERS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_button
from stepdice.ui.handlers.persistence import create_document
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, UiEvent

NEW_CHARACTER = {"level": "greenhorn", "attributes": dict.fromkeys(ATTRIBUTES, "d6")}


def _render_buttons(rules: Rulebook) -> Html:
    buttons = [
        render_button(
            [
                h("span", f"{starter.role}: {starter.title}"),
                " ",
                h("small", str(starter.character.get("concept", ""))),
            ],
            "starter",
            value=starter.id,
        )
        for starter in rules[STARTERS].values()
        if not starter.hidden
    ]
    return h("div.sd-starters", buttons)


def render_starter_buttons(session: Session) -> Html:
    return session.rules[_render_buttons]


def handle_select_starter(session: Session, event: UiEvent) -> None:
    starter = session.rules[STARTERS][event.value]
    raw_character = {"name": starter.title} | starter.character
    if raw_character != session.state.root:
        create_document(session, raw_character)
    session.outbox.add_notice(f"{starter.title} is saved as a new character. Change whatever you like.")

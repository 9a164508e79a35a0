"""Buttons that copy a roll as a chat command."""

from collections.abc import Sequence

from stepdice.dice.chat import TABLETOPS, ChatTerm, format_chat_command
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Html, h


def render_chat_buttons(
    terms: Sequence[ChatTerm], title: str = "", bonus: int = 0, multiplier: int = 1
) -> Html:
    buttons = [
        render_button(
            name,
            "copy",
            value=format_chat_command(tabletop, terms, title, bonus, multiplier),
            style="sd-quiet",
            aria_label=f"Copy for {name}",
        )
        for tabletop, name in TABLETOPS.items()
    ]
    return h("div.sd-row", h("small", "Copy for"), buttons)

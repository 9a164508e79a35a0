"""The buttons at the foot of a character's page, which on a phone is far from the toolbar."""

from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.pages.character_common.printing import handle_print_blank
from stepdice.ui.components.controls import render_button
from stepdice.ui.handlers.export_handlers import copy_text
from stepdice.ui.html import render_fragment
from stepdice.ui.runtime.session import Handler, Session, UiEvent

EXPORT_BUTTONS = render_fragment(
    render_button("Send as a link", "share"),
    render_button("Print this sheet", "print"),
    render_button("Copy as text", "copy-text"),
    render_button("Print a blank sheet", "print-blank"),
)


def _handle_copy_stat_block(session: Session, event: UiEvent) -> None:
    # Imported on first use, to keep it out of the page's load time.
    from stepdice.games.serenity.importers.writer import format_stat_block

    copy_text(session, format_stat_block(session.rules, session.get_input(Character)), "Stat block copied.")


EXPORT_HANDLERS: dict[str, Handler] = {
    "print-blank": handle_print_blank,
    "copy-text": _handle_copy_stat_block,
}

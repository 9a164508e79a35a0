"""The titled cards that divide a character's page."""

from stepdice.ui.components.controls import render_issues, render_text_area
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

# A skill with more specialties shows them in a collapsed panel, whose key has the skill's name as its suffix.
MAX_INLINE_SPECIALTIES = 8
IS_SPECIALTY_PANEL_OPEN = UiKey("specialties", False)


def _get_heading_id(session: Session, card_name: str) -> str:
    return session.get_element_id(f"card.{card_name}.title")


def render_card(session: Session, name: str, title: Child, *content: Child, aside: Child = None) -> Html:
    """A "jump" event whose path is `name` focuses the card's heading."""
    heading = h("h2", title, id=_get_heading_id(session, name), tabindex=-1)
    return h(
        "section.sd-card.sd-part",
        h("header", heading, aside and h("small", aside)),
        content,
        id=session.get_element_id(f"card.{name}"),
    )


def handle_jump(session: Session, event: UiEvent) -> None:
    session.outbox.request_focus(_get_heading_id(session, event.path))


@cache_component
def render_notes_card(session: Session) -> Html:
    text_area = render_text_area(session, "notes", aria_labelledby=_get_heading_id(session, "notes"))
    return render_card(session, "notes", "Notes", text_area, render_issues(session, "notes"))

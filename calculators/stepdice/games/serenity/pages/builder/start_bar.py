"""The bar that creates a character from a ready-made one, a random one or a pasted stat block."""

from collections.abc import Callable

from stepdice.games.serenity.pages.character_common.starters import render_starter_buttons
from stepdice.games.serenity.pages.importer.review import render_import_panel
from stepdice.games.serenity.rule_data.characters import HEROIC_LEVELS
from stepdice.schema.scalars import MAX_TEXT_LENGTH
from stepdice.ui.components.controls import render_button, render_ui_text_box
from stepdice.ui.handlers.persistence import create_document
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_GENERATED_SEED_COUNT = 1_000_000
_OPEN_PANEL_LABEL = UiKey("start", "")
_SEED = UiKey("seed", "")


def _render_random_panel(session: Session) -> Html:
    level_buttons = [
        render_button(level.title, "draw", value=level.id, aria_label=f"Make me a legal {level.title}")
        for level in session.rules[HEROIC_LEVELS].values()
        if not level.hidden
    ]
    return h(
        "div",
        h(
            "p",
            "Choose a heroic level for a random character. The same seed always gives the same character.",
        ),
        render_ui_text_box(
            session, _SEED, "Seed", placeholder="Any word or number, or none", maxlength=MAX_TEXT_LENGTH
        ),
        h("div.sd-row", level_buttons),
    )


_PANEL_RENDERERS: dict[str, Callable[[Session], Child]] = {
    "Ready-made": render_starter_buttons,
    "Random": _render_random_panel,
    "Stat block": render_import_panel,
}


@cache_component
def render_start_bar(session: Session) -> Html:
    open_label = session.ui[_OPEN_PANEL_LABEL]
    buttons = [
        render_button(
            label,
            "show",
            _OPEN_PANEL_LABEL.name,
            "" if label == open_label else label,
            "sd-opener",
            aria_expanded=str(label == open_label).lower(),
        )
        for label in _PANEL_RENDERERS
    ]
    render_body = _PANEL_RENDERERS.get(open_label)
    return h(
        "div.sd-start-from",
        h("div.sd-ways", h("span", "Start from"), buttons),
        h("div.sd-panel-body", render_body(session)) if render_body else None,
        id=session.get_element_id("start"),
    )


def handle_generate_character(session: Session, event: UiEvent) -> None:
    """`event.value` is the id of a heroic level."""
    # Imported on first use, to keep it out of the page's load time.
    from stepdice.games.serenity.random_character import generate_character

    typed_seed = str(session.ui[_SEED])[:MAX_TEXT_LENGTH].strip()
    seed = typed_seed or str(session.rng.randrange(_GENERATED_SEED_COUNT))
    raw_character = generate_character(session.rules, event.value, seed)
    create_document(session, raw_character)
    session.ui[_OPEN_PANEL_LABEL] = "Random"
    session.outbox.add_notice(f"{raw_character['name']} is saved as a new character, from the seed “{seed}”.")

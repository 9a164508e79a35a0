"""The play sheet's page. It passes each cached card only the values that the card shows."""

from stepdice.formatting import format_count
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.pages.character_common.cards import handle_jump, render_card, render_notes_card
from stepdice.games.serenity.pages.character_common.descriptions import render_house_rules
from stepdice.games.serenity.pages.character_common.exports import EXPORT_BUTTONS, EXPORT_HANDLERS
from stepdice.games.serenity.pages.character_common.picker import build_picker_handlers
from stepdice.games.serenity.pages.character_common.printing import render_printed_sheet
from stepdice.games.serenity.pages.character_common.starters import (
    NEW_CHARACTER,
    handle_select_starter,
    render_starter_buttons,
)
from stepdice.games.serenity.pages.forms.character_layouts import CHARACTER_LAYOUTS
from stepdice.games.serenity.pages.save_types import CHARACTER_SAVE_TYPE
from stepdice.games.serenity.pages.sheet.advancement_card import render_advancement_card
from stepdice.games.serenity.pages.sheet.dice_inputs import DiceInputs
from stepdice.games.serenity.pages.sheet.gear_card import render_gear_card
from stepdice.games.serenity.pages.sheet.handlers import COMMAND_HANDLERS
from stepdice.games.serenity.pages.sheet.health_card import render_health_card
from stepdice.games.serenity.pages.sheet.purchase_picker import PURCHASE_PICKER
from stepdice.games.serenity.pages.sheet.roll_cards import (
    render_attributes_card,
    render_combat_card,
    render_skills_card,
)
from stepdice.games.serenity.pages.sheet.roller import insert_roller
from stepdice.games.serenity.pages.sheet.roller_handlers import ROLLER_HANDLERS
from stepdice.games.serenity.pages.sheet.roller_state import ROLLER, Rollable
from stepdice.games.serenity.pages.sheet.traits_card import render_traits_card
from stepdice.games.serenity.rule_data.characters import HEROIC_LEVELS
from stepdice.games.serenity.summaries import SheetDetails, SheetSummary, summarize_sheet
from stepdice.rulebook.urls import build_calculator_url
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.page_layout import build_url_fragment
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session

_JUMP_BUTTONS = render_fragment(
    render_button(name.title(), "jump", name, style="sd-quiet", aria_label=f"Go to {name.title()}")
    for name in ("skills", "traits", "gear")
)


def _render_welcome_card(session: Session) -> Html:
    builder_url = build_calculator_url("serenity.character") + build_url_fragment(session)
    text = h("p", h("a", "Build a character", href=builder_url), ", or take one of these.")
    return render_card(session, "welcome", "Who are you playing?", text, render_starter_buttons(session))


def _render_nameplate(session: Session, details: SheetDetails) -> Html:
    character = details.actor.character
    subtitles = (session.rules[HEROIC_LEVELS][details.level].title, character.concept)
    return h(
        "div.sd-nameplate",
        h("h2", details.actor.name),
        h("small", " · ".join(filter(None, subtitles))),
        render_house_rules(session, character.house_rules),
    )


def _render_status_bar(details: SheetDetails) -> Html:
    """Render the sticky bar, which shows the first due check or else the Plot Points."""
    injuries, check = details.actor.injuries, next(iter(details.checks_due), None)
    status = (
        f"{check.title}: {check.difficulty}" if check else format_count(details.plot_points, "Plot Point")
    )
    label = [h("span", f"Stun {injuries.stun} · Wounds {injuries.wounds}"), " ", h("small", status)]
    button = render_button(label, "jump", "tracks", style="sd-bad" if check else "", data_announce=True)
    return h("div.sd-sticky.sd-jumps", button, _JUMP_BUTTONS)


def _render_cards(session: Session, details: SheetDetails, opened: dict[str, Rollable]) -> Child:
    """`opened` holds the row whose roller is open, by the name of its card."""
    actor, character = details.actor, details.actor.character
    dice_inputs = DiceInputs.from_actor(actor)
    health_card = render_health_card(
        session,
        dice_inputs,
        actor.injuries,
        details.life_points,
        details.plot_points,
        details.speed,
        details.checks_due,
        opened.get("tracks"),
    )
    first_column = h(
        "div",
        health_card,
        render_combat_card(session, dice_inputs, character.weapons, opened.get("fighting")),
        render_skills_card(session, actor.abilities, opened.get("skills")),
    )
    second_column = h(
        "div",
        render_attributes_card(session, dice_inputs, opened.get("attributes")),
        render_traits_card(
            session,
            actor.traits,
            actor.situations,
            character.trait_uses,
            opened.get("traits"),
            details.plot_points,
        ),
        render_gear_card(session, character.armor, character.stowed, character.gear, details.finances),
        render_advancement_card(
            session, details.advancement_points, character.advancement, actor.advancement_results
        ),
        render_notes_card(session),
        h("div.sd-row", EXPORT_BUTTONS),
    )
    return first_column, second_column


def _render_sheet(session: Session) -> Child:
    if not (details := session.get_latest_result(SheetDetails)):
        return None
    roller = session.ui[ROLLER]
    opened = {roller.rollable.card_name: roller.rollable} if roller else {}
    is_new = session.state.root == NEW_CHARACTER
    screen = h(
        "div.sd-screen-only.sd-character",
        _render_welcome_card(session) if is_new else _render_nameplate(session, details),
        _render_status_bar(details),
        h("div.sd-halves", _render_cards(session, details, opened)),
    )
    return (
        insert_roller(session, screen, details.actor, roller) if roller else screen,
        render_printed_sheet(session, details.actor, details.level, details.finances),
    )


PAGE = DocumentPage(
    title="Play sheet",
    description="Play your character: tap to roll, track damage and Plot Points, and advance.",
    group="Characters",
    input_type=Character,
    example=NEW_CHARACTER,
    calculate=summarize_sheet,
    reply_type=SheetSummary,
    form_layouts=CHARACTER_LAYOUTS,
    render=_render_sheet,
    handlers={
        **ROLLER_HANDLERS,
        **COMMAND_HANDLERS,
        **EXPORT_HANDLERS,
        **build_picker_handlers({"purchase": PURCHASE_PICKER}),
        "jump": handle_jump,
        "starter": handle_select_starter,
    },
    save_type=CHARACTER_SAVE_TYPE,
)

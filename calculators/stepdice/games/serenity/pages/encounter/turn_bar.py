"""The bar that shows whose turn it is, and the handlers that start, advance and end a fight."""

from stepdice.formatting import format_count
from stepdice.games.serenity.encounter import commands
from stepdice.games.serenity.encounter.state import Actors
from stepdice.games.serenity.pages.encounter.add_combatants import IS_ADD_PANEL_OPEN, IS_STARTER_PANEL_OPEN
from stepdice.games.serenity.pages.encounter.dispatch import dispatch_command, focus_section
from stepdice.games.serenity.pages.encounter.downtime import IS_DOWNTIME_PANEL_OPEN
from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_headline
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Handler, Session, UiEvent, cache_component


def _handle_start(session: Session, event: UiEvent) -> None:
    if dispatch_command(session, commands.StartFight()):
        session.ui.reset(IS_ADD_PANEL_OPEN, IS_STARTER_PANEL_OPEN)
        focus_section(session, "lineup")


def _handle_next(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.AdvanceInitiative())


def _handle_pass_minute(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.PassMinute())


def _handle_aim(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.Aim(event.value))


def _handle_other_action(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.TakeOtherAction(event.value))


def _handle_end(session: Session, event: UiEvent) -> None:
    if dispatch_command(session, commands.EndFight()):
        session.ui[IS_DOWNTIME_PANEL_OPEN] = True
        session.ui.reset(SELECTED_COMBATANT_ID)
        # The button that had the focus is gone.
        focus_section(session, "backstage")


TURN_HANDLERS: dict[str, Handler] = {
    "start": _handle_start,
    "next": _handle_next,
    "minute": _handle_pass_minute,
    "aim": _handle_aim,
    "act": _handle_other_action,
    "end": _handle_end,
}


def _render_setup_controls(combatant_count: int) -> Child:
    headline = (
        render_headline(
            format_count(combatant_count, "combatant"),
            "Enter any initiative totals that you rolled. The page rolls the rest.",
        )
        if combatant_count
        else render_headline("No fight yet", "Add combatants to begin.")
    )
    return headline, render_button("Roll initiative", "start", style="sd-main", disabled=not combatant_count)


@cache_component
def _render_turn_controls(
    session: Session, acting_id: str, name: str | None, turn: int, can_undo: bool
) -> Child:
    """`name` is that of the acting combatant, if there is one."""
    return (
        render_headline(f"Turn {turn}", (h("b", name), " is up") if name else "Nobody is up"),
        render_button(
            "Undo", "undo", style="sd-quiet", disabled=not can_undo, aria_label="Undo the last step"
        ),
        render_button("Aim", "aim", value=acting_id, disabled=not name),
        render_button("+ Action", "act", value=acting_id, disabled=not name, data_repeatable=True),
        render_button("Next", "next", style="sd-main"),
    )


def render_turn_bar(session: Session, encounter: EncounterInput, actors: Actors, check_count: int) -> Html:
    actor, can_undo = actors.get(encounter.acting_id), session.document.history.can_move(is_undo=True)
    controls = (
        _render_turn_controls(
            session, encounter.acting_id, actor.name if actor else None, encounter.turn, can_undo
        )
        if encounter.turn
        else _render_setup_controls(len(actors))
    )
    # On a phone the checks may be outside the viewport.
    reminder = check_count > 0 and render_button(
        f"{format_count(check_count, 'check')} due", "show-due", style="sd-quiet.sd-reminder"
    )
    return h("div.sd-sticky.sd-turn-bar", controls, reminder, id=session.get_element_id("turn-bar"))

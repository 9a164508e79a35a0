"""The encounter page's definition and its layout."""

from collections.abc import Callable

from stepdice.games.serenity.encounter.state import Actors
from stepdice.games.serenity.pages.encounter.add_combatants import (
    ADD_HANDLERS,
    IS_ADD_PANEL_OPEN,
    render_add_panel,
)
from stepdice.games.serenity.pages.encounter.attack_card import render_attack_card
from stepdice.games.serenity.pages.encounter.attack_handlers import ATTACK_HANDLERS
from stepdice.games.serenity.pages.encounter.character_source import CHARACTER_SOURCE
from stepdice.games.serenity.pages.encounter.checks_card import list_all_checks, render_checks_card
from stepdice.games.serenity.pages.encounter.combatant_handlers import COMBATANT_HANDLERS
from stepdice.games.serenity.pages.encounter.downtime import (
    IS_DOWNTIME_PANEL_OPEN,
    handle_pass_time,
    render_downtime_controls,
)
from stepdice.games.serenity.pages.encounter.layouts import ENCOUNTER_LAYOUTS
from stepdice.games.serenity.pages.encounter.model import (
    EncounterInput,
    EncounterReply,
    EncounterResult,
    calculate_result,
)
from stepdice.games.serenity.pages.encounter.rows import render_rows
from stepdice.games.serenity.pages.encounter.turn_bar import TURN_HANDLERS, render_turn_bar
from stepdice.games.serenity.rolls.house_rules import RollHouseRules
from stepdice.storage.store import SaveType
from stepdice.tracker.combatants import build_tracker_handlers, summarize_fight
from stepdice.tracker.log import render_log
from stepdice.tracker.reference_status import render_close_button, render_reference_status
from stepdice.ui.components.controls import render_button, render_panel
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_IS_SETTINGS_PANEL_OPEN = UiKey("about", False)


def _render_section(
    session: Session, key: UiKey[bool], title: str, render_body: Callable[[], Child], is_primary: bool
) -> Html:
    """Render a card if it is the current task, and otherwise a collapsible panel."""
    if is_primary:
        return h("section.sd-card", h("h2", title), render_body())
    return render_panel(session, key, title, render_body)


def _render_downtime_section(session: Session, actors: Actors) -> Html:
    crew = [actor for actor in actors.values() if actor.character.crew]
    names_on_painkillers = [actor.name for actor in crew if actor.injuries.painkillers]
    return _render_section(
        session,
        IS_DOWNTIME_PANEL_OPEN,
        "Pass time",
        lambda: render_downtime_controls(session, names_on_painkillers),
        any(actor.injuries.stun or actor.injuries.wounds or actor.injuries.shock for actor in crew),
    )


def _render_after_fight_controls(session: Session, encounter: EncounterInput, actors: Actors) -> Child:
    close_row = h("div.sd-row", render_close_button("Close and keep the log")) if encounter.log else None
    return _render_downtime_section(session, actors), close_row


def _render_settings(session: Session, is_closed: bool) -> Child:
    house_rule_fields = () if is_closed else bind_fields(session, RollHouseRules, None, "house_rules")
    return render_form(session, bind_fields(session, EncounterInput, "name")), render_form(
        session, house_rule_fields
    )


@cache_component
def _render_management_controls(session: Session, is_fighting: bool, is_closed: bool) -> Child:
    """Render the controls that end the fight, add combatants and edit its settings."""
    settings_panel = render_panel(
        session, _IS_SETTINGS_PANEL_OPEN, "Name and house rules", lambda: _render_settings(session, is_closed)
    )
    if is_closed:
        return settings_panel
    buttons = render_button("Skip one minute", "minute"), render_button("End the fight", "end")
    add_section = _render_section(
        session, IS_ADD_PANEL_OPEN, "Add combatants", lambda: render_add_panel(session), not is_fighting
    )
    return h("div.sd-row", buttons) if is_fighting else None, add_section, settings_panel


def render_encounter(session: Session) -> Child:
    if (calculation := session.get_latest_calculation(EncounterInput, EncounterResult)) is None:
        return None
    encounter, result = calculation
    actors, resolution, is_closed = result.actors, result.resolution, encounter.closed
    checks = list_all_checks(encounter, actors)
    return render_reference_status(session, CHARACTER_SOURCE), h(
        "div.sd-encounter",
        None if is_closed else render_turn_bar(session, encounter, actors, len(checks)),
        h(
            "div.sd-in-hand",
            render_attack_card(session, resolution) if resolution and not is_closed else None,
            None if is_closed else render_checks_card(session, encounter, actors, checks),
            render_log(session) if encounter.log else None,
            id=session.get_element_id("in-hand"),
        ),
        h(
            "div.sd-lineup",
            render_rows(session, encounter, actors, resolution),
            id=session.get_element_id("lineup"),
            tabindex=-1,
        ),
        h(
            "div.sd-backstage.sd-screen-only",
            _render_after_fight_controls(session, encounter, actors)
            if actors and not (encounter.turn or is_closed)
            else None,
            _render_management_controls(session, encounter.turn > 0, is_closed),
            id=session.get_element_id("backstage"),
            tabindex=-1,
        ),
    )


PAGE = DocumentPage(
    title="Encounter",
    description="Run a fight, from initiative and attacks to the healing afterward.",
    group="Fights",
    input_type=EncounterInput,
    example={},
    calculate=calculate_result,
    reply_type=EncounterReply,
    form_layouts=ENCOUNTER_LAYOUTS,
    save_type=SaveType("serenity-encounter", "fight", summarize=summarize_fight),
    references=CHARACTER_SOURCE,
    render=render_encounter,
    handlers={
        **build_tracker_handlers(CHARACTER_SOURCE, transient_keys=("synced",)),
        **ADD_HANDLERS,
        **TURN_HANDLERS,
        **COMBATANT_HANDLERS,
        **ATTACK_HANDLERS,
        "pass-time": handle_pass_time,
    },
)

"""The tracker's handlers, which decode DOM events into commands."""

from stepdice.games.alpha_omega.encounter.commands import (
    AdvanceSegment,
    BeginAction,
    EncounterCommand,
    ResolveAction,
    SelectEffect,
    apply_command,
    list_involved_ids,
)
from stepdice.games.alpha_omega.encounter.state import Action, Encounter
from stepdice.games.alpha_omega.pages.saves import EFFECT_SAVES, parse_saved_effect, parse_saved_wielder
from stepdice.games.alpha_omega.pages.tracker.log_format import format_event, format_log_line
from stepdice.games.alpha_omega.pages.tracker.rows import get_act_button_id
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID, get_combatant_path
from stepdice.tracker.command_runner import run_command
from stepdice.tracker.log import append_log
from stepdice.ui.runtime.session import Session, UiEvent


def _dispatch_command(session: Session, command: EncounterCommand, *required_paths: str) -> None:
    """Run `command`, or raise InputError if `required_paths` or an involved combatant is invalid."""
    involved_ids = list_involved_ids(session.get_input(Encounter), command)
    encounter = session.get_valid_input(Encounter, (*required_paths, *map(get_combatant_path, involved_ids)))
    for event in run_command(session, encounter, apply_command, command):
        append_log(session, format_log_line(event))
        session.outbox.add_notice(format_event(event))


def _focus_actor(session: Session, action: Action | None) -> None:
    """Focus the actor's row, to scroll it into view after the action's card closes and the rows move."""
    if action:
        session.outbox.request_focus(get_act_button_id(session, action.actor_id))


def handle_begin_action(session: Session, event: UiEvent) -> None:
    # Patching would keep any invalid text of the previous action.
    session.state.set("action", None)
    _dispatch_command(session, BeginAction(event.value))
    session.ui.reset(SELECTED_COMBATANT_ID)


def handle_select_effect(session: Session, event: UiEvent) -> None:
    state = session.store.get_state(EFFECT_SAVES.kind, event.value)
    effect = None if state is None else parse_saved_effect(session.rules, state)
    wielder = None if state is None else parse_saved_wielder(session.rules, state)
    _dispatch_command(session, SelectEffect(effect, event.value, wielder))


def handle_resolve_action(session: Session, event: UiEvent) -> None:
    action = session.get_input(Encounter).action
    _dispatch_command(session, ResolveAction(), "action", "house_rules")
    _focus_actor(session, action)


def handle_cancel_action(session: Session, event: UiEvent) -> None:
    _focus_actor(session, session.get_input(Encounter).action)
    session.state.set("action", None)


def handle_next_segment(session: Session, event: UiEvent) -> None:
    _dispatch_command(session, AdvanceSegment())

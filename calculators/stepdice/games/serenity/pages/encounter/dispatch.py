"""Runs a command on the fight, and reports its events."""

from collections.abc import Iterable

from stepdice.games.serenity.encounter.commands import EncounterCommand
from stepdice.games.serenity.encounter.events import EncounterEvent, RescueOffer
from stepdice.games.serenity.encounter.messages import format_log_lines, format_notice
from stepdice.games.serenity.encounter.reducer import apply_command
from stepdice.games.serenity.pages.components.notices import show_notice
from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.games.serenity.pages.encounter.plot_points import RESCUE_OFFERS, render_rescue_button
from stepdice.tracker.command_runner import run_command
from stepdice.tracker.log import append_log
from stepdice.ui.runtime.session import Session


def dispatch_command(
    session: Session, command: EncounterCommand, validated_paths: Iterable[str] = ()
) -> tuple[EncounterEvent, ...]:
    """Run `command`, add its log lines and notices, and return its events.

    Raises InputError if a field under `validated_paths` is invalid, since its default would change the dice.
    """
    encounter = session.get_valid_input(EncounterInput, tuple(validated_paths))
    events = run_command(session, encounter, apply_command, command)
    append_log(session, *format_log_lines(encounter.turn, events))
    offers = {event.combatant_id: event for event in events if isinstance(event, RescueOffer)}
    if offers:
        session.ui[RESCUE_OFFERS] = {**session.ui[RESCUE_OFFERS], **offers}
    for notice in filter(None, map(format_notice, events)):
        show_notice(session, notice, [(" ", render_rescue_button(offer)) for offer in offers.values()])
    return events


def focus_section(session: Session, name: str) -> None:
    session.outbox.request_focus(session.get_element_id(name))

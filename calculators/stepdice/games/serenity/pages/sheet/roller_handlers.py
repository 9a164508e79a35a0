"""The handlers that open the roller, change its settings, and send its commands."""

from dataclasses import replace
from functools import reduce

from stepdice.games.serenity.pages.sheet.dispatch import build_current_actor, dispatch_command
from stepdice.games.serenity.pages.sheet.roller import IS_STEP_PANEL_OPEN
from stepdice.games.serenity.pages.sheet.roller_state import (
    ROLLER,
    CompletedRoll,
    Payment,
    Resources,
    Rollable,
    Roller,
    RollerSettings,
)
from stepdice.games.serenity.play import commands, events
from stepdice.schema.parser import parse_value
from stepdice.schema.raw_input import to_raw_input
from stepdice.ui.handlers.undo import UNDO_HANDLERS
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def _handle_toggle_roller(session: Session, event: UiEvent) -> None:
    rollable, roller = Rollable.from_json(event.value), session.ui[ROLLER]
    session.ui.reset(ROLLER, IS_STEP_PANEL_OPEN)
    if roller is None or roller.rollable != rollable:
        session.ui[ROLLER] = Roller(rollable)
        session.outbox.request_focus(session.get_element_id("roller.roll"))


def _handle_change_setting(session: Session, event: UiEvent) -> None:
    if roller := session.ui[ROLLER]:
        settings = parse_value(RollerSettings, to_raw_input(roller.settings) | {event.path: event.value})
        # A result stays valid against another difficulty, but not for other dice.
        roller = roller if event.path == "difficulty" else roller.without_roll()
        session.ui[ROLLER] = roller._replace(settings=settings)


def _handle_toggle_situation(session: Session, event: UiEvent) -> None:
    if roller := session.ui[ROLLER]:
        situations = tuple(sorted({*roller.situations} ^ {event.value}))
        session.ui[ROLLER] = roller.without_roll()._replace(situations=situations)


def _apply_event(roller: Roller, event: events.CharacterEvent) -> Roller:
    match event, roller.last_roll:
        case events.RollMade(pool, result), _:
            # The costs of this roll must not be paid again by the next one.
            settings = replace(roller.settings, plot_points=0, stun_traded=0)
            return roller._replace(settings=settings, last_roll=CompletedRoll(pool, result))
        case events.RollBoosted(points), CompletedRoll() as roll:
            return roller._replace(last_roll=roll._replace(added_plot_points=roll.added_plot_points + points))
        case events.RollRepeated(selected=result), CompletedRoll() as roll:
            return roller._replace(last_roll=roll._replace(result=result))
    return roller


def _get_resources(session: Session) -> Resources:
    return Resources.from_actor(build_current_actor(session))


def _dispatch_roll_command(session: Session, command: commands.CharacterCommand) -> None:
    """Apply the events of `command` to the open roller, and record what they cost."""
    previous_resources = _get_resources(session)
    emitted_events = dispatch_command(session, command)
    if previous_roller := session.ui[ROLLER]:
        roller = reduce(_apply_event, emitted_events, previous_roller)
        if (resources := _get_resources(session)) != previous_resources:
            payment = Payment((previous_resources, resources), (previous_roller.last_roll, roller.last_roll))
            roller = roller._replace(payments=(*roller.payments, payment))
        session.ui[ROLLER] = roller


def _handle_undo_or_redo(session: Session, event: UiEvent) -> None:
    """The history holds only the character, so the roller must follow a refunded or repeated payment."""
    previous_resources = _get_resources(session)
    UNDO_HANDLERS[event.action](session, event)
    if roller := session.ui[ROLLER]:
        session.ui[ROLLER] = roller.with_restored_resources(previous_resources, _get_resources(session))


def _handle_roll(session: Session, event: UiEvent) -> None:
    if roller := session.ui[ROLLER]:
        _dispatch_roll_command(session, roller.command)


def _handle_boost_roll(session: Session, event: UiEvent) -> None:
    if (roller := session.ui[ROLLER]) and roller.last_roll:
        _dispatch_roll_command(session, commands.BoostRoll(roller.last_roll.result.plot_point_rate.unit_cost))


def _handle_use_trait(session: Session, event: UiEvent) -> None:
    roll = roller.last_roll if (roller := session.ui[ROLLER]) else None
    _dispatch_roll_command(
        session, commands.UseTrait(event.value, (roll.pool, roll.result) if roll else None)
    )


ROLLER_HANDLERS: dict[str, Handler] = {
    "open-roll": _handle_toggle_roller,
    "set-roll": _handle_change_setting,
    "switch": _handle_toggle_situation,
    "roll": _handle_roll,
    "spend": _handle_boost_roll,
    "use": _handle_use_trait,
    **dict.fromkeys(UNDO_HANDLERS, _handle_undo_or_redo),
}

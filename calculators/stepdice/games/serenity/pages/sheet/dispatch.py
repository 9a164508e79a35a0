"""Runs a command on the sheet's character, and reports its events."""

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.pages.components.notices import show_notice
from stepdice.games.serenity.play import commands
from stepdice.games.serenity.play.events import CharacterEvent
from stepdice.games.serenity.play.messages import format_notice
from stepdice.games.serenity.play.reducer import apply_command
from stepdice.tracker.command_runner import run_command
from stepdice.ui.runtime.session import Session

# An invalid field under one of these paths would change the dice, so it blocks a roll.
_DICE_PATHS = ("attributes", "skills", "traits", "house_rules", "advancement")


def build_current_actor(session: Session) -> Actor:
    """Unlike the latest result's actor, it includes the edits that have not been rendered yet."""
    return Actor.from_character(session.rules, session.get_input(Character))


def dispatch_command(session: Session, command: commands.CharacterCommand) -> tuple[CharacterEvent, ...]:
    is_roll = isinstance(command, commands.MakeRoll | commands.TakeSecondWind)
    character = session.get_valid_input(Character, _DICE_PATHS if is_roll else ())
    events = run_command(session, character, apply_command, command)
    for notice in filter(None, map(format_notice, events)):
        show_notice(session, notice)
    return events

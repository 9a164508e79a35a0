"""Runs a game's pure command on a page's state."""

from collections.abc import Callable
from random import Random

from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.raw_input import patch_raw_input
from stepdice.ui.runtime.session import Session


def run_command[State, Command, Events](
    session: Session,
    state: State,
    apply_command: Callable[[Rulebook, State, Command, Random], tuple[State, Events]],
    command: Command,
) -> Events:
    """Apply `command` to `state`, which is the session's parsed input, and return the events.

    Only the fields that the command changed are written to the raw input.
    """
    new_state, events = apply_command(session.rules, state, command, session.rng)
    session.state.root = patch_raw_input(session.state.root, state, new_state)
    return events

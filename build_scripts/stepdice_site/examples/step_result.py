"""The cached outcome of one step of a worked fight. Loading it imports no game."""

from typing import NamedTuple

from stepdice_site.examples.fields import FieldValues

type StatusRow = dict[str, str | int]  # one combatant, by column heading


class StepResult(NamedTuple):
    time: str  # such as "Turn 2"; empty outside a fight
    log_lines: list[str]
    status: list[StatusRow]
    fields: FieldValues

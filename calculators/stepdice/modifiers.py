"""The terms of a sum. A result carries them, so that its total and its explanation cannot disagree."""

from collections.abc import Iterable
from typing import NamedTuple


class Modifier(NamedTuple):
    """`rule` is the id of the entry that grants `amount`."""

    label: str
    amount: int
    rule: str = ""


def sum_modifiers(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.amount for modifier in modifiers])

"""Rolls as commands for virtual tabletops and chat bots."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from stepdice.dice.expression import format_multiple

Tabletop = Literal["roll20", "foundry", "avrae"]
TABLETOPS: dict[Tabletop, str] = {"roll20": "Roll20", "foundry": "Foundry", "avrae": "Avrae"}


class ChatTerm(NamedTuple):
    """Dice with one label. Their sum is raised to at least `minimum`, and then multiplied by `multiplier`."""

    label: str
    sides: tuple[int, ...]
    minimum: int = 0
    multiplier: int = 1


def _sanitize_label(text: str) -> str:
    # Brackets, @, #, line ends and the like would turn a name into part of the command.
    return " ".join(re.findall(r"[^\W_]+", text.replace("'", "").replace("’", "")))


def _format_addends(tabletop: Tabletop, term: ChatTerm) -> list[str]:
    label = f"[{words}]" if (words := _sanitize_label(term.label)) else ""
    dice = [f"{term.sides.count(side_count)}d{side_count}" for side_count in dict.fromkeys(term.sides)]
    if term.minimum <= len(term.sides):
        return [dice_text + label for dice_text in dice]
    sum_text = "+".join(dice)
    if tabletop == "avrae":
        return [f"({sum_text},{term.minimum})kh1{label}"]
    # Roll20 refuses a group that mixes dice with a bare number.
    minimum = f"{term.minimum}d1" if tabletop == "roll20" else term.minimum
    return [f"{{{sum_text},{minimum}}}kh1{label}"]


def format_chat_command(
    tabletop: Tabletop, terms: Iterable[ChatTerm], title: str = "", bonus: int = 0, multiplier: int = 1
) -> str:
    parts = [
        format_multiple(_format_addends(tabletop, term), term.multiplier) for term in terms if term.sides
    ]
    expression = f"0{''.join(parts)}".removeprefix("0+")
    if multiplier != 1:
        expression = f"({expression})*{multiplier}"
    if bonus:
        expression += f"{bonus:+}"
    comment = _sanitize_label(title)
    if tabletop == "roll20" or not comment:
        return f"{'!r' if tabletop == 'avrae' else '/r'} {expression}"
    if tabletop == "foundry":
        return f"/r {expression} # {comment}"
    # Avrae would read a title that starts like "d20" or "kh1" as more of the roll, and "adv" as advantage.
    return f"!r {expression} for " + " ".join(word for word in comment.split() if word not in ("adv", "dis"))

"""Rule data for running a fight."""

from dataclasses import dataclass
from typing import Any

from stepdice.games.serenity.rule_data.injury import Positive
from stepdice.rulebook.declarations import Kind, Value
from stepdice.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Extra:
    """A ready-made opponent. `character` is the raw input of a `Character`."""

    id: str
    title: str
    character: dict[str, Any]
    aliases: tuple[str, ...] = ()
    hidden: bool = False


EXTRAS = Kind("extra", Extra)
TURN_SECONDS: Value[int] = Value("turn", "seconds", Positive)


def _count_turns_per_minute(rules: Rulebook) -> int:
    return max(1, 60 // rules[TURN_SECONDS])


TURNS_PER_MINUTE = _count_turns_per_minute

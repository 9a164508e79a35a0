"""What a span of the imported text was read as."""

from dataclasses import dataclass, field
from typing import Literal

from stepdice.schema.paths import JsonValue

# The keys of `Entry.data` for each kind:
#   attribute, skill: name, die          specialty: skill, name, die
#   trait, weapon, armor, gear, advancement: the keys of the character's list item. A weapon or an armor
#     also has `count`, `note`, and `id` if it is stored as text.
#   derived: name, value. It follows from other fields, so it is only compared with them.
#   used: name, value                    heading, unread, ignored: none
#   any other kind: value
type EntryKind = Literal[
    "name",
    "concept",
    "level",
    "attribute",
    "skill",
    "specialty",
    "trait",
    "weapon",
    "armor",
    "gear",
    "credits",
    "starting_credits",
    "plot_points",
    "advancement_points",
    "advancement",
    "stun",
    "wounds",
    "shock",
    "injuries",
    "house_rules",
    "stowed",
    "situations",
    "used",
    "note",
    "derived",
    "heading",
    "unread",
    "ignored",
]


@dataclass
class Entry:
    """`spans` are offsets in the imported text, and `source` is their text without markup."""

    kind: EntryKind
    data: dict[str, JsonValue]
    source: str
    spans: list[tuple[int, int]]
    guesses: list[str] = field(default_factory=list)
    is_invalid: bool = False  # the character cannot hold it
    error: str = ""  # the cause, unless it is that an earlier entry has another value for the same field

    @property
    def is_unread(self) -> bool:
        return self.kind == "unread" or self.is_invalid

    def add_guess(self, meaning: str, source: str = "") -> None:
        self.guesses.append(f"“{source or self.source}” was read as {meaning}.")

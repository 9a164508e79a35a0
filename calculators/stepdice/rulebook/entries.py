"""The one data type of every rule, table, trait and ruling."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from stepdice.schema.fields import FieldSpec

Origin = Literal["document", "public", "ruling", "book", "house"]
Prose = Annotated[str, FieldSpec(max_length=200_000)]

GAME_ENTRY_ID = "game"


@dataclass(frozen=True)
class Table:
    """`columns` maps each key to its heading. A row may hold further keys, which are not displayed."""

    columns: dict[str, str]
    rows: tuple[dict[str, Any], ...]
    # Columns of [minimum, maximum] pairs, each with the gap from one band's maximum to the next minimum.
    bands: dict[str, Any] = field(default_factory=dict)
    signed: tuple[str, ...] = ()  # columns of modifiers, displayed with + or −


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    title: str
    origin: Origin
    kind: str = "rule"
    sources: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    figure: str = ""
    parent_id: Annotated[str, FieldSpec(key="under")] = ""  # the entry that this one is folded under
    prose: Prose = ""
    values: dict[str, Any] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)  # the display text of values that are keys
    table: Table | None = None
    hidden: bool = False
    # The build sets the remaining fields.
    page: str = ""
    html: Prose = ""
    house_rule: bool = False

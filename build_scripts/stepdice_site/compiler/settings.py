"""The values that the build itself reads from entries of the kinds game, page and source."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from stepdice.rulebook.entries import Entry
from stepdice.schema.fields import FieldSpec
from stepdice.schema.parser import parse_partial

Accent = Literal["rust", "teal", "violet", "moss"]
ACCENTS: tuple[Accent, ...] = get_args(Accent)

LongText = Annotated[str, FieldSpec(max_length=2000)]


@dataclass(frozen=True)
class GameSettings:
    short_title: Annotated[str, FieldSpec(key="short")] = ""
    tagline: LongText = ""
    credit: LongText = ""
    document_name: Annotated[str, FieldSpec(key="document")] = "the rules"
    order: int = 100
    accent: Accent | None = None
    screen_cards: Annotated[tuple[str, ...], FieldSpec(key="screen")] = ()
    # The calculators that the Character and Fight tools open.
    build_calculator: Annotated[str, FieldSpec(key="build")] = ""
    fight_calculator: Annotated[str, FieldSpec(key="fight")] = ""


@dataclass(frozen=True)
class PageSettings:
    order: int = 80
    fact_labels: Annotated[dict[str, str], FieldSpec(key="facts")] = field(default_factory=dict)
    view: Literal["cards", "table"] = "cards"  # how a page with facts opens


@dataclass(frozen=True)
class SourceSettings:
    url: LongText = ""


SETTINGS_TYPES: dict[str, type] = {"game": GameSettings, "page": PageSettings, "source": SourceSettings}


def parse_settings[T: (GameSettings, PageSettings, SourceSettings)](
    settings_type: type[T], entry: Entry
) -> T:
    """Parse `entry.values`. An invalid value takes its default; validation reports it."""
    return parse_partial(settings_type, entry.values)[0] or settings_type()

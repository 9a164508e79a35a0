"""The cursor and the context that the productions share."""

from dataclasses import dataclass, field
from functools import cached_property

from stepdice.games.serenity.importers.entries import Entry, EntryKind
from stepdice.games.serenity.importers.token_stream import TokenStream
from stepdice.games.serenity.importers.vocabulary import Vocabulary
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue

EQUIPMENT_SECTIONS = ("weapon", "armor", "gear")
_EDGE_KINDS = ",;|-/\n"


@dataclass
class ParserState:
    rules: Rulebook
    vocabulary: Vocabulary
    stream: TokenStream
    is_own_format: bool = False  # our writer made the text
    index: int = 0  # the next token. It passes words, dice and numbers only through `consume`.
    entries: list[Entry] = field(default_factory=list)
    previous_end: int = 0  # the index after the last entry
    has_content: bool = False  # an entry other than a title has been read
    has_name: bool = False
    guessed_name: Entry | None = None  # a labeled name replaces it

    section: str = ""  # a meaning in HEADINGS, "unheaded skills", or blank
    column_labels: list[str] = field(default_factory=list)  # from the header row of the current table
    line_index: int = 0  # the line break that starts the current line
    list_kind: str = ""  # the kind of the first entry of the last line that had one, in this block

    skill: Entry | None = None  # the skill that a specialty here would belong to
    skill_line_index: int = 0
    row_skills: list[Entry] = field(default_factory=list)  # the skills on that line
    skill_titles: dict[str, None] = field(default_factory=dict)  # the listed skills so far, in order
    specialty_list_end: int = 0  # the end of the brackets after that skill

    trait: Entry | None = None  # the trait that an indented line here would annotate
    trait_line_index: int = 0
    trait_defaults: dict[str, str] = field(default_factory=dict)  # the level and kind from a heading
    trait_descriptions: list[tuple[Entry, str]] = field(default_factory=list)  # the text after each name

    @cached_property
    def uses_level_initials(self) -> bool:
        """Whether the text has `(mi)`, so that `(ma)` means major and not minor asset."""
        return any(token.kind == "l" and token.text.lower() == "mi" for token in self.stream.tokens)

    @property
    def is_at_written_item(self) -> bool:
        """Whether the cursor is at a list item of our own writer's, whose section alone decides its kind."""
        line = self.stream.tokens[self.line_index]
        return (
            self.is_own_format and self.index == self.line_index + 1 and (line.text, line.depth) == ("-", 2)
        )

    @property
    def previous_kind(self) -> str:
        return self.entries[-1].kind if self.entries else ""

    def is_indented_under(self, line_index: int) -> bool:
        return self.stream.tokens[self.line_index].depth > self.stream.tokens[line_index].depth

    def consume(self, end: int, kind: EntryKind, /, **data: JsonValue) -> Entry:
        """Record the tokens from the cursor to `end` as one entry, and move the cursor to `end`."""
        stream, start, last = self.stream, self.index, end - 1
        while last > start and stream.kinds[last] in _EDGE_KINDS:
            last -= 1
        span = (stream.tokens[start].start, stream.tokens[last].end)
        self.entries.append(Entry(kind, data, stream.get_text(start, last + 1), [span]))
        if stream.is_line_start(start) and kind != "unread":
            self.list_kind = kind
        self.has_content |= kind not in ("unread", "name", "concept", "level")
        self.has_name |= kind == "name"
        self.index, self.previous_end = end, last + 1
        return self.entries[-1]

    def extend_entry(self, entry: Entry, end: int) -> None:
        """Add the tokens from the cursor to `end` to `entry`, and move the cursor to `end`."""
        entry.spans.append((self.stream.tokens[self.index].start, self.stream.tokens[end - 1].end))
        entry.source += f" {self.stream.get_text(self.index, end)}"
        self.index = self.previous_end = end

    def start_section(self, section: str) -> None:
        if section not in ("skills", "unheaded skills"):
            self.skill = None
        self.section, self.trait, self.trait_defaults, self.column_labels = section, None, {}, []


def format_custom_name(stream: TokenStream, start: int, end: int) -> str:
    """Return a name that is in no list. One in capitals is converted to title case, unless it is quoted."""
    name = stream.get_text(start, end)
    return name.title() if name.isupper() and len(name) > 3 and stream.kinds[start] != "q" else name

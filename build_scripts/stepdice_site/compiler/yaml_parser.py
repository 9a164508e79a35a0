"""A parser from YAML to JSON values that records the line of every value.

It consumes PyYAML's events, because PyYAML's loaders read `No` as false and `1:30` as 90, accept duplicate
keys, and limit neither depth nor alias expansion.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn
from unicodedata import normalize

import yaml

from stepdice.schema.paths import JsonValue
from stepdice_site.cache import get_cached_value
from stepdice_site.diagnostics import Diagnostic, SourceError, SourceLocation

MAX_FILE_BYTES = 5_000_000
MAX_VALUE_COUNT = 500_000  # with aliases expanded
MAX_DEPTH = 32

type KeyPath = tuple[str, ...]

_KEYWORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[+-]?\d{1,15}", re.ASCII)
_DECIMAL = re.compile(r"[+-]?\d{0,15}\.\d{1,15}", re.ASCII)
_CHARACTERS_PER_VALUE = 40  # a long string counts as several values, so that aliases cannot multiply it
_SYNTAX_HINTS = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "there is a no-break space here or just above, as in text from a web page: type it again",
    "```": "leave out the ``` lines",
}
_DEFAULT_SYNTAX_HINT = (
    "indent with spaces, and put quotes around text that holds “: ” or starts with a symbol"
)


@dataclass
class YamlDocument:
    file: str
    data: JsonValue = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)


class _Anchor(NamedTuple):
    data: JsonValue
    value_count: int
    depth: int


def _get_line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _parse_scalar(event: Any) -> JsonValue:
    text = event.value
    if event.style or event.tag:
        return text
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _KEYWORDS.get(text.lower(), text)


class _DocumentParser:
    def __init__(self, text: str, file: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        self.document = YamlDocument(file)
        self.anchors: dict[str, _Anchor] = {}
        self.value_count = 0
        self.max_depth = 0

    def raise_error(self, event: Any, message: str) -> NoReturn:
        raise SourceError.from_message(self.document.file, _get_line(event), message)

    def count_values(self, event: Any, value_count: int, depth: int) -> None:
        self.value_count += value_count
        self.max_depth = max(self.max_depth, depth)
        if self.value_count > MAX_VALUE_COUNT:
            self.raise_error(event, f"expected at most {MAX_VALUE_COUNT:,} values, aliases included")
        if depth > MAX_DEPTH:
            self.raise_error(event, f"expected at most {MAX_DEPTH} levels of nesting")

    def parse_node(self, event: Any, keys: KeyPath) -> JsonValue:
        # The text of a `|` or `>` block starts on the next line.
        if getattr(event, "style", None) in ("|", ">"):
            self.document.lines[keys] = _get_line(event) + 1
        self.document.lines.setdefault(keys, _get_line(event))
        if isinstance(event, yaml.AliasEvent):
            if not (anchor := self.anchors.get(event.anchor or "")):
                self.raise_error(event, f"expected an earlier, finished &{event.anchor}")
            self.count_values(event, anchor.value_count, len(keys) + anchor.depth)
            return anchor.data
        initial_value_count, outer_max_depth, self.max_depth = self.value_count, self.max_depth, 0
        self.count_values(event, 1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_VALUE, len(keys))
        if isinstance(event, yaml.ScalarEvent):
            data = _parse_scalar(event)
        elif isinstance(event, yaml.MappingStartEvent):
            data = self.parse_mapping(keys)
        else:
            data = self.parse_sequence(keys)
        if event.anchor:
            value_count = self.value_count - initial_value_count
            self.anchors[event.anchor] = _Anchor(data, value_count, self.max_depth - len(keys))
        self.max_depth = max(self.max_depth, outer_max_depth)
        return data

    def parse_sequence(self, keys: KeyPath) -> list[JsonValue]:
        items: list[JsonValue] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.parse_node(event, (*keys, str(len(items)))))
        return items

    def parse_mapping(self, keys: KeyPath) -> dict[str, JsonValue]:
        mapping: dict[str, JsonValue] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self.raise_error(
                    event, "expected a plain key; put quotes around text that starts with [ or {"
                )
            if event.value in mapping:
                location = SourceLocation(self.document.file, _get_line(event))
                self.document.diagnostics.append(
                    Diagnostic(location, f"the key “{event.value}” is given twice")
                )
            self.document.lines[*keys, event.value] = _get_line(event)
            mapping[event.value] = self.parse_node(next(self.events), (*keys, event.value))
        return mapping.pop("<<") | mapping if isinstance(mapping.get("<<"), dict) else mapping

    def parse_document(self) -> YamlDocument:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if self.document.data is not None:
                    self.raise_error(event, "expected one list in a file, with no --- in it")
                self.document.data = self.parse_node(next(self.events), ())
        return self.document


def parse_yaml(text: str, file: str = "") -> YamlDocument:
    """Raise SourceError if `text` is not YAML. Recoverable errors are in the document, which is cached."""
    try:
        return get_cached_value(("yaml", text, file), lambda: _DocumentParser(text, file).parse_document())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        excerpt = "\n".join(text.split("\n")[max(line - 2, 0) : line])
        hint = next(
            (hint for marker, hint in _SYNTAX_HINTS.items() if marker in excerpt), _DEFAULT_SYNTAX_HINT
        )
        raise SourceError.from_message(file, line, f"not YAML: {error.problem} ({hint})") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SourceError.from_message(file, line, f"not YAML: {error.reason}") from None


def decode_source(content: bytes, file: str) -> str:
    """Decode UTF-8 to NFC text. Raise SourceError if `content` is too large or not UTF-8."""
    if len(content) > MAX_FILE_BYTES:
        raise SourceError.from_message(file, 1, f"expected a file of at most {MAX_FILE_BYTES:,} bytes")
    try:
        return normalize("NFC", content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise SourceError.from_message(file, line, "expected UTF-8 text; save the file as UTF-8") from None

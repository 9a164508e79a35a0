"""Errors in source files, with their locations."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple, Self

from stepdice_site.errors import BuildError


class SourceLocation(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Diagnostic(NamedTuple):
    location: SourceLocation
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class SourceError(BuildError):
    """The message lists every diagnostic, one per line."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__("\n".join(map(str, self.diagnostics)))

    @classmethod
    def from_message(cls, file: str, line: int, message: str) -> Self:
        return cls([Diagnostic(SourceLocation(file, line), message)])


def format_suggestion(name: str, known_names: Iterable[str]) -> str:
    """Return a message suffix that suggests the known name closest to `name`, or "" if none is close."""
    matches = get_close_matches(name[:80], list(known_names), 1, 0.7)
    return f"; did you mean “{matches[0]}”?" if matches else ""


def find_line_number(text: str, excerpt: str) -> int:
    """Return the 1-based line of the first occurrence of `excerpt`, or 1 if there is none."""
    return text[: max(text.find(excerpt), 0)].count("\n") + 1

"""Parses drafts into entries, renders their prose, and serializes them as rules.json."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from stepdice.rulebook.entries import GAME_ENTRY_ID, Entry
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import JsonValue
from stepdice.schema.serializer import serialize_value
from stepdice_site.compiler.annotations import ANNOTATION_KEYS, NO_ANNOTATIONS, Annotations
from stepdice_site.compiler.drafts import DraftsById, load_drafts
from stepdice_site.compiler.listed_values import append_missing_lists
from stepdice_site.compiler.prose_renderer import ProseRenderer
from stepdice_site.diagnostics import Diagnostic
from stepdice_site.paths import RULES_DIRECTORY

RULES_FORMAT_VERSION = 1

_ENTRY_DEFAULTS = serialize_value(Entry(id="", title="", origin="house")) | {"origin": None}


@dataclass
class RuleSources:
    drafts: dict[str, DraftsById]
    entries: dict[str, dict[str, Entry]]  # by game and id
    annotations: dict[str, dict[str, Annotations]]  # by game and id, for the entries that have any
    parse_errors: list[Diagnostic]  # an entry is missing or incomplete
    prose_errors: list[Diagnostic]  # a link, a placeholder or dice notation is invalid

    def serialize_rules(self) -> dict[str, JsonValue]:
        """Return the content of rules.json."""
        games = {
            game: list(map(_serialize_entry, entries.values())) for game, entries in self.entries.items()
        }
        return {"format": RULES_FORMAT_VERSION, "games": games}


def _serialize_entry(entry: Entry) -> dict[str, JsonValue]:
    return {key: value for key, value in serialize_value(entry).items() if value != _ENTRY_DEFAULTS[key]}


def _parse_entries(drafts: DraftsById, diagnostics: list[Diagnostic]) -> dict[str, Entry]:
    entries = {}
    for entry_id, draft in drafts.items():
        entry, issues = parse_partial(
            Entry, {key: value for key, value in draft.data.items() if key not in ANNOTATION_KEYS}
        )
        diagnostics += map(draft.build_diagnostic, issues)
        # A placeholder entry keeps one error from being repeated at every link to the entry.
        entries[entry_id] = entry or Entry(
            id=entry_id, title=entry_id, origin="house", page=draft.data["page"]
        )
    hidden_pages = {
        entry.page for entry in entries.values() if entry.hidden and entry.kind in ("page", "game")
    }
    return {
        entry_id: copy.replace(entry, hidden=True) if hidden_pages & {entry.page, GAME_ENTRY_ID} else entry
        for entry_id, entry in entries.items()
    }


def _parse_annotations(drafts: DraftsById, diagnostics: list[Diagnostic]) -> dict[str, Annotations]:
    annotations_by_id = {}
    for entry_id, draft in drafts.items():
        if data := {key: value for key, value in draft.data.items() if key in ANNOTATION_KEYS}:
            annotations, issues = parse_partial(Annotations, data)
            diagnostics += map(draft.build_diagnostic, issues)
            # The parser omits an invalid example, after which indexes would name the wrong lines.
            annotations_by_id[entry_id] = annotations if annotations and not issues else NO_ANNOTATIONS
    return annotations_by_id


def _resolve_values(renderer: ProseRenderer, entry: Entry) -> Entry:
    return copy.replace(entry, values=renderer.resolve_placeholders(entry.values))


def _render_prose(renderer: ProseRenderer, entry: Entry) -> Entry:
    return copy.replace(entry, html=renderer.render_block(entry.prose).strip())


def _transform_entries(
    sources: RuleSources,
    calculator_titles: Mapping[str, str] | None,
    key: str,
    transform: Callable[[ProseRenderer, Entry], Entry],
) -> None:
    """Replace every entry. Each call of `transform` sees the other entries as they were before the pass."""
    snapshot = {game: dict(entries) for game, entries in sources.entries.items()}
    for game, entries in snapshot.items():
        for entry_id, entry in entries.items():
            renderer = ProseRenderer(snapshot, calculator_titles, game, entry)
            sources.entries[game][entry_id] = transform(renderer, entry)
            draft = sources.drafts[game][entry_id]
            sources.prose_errors += [
                Diagnostic(draft.get_location((key,), error.excerpt), error.message)
                for error in renderer.errors
            ]


def load_sources(
    house_directory: Path | None,
    rules_directory: Path = RULES_DIRECTORY,
    calculator_titles: Mapping[str, str] | None = None,
) -> RuleSources:
    """Load and merge the rule sources. Errors are collected in the result, not raised.

    `calculator_titles` is passed to `ProseRenderer`.
    """
    parse_errors: list[Diagnostic] = []
    drafts = load_drafts(rules_directory, house_directory, parse_errors)
    entries = {
        game: append_missing_lists(_parse_entries(game_drafts, parse_errors))
        for game, game_drafts in drafts.items()
    }
    annotations = {
        game: _parse_annotations(game_drafts, parse_errors) for game, game_drafts in drafts.items()
    }
    sources = RuleSources(drafts, entries, annotations, parse_errors, [])
    _transform_entries(sources, calculator_titles, "values", _resolve_values)
    _transform_entries(sources, calculator_titles, "prose", _render_prose)
    return sources

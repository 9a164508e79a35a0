"""Raw entries from the YAML files, with a group's house rules merged over the base rules by id."""

import os
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from stepdice.errors import ValidationIssue
from stepdice.names import normalize_name
from stepdice.rulebook.entries import GAME_ENTRY_ID
from stepdice.schema.paths import JsonValue, get_at_path, join_path, split_path
from stepdice_site.compiler.annotations import COMPUTED_KEYS
from stepdice_site.compiler.yaml_parser import (
    MAX_FILE_BYTES,
    KeyPath,
    YamlDocument,
    decode_source,
    parse_yaml,
)
from stepdice_site.diagnostics import Diagnostic, SourceError, SourceLocation, format_suggestion

ID_PATTERN = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
HOUSE_RULES_PAGE = "house-rules"
GENERATED_KEYS = ("page", "html", "house_rule")

_KINDS_WITHOUT_DEFAULT_PAGE = ("rule", "ruling", "page", "game")
# Documentation, and the backup and temporary files of editors.
_NON_SOURCE_SUFFIXES = (".md", "~", "#", ".bak", ".orig", ".swp", ".tmp", ".crswap")
_YAML_EXTENSION = re.compile(r"\.ya?ml\b", re.IGNORECASE)
_ENTRY_START = re.compile(rb"^(\xef\xbb\xbf)?- +\{?id:", re.MULTILINE)
_SNIFFED_BYTE_COUNT = 4096


class Definition(NamedTuple):
    """An entry as one file defines it."""

    document: YamlDocument
    entry_index: int

    @property
    def data(self) -> dict[str, JsonValue]:
        data: dict[str, JsonValue] = self.document.data[self.entry_index]
        return data


@dataclass
class Draft:
    """An entry before parsing."""

    data: dict[str, JsonValue]  # the merged definitions
    definitions: list[Definition]  # the base definition, then the house rule that overrides it

    @property
    def id(self) -> str:
        return str(self.data["id"])

    @property
    def kind(self) -> str:
        return str(self.data.get("kind", "rule"))

    @property
    def is_overridden(self) -> bool:
        return len(self.definitions) > 1

    def get_location(self, keys: KeyPath = (), excerpt: str = "") -> SourceLocation:
        """Return where the value at `keys` was last defined; for text, the line that contains `excerpt`."""
        for length in range(len(keys), -1, -1):
            for document, entry_index in reversed(self.definitions):
                if line := document.lines.get((str(entry_index), *keys[:length])):
                    text = get_at_path(self.data, join_path("", *keys))
                    preceding_text = text[: max(text.find(excerpt), 0)] if isinstance(text, str) else ""
                    return SourceLocation(document.file, line + preceding_text.count("\n"))
        raise AssertionError("every definition has a line number")

    def build_diagnostic(self, issue: ValidationIssue) -> Diagnostic:
        """`issue.field` is a path relative to this entry."""
        keys = split_path(issue.field)
        return Diagnostic(self.get_location(keys), f"{'.'.join((self.id, *keys))}: {issue.message}")


type DraftsById = dict[str, Draft]
type DraftsByPage = dict[str, list[Draft]]


def merge_values(base: JsonValue, override: JsonValue) -> JsonValue:
    """Merge mappings recursively; a null override removes a mapping. Lists and scalars are replaced."""
    if not (isinstance(base, dict) and isinstance(override, dict)):
        return override
    merged = base | {key: merge_values(base.get(key), value) for key, value in override.items()}
    return {
        key: value for key, value in merged.items() if not (value is None and isinstance(base.get(key), dict))
    }


def _build_slug(name: str) -> str:
    return "-".join(filter(None, map(normalize_name, re.split(r"[\s_.-]+", name))))


def format_source_path(path: Path) -> str:
    """Return `path` for a diagnostic: relative to the working directory, if it is inside it."""
    return os.path.relpath(path) if path.is_relative_to(Path.cwd()) else str(path)


def _load_file(path: Path, diagnostics: list[Diagnostic]) -> list[Draft]:
    file_name = format_source_path(path)
    try:
        with path.open("rb") as file:
            document = parse_yaml(decode_source(file.read(MAX_FILE_BYTES + 1), file_name), file_name)
    except SourceError as error:
        diagnostics += error.diagnostics
        return []
    diagnostics += document.diagnostics
    if not isinstance(document.data, list | None):
        message = "expected a list of entries, each starting “- id: ”"
        diagnostics.append(Diagnostic(SourceLocation(file_name, 1), message))
        return []
    drafts = []
    for entry_index, data in enumerate(document.data or ()):
        draft = Draft(dict(data) if isinstance(data, dict) else {}, [Definition(document, entry_index)])
        if not ID_PATTERN.fullmatch(entry_id := str(draft.data.get("id") or "")):
            example = _build_slug(entry_id[:80]) or "called-shot"
            message = f"expected an entry with an id in lower case with hyphens, such as “{example}”"
            diagnostics.append(Diagnostic(draft.get_location(("id",)), message))
            continue
        draft.data["id"] = entry_id
        if isinstance(kind := draft.data.get("kind"), str):
            draft.data["kind"] = kind.strip().lower()
        for key in draft.data.keys() & GENERATED_KEYS:
            message = f"unknown key “{key}”: the build fills it in"
            diagnostics.append(Diagnostic(draft.get_location((key,)), message))
            del draft.data[key]
        drafts.append(draft)
    return drafts


def _is_misnamed_source(path: Path) -> bool:
    """Whether a file without a YAML extension is evidently meant as a rule source."""
    if path.name.lower().endswith(_NON_SOURCE_SUFFIXES):
        return False
    with path.open("rb") as file:
        return bool(_YAML_EXTENSION.search(path.name) or _ENTRY_START.search(file.read(_SNIFFED_BYTE_COUNT)))


def _find_source_files(directory: Path, pattern: str, diagnostics: list[Diagnostic]) -> list[Path]:
    source_files = []
    for path in sorted(directory.glob(pattern)):
        if path.name.startswith(".") or not path.is_file():
            continue
        if path.suffix.lower() in (".yaml", ".yml"):
            source_files.append(path)
        elif _is_misnamed_source(path):
            message = "expected a file name that ends in .yaml; no other file is read"
            diagnostics.append(Diagnostic(SourceLocation(format_source_path(path), 1), message))
    return source_files


def _load_game(directory: Path, diagnostics: list[Diagnostic]) -> DraftsByPage:
    """Each file is one page. An entry whose id is a duplicate is reported and omitted."""
    drafts_by_page: DraftsByPage = {}
    drafts_by_id: DraftsById = {}
    for path in _find_source_files(directory, "**/*", diagnostics):
        for draft in _load_file(path, diagnostics):
            if (first_draft := drafts_by_id.setdefault(draft.id, draft)) is draft:
                drafts_by_page.setdefault(_build_slug(path.stem), []).append(draft)
            else:
                message = f"expected a new id: “{draft.id}” is already used at {first_draft.get_location()}"
                diagnostics.append(Diagnostic(draft.get_location(), message))
    return drafts_by_page


def _load_games(directory: Path, diagnostics: list[Diagnostic]) -> dict[str, DraftsByPage]:
    for path in _find_source_files(directory, "*", diagnostics):
        message = f"expected this file in a game's folder, such as {directory.name}/serenity/"
        diagnostics.append(Diagnostic(SourceLocation(format_source_path(path), 1), message))
    games: dict[str, DraftsByPage] = {}
    directory_names: dict[str, str] = {}
    # Of two directories for one game, the one with the exact name is loaded and the other is reported.
    for path in sorted(
        directory.glob("[!.]*/"), key=lambda path: (path.name != _build_slug(path.stem), path)
    ):
        if not (drafts_by_page := _load_game(path, diagnostics)):
            continue
        if (game := _build_slug(path.stem)) in games:
            message = f"“{path.name}” and “{directory_names[game]}” are folders of one game; keep only one"
            diagnostics.append(Diagnostic(next(iter(drafts_by_page.values()))[0].get_location(), message))
        else:
            games[game], directory_names[game] = drafts_by_page, path.name
    return dict(sorted(games.items()))


def _find_default_pages(drafts: DraftsById) -> dict[str, str]:
    """Map each kind, such as "weapon", to the page with the most entries of that kind."""
    counts = Counter((draft.kind, draft.data["page"]) for draft in drafts.values())
    return {
        kind: page
        for (kind, page), _ in reversed(counts.most_common())
        if kind not in _KINDS_WITHOUT_DEFAULT_PAGE
    }


def _order_new_entries(drafts: DraftsById, base_drafts: DraftsById) -> DraftsById:
    """Move each new entry after its page's last entry of the same kind, or else the last non-ruling."""
    last_index_by_kind: dict[tuple[str, str], int] = {}
    last_index_by_page: dict[str, int] = {}
    indexes = {entry_id: index for index, entry_id in enumerate(drafts)}
    for draft in base_drafts.values():
        last_index_by_kind[draft.data["page"], draft.kind] = indexes[draft.id]
        if draft.kind != "ruling":
            last_index_by_page[draft.data["page"]] = indexes[draft.id]
    for entry_id in drafts.keys() - base_drafts.keys():
        page, kind = drafts[entry_id].data["page"], drafts[entry_id].kind
        if page in last_index_by_page and kind != "ruling":
            indexes[entry_id] = last_index_by_kind.get((page, kind), last_index_by_page[page])
    # The sort is stable, so new entries follow the base entry with the same index, in source order.
    return dict(sorted(drafts.items(), key=lambda item: indexes[item[0]]))


def _override_draft(base: Draft, override: Draft) -> Draft:
    """New prose may describe another procedure, so it drops the examples of the base prose."""
    base_data = base.data
    if override.data.get("prose", base_data.get("prose")) != base_data.get("prose"):
        base_data = {key: value for key, value in base_data.items() if key not in COMPUTED_KEYS}
    return Draft(merge_values(base_data, override.data), base.definitions + override.definitions)


def _apply_house_rules(
    base_drafts: DraftsById, house_rules: DraftsByPage, diagnostics: list[Diagnostic]
) -> DraftsById:
    drafts = dict(base_drafts)
    default_pages = _find_default_pages(base_drafts)
    base_pages = {draft.data["page"] for draft in base_drafts.values()}
    for file_page, file_drafts in house_rules.items():
        defines_page = file_drafts[0].data.get("kind") == "page" and file_drafts[0].id not in base_drafts
        for draft in file_drafts:
            if base := base_drafts.get(draft.id):
                drafts[draft.id] = _override_draft(base, draft)
            elif "title" in draft.data:
                default_page = default_pages.get(draft.kind, HOUSE_RULES_PAGE)
                page = file_page if defines_page or file_page in base_pages else default_page
                drafts[draft.id] = Draft({"origin": "house", **draft.data, "page": page}, draft.definitions)
            else:
                suggestion = format_suggestion(draft.id, base_drafts)
                message = f"no entry has the id “{draft.id}”, and a new one needs a title{suggestion}"
                diagnostics.append(Diagnostic(draft.get_location(), message))
                continue
            drafts[draft.id].data["house_rule"] = True
    return _order_new_entries(drafts, base_drafts)


def _assign_pages(
    drafts_by_page: DraftsByPage, defaults: dict[str, JsonValue], diagnostics: list[Diagnostic]
) -> DraftsById:
    drafts: DraftsById = {}
    for page, page_drafts in sorted(drafts_by_page.items(), key=lambda item: item[0] != GAME_ENTRY_ID):
        expected_kind = "game" if page == GAME_ENTRY_ID else "page"
        if page_drafts[0].data.get("kind") != expected_kind:
            message = f"expected a file's first entry to have “kind: {expected_kind}”"
            diagnostics.append(Diagnostic(page_drafts[0].get_location(), message))
        for draft in page_drafts:
            drafts[draft.id] = Draft(defaults | draft.data | {"page": page}, draft.definitions)
    return drafts


def load_drafts(
    rules_directory: Path, house_directory: Path | None, diagnostics: list[Diagnostic]
) -> dict[str, DraftsById]:
    """Return the merged drafts of each game, and append every error to `diagnostics`."""
    games = {
        game: _assign_pages(drafts_by_page, {}, diagnostics)
        for game, drafts_by_page in _load_games(rules_directory, diagnostics).items()
    }
    for game, drafts_by_page in _load_games(house_directory, diagnostics).items() if house_directory else ():
        if game in games:
            games[game] = _apply_house_rules(games[game], drafts_by_page, diagnostics)
        elif GAME_ENTRY_ID in drafts_by_page:
            games[game] = _assign_pages(drafts_by_page, {"origin": "document"}, diagnostics)
        else:
            message = (
                f"there is no game “{game}”, and a new one needs a game.yaml{format_suggestion(game, games)}"
            )
            diagnostics.append(Diagnostic(next(iter(drafts_by_page.values()))[0].get_location(), message))
    return games

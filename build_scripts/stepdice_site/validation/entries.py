"""Validates one entry: its sources, settings, URL and table. Issue paths are relative to the entry."""

import re
from collections.abc import Iterator

from stepdice.errors import ValidationIssue
from stepdice.rulebook.entries import GAME_ENTRY_ID, Entry, Table
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import join_path
from stepdice_site.compiler.annotations import NOTE_KEYS
from stepdice_site.compiler.drafts import ID_PATTERN
from stepdice_site.compiler.prose_renderer import EMBED_PATTERN
from stepdice_site.compiler.settings import SETTINGS_TYPES, GameSettings, parse_settings
from stepdice_site.diagnostics import format_suggestion
from stepdice_site.model.site import Site
from stepdice_site.validation.tables import validate_table

# URL segments that generated pages and the site's own directories use.
RESERVED_PAGE_NAMES = ("calculators", "a-z", "screen", "index", "")
RESERVED_GAME_NAMES = ("any-game", "assets", "guides", "manual", "rulings", "schemas", "search", "")

_HTTP_URL = re.compile(r"https?://\S+")


def _validate_sources(entry: Entry, entries: dict[str, Entry]) -> Iterator[ValidationIssue]:
    if entry.origin == "public" and not entry.sources and entry.kind != "source":
        yield ValidationIssue("origin", "expected “sources” for a public origin")
    for index, source_id in enumerate(entry.sources):
        if source_id not in entries or entries[source_id].kind != "source":
            source_ids = [other.id for other in entries.values() if other.kind == "source"]
            message = (
                f"expected the id of a source, not “{source_id}”{format_suggestion(source_id, source_ids)}"
            )
            yield ValidationIssue(join_path("sources", index), message)


def _validate_game_settings(site: Site, game: str, settings: GameSettings) -> Iterator[ValidationIssue]:
    card_names = [*site.entries[game], *site.calculators]
    references = [
        *(
            (join_path("values.screen", index), name, card_names)
            for index, name in enumerate(settings.screen_cards)
        ),
        ("values.build", settings.build_calculator, [*site.calculators]),
        ("values.fight", settings.fight_calculator, [*site.calculators]),
    ]
    for path, name, valid_names in references:
        if name and name not in valid_names:
            yield ValidationIssue(path, f"“{name}” names nothing here{format_suggestion(name, valid_names)}")


def _validate_settings(site: Site, game: str, entry: Entry) -> Iterator[ValidationIssue]:
    if settings_type := SETTINGS_TYPES.get(entry.kind):
        issues: list[ValidationIssue] = parse_partial(settings_type, entry.values, path="values")[1]
        # Any entry may define extra values for the placeholders in its own prose.
        placeholder_paths = {join_path("values", key) for key in entry.values if "{{" + key in entry.prose}
        yield from (issue for issue in issues if issue.field not in placeholder_paths)
    if entry.kind == "source" and (url := entry.values.get("url")) and not _HTTP_URL.fullmatch(str(url)):
        yield ValidationIssue("values.url", "expected an address that starts with https://")
    if entry.kind == "game":
        yield from _validate_game_settings(site, game, parse_settings(GameSettings, entry))


def _validate_identity(site: Site, game: str, entry: Entry) -> Iterator[ValidationIssue]:
    if not ID_PATTERN.fullmatch(entry.kind):
        yield ValidationIssue("kind", "expected a kind in lower case with hyphens, such as “weapon”")
    if (entry.kind == "game") != (entry.id == GAME_ENTRY_ID):
        yield ValidationIssue("id", "expected “id: game” and “kind: game” together, first in game.yaml")
    if entry.kind == "game" and game in RESERVED_GAME_NAMES:
        yield ValidationIssue("", f"expected another name for the game's folder: the site uses “{game}”")
    if entry.kind == "page" and entry.page in RESERVED_PAGE_NAMES:
        yield ValidationIssue("", f"expected another name for this file: the site uses “{entry.page}”")
    if entry.kind == "page" and site.entries_by_page[game][entry.page][0] is not entry:
        yield ValidationIssue("kind", "expected a page only as the first entry of a new file")


def _validate_cells(site: Site, game: str, entry: Entry, table: Table) -> Iterator[ValidationIssue]:
    for index, row in enumerate(table.rows):
        for column in table.columns:
            renderer = site.create_renderer(game, entry)
            renderer.render_value(row.get(column))
            for error in renderer.errors:
                yield ValidationIssue(join_path("table.rows", index, column), error.message)


def _validate_parent(entry: Entry, entries: dict[str, Entry]) -> Iterator[ValidationIssue]:
    if (parent := entries.get(entry.parent_id)) is None:
        suggestion = format_suggestion(entry.parent_id, entries)
        yield ValidationIssue("under", f"no entry has the id “{entry.parent_id}”{suggestion}")
    elif parent.parent_id or entry.kind in ("page", "game"):
        yield ValidationIssue("under", "expected a rule or a ruling under an entry that is not itself folded")


def _validate_notes(site: Site, game: str, entry: Entry) -> Iterator[ValidationIssue]:
    for key in NOTE_KEYS:
        if text := getattr(site.get_annotations(game, entry), key):
            renderer = site.create_renderer(game, entry)
            if EMBED_PATTERN.search(renderer.render_block(text)):
                yield ValidationIssue(key, "expected no calculator here; only “prose” can embed one")
            yield from (ValidationIssue(key, error.message) for error in renderer.errors)


def validate_entry(site: Site, game: str, entry: Entry) -> Iterator[ValidationIssue]:
    if entry.parent_id:
        yield from _validate_parent(entry, site.entries[game])
    yield from _validate_notes(site, game, entry)
    yield from _validate_sources(entry, site.entries[game])
    yield from _validate_settings(site, game, entry)
    yield from _validate_identity(site, game, entry)
    if entry.table:
        yield from _validate_cells(site, game, entry, entry.table)
        yield from validate_table(entry.table)

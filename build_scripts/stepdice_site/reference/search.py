"""The search index: one record for each entry, table row, listed name, calculator and section of a guide."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from stepdice.formatting import format_key
from stepdice.rulebook.entries import Entry, Table
from stepdice.rulebook.urls import build_calculator_url, build_rule_url
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Html
from stepdice_site.compiler.listed_values import get_name_lists, has_placeholder
from stepdice_site.compiler.prose_renderer import ProseRenderer
from stepdice_site.html_text import extract_text
from stepdice_site.model.site import Site
from stepdice_site.pages.facts import render_fact
from stepdice_site.pages.page import MANUAL_SECTION, Page
from stepdice_site.pages.tables import build_row_ids, render_cells
from stepdice_site.reference.bands import Band, parse_band
from stepdice_site.reference.data_scripts import build_data_script
from stepdice_site.reference.vocabulary import load_keywords, load_slang, load_topics

_HEADING = re.compile(r'<h[1-6] id="([^"]*)"[^>]*>(.*?)</h[1-6]>', re.DOTALL)
_EMBEDDED_SECTION = re.compile(r'<section class="sd-(?:calculator|game)".*?</section>', re.DOTALL)
_CELL_END_TAG = re.compile(r"</t[dh]>")
_DICE_CELL = re.compile(r'<span[^>]* data-dice="([^"]*)">[^<]*</span>')
_WORD = re.compile(r"[^\W\d]{2}")

_OPTIONAL_KEYS = ("parent", "bands", "keywords")  # omitted where empty
# The keys that `host/reference/engine.js` reads, in the order of SearchRecord's fields.
_RECORD_KEYS = ("sort", "game", "address", "title", "within", "text", "aliases", *_OPTIONAL_KEYS)

type Category = Literal["entry", "item", "aside", "calculator", "part", "guide", "source"]

_CATEGORIES_BY_KIND: dict[str, Category] = {
    "source": "source",
    "ruling": "aside",
    "summary": "aside",
    "term": "aside",
}


class SearchRecord(NamedTuple):
    category: Category  # sets its ranking weight
    game: str
    url: str
    title: str
    context: str  # the title of its page, table or skill
    text: str
    aliases: tuple[str, ...] = ()
    parent_url: str = ""  # of the entry that has this row, or that this ruling is folded under
    bands: tuple[Band, ...] = ()
    keywords: str = ""


def _format_labeled_values(labeled_values: Iterable[tuple[str, str]]) -> str:
    return " · ".join(f"{label}: {extract_text(html)}" for label, html in labeled_values)


def _extract_search_text(html: str) -> str:
    return extract_text(_CELL_END_TAG.sub(" ", html))


def _list_bands(table: Table, cells: list[Html]) -> tuple[Band, ...]:
    """A row is looked up by its first column, and by any other column of ranges."""
    bands = (
        parse_band(heading, extract_text(cell))
        for index, ((key, heading), cell) in enumerate(zip(table.columns.items(), cells, strict=True))
        if not index or key in table.bands or heading.startswith("Up to")
    )
    return tuple(filter(None, bands))


def _iter_row_records(renderer: ProseRenderer, entry: Entry) -> Iterator[SearchRecord]:
    # The rows of a summary repeat rules that have records of their own.
    if entry.table is None or entry.kind == "summary":
        return
    rows = render_cells(renderer, entry.table)
    first_heading, *other_headings = entry.table.columns.values()
    entry_url = build_rule_url(renderer.game, entry)
    page_url = entry_url.partition("#")[0]
    for cells, row_id, raw_row in zip(rows, build_row_ids(entry, rows), entry.table.rows, strict=True):
        first_cell = extract_text(cells[0])
        title, names = first_cell, []
        if not _WORD.search(first_cell):
            # A bare number needs its column heading, and the row's name if it has one.
            names = [extract_text(renderer.render_value(raw_row["name"]))] if raw_row.get("name") else []
            title = ": ".join([f"{first_heading} {first_cell}", *names])
        text = _format_labeled_values(zip(other_headings, cells[1:], strict=True)) or extract_text(entry.html)
        dice = (match[1] for match in map(_DICE_CELL.fullmatch, cells) if match)
        aliases = (f"{first_cell} {entry.title}", f"{entry.title} {first_cell}", *dice, *names)
        url, bands = f"{page_url}#{row_id}", _list_bands(entry.table, cells)
        yield SearchRecord("part", renderer.game, url, title, entry.title, text, aliases, entry_url, bands)


def _iter_list_item_records(game: str, entry: Entry) -> Iterator[SearchRecord]:
    """Yield a record for each name in a list that the prose displays, such as a skill's specialties."""
    for key, names in get_name_lists(entry).items():
        if has_placeholder(entry, key):
            text = f"One of the {format_key(key).lower()} of {entry.title}."
            for name in names:
                aliases = (f"{entry.title} {name}",)
                yield SearchRecord(
                    "part", game, build_rule_url(game, entry), name, entry.title, text, aliases
                )


def _iter_entry_records(site: Site, game: str, entry: Entry) -> Iterator[SearchRecord]:
    renderer = site.create_renderer(game, entry)
    labels = site.get_fact_labels(game, entry.page)
    facts = _format_labeled_values(
        (labels[key], render_fact(site, game, entry, value))
        for key, value in site.get_facts(game, entry).items()
    )
    columns = ", ".join(entry.table.columns.values()) if entry.table else ""
    page_entry = site.entries_by_page[game][entry.page][0]
    context_labels = (
        page_entry.title if page_entry.kind == "page" and page_entry is not entry else "",
        entry.figure and f"Figure {entry.figure}",
        "Ruling" if entry.kind == "ruling" else "",
        "House rule" if entry.house_rule or entry.origin == "house" else "",
    )
    text = _extract_search_text(
        entry.html + renderer.render_block(site.get_annotations(game, entry).edge_cases)
    )
    figure_aliases = (entry.figure, f"Figure {entry.figure}", f"Fig {entry.figure}") if entry.figure else ()
    parent = site.find_parent(game, entry)
    yield SearchRecord(
        _CATEGORIES_BY_KIND.get(entry.kind, "item" if site.get_facts(game, entry) else "entry"),
        game,
        build_rule_url(game, entry),
        entry.title,
        " · ".join(filter(None, context_labels)),
        " ".join(filter(None, (text, facts, columns and f"Table: {columns}."))),
        (*entry.aliases, *figure_aliases),
        build_rule_url(game, parent) if parent else "",
        keywords=load_keywords().get(entry.id, ""),
    )
    yield from _iter_row_records(renderer, entry)
    yield from _iter_list_item_records(game, entry)


def _iter_section_records(page: Page, html: str, game: str) -> Iterator[SearchRecord]:
    _, *parts = _HEADING.split(_EMBEDDED_SECTION.sub("", html))
    for index, (anchor, title, body) in enumerate(zip(parts[::3], parts[1::3], parts[2::3], strict=True)):
        url = f"site:{page.path}#{anchor}" if index else f"site:{page.path}"
        context = page.title if index else format_key(page.section)
        yield SearchRecord("guide", game, url, extract_text(title), context, _extract_search_text(body))


def _resolve_topics(site: Site, records: list[SearchRecord]) -> list[JsonValue]:
    """Replace each topic's entry ids with the indexes of their records. A hidden entry has none."""
    # A list item has the URL of its entry, whose record precedes it.
    indexes_by_url = {record.url: index for index, record in reversed(list(enumerate(records)))}
    indexes_by_id = defaultdict(list)
    for game in site.visible_games:
        for entry in site.list_visible_entries(game):
            indexes_by_id[entry.id].append(indexes_by_url[build_rule_url(game, entry)])
    return [
        {"records": [indexes_by_id[entry_id] for entry_id in topic.entry_ids], "cues": topic.cues}
        for topic in load_topics()
    ]


def _serialize_record(record: SearchRecord) -> dict[str, JsonValue]:
    fields = zip(_RECORD_KEYS, record, strict=True)
    return {key: value for key, value in fields if value or key not in _OPTIONAL_KEYS}


def build_search_index(
    site: Site, pages: Mapping[str, Page], markdown_html: Mapping[str, str]
) -> dict[str, str]:
    """Return {path: text}. `markdown_html` is the rendered HTML of each Markdown page, by path."""
    records = [
        record
        for game in site.visible_games
        for entry in site.list_visible_entries(game)
        for record in _iter_entry_records(site, game, entry)
    ]
    entry_page_urls = {record.url.partition("#")[0] for record in records}
    calculator_urls = {build_calculator_url(name) for name in site.calculators}
    games_by_title = {game.short_title: name for name, game in site.visible_games.items()}
    for path, page in pages.items():
        url, game = f"site:{path}", page.section if page.section in site.visible_games else ""
        if page.section == MANUAL_SECTION:
            continue
        if path in markdown_html:
            records += _iter_section_records(
                page, markdown_html[path], games_by_title.get(page.menu_heading, "")
            )
        elif url in calculator_urls:
            aliases = (f"{page.title} calculator",)
            records.append(
                SearchRecord("calculator", game, url, page.title, "Calculator", page.description, aliases)
            )
        elif url not in entry_page_urls:
            records.append(SearchRecord("aside", game, url, page.title, page.menu_heading, page.description))
    index = {
        "games": {
            name: {"title": game.short_title, "accent": game.accent}
            for name, game in site.visible_games.items()
        },
        "records": [_serialize_record(record) for record in records],
        "slang": load_slang(),
        "topics": _resolve_topics(site, records),
    }
    return build_data_script("search", index)

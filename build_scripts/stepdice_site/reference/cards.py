"""Renders each entry as a card, for previews and the game master's screen."""

from functools import partial

from stepdice.rulebook.entries import Entry
from stepdice.ui.html import Html, h
from stepdice_site.html_text import extract_text
from stepdice_site.model.site import Site
from stepdice_site.pages.entries import render_entry
from stepdice_site.pages.fact_lists import list_fact_entries, render_facts_table
from stepdice_site.pages.tables import render_cells
from stepdice_site.reference.data_scripts import build_data_script

# Widths in characters.
_CARD_WIDTH = 56
_COLUMN_GAP = 3
_MAX_COLUMN_WIDTH = 22


def _measure_table(site: Site, game: str, entry: Entry) -> tuple[bool, int]:
    """Return whether the entry's table is wider than a card, and its estimated line count in print."""
    if entry.table is None:
        return False, 0
    rows = render_cells(site.create_renderer(game, entry), entry.table)
    cell_widths = [[len(extract_text(cell)) for cell in row] for row in rows]
    heading_widths = [max(map(len, heading.split()), default=0) for heading in entry.table.columns.values()]
    table_width = sum(
        min(max(column), _MAX_COLUMN_WIDTH) + _COLUMN_GAP
        for column in zip(heading_widths, *cell_widths, strict=True)
    )
    has_long_row = any(sum(row) > 2 * _CARD_WIDTH for row in cell_widths)
    return table_width > _CARD_WIDTH or has_long_row, sum(1 + sum(row) // _CARD_WIDTH for row in cell_widths)


def render_card(site: Site, game: str, entry: Entry) -> Html:
    """The card of a page with facts includes the table of its entries."""
    fact_entries = list_fact_entries(site, game, entry.page) if entry.kind == "page" else []
    is_wide, line_count = _measure_table(site, game, entry)
    line_count += len(fact_entries)
    return h(
        "div.sd-pin",
        render_entry(site, game, entry, is_on_own_page=False),
        render_facts_table(site, game, entry.page) if fact_entries else None,
        data_pin=entry.id,
        data_wide=is_wide or bool(fact_entries),
        style=f"--sd-lines: {line_count}" if line_count else None,
    )


def _build_card_file(site: Site, game: str) -> dict[str, str]:
    return build_data_script(
        game, {entry.id: render_card(site, game, entry) for entry in site.list_visible_entries(game)}
    )


def build_card_files(site: Site) -> dict[str, str]:
    files: dict[str, str] = {}
    for game in site.visible_games:
        files |= site.get_cached(game, "cards", partial(_build_card_file, site, game))
    return files

"""Renders an entry's table."""

from collections import Counter

from stepdice.names import normalize_name
from stepdice.rulebook.cells import format_band
from stepdice.rulebook.entries import Entry, Table
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice_site.compiler.prose_renderer import ProseRenderer
from stepdice_site.html_text import extract_text
from stepdice_site.pages.components import render_column_headers

_MAX_UNWRAPPED_LENGTH = 14  # a column with a longer cell may wrap


def render_cells(renderer: ProseRenderer, table: Table) -> list[list[Html]]:
    """Return the content of each cell, by row."""
    return [
        [
            render_fragment(format_band(row.get(column), column in table.signed))
            if column in table.bands
            else renderer.render_value(row.get(column), column in table.signed)
            for column in table.columns
        ]
        for row in table.rows
    ]


def build_row_ids(entry: Entry, rows: list[list[Html]]) -> list[str]:
    """Build ids such as `difficulty--hard` from each row's first cell. No entry id has a double hyphen."""
    slug_counts: Counter[str] = Counter()
    row_ids = []
    for row in rows:
        words = extract_text(row[0] if row else "").replace("–", " ").replace("-", " ").split()
        slug = "-".join(filter(None, map(normalize_name, words)))[:40] or "row"
        slug_counts[slug] += 1
        row_ids.append(f"{entry.id}--{slug}" + (f"--{slug_counts[slug]}" if slug_counts[slug] > 1 else ""))
    return row_ids


def render_table(renderer: ProseRenderer, entry: Entry, has_row_ids: bool = True) -> Child:
    if (table := entry.table) is None:
        return None
    if not (rows := render_cells(renderer, table)):
        return h(
            "p.sd-empty", f"This chart is not filled in. Its columns: {', '.join(table.columns.values())}."
        )
    column_classes = [
        ".sd-wraps" if any(len(extract_text(cell)) > _MAX_UNWRAPPED_LENGTH for cell in column) else ""
        for column in zip(*rows, strict=True)
    ]

    def render_row(row: list[Html], row_id: str) -> Html:
        cells = (
            h(f"td{column_class}", content) if index else h(f"th{column_class}", content, scope="row")
            for index, (content, column_class) in enumerate(zip(row, column_classes, strict=True))
        )
        return h("tr", cells, id=has_row_ids and row_id)

    body = h("tbody", map(render_row, rows, build_row_ids(entry, rows), strict=True))
    return h(
        "div.sd-table-box",
        h("table.sd-rule-table", render_column_headers(table.columns.values()), body),
        tabindex=0,
        role="group",
        aria_label=f"Table: {entry.title}",
    )

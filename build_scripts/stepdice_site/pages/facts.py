"""Formats the values that a page lists as facts of its entries."""

import re

from stepdice.formatting import format_key
from stepdice.rulebook.entries import Entry
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Html, render_fragment
from stepdice_site.model.site import Site

_KEY = re.compile(r"[a-z]{2,}(?:[_-][a-z]+)*")


def format_fact_text(site: Site, game: str, page: str, text: str) -> str:
    """Return the page's label for `text`. A key without a label is spelled as words."""
    labels = site.entries_by_page[game][page][0].labels
    return labels.get(text) or (format_key(text) if _KEY.fullmatch(text) else text)


def render_fact(site: Site, game: str, entry: Entry, value: JsonValue) -> Html:
    if isinstance(value, list) and value:
        return Html(", ".join(render_fact(site, game, entry, item) for item in value))
    if isinstance(value, str) and (label := format_fact_text(site, game, entry.page, value)) != value:
        return render_fragment(label)
    return site.create_renderer(game, entry).render_value(value)

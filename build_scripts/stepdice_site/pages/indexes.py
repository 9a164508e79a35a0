"""Each game's alphabetical index."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from stepdice.names import normalize_name
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.model.site import Game, Site
from stepdice_site.pages.components import build_heading_id, render_page_header
from stepdice_site.pages.entries import render_entry_link
from stepdice_site.pages.page import REFERENCE_HEADING, Page

# Longer aliases are search queries, not index terms.
_MAX_ALIAS_WORD_COUNT = 2
_ARTICLES = ("The ", "A ", "An ")


def _build_sort_key(name: str) -> str:
    """Drop a leading article, and zero-pad numbers so that R2 sorts before R10."""
    key = normalize_name(name.partition(" ")[2] if name.startswith(_ARTICLES) else name)
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), key)


def _render_items_by_letter(site: Site, game: Game) -> dict[str, list[Html]]:
    entries = [
        entry for entry in site.list_visible_entries(game.name) if entry.kind not in ("game", "source")
    ]
    title_keys = {_build_sort_key(entry.title) for entry in entries if entry.kind != "term"}
    entries = [
        entry for entry in entries if entry.kind != "term" or _build_sort_key(entry.title) not in title_keys
    ]
    page_titles = {entry.page: entry.title for entry in entries if entry.kind == "page"}
    items = []
    for entry in entries:
        title_key, link = _build_sort_key(entry.title), render_entry_link(game.name, entry)
        page_title = "page" if entry.kind == "page" else page_titles.get(entry.page, "")
        items.append((title_key, h("li", link, " ", h("small", page_title))))
        for alias in entry.aliases:
            alias_key = _build_sort_key(alias)
            is_redundant = alias_key in title_keys or alias_key[:3] == title_key[:3]
            if len(alias.split()) <= _MAX_ALIAS_WORD_COUNT and not is_redundant:
                items.append((alias_key, h("li.sd-alias", f"{alias}: see ", link)))
    items_by_letter = defaultdict(list)
    for sort_key, item in sorted(items):
        items_by_letter[sort_key[:1].upper() if sort_key[:1].isalpha() else "0–9"].append(item)
    return items_by_letter


def iter_index_pages(site: Site) -> Iterator[Page]:
    for game in site.visible_games.values():
        items_by_letter = site.get_cached(game.name, "index", partial(_render_items_by_letter, site, game))
        description = "Every rule, table and name, in alphabetical order."
        letter_links = (h("a", letter, href=f"#{build_heading_id(letter)}") for letter in items_by_letter)
        yield Page(
            path=f"{game.name}/a-z/",
            title="A to Z",
            description=description,
            html=render_fragment(
                render_page_header("A to Z", h("p", description), game.short_title),
                h("nav.sd-letters", letter_links, aria_label="Letters"),
                (
                    [h("h2", letter, id=build_heading_id(letter)), h("ul.sd-index", items)]
                    for letter, items in items_by_letter.items()
                ),
            ),
            menu_heading=REFERENCE_HEADING,
            order=10,
            is_wide=True,
        )

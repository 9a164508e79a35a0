"""A page for each rule source file, plus the glossary and the list of a group's house rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from stepdice.names import normalize_name
from stepdice.rulebook.entries import GAME_ENTRY_ID, Entry
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.compiler.drafts import HOUSE_RULES_PAGE
from stepdice_site.compiler.settings import PageSettings, parse_settings
from stepdice_site.html_text import extract_first_sentence
from stepdice_site.model.site import Game, Site
from stepdice_site.pages.components import render_jump_list, render_page_header
from stepdice_site.pages.entries import render_badges, render_entry, render_entry_body, render_fold
from stepdice_site.pages.fact_lists import list_fact_entries, render_list_controls
from stepdice_site.pages.page import REFERENCE_HEADING, RULES_HEADING, Page
from stepdice_site.pages.provenance import render_provenance

GLOSSARY_PAGE = "glossary"


class _AggregatePage(NamedTuple):
    """A page that collects entries from other pages, and so needs no source file."""

    title: str
    description: str
    order: int


_AGGREGATE_PAGES = {
    GLOSSARY_PAGE: _AggregatePage("Glossary", "The game’s own words, in short.", 20),
    HOUSE_RULES_PAGE: _AggregatePage("House rules", "Everything that this group has changed or added.", 5),
}


def render_introduction(site: Site, game: Game, entry: Entry) -> Html:
    """Render an entry of the kind "page" or "game"."""
    return h(
        "div.sd-introduction",
        render_badges(entry),
        render_entry_body(site, game.name, entry, is_on_own_page=True),
        render_fold(site, game.name, entry),
        render_provenance(site, game.name, entry),
        data_entry=f"{game.name}/{entry.id}",
        data_kind=entry.kind,
    )


def _has_parent_on_page(site: Site, game: Game, page: str, entry: Entry) -> bool:
    parent = site.find_parent(game.name, entry)
    return parent is not None and entry.page == parent.page == page


def render_entry_list(site: Site, game: Game, page: str, entries: Sequence[Entry]) -> Html:
    listed_ids = {entry.id for entry in list_fact_entries(site, game.name, page)}
    return h(
        "div.sd-entries",
        (
            render_entry(site, game.name, entry, entry.page == page, entry.id in listed_ids)
            for entry in entries
            if not _has_parent_on_page(site, game, page, entry)
        ),
    )


def _list_page_entries(site: Site, game: Game, page: str) -> list[Entry]:
    if page == GLOSSARY_PAGE:
        terms = (
            entry for entry in site.entries[game.name].values() if entry.kind == "term" or entry.page == page
        )
        entries = sorted(terms, key=lambda entry: normalize_name(entry.title))
    elif page == HOUSE_RULES_PAGE:
        entries = [
            entry for entry in site.entries[game.name].values() if entry.house_rule or entry.page == page
        ]
    else:
        entries = site.entries_by_page[game.name][page]
    return [entry for entry in entries if not entry.hidden and entry.kind not in ("page", "game")]


def _build_page(site: Site, game: Game, page: str) -> Page | None:
    """Return None for a hidden page, and for an aggregate page that would be empty."""
    page_entry = next(
        (entry for entry in site.entries_by_page[game.name].get(page, ()) if entry.kind == "page"), None
    )
    entries = _list_page_entries(site, game, page)
    if page_entry.hidden if page_entry else not entries:
        return None
    aggregate = _AGGREGATE_PAGES.get(page)
    if page_entry:
        title, description = page_entry.title, extract_first_sentence(page_entry.html)
        order = aggregate.order if aggregate else parse_settings(PageSettings, page_entry).order
        header = render_page_header(
            title, render_introduction(site, game, page_entry), game.short_title, page_entry.id
        )
    else:
        title, description, order = _AGGREGATE_PAGES[page]
        header = render_page_header(title, h("p", description), game.short_title)
    outline = tuple(
        (entry.id, entry.title)
        for entry in entries
        if entry.page == page and not _has_parent_on_page(site, game, page, entry)
    )
    has_only_sources = bool(entries) and all(entry.kind == "source" for entry in entries)
    return Page(
        path=f"{game.name}/{page}/",
        title=title,
        description=description,
        html=render_fragment(
            header,
            render_list_controls(site, game.name, page) or render_jump_list(outline),
            render_entry_list(site, game, page, entries),
        ),
        menu_heading=REFERENCE_HEADING if aggregate or has_only_sources else RULES_HEADING,
        order=order,
        outline=outline,
    )


def _build_game_pages(site: Site, game: Game) -> list[Page]:
    names = [
        name for name in {**site.entries_by_page[game.name], **_AGGREGATE_PAGES} if name != GAME_ENTRY_ID
    ]
    return [page for name in names if (page := _build_page(site, game, name))]


def iter_rule_pages(site: Site) -> Iterator[Page]:
    for game in site.visible_games.values():
        yield from site.get_cached_pages(game.name, "rule pages", partial(_build_game_pages, site, game))

"""The page that lists the rulings of every game."""

from collections import defaultdict
from collections.abc import Iterator

from stepdice.rulebook.entries import Entry
from stepdice.rulebook.urls import build_rule_url
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.compiler.settings import PageSettings, parse_settings
from stepdice_site.model.site import Game, Site
from stepdice_site.pages.components import render_page_header
from stepdice_site.pages.entries import render_edge_cases, render_entry_body
from stepdice_site.pages.page import Page
from stepdice_site.pages.provenance import render_provenance

RULINGS_PATH = "rulings/"
RULINGS_TITLE = "Our rulings"


def _is_ruling(site: Site, game: Game, entry: Entry) -> bool:
    is_our_rule = entry.origin == "ruling" and entry.kind == "rule"
    return entry.kind == "ruling" or (is_our_rule and not site.get_annotations(game.name, entry).fight)


def list_rulings(site: Site, game: Game) -> list[Entry]:
    """Return the rulings, and the other entries that have edge cases."""
    return [
        entry
        for entry in site.list_visible_entries(game.name)
        if _is_ruling(site, game, entry) or site.get_annotations(game.name, entry).edge_cases
    ]


def _render_ruling(site: Site, game: Game, entry: Entry) -> Html:
    return h(
        "section.sd-entry",
        h("div.sd-entry-head", h("h4", h("a.sd-anchor", entry.title, href=build_rule_url(game.name, entry)))),
        render_entry_body(site, game.name, entry) if _is_ruling(site, game, entry) else None,
        render_edge_cases(site, game.name, entry),
        render_provenance(site, game.name, entry),
    )


def _render_rulings_by_page(site: Site, game: Game, rulings: list[Entry]) -> Iterator[Html]:
    rulings_by_page = defaultdict(list)
    for entry in rulings:
        rulings_by_page[entry.page].append(entry)
    page_entries = (site.entries_by_page[game.name][page][0] for page in rulings_by_page)
    for page_entry in sorted(page_entries, key=lambda entry: parse_settings(PageSettings, entry).order):
        yield h("h3.sd-topic", page_entry.title if page_entry.kind == "page" else "Others")
        yield from (_render_ruling(site, game, entry) for entry in rulings_by_page[page_entry.page])


def build_rulings_page(site: Site) -> Page:
    games = [(game, rulings) for game in site.visible_games.values() if (rulings := list_rulings(site, game))]
    description = "Where the sources are silent or disagree, we chose. Your table may choose otherwise."
    sections = (
        h(
            "div",
            h("h2", game.entry.title, id=game.name),
            _render_rulings_by_page(site, game, rulings),
            data_accent=game.accent,
        )
        for game, rulings in games
    )
    game_links = [h("a", game.short_title, href=f"#{game.name}") for game, _ in games]
    return Page(
        path=RULINGS_PATH,
        title=RULINGS_TITLE,
        description=description,
        html=render_fragment(
            render_page_header(RULINGS_TITLE, h("p", description)),
            h("nav.sd-letters", game_links, aria_label="Games") if len(games) > 1 else None,
            sections,
        ),
        outline=tuple((game.name, game.entry.title) for game, _ in games),
    )

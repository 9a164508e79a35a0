"""The game cards on the home page, and the landing page of each game and each docs section."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from stepdice.formatting import format_key
from stepdice.rulebook.entries import GAME_ENTRY_ID
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.model.site import Game, Site
from stepdice_site.pages.components import (
    render_link_item,
    render_page_cards,
    render_page_header,
)
from stepdice_site.pages.navigation import find_docs_sections
from stepdice_site.pages.page import REFERENCE_HEADING, RULES_HEADING, Page
from stepdice_site.pages.rules import render_entry_list, render_introduction
from stepdice_site.pages.tools import ODDS_TITLE, list_odds_links, list_tools, render_link_cards

_ORNAMENT_DIE_SIDES = (4, 6, 8, 10, 12)


def _render_tools(site: Site, game: Game) -> Html:
    tools = list_tools(site, game)
    return h("ul.sd-doors", (render_link_item(tool.title, tool.description, tool.url) for tool in tools))


def render_game_cards(site: Site) -> Html:
    return h(
        "div.sd-games",
        (
            h(
                "section.sd-game",
                h("h2", h("a", game.entry.title, href=f"site:{game.name}/")),
                h("p", game.settings.tagline),
                _render_tools(site, game),
                data_accent=game.accent,
            )
            for game in site.visible_games.values()
        ),
    )


def render_dice_ornament() -> Html:
    dice = (h("span.sd-die", sides, data_sides=sides) for sides in _ORNAMENT_DIE_SIDES)
    return h("div.sd-ladder", dice, aria_hidden="true")


def iter_game_landing_pages(site: Site, other_pages: Sequence[Page]) -> Iterator[Page]:
    for game in site.visible_games.values():
        game_pages = sorted(
            (page for page in other_pages if page.section == game.name), key=lambda page: page.order
        )
        entries = [entry for entry in site.entries_by_page[game.name][GAME_ENTRY_ID][1:] if not entry.hidden]
        sections = {
            ("_how", "How it works"): [
                render_introduction(site, game, game.entry),
                render_entry_list(site, game, GAME_ENTRY_ID, entries),
            ],
            ("_rules", RULES_HEADING): render_page_cards(
                page for page in game_pages if page.menu_heading == RULES_HEADING
            ),
            ("_calculators", ODDS_TITLE): render_link_cards(list_odds_links(site, game)),
            ("_reference", REFERENCE_HEADING): render_page_cards(
                page for page in game_pages if page.menu_heading == REFERENCE_HEADING
            ),
        }
        yield Page(
            path=f"{game.name}/",
            title=game.entry.title,
            menu_label="How it works",
            description=game.settings.tagline,
            html=render_fragment(
                render_page_header(game.entry.title, h("p", game.settings.tagline), anchor=GAME_ENTRY_ID),
                _render_tools(site, game),
                ([h("h2", title, id=anchor), content] for (anchor, title), content in sections.items()),
            ),
            order=0,
            outline=tuple(sections),
        )


def iter_section_landing_pages(site: Site, other_pages: Sequence[Page]) -> Iterator[Page]:
    """Yield a table of contents for each docs section that has no index.md."""
    existing_paths = {page.path for page in other_pages}
    for section in sorted(find_docs_sections(site, other_pages)):
        if f"{section}/" in existing_paths:
            continue
        pages = sorted(
            (page for page in other_pages if page.section == section), key=lambda page: page.menu_sort_key
        )
        groups = (
            [heading and h("h2", heading), render_page_cards(heading_pages)]
            for heading, heading_pages in groupby(pages, lambda page: page.menu_heading)
        )
        title = format_key(section)
        html = render_fragment(render_page_header(title), groups)
        yield Page(path=f"{section}/", title=title, menu_label="Contents", html=html, order=0)

"""A page for each calculator, and each game's index of calculators."""

import copy
from collections import defaultdict
from collections.abc import Iterator

from stepdice.rulebook.urls import ANY_GAME, build_calculator_url
from stepdice.ui.html import Html, h, render_fragment
from stepdice.ui.tabs import TabGroup
from stepdice_site.model.calculators import CalculatorMetadata
from stepdice_site.model.site import STANDALONE_ELEMENT_ID, Game, Site
from stepdice_site.pages.components import build_heading_id, render_link_item, render_page_header
from stepdice_site.pages.page import CALCULATORS_HEADING, Page
from stepdice_site.pages.tools import (
    INDEX_DESCRIPTION,
    build_index_url,
    list_calculator_links,
    render_link_cards,
)


def _build_page_stub(name: str, calculator: CalculatorMetadata) -> Page:
    """Return a calculator's page without its HTML."""
    return Page(
        path=build_calculator_url(name).removeprefix("site:"),
        title=calculator.title,
        description=calculator.description,
        html=Html(),
        menu_heading=CALCULATORS_HEADING,
        is_in_menu=False,
        # Builders, sheets and trackers come first in their groups.
        order=10 if calculator.is_document else 50,
        is_wide=True,
    )


def _group_calculator_pages(site: Site, game: Game) -> dict[str, list[Page]]:
    """Return page stubs by group title. Groups that have a builder, a sheet or a tracker are last."""
    calculators = site.get_game_calculators(game.name)
    groups = defaultdict(list)
    for name, calculator in calculators.items():
        groups[calculator.group].append(_build_page_stub(name, calculator))
    for pages in groups.values():
        pages.sort(key=lambda page: (page.order, page.section == ANY_GAME, page.title))
    return dict(sorted(groups.items(), key=lambda group: (-group[1][0].order, group[0])))


def _build_index_page(site: Site, game: Game) -> Page:
    groups = _group_calculator_pages(site, game)
    return Page(
        path=build_index_url(game).removeprefix("site:"),
        title=f"{game.short_title} calculators",
        description=INDEX_DESCRIPTION,
        html=render_fragment(
            render_page_header(CALCULATORS_HEADING, h("p", INDEX_DESCRIPTION), game.short_title),
            render_link_cards(list_calculator_links(site, game, "odds")),
            (
                [h("h2", group, id=build_heading_id(group)), _render_calculator_list(pages)]
                for group, pages in groups.items()
            ),
        ),
        menu_heading=CALCULATORS_HEADING,
        is_in_menu=False,
        order=0,
        outline=tuple((build_heading_id(group), group) for group in groups),
    )


def _render_calculator_list(pages: list[Page]) -> Html:
    items = (render_link_item(page.title, page.description, f"site:{page.path}") for page in pages)
    return h("ul.sd-link-list", items)


def _render_tabs(group: TabGroup, current_name: str) -> Html:
    links = (
        h("a", label, href=build_calculator_url(name), aria_current=name == current_name and "page")
        for name, label in group.labels.items()
    )
    return h("nav.sd-page-tabs", links, aria_label=group.title)


def iter_calculator_pages(site: Site) -> Iterator[Page]:
    yield from (_build_index_page(site, game) for game in site.visible_games.values())
    for name, calculator in site.visible_calculators.items():
        page = _build_page_stub(name, calculator)
        game = site.visible_games.get(page.section)
        overline = game and h("a", f"{game.short_title} calculators", href=build_index_url(game))
        title, lead = page.title, render_fragment(h("p", page.description))
        if group := calculator.tab_group:
            title, lead = group.title, render_fragment(_render_tabs(group, name), lead)
        html = render_fragment(
            render_page_header(title, lead, overline),
            h("noscript", h("p.sd-empty", "This is an example. Turn JavaScript on to change it.")),
            site.render_calculator(name, STANDALONE_ELEMENT_ID),
        )
        yield copy.replace(page, html=html)

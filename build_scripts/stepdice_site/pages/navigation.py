"""The section tabs and side menus, derived from the list of pages."""

import copy
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from stepdice.formatting import format_key
from stepdice.rulebook.urls import ANY_GAME, build_calculator_url
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice_site.model.site import Site
from stepdice_site.pages.page import MANUAL_SECTION, REFERENCE_HEADING, RULES_HEADING, Page
from stepdice_site.pages.rulings import RULINGS_PATH, RULINGS_TITLE, list_rulings
from stepdice_site.pages.tools import list_tools

_TRAILING_SECTIONS = ("guides", MANUAL_SECTION)


def find_docs_sections(site: Site, pages: Iterable[Page]) -> set[str]:
    """Return the top-level directories that contain pages and belong to no game."""
    return {page.section for page in pages if page.path.count("/") > 1} - {ANY_GAME, *site.visible_games}


def _render_links(links: Iterable[tuple[str, str]]) -> Html:
    return h("ul", (h("li", h("a", label, href=url)) for label, url in links))


class Navigation:
    def __init__(self, site: Site, pages: Sequence[Page]) -> None:
        self._site = site
        docs_sections = sorted(
            find_docs_sections(site, pages), key=lambda name: (name in _TRAILING_SECTIONS, name)
        )
        self._section_titles = {name: game.short_title for name, game in site.visible_games.items()} | {
            name: format_key(name) for name in docs_sections
        }
        pages_by_section = defaultdict(list)
        for page in pages:
            pages_by_section[self._get_section(page.path)].append(page)
        # The home page shows its menu only if there are Markdown pages that no tab leads to.
        self.has_top_level_pages = any(
            page.path not in ("", RULINGS_PATH) and page.is_in_menu for page in pages_by_section[""]
        )
        # Rendered once per section, not per page, so that the build time is linear in the page count.
        self._menus = {
            (section, collapses_rules): self._render_section_menu(section, section_pages, collapses_rules)
            for section, section_pages in pages_by_section.items()
            for collapses_rules in (False, True)
        }
        self._paths_with_expanded_rules = {f"{game}/" for game in site.visible_games} | {
            page.path for page in pages if page.menu_heading == RULES_HEADING
        }
        self._first_tab_urls = {
            build_calculator_url(name): build_calculator_url(next(iter(calculator.tab_group.labels)))
            for name, calculator in site.visible_calculators.items()
            if calculator.tab_group
        }

    def _get_section(self, path: str) -> str:
        """Pages outside every section belong to the home page's section, ""."""
        section = path.partition("/")[0]
        return section if section in self._section_titles else ""

    def _render_section_menu(self, section: str, pages: list[Page], collapses_rules: bool) -> Html:
        pages = [page for page in pages if page.is_in_menu or not section]
        tool_menus: Child = None
        if game := self._site.visible_games.get(section):
            tool_menus = [
                [h("p", tool.title), _render_links((link.title, link.url) for link in tool.menu_links)]
                for tool in list_tools(self._site, game)
                if tool.menu_links
            ]
            if list_rulings(self._site, game):
                path = f"{RULINGS_PATH}#{section}"
                pages.append(
                    Page(
                        path=path, title=RULINGS_TITLE, html=Html(), menu_heading=REFERENCE_HEADING, order=60
                    )
                )
        elif not section:
            pages = [copy.replace(page, menu_heading="") for page in pages]
        menus = []
        sorted_pages = sorted(pages, key=lambda page: page.menu_sort_key)
        for heading, heading_pages in groupby(sorted_pages, lambda page: page.menu_heading):
            links = _render_links(
                (page.menu_label or page.title, f"site:{page.path}") for page in heading_pages
            )
            if collapses_rules and heading == RULES_HEADING:
                links = h("details", h("summary", "All rules"), links)
            menus.append([heading and h("p", heading), links])
        # A game's first menu is its landing page.
        return render_fragment(menus[:1], tool_menus, menus[1:])

    def render_menu(self, path: str) -> str:
        """Return the menu of the page at `path`, with the link to it, or to its tab group, marked current."""
        menu = self._menus.get((self._get_section(path), path not in self._paths_with_expanded_rules), "")
        url = self._first_tab_urls.get(f"site:{path}", f"site:{path}")
        start_tag = h("a", href=url).removesuffix("</a>")
        return menu.replace(start_tag, start_tag.replace("<a", '<a aria-current="page"', 1), 1)

    def render_tabs(self, path: str) -> Html:
        current_section = self._get_section(path)
        accents = {name: game.accent for name, game in self._site.visible_games.items()}
        return render_fragment(
            h(
                "a",
                title,
                href=f"site:{name}/",
                aria_current=name == current_section and "true",
                data_accent=accents.get(name),
            )
            for name, title in self._section_titles.items()
            if name != MANUAL_SECTION or name == current_section
        )

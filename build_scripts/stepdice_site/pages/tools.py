"""The few tools of each game, from which its menu, its landing page and its card on the home page start."""

from collections.abc import Iterable
from typing import NamedTuple

from stepdice.registry import TOOL_CALCULATORS
from stepdice.rulebook.urls import build_calculator_url
from stepdice.ui.html import Html, h
from stepdice_site.model.calculators import get_calculator_game
from stepdice_site.model.site import Game, Site
from stepdice_site.pages.components import render_link_item
from stepdice_site.pages.page import RULES_HEADING

ODDS_TITLE = "Odds"
INDEX_DESCRIPTION = "Every calculator, with the rule behind each number."


class Link(NamedTuple):
    title: str
    description: str
    url: str


class Tool(NamedTuple):
    title: str
    description: str
    url: str
    menu_links: list[Link]  # empty for the rules, whose menu lists their pages


def build_index_url(game: Game) -> str:
    return f"site:{game.name}/calculators/"


def list_calculator_links(site: Site, game: Game, tool_name: str, first_name: str = "") -> list[Link]:
    """Return links to the calculator `first_name`, if given, and to the calculators of the tool in `game`."""
    names = [name for name in TOOL_CALCULATORS[tool_name] if get_calculator_game(name) == game.name]
    links = []
    for name in dict.fromkeys([first_name, *names]):
        if calculator := site.visible_calculators.get(name):
            target = calculator.tab_group or calculator
            links.append(Link(target.title, target.description, build_calculator_url(name)))
    return links


def list_odds_links(site: Site, game: Game) -> list[Link]:
    index_link = Link("All calculators", INDEX_DESCRIPTION, build_index_url(game))
    return [*list_calculator_links(site, game, "odds"), index_link]


def list_tools(site: Site, game: Game) -> list[Tool]:
    """A tool that has no calculator in `game` is omitted."""
    calculator_tools = (
        ("character", "Build one and play it", game.settings.build_calculator),
        ("fight", "Track turns and damage", game.settings.fight_calculator),
    )
    return [
        *(
            Tool(name.title(), description, links[0].url, links)
            for name, description, first_name in calculator_tools
            if (links := list_calculator_links(site, game, name, first_name))
        ),
        Tool(RULES_HEADING, "Every rule and table", f"site:{game.name}/#_rules", []),
        Tool(ODDS_TITLE, "The chance of any roll", build_index_url(game), list_odds_links(site, game)),
    ]


def render_link_cards(links: Iterable[Link]) -> Html:
    return h("ul.sd-cards", (render_link_item(*link) for link in links))

"""The page of each game's screen, with its default cards and the picker of all cards."""

from collections.abc import Iterator

from stepdice.games.generic.screen import SCREEN_TITLE, Screen, list_visible_pins
from stepdice.rulebook.entries import Entry
from stepdice.rulebook.urls import SCREEN_NAME, build_calculator_url
from stepdice.ui.components.controls import render_check_box
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.model.site import Game, Site
from stepdice_site.pages.components import render_page_header
from stepdice_site.pages.fact_lists import render_find_field
from stepdice_site.pages.page import REFERENCE_HEADING, Page
from stepdice_site.reference.cards import render_card

_DESCRIPTION = "The tables, rules and calculators that you want in front of you, on one page."


def _get_pinnable_titles(site: Site, game: Game) -> dict[str, str]:
    """Return calculator titles by name. Builders, sheets and trackers are too large to pin."""
    calculators = site.get_game_calculators(game.name)
    return {name: calculator.title for name, calculator in calculators.items() if not calculator.is_document}


def _render_calculator_card(name: str, title: str, content: Html | None = None) -> Html:
    link = h("a.sd-anchor", title, href=build_calculator_url(name))
    return h("div.sd-pin", h("div.sd-entry-head", h("h2", link)), content, data_pin=name)


def _iter_default_cards(site: Site, game: Game) -> Iterator[Html]:
    calculator_titles = _get_pinnable_titles(site, game)
    for name in list_visible_pins(
        site.calculators, site.library.rulebooks[game.name], Screen(pins=game.settings.screen_cards)
    ):
        if name in calculator_titles:
            yield _render_calculator_card(
                name, calculator_titles[name], site.render_calculator(name, f"_pin.{name}", {})
            )
        elif entry := site.entries[game.name].get(name):
            yield render_card(site, game.name, entry)


def _render_entry_checkbox(entry: Entry) -> Html:
    tag = "table" if entry.table else "introduction" if entry.kind in ("page", "game") else None
    return render_check_box([entry.title, tag and [" ", h("small", tag)]], False, value=entry.id)


def _render_picker(site: Site, game: Game) -> Html:
    calculator_titles = _get_pinnable_titles(site, game)
    groups = [
        (
            "Calculators",
            [render_check_box(title, False, value=name) for name, title in calculator_titles.items()],
        )
    ]
    groups += [
        (
            entries[0].title,
            [
                _render_entry_checkbox(entry)
                for entry in entries
                if not entry.hidden and entry.kind != "source" and not entry.parent_id
            ],
        )
        for entries in site.entries_by_page[game.name].values()
    ]
    return h(
        "details.sd-pin-picker",
        h("summary", "Pin tables, rules and calculators"),
        h(
            "div.sd-row",
            render_find_field(),
            h("button.sd-button", "Default cards", type="button", data_arrange="default"),
            h("button.sd-button", "Unpin all", type="button", data_arrange="unpin-all"),
        ),
        h(
            "div.sd-pin-picker-list",
            (
                h("fieldset.sd-group", h("legend", title), checkboxes)
                for title, checkboxes in groups
                if checkboxes
            ),
        ),
        h("template", (_render_calculator_card(name, title) for name, title in calculator_titles.items())),
    )


def iter_screen_pages(site: Site) -> Iterator[Page]:
    for game in site.visible_games.values():
        name = f"{game.name}.{SCREEN_NAME}"
        yield Page(
            path=build_calculator_url(name).removeprefix("site:"),
            title=SCREEN_TITLE,
            description=_DESCRIPTION,
            html=render_fragment(
                render_page_header(SCREEN_TITLE, None, game.short_title),
                h(
                    "div.sd-screen-tools",
                    site.prerender(name, "_screen")[0],
                    h("div.sd-calculator", _render_picker(site, game)),
                ),
                h("div.sd-screen", _iter_default_cards(site, game)),
            ),
            menu_heading=REFERENCE_HEADING,
            order=1,
            is_wide=True,
        )

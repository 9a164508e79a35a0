"""The menus, the tools of each game, and the tabs of grouped calculators."""

import re

import pytest

from stepdice.registry import CALCULATOR_MODULES
from stepdice.rulebook.urls import ANY_GAME, build_calculator_url
from stepdice_site.pages.navigation import Navigation
from stepdice_site.pages.tools import list_tools
from stepdice_site.reference.search import build_search_index
from tests.support.rule_sources import load_tiny_site


@pytest.fixture(scope="module")
def navigation(site, pages):
    return Navigation(site, list(pages.values()))


def list_current_urls(html):
    return re.findall(r'<a aria-current="page" href="([^"]*)"', html)


def test_every_page_but_a_calculator_is_in_its_menu(pages, navigation):
    calculator_urls = set(map(build_calculator_url, CALCULATOR_MODULES))
    for url in {f"site:{path}" for path in pages} - calculator_urls:
        assert list_current_urls(navigation.render_menu(url.removeprefix("site:"))) == [url]


def test_menu_lists_tools_and_collapses_rules_on_other_pages(navigation):
    menu = navigation.render_menu("serenity/calculators/surgery/")
    assert re.findall("<p>(.*?)</p>", menu) == ["Character", "Fight", "Odds", "Rules", "Reference"]
    assert list_current_urls(menu) == [build_calculator_url("serenity.passing-out")]
    assert build_calculator_url("serenity.autofire") not in menu
    assert "All rules" in menu
    assert "All rules" not in navigation.render_menu("serenity/rolls/")


def test_index_lists_every_calculator_of_its_game(site, pages):
    for game in site.visible_games:
        for name in site.get_game_calculators(game):
            assert f'href="{build_calculator_url(name)}"' in pages[f"{game}/calculators/"].html


def test_every_calculator_is_in_a_menu_a_tab_group_or_a_rule(site, pages, navigation):
    unreachable_names = []
    for name, calculator in site.calculators.items():
        game = name.partition(".")[0]
        html = navigation.render_menu(f"{game}/") + "".join(
            page.html for page in pages.values() if page.section == game and page.menu_heading == "Rules"
        )
        is_linked = build_calculator_url(name) in html or f'data-calculator="{name}"' in html
        if not (is_linked or calculator.tab_group or game == ANY_GAME):
            unreachable_names.append(name)
    assert unreachable_names == []


def test_each_tab_has_the_title_and_links_of_its_group(site, pages):
    tab_counts = {}
    for name, calculator in site.calculators.items():
        if group := calculator.tab_group:
            html = pages[build_calculator_url(name).removeprefix("site:")].html
            assert f">{group.title}</h1>" in html
            assert f'href="{build_calculator_url(name)}" aria-current="page"' in html
            assert all(site.calculators[other].tab_group == group for other in group.labels)
            tab_counts[group.title] = len(group.labels)
    assert tab_counts == {"Harm and healing": 14, "Hazards": 7, "Maneuvers": 5}


def test_game_without_calculators_has_rules_and_odds(tmp_path):
    site = load_tiny_site(tmp_path, "- {id: a, title: A, origin: document}")
    assert [tool.title for tool in list_tools(site, site.visible_games["tiny"])] == ["Rules", "Odds"]


def test_manual_is_absent_from_tabs_and_search(site, pages, navigation):
    assert "site:manual/" not in navigation.render_tabs("serenity/")
    assert "site:manual/" in navigation.render_tabs("manual/fields-serenity/")
    (script,) = build_search_index(site, pages, {"manual/": '<h1 id="a">Ship</h1>'}).values()
    assert "site:manual/" not in script

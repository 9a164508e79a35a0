import cProfile
import json
import pstats
import re
from collections import Counter
from html import escape, unescape

import pytest

from stepdice.registry import CALCULATOR_MODULES
from stepdice.rulebook.urls import build_calculator_url, build_rule_url
from stepdice_site.html_text import extract_text
from stepdice_site.pages.entries import render_entry_body
from stepdice_site.pages.navigation import Navigation
from tests.support.rule_sources import clear_value_cache, generate_pages_by_path, load_tiny_site


@pytest.fixture(scope="module")
def ids(pages):
    return {path: Counter(re.findall(r' id="([^"]*)"', page.html)) for path, page in pages.items()}


def test_every_entry_and_calculator_has_a_url(site, pages, ids):
    for game, entries in site.entries.items():
        for entry in entries.values():
            path, _, anchor = build_rule_url(game, entry).removeprefix("site:").partition("#")
            assert anchor in ids[path]
    for name in CALCULATOR_MODULES:
        assert f'data-calculator="{name}"' in pages[build_calculator_url(name).removeprefix("site:")].html
        assert name in ids[f"manual/fields-{name.partition('.')[0]}/"]


def test_ids_are_unique_and_links_resolve(pages, ids):
    for path, page in pages.items():
        assert [name for name, count in ids[path].items() if count > 1] == [], path
        assert {anchor for anchor, _ in page.outline} <= ids[path].keys()
        for is_site_url, target, anchor in re.findall(
            r'href="(?:(site:)([^"#?]*)[^"#]*|(?=#))#?([^"]*)"', page.html
        ):
            target_ids = ids[target if is_site_url else path]
            assert not anchor or "=" in anchor or anchor in target_ids, (path, target, anchor)


def test_each_game_has_an_index_a_glossary_and_rulings(site, pages):
    for game in site.entries:
        for entry in site.list_visible_entries(game):
            if entry.kind == "term":
                assert f'data-entry="{game}/{entry.id}"' in pages[f"{game}/glossary/"].html
            elif entry.kind not in ("game", "source"):
                assert build_rule_url(game, entry) in pages[f"{game}/a-z/"].html
            if entry.kind == "ruling":
                assert build_rule_url(game, entry) in pages["rulings/"].html
        assert pages[f"{game}/glossary/"].outline


def test_index_sorts_numbered_rulings_numerically(pages):
    numbers = re.findall(r'<li class="sd-alias">R(\d+): see', pages["alpha-omega/a-z/"].html)
    assert list(map(int, numbers)) == list(range(1, 41))


def test_field_reference_gives_bounds_and_defaults(pages):
    text = extract_text(pages["manual/fields-serenity/"].html.replace("</t", " </t"))
    assert "actions whole number, 1 to 10 1 " in text
    assert "success exact number" in text


def render_basics_page(directory, entries):
    return generate_pages_by_path(load_tiny_site(directory, entries))["tiny/basics/"].html


def test_origins_and_figures_are_labeled(tmp_path):
    html = render_basics_page(
        tmp_path,
        """
        - {id: a, title: A, origin: document, figure: 7-1}
        - {id: b, title: B, origin: public, sources: [wiki]}
        - {id: c, title: C, origin: ruling}
        - {id: d, title: D, origin: book}
        - {id: wiki, kind: source, title: A wiki, origin: public, values: {url: "https://example.org/w"}}
        """,
    )
    origins = [extract_text(line) for line in re.findall(r'<p class="sd-origin">.*?</p>', html)]
    assert origins[1:] == ["From the leaflet", "From a public source: A wiki", "Our ruling", "In the book"]
    assert '<a href="https://example.org/w" rel="noreferrer">A wiki</a>' in html
    assert "Figure 7-1" in html


def test_table_formats_bands_and_signs_and_has_row_ids(tmp_path):
    html = render_basics_page(
        tmp_path,
        """
        - id: range
          title: Range
          origin: book
          table:
            columns: {name: Name, feet: Feet, bonus: Bonus}
            bands: {feet: 1}
            signed: [bonus]
            rows:
              - {name: Point-blank, feet: [null, 0], bonus: 2, unseen: x}
              - {name: Near, feet: [1, 1], bonus: 0}
              - {name: Near, feet: [2, 2000], bonus: -2}
              - {name: Far, feet: [2001, null], bonus: null}
        """,
    )
    rows = re.findall(r'<tr id="([^"]*)">(.*?)</tr>', html)
    assert [(name, re.findall(r">([^<]+)<", cells)) for name, cells in rows] == [
        ("range--point-blank", ["Point-blank", "0 or less", "+2"]),
        ("range--near", ["Near", "1", "0"]),
        ("range--near--2", ["Near", "2–2,000", "−2"]),
        ("range--far", ["Far", "2,001 or more", "—"]),
    ]


def test_facts_are_rendered_with_sort_data(tmp_path):
    gear = """\
        - {id: gear, kind: page, title: Gear, origin: book, values: {facts: {cost: Cost, weight: Weight}}}
        - {id: club, title: Club, origin: book, values: {cost: "{{price}}", price: 3, weight: null}}
        """
    html = generate_pages_by_path(load_tiny_site(tmp_path, gear=gear))["tiny/gear/"].html
    assert json.loads(unescape(re.search(r'data-order="([^"]*)"', html)[1])) == {"cost": [["3", 3]]}
    assert '<dl class="sd-facts"><div><dt>Cost</dt><dd>3</dd></div></dl>' in html


def test_related_entries_exclude_terms_examples_and_hidden_entries(tmp_path):
    site = load_tiny_site(
        tmp_path,
        """
        - {id: aim, title: Aim, origin: book, prose: "[[aim]] [[ties]]"}
        - {id: ties, kind: ruling, title: Ties, origin: ruling}
        - {id: steady, kind: asset, title: Steady, origin: book, values: {helps: [aim]}}
        - {id: wind, title: Wind, origin: book, prose: "[[aim]]"}
        - {id: word, kind: term, title: Word, origin: book, prose: "[[aim]]"}
        - {id: gone, title: Gone, origin: book, hidden: true, prose: "[[aim]]"}
        - {id: thug, kind: extra, title: Thug, origin: ruling, prose: "[[aim]]"}
        """,
    )
    assert "Our example" in generate_pages_by_path(site)["tiny/basics/"].html
    lines = re.findall(r'<p class="sd-related">.*?</p>', generate_pages_by_path(site)["tiny/basics/"].html)
    assert [extract_text(line) for line in lines] == ["Related Ties · Steady · Wind"]


def test_trailing_embed_follows_the_table_and_appears_only_on_its_own_page(tmp_path):
    site = load_tiny_site(
        tmp_path,
        """
        - id: aim
          title: Aim
          origin: book
          table: {columns: {a: A}, rows: [{a: 1}]}
          prose: |
            First.

            ::calculator any-game.dice {dice: d4}

            Second.

            ::calculator any-game.dice {dice: d20}
        """,
    )
    html = generate_pages_by_path(site)["tiny/basics/"].html
    offsets = [html.index(part) for part in ("First", "with 1d4", "Second", "aim--1", "with 1d20")]
    assert offsets == sorted(offsets)
    assert not re.search(
        "calculator|template| id=", render_entry_body(site, "tiny", site.entries["tiny"]["aim"])
    )


def test_markup_is_escaped_everywhere(tmp_path):
    markup = '<x-y z="1">'
    text = json.dumps(markup)
    values = f"{{tagline: {text}, document: {text}}}"
    game = f"- {{id: game, kind: game, title: {text}, origin: document, values: {values}}}"
    page = f"""\
        - {{id: page, kind: page, title: {text}, origin: book, prose: {text},
           values: {{facts: {{a: {text}}}}}}}
        - {{id: wiki, kind: source, title: {text}, origin: public, values: {{url: 'https://a.example/"><x-y>'}}}}
        - id: rule
          kind: ruling
          title: {text}
          origin: public
          sources: [wiki]
          aliases: [{text}]
          figure: {text}
          values: {{a: {text}}}
          table: {{columns: {{a: {text}}}, rows: [{{a: {text}}}]}}
          prose: "[[rule]] {{{{a}}}}"
        """
    site = load_tiny_site(tmp_path, game=game, page=page)
    pages = generate_pages_by_path(site)
    navigation = Navigation(site, list(pages.values()))
    all_html = "".join(
        page.html + navigation.render_menu(path) + navigation.render_tabs(path)
        for path, page in pages.items()
    )
    assert "<x-y" not in all_html
    assert escape(markup) in all_html


def test_call_count_is_linear_in_the_number_of_rules(tmp_path):
    def count_calls(page_count):
        def format_page(page_index):
            rules = (
                f"- {{id: r{page_index}-{rule_index}, title: R, origin: book, "
                f"prose: '[[r0-0]] [[r{page_index}-0]] d6 {page_index}.{rule_index}'}}\n"
                for rule_index in range(5)
            )
            return f"- {{id: p{page_index}, kind: page, title: Page, origin: book}}\n" + "".join(rules)

        clear_value_cache()
        with cProfile.Profile() as profile:
            site = load_tiny_site(
                tmp_path / str(page_count),
                **{f"p{page_index}": format_page(page_index) for page_index in range(page_count)},
            )
            pages = generate_pages_by_path(site)
            navigation = Navigation(site, list(pages.values()))
            assert all(map(navigation.render_menu, pages))
        return pstats.Stats(profile).total_calls

    count_calls(40)  # warms the HTML escape cache equally for every page_count
    baseline = count_calls(0)
    assert count_calls(40) - baseline <= 11 * (count_calls(4) - baseline)


def test_field_reference_gives_layout_labels_and_only_reply_fields(pages):
    text = extract_text(pages["manual/fields-alpha-omega/"].html.replace("</t", " </t"))
    assert "needed Difficulty Rating." in text
    assert "combatants mapping to CombatantSummary" in text
    assert "CombatantStatus" not in text

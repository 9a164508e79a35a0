"""Folded rulings, provenance, value labels and the initial input of embedded calculators."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from stepdice.library import load_default_library
from stepdice.prerender import render_initial_page
from stepdice_site.reference.cards import render_card
from stepdice_site.sources import SourceError
from tests.support.rule_sources import generate_pages_by_path, load_tiny_site

RULES_YAML = """
    - {id: ties, kind: ruling, title: Ties, origin: ruling, under: aim, prose: "A tie hits. [[aim]]"}
    - id: aim
      title: Aim
      origin: document
      values: {most: 3}
      prose: Take your time.
      edge_cases: After {{most}} turns, stop.
      source_note: The leaflet is smudged.
    """
OTHER_PAGE_YAML = """\
    - {id: other, kind: page, title: Other, origin: document}
    - {id: wind, kind: ruling, title: Wind, origin: ruling, under: aim, prose: Wind spoils it.}
    """


def parse_page(site, path="tiny/basics/"):
    return LexborHTMLParser(generate_pages_by_path(site)[path].html)


def list_ids(dom, selector):
    return [node.id for node in dom.css(f"{selector} [id]")]


def test_rulings_and_notes_are_folded_under_their_rule(tmp_path):
    site = load_tiny_site(tmp_path, RULES_YAML, other=OTHER_PAGE_YAML)
    dom = parse_page(site)
    fold = dom.css_first('[data-entry="tiny/aim"] > details.sd-rulings:not([open])')
    assert all(text in fold.text() for text in ("After 3 turns, stop.", "A tie hits.", "Wind spoils it."))
    assert list_ids(dom, ".sd-entries") == ["aim", "ties"]
    assert generate_pages_by_path(site)["tiny/basics/"].outline == (("aim", "Aim"),)
    assert list_ids(parse_page(site, "tiny/other/"), ".sd-entries") == ["wind"]
    assert "smudged" in dom.css_first(".sd-entry-foot > details.sd-provenance:not([open])").text()
    assert not dom.css(".sd-related")
    rulings_text = parse_page(site, "rulings/").text()
    assert "After 3 turns" in rulings_text
    assert "Take your time" not in rulings_text


def test_rulings_and_notes_stay_off_cards_and_out_of_the_html_that_sheets_show(tmp_path):
    site = load_tiny_site(tmp_path, RULES_YAML)
    card = render_card(site, "tiny", site.entries["tiny"]["aim"])
    assert "From the leaflet" in card
    assert [text for text in ("Ties", "turns", "smudged") if text in card] == []
    assert [text for text in ("turns", "smudged") if text in json.dumps(site.compiled_rules)] == []
    picker = parse_page(site, "tiny/screen/").css_first(".sd-pin-picker").text()
    assert ("Aim" in picker, "Ties" in picker) == (True, False)


def test_ruling_stands_alone_if_its_rule_is_hidden(tmp_path):
    site = load_tiny_site(tmp_path, RULES_YAML, {"tiny/mine.yaml": "- {id: aim, hidden: true}"})
    assert list_ids(parse_page(site), ".sd-entries > .sd-entry") == ["ties"]


def test_edited_note_is_not_served_from_the_cache(tmp_path):
    parse_page(load_tiny_site(tmp_path, RULES_YAML))
    assert "torn" in parse_page(load_tiny_site(tmp_path, RULES_YAML.replace("smudged", "torn"))).text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("under: aim", "under: aims", "2: ties.under: no entry has the id “aims”; did you mean “aim”"),
        ("under: aim", "under: ties", "2: ties.under: expected .* not itself folded"),
        ("{{most}}", "{{least}}", "8: aim.edge_cases: value of nothing"),
        ("The leaflet is smudged.", '"::calculator any-game.dice"', "9: aim.source_note: expected no calc"),
    ],
)
def test_invalid_fold_is_reported(tmp_path, old, new, message):
    with pytest.raises(SourceError, match=f"basics.yaml:{message}"):
        load_tiny_site(tmp_path, RULES_YAML.replace(old, new))


def test_values_are_displayed_by_their_labels(tmp_path):
    gear = """\
        - {id: gear, kind: page, title: Gear, origin: book, labels: {two_hands: Two-handed},
           values: {view: table, facts: {grip: Grip}}}
        - {id: club, title: Club, origin: book, values: {grip: [one_hand, two_hands]}}
        - {id: swing, title: Swing, origin: book, values: {dice: both, tool: club}, labels: {both: both dice},
           prose: "{{dice}}, {{swing.dice}}, {{tool:title}}"}
        """
    dom = parse_page(load_tiny_site(tmp_path, gear=gear), "tiny/gear/")
    assert dom.css_first(".sd-list-table[data-shown] td").text() == "One hand, Two-handed"
    assert dom.css_first("dd").text() == "One hand, Two-handed"
    options = dom.css('[name="grip.is"] option')
    assert [(option.attributes["value"], option.text()) for option in options[1:]] == [
        ("one_hand", "One hand"),
        ("two_hands", "Two-handed"),
    ]
    assert "both dice, both dice, Club" in dom.text()


def test_embedded_calculator_states_its_preset_by_label():
    preset = {"aim": 3, "all_out": True, "cover": "near-total"}
    dom = LexborHTMLParser(render_initial_page(load_default_library(), "serenity.attack", "a", preset)[0])
    aim, all_out, cover = (node.text() for node in dom.css(".sd-preset strong"))
    assert aim.endswith(": 3")
    assert all_out.startswith("All-out")
    assert "Near-total" in cover
    assert "Weapon: Pistol" in dom.css_first(".sd-preset").text()
    assert "sd-preset" not in render_initial_page(load_default_library(), "serenity.attack", "a")[0]

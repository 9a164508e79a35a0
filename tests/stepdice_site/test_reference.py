"""The generated data behind search, previews, fact lists and the screen."""

import json
import re
from html import unescape

import pytest

from stepdice_site.generation import generate_data_files
from stepdice_site.reference.search import build_search_index
from stepdice_site.sources import compile_rules
from tests.support.rule_sources import GAME_YAML, generate_pages_by_path, load_tiny_site, write_files

RULES = """
- {id: light, title: Light, origin: document, figure: "2-1", prose: "Roll {{dice}}.", values: {dice: 2d6},
   table: {columns: {feet: Feet, dice: Dice}, rows: [{feet: 10, dice: d4}]}}
- {id: secret, title: Secret, origin: document, prose: Hush.}
"""
GEAR = """
- {id: gear, kind: page, title: Gear, origin: document, values: {facts: {damage: Damage, uses: Uses}}}
- {id: carrying, title: Carrying, origin: document}
- {id: axe, kind: tool, title: Axe, origin: document, values: {damage: 2d4 W, uses: [Chop, Throw]},
   prose: "{{uses}}"}
- {id: pole, kind: tool, title: Pole, origin: document, values: {damage: d8 B}}
- {id: rope, kind: tool, title: Rope, origin: document}
- {id: saw, kind: tool, title: Secret saw, origin: document, values: {damage: d2}}
"""
HOUSE_RULES = """
- {id: game, values: {screen: [secret, light, any-game.dice, gear]}}
- {id: secret, hidden: true}
- {id: saw, hidden: true}
- {id: light, values: {dice: 3d6}}
"""


@pytest.fixture
def site(tmp_path):
    return load_tiny_site(tmp_path, RULES, {"tiny/changes.yaml": HOUSE_RULES}, gear=GEAR, game=GAME_YAML)


def parse_data_script(script):
    return json.loads(script.partition("=")[2])


def test_search_index_has_entries_rows_and_list_items_with_house_rules_applied(site):
    (script,) = build_search_index(site, generate_pages_by_path(site), {}).values()
    records = {record["title"]: record for record in parse_data_script(script)["records"]}
    assert records["Light"]["text"] == "Roll 3d6. Table: Feet, Dice."
    assert records["Light"]["within"] == "Basics · Figure 2-1 · House rule"
    assert records["Feet 10"]["address"] == "site:tiny/basics/#light--10"
    assert records["Throw"]["text"] == "One of the uses of Axe."
    assert records["Any dice"]["sort"] == "calculator"
    assert "secret" not in script.casefold()


def test_markdown_page_is_indexed_by_section(site):
    html = '<h1 id="a">Dice</h1><p>First.</p><h2 id="more">More <code>dice</code></h2><p>Second.</p>'
    page = generate_pages_by_path(site)["rulings/"]
    (script,) = build_search_index(site, {"rulings/": page}, {"rulings/": html}).values()
    assert [
        (record["address"], record["title"], record["text"])
        for record in parse_data_script(script)["records"][-2:]
    ] == [
        ("site:rulings/", "Dice", "First."),
        ("site:rulings/#more", "More dice", "Second."),
    ]


def test_cards_and_default_screen_omit_hidden_entries(site):
    cards = parse_data_script(generate_data_files(site)["assets/lookup/tiny.js"])
    screen = generate_pages_by_path(site)["tiny/screen/"].html
    assert "3d6" in cards["light"]
    assert "Pole" in cards["gear"]
    assert re.findall(r'data-pin="([^"]*)"', screen.partition('"sd-screen"')[2]) == [
        "light",
        "any-game.dice",
        "gear",
    ]
    assert "secret" not in f"{cards}{screen}".casefold()
    assert "Not shown" not in screen


def test_fact_list_includes_its_kind_and_sorts_dice_by_mean(site):
    html = generate_pages_by_path(site)["tiny/gear/"].html
    rows = {
        entry_id: json.loads(unescape(data))
        for entry_id, data in re.findall(r'data-of="(.*?)" data-order="(.*?)"', html)
    }
    assert rows == {
        "tiny/axe": {"damage": [["2d4 W", 5]], "uses": [["Chop", None], ["Throw", None]]},
        "tiny/pole": {"damage": [["d8 B", 4.5]]},
        "tiny/rope": {},
    }
    assert re.search(r'name="damage.is".*?>Any<.*?>d8 B<.*?>2d4 W<', html)
    assert "sd-filters" not in generate_pages_by_path(site)["tiny/basics/"].html


@pytest.mark.parametrize("prose", ["", "For digging.", "Good to {{uses}}."])
def test_new_entry_displays_and_indexes_the_lists_that_its_kind_displays(tmp_path, prose):
    values = "{uses: [Dig, Pry], unread: [Secret]}"
    house_files = {
        "tiny/a.yaml": f"- {{id: spade, kind: tool, title: Spade, values: {values}, prose: '{prose}'}}"
    }
    site = load_tiny_site(tmp_path, RULES, house_files, gear=GEAR)
    assert site.entries["tiny"]["spade"].html.count("Dig, Pry") == 1
    assert "Secret" not in site.entries["tiny"]["spade"].html
    (script,) = build_search_index(site, {}, {}).values()
    records = {record["title"]: record for record in parse_data_script(script)["records"]}
    assert records["Pry"]["address"] == "site:tiny/gear/#spade"


def test_group_skill_displays_its_specialties(tmp_path):
    skill = "- {id: cooking, kind: skill, title: Cooking, values: {specialties: [Baking, Protein]}}"
    entries = compile_rules(write_files(tmp_path, {"serenity/a.yaml": skill}))["games"]["serenity"]
    assert [entry["html"] for entry in entries if entry["id"] == "cooking"] == [
        "<p>Specialties: Baking, Protein.</p>"
    ]

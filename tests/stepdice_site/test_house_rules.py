import pytest

from stepdice_site.compiler.drafts import merge_values
from stepdice_site.sources import SourceError
from tests.support.rule_sources import generate_pages_by_path, load_tiny_site, write_files

BASE_RULES = """
    - {id: aim, title: Aim, origin: document, values: {most: 3, steps: 1},
       prose: "Up to {{most}}, with a [[club]]."}
    - {id: chart, title: Chart, origin: book, table: {columns: {a: A}, rows: []}}
    """
GEAR = """\
    - {id: gear, kind: page, title: Gear, origin: document}
    - {id: club, kind: weapon, title: Club, origin: document}
    """


def load_with_house_rules(directory, text, name="tiny/mine.yaml"):
    return load_tiny_site(directory, BASE_RULES, {name: text}, gear=GEAR)


def test_mappings_merge_and_other_values_are_replaced():
    base = {"a": {"b": 1, "c": [1, 2], "d": {"e": 1}}, "f": 1}
    assert merge_values(base, {"a": {"c": [3], "d": None}, "f": None}) == {"a": {"b": 1, "c": [3]}, "f": None}


def test_overridden_value_is_rendered_marked_and_listed(tmp_path):
    site = load_with_house_rules(tmp_path, "- {id: aim, values: {most: 5}}")
    pages = generate_pages_by_path(site)
    assert site.entries["tiny"]["aim"].values == {"most": 5, "steps": 1}
    for path in ("tiny/basics/", "tiny/house-rules/"):
        assert "Up to 5" in pages[path].html
        assert pages[path].html.count('data-badge="house"') == 1
    assert "From the leaflet, changed by this group" in pages["tiny/basics/"].html


def test_house_rules_page_is_absent_without_house_rules(tmp_path):
    assert "tiny/house-rules/" not in generate_pages_by_path(load_tiny_site(tmp_path, BASE_RULES, gear=GEAR))


def test_filled_in_chart_loses_its_book_badge(tmp_path):
    html = generate_pages_by_path(load_with_house_rules(tmp_path, "- {id: chart, table: {rows: [{a: 9}]}}"))[
        "tiny/basics/"
    ].html
    assert 'id="chart--9"' in html
    assert 'data-badge="book"' not in html


@pytest.mark.parametrize(
    ("name", "text", "page"),
    [
        ("mine", "- {id: new, kind: weapon, title: New}", "gear"),
        ("mine", "- {id: new, title: New}", "house-rules"),
        ("Basics", "- {id: new, kind: weapon, title: New}", "basics"),
        ("Règles à nous", "- {id: own, kind: page, title: Own}\n- {id: new, title: New}", "regles-a-nous"),
    ],
)
def test_new_entry_is_assigned_a_page(tmp_path, name, text, page):
    site = load_with_house_rules(tmp_path, text, f"tiny/{name}.yml")
    assert site.entries["tiny"]["new"].origin == "house"
    assert 'id="new"' in generate_pages_by_path(site)[f"tiny/{page}/"].html


@pytest.mark.parametrize("hidden_id", ["club", "gear"])
def test_hidden_entry_resolves_but_is_not_listed_or_linked(tmp_path, hidden_id):
    site = load_with_house_rules(tmp_path, f"- {{id: {hidden_id}, hidden: true}}")
    pages = generate_pages_by_path(site)
    assert site.library.rulebooks["tiny"].get_entry("club").hidden
    assert "with a Club." in pages["tiny/basics/"].html
    assert not any("tiny/club" in page.html for page in pages.values())
    assert ("tiny/gear/" in pages) == (hidden_id == "club")


def test_hidden_game_has_no_page_or_link(tmp_path):
    pages = generate_pages_by_path(load_with_house_rules(tmp_path, "- {id: game, hidden: true}"))
    assert not any("tiny/" in page.path + page.html for page in pages.values())


@pytest.mark.parametrize(
    ("name", "text", "expected_message"),
    [
        (
            "tiny/a.yaml",
            "- {id: aimm, values: {most: 4}}",
            "a.yaml:1: no entry has the id .* did you mean “aim”",
        ),
        (
            "tiny/a.yaml",
            "- id: aim\n  values: {mots: 4}",
            "a.yaml:2: .*nothing reads this; expected one of most, steps",
        ),
        ("tiny/a.yaml", "- {id: axe, kind: wepon, title: Axe}", "a.yaml:1: .*weapon, not “wepon”"),
        ("tiny/a.yaml", "- {id: aim, prose: '::calculator any-game.dice {x: 1}'}", "a.yaml:1: bad preset"),
        ("tinny/a.yaml", "- {id: aim}", "a.yaml:1: there is no game .* did you mean “tiny”"),
        ("a.yaml", "- {id: aim}", "a.yaml:1: expected this file in a game's folder"),
        ("assets/game.yaml", "- {id: game, kind: game, title: A}", "the site uses “assets”"),
    ],
)
def test_ineffective_house_rule_is_rejected(tmp_path, name, text, expected_message):
    with pytest.raises(SourceError, match=expected_message):
        load_with_house_rules(tmp_path, text, name)


def test_new_value_is_valid_if_a_placeholder_uses_it(tmp_path):
    site = load_with_house_rules(tmp_path, "- {id: aim, values: {cost: 4}, prose: 'Costs {{cost}}.'}")
    assert site.entries["tiny"]["aim"].html == "<p>Costs 4.</p>"


HIDE_AIM = "- {id: aim, hidden: true}"


@pytest.mark.parametrize(
    "name", ["tiny/ours.yaml.txt", "tiny/ours.txt", "tiny/more/ours", "tiny/ours.yam", "ours.yml.txt"]
)
def test_rules_in_a_file_without_a_yaml_extension_are_reported(tmp_path, name):
    with pytest.raises(SourceError, match=f"{name}:1: expected a file name that ends in .yaml"):
        load_with_house_rules(tmp_path, HIDE_AIM, name)


def test_documentation_and_editor_backups_are_ignored(tmp_path):
    files = dict.fromkeys(("README.md", "tiny/a.yaml~", "tiny/a.yaml.bak", "tiny/.a.yaml.swp"), HIDE_AIM)
    site = load_tiny_site(tmp_path, BASE_RULES, files | {"tiny/notes.txt": "Ask Mal."}, gear=GEAR)
    assert not site.entries["tiny"]["aim"].hidden


@pytest.mark.parametrize("duplicate", ["Tiny", "tiny.old", "tiny_"])
def test_second_directory_for_a_game_is_reported(tmp_path, duplicate):
    files = {"tiny/a.yaml": HIDE_AIM, f"{duplicate}/b.yaml": "- {id: club, hidden: true}"}
    if (write_files(tmp_path / "house", files) / "tiny/b.yaml").exists():
        pytest.skip("the file system ignores case")
    with pytest.raises(
        SourceError, match=f"{duplicate}/b.yaml:1: “{duplicate}” and “tiny” are folders of one game"
    ):
        load_tiny_site(tmp_path, BASE_RULES, files, gear=GEAR)


def test_new_entries_follow_their_kind_and_precede_the_rulings(tmp_path):
    gear = """\
        - {id: gear, kind: page, title: Gear, origin: document}
        - {id: club, kind: weapon, title: Club, origin: document}
        - {id: coat, kind: armor, title: Coat, origin: document}
        - {id: reach, kind: ruling, title: Reach, origin: ruling}
        """
    house_files = {
        "tiny/gear.yaml": "- {id: rust, kind: ruling, title: Rust}\n- {id: haggling, title: Haggling}",
        "tiny/mine.yaml": "- {id: saw, kind: weapon, title: Saw}\n- {id: axe, kind: weapon, title: Axe}",
    }
    site = load_tiny_site(tmp_path, BASE_RULES, house_files, gear=gear)
    outline = generate_pages_by_path(site)["tiny/gear/"].outline
    assert [entry_id for entry_id, _ in outline] == [
        "club",
        "saw",
        "axe",
        "coat",
        "haggling",
        "reach",
        "rust",
    ]

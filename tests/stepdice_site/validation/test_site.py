import pytest

from stepdice_site.model.declarations import find_declarations
from stepdice_site.sources import SourceError, checked, compile_rules
from tests.support.rule_sources import (
    PAGE_YAML,
    extract_manual_files,
    load_tiny_site,
    read_manual_page,
    write_files,
)


def collect_diagnostics(load):
    with pytest.raises(SourceError) as error:
        load()
    return [
        (location.file.rpartition("/")[2], location.line, message)
        for location, message in error.value.diagnostics
    ]


def format_rule(*lines):
    """Return an entry on lines 2 to 4, followed by `lines` from line 5."""
    return "- id: aim\n  title: Aim\n  origin: document\n" + "".join(f"  {line}\n" for line in lines)


def format_banded_rule(*bands, step=1):
    rows = (f"    - {{feet: {band}}}" for band in bands)
    return format_rule("table:", "  columns: {feet: Feet}", f"  bands: {{feet: {step}}}", "  rows:", *rows)


@pytest.mark.parametrize(
    ("entries", "line", "expected_message"),
    [
        (format_rule("porse: Hello"), 5, "aim.porse: unknown field; expected one of id, title"),
        (format_rule("html: <b>"), 5, "the build fills it in"),
        (format_rule("title: Again"), 5, "the key “title” is given twice"),
        (format_rule() + format_rule(), 5, "“aim” is already used at"),
        ("- {id: Trick Shot, title: X}", 2, "lower case with hyphens, such as “trick-shot”"),
        ("- just words", 2, "expected an entry with an id"),
        ("- {id: aim, title: Aim}", 2, "aim.origin: origin is required"),
        ("- {id: aim, title: Aim, origin: public}", 2, "expected “sources” for a public origin"),
        (format_rule("sources: [basics]"), 5, "expected the id of a source, not “basics”"),
        (format_rule("kind: big gun"), 5, "a kind in lower case"),
        (format_rule("kind: page"), 5, "only as the first entry"),
        (format_rule("kind: source", "values: {url: 'javascript:go()'}"), 6, "starts with https://"),
        (format_rule("prose: |", "  One.", "", "  See [[basic]]."), 8, "“basic”; did you mean “basics”?"),
        (format_rule("prose: See [[other/aim]]."), 5, "link to nothing"),
        (format_rule("prose: See [[tiny.aim]]."), 5, "there is no calculator"),
        (format_rule("values: {most: 3}", "prose: Up to {{mots}}."), 6, "no “mots”; expected one of most"),
        (format_rule("values: {most: '{{basics.most}}'}"), 5, "value of nothing"),
        (format_rule("values: {a: '{{b}}', b: '{{a}}'}"), 5, "a single value that is written out"),
        (format_rule("prose: Roll 2d1."), 5, "a die has 2 to 100 sides"),
        (format_rule("prose: '::calculator any-game.die'"), 5, "did you mean “any-game.dice”?"),
        (
            format_rule("prose: '::calculator any-game.dice {dice: x}'"),
            5,
            "bad preset for any-game.dice: dice",
        ),
        (format_rule("prose: '::calculator any-game.dice {dies: d6}'"), 5, "dies: unknown field"),
        (format_rule("prose: '::calculator any-game.dice d6'"), 5, "expected a preset such as"),
        (
            format_rule("table:", "  columns: {a: A, b: B}", "  rows:", "  - {a: 1}"),
            8,
            "a missing cell: expected b",
        ),
        (format_rule("table:", "  columns: {a: A}", "  rows:", "  - {a: '[[no]]'}"), 8, "link to nothing"),
        (format_rule("table: {columns: {a: A}, rows: [], signed: [b]}"), 5, "expected one of a, not “b”"),
        (format_banded_rule([1, 5], [7, 9]), 10, "a gap: expected this band to start at 6"),
        (format_banded_rule([5, 9], [1, 5]), 9, "an overlap: expected this band to start at 6"),
        (format_banded_rule([0, 0.2], [0.4, 1], step=0.1), 10, "a gap: expected this band to start at 0.3"),
        (format_banded_rule("[1, null]", [7, 9]), 10, "no band above an open-ended one"),
        (format_banded_rule([5, 1]), 9, "expected [low, high]"),
        (format_banded_rule(5), 9, "expected [low, high]"),
    ],
)
def test_error_is_reported_with_its_line(tmp_path, entries, line, expected_message):
    diagnostics = collect_diagnostics(lambda: load_tiny_site(tmp_path, entries))
    assert {diagnostic[:2] for diagnostic in diagnostics} == {("basics.yaml", line)}
    assert expected_message in diagnostics[0][2]


def test_bands_may_be_descending_open_ended_and_decimal(tmp_path):
    site = load_tiny_site(
        tmp_path, format_banded_rule("[0.4, null]", [0.1, 0.3], "[null, 0]", "null", step=0.1)
    )
    assert len(site.entries["tiny"]["aim"].table.rows) == 4


def test_all_errors_are_reported_and_an_invalid_entry_is_still_a_link_target(tmp_path):
    entries = format_rule("prose: '[[cover]] [[nothing]] d0'") + "- {id: cover}"
    diagnostics = collect_diagnostics(
        lambda: load_tiny_site(tmp_path, entries, other="- {id: a, title: A, origin: book}", bad="a: b: c")
    )
    assert [diagnostic[:2] for diagnostic in diagnostics] == [
        ("bad.yaml", 1),
        *[("basics.yaml", 5)] * 2,
        *[("basics.yaml", 6)] * 2,
        ("other.yaml", 1),
    ]


def test_reserved_page_name_is_rejected(tmp_path):
    diagnostics = collect_diagnostics(
        lambda: load_tiny_site(tmp_path, calculators=PAGE_YAML.replace("basics", "mine"))
    )
    assert diagnostics == [
        ("calculators.yaml", 1, "mine: expected another name for this file: the site uses “calculators”")
    ]


def test_game_settings_must_reference_existing_names(tmp_path):
    game = "- id: game\n  kind: game\n  title: T\n  origin: book\n  values:\n"
    game += "    screen: [nope]\n    fight: basics\n    tagine: x"
    assert [line for _, line, _ in collect_diagnostics(lambda: load_tiny_site(tmp_path, game=game))] == [
        6,
        7,
        8,
    ]


def test_declared_values_are_parsed_with_their_types(tmp_path):
    house_rules = """\
        - id: extraordinary-success
          values: {margin: lots}
        - id: steps
          table:
            rows:
              - {step: 1, die: d2}
              - {step: 2, die: four}
        - id: plot-points
          values: {begin: 3}
        - {id: zapper, kind: weapon, title: Zapper, values: {damage: d6}}
        """
    write_files(tmp_path, {"serenity/a.yaml": house_rules})
    diagnostics = {
        line: message
        for file, line, message in collect_diagnostics(lambda: checked(tmp_path))
        if file == "a.yaml"
    }
    assert "expected a number" in diagnostics[2]
    assert "expected dice" in diagnostics[7]
    assert "unknown field" in diagnostics[9]
    assert "such as d6 W" in diagnostics[10]


def test_calculator_exception_is_attributed_to_its_house_rule(tmp_path):
    house_rules = (
        "- {id: game, values: {short: Ours}}\n- {id: skill-costs, table: {rows: []}}\n- {id: steps, title: S}"
    )
    write_files(tmp_path, {"serenity/a.yaml": house_rules})
    assert [diagnostic[:2] for diagnostic in collect_diagnostics(lambda: checked(tmp_path))] == [
        ("a.yaml", 2)
    ]


def test_declarations_are_found_for_games_with_mechanics():
    assert "extraordinary-success" in {
        getattr(declaration, "entry_id", "") for declaration in find_declarations("serenity")
    }
    assert find_declarations("alpha-omega")
    assert find_declarations("tiny") == []


def test_compile_rules_tolerates_broken_links(tmp_path):
    write_files(tmp_path, {"serenity/a.yaml": "- {id: botch, prose: 'See [[not-yet]].'}"})
    botch = next(entry for entry in compile_rules(tmp_path)["games"]["serenity"] if entry["id"] == "botch")
    assert botch["html"] == "<p>See not yet.</p>"


def test_manual_quotes_actual_diagnostics(tmp_path, monkeypatch):
    files = extract_manual_files("rule-sources.md").items()
    invalid_files = {
        path: f"# {path}\n" + text.replace("[[light|", "[[lihgt|").replace("[11,", "[12,")
        for path, text in files
    }
    monkeypatch.chdir(write_files(tmp_path, invalid_files))
    with pytest.raises(SourceError) as error:
        checked(tmp_path / "house_rules")
    assert f"```text\n{error.value}\n```" in read_manual_page("rule-sources.md")

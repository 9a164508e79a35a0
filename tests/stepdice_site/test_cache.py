"""After any edit, a build with cached values gives the same output as one without."""

import pytest

from stepdice_site import cache
from stepdice_site.generation import generate_data_files
from stepdice_site.sources import SourceError
from tests.support.rule_sources import clear_value_cache, generate_pages_by_path, load_tiny_site

ENTRIES = """
- {id: reach, title: Reach, origin: document, values: {feet: 5}}
- id: swing
  title: Swing
  origin: document
  table: {columns: {name: Name}, rows: [{name: "[[other/far]] is {{other/far.feet}}"}]}
  prose: "[[reach]] is {{reach.feet}}, and [[other/far]] is {{other/far.feet}}."
"""
OTHER_GAME = "- {id: game, kind: game, title: Other}\n- {id: far, title: Far, values: {feet: 50}}\n"


def generate_output(directory, house_rule="", other_game=OTHER_GAME):
    site = load_tiny_site(
        directory, ENTRIES, {"tiny/changes.yaml": house_rule, "other/game.yaml": other_game}
    )
    return generate_pages_by_path(site), generate_data_files(site)


@pytest.fixture(autouse=True)
def isolate_value_cache(monkeypatch):
    monkeypatch.setattr(cache, "_current_values", {})
    monkeypatch.setattr(cache, "_previous_values", {})


@pytest.mark.parametrize(
    "edit",
    [
        {"house_rule": "- {id: reach, values: {feet: 6}}"},
        {"house_rule": "- {id: reach, title: Arm's length}"},
        {"house_rule": "- {id: reach, hidden: true}"},
        {"other_game": OTHER_GAME.replace("50", "60")},
        {"other_game": OTHER_GAME.replace("Far", "Distant")},
        {"other_game": OTHER_GAME.replace("Other", "Other, hidden: true")},
    ],
)
def test_edit_invalidates_dependent_pages(tmp_path, edit):
    before, _ = generate_output(tmp_path)
    after = generate_output(tmp_path, **edit)
    clear_value_cache()
    assert after == generate_output(tmp_path, **edit)
    assert after[0]["tiny/basics/"] != before["tiny/basics/"]


def test_cached_prose_reports_its_errors_again(tmp_path):
    generate_output(tmp_path)
    for _ in range(2):
        with pytest.raises(SourceError) as error:
            generate_output(tmp_path, other_game=OTHER_GAME.replace("feet", "yards"))
        assert len(error.value.diagnostics) == 2


def test_values_persist_unless_the_file_is_corrupt(tmp_path):
    cache.get_cached_value("sum", lambda: "first")
    cache.save_values(file := tmp_path / "results")
    for content, expected in ((file.read_bytes(), "first"), (file.read_bytes()[:-3], "second")):
        clear_value_cache()
        file.write_bytes(content)
        cache.load_values(file)
        assert cache.get_cached_value("sum", lambda: "second") == expected


def test_value_count_is_bounded(monkeypatch):
    monkeypatch.setattr(cache, "MAX_VALUE_COUNT", 10)
    for number in range(21):
        cache.get_cached_value(number, lambda: "first")
    assert [cache.get_cached_value(number, lambda: "again") for number in (20, 0)] == ["first", "again"]

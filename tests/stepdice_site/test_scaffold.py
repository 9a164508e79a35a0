import doctest
import json
import subprocess
import sys
from fractions import Fraction

import pytest

import stepdice
from stepdice.prerender import render_initial_page
from stepdice_site.errors import BuildError
from stepdice_site.project import find_project_directory, get_house_directory
from stepdice_site.scaffold import build_requirement, create_project
from stepdice_site.sources import checked, compile_rules
from tests.support.rule_sources import extract_manual_files, read_manual_page, write_files


@pytest.fixture(scope="module")
def project_directory(tmp_path_factory):
    """A new project that contains every example file of the manual."""
    directory = tmp_path_factory.mktemp("group") / "our crew"
    create_project(directory)
    return write_files(directory, extract_manual_files("your-own-site.md", "rule-sources.md"))


@pytest.fixture(scope="module")
def library(project_directory):
    return stepdice.Library(checked(get_house_directory(project_directory)))


def test_new_project_has_a_title_a_valid_sample_and_editor_schemas(tmp_path):
    directory = write_files(tmp_path / "mal’s_crew", {"README.md": "Ours"})
    create_project(directory)
    assert find_project_directory(directory / "docs") == directory
    assert "site_name: Mal’s crew" in (directory / "mkdocs.yml").read_text("utf-8")
    assert (directory / "README.md").read_text() == "Ours"
    assert (directory / ".github/workflows/pages.yml").exists()
    for schema in json.loads((directory / ".vscode/settings.json").read_text())["yaml.schemas"]:
        assert (directory / schema).exists()
    assert compile_rules(directory / "house_rules") == compile_rules()
    sample = directory / "house_rules/serenity/house-rules.yaml"
    sample.write_text(sample.read_text().replace("# - ", "- ").replace("#   ", "  "))
    assert (
        stepdice.Library(checked(directory / "house_rules"))
        .rulebooks["serenity"]
        .get_entry("plot-points")
        .house_rule
    )


def test_existing_files_are_not_overwritten(tmp_path):
    write_files(tmp_path, {"mkdocs.yml": "site_name: Another site"})
    with pytest.raises(BuildError, match=r"already has mkdocs\.yml"):
        create_project(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["mkdocs.yml"]
    assert find_project_directory(tmp_path) is None


def test_requirement_pins_the_installed_source_without_credentials(tmp_path):
    direct_url = {"url": "https://me:secret@example.org/a/b.git", "vcs_info": {"commit_id": "abc"}}
    assert build_requirement(json.dumps(direct_url)) == (
        "stepdice @ git+https://example.org/a/b.git@abc",
        None,
    )
    wheel = write_files(tmp_path, {"a b/stepdice-1-py3-none-any.whl": ""}) / "a b/stepdice-1-py3-none-any.whl"
    assert build_requirement(json.dumps({"url": wheel.as_uri()})) == (f"./{wheel.name}", wheel)
    assert (
        build_requirement(json.dumps({"url": tmp_path.as_uri()}))
        == build_requirement(None)
        == ("./STEPDICE_ADDRESS_GOES_HERE", None)
    )


def test_manual_python_example_passes(project_directory, monkeypatch):
    monkeypatch.chdir(project_directory)
    test = doctest.DocTestParser().get_doctest(read_manual_page("your-own-site.md"), {}, "manual", None, 0)
    failure_count, example_count = doctest.DocTestRunner().run(test)
    assert example_count and not failure_count


def test_manual_command_example_passes(project_directory):
    command, expected = read_manual_page("your-own-site.md").partition("```console\n")[2].splitlines()[:2]
    calc_command = [sys.executable, "-m", "stepdice_site", "calc"]
    process = subprocess.run(
        calc_command,
        input=command.split("'")[1],
        cwd=project_directory,
        text=True,
        capture_output=True,
        check=True,
    )
    assert doctest.OutputChecker().check_output(expected, process.stdout.strip(), doctest.ELLIPSIS)


def test_calculators_use_house_weapons_armor_traits_and_skills(library):
    hit = {
        "attack_total": 7,
        "defense_total": 7,
        "weapon": "boarding gun",
        "weapon_roll": 9,
        "armor": "Lined duster",
    }
    assert stepdice.calculate("serenity.damage", hit, library)["wounds"] == 8
    character = {
        "level": "greenhorn",
        "traits": [{"name": "Quick Draw", "level": "minor"}],
        "skills": {"cooking": {"die": "d4"}},
    }
    html, issues = render_initial_page(library, "serenity.sheet", "sheet", character)
    assert not issues
    assert "Cooking" in html
    assert 'data-rule="serenity/quick-draw"' in html


def test_calculators_use_filled_in_charts(library):
    fall = {"faller": {"attribute": "d2"}, "feet": 30}
    assert stepdice.calculate("serenity.falling", fall)["mean_damage"] is None
    assert Fraction(stepdice.calculate("serenity.falling", fall, library)["mean_damage"]) == Fraction(15, 2)
    assert "Rags and whiskey" in render_initial_page(library, "serenity.first-aid", "aid")[0]

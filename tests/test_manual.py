"""The examples in the README and in the manual's pages on interfaces and formats."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from stepdice import calculate
from stepdice.storage.format import parse_save

REPOSITORY_ROOT = Path(__file__).parents[1]


def extract_code_blocks(page, language):
    code_blocks = re.findall(
        rf"^```{language}\n(.*?)^```", (REPOSITORY_ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    assert code_blocks
    return code_blocks


@pytest.mark.parametrize("page", ["README.md", "docs/manual/python-and-command.md"])
def test_python_examples_pass(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(extract_code_blocks(page, "pycon")), {}, page, page, 0
    )
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_command_example_prints_the_documented_output():
    [example] = extract_code_blocks("docs/manual/python-and-command.md", "console")
    command, expected_output = example.removeprefix("$ ").split("\n", 1)
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.check_output(command, shell=True, text=True, env=os.environ | path) == expected_output


def test_save_example_parses():
    [character] = parse_save(*extract_code_blocks("docs/manual/saved-formats.md", "json")).items
    assert calculate("serenity.character", character)["skill_points_left"] == 62


def test_readme_links_exactly_the_docs_pages():
    linked_paths = set(
        re.findall(r"\]\((docs/\S+\.md)\)", (REPOSITORY_ROOT / "README.md").read_text("utf-8"))
    )
    assert linked_paths == {
        page.relative_to(REPOSITORY_ROOT).as_posix() for page in REPOSITORY_ROOT.glob("docs/*/*.md")
    }

"""Rule sources for tests: the manual's examples, and a minimal game named "tiny"."""

import re
from textwrap import dedent

from stepdice_site import cache
from stepdice_site.generation import generate_pages
from stepdice_site.paths import DOCS_DIRECTORY
from stepdice_site.validation.site import load_validated_site

_CODE_BLOCK_WITH_PATH = re.compile(r"```\w+\n(?:# |<!-- )(\S+/\S+)(?: -->)?\n(.*?)```", re.DOTALL)

GAME_YAML = "- {id: game, kind: game, title: Tiny, origin: document, values: {document: the leaflet}}\n"
PAGE_YAML = "- {id: basics, kind: page, title: Basics, origin: document}\n"


def read_manual_page(name):
    return (DOCS_DIRECTORY / "manual" / name).read_text("utf-8")


def extract_manual_files(*page_names):
    """Return the code blocks whose first line is a comment with a file path, by that path."""
    return {
        path: text
        for name in page_names
        for path, text in _CODE_BLOCK_WITH_PATH.findall(read_manual_page(name))
    }


def write_files(directory, files):
    for path, content in files.items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return directory


def load_tiny_site(directory, entries="", house_files=None, **page_files):
    """Return a validated site of one game. `entries` start on line 2 of basics.yaml."""
    files = {"game": GAME_YAML, "basics": PAGE_YAML + dedent(entries).lstrip("\n"), **page_files}
    rules_directory = write_files(
        directory / "rules", {f"tiny/{name}.yaml": text for name, text in files.items()}
    )
    return load_validated_site(house_files and write_files(directory / "house", house_files), rules_directory)


def clear_value_cache():
    """Evict both generations."""
    cache.evict_unused_values()
    cache.evict_unused_values()


def generate_pages_by_path(site):
    return {page.path: page for page in generate_pages(site, [])}

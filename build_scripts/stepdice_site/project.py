"""Locates a group's project: a mkdocs.yml, with pages in docs/ and overrides in house_rules/."""

from pathlib import Path

from stepdice.names import normalize_name
from stepdice_site.errors import BuildError
from stepdice_site.paths import SOURCE_ROOT

CONFIG_FILE_NAME = "mkdocs.yml"
HOUSE_RULES_DIRECTORY_NAME = "house_rules"


def find_project_directory(start_directory: Path) -> Path | None:
    """Return the nearest of `start_directory` and its ancestors whose mkdocs.yml mentions the plugin."""
    for directory in (start_directory.resolve(), *start_directory.resolve().parents):
        config_file = directory / CONFIG_FILE_NAME
        if config_file.is_file() and b"stepdice" in config_file.read_bytes():
            return directory
    return None


def get_config_file(project_directory: Path | None) -> Path:
    return (project_directory or SOURCE_ROOT) / CONFIG_FILE_NAME


def get_house_directory(project_directory: Path | None) -> Path | None:
    """Raise BuildError for a directory such as `house-rules`, whose rules would otherwise be ignored."""
    if not project_directory:
        return None
    house_directory = project_directory / HOUSE_RULES_DIRECTORY_NAME
    for directory in project_directory.glob("*/"):
        is_misspelled = normalize_name(directory.name) == normalize_name(HOUSE_RULES_DIRECTORY_NAME)
        if is_misspelled and not (house_directory.is_dir() and directory.samefile(house_directory)):
            raise BuildError(f"{directory} is not read: expected the name {HOUSE_RULES_DIRECTORY_NAME}")
    return house_directory if house_directory.is_dir() else None

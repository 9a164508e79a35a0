"""The public functions that compile the rule sources, with a group's house rules, to rules.json data."""

from pathlib import Path

from stepdice.schema.paths import JsonValue
from stepdice_site.compiler.loader import load_sources
from stepdice_site.diagnostics import SourceError
from stepdice_site.validation.site import load_validated_site

__all__ = ["SourceError", "checked", "compile_rules"]


def compile_rules(house_directory: Path | None = None) -> dict[str, JsonValue]:
    """Compile without validation, and without importing a game. Raise SourceError if an entry does not parse.

    A link to a calculator that has no label of its own is labeled from the calculator's name, not its title.
    """
    sources = load_sources(house_directory)
    if sources.parse_errors:
        raise SourceError(sources.parse_errors)
    return sources.serialize_rules()


def checked(house_dir: Path | None = None) -> dict[str, JsonValue]:
    """Compile and run every validation. Raise SourceError with all diagnostics."""
    return load_validated_site(house_dir).compiled_rules

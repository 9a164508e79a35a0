"""Discovers the typed declarations of what a game's mechanics read from its entries, and its rule checks."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from stepdice.errors import ValidationIssue
from stepdice.rulebook.declarations import Kind, Rows, Value, Values
from stepdice.rulebook.rulebook import Rulebook
from stepdice_site.paths import PACKAGE_DIRECTORY

type TypedDeclaration = Value[Any] | Values[Any] | Rows[Any] | Kind[Any]


def _import_game_module(game: str, name: str) -> ModuleType | None:
    """Import `stepdice.games.<game>.<name>` if it exists. A YAML-only game has no modules."""
    package_name = game.replace("-", "_")
    exists = any((PACKAGE_DIRECTORY / "games" / package_name).glob(f"{name}*"))
    return import_module(f"stepdice.games.{package_name}.{name}") if exists else None


def run_rule_checks(rules: Rulebook) -> list[ValidationIssue]:
    """Return the issues from the game's optional `rule_checks.validate_rules`."""
    module = _import_game_module(rules.game, "rule_checks")
    return list(module.validate_rules(rules)) if module else []


@cache
def find_declarations(game: str) -> list[TypedDeclaration]:
    """Return the declarations in the game's `rule_data` package."""
    if not (package := _import_game_module(game, "rule_data")):
        return []
    submodules = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    modules = [package, *(import_module(submodule.name) for submodule in submodules)]
    members = (member for module in modules for member in vars(module).values())
    return list(
        dict.fromkeys(member for member in members if isinstance(member, Value | Values | Rows | Kind))
    )

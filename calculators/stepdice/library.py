"""The rulebooks of one site, and those that ship with the package."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache

from stepdice.errors import InputError
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import ANY_GAME
from stepdice.schema.paths import JsonValue


class Library:
    """The rulebooks of one site, from the data of its rules.json."""

    def __init__(self, compiled: Mapping[str, JsonValue]) -> None:
        self.rulebooks = {game: Rulebook(game, entries) for game, entries in compiled["games"].items()}
        self._empty_rulebook = Rulebook(ANY_GAME, ())

    def get_rulebook(self, page_name: str) -> Rulebook:
        game = page_name.partition(".")[0]
        if game != ANY_GAME and game not in self.rulebooks:
            raise InputError("calculator", f"these rules have no game “{game}”")
        return self.rulebooks.get(game, self._empty_rulebook)


@cache
def load_default_library() -> Library:
    """Load the rules.json that a wheel or the browser bundle carries.

    A checkout has none. There the `stepdice.rules` entry point compiles the rule sources on each run.
    """
    try:
        return Library(json.loads(pkgutil.get_data("stepdice", "rules.json") or b""))
    except OSError:
        # Resolved by name, because the browser bundle would otherwise carry importlib.metadata.
        (compiler,) = pkgutil.resolve_name("importlib.metadata:entry_points")(group="stepdice.rules")
        return Library(compiler.load()())

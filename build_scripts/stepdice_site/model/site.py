"""The compiled rules of one site, with the indexes and prerendered calculators that pages need."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from stepdice.errors import ValidationIssue
from stepdice.library import Library
from stepdice.prerender import render_initial_page
from stepdice.rulebook.entries import GAME_ENTRY_ID, Entry
from stepdice.rulebook.urls import ANY_GAME
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Html
from stepdice_site.cache import get_cached_value, hash_inputs
from stepdice_site.compiler.annotations import NO_ANNOTATIONS, Annotations
from stepdice_site.compiler.prose_renderer import Embed, ProseRenderer
from stepdice_site.compiler.settings import ACCENTS, GameSettings, PageSettings, parse_settings
from stepdice_site.diagnostics import format_suggestion
from stepdice_site.model.calculators import (
    CalculatorMetadata,
    CalculatorTitles,
    get_calculator_game,
    load_calculator_metadata,
)
from stepdice_site.model.cross_references import find_related_entries

# The element id of a calculator on its own page.
STANDALONE_ELEMENT_ID = "calculator"

_NO_TEXT = {"prose": "", "html": ""}


class Game(NamedTuple):
    name: str
    entry: Entry
    settings: GameSettings
    accent: str

    @property
    def short_title(self) -> str:
        return self.settings.short_title or self.entry.title


class Site:
    def __init__(
        self,
        entries: dict[str, dict[str, Entry]],
        compiled_rules: dict[str, JsonValue],
        annotations: dict[str, dict[str, Annotations]] | None = None,
    ) -> None:
        self._annotations = annotations or {}
        self.entries = entries  # by game and id, including hidden entries
        self.compiled_rules = compiled_rules  # the content of rules.json
        self.library = Library(compiled_rules)
        self._calculator_titles = CalculatorTitles()
        game_json = {game: json.dumps(entries) for game, entries in compiled_rules["games"].items()}
        self._game_hashes = {
            game: hash_inputs(
                text, *(game_json[other] for other in game_json if other != game and other in text)
            )
            for game, text in game_json.items()
        }
        self._annotation_hashes = {
            game: hash_inputs(repr(game_annotations)) for game, game_annotations in self._annotations.items()
        }
        self._mechanics_hashes = {
            game: hash_inputs(json.dumps([entry | _NO_TEXT for entry in entries]))
            for game, entries in compiled_rules["games"].items()
        }

    @cached_property
    def visible_games(self) -> dict[str, Game]:
        """By name, in display order."""
        game_entries = {
            name: entries[GAME_ENTRY_ID] for name, entries in self.entries.items() if GAME_ENTRY_ID in entries
        }
        settings = {name: parse_settings(GameSettings, entry) for name, entry in game_entries.items()}
        return {
            name: Game(
                name,
                game_entries[name],
                settings[name],
                settings[name].accent or ACCENTS[index % len(ACCENTS)],
            )
            for index, name in enumerate(sorted(game_entries, key=lambda name: settings[name].order))
            if not game_entries[name].hidden
        }

    @cached_property
    def entries_by_page(self) -> dict[str, dict[str, list[Entry]]]:
        """By game and page, including hidden entries. The entry of kind "page" is first."""
        pages: dict[str, dict[str, list[Entry]]] = {game: defaultdict(list) for game in self.entries}
        for game, entries in self.entries.items():
            for entry in entries.values():
                pages[game][entry.page].append(entry)
        return {game: dict(game_pages) for game, game_pages in pages.items()}

    @cached_property
    def related_entries(self) -> dict[str, dict[str, list[Entry]]]:
        """By game and id."""
        return {game: find_related_entries(game, entries) for game, entries in self.entries.items()}

    @cached_property
    def child_entries(self) -> dict[tuple[str, str], list[Entry]]:
        """By game and id: the visible entries that are folded under each visible entry."""
        children: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for game in self.entries:
            for entry in self.list_visible_entries(game):
                if parent := self.find_parent(game, entry):
                    children[game, parent.id].append(entry)
        return dict(children)

    @cached_property
    def calculators(self) -> dict[str, CalculatorMetadata]:
        """By name, for every game that has entries, including hidden games."""
        return {
            name: load_calculator_metadata(name)
            for name in self._calculator_titles
            if get_calculator_game(name) in (ANY_GAME, *self.entries)
        }

    @cached_property
    def visible_calculators(self) -> dict[str, CalculatorMetadata]:
        games = (ANY_GAME, *self.visible_games)
        return {
            name: metadata
            for name, metadata in self.calculators.items()
            if get_calculator_game(name) in games
        }

    @cached_property
    def _fact_labels(self) -> dict[tuple[str, str], dict[str, str]]:
        return {
            (game, entry.page): parse_settings(PageSettings, entry).fact_labels
            for game, entries in self.entries.items()
            for entry in entries.values()
            if entry.kind == "page"
        }

    def list_visible_entries(self, game: str) -> list[Entry]:
        return [entry for entry in self.entries[game].values() if not entry.hidden]

    def get_game_calculators(self, game: str) -> dict[str, CalculatorMetadata]:
        """Return the calculators of `game`, and the generic ones."""
        games = (game, ANY_GAME)
        return {
            name: metadata
            for name, metadata in self.calculators.items()
            if get_calculator_game(name) in games
        }

    def get_fact_labels(self, game: str, page: str) -> Mapping[str, str]:
        """Return the label of each value that `page` displays for its entries, by key."""
        return self._fact_labels.get((game, page), {})

    def get_facts(self, game: str, entry: Entry) -> dict[str, JsonValue]:
        """Return the non-empty values of `entry` that its page displays."""
        keys = () if entry.kind == "page" else self.get_fact_labels(game, entry.page)
        return {key: entry.values[key] for key in keys if entry.values.get(key) not in (None, [], "")}

    def find_parent(self, game: str, entry: Entry) -> Entry | None:
        """Return the entry that `entry` is folded under, unless that one is hidden."""
        parent = self.entries[game].get(entry.parent_id)
        return parent if parent and not parent.hidden else None

    def get_annotations(self, game: str, entry: Entry) -> Annotations:
        return self._annotations.get(game, {}).get(entry.id, NO_ANNOTATIONS)

    def create_renderer(self, game: str = "", entry: Entry | None = None) -> ProseRenderer:
        return ProseRenderer(self.entries, self._calculator_titles, game, entry)

    def get_cached[T](self, game: str, key: Hashable, compute: Callable[[], T]) -> T:
        """Cache `compute`, which may read only the rules of `game` and of the games that those refer to."""
        return get_cached_value((game, self._game_hashes.get(game), key), compute)

    def get_cached_pages[T](self, game: str, key: Hashable, compute: Callable[[], T]) -> T:
        """Like `get_cached`, but `compute` may also read annotations, and run any game's examples."""
        hashes = (self._annotation_hashes.get(game), *self._mechanics_hashes.values())
        return self.get_cached(game, (key, hashes), compute)

    def get_cached_calculation[T](self, game: str, key: Hashable, compute: Callable[[], T]) -> T:
        """Cache `compute`, which may read only the rules of `game`, and none of their prose."""
        return get_cached_value((game, self._mechanics_hashes.get(game), key), compute)

    def prerender(
        self, name: str, element_id: str, preset: Mapping[str, JsonValue] | None = None
    ) -> tuple[Html, list[ValidationIssue]]:
        """Return a calculator's initial HTML, and the issues of its initial input."""
        return self.get_cached(
            get_calculator_game(name),
            ("prerender", name, element_id, json.dumps(preset)),
            lambda: render_initial_page(self.library, name, element_id, preset),
        )

    def render_calculator(
        self, name: str, element_id: str, preset: Mapping[str, JsonValue] | None = None
    ) -> Html:
        """Return a calculator's initial HTML, which is empty if its game is hidden."""
        return self.prerender(name, element_id, preset)[0] if name in self.visible_calculators else Html()

    def render_embed(self, embed: Embed, parent_id: str, index: int) -> Html:
        return self.render_calculator(embed.calculator, _build_embed_id(parent_id, index), embed.preset)

    def iter_embed_errors(self, embed: Embed, parent_id: str, index: int) -> Iterator[str]:
        name = embed.calculator
        if name not in self.calculators:
            yield f"there is no calculator “{name}”{format_suggestion(name, self.calculators)}"
            return
        for issue in self.prerender(name, _build_embed_id(parent_id, index), embed.preset)[1]:
            yield f"bad preset for {name}: {issue.field}: {issue.message}"


def _build_embed_id(parent_id: str, index: int) -> str:
    """The underscore avoids a collision with entry ids, which have none."""
    return f"{parent_id}_{index}"

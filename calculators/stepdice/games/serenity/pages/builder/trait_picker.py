"""The picker that adds an asset or a complication. Its name is the trait kind."""

import re
from collections.abc import Iterable
from functools import lru_cache

from stepdice.formatting import format_signed
from stepdice.games.serenity.character.free_traits import list_missing_free_traits
from stepdice.games.serenity.character.model import MAX_TRAITS, parse_character
from stepdice.games.serenity.character.point_buy import get_trait_points
from stepdice.games.serenity.character.traits import ResolvedTrait, Trait, resolve_trait, resolve_traits
from stepdice.games.serenity.pages.builder.lists import EDITED_PATH, append_item
from stepdice.games.serenity.pages.character_common.picker import (
    Picker,
    PickerOption,
    build_custom_title,
    build_option,
    get_normalized_query,
)
from stepdice.games.serenity.rule_data.traits import TRAIT_LEVELS, TRAITS, find_trait
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session

_HTML_TAG = re.compile(r"<[^>]*>")


@lru_cache(maxsize=64)
def format_priced_level(rules: Rulebook, kind: str, level: str) -> str:
    """Return text such as "Minor −2", or only the level if `kind` is unknown."""
    points = get_trait_points(rules, resolve_trait(rules, Trait(level=level, kind=kind)))
    return f"{level.title()} {format_signed(points)}" if kind else level.title()


def _build_values_by_label(
    rules: Rulebook, name: str, kind: str, levels: Iterable[str]
) -> dict[str, JsonValue]:
    return {
        format_priced_level(rules, kind, level): {"name": name, "level": level, "kind": kind}
        for level in levels
    }


def _build_listed_options(rules: Rulebook) -> list[PickerOption]:
    options = []
    for trait in rules[TRAITS].values():
        if trait.levels and not trait.hidden:
            html = rules.get_entry(trait.id).html
            options.append(
                build_option(
                    trait.title,
                    h("div.sd-rule-text", Html(html)),
                    _build_values_by_label(rules, trait.title, trait.kind, trait.levels),
                    (trait.title, *trait.aliases),
                    " ".join([_HTML_TAG.sub("", html), *trait.modifies, *trait.levels]),
                )
            )
    return options


def _list_options(session: Session, kind: str) -> list[PickerOption]:
    """An exact name matches a trait of either kind, so that it is not mistaken for a custom trait."""
    query = get_normalized_query(session)
    return [
        option
        for option in session.rules[_build_listed_options]
        if option.default_value["kind"] == kind or query in option.names
    ]


def _build_custom_option(session: Session, kind: str, query: str) -> PickerOption:
    values_by_label = _build_values_by_label(session.rules, query, kind, TRAIT_LEVELS)
    return build_option(build_custom_title(query, f"your own {kind}"), None, values_by_label, (query,))


def _add_free_traits(session: Session, source: ResolvedTrait) -> None:
    character = parse_character(session.rules, {"traits": session.state.get_list("traits")})
    missing_traits = list_missing_free_traits(
        session.rules, source, resolve_traits(session.rules, character.traits)
    )
    for trait in missing_traits:
        raw_trait = {"name": trait.title, "level": trait.level, "kind": trait.kind, "choice": trait.choice}
        append_item(session, "traits", raw_trait, MAX_TRAITS, "traits")


def _add_trait(session: Session, kind: str, raw_trait: JsonValue) -> None:
    path = append_item(session, "traits", raw_trait, MAX_TRAITS, "traits")
    definition = find_trait(session.rules, raw_trait["name"])
    if definition and definition.choice:
        session.outbox.request_focus(session.get_element_id(f"{path}.choice"))
    # An unlisted trait has no rule text, so open the editor for the player's note.
    session.ui[EDITED_PATH] = "" if definition else path
    if definition and definition.free_traits:
        _add_free_traits(session, resolve_trait(session.rules, Trait(definition.id)))


TRAIT_PICKER = Picker(_list_options, _build_custom_option, _add_trait)

"""The conversion of a saved Serenity character to a combatant's raw fields."""

import json
from functools import lru_cache

from stepdice.errors import InputError
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.pages.forms.character_picker import COPIED_KEYS, copy_character
from stepdice.games.serenity.pages.save_types import CHARACTER_SAVE_TYPE
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import JsonValue, split_path
from stepdice.storage.store import get_display_name
from stepdice.tracker.references import CharacterSource

_SHARED_KEYS = ("injuries", "plot_points", "situations", "stowed")
_DERIVED_KEYS = tuple(key for key in COPIED_KEYS if key not in ("name", *_SHARED_KEYS))


@lru_cache(maxsize=MAX_COMBATANT_COUNT)
def _copy_derived_fields(rules: Rulebook, name: str, fields_json: str) -> dict[str, JsonValue]:
    """Cached by the fields' JSON, since an edit in a fight changes none of them."""
    fields = json.loads(fields_json)
    for issue in parse_partial(Character, fields, rules)[1]:
        # An invalid die would silently be rolled as the default one.
        if issue.code != "unknown-field" and (key := split_path(issue.field)[0]) in ("attributes", "skills"):
            raise InputError("", f"Correct {name}’s {key} in the builder first: {issue.message}.")
    return copy_character(rules, fields)


def _build_raw_combatant(rules: Rulebook, raw_character: JsonValue) -> dict[str, JsonValue]:
    fields_json = json.dumps({key: raw_character.get(key) for key in _DERIVED_KEYS})
    return _copy_derived_fields(rules, get_display_name(raw_character), fields_json) | {"crew": True}


CHARACTER_SOURCE = CharacterSource(CHARACTER_SAVE_TYPE, _build_raw_combatant, _SHARED_KEYS, _DERIVED_KEYS)

"""The kinds of document that more than one Serenity page opens."""

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.schema.paths import JsonValue, get_at_path
from stepdice.storage.store import SaveType


def _summarize_character(state: JsonValue) -> str:
    injuries = [
        f"{amount} {key.title()}"
        for key in ("stun", "wounds")
        if (amount := get_at_path(state, f"injuries.{key}"))
    ]
    return ", ".join(map(str, filter(None, (state.get("concept"), *injuries))))


CHARACTER_SAVE_TYPE = SaveType(
    CHARACTER_KIND,
    "character",
    {"Build": "serenity.character", "Play": "serenity.sheet"},
    _summarize_character,
)

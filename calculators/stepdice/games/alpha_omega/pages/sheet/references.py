"""A character's references to saved Effects."""

from stepdice.games.alpha_omega.pages.saves import EFFECT_SAVES
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveStore, get_key_kind
from stepdice.ui.runtime.document import Document


class EffectReferences:
    """Implements `References`. A character holds only keys, so it has no copy to update."""

    def list_keys(self, state: JsonValue) -> list[str]:
        effects = state.get("effects")
        raw_effects = effects.values() if isinstance(effects, dict) else ()
        keys = (effect.get("effect") for effect in raw_effects if isinstance(effect, dict))
        return list(
            dict.fromkeys(
                key for key in keys if isinstance(key, str) and get_key_kind(key) == EFFECT_SAVES.kind
            )
        )

    def find_differing_copies(self, rules: Rulebook, store: SaveStore, state: JsonValue) -> set[str]:
        return set()

    def resolve(self, rules: Rulebook, document: Document, state: JsonValue) -> JsonValue:
        return state

    def extract_writes(self, document: Document, old: JsonValue, new: JsonValue) -> dict[str, JsonValue]:
        return {}

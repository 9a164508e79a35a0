"""How a saved character takes part in a fight."""

from stepdice.games.alpha_omega.encounter.saved_characters import convert_to_combatant
from stepdice.games.alpha_omega.pages.saves import CHARACTER_SAVES, ROLL_KEYS, parse_saved_character
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.schema.raw_input import to_raw_input
from stepdice.tracker.references import CharacterSource


def _build_raw_combatant(rules: Rulebook, state: JsonValue) -> JsonValue:
    character = parse_saved_character(rules, state, required_keys=(*ROLL_KEYS, "weapons"))
    return to_raw_input(convert_to_combatant(rules, character))


CHARACTER_SOURCE = CharacterSource(
    CHARACTER_SAVES,
    _build_raw_combatant,
    shared_keys=("health", "endurance", "bleeding", "condition", "resistance"),
    derived_keys=("reaction", "other_scores", "max_health", "moves"),
)

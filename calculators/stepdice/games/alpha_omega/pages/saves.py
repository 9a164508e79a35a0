"""The kinds of saved document, and the parsing of one on another's page."""

from stepdice.errors import InputError
from stepdice.formatting import format_key
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.effects.model import Effect, Wielder
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_partial, parse_value
from stepdice.schema.paths import JsonValue, split_path
from stepdice.storage.store import SaveType, get_display_name
from stepdice.tracker.combatants import summarize_fight


def _summarize_character(state: JsonValue) -> str:
    return f"Health {'full' if state.get('health') is None else state['health']}"


CHARACTER_SAVES = SaveType("alpha-omega.sheet", "character", summarize=_summarize_character)
EFFECT_SAVES = SaveType("alpha-omega.effect", "Effect")
FIGHT_SAVES = SaveType("alpha-omega.tracker", "fight", summarize=summarize_fight)

# The keys of a character that its skill and Wielding rolls depend on.
ROLL_KEYS = (
    "scores",
    "skills",
    "field_ranks",
    "wielding_quality",
    "source_ranks",
    "intention_ranks",
    "effects",
)


def parse_saved_character(rules: Rulebook, state: JsonValue, required_keys: tuple[str, ...]) -> Character:
    """Raise InputError if a field under `required_keys` is invalid. Any other takes its default."""
    character, issues = parse_partial(Character, state, rules)
    for issue in issues:
        keys = split_path(issue.field)
        if issue.code != "unknown-field" and keys and keys[0] in required_keys:
            name = get_display_name(state)
            raise InputError("", f"Correct {format_key(keys[-1])} on {name}’s sheet first: {issue.message}.")
    return character or Character()


def parse_saved_effect(rules: Rulebook, state: JsonValue) -> Effect:
    """Ignore the wielder. Any other issue would change the Effect's cost, so it raises InputError."""
    return parse_value(Effect, {key: value for key, value in state.items() if key != "wielder"}, rules)


def parse_saved_wielder(rules: Rulebook, state: JsonValue) -> Wielder | None:
    """`state` is a saved Effect."""
    return parse_value(Wielder, state["wielder"], rules, "wielder") if state.get("wielder") else None

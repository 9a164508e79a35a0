"""A character's ranks in fields, Sources and Intentions, each a mapping by name."""

from collections.abc import Mapping

from stepdice.errors import ValidationIssue
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.rule_data.effects import list_intention_options, list_source_options
from stepdice.games.alpha_omega.rule_data.skills import list_field_options
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path

_OPTIONS_BY_KEY = {
    "field_ranks": list_field_options,
    "source_ranks": list_source_options,
    "intention_ranks": list_intention_options,
}


def find_ranks_key(ranks_by_name: Mapping[str, int | None], name: str) -> str:
    """Return the key of `ranks_by_name` that is a spelling of `name`, or else `name`."""
    if name in ranks_by_name:
        return name
    return next((key for key in ranks_by_name if normalize_name(key) == normalize_name(name)), name)


def get_ranks(ranks_by_name: Mapping[str, int | None], name: str | None) -> int:
    return (name and ranks_by_name.get(find_ranks_key(ranks_by_name, name))) or 0


def list_rank_issues(rules: Rulebook, character: Character) -> list[ValidationIssue]:
    """Return an issue for each name that has ranks and that `rules` do not list."""
    return [
        ValidationIssue(join_path(key, name), f"“{name}” is not in the rules, so its ranks add to no roll")
        for key, options in _OPTIONS_BY_KEY.items()
        for name, ranks in getattr(character, key).items()
        if ranks and find_ranks_key(dict.fromkeys(rules[options]), name) not in rules[options]
    ]

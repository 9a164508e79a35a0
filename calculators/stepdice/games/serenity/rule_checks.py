"""Constraints between rule values, which no single field's spec can state. Only the build runs them."""

from collections.abc import Collection, Iterator
from typing import Any

from stepdice.errors import ValidationIssue
from stepdice.games.serenity.character.model import MAX_PLOT_POINTS, Character
from stepdice.games.serenity.rule_data import characters, combat
from stepdice.games.serenity.rule_data.encounters import EXTRAS
from stepdice.games.serenity.rule_data.rolls import PLOT_POINTS
from stepdice.rulebook.declarations import Value
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import join_path


def _validate_limits(rules: Rulebook) -> Iterator[ValidationIssue]:
    """Each path ends at `values`, because a house rule may have changed either of the two values."""
    plot_points = rules[PLOT_POINTS]
    if plot_points.starting_count > plot_points.max_count:
        message = (
            f"expected start ({plot_points.starting_count}) to be no more than most ({plot_points.max_count})"
        )
        yield ValidationIssue("plot-points.values", message)
    if plot_points.starting_count > MAX_PLOT_POINTS:
        yield ValidationIssue("plot-points.values.start", f"a character can hold at most {MAX_PLOT_POINTS}")
    minimum, maximum = rules[characters.MIN_TRAITS_PER_KIND], rules[characters.MAX_TRAITS_PER_KIND]
    if minimum > maximum:
        yield ValidationIssue(
            "trait-limits.values", f"expected fewest ({minimum}) to be no more than most ({maximum})"
        )
    for level in rules[characters.HEROIC_LEVELS].values():
        if (skill_points := level.points + rules[characters.EXTRA_SKILL_POINTS]) < 0:
            yield ValidationIssue(
                "skill-points.values.extra", f"this leaves a {level.title} {skill_points} skill points"
            )


def _validate_required_lists(rules: Rulebook) -> Iterator[ValidationIssue]:
    names = rules[characters.RANDOM_NAMES]
    for path, items in (
        ("random-characters.values.given", names.first_names),
        ("random-characters.values.family", names.family_names),
        ("life-points.values.attributes", rules[characters.LIFE_POINT_ATTRIBUTES]),
    ):
        if not items:
            yield ValidationIssue(path, "expected at least one item")


def _validate_keys(
    rules: Rulebook, mapping: Value[Any], valid_keys: Collection[str]
) -> Iterator[ValidationIssue]:
    for key, value in rules[mapping].items():
        if value is not None and key not in valid_keys:
            path = join_path(mapping.entry_id, "values", mapping.key, key)
            yield ValidationIssue(path, f"nothing reads this; expected one of {', '.join(valid_keys)}")


def _validate_house_characters(rules: Rulebook) -> Iterator[ValidationIssue]:
    raw_characters = {starter.id: starter.character for starter in rules[characters.STARTERS].values()}
    raw_characters |= {extra.id: extra.character for extra in rules[EXTRAS].values()}
    for entry_id, raw_character in raw_characters.items():
        if (entry := rules.get_entry(entry_id)).house_rule and not entry.hidden:
            yield from parse_partial(
                Character, raw_character, rules, join_path(entry_id, "values", "character")
            )[1]


def validate_rules(rules: Rulebook) -> Iterator[ValidationIssue]:
    """Each issue's path starts with an entry id."""
    yield from _validate_limits(rules)
    yield from _validate_required_lists(rules)
    yield from _validate_keys(rules, characters.STARTING_CREDITS, rules[characters.HEROIC_LEVELS])
    yield from _validate_keys(rules, combat.RANGE_BANDS, rules[combat.RANGES])
    yield from _validate_keys(rules, combat.CALLED_SHOT_EFFECTS, rules[combat.CALLED_SHOTS])
    yield from _validate_keys(rules, combat.EXPLOSION_COVER, rules[combat.COVERS])
    yield from _validate_house_characters(rules)

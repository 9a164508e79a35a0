"""The Maneuver Rating and DR of a vehicle's maneuver."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated

from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_decimal
from stepdice.games.alpha_omega.rule_data.hazards import (
    MANEUVER_DIFFICULTIES,
    MANEUVER_RATINGS,
    RATING_PATTERN,
    VELOCITIES,
)
from stepdice.games.alpha_omega.rule_data.tables import find_last_index, find_row
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options


def _list_difficulty_options(rules: Rulebook) -> Options:
    return {row.name: (row.name, f"{row.name} Maneuver") for row in rules[MANEUVER_DIFFICULTIES]}


@dataclass(frozen=True)
class Maneuver:
    velocity: Annotated[Fraction, FieldSpec(minimum=0)]
    max_velocity: Annotated[Fraction, FieldSpec(minimum=0)]
    difficulty: Annotated[str, FieldSpec(options=_list_difficulty_options)]
    other: Annotated[int, FieldSpec(minimum=-100, maximum=100)] = 0  # any further modifier to the rating


def _get_velocity_modifier(rules: Rulebook, maneuver: Maneuver) -> Modifier:
    """The rows run from the widest band to the narrowest. The last match applies, or else the first (R27)."""
    velocity, rows = maneuver.velocity, rules[VELOCITIES]
    if velocity > maneuver.max_velocity:
        raise InputError("velocity", "this is above the top speed", VELOCITIES.entry_id)
    if not velocity:
        raise NoResult("A vehicle at rest makes no check.", "r27-velocity-bands")
    percent = 100 * velocity / maneuver.max_velocity
    index = find_last_index(
        rows, lambda row: row.velocity == velocity or (row.percent and row.percent.contains(percent))
    )
    return Modifier(
        f"Velocity, {format_decimal(percent)}% of top speed", rows[index or 0].modifier, VELOCITIES.entry_id
    )


def list_rating_modifiers(rules: Rulebook, maneuver: Maneuver) -> list[Modifier]:
    """Return the terms of the Maneuver Rating."""
    _, row = find_row(
        rules, MANEUVER_DIFFICULTIES, lambda row: row.name == maneuver.difficulty, "that maneuver"
    )
    modifiers = [
        _get_velocity_modifier(rules, maneuver),
        Modifier(f"{row.name} maneuver", row.modifier, MANEUVER_DIFFICULTIES.entry_id),
    ]
    if maneuver.other:
        modifiers.append(Modifier("Other modifier", maneuver.other))
    return modifiers


def find_maneuver_dr(rules: Rulebook, rating: int) -> tuple[int | None, int]:
    """Return the row's index and the DR. Past the table, the index is None and the DR extrapolated (R28)."""
    if all(rating > row.rating[-1] for row in rules[MANEUVER_RATINGS]):
        pattern = rules[RATING_PATTERN]
        return None, pattern.dr * ceil(rating / pattern.ratings)
    index, row = find_row(
        rules,
        MANEUVER_RATINGS,
        lambda row: row.rating[0] <= rating <= row.rating[-1],
        f"a rating of {rating}",
    )
    return index, row.dr

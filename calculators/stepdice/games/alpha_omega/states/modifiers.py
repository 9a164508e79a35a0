"""The modifiers that a `Condition` applies to each kind of roll (R39)."""

from fractions import Fraction
from typing import Any, Literal

from stepdice.errors import NoResult
from stepdice.games.alpha_omega.rule_data.scores import ATHLETICISM, PHYSICAL_ACUMEN
from stepdice.games.alpha_omega.rule_data.states import (
    DISPOSITION,
    FEAR,
    SIZE,
    SLEEP,
    SPEED,
    THOUGHT,
    WITHDRAWAL,
    StateRow,
)
from stepdice.games.alpha_omega.rule_data.tables import build_off_table_error, find_last_index, find_row
from stepdice.games.alpha_omega.states.condition import STATE_TABLES, Condition, Sleeper
from stepdice.modifiers import Modifier
from stepdice.rulebook.declarations import Rows
from stepdice.rulebook.rulebook import Rulebook

CheckKind = Literal["quality", "skill", "mental", "coercion", "mental-coercion"]
MENTAL_CHECKS = ("mental", "mental-coercion")
_COERCION_CHECKS = ("coercion", "mental-coercion")


def get_state_row[Row: StateRow](rules: Rulebook, table: Rows[Row], level: int) -> Row:
    return find_row(rules, table, lambda row: row.level == level, f"level {level} of {table.entry_id}")[1]


def list_state_modifiers(rules: Rulebook, table: Rows[Any], level: int, column: str) -> list[Modifier]:
    """Return the modifier in `column` at `level`, or none if it is 0. Raise NoResult for a text cell."""
    if not level:
        return []
    row = get_state_row(rules, table, level)
    amount = getattr(row, column)
    if isinstance(amount, str):
        raise NoResult(f"{row.name}: {amount}.", table.entry_id)
    return [Modifier(row.name, amount, table.entry_id)] if amount else []


def find_sleep_penalty(rules: Rulebook, sleeper: Sleeper, day_count: int) -> tuple[int | None, int | str]:
    """Return the row's index, and its steps or its text for exhaustion.

    An empty cell repeats the cell above it (R37).
    """
    rows = rules[SLEEP]
    index = find_last_index(rows, lambda row: row.days <= day_count and getattr(row, sleeper) is not None)
    return index, 0 if index is None else getattr(rows[index], sleeper)


def find_withdrawal_index(rules: Rulebook, hours: Fraction) -> int:
    """Return the index of the stage at `hours`. An hour in two bands belongs to the later one (R36)."""
    index = find_last_index(rules[WITHDRAWAL], lambda row: row.hours.contains(hours))
    if index is None:
        raise build_off_table_error("that time", WITHDRAWAL.entry_id)
    return index


def list_global_steps(rules: Rulebook, condition: Condition) -> list[Modifier]:
    """Return the steps that apply to every pool. Raise NoResult if the person is immobile or exhausted."""
    list_state_modifiers(rules, SPEED, condition.speed_level, "reaction")  # raises if Speed is Immobile
    steps = list_state_modifiers(rules, FEAR, condition.fear_level, "steps")
    if day_count := condition.sleepless_days:
        penalty = find_sleep_penalty(rules, condition.sleeper, day_count)[1]
        if isinstance(penalty, str):
            raise NoResult(f"{penalty}: the character has to sleep for a whole day first.", SLEEP.entry_id)
        steps.append(Modifier(f"Day {day_count} short of sleep", penalty, SLEEP.entry_id))
    if condition.withdrawal_hours is not None:
        stage = rules[WITHDRAWAL][find_withdrawal_index(rules, condition.withdrawal_hours)]
        steps.append(Modifier(stage.name, stage.steps, WITHDRAWAL.entry_id))
    return steps


def list_roll_steps(
    rules: Rulebook, condition: Condition, quality: str | None, check: CheckKind
) -> list[Modifier]:
    """Return the global steps, followed by those specific to the score `quality` and to `check`."""
    steps = list_global_steps(rules, condition)
    if quality == ATHLETICISM:
        steps += list_state_modifiers(rules, SIZE, condition.size_level, "athleticism_steps")
        steps += list_state_modifiers(rules, SPEED, condition.speed_level, "athleticism_steps")
    if quality == PHYSICAL_ACUMEN:
        steps += list_state_modifiers(rules, SIZE, condition.size_level, "acumen_steps")
    if check in MENTAL_CHECKS:
        steps += list_state_modifiers(rules, THOUGHT, condition.thought_level, "mental_steps")
    if check in _COERCION_CHECKS:
        steps += list_state_modifiers(rules, DISPOSITION, condition.disposition_level, "coercion_steps")
    return steps


def list_reaction_modifiers(rules: Rulebook, condition: Condition) -> list[Modifier]:
    return [
        *list_state_modifiers(rules, SPEED, condition.speed_level, "reaction"),
        *list_state_modifiers(rules, THOUGHT, condition.thought_level, "reaction"),
    ]


def list_state_rulings(modifiers: list[Modifier]) -> list[str]:
    """Return the ids of the rulings on States, sleep and withdrawal that `modifiers` depend on."""
    entry_ids = {modifier.rule for modifier in modifiers}
    rulings = ["r36-withdrawal-bands"] if WITHDRAWAL.entry_id in entry_ids else []
    if SLEEP.entry_id in entry_ids:
        rulings.append("r37-sleep-rows")
    if any(f"{entry_id}_level" in STATE_TABLES for entry_id in entry_ids):
        rulings.append("r38-uneven-states")
    return [*rulings, "r39-stacking"] if rulings else []

"""The tables of critical successes and failures."""

from random import Random
from typing import Literal

from stepdice.games.alpha_omega.rule_data.attacks import CRITICAL_FAILURES, CRITICAL_SUCCESSES, CriticalRow
from stepdice.games.alpha_omega.rule_data.tables import find_row
from stepdice.rulebook.rulebook import Rulebook

CriticalKind = Literal["success", "failure"]

CRITICAL_TABLES = {"success": CRITICAL_SUCCESSES, "failure": CRITICAL_FAILURES}


def find_critical_row(rules: Rulebook, kind: CriticalKind, roll: int) -> tuple[int, CriticalRow]:
    return find_row(rules, CRITICAL_TABLES[kind], lambda row: row.roll == roll, f"a roll of {roll}")


def roll_critical(rules: Rulebook, kind: CriticalKind, rng: Random) -> int:
    """Return the `roll` of a uniformly random row."""
    return rng.choice([row.roll for row in rules[CRITICAL_TABLES[kind]]] or [1])

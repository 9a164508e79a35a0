"""The change in an Effect's DR from moving one factor to a neighboring band."""

import copy
from contextlib import suppress
from typing import NamedTuple

from stepdice.errors import InputError, NoResult
from stepdice.games.alpha_omega.effects.costs import calculate_effect_cost, find_band_index
from stepdice.games.alpha_omega.effects.model import FACTORS, TIME_ON_TARGET, Effect
from stepdice.games.alpha_omega.rule_data.effects import CostRow
from stepdice.rulebook.rulebook import Rulebook


class BandSelection(NamedTuple):
    """One factor's rows in ascending cost, after a first item of None for "not used"."""

    rows: tuple[CostRow | None, ...]
    selected_index: int  # `len(rows)` if the Effect's value is off the table
    excluded_dr: int  # the cost of the exclusive factor that using this one would remove

    def can_step(self, offset: int) -> bool:
        return 0 <= self.selected_index + offset < len(self.rows)

    def get_stepped_row(self, offset: int) -> CostRow | None:
        """Return the row `offset` bands away, clamped to the table."""
        return self.rows[min(max(self.selected_index + offset, 0), len(self.rows) - 1)]

    def get_dr_change(self, offset: int) -> int | None:
        """Return what moving `offset` bands adds to the DR, or None if either band is off the table."""
        if not (self.can_step(0) and self.can_step(offset)):
            return None
        old_row, new_row = self.rows[self.selected_index], self.rows[self.selected_index + offset]
        return (new_row.dr if new_row else 0) - (old_row.dr if old_row else self.excluded_dr)


def find_base_time(rules: Rulebook, effect: Effect) -> int | None:
    """Return the Wielding Time before Time on Target, or None if the Effect has no valid one."""
    with suppress(InputError, NoResult):
        return calculate_effect_cost(rules, copy.replace(effect, time_on_target=0)).base_time
    return None


def build_band_selection(rules: Rulebook, effect: Effect, key: str, base_time: int | None) -> BandSelection:
    """`key` is a key of FACTORS. `base_time` limits the bands of Time on Target."""
    factor = FACTORS[key]
    table_rows = rules[factor.table]
    # The first row of Time on Target saves no segments, so None replaces it.
    rows = (None, *table_rows[1:base_time]) if factor is TIME_ON_TARGET else (None, *table_rows)
    try:
        index = find_band_index(rules, factor, getattr(effect, key))
        selected_index = 0 if index is None else min(index + (factor is not TIME_ON_TARGET), len(rows))
    except NoResult:
        selected_index = len(rows)
    excluded_dr = 0
    if factor.exclusive_with and not selected_index:
        with suppress(NoResult):
            other_factor = FACTORS[factor.exclusive_with]
            index = find_band_index(rules, other_factor, getattr(effect, factor.exclusive_with))
            excluded_dr = 0 if index is None else rules[other_factor.table][index].dr
    return BandSelection(rows, selected_index, excluded_dr)


def build_band_selections(rules: Rulebook, effect: Effect, base_time: int | None) -> dict[str, BandSelection]:
    return {key: build_band_selection(rules, effect, key, base_time) for key in FACTORS}

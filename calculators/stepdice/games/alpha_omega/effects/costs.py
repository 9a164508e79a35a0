"""An Effect's DR, Wielding Time and Endurance cost."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from stepdice.dice.notation import Dice
from stepdice.errors import InputError
from stepdice.formatting import format_count
from stepdice.games.alpha_omega.effects.model import BASE_FACTORS, TIME_ON_TARGET, Effect, Factor, FactorValue
from stepdice.games.alpha_omega.rule_data.bands import Band
from stepdice.games.alpha_omega.rule_data.effects import (
    ENDURANCE_RATES,
    MAJOR_MODIFIER_COSTS,
    TIME_ON_TARGET_COSTS,
    WIELDING_TIMES,
    CostRow,
)
from stepdice.games.alpha_omega.rule_data.tables import find_row
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path


class EffectCost(NamedTuple):
    """The times are in segments. They and `endurance` are None past the end of the table (R33)."""

    row_indexes: dict[str, int]  # of each base factor in use
    dr_modifiers: list[Modifier]
    base_time: int | None  # before Time on Target
    wielding_time: int | None
    endurance: int | None
    rulings: list[str]

    @property
    def dr(self) -> int:
        return sum_modifiers(self.dr_modifiers)


def format_factor_band(factor: Factor, band: Band | Dice | str) -> str:
    return f"{band} {factor.unit}".strip() if isinstance(band, Band) else str(band).replace("*", " × ")


def apply_major_costs(rules: Rulebook, effect: Effect) -> Rulebook:
    if not effect.major_costs:
        return rules
    rows_by_size = {str(row.band): row for row in rules[MAJOR_MODIFIER_COSTS]}
    for size, dr in effect.major_costs.items():
        if size not in rows_by_size:
            message = f"expected one of {', '.join(rows_by_size)}"
            raise InputError(join_path("major_costs", size), message, MAJOR_MODIFIER_COSTS.entry_id)
        if dr is not None:
            rows_by_size[size] = CostRow(rows_by_size[size].band, dr)
    return rules.with_overrides({MAJOR_MODIFIER_COSTS: tuple(rows_by_size.values())})


@lru_cache(maxsize=512, typed=True)
def find_band_index(rules: Rulebook, factor: Factor, value: FactorValue | None) -> int | None:
    """Return the index of the row for `value`, or None if the factor is unused. Raise NoResult if none."""
    if value is None or (type(value) is int and value == 0):
        return None

    def matches_value(row: CostRow) -> bool:
        if isinstance(value, int | Fraction):
            return isinstance(row.band, Band) and row.band.contains(value)
        return row.band == value

    value_text = f"{float(value):,.10g}" if isinstance(value, int | Fraction) else value
    description = f"{factor.name.lower()} {value_text} {factor.unit}".strip()
    return find_row(rules, factor.table, matches_value, description)[0]


def _find_row_indexes(rules: Rulebook, effect: Effect) -> dict[str, int]:
    row_indexes: dict[str, int] = {}
    for key, factor in BASE_FACTORS.items():
        if (index := find_band_index(rules, factor, getattr(effect, key))) is not None:
            if factor.exclusive_with in row_indexes:
                other_name = BASE_FACTORS[factor.exclusive_with].name
                raise InputError(key, f"use this or “{other_name}”, not both", "r31-one-of-each")
            row_indexes[key] = index
    return row_indexes


def calculate_effect_cost(rules: Rulebook, effect: Effect) -> EffectCost:
    rules = apply_major_costs(rules, effect)
    row_indexes = _find_row_indexes(rules, effect)
    modifiers, rulings = [], ["r29-strict-limits", "r31-one-of-each"]
    for key, index in row_indexes.items():
        factor = BASE_FACTORS[key]
        row = rules[factor.table][index]
        name = ("Healing" if effect.heals else "Damage") if key == "damage_or_healing" else factor.name
        modifiers.append(
            Modifier(f"{name}: {format_factor_band(factor, row.band)}", row.dr, factor.table.entry_id)
        )
        rulings += factor.rulings
    base_dr = sum_modifiers(modifiers)
    base_time = next((row.segments for row in rules[WIELDING_TIMES] if row.band.contains(base_dr)), None)
    if base_time is None:
        rulings.append("r33-long-wielding")
    if saved_count := effect.time_on_target:
        if base_time is not None and saved_count >= base_time:
            message = f"an Effect takes at least one segment, so this one can save at most {base_time - 1}"
            raise InputError("time_on_target", message, "r34-time-on-target")
        row = rules[TIME_ON_TARGET_COSTS][find_band_index(rules, TIME_ON_TARGET, saved_count) or 0]
        label = f"{TIME_ON_TARGET.name}: {format_count(saved_count, 'segment')} sooner"
        modifiers.append(Modifier(label, row.dr, TIME_ON_TARGET_COSTS.entry_id))
        rulings.append("r34-time-on-target")
    wielding_time = endurance = None
    if base_time is not None:
        rates = rules[ENDURANCE_RATES]
        wielding_time = base_time - saved_count
        endurance = base_time * rates.per_segment + saved_count * rates.per_saved_segment
    return EffectCost(
        row_indexes, modifiers, base_time, wielding_time, endurance, list(dict.fromkeys(rulings))
    )

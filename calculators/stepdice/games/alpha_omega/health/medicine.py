"""The outcome of a Medicine check (R25)."""

from stepdice.errors import NoResult
from stepdice.games.alpha_omega.rule_data.damage import MEDICINE, MedicineRow
from stepdice.games.alpha_omega.rule_data.tables import find_last_index
from stepdice.rulebook.rulebook import Rulebook


def find_medicine_row(rules: Rulebook, total: int) -> tuple[int, MedicineRow]:
    """Return the highest row whose DR `total` reaches, with its index."""
    index = find_last_index(rules[MEDICINE], lambda row: row.dr <= total)
    if index is None:
        raise NoResult(f"The rules do not say: a total of {total} reaches no row.", MEDICINE.entry_id)
    return index, rules[MEDICINE][index]

"""Movement rates by Athleticism."""

from stepdice.games.alpha_omega.rule_data.pools import HAMSTRUNG_DIVISOR, MOVEMENT, MovementRates
from stepdice.games.alpha_omega.rule_data.tables import find_row
from stepdice.games.alpha_omega.states.condition import Condition
from stepdice.games.alpha_omega.states.modifiers import list_global_steps
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields


def find_movement_rates(
    rules: Rulebook, athleticism: int, condition: Condition, is_hamstrung: bool = False
) -> tuple[int, dict[str, int]]:
    """Return the row's index, and the rate of each field of `MovementRates`.

    Steps do not change a score, so `condition` matters only in raising NoResult if the person cannot move.
    """
    list_global_steps(rules, condition)
    index, row = find_row(rules, MOVEMENT, lambda row: athleticism <= row.athleticism[-1], "that score")
    divisor = rules[HAMSTRUNG_DIVISOR] if is_hamstrung else 1
    return index, {field.name: getattr(row, field.name) // divisor for field in get_fields(MovementRates)}

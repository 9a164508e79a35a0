"""Validation of the totals that were rolled with real dice."""

from stepdice.dice.notation import Dice
from stepdice.errors import InputError, IssueCode, ValidationIssue
from stepdice.games.serenity.rolls.pool import DicePool, format_pool
from stepdice.games.serenity.violations import build_violation
from stepdice.schema.paths import join_path


class MissingTotalError(InputError):
    """The total `key` is needed and was not given. `dice` roll it, where the raiser knows them."""

    def __init__(
        self, path: str, key: str, dice: Dice | None = None, message: str = "", rule: str = ""
    ) -> None:
        code: IssueCode = "invalid" if message else "required"
        super().__init__(
            join_path(path, key), message or ValidationIssue.from_required_field(key).message, rule, code
        )
        self.key, self.dice = key, dice


def require_total(dice: Dice, total: int | None, path: str, key: str, rule: str) -> int:
    """Return `total`, or raise InputError if it is missing or outside the range of `dice`."""
    minimum = len(dice.sides) * dice.multiplier + dice.bonus
    if total is not None and minimum <= total <= dice.maximum:
        return total
    notation = str(dice).removeprefix("1") if len(dice.sides) == 1 else dice
    message = f"roll {notation}, and give its total: {minimum} to {dice.maximum}"
    if total is None:
        raise MissingTotalError(path, key, dice, message, rule)
    raise InputError(join_path(path, key), message, rule)


def validate_pool_total(pool: DicePool, total: int | None, path: str) -> list[ValidationIssue]:
    """Question a `total` above the maximum of `pool`. It stays usable: Plot Points may have raised it."""
    if total is None or pool.is_empty or total <= pool.max_total:
        return []
    return [
        build_violation(
            path, f"{format_pool(pool)} comes to {pool.max_total} at most: is {total} right?", "basic-roll"
        )
    ]

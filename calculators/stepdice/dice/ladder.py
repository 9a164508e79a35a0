"""Dice in ascending order, along which steps move a roll."""

from collections.abc import Iterable

from stepdice.dice.notation import Dice


class Ladder[D: Dice]:
    """Step index 1 is the smallest of `dice`, and step index 0 is no dice."""

    def __init__(self, dice: Iterable[D]) -> None:
        self.dice = tuple(dice)
        self._step_indexes = {step_dice: index for index, step_dice in enumerate(self.dice, 1)}

    def get_step_index(self, dice: D | None) -> int:
        return 0 if dice is None else self._step_indexes[dice]

    def apply_steps(self, dice: D | None, step_count: int) -> D | None:
        """Return `dice` moved by `step_count`, capped at the largest. Below the smallest, return None."""
        step_index = min(self.get_step_index(dice) + step_count, len(self.dice))
        return self.dice[step_index - 1] if step_index > 0 else None

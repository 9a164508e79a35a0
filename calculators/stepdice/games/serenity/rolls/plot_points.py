"""What the Plot Points that are spent on one roll are worth."""

from typing import NamedTuple

from stepdice.modifiers import Modifier


class PlotPointRate(NamedTuple):
    """The traits that change the worth of Plot Points on one roll. Each is None if none applies."""

    cost: Modifier | None = None  # its amount is the points that count as one
    bonus: Modifier | None = None  # its amount is added once, if at least one point counts

    @property
    def unit_cost(self) -> int:
        return self.cost.amount if self.cost else 1

    def calculate_value(self, spent_points: int) -> int:
        """Return the points that `spent_points` count as. A remainder of `unit_cost` buys nothing."""
        value = spent_points // self.unit_cost
        return value + self.bonus.amount if value and self.bonus else value

    def calculate_cost(self, value: int) -> int:
        """Return the minimum points to spend so that they count as at least `value`, which is positive."""
        return max(1, value - (self.bonus.amount if self.bonus else 0)) * self.unit_cost


STANDARD_RATE = PlotPointRate()

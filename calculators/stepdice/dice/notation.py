"""The dice that the games roll: one sum, with a multiplier and a bonus, such as `d12+d2` or `5d10*2`."""

from dataclasses import dataclass
from typing import Self

from stepdice.dice.expression import DiceExpression, format_dice_counts, format_multiple


@dataclass(frozen=True, slots=True)
class Dice:
    """The total is the sum of the dice, times `multiplier`, plus `bonus`."""

    sides: tuple[int, ...]
    multiplier: int = 1
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parse any notation of a `DiceExpression`. Raise ValueError for one that is not of this form."""
        expression = DiceExpression.parse(text)
        if any(term.multiplier < 0 for term in expression.terms):
            raise ValueError("a subtracted die cannot be used here")
        if any(term.minimum for term in expression.terms):
            raise ValueError("keeping the higher of two totals cannot be used here")
        if len(expression.terms) > 1:
            raise ValueError(
                "a multiplier applies to all the dice here, so put brackets around them: (d8+d6)*2"
            )
        return cls(expression.terms[0].sides, expression.terms[0].multiplier, expression.bonus)

    @property
    def maximum(self) -> int:
        return sum(self.sides) * self.multiplier + self.bonus

    def _format_terms(self) -> list[str]:
        return format_dice_counts(self.sides)

    def __str__(self) -> str:
        text = format_multiple(self._format_terms(), self.multiplier).removeprefix("+") if self.sides else ""
        return f"{text}{self.bonus:+}" if self.bonus else text


class StepDie(Dice):
    """Dice that rate one thing, written without counts: `d8`, `d12+d12`."""

    def _format_terms(self) -> list[str]:
        return [f"d{side_count}" for side_count in self.sides]

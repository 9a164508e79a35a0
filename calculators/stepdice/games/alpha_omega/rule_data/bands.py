"""The numeric intervals that select a table's rows."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

_NUMBER = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})"
_BAND = re.compile(rf"(<|≤|>)?{_NUMBER}(?:[–-]{_NUMBER})?", re.ASCII)


@dataclass(frozen=True)
class Band:
    """An interval in the tables' notation: `< 10`, `≤ 1`, `> 96`, `11–12` or `3`."""

    operator: str
    first: int
    last: int
    text: str = field(compare=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _BAND.fullmatch("".join(text.split()).replace("<=", "≤"))
        if not match or (match[1] and match[3]):
            raise ValueError(f"expected a band such as < 10, not “{text[:40]}”")
        first, last = (int(number.replace(",", "")) for number in (match[2], match[3] or match[2]))
        return cls(match[1] or "", first, last, text)

    def contains(self, amount: int | Fraction) -> bool:
        match self.operator:
            case "<":
                return amount < self.first
            case "≤":
                return amount <= self.first
            case ">":
                return amount > self.first
        return self.first <= amount <= self.last

    def __str__(self) -> str:
        return self.text

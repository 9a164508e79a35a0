"""Dice expressions as people and other dice tools write them: `/r 1d8[Agility]+(2d6+2)*2-d4 # Shot`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

MAX_DICE_COUNT = 60
MAX_SIDE_COUNT = 100
MAX_MULTIPLIER = 100
MAX_TOTAL = 30_000
# Terms with different multipliers are convolved with each other, which is slower than scaling one sum.
MAX_MIXED_TOTAL = 6_000
MAX_BONUS = 9_999
MAX_TEXT_LENGTH = 1_000
_MAX_BRACKET_DEPTH = 20

_SIGNS = str.maketrans("×·−–—（）＋", "**---()+")
_CHAT_PREFIX = re.compile(r"[/!.](?:gm|blind|self|public|[gbsp])?r(?:oll)?(?![a-ce-z])|roll\b:?")
_INLINE_ROLL = re.compile(r"`*\[\[(.*)\]\]`*|`+(.*?)`+")
_LABEL = re.compile(r"\[[^\[\]]*\]")
_COMMENT = re.compile(r"(?<![0-9])#|#(?! ?[0-9]*d[0-9])|//| for\b")
# After a chat prefix, words with no marker before them are a comment too.
_UNMARKED_COMMENT = re.compile(r" [^\W\d]{2}[^0-9]*$")
_OPERATOR_WORD = re.compile(r"\b(?:plus|minus|times|half|double|twice)\b")
# Our chat commands raise a sum to a minimum as {1d4,3}kh1, {1d4,3d1}kh1 or (1d4,3)kh1.
_MINIMUM_SUFFIX = r", ?(?P<minimum>[0-9]+)(?:d1)? ?[})]kh1?(?![0-9])"
_TOKEN = re.compile(
    rf" ?(?:(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+|%)|(?P<number>[0-9]+)|{_MINIMUM_SUFFIX}"
    r"|(?P<symbol>[-+*x(){]))"
)
_UNSUPPORTED_OPERATORS = {
    "keeping or dropping dice": r"[0-9%})] ?(?:k[hl]?|d[hl]|p[hl])(?![a-z])|d[0-9]+d[0-9]"
    r"|\b(?:keep|drop|(?:dis)?adv)",
    "counting successes": r"[<>=≤≥]|[0-9](?:cs|cf|f[0-9]|t[0-9])|\bsuccess",
    "exploding dice": r"[0-9%] ?(?:!|i?e(?![a-z])|x(?! ?[0-9(d])|xo)|\bexplod",
    "rerolling": r"[0-9%] ?r[roa]?(?![a-z])|\breroll",
    "a minimum or maximum for each die": r"[0-9%](?:mi|ma|min|max)[0-9]",
    "division": r"[0-9%)] ?[/÷]",
    "Fate dice": r"(?<![a-z])df\b",
    "repeating a roll": r"^[0-9]+ ?#",
}


class DiceTerm(NamedTuple):
    """The sum of one die for each of `sides`, raised to at least `minimum`, times `multiplier`."""

    sides: tuple[int, ...]
    multiplier: int = 1
    minimum: int = 0


def format_dice_counts(sides: tuple[int, ...]) -> list[str]:
    return [f"{len(list(group))}d{side_count}" for side_count, group in groupby(sides)]


def format_multiple(addends: list[str], multiplier: int) -> str:
    """Return the sum of `addends` times `multiplier`, starting with its sign."""
    sign = "-" if multiplier < 0 else "+"
    if abs(multiplier) == 1:
        return "".join(sign + addend for addend in addends)
    return sign + (f"({'+'.join(addends)})" if len(addends) > 1 else addends[0]) + f"*{abs(multiplier)}"


@dataclass(frozen=True, slots=True)
class DiceExpression:
    """The total is the sum of `terms`, plus `bonus`. A subtracted term has a negative multiplier."""

    terms: tuple[DiceTerm, ...]
    bonus: int = 0

    @staticmethod
    def parse(text: str) -> DiceExpression:
        if len(text) > MAX_TEXT_LENGTH:
            raise ValueError(f"expected dice in at most {MAX_TEXT_LENGTH:,} characters, not {len(text):,}")
        return _parse_expression(text)

    def __str__(self) -> str:
        text = ""
        for sides, multiplier, minimum in self.terms:
            addends = format_dice_counts(sides)
            text += format_multiple(
                [f"{{{'+'.join(addends)},{minimum}}}kh1"] if minimum else addends, multiplier
            )
        return text.removeprefix("+") + (f"{self.bonus:+}" if self.bonus else "")


def _scale_expression(expression: DiceExpression, factor: int) -> DiceExpression:
    terms = tuple(term._replace(multiplier=term.multiplier * factor) for term in expression.terms)
    return DiceExpression(terms, expression.bonus * factor)


class _Parser:
    """sum = product {("+" | "-") product};  product = factor {"*" factor};  factor = dice | number | (sum)"""

    def __init__(self, notation: str, syntax_error: ValueError) -> None:
        self._syntax_error = syntax_error
        self._tokens: list[re.Match[str]] = []  # the next one is last
        self._dice_count = 0
        offset = 0
        while offset < len(notation):
            if not (token := _TOKEN.match(notation, offset)):
                raise syntax_error
            self._tokens.append(token)
            offset = token.end()
        self._tokens.reverse()

    def _accept_symbol(self, symbols: str) -> str:
        """Consume and return the next token if it is one of `symbols`."""
        symbol = self._tokens[-1]["symbol"] if self._tokens else None
        return self._tokens.pop()["symbol"] if symbol and symbol in symbols else ""

    def _pop_token(self) -> re.Match[str]:
        if not self._tokens:
            raise self._syntax_error
        return self._tokens.pop()

    def _parse_dice(self, token: re.Match[str]) -> DiceExpression:
        count, side_count = int(token["count"] or 1), int(token["sides"].replace("%", "100"))
        if not 2 <= side_count <= MAX_SIDE_COUNT:
            raise ValueError(f"a die has 2 to {MAX_SIDE_COUNT} sides, not {str(side_count)[:20]}")
        self._dice_count += count
        if not count or self._dice_count > MAX_DICE_COUNT:
            raise ValueError(f"a roll has 1 to {MAX_DICE_COUNT} dice")
        return DiceExpression((DiceTerm((side_count,) * count),))

    def _parse_factor(self, depth: int) -> DiceExpression:
        sign = 1
        while symbol := self._accept_symbol("+-"):
            sign = -sign if symbol == "-" else sign
        token = self._pop_token()
        if token["sides"]:
            return _scale_expression(self._parse_dice(token), sign)
        if token["number"]:
            return DiceExpression((), sign * int(token["number"]))
        if token["symbol"] not in ("(", "{") or depth >= _MAX_BRACKET_DEPTH:
            raise self._syntax_error
        group, closing_token = self._parse_sum(depth + 1), self._pop_token()
        is_plain_sum = group.terms and not group.bonus and all(term[1:] == (1, 0) for term in group.terms)
        if closing_token["minimum"] and is_plain_sum:
            sides = tuple(sorted((side for term in group.terms for side in term.sides), reverse=True))
            group = DiceExpression((DiceTerm(sides, 1, int(closing_token["minimum"])),))
        elif (token["symbol"], closing_token["symbol"]) != ("(", ")"):
            raise self._syntax_error
        return _scale_expression(group, sign)

    def _parse_product(self, depth: int) -> DiceExpression:
        product = self._parse_factor(depth)
        while self._accept_symbol("*x"):
            factor = self._parse_factor(depth)
            if product.terms and factor.terms:
                raise ValueError("multiplying dice by dice is not supported, since neither game uses it")
            product = _scale_expression(
                *((factor, product.bonus) if factor.terms else (product, factor.bonus))
            )
        return product

    def _parse_sum(self, depth: int) -> DiceExpression:
        total = self._parse_product(depth)
        while symbol := self._accept_symbol("+-"):
            addend = _scale_expression(self._parse_product(depth), -1 if symbol == "-" else 1)
            total = DiceExpression(total.terms + addend.terms, total.bonus + addend.bonus)
        return total

    def parse_notation(self) -> DiceExpression:
        expression = self._parse_sum(0)
        if self._tokens or not expression.terms:
            raise self._syntax_error
        return expression


def _strip_annotations(text: str) -> str:
    """Return `text` in lowercase, without its chat prefix, labels and comment."""
    notation = " ".join(text.lower().translate(_SIGNS).split())
    if inline_roll := _INLINE_ROLL.fullmatch(notation):
        notation = inline_roll[1] or inline_roll[2] or ""
    prefix = _CHAT_PREFIX.match(notation)
    notation = _LABEL.sub(" ", notation[prefix.end() if prefix else 0 :])
    notation = " ".join(_COMMENT.split(notation, maxsplit=1)[0].split())
    comment = _UNMARKED_COMMENT.search(notation) if prefix else None
    if comment and not _OPERATOR_WORD.search(comment[0]) and not _find_operator(f"0{comment[0].rstrip('!')}"):
        return notation[: comment.start()]
    return notation


def _find_operator(notation: str) -> str | None:
    return next(
        (name for name, pattern in _UNSUPPORTED_OPERATORS.items() if re.search(pattern, notation)), None
    )


def _merge_terms(terms: tuple[DiceTerm, ...]) -> tuple[DiceTerm, ...]:
    """Return `terms` in canonical order, with one term for each multiplier among those with no minimum."""
    sides_by_multiplier: dict[int, list[int]] = {}
    merged_terms = [term for term in terms if term.minimum > len(term.sides)]
    for term in terms:
        if term.minimum <= len(term.sides):
            sides_by_multiplier.setdefault(term.multiplier, []).extend(term.sides)
    merged_terms += [
        DiceTerm(tuple(sorted(sides, reverse=True)), multiplier)
        for multiplier, sides in sides_by_multiplier.items()
    ]
    return tuple(
        sorted(merged_terms, key=lambda term: (term.multiplier < 0, term.minimum, abs(term.multiplier), term))
    )


@lru_cache(maxsize=512)
def _parse_expression(text: str) -> DiceExpression:
    notation = _strip_annotations(text)
    syntax_error = ValueError(f"expected dice such as d8, d12+d2 or 5d10*2, not “{text[:40]}”")
    try:
        expression = _Parser(notation, syntax_error).parse_notation()
    except ValueError as error:
        if error is syntax_error and "d" in notation and (operator := _find_operator(notation)):
            raise ValueError(f"{operator} is not supported, since neither game uses it") from None
        raise
    terms = _merge_terms(expression.terms)
    for term in terms:
        if not 1 <= abs(term.multiplier) <= MAX_MULTIPLIER:
            raise ValueError(f"a multiplier is 1 to {MAX_MULTIPLIER}, not {str(term.multiplier)[:20]}")
    max_total = MAX_TOTAL if len(terms) == 1 else MAX_MIXED_TOTAL
    if sum(max(sum(term.sides), term.minimum) * abs(term.multiplier) for term in terms) > max_total:
        subject = "a roll" if len(terms) == 1 else "a roll with subtracted dice or several multipliers"
        raise ValueError(f"{subject} has a highest total of at most {max_total:,}")
    if abs(expression.bonus) > MAX_BONUS:
        raise ValueError(f"a bonus or a penalty is at most {MAX_BONUS:,}")
    return DiceExpression(terms, expression.bonus)

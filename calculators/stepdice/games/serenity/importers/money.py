"""Converts coins to credits."""

from fractions import Fraction

from stepdice.rulebook.declarations import Value
from stepdice.rulebook.rulebook import Rulebook

_COINS_PER_CREDIT = {coin: Value("money", coin, Fraction) for coin in ("platinum", "gold", "silver")}


def serialize_amount(amount: Fraction) -> int | float:
    return amount.numerator if amount.denominator == 1 else round(float(amount), 6)


def convert_to_credits(rules: Rulebook, amount: Fraction, currency: str) -> int | float:
    """`currency` is credits, platinum, gold or silver."""
    return serialize_amount(amount if currency == "credits" else amount / rules[_COINS_PER_CREDIT[currency]])

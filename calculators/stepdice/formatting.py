"""Numbers and keys as display text."""

from fractions import Fraction


def format_percent(probability: Fraction | int, denominator: int = 1) -> str:
    """Format `probability / denominator`. Only exactly 0 and 1 are shown as 0% and 100%."""
    numerator, denominator = probability.numerator, probability.denominator * denominator
    if numerator in (0, denominator):
        return "100%" if numerator else "0%"
    percent = 100 * numerator / denominator
    if percent < 0.1:
        return "<0.1%"
    if percent > 99.9:
        return ">99.9%"
    return f"{percent:.0f}%" if 10 <= percent <= 99 else f"{percent:.1f}%"


def format_decimal(number: Fraction, precision: int = 1) -> str:
    """Round `number` to `precision` decimal digits, and drop trailing zeros."""
    text = f"{float(number):z,.{precision}f}".replace("-", "−")
    return text.rstrip("0").rstrip(".") if precision else text


def format_signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def format_count(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}".replace("-", "−", count < 0)


def format_key(key: str) -> str:
    """Format `life_points` as "Life points"."""
    return key.replace("_", " ").replace("-", " ").capitalize()

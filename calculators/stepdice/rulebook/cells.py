"""The values and table cells of an entry, as display text."""

from stepdice.schema.paths import JsonValue


def format_cell(value: JsonValue, is_signed: bool = False) -> str:
    if value is None:
        return "—"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:{'+' if is_signed and value else ''},}".replace("-", "−")
    if isinstance(value, dict):
        return ", ".join(f"{key} {format_cell(item, is_signed)}" for key, item in value.items())
    return (
        ", ".join(format_cell(item, is_signed) for item in value) if isinstance(value, list) else str(value)
    )


def format_band(band: JsonValue, is_signed: bool = False) -> str:
    """Format `[minimum, maximum]`, in which None is an open end."""
    if band is None:
        return format_cell(band)
    minimum, maximum = (format_cell(bound, is_signed) for bound in band)
    if None in band:
        return f"{maximum} or less" if band[0] is None else f"{minimum} or more"
    if minimum == maximum:
        return minimum
    return f"{minimum} to {maximum}" if is_signed or band[0] < 0 else f"{minimum}–{maximum}"

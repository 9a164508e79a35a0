"""Lists of names that an entry's prose displays, such as a skill's specialties."""

import copy
import re

from stepdice.formatting import format_key
from stepdice.rulebook.entries import Entry


def get_name_lists(entry: Entry) -> dict[str, list[str]]:
    """Return the values of `entry` that are non-empty lists of strings."""
    return {
        key: value
        for key, value in entry.values.items()
        if value and isinstance(value, list) and all(isinstance(item, str) for item in value)
    }


def has_placeholder(entry: Entry, key: str) -> bool:
    return bool(re.search(rf"\{{\{{ ?{re.escape(key)} ?\}}\}}", entry.prose))


def append_missing_lists(entries: dict[str, Entry]) -> dict[str, Entry]:
    """Extend the prose of each house rule with the lists that every base entry of its kind displays."""
    is_always_displayed: dict[tuple[str, str], bool] = {}
    for entry in entries.values():
        if not entry.house_rule and entry.kind not in ("rule", "ruling"):
            for key in get_name_lists(entry):
                is_displayed = is_always_displayed.get((entry.kind, key), True) and has_placeholder(
                    entry, key
                )
                is_always_displayed[entry.kind, key] = is_displayed

    def extend_prose(entry: Entry) -> Entry:
        paragraphs = [
            f"{format_key(key)}: {{{{{key}}}}}."
            for key, names in get_name_lists(entry).items()
            if is_always_displayed.get((entry.kind, key))
            and not has_placeholder(entry, key)
            and not all(name in entry.prose for name in names)
        ]
        return copy.replace(entry, prose="\n\n".join([entry.prose, *paragraphs])) if paragraphs else entry

    return {
        entry_id: extend_prose(entry) if entry.house_rule else entry for entry_id, entry in entries.items()
    }

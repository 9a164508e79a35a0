"""The sheet's reminders about weapons and armor that house rules have hidden or removed."""

from collections.abc import Iterable

from stepdice.ui.html import Child, h


def render_gear_reminders(messages: Iterable[str]) -> Child:
    """Render each distinct non-empty item of `messages`."""
    return [
        h("p.sd-remark", f"{message} You can do that in the builder.")
        for message in dict.fromkeys(filter(None, messages))
    ]

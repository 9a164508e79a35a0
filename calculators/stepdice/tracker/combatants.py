"""Adding, copying and selecting combatants.

A fight's state holds `combatants`, a mapping by stable id. Each has a `name`, and one that refers to a saved
character has that save's key as its `source`.
"""

from collections.abc import Mapping
from functools import partial
from itertools import count

from stepdice.errors import InputError
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.schema.paths import JsonValue, join_path
from stepdice.storage.store import get_display_name
from stepdice.tracker.log import handle_copy_log
from stepdice.tracker.reference_status import handle_reconcile
from stepdice.tracker.references import CLOSED_KEY, CharacterSource
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

SELECTED_COMBATANT_ID = UiKey("combatant", "")


def get_combatant_path(combatant_id: str, *keys: str | int) -> str:
    return join_path("combatants", combatant_id, *keys)


def get_raw_combatants(session: Session) -> dict[str, JsonValue]:
    raw_combatants = session.state.get_mapping("combatants")
    return {combatant_id: value for combatant_id, value in raw_combatants.items() if type(value) is dict}


def summarize_fight(state: JsonValue) -> str:
    combatants = state.get("combatants")
    names = ", ".join(map(get_display_name, combatants.values())) if isinstance(combatants, dict) else ""
    status = "Closed" if state.get(CLOSED_KEY) else state.get("turn") and f"Turn {state['turn']}"
    return " · ".join(filter(None, (status, names)))


def require_combatant_capacity(session: Session, added_count: int) -> None:
    """Raise InputError if the fight cannot hold `added_count` more combatants."""
    if len(get_raw_combatants(session)) + added_count > MAX_COMBATANT_COUNT:
        raise InputError("", f"A fight has at most {MAX_COMBATANT_COUNT} combatants.")


def add_combatant(session: Session, combatant: Mapping[str, JsonValue]) -> str:
    """Add the raw `combatant` and return its id. A name that is already in use gets a number."""
    require_combatant_capacity(session, 1)
    combatants = get_raw_combatants(session)
    name = get_display_name(combatant)[:150]
    used_names = set(map(get_display_name, combatants.values()))
    if name in used_names:
        stem = name.rstrip("0123456789 ") or name
        name = next(candidate for number in count(2) if (candidate := f"{stem} {number}") not in used_names)
    combatant_id = session.generate_id()
    session.state.set("combatants", combatants | {combatant_id: {**combatant, "name": name}})
    return combatant_id


def _handle_add(session: Session, event: UiEvent) -> None:
    session.ui[SELECTED_COMBATANT_ID] = add_combatant(session, event.value)


def _handle_duplicate(omitted_keys: tuple[str, ...], session: Session, event: UiEvent) -> None:
    if original := get_raw_combatants(session).get(event.value):
        add_combatant(session, {key: value for key, value in original.items() if key not in omitted_keys})


def _handle_select(session: Session, event: UiEvent) -> None:
    session.ui[SELECTED_COMBATANT_ID] = (
        "" if session.ui[SELECTED_COMBATANT_ID] == event.value else event.value
    )


def _handle_add_saved(source: CharacterSource, session: Session, event: UiEvent) -> None:
    character = session.store.get_state(source.save_type.kind, event.value)
    if character is None:
        raise InputError("", f"That {source.save_type.noun} is no longer saved in this browser.")
    fields = source.get_combatant_fields(session.rules, event.value, character)
    defaults = source.build_combatant(session.rules, character)
    combatant = {key: value for key, value in {**defaults, **fields}.items() if value is not None}
    # A character that is added again joins as an independent copy.
    is_first = all(other.get("source") != event.value for other in get_raw_combatants(session).values())
    add_combatant(session, combatant | {"source": event.value} if is_first else combatant)


def build_tracker_handlers(
    source: CharacterSource, transient_keys: tuple[str, ...] = ()
) -> dict[str, Handler]:
    """`transient_keys` are the combatant's fields for an action in progress, which a duplicate omits."""
    return {
        "add-combatant": _handle_add,
        "copy-combatant": partial(_handle_duplicate, ("source", *transient_keys)),
        "open-combatant": _handle_select,
        "add-saved": partial(_handle_add_saved, source),
        "reconcile": partial(handle_reconcile, source),
        "copy-log": handle_copy_log,
    }

"""The status of a fight's references, and the reconciliation of a combatant that differs from its save."""

from stepdice.formatting import format_key
from stepdice.schema.paths import JsonValue, join_path, set_at_path
from stepdice.storage.store import get_display_name
from stepdice.tracker.references import CLOSED_KEY, CharacterSource, iter_linked_combatants
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.merge_review import format_raw_value
from stepdice.ui.components.results import render_note, render_table
from stepdice.ui.handlers.persistence import resolve_references, save_document
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent


def handle_reconcile(source: CharacterSource, session: Session, event: UiEvent) -> None:
    """Reconcile the save at `event.path`. `event.value` selects "fight", "save", or "both" to unlink."""
    document, key = session.document, event.path
    linked = next((item for item in iter_linked_combatants(session.state.root) if item[1] == key), None)
    character = session.store.get_state(source.save_type.kind, key)
    if key not in document.unresolved_keys or linked is None or character is None:
        return
    combatant_id, _, combatant = linked
    if event.value == "both":
        session.state.set(join_path("combatants", combatant_id, "source"), None)
    elif event.value == "fight":
        for name in source.shared_keys:
            character = set_at_path(character, name, combatant.get(name))
        session.store.put(key, character, session.host.now_ms)
    document.unresolved_keys.remove(key)
    # The choice is not an undo step, because undoing it would write the fight's copy into the save.
    document.history.clear()
    document.generation += 1
    resolve_references(session)
    save_document(session)


def _render_reconciliation_prompt(
    session: Session, source: CharacterSource, key: str, combatant: JsonValue, character: JsonValue
) -> Html:
    name, noun = get_display_name(character), source.save_type.noun
    saved_fields = source.get_combatant_fields(session.rules, key, character)
    differing_names = source.list_differing_fields(session.rules, key, combatant, character)
    rows = [
        (
            format_key(field_name),
            format_raw_value(combatant.get(field_name)),
            format_raw_value(saved_fields[field_name]),
        )
        for field_name in differing_names
    ]
    shared_labels = [
        format_key(field_name).lower() for field_name in differing_names if field_name in source.shared_keys
    ]
    choices = {
        "fight": shared_labels and f"Use this fight’s {' and '.join(shared_labels)}",
        "save": f"Use the saved {noun}",
        "both": "Keep both apart",
    }
    buttons = [render_button(label, "reconcile", key, side) for side, label in choices.items() if label]
    return h(
        "section.sd-card.sd-review.sd-screen-only",
        h("h2", f"{name} differs from the saved {noun}"),
        render_table(f"The two versions of {name}", ("Field", "In this fight", "Saved"), rows),
        h("p", f"Until you choose, this fight does not change the saved {noun}."),
        h("div.sd-row", buttons, role="group", aria_label=name),
    )


def render_reference_status(session: Session, source: CharacterSource) -> Html:
    """Render a prompt for each unreconciled save, and notes on missing or invalid saves and on closure."""
    state, noun = session.state.root, source.save_type.noun
    content: list[Child] = []
    missing_names = []
    for _, key, combatant in () if state.get(CLOSED_KEY) else iter_linked_combatants(state):
        character = session.store.get_state(source.save_type.kind, key)
        if character is None:
            missing_names.append(get_display_name(combatant))
        elif key in session.document.unresolved_keys:
            content.append(_render_reconciliation_prompt(session, source, key, combatant, character))
        elif error_message := source.get_error_message(session.rules, key, character):
            content.append(
                render_note(error_message, " Until then, this fight uses the last valid values.", tone="warn")
            )
    if missing_names:
        message = f"Not saved in this browser, so changed only in this fight: {', '.join(missing_names)}."
        content.append(render_note(message, tone="warn"))
    if state.get(CLOSED_KEY):
        message = f"This fight is closed. It is a record, and changes no {noun}. "
        content.append(
            render_note(message, render_button("Reopen it", "remove", CLOSED_KEY, style="sd-screen-only"))
        )
    return h("div", content, id=session.get_element_id("references"))


def render_close_button(label: str) -> Html:
    return render_button(label, "set", CLOSED_KEY, True, "sd-screen-only")

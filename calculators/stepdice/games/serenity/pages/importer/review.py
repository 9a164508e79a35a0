"""The review of an import: the text with each span marked by what it became, corrections, and questions."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import cast

from stepdice.errors import InputError, ValidationIssue
from stepdice.formatting import format_count
from stepdice.games.serenity.importers.assembly import ImportResult
from stepdice.games.serenity.importers.corrections import (
    Correction,
    apply_corrections,
    build_final_character,
    get_question_key,
    list_entry_keys,
)
from stepdice.games.serenity.importers.entries import Entry, EntryKind
from stepdice.games.serenity.pages.importer.entry_editor import (
    KIND_LABELS,
    list_options,
    render_choice_field,
    render_entry_editor,
)
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import MAX_JSON_LENGTH
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_headline, render_note
from stepdice.ui.handlers.persistence import create_document
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

PASTED_TEXT = UiKey("pasted", "")
_SELECTED_ENTRY = UiKey("selected-entry", "")
_CORRECTIONS: UiKey[Mapping[str, Correction]] = UiKey("corrections", {})
_ANSWERS: UiKey[Mapping[str, str]] = UiKey("answers", {})
_TONES = {"heading": "layout", "derived": "layout", "ignored": "ignored"}
_MAX_LISTED_REMARKS = 60
_MAX_SPAN_LENGTH = 400
_MAX_MARKED_SPANS = 1000


@lru_cache(maxsize=2)
def _read_text(rules: Rulebook, text: str) -> ImportResult:
    # Imported on first use, since compiling the grammar would slow every first visit to the builder.
    from stepdice.games.serenity.importers.reader import read_stat_block

    return read_stat_block(rules, text)


def apply_session_corrections(session: Session, result: ImportResult) -> ImportResult:
    return apply_corrections(session.rules, result, session.ui[_CORRECTIONS])


def build_reviewed_character(session: Session, corrected_result: ImportResult) -> JsonValue:
    return build_final_character(corrected_result, session.ui[_ANSWERS])


def _describe_entry(entry: Entry) -> str:
    data = entry.data
    if entry.is_unread:
        return KIND_LABELS["unread"]
    if entry.kind == "specialty":
        return f"{data['skill']} specialty"
    label = KIND_LABELS[entry.kind]
    if entry.kind == "trait" and data.get("level"):
        label = f"{data['level'].capitalize()} trait"
    return f"{label}, with a note" if data.get("note") else label


def _render_span(session: Session, text: str, entry: Entry, key: str, span_id: str) -> Html:
    tone = "unread" if entry.is_unread else "guess" if entry.guesses else _TONES.get(entry.kind, "field")
    label = _describe_entry(entry) + ("?" if entry.guesses else "")
    return h(
        "button.sd-span",
        h("span", text if len(text) <= _MAX_SPAN_LENGTH else f"{text[:_MAX_SPAN_LENGTH]}…"),
        " ",
        h("small", label),
        type="button",
        data_do="select-entry",
        data_path=key,
        data_reading=tone,
        aria_expanded="true" if session.ui[_SELECTED_ENTRY] == key else "false",
        id=session.get_element_id(f"span.{span_id}"),
    )


def _iter_marked_text(session: Session, result: ImportResult) -> Iterator[Child]:
    """Yield the text with a button for each span. The editor follows the line of the selected entry."""
    keys, text = list_entry_keys(result.entries), result.text
    spans = sorted(
        (start, end, index, span_index)
        for index, entry in enumerate(result.entries)
        for span_index, (start, end) in enumerate(entry.spans)
    )
    offset, editor = 0, None
    for start, end, index, span_index in spans[:_MAX_MARKED_SPANS]:
        line_end, line_break, next_lines = text[offset:start].partition("\n")
        if editor and line_break:
            yield [line_end, editor, next_lines]
            editor = None
        else:
            yield text[offset:start]
        entry, key = result.entries[index], keys[index]
        yield _render_span(session, text[start:end], entry, key, f"{index}.{span_index}")
        if key == session.ui[_SELECTED_ENTRY] and span_index == len(entry.spans) - 1:
            editor = render_entry_editor(session, entry, key in session.ui[_CORRECTIONS])
        offset = end
    if len(spans) > _MAX_MARKED_SPANS:
        yield [
            editor,
            render_note(f"Only the first {_MAX_MARKED_SPANS:,} parts are shown. The rest were read too."),
        ]
    else:
        yield [text[offset:].rstrip(), editor]


def _render_remarks(title: str, remarks: list[str], tone: str) -> Html | None:
    if not remarks:
        return None
    items = [h("li", remark) for remark in remarks[:_MAX_LISTED_REMARKS]]
    if len(remarks) > _MAX_LISTED_REMARKS:
        items.append(h("li", f"and {len(remarks) - _MAX_LISTED_REMARKS:,} more"))
    return h(f"div.sd-note.sd-{tone}", h("strong", title), h("ul", items))


def _render_question(session: Session, question: ValidationIssue) -> Html:
    path, key = question.field, get_question_key(question)
    options_key = (
        "heroic_level"
        if path == "level"
        else "die"
        if path.startswith("attributes.")
        else path.rpartition(".")[2]
    )
    options = list_options(session.rules, options_key)
    return render_choice_field(
        session, question.message, options, session.ui[_ANSWERS].get(key, ""), "answer", key
    )


def render_summary(result: ImportResult) -> Html:
    if result.is_partial:
        return render_headline("Reading…", "Only the beginning is shown.")
    if result.other_game:
        return render_headline(
            "Another game", f"This looks like a character for {result.other_game}, not Serenity."
        )
    if result.is_empty:
        return render_headline("Nothing yet", "Paste a character with its attributes, skills or traits.")
    counts = [
        format_count(len(result.character[f"{noun}s"]), noun) for noun in ("attribute", "skill", "trait")
    ]
    statuses = {"not read": len(result.unread), "to check": len(result.assumed)}
    status = ", ".join(f"{count:,} {label}" for label, count in statuses.items() if count)
    return render_headline(status or "All read", ", ".join(counts))


def render_review(session: Session, corrected_result: ImportResult, action_control: Child) -> Html:
    """`action_control` is the button or the link that takes the character."""
    result = corrected_result
    if result.other_game or not result.entries:
        return render_fragment(render_summary(result))
    questions = [] if result.is_empty or result.is_partial else result.missing
    unanswered_count = sum(not session.ui[_ANSWERS].get(get_question_key(question)) for question in questions)
    reminder = (
        f"Unanswered: {unanswered_count}. You can continue without answering." if unanswered_count else None
    )
    return render_fragment(
        render_summary(result),
        h(
            "div.sd-reading",
            h("small", "Tap any part to correct it or leave it out."),
            h("div.sd-marked-text", list(_iter_marked_text(session, result))),
            _render_remarks("Not read, and kept in the notes", result.unread, "bad"),
            _render_remarks("Check these", result.assumed, "warn"),
            h("div.sd-questions", [_render_question(session, question) for question in questions])
            if questions
            else None,
            None
            if result.is_empty or result.is_partial
            else h("div.sd-row", action_control, h("small", reminder)),
        ),
    )


def render_file_input() -> Html:
    file_input = h(
        "input",
        type="file",
        accept=".json,.txt,application/json,text/plain",
        data_do="read-file",
        data_most=MAX_JSON_LENGTH,
    )
    return h("label.sd-field", h("span", "Or open a Character Crucible export or a text file"), file_input)


def render_import_panel(
    session: Session, label: str = "Save as a new character", action: str = "keep-pasted"
) -> Html:
    """Render a text area, the review of its text, and a button with `label` that sends `action`."""
    text = session.ui[PASTED_TEXT]
    element_id = session.get_element_id(f"ui.{PASTED_TEXT.name}")
    # HTML parsers drop a line break that directly follows the start tag.
    text_area = h("textarea", "\n", text, name=PASTED_TEXT.name, data_do="show", rows=6, id=element_id)
    review = None
    if text.strip():
        try:
            result = apply_session_corrections(session, _read_text(session.rules, text))
        except InputError as error:
            review = render_note(f"{error.message[0].upper()}{error.message[1:]}.", tone="bad")
        else:
            review = render_review(session, result, render_button(label, action, style="sd-main"))
    prompt = h("span", "Paste a stat block, from a forum, a wiki or “Copy as text”")
    return h("div.sd-import", h("label.sd-field", prompt, text_area), render_file_input(), review)


def take_imported_character(session: Session) -> JsonValue:
    """Return the panel's character with its corrections and answers, or None, and empty the panel."""
    if not (text := session.ui[PASTED_TEXT]).strip():
        return None
    character = build_reviewed_character(
        session, apply_session_corrections(session, _read_text(session.rules, text))
    )
    session.ui.reset(PASTED_TEXT)
    reset_review(session)
    return character


def reset_review(session: Session) -> None:
    session.ui.reset(_SELECTED_ENTRY, _CORRECTIONS, _ANSWERS)


def _handle_keep_pasted(session: Session, event: UiEvent) -> None:
    text = session.ui[PASTED_TEXT]
    has_unread_text = bool(apply_session_corrections(session, _read_text(session.rules, text)).unread)
    if character := take_imported_character(session):
        create_document(session, character)
        session.outbox.add_notice(
            ["Saved as a new character.", " What was not read is in its notes." * has_unread_text]
        )


def remove_portrait(file_text: str) -> str:
    """Return a file's text without the embedded image that can be most of an export's size."""
    return re.sub(r'"data:image/[^"]*"', '"removed"', file_text)


def _handle_read_file(session: Session, event: UiEvent) -> None:
    reset_review(session)
    session.ui[PASTED_TEXT] = remove_portrait(event.value)


def _handle_select_entry(session: Session, event: UiEvent) -> None:
    session.ui[_SELECTED_ENTRY] = "" if session.ui[_SELECTED_ENTRY] == event.path else event.path


def _set_correction(session: Session, correction: Correction | None) -> None:
    corrections = {**session.ui[_CORRECTIONS], session.ui[_SELECTED_ENTRY]: correction}
    session.ui[_CORRECTIONS] = {key: value for key, value in corrections.items() if value is not None}


def _handle_correct_kind(session: Session, event: UiEvent) -> None:
    if event.value in KIND_LABELS:
        _set_correction(session, Correction(cast(EntryKind, event.value)))


def _handle_correct_value(session: Session, event: UiEvent) -> None:
    kind, values = session.ui[_CORRECTIONS].get(session.ui[_SELECTED_ENTRY], Correction())
    _set_correction(session, Correction(kind, {**values, event.path: event.value}))


def _handle_answer(session: Session, event: UiEvent) -> None:
    session.ui[_ANSWERS] = {**session.ui[_ANSWERS], event.path: event.value}


REVIEW_HANDLERS: dict[str, Handler] = {
    "select-entry": _handle_select_entry,
    "close-entry": lambda session, event: session.ui.reset(_SELECTED_ENTRY),
    "reset-entry": lambda session, event: _set_correction(session, None),
    "correct-kind": _handle_correct_kind,
    "correct-value": _handle_correct_value,
    "answer": _handle_answer,
}
IMPORT_HANDLERS: dict[str, Handler] = REVIEW_HANDLERS | {
    "read-file": _handle_read_file,
    "keep-pasted": _handle_keep_pasted,
}

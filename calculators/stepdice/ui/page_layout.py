"""The layout around every page's body: the toolbar, the notices, and the issues that no field displays."""

from stepdice.rulebook.urls import build_calculator_url
from stepdice.storage.format import CURRENT_FORMAT, Save
from stepdice.storage.links import encode_fragment, encode_save_fragment
from stepdice.storage.store import SaveType
from stepdice.storage.versions import list_version_ids
from stepdice.ui.components.controls import format_issue, render_button, render_disclosure_button
from stepdice.ui.components.merge_review import render_merge_review
from stepdice.ui.components.results import render_note
from stepdice.ui.components.save_list import IS_SAVE_LIST_OPEN, render_import_controls, render_save_list
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Session


def build_url_fragment(session: Session) -> str:
    """Return the URL fragment that reopens the current state."""
    document, state = session.document, session.state.root
    save_id = document.key.partition("/")[2]
    if document.reviews and isinstance(document.reviews[0], Save) and not document.reviews[0].attachments:
        return encode_save_fragment(document.reviews[0])
    if document.store.is_unsaved(document.key):
        # After a failed write the state is encoded in the URL, so that a reload restores it.
        ancestors = list_version_ids(document.store, document.key)
        return encode_save_fragment(
            Save(CURRENT_FORMAT, document.kind, (state,), save_id, ancestors=ancestors)
        )
    if document.key:
        return f"#id={save_id}"
    if isinstance(document.origin, Save):
        return encode_save_fragment(document.origin)
    return "" if state == document.default_state else encode_fragment(document.kind, state)


def _render_toolbar_button(label: str, action: str, is_disabled: bool = False) -> Html:
    return render_button(label, action, style="sd-quiet", disabled=is_disabled)


def _render_history_buttons(session: Session) -> Child:
    history = session.document.history
    return _render_toolbar_button("Undo", "undo", not history.can_move(is_undo=True)), _render_toolbar_button(
        "Redo", "redo", not history.can_move(is_undo=False)
    )


def _render_calculator_toolbar(session: Session) -> Child:
    toolbar = h(
        "div.sd-toolbar",
        _render_history_buttons(session),
        _render_toolbar_button("Reset", "reset"),
        _render_toolbar_button("Copy link", "share"),
        render_disclosure_button(session, IS_SAVE_LIST_OPEN, "Open", "sd-opener.sd-quiet"),
    )
    return toolbar, h("div.sd-panel-body", render_import_controls(session)) if session.ui[
        IS_SAVE_LIST_OPEN
    ] else None


def _render_document_toolbar(session: Session, save_type: SaveType) -> Child:
    tabs = [
        h(
            "a",
            label,
            href=build_calculator_url(page_name) + build_url_fragment(session),
            aria_current=page_name == session.page_name and "page",
        )
        for label, page_name in save_type.tabs.items()
    ]
    return (
        h("nav.sd-tabs", tabs, aria_label=f"Pages of this {save_type.noun}") if tabs else None,
        h(
            "div.sd-toolbar",
            render_disclosure_button(
                session, IS_SAVE_LIST_OPEN, ["Saved", h("span.sd-roomy", f" {save_type.noun}s")]
            ),
            _render_history_buttons(session),
            _render_toolbar_button("Copy link", "share"),
            _render_toolbar_button("Print", "print"),
        ),
        render_save_list(session, save_type) if session.ui[IS_SAVE_LIST_OPEN] else None,
        h(
            "p.sd-keeping",
            "Saves live only in this browser, which may clear them. ",
            _render_toolbar_button("Export a file", "export"),
        ),
    )


def _render_toolbar(session: Session) -> Child:
    if session.is_embedded:
        url = build_calculator_url(session.page_name) + build_url_fragment(session)
        return h("div.sd-toolbar", h("a", "Open on its own page", href=url))
    save_type = session.document.save_type
    return _render_document_toolbar(session, save_type) if save_type else _render_calculator_toolbar(session)


def _render_notices(session: Session) -> Html:
    has_failed_writes = bool(session.document.save_type) and session.store.has_failed_writes
    notices = [
        notice for notice in session.outbox.notices if not (has_failed_writes and notice.confirms_save)
    ]
    lines = [h(f"div.sd-note.sd-{notice.tone}", notice.content) for notice in notices]
    if has_failed_writes:
        message = "Not saved: this browser’s storage is full or blocked. Older saves are untouched. "
        buttons = render_button("Back up everything", "backup"), " ", render_button("Try again", "retry-save")
        lines.append(h("div.sd-note.sd-bad", message, buttons))
    close_button = render_button("Close", "dismiss", style="sd-quiet") if notices else None
    return h("div.sd-notices", lines, close_button, role="status", id=session.get_element_id("notices"))


def _render_undisplayed_issues(session: Session) -> Html:
    lines = []
    for issue in session.issues.list_undisplayed():
        label = session.form_layouts.find_label(session.evaluation.input_type, issue.field)
        prefix = f"{label}: " if label and issue.code != "required" else ""
        lines.append(render_note(prefix, format_issue(session, issue), tone="bad"))
    return h("div.sd-unplaced", lines, id=session.get_element_id("unplaced"))


def render_page_layout(session: Session, body: Html) -> Html:
    """Wrap `body`, which must be rendered first so that the issues it shows are known."""
    review = h("div", render_merge_review(session), id=session.get_element_id("reviews"))
    content = [
        review if session.document.save_type else None,
        _render_undisplayed_issues(session),
        h("div", body, id=session.get_element_id("body")),
    ]
    toolbar = h("div.sd-tools", _render_toolbar(session), id=session.get_element_id("tools"))
    parts = [toolbar, *content] if session.document.save_type else [*content, toolbar]
    return render_fragment(parts, _render_notices(session))

"""Handlers that export share links, files and clipboard text."""

import copy
import re
from typing import NamedTuple

from stepdice.errors import InputError
from stepdice.storage.format import COPYING_FORMAT, CURRENT_FORMAT, Save, serialize_save
from stepdice.storage.links import MAX_CHAT_LENGTH, MAX_DECOMPRESSED_SIZE, encode_save_fragment
from stepdice.storage.store import SaveStore, get_display_name
from stepdice.storage.transfer import build_attachment, build_backup
from stepdice.storage.versions import record_sent_version
from stepdice.ui.components.controls import render_button
from stepdice.ui.handlers.persistence import save_document
from stepdice.ui.html import Child, h
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

# The bytes that the largest QR code holds at the lowest error correction level.
MAX_QR_CODE_LENGTH = 2953


class _PendingCopy(NamedTuple):
    text: str
    success_message: str
    warning: str
    buttons: Child


_PENDING_COPY: UiKey[_PendingCopy | None] = UiKey("pending-copy", None)


def copy_text(
    session: Session, text: str, success_message: str = "Copied.", warning: str = "", buttons: Child = None
) -> None:
    """Ask the host to copy `text`. `_handle_copy_finished` adds the notice when the host replies."""
    session.outbox.request_copy(text)
    session.ui[_PENDING_COPY] = _PendingCopy(text, success_message, warning, buttons)


def _handle_copy_finished(session: Session, event: UiEvent) -> None:
    """`event.value` is whether the text is on the clipboard."""
    if (pending := session.ui[_PENDING_COPY]) is None:
        return
    session.ui.reset(_PENDING_COPY)
    message, label = pending.success_message, "Copied text"
    if not event.value:
        message, label = "The browser refused to copy this. Select it and copy it yourself.", "Text to copy"
    row_count = min(pending.text.count("\n") + 1, 12)
    content = [
        f"{message} {pending.warning}".strip(),
        h("textarea.sd-copied", pending.text, readonly=True, rows=row_count, aria_label=label),
        h("div.sd-row", pending.buttons) if pending.buttons else None,
    ]
    session.outbox.add_notice(content, "good" if event.value and not pending.warning else "warn")


def _build_file_name(title: str) -> str:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60] or "saved"
    return f"{stem}.stepdice.json"


def _download_file(session: Session, title: str, text: str) -> None:
    session.outbox.request_download(_build_file_name(title), text)


def _build_shared_save(session: Session) -> Save:
    """Return the current state as a save to send. A document is stored first, so that it has an id."""
    document, state = session.document, session.state.root
    if not document.save_type:
        return Save(COPYING_FORMAT, document.kind, (state,))
    if not document.key:
        save_document(session)
    version, *ancestors = record_sent_version(document.store, document.key, state, session.host.now_ms)
    format_version = COPYING_FORMAT if document.unresolved_keys else CURRENT_FORMAT
    return Save(
        format_version, document.kind, (state,), document.key.partition("/")[2], version, tuple(ancestors)
    )


def _handle_share(session: Session, event: UiEvent) -> None:
    save = _build_shared_save(session)
    if len(serialize_save(save)) > MAX_DECOMPRESSED_SIZE:
        raise InputError("", "This is too large for a link. Export a file instead.")
    url = session.host.page_url + encode_save_fragment(save)
    warning, buttons = "", []
    if len(url) <= MAX_QR_CODE_LENGTH:
        buttons.append(render_button("Show as a QR code", "qr-code", value=url))
    if len(url) >= MAX_CHAT_LENGTH:
        warning = f"At {len(url):,} characters, some chat programs will cut it."
        buttons.append(render_button("Save as a file", "export"))
    copy_text(session, url, "Link copied.", warning, buttons)


def _handle_export(session: Session, event: UiEvent) -> None:
    document, save = session.document, _build_shared_save(session)
    if document.references:
        referenced_saves = map(document.store.get, document.references.list_keys(session.state.root))
        attachments = [
            build_attachment(document.store, other) for other in referenced_saves if other and not other.error
        ]
        save = copy.replace(save, attachments=tuple(attachments))
    title = get_display_name(session.state.root) if document.save_type else session.page_name
    _download_file(session, title, serialize_save(save))


def build_backup_file(store: SaveStore) -> dict[str, str]:
    """Return the file's `name` and `text`, and a `warning` if it lacks any save."""
    backup, unreadable_count = build_backup(store)
    file = {"name": _build_file_name("backup"), "text": serialize_save(backup)}
    warning = f"{unreadable_count} could not be read and are not in the file. Download those one by one."
    return file | {"warning": warning} if unreadable_count else file


def _handle_backup(session: Session, event: UiEvent) -> None:
    file = build_backup_file(session.store)
    session.outbox.request_download(file["name"], file["text"])
    if "warning" in file:
        session.outbox.add_notice(file["warning"], "warn")


EXPORT_HANDLERS: dict[str, Handler] = {
    "copy": lambda session, event: copy_text(session, event.value),
    "copy-finished": _handle_copy_finished,
    "share": _handle_share,
    "qr-code": lambda session, event: session.outbox.request_qr_code(event.value),
    "export": _handle_export,
    "backup": _handle_backup,
    "download-saved": lambda session, event: _download_file(
        session, event.value, session.store.texts.get(event.value, "")
    ),
}

"""The event loop of one page: a batch of events in, one rendering and its effects out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from stepdice.errors import InputError, NoResult
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.links import is_share_link
from stepdice.storage.store import SaveStore
from stepdice.storage.trash import purge_expired_saves
from stepdice.ui.components.results import render_note
from stepdice.ui.handlers.edit_handlers import EDIT_HANDLERS
from stepdice.ui.handlers.export_handlers import EXPORT_HANDLERS
from stepdice.ui.handlers.import_handlers import IMPORT_HANDLERS, open_link
from stepdice.ui.handlers.merge_handlers import MERGE_HANDLERS
from stepdice.ui.handlers.persistence import (
    STORAGE_HANDLERS,
    commit_edit,
    open_latest_save,
    open_save,
    open_state,
    synchronize_document,
)
from stepdice.ui.handlers.save_list_handlers import SAVE_LIST_HANDLERS
from stepdice.ui.handlers.undo import UNDO_HANDLERS
from stepdice.ui.html import Html
from stepdice.ui.page_layout import build_url_fragment, render_page_layout
from stepdice.ui.pages import DocumentPage, Page
from stepdice.ui.runtime.document import Document
from stepdice.ui.runtime.evaluation import Evaluation
from stepdice.ui.runtime.history import PAGE_STATE_KEY, TabStorage, UndoStep
from stepdice.ui.runtime.input_state import InputState
from stepdice.ui.runtime.issue_index import IssueIndex
from stepdice.ui.runtime.render_cache import RenderCache
from stepdice.ui.runtime.session import VOLATILE, Handler, HostContext, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiState
from stepdice.ui.tabs import SharedInput

# A long calculation shows a partial result within a frame of an edit, and continues in longer slices.
FIRST_SLICE_SECONDS = 0.004
SLICE_SECONDS = 0.04

# These replace a calculator's whole input.
_REPLACING_ACTIONS = ("reset", "open-link", "import")

_COMMON_HANDLERS: dict[str, Handler] = {
    **EDIT_HANDLERS,
    **UNDO_HANDLERS,
    **EXPORT_HANDLERS,
    **IMPORT_HANDLERS,
    **MERGE_HANDLERS,
    **SAVE_LIST_HANDLERS,
    **STORAGE_HANDLERS,
    "dismiss": lambda session, event: session.outbox.notices.clear(),
    "refused": lambda session, event: session.outbox.add_notice(event.value, "bad"),
}
# The host generates these without user input, so they do not clear the notices.
_HOST_ACTIONS = {*STORAGE_HANDLERS, "copy-finished"}


class _TypingRun(NamedTuple):
    path: str
    first_state: JsonValue
    latest_state: JsonValue


class Dispatcher:
    """Routes one page's events to their handlers, and builds each reply to the host.

    A `preset`, even an empty one, means that the page is embedded in another. All pages of a browser tab
    share one `store` and one `tab_storage`.
    """

    def __init__(
        self,
        page_name: str,
        page: Page[Any, Any],
        rules: Rulebook,
        element_prefix: str,
        preset: Mapping[str, JsonValue] | None = None,
        store: SaveStore | None = None,
        tab_storage: TabStorage | None = None,
    ) -> None:
        save_type, references = (
            (page.save_type, page.references) if isinstance(page, DocumentPage) else (None, None)
        )
        self.tab_storage = tab_storage or TabStorage()
        self._shared_input: SharedInput | None = None
        if page.tab and page.tab.shared_fields and preset is None:
            self._shared_input = SharedInput(page.tab, self.tab_storage)
        document = Document(
            kind=save_type.kind if save_type else page_name,
            save_type=save_type,
            default_state=page.example,
            references=references,
            store=store or SaveStore(),
            # A calculator's history is its own, since a page can embed one calculator twice.
            tab_storage=self.tab_storage if save_type else TabStorage(),
        )
        state = {**page.example, **(preset or {})}
        preset_keys = frozenset(key for key, value in state.items() if value != page.example.get(key))
        render_cache = RenderCache()
        self.page = page
        self.session = Session(
            page_name=page_name,
            rules=rules,
            form_layouts=page.form_layout_index,
            host=HostContext(element_prefix, None if preset is None else preset_keys),
            state=InputState(state, render_cache),
            evaluation=Evaluation(
                rules, page.input_type, page.calculate, allows_partial_input=bool(save_type)
            ),
            issues=IssueIndex(render_cache),
            ui=UiState(render_cache),
            document=document,
            render_cache=render_cache,
        )
        self._typing: _TypingRun | None = None

    @contextmanager
    def _revert_on_error(self) -> Iterator[None]:
        """If the block raises, restore the state. InputError and NoResult become a notice."""
        session, document = self.session, self.session.document
        checkpoint = session.state.root, document.stored_state, document.key
        try:
            yield
        except Exception as error:
            session.state.root, document.stored_state, document.key = checkpoint
            if not isinstance(error, InputError | NoResult):
                raise
            session.outbox.add_notice(str(error), "bad")

    def handle_page_load(self, url_fragment: str, stored_texts: Mapping[str, str]) -> None:
        """Open the state that `url_fragment` selects. `stored_texts` holds every stored save, by key."""
        session, document = self.session, self.session.document
        session.outbox.notices.clear()
        if self.page.uses_store:
            document.store.receive_all(stored_texts)
        key, state, document.reviews = document.key, session.state.root, []
        is_link, is_save_id = is_share_link(url_fragment), url_fragment.startswith("#id=")
        if document.save_type:
            purge_expired_saves(document.store, session.host.now_ms)
            if is_link or is_save_id:
                # Start from the default state, so that an invalid URL displays no unrelated save.
                open_state(session, dict(document.default_state))
            else:
                open_latest_save(session)
        with self._revert_on_error():
            if is_link:
                open_link(session, url_fragment)
                if self._shared_input:
                    self._shared_input.record_link(session.state.root)
            elif self._shared_input:
                session.state.root = self._shared_input.apply(session.state.root)
            elif is_save_id and document.save_type:
                open_save(session, f"{document.kind}/{url_fragment.removeprefix('#id=')}")
            elif url_fragment and key in document.store.texts:
                # A heading's fragment keeps the open document, even if another save is more recent.
                open_save(session, key)
        if not document.key and session.state.root != state:
            document.history.clear()
        # A URL that failed to open stays in the address bar until the next edit.
        has_failed = any(notice.tone == "bad" for notice in session.outbox.notices)
        session.host.url_fragment = build_url_fragment(session) if has_failed else url_fragment

    def dispatch(self, events: Sequence[UiEvent]) -> None:
        session = self.session
        if any(event.action not in _HOST_ACTIONS for event in events):
            session.outbox.notices.clear()
        synchronize_document(session)
        for event in events:
            with self._revert_on_error():
                self._handle_event(event)
            synchronize_document(session)

    def _handle_event(self, event: UiEvent) -> None:
        """Run the event's handler, then store its change and record it as one undo step."""
        session, document = self.session, self.session.document
        previous_state, generation = session.state.root, document.generation
        document.related_changes = {}
        (self.page.handlers.get(event.action) or _COMMON_HANDLERS[event.action])(session, event)
        if self._shared_input and event.action in _REPLACING_ACTIONS:
            self._shared_input.replace(session.state.root)
        elif self._shared_input:
            self._shared_input.record_edit(previous_state, session.state.root)
        if document.generation != generation:
            return
        step = document.related_changes
        if session.state.root is not previous_state and session.state.root != previous_state:
            commit_edit(session, previous_state)
            step = step | {PAGE_STATE_KEY: (previous_state, session.state.root)}
        if step and event.action not in UNDO_HANDLERS:
            self._record_undo_step(step, event)

    def _record_undo_step(self, step: UndoStep, event: UiEvent) -> None:
        """Consecutive keystrokes in one field are recorded as a single step."""
        run, self._typing = self._typing, None
        is_continued = False
        if event.is_typing and PAGE_STATE_KEY in step:
            first_state, latest_state = step[PAGE_STATE_KEY]
            if run and run.path == event.path and run.latest_state is first_state:
                first_state, is_continued = run.first_state, True
            self._typing = _TypingRun(event.path, first_state, latest_state)
            step = step | {PAGE_STATE_KEY: (first_state, latest_state)}
        self.session.document.history.record(step, replaces_last=is_continued)

    def build_reply(self, budget_seconds: float = SLICE_SECONDS) -> dict[str, JsonValue]:
        """Calculate for about `budget_seconds`, and render. The reply's `more` requests another slice."""
        session = self.session
        session.evaluation.run_slice(session.state.root, budget_seconds)
        session.issues.replace(session.evaluation.list_issues())
        session.state.report_changes()
        session.render_cache.record_changes([VOLATILE])
        session.render_cache.begin_render()
        return self._build_reply_from_body(self.page.render_body(session))

    def build_error_reply(self) -> dict[str, JsonValue]:
        """Reply after an internal error. The toolbar stays, so that one save cannot block the others."""
        self.session.evaluation.cancel()
        self.session.issues.replace(())
        message = (
            "Stepdice has a fault and cannot show this. Nothing is lost: undo, or copy the link for a report."
        )
        return self._build_reply_from_body(render_note(message, tone="bad"))

    def _build_reply_from_body(self, body: Html) -> dict[str, JsonValue]:
        session = self.session
        effects: list[dict[str, JsonValue]] = []
        if self.page.uses_store and (writes := session.store.take_writes()):
            effects.append({"do": "store", "writes": writes})
        if tab_changes := self.tab_storage.take_changes():
            effects.append({"do": "store-in-tab", "texts": tab_changes})
        effects += session.outbox.take_effects()
        url_fragment = build_url_fragment(session)
        if not session.is_embedded and url_fragment != session.host.url_fragment:
            session.host.url_fragment = url_fragment
            effects.append({"do": "address", "address": url_fragment})
        return {
            "html": render_page_layout(session, body),
            "effects": effects,
            "address": url_fragment,
            "more": session.evaluation.is_pending,
            "unsaved": session.store.has_failed_writes,
        }

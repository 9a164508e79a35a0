"""Opening a page by name, and rendering its first result at build time."""

import json
from collections.abc import Mapping
from math import inf
from typing import Any

from stepdice.errors import ValidationIssue
from stepdice.games.generic.screen import build_screen_page
from stepdice.library import Library
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.rulebook.urls import SCREEN_NAME
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveStore
from stepdice.ui.dispatcher import Dispatcher
from stepdice.ui.forms.input_summary import render_input_summary
from stepdice.ui.html import Html, h
from stepdice.ui.pages import Page
from stepdice.ui.runtime.history import TabStorage


def open_page(
    library: Library,
    name: str,
    element_prefix: str,
    preset: Mapping[str, JsonValue] | None = None,
    store: SaveStore | None = None,
    tab_storage: TabStorage | None = None,
) -> Dispatcher:
    """Open a calculator or a game's screen. With a `preset`, even an empty one, it is embedded."""
    rules = library.get_rulebook(name)
    is_screen = name == f"{rules.game}.{SCREEN_NAME}"
    page: Page[Any, Any] = build_screen_page(rules, CALCULATOR_MODULES) if is_screen else load_page(name)
    return Dispatcher(name, page, rules, element_prefix, preset, store, tab_storage)


def render_initial_page(
    library: Library, name: str, element_prefix: str, preset: Mapping[str, JsonValue] | None = None
) -> tuple[Html, list[ValidationIssue]]:
    """Return the page's root element, with `site:` URLs unresolved, and the issues of its initial input.

    It renders despite issues, as when house rules have removed the example's weapon.
    """
    dispatcher = open_page(library, name, element_prefix, preset)
    page, session, save_type = dispatcher.page, dispatcher.session, dispatcher.session.document.save_type
    html = h(
        "section.sd-calculator",
        h("p.sd-title", page.title) if session.is_embedded else None,
        render_input_summary(session, page.input_type, frozenset(preset))
        if preset is not None and not save_type
        else None,
        h("div.sd-status", role="status"),
        h("div.sd-view", dispatcher.build_reply(inf)["html"]),
        id=element_prefix,
        # A page can embed one calculator twice, and landmarks may not share a name.
        role="group" if session.is_embedded else None,
        aria_label=page.title,
        data_calculator=name,
        data_state="idle",
        data_preset=None if preset is None else json.dumps(preset),
        data_keeps=save_type.kind if save_type else None,
        data_shares=page.tab.group.storage_key if page.tab and preset is None else None,
        data_saves=page.uses_store,
    )
    return html, list(session.evaluation.input_issues)

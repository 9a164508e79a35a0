"""Prepares the interpreter for the memory snapshot from which a browser starts on later visits."""

import gc

from stepdice.library import load_default_library
from stepdice.prerender import open_page
from stepdice.registry import CALCULATOR_MODULES
from stepdice.rulebook.urls import ANY_GAME


def warm_caches() -> None:
    """Import and render every calculator. No session is kept, so each visit seeds its own dice."""
    library = load_default_library()
    for name in CALCULATOR_MODULES:
        if name.partition(".")[0] in (ANY_GAME, *library.rulebooks):
            open_page(library, name, "warmup").build_reply()
    gc.collect()
    # These objects live as long as the worker, so later collections need not traverse them.
    gc.freeze()

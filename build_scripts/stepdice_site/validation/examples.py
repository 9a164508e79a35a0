"""Validates an entry's worked examples and worked fight."""

from collections.abc import Iterator

from stepdice.rulebook.entries import Entry
from stepdice_site.compiler.drafts import Draft
from stepdice_site.diagnostics import Diagnostic
from stepdice_site.examples.calculations import render_examples
from stepdice_site.examples.fights import render_fight
from stepdice_site.model.site import Site


def validate_examples(site: Site, game: str, entry: Entry, draft: Draft) -> Iterator[Diagnostic]:
    for example in filter(None, (*render_examples(site, game, entry), render_fight(site, game, entry))):
        for keys, message, excerpt in example.issues:
            yield Diagnostic(draft.get_location(keys, excerpt), f"{'.'.join((entry.id, *keys))}: {message}")

"""The mark on every entry that opens to say where the entry comes from."""

from stepdice.rulebook.entries import Entry
from stepdice.ui.html import Html, h, render_fragment
from stepdice_site.compiler.settings import SourceSettings, parse_settings
from stepdice_site.model.cross_references import EXAMPLE_KINDS, SUMMARY_KINDS
from stepdice_site.model.site import Site
from stepdice_site.pages.components import join_with_commas

# The label of `origin: ruling`, for the kinds that are not rulings.
_RULING_LABELS = dict.fromkeys(SUMMARY_KINDS, "Our summary") | dict.fromkeys(EXAMPLE_KINDS, "Our example")


def _render_source_link(source: Entry, label: str) -> Html:
    url = parse_settings(SourceSettings, source).url
    return h("a", label, href=url, rel="noreferrer") if url else render_fragment(label)


def _format_origin(site: Site, game: str, entry: Entry) -> str:
    label = {
        "document": f"From {site.visible_games[game].settings.document_name}",
        "public": "From public sources" if entry.sources[1:] else "From a public source",
        "ruling": _RULING_LABELS.get(entry.kind, "Our ruling"),
        "book": "In the book",
        "house": "House rule",
    }[entry.origin]
    if entry.house_rule and entry.origin != "house":
        label += ", filled in by this group" if entry.origin == "book" else ", changed by this group"
    return label


def render_provenance(site: Site, game: str, entry: Entry, has_note: bool = True) -> Html:
    """An entry of the kind "source" displays its URL instead. `has_note` includes the `source_note`."""
    if entry.kind == "source":
        url = parse_settings(SourceSettings, entry).url
        return h("p.sd-source-url", _render_source_link(entry, url or "No address"))
    sources = (site.entries[game][source_id] for source_id in entry.sources)
    citations = join_with_commas(_render_source_link(source, source.title) for source in sources)
    separator = ": " if entry.origin == "public" else ". See also "
    note = site.get_annotations(game, entry).source_note if has_note else ""
    return h(
        "details.sd-provenance",
        h("summary", "Source", h("span.sd-unseen", f" of {entry.title}")),
        h("p.sd-origin", h("span", _format_origin(site, game, entry)), citations and [separator, citations]),
        note and site.create_renderer(game, entry).render_block(note),
        data_origin=entry.origin,
    )

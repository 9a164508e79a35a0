"""Renders one entry, for rule pages, indexes and cards."""

import re
from collections import defaultdict
from itertools import count

from stepdice.formatting import format_key
from stepdice.rulebook.entries import Entry
from stepdice.rulebook.urls import build_rule_url
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice_site.compiler.prose_renderer import EMBED_PATTERN, Embed
from stepdice_site.examples.calculations import render_examples
from stepdice_site.examples.fights import render_fight
from stepdice_site.model.site import Site
from stepdice_site.pages.components import join_with_dots
from stepdice_site.pages.facts import render_fact
from stepdice_site.pages.provenance import render_provenance
from stepdice_site.pages.tables import render_table

_MAX_EXPANDED_RELATED_COUNT = 6
_OMITTED_FIGHT_MESSAGE = "This fight would go differently under this group’s house rules, so it is left out."


def render_entry_link(game: str, entry: Entry) -> Html:
    return h("a", entry.title, href=build_rule_url(game, entry), data_rule=f"{game}/{entry.id}")


def _render_facts(site: Site, game: str, entry: Entry) -> Child:
    labels = site.get_fact_labels(game, entry.page)
    items = [
        h("div", h("dt", labels[key]), h("dd", render_fact(site, game, entry, value)))
        for key, value in site.get_facts(game, entry).items()
    ]
    return h("dl.sd-facts", items) if items else None


def _format_plural_kind(kind: str) -> str:
    return format_key(kind) + ("" if kind.endswith(("s", "armor", "gear")) else "s")


def _render_related_entries(site: Site, game: str, entry: Entry, is_on_own_page: bool) -> Child:
    """The entry's own page omits the rulings in its fold, and any other page every folded ruling."""
    related_entries = [
        related
        for related in site.related_entries[game].get(entry.id, ())
        if not related.parent_id or (is_on_own_page and related.parent_id != entry.id)
    ]
    if not related_entries:
        return None
    links_by_kind = defaultdict(list)
    for related in sorted(
        related_entries, key=lambda related: (related.kind != "ruling", related.title.casefold())
    ):
        links_by_kind[related.kind].append(render_entry_link(game, related))
    if len(related_entries) <= _MAX_EXPANDED_RELATED_COUNT:
        links = join_with_dots(link for links in links_by_kind.values() for link in links)
        return h("p.sd-related", h("span", "Related"), " ", links)
    return h(
        "details.sd-related",
        h("summary", f"{len(related_entries)} related rules and traits"),
        (
            h("p", h("span", _format_plural_kind(kind)), " ", join_with_dots(links))
            for kind, links in links_by_kind.items()
        ),
    )


def render_badges(entry: Entry) -> list[Html]:
    labels = {
        "figure": entry.figure and f"Figure {entry.figure}",
        "ruling": entry.kind == "ruling" and "Ruling",
        "book": entry.origin == "book" and not entry.house_rule and "In the book",
        "house": (entry.house_rule or entry.origin == "house") and "House rule",
    }
    return [h("span.sd-badge", label, data_badge=badge) for badge, label in labels.items() if label]


def _render_examples(site: Site, game: str, entry: Entry) -> Child:
    examples = [
        h("div.sd-example", h("p.sd-example-label", "Example"), example.html)
        for example in render_examples(site, game, entry)
        if example.html
    ]
    fight = render_fight(site, game, entry)
    return examples, fight and (fight.html or h("p.sd-empty", _OMITTED_FIGHT_MESSAGE))


def render_entry_body(site: Site, game: str, entry: Entry, is_on_own_page: bool = False) -> Html:
    """Render facts, prose and table. Row ids and embedded calculators appear only on the entry's own page."""
    renderer = site.create_renderer(game, entry)
    embed_indexes = count()

    def replace_embed(match: re.Match[str]) -> str:
        return (
            site.render_embed(Embed.from_match(match), entry.id, next(embed_indexes))
            if is_on_own_page
            else ""
        )

    # The table goes after the last paragraph or list item, and before any calculators that follow it.
    text_end = max(entry.html.rfind("</p>"), entry.html.rfind("</li>"), 0)
    table_offset = match.start() if (match := EMBED_PATTERN.search(entry.html, text_end)) else len(entry.html)
    return render_fragment(
        _render_facts(site, game, entry),
        Html(EMBED_PATTERN.sub(replace_embed, entry.html[:table_offset])),
        render_table(renderer, entry, is_on_own_page),
        _render_examples(site, game, entry) if is_on_own_page else None,
        Html(EMBED_PATTERN.sub(replace_embed, entry.html[table_offset:])),
    )


def _render_heading(game: str, entry: Entry, tag: str, is_on_own_page: bool) -> Html:
    url = f"#{entry.id}" if is_on_own_page else build_rule_url(game, entry)
    heading = h(tag, h("a.sd-anchor", entry.title, href=url), id=is_on_own_page and entry.id)
    return h("div.sd-entry-head", heading, render_badges(entry))


def _render_child_entry(site: Site, game: str, entry: Entry, parent: Entry) -> Html:
    """If `parent` is on another page, `entry` has its anchor on its own page, and links to it."""
    is_on_own_page = entry.page == parent.page
    return h(
        "section.sd-folded-entry",
        _render_heading(game, entry, "h2" if parent.kind in ("page", "game") else "h3", is_on_own_page),
        render_entry_body(site, game, entry, is_on_own_page),
        render_edge_cases(site, game, entry),
        render_provenance(site, game, entry),
        data_entry=f"{game}/{entry.id}",
    )


def render_edge_cases(site: Site, game: str, entry: Entry) -> Child:
    text = site.get_annotations(game, entry).edge_cases
    return text and site.create_renderer(game, entry).render_block(text)


def render_fold(site: Site, game: str, entry: Entry) -> Child:
    """Render the edge cases of `entry` and the entries under it. `host/reference/folds.js` opens it."""
    child_entries = site.child_entries.get((game, entry.id), [])
    edge_cases = render_edge_cases(site, game, entry)
    if not (child_entries or edge_cases):
        return None
    titles = " · ".join(child.title for child in child_entries)
    return h(
        "details.sd-rulings",
        h("summary", "Rulings and edge cases", titles and [" ", h("small", titles)]),
        edge_cases,
        (_render_child_entry(site, game, child, entry) for child in child_entries),
    )


def render_entry(
    site: Site, game: str, entry: Entry, is_on_own_page: bool = True, is_listed: bool = False
) -> Html:
    """Elsewhere than on its own page, the title links there, and examples, rulings and notes are omitted.

    `is_listed` says that the page's table of facts has a row for the entry.
    """
    return h(
        "section.sd-entry",
        _render_heading(game, entry, "h2", is_on_own_page),
        render_entry_body(site, game, entry, is_on_own_page),
        render_fold(site, game, entry) if is_on_own_page else None,
        h(
            "div.sd-entry-foot",
            render_provenance(site, game, entry, has_note=is_on_own_page),
            _render_related_entries(site, game, entry, is_on_own_page),
        ),
        data_entry=f"{game}/{entry.id}",
        data_kind=entry.kind,
        data_listed=is_listed,
    )

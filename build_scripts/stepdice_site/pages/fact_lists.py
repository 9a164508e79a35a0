"""For a page that declares facts: the controls that filter and sort its entries, and a table of them."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from stepdice.dice.distribution import build_dice_distribution
from stepdice.dice.notation import Dice
from stepdice.rulebook.entries import Entry
from stepdice.ui.components.controls import render_check_box, render_select
from stepdice.ui.html import Child, Html, h
from stepdice_site.compiler.settings import PageSettings, parse_settings
from stepdice_site.html_text import extract_text
from stepdice_site.model.site import Site
from stepdice_site.pages.components import render_column_headers
from stepdice_site.pages.entries import render_entry_link
from stepdice_site.pages.facts import format_fact_text, render_fact

# A numeric column with more distinct values than this gets a range filter instead of a select.
_MAX_NUMERIC_OPTION_COUNT = 6
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


class FactValue(NamedTuple):
    text: str
    sort_number: float | None


def _normalize_number(text: str) -> str:
    return text.replace(",", "").replace("−", "-")


def _parse_fact_value(text: str) -> FactValue:
    """Dice sort by their mean, and `4 W` by its leading number."""
    first_word = _normalize_number(text).partition(" ")[0]
    with suppress(ValueError):
        return FactValue(text, float(build_dice_distribution(Dice.parse(first_word)).mean))
    return FactValue(text, float(first_word) if _NUMBER.fullmatch(first_word) else None)


def _build_fact_values(site: Site, game: str, entry: Entry) -> dict[str, list[FactValue]]:
    renderer = site.create_renderer(game, entry)
    return {
        key: [
            _parse_fact_value(extract_text(renderer.render_value(item)))
            for item in (value if isinstance(value, list) else [value])
        ]
        for key, value in site.get_facts(game, entry).items()
    }


def list_fact_entries(site: Site, game: str, page: str) -> list[Entry]:
    """Return the visible entries of `page` that have facts or share a kind with one that does."""
    entries = [entry for entry in site.entries_by_page[game].get(page, ()) if not entry.hidden]
    kinds = {entry.kind for entry in entries if site.get_facts(game, entry)} - {"rule", "ruling"}
    return [entry for entry in entries if entry.kind in kinds or site.get_facts(game, entry)]


def render_facts_table(site: Site, game: str, page: str, is_shown: bool = False) -> Child:
    """`host/reference/lists.js` filters and sorts by each row's `data-order`."""
    if not (entries := list_fact_entries(site, game, page)):
        return None
    labels = site.get_fact_labels(game, page)

    def render_row(entry: Entry) -> Html:
        facts = site.get_facts(game, entry)
        return h(
            "tr",
            h("th", render_entry_link(game, entry), scope="row"),
            (h("td", render_fact(site, game, entry, facts.get(key))) for key in labels),
            data_of=f"{game}/{entry.id}",
            data_aliases=", ".join(entry.aliases) or None,
            data_order=json.dumps(_build_fact_values(site, game, entry), ensure_ascii=False),
        )

    return h(
        "div.sd-table-box.sd-list-table",
        h(
            "table.sd-rule-table",
            render_column_headers(("Name", *labels.values())),
            h("tbody", map(render_row, entries)),
        ),
        tabindex=0,
        role="group",
        aria_label=f"Table: {site.entries_by_page[game][page][0].title}",
        data_shown=is_shown,
    )


def _render_field(label: str, control: Child) -> Html:
    return h("label.sd-field", h("span", label), control)


def render_find_field(name: str | None = None) -> Html:
    return _render_field("Find", h("input", type="search", name=name, autocomplete="off", maxlength=200))


def _render_filter(key: str, label: str, values: set[FactValue], format_text: Callable[[str], str]) -> Html:
    if len(values) > _MAX_NUMERIC_OPTION_COUNT and all(
        _NUMBER.fullmatch(_normalize_number(value.text)) for value in values
    ):
        inputs = (
            h(
                "input",
                type="number",
                step="any",
                name=f"{key}.{bound}",
                placeholder=bound,
                aria_label=f"{label} {bound}",
            )
            for bound in ("from", "to")
        )
        return h("div.sd-field", h("span", label), h("div.sd-range", inputs))
    options = {
        text: format_text(text)
        for text, _ in sorted(
            values, key=lambda value: (value.sort_number is None, value.sort_number, value.text.casefold())
        )
    }
    return _render_field(label, render_select({"": "Any"} | options, "", name=f"{key}.is"))


def _build_sort_options(key: str, label: str, values: set[FactValue]) -> dict[str, str]:
    if any(value.sort_number is not None for value in values):
        return {key: f"{label}, lowest first", f"-{key}": f"{label}, highest first"}
    return {key: f"{label}, A to Z", f"-{key}": f"{label}, Z to A"}


def _iter_sibling_tabs(site: Site, game: str, page: str) -> Iterator[Html]:
    """Yield a link to each page with the same fact keys. A filter carries over between those pages."""
    keys = site.get_fact_labels(game, page).keys()
    for sibling, (page_entry, *_) in site.entries_by_page[game].items():
        if not page_entry.hidden and site.get_fact_labels(game, sibling).keys() == keys:
            yield h(
                "a", page_entry.title, href=f"site:{game}/{sibling}/", aria_current=sibling == page and "page"
            )


def render_list_controls(site: Site, game: str, page: str) -> Child:
    rows = [_build_fact_values(site, game, entry) for entry in list_fact_entries(site, game, page)]
    if not rows:
        return None
    columns = [
        (key, label, values)
        for key, label in site.get_fact_labels(game, page).items()
        if len(values := {value for row in rows for value in row.get(key, ())}) > 1
    ]
    sort_options = {"": "As listed", ".name": "Name"}
    for column in columns:
        sort_options |= _build_sort_options(*column)
    opens_as_table = parse_settings(PageSettings, site.entries_by_page[game][page][0]).view == "table"
    tabs = list(_iter_sibling_tabs(site, game, page))
    form = h(
        "form.sd-calculator.sd-filters",
        h("nav.sd-tabs", tabs, aria_label="Kinds") if len(tabs) > 1 else None,
        h(
            "div.sd-filters-main",
            render_find_field("find"),
            _render_field("Sort by", render_select(sort_options, "", name="sort")),
        ),
        h(
            "details",
            h("summary", "Filters ", h("small", "in use")),
            h(
                "div.sd-fields",
                (_render_filter(*column, partial(format_fact_text, site, game, page)) for column in columns),
            ),
        ),
        h(
            "div.sd-row",
            h("output"),
            h("button.sd-button.sd-quiet", "Clear", type="reset", hidden=True),
            render_check_box("As a table", opens_as_table, name="table"),
        ),
        aria_label="Filter and sort",
    )
    return [form, render_facts_table(site, game, page, opens_as_table)]

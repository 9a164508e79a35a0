"""What a result refers to: a table's row, the rules that it used, and other calculators."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from stepdice.rulebook.cells import format_band, format_cell
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.paths import JsonValue
from stepdice.storage.links import encode_fragment
from stepdice.ui.components.results import render_rule_list, render_table
from stepdice.ui.html import Html, h, render_fragment

_MAX_ROW_COUNT = 9


@lru_cache(maxsize=256)
def render_figure(rules: Rulebook, entry_id: str, highlighted_index: int | None) -> Html | None:
    """Render an entry's table. A long one shows only the rows around `highlighted_index`."""
    entry = rules.get_entry(entry_id)
    if (table := entry.table) is None or entry.hidden:
        return None
    row_count = len(table.rows)
    start = max(0, min((highlighted_index or 0) - _MAX_ROW_COUNT // 2, row_count - _MAX_ROW_COUNT))
    rows = [
        [
            (format_band if key in table.bands else format_cell)(row.get(key), key in table.signed)
            for key in table.columns
        ]
        for row in table.rows[start : start + _MAX_ROW_COUNT]
    ]
    title = f"{entry.title}, figure {entry.figure}"
    if len(rows) < row_count:
        title += f" ({len(rows)} of {row_count} rows)"
    visible_index = None if highlighted_index is None else highlighted_index - start
    return h("div.sd-figure", render_table(title, list(table.columns.values()), rows, visible_index))


def render_rules_used(rules: Rulebook, ruling_ids: Iterable[str], *rule_ids: str) -> Html:
    return _render_rule_lists(rules.site_rules, tuple(ruling_ids), rule_ids)


@lru_cache(maxsize=256)
def _render_rule_lists(rules: Rulebook, ruling_ids: tuple[str, ...], rule_ids: tuple[str, ...]) -> Html:
    return render_fragment(
        render_rule_list(rules, rule_ids, "Rules") if rule_ids else None,
        render_rule_list(rules, ruling_ids, "Rulings used") if ruling_ids else None,
    )


def render_calculator_link(page_name: str, raw_input: Mapping[str, JsonValue], text: str) -> Html:
    return h("a", text, href=build_calculator_url(page_name) + encode_fragment(page_name, raw_input))


def render_check_odds_link(dr: int) -> Html:
    raw_input = {"score": 20, "check": "skill", "dr": dr}
    text = f"See your chance of reaching DR {dr}"
    return h("p.sd-onward", render_calculator_link("alpha-omega.check", raw_input, text))

"""The components of a result: its headline, statistics, modifiers and tables."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from stepdice.formatting import format_signed
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.html import Child, Html, h, render_leaf
from stepdice.ui.runtime.session import Session


def render_headline(value: Child, description: Child = None) -> Html:
    """Render the main result. The host announces it to screen readers when it changes."""
    return h("p.sd-headline", h("strong", value), " ", h("span", description))


def render_statistics(*statistics: tuple[Child, Child] | None) -> Html:
    """Render secondary results, each a (label, value) pair."""
    items = [h("div", h("dt", statistic[0]), h("dd", statistic[1])) for statistic in statistics if statistic]
    return h("dl.sd-figures", items)


def render_note(*content: Child, tone: str = "") -> Html:
    """`tone` is "good", "warn", "bad" or empty."""
    return h(f"p.sd-note.sd-{tone or 'plain'}", content)


@lru_cache(maxsize=1024)
def _render_modifier_row(rules: Rulebook, modifier: Modifier) -> Html:
    link = render_rule_link(rules, modifier.rule, modifier.label)
    return h("tr", h("th", link, scope="row"), h("td", format_signed(modifier.amount)))


def render_modifiers(
    rules: Rulebook, title: Child, modifiers: Sequence[Modifier], total_label: Child = "Total"
) -> Html:
    """Render a table of `modifiers`, with their sum unless `total_label` is empty."""
    rows = [_render_modifier_row(rules, modifier) for modifier in modifiers]
    total = str(sum_modifiers(modifiers)).replace("-", "−")
    footer = h("tfoot", h("tr", h("th", total_label, scope="row"), h("td", total))) if total_label else None
    return h("table.sd-reasons", h("caption", title), h("tbody", rows), footer)


def render_rule_list(rules: Rulebook, entry_ids: Iterable[str], label: str = "Rules used") -> Html:
    links = [h("li", render_rule_link(rules, entry_id)) for entry_id in dict.fromkeys(entry_ids) if entry_id]
    return h("div.sd-used", h("span", label), h("ul", links))


def render_table(
    title: str,
    headings: Sequence[Child],
    rows: Iterable[Sequence[Child]],
    highlighted_index: int | None = None,
) -> Html:
    """Render a table in its own scrolling region."""
    body = [
        h(
            "tr",
            render_leaf("th", row[0], scope="row"),
            [render_leaf("td", cell) for cell in row[1:]],
            aria_current=index == highlighted_index and "true",
        )
        for index, row in enumerate(rows)
    ]
    head = h("thead", h("tr", [render_leaf("th", heading, scope="col") for heading in headings]))
    table = h("table.sd-table", h("caption", title), head, h("tbody", body))
    return h("div.sd-scroll", table, tabindex=0, role="group", aria_label=title)


def render_result_pane(session: Session, render_content: Callable[[Any, Any], Child]) -> Html:
    """Render the last calculation with `render_content(input, result)`, dimmed while the input is invalid."""
    evaluation = session.evaluation
    content: Child = None
    if no_result := evaluation.no_result:
        content = [
            render_headline("No result", "The rules give no answer here."),
            render_note(no_result.reason, " ", render_rule_link(session.rules, no_result.rule)),
        ]
    elif evaluation.latest:
        content = render_content(*evaluation.latest)
    is_stale = bool(evaluation.input_issues)
    return h("div.sd-answer", content, data_stale=is_stale, aria_busy=evaluation.is_pending and "true")

"""Inline SVG charts, each with a table of the same numbers."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil

from stepdice.dice.distribution import Distribution
from stepdice.formatting import format_percent
from stepdice.ui.components.results import render_table
from stepdice.ui.html import Child, Html, h, render_fragment

_WIDTH, _HEIGHT = 340, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 332, 16, 116
_MAX_BAR_COUNT = 48
_MAX_TICK_COUNT = 9
_SERIES_STYLE_COUNT = 6


def _render_figure(title: str, shapes: Child, table: Html, legend: Child = None) -> Html:
    description = f"{title}. The table below has the numbers."
    svg = h("svg", shapes, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=description)
    details = h("details", h("summary", "As a table"), table)
    return h("figure.sd-chart", h("figcaption", title), svg, legend, details)


@lru_cache(maxsize=2048)
def _format_x(position: float, column_count: int) -> str:
    return f"{_LEFT + (_RIGHT - _LEFT) * position / column_count:.1f}"


def _format_y(probability: float, y_maximum: float) -> str:
    return f"{_BOTTOM - (_BOTTOM - _TOP) * probability / y_maximum:.1f}"


@lru_cache(maxsize=128)
def _render_axes(labels: tuple[str, ...], axis_title: str, y_maximum: float) -> Html:
    tick_step = ceil(len(labels) / _MAX_TICK_COUNT)
    y_ticks = {level: _format_y(level, y_maximum) for level in (0, y_maximum / 2, y_maximum)}
    return render_fragment(
        h("path.sd-grid", d="".join(f"M{_LEFT} {y}H{_RIGHT}" for y in y_ticks.values())),
        [h("text.sd-level", f"{100 * level:.3g}%", x=_LEFT - 4, y=y) for level, y in y_ticks.items()],
        [
            h("text", labels[index], x=_format_x(index + 0.5, len(labels)), y=_BOTTOM + 14)
            for index in range(0, len(labels), tick_step)
        ],
        h("text", axis_title, x=(_LEFT + _RIGHT) // 2, y=_HEIGHT - 4),
    )


def _render_marker_line(x: str) -> Html:
    return h("path.sd-target", d=f"M{x} {_TOP - 3}V{_BOTTOM}")


def render_distribution_chart(
    title: str,
    distribution: Distribution,
    axis_title: str = "Total",
    target: int | None = None,
    target_label: str = "",
) -> Html:
    """Render a histogram. The bars of outcomes that reach `target` are highlighted."""
    minimum, counts, denominator = distribution
    bin_size = ceil(len(counts) / _MAX_BAR_COUNT)
    # Bins are aligned to the target, so that none spans it.
    first_start = minimum if target is None else minimum - (minimum - target) % bin_size
    bin_starts = range(first_start, distribution.maximum + 1, bin_size)
    bin_counts = [sum(counts[max(0, start - minimum) : start + bin_size - minimum]) for start in bin_starts]
    bar_count = len(bin_counts)
    y_maximum = ceil(50 * max(bin_counts) / denominator) / 50 or 1
    paths_by_success = {False: "", True: ""}
    rows = []
    # Less than the denominator if an outcome, such as a botch, has been removed.
    at_least_count = sum(counts)
    for index, (start, count) in enumerate(zip(bin_starts, bin_counts, strict=True)):
        if count:
            top = _format_y(max(count / denominator, y_maximum / 100), y_maximum)
            left, right = _format_x(index + 0.1, bar_count), _format_x(index + 0.9, bar_count)
            paths_by_success[target is None or start >= target] += (
                f"M{left} {_BOTTOM}V{top}H{right}V{_BOTTOM}z"
            )
            end = min(start + bin_size - 1, distribution.maximum)
            label = str(start) if bin_size == 1 else f"{max(start, minimum)} to {end}"
            rows.append(
                (label, format_percent(count, denominator), format_percent(at_least_count, denominator))
            )
        at_least_count -= count
    shapes = [
        _render_axes(tuple(map(str, bin_starts)), axis_title, y_maximum),
        h("path.sd-short", d=paths_by_success[False]),
        h("path.sd-bars", d=paths_by_success[True]),
    ]
    if target is not None:
        position = min(max((target - first_start) / bin_size, 0), bar_count)
        anchor = "end" if position > bar_count / 2 else "start"
        x = _format_x(position, bar_count)
        shapes += [
            _render_marker_line(x),
            h(f"text.sd-mark.sd-{anchor}", target_label or f"Needs {target}", x=x, y=10),
        ]
    return _render_figure(title, shapes, render_table(title, (axis_title, "Chance", "At least"), rows))


def render_line_chart(
    title: str,
    axis_title: str,
    labels: Sequence[str | int],
    series: dict[str, Sequence[Fraction]],
    marked_index: int | None = None,
) -> Html:
    """Render probabilities over `labels`, such as turns or days, with one line for each of `series`."""
    label_texts = tuple(map(str, labels))
    shapes = [_render_axes(label_texts, axis_title, 1)]
    legend_items = []
    for series_index, (name, probabilities) in enumerate(series.items()):
        style = f"sd-series-{series_index % _SERIES_STYLE_COUNT}"
        points = [
            f"{_format_x(index + 0.5, len(labels))} {_format_y(float(probability), 1)}"
            for index, probability in enumerate(probabilities)
        ]
        shapes.append(h(f"path.sd-line.{style}", d="M" + "L".join(points)))
        if len(points) <= _MAX_BAR_COUNT:
            shapes.append(h(f"path.sd-dots.{style}", d="".join(f"M{point}h0" for point in points)))
        swatch = h("svg", h(f"path.sd-line.{style}", d="M0 4H24"), viewBox="0 0 24 8", aria_hidden="true")
        legend_items.append(h("li", swatch, name))
    if marked_index is not None:
        shapes.append(_render_marker_line(_format_x(marked_index + 0.5, len(labels))))
    rows = [
        (label, *map(format_percent, probabilities))
        for label, *probabilities in zip(label_texts, *series.values(), strict=True)
    ]
    legend = h("ul.sd-legend", legend_items) if len(series) > 1 else None
    return _render_figure(title, shapes, render_table(title, (axis_title, *series), rows), legend)


def render_ranking_chart(title: str, rows: Sequence[tuple[Child, Fraction, Child]]) -> Html:
    """Render one bar for each (name, probability, remark) of `rows`."""
    items = [
        h(
            "li",
            h("span", name),
            h("strong", format_percent(probability)),
            h("svg", h("rect", width=f"{100 * float(probability):.1f}%", height="100%"), aria_hidden="true"),
            h("small", remark) if remark else None,
        )
        for name, probability, remark in rows
    ]
    return h("figure.sd-chart", h("figcaption", title), h("ol.sd-ranking", items))

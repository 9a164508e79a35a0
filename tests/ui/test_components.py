from fractions import Fraction

import pytest

from stepdice.dice.distribution import Distribution, build_sum_distribution
from stepdice.formatting import format_decimal, format_percent
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.html import h


def test_text_is_escaped_in_children_and_attributes():
    html = h("p.a", "<b>", [h("i"), 0, None, False], title='"x"', hidden=True, id=None)
    assert html == '<p class="a" title="&quot;x&quot;" hidden>&lt;b&gt;<i></i>0</p>'


@pytest.mark.parametrize(
    ("probability", "expected"),
    [
        ("0", "0%"),
        ("1/64000000", "<0.1%"),
        ("1/48", "2.1%"),
        ("11/16", "69%"),
        ("199/200", "99.5%"),
        ("99999/100000", ">99.9%"),
        ("1", "100%"),
    ],
)
def test_percent_never_rounds_to_certainty(probability, expected):
    assert format_percent(Fraction(probability)) == expected


def test_decimal_drops_only_trailing_zeros():
    assert [format_decimal(Fraction(halves, 2)) for halves in (200, 7, -7, 0)] == ["100", "3.5", "−3.5", "0"]
    assert format_decimal(Fraction(100), 0) == "100"


def test_histogram_bins_align_to_target():
    chart = render_distribution_chart("Totals", build_sum_distribution((100,)), target=62)
    assert "62 to 64</th><td>3.0%</td><td>39%" in chart
    assert "98 to 100</th><td>3.0%</td><td>3.0%" in chart


def test_histogram_does_not_count_removed_outcome_as_reached():
    chart = render_distribution_chart("Margins", Distribution(1, (0, 1, 2), 4))
    assert "2</th><td>25%</td><td>75%" in chart

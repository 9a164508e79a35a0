"""Alpha Omega house rules whose values parse as the right type, but are out of range."""

import pytest

from stepdice_site.sources import SourceError, checked
from tests.support.rule_sources import write_files


@pytest.mark.parametrize(
    ("entry_id", "key", "value"),
    [
        ("r11-short-range", "precision", -0.1),
        ("r11-short-range", "precision", 0),
        ("r17-criticals", "double", -2),
        ("r17-criticals", "double", 0),
        ("r19-eighty-pounds", "lb", -80),
        ("r23-thickness", "cm_per_inch", -2.54),
        ("r23-thickness", "cm_per_inch", 0),
        ("r26-fall-limits", "precision", 0),
        ("r26-fall-limits", "meters_per_foot", -0.3),
        ("r28-high-ratings", "dr", -5),
        ("r28-high-ratings", "ratings", -2),
        ("r39-stacking", "farthest_level", -4),
        ("sleep", "hours", "{short: -4}"),
    ],
)
def test_out_of_range_value_is_reported_in_the_house_rule_file(tmp_path, entry_id, key, value):
    house_rules = f"- {{id: {entry_id}, values: {{{key}: {value}}}}}"
    with pytest.raises(SourceError, match=rf"a\.yaml:1: {entry_id}\.values\.{key}.*: expected"):
        checked(write_files(tmp_path, {"alpha-omega/a.yaml": house_rules}))


def test_small_values_in_range_are_accepted(tmp_path):
    house_rules = """\
        - {id: r11-short-range, values: {precision: 0.01}}
        - {id: r17-criticals, values: {double: 1}}
        - {id: r26-fall-limits, values: {precision: 0.05, meters_per_foot: 0.3}}
        - {id: r28-high-ratings, values: {dr: 0, ratings: 1}}
        - {id: r39-stacking, values: {farthest_level: 3}}
        """
    entries = checked(write_files(tmp_path, {"alpha-omega/a.yaml": house_rules}))["games"]["alpha-omega"]
    assert sum(entry.get("house_rule", False) for entry in entries) == 5

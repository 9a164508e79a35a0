"""House rules whose values parse as the right type, but that no game could use."""

import pytest

from stepdice_site.sources import SourceError, checked
from tests.support.rule_sources import write_files


def format_weapon(skill):
    return f"{{id: zapper, kind: weapon, title: Zapper, values: {{damage: d6 W, skill: {skill}}}}}"


@pytest.mark.parametrize(
    ("entry", "expected_message"),
    [
        (format_weapon("Gunz"), "zapper.values.skill: expected one of .*Guns.*, not “Gunz”"),
        ("{id: greenhorn, values: {points: -4}}", "greenhorn.values.points: "),
        ("{id: skill-points, values: {extra: -43}}", "leaves a Greenhorn -1 skill points"),
        ("{id: trait-costs, values: {minor: -2}}", "trait-costs.values.minor: "),
        ("{id: starting-credits, values: {credits: {veteran: -1}}}", "credits.veteran: "),
        ("{id: starting-credits, values: {credits: {vetran: 9}}}", "credits.vetran: nothing reads this"),
        ("{id: range-bands, values: {increments: {shrot: 1}}}", "increments.shrot: nothing reads this"),
        ("{id: ammunition, values: {rounds: 0}}", "ammunition.values.rounds: "),
        ("{id: plot-points, values: {start: 13}}", r"start \(13\) to be no more than most \(12\)"),
        ("{id: plot-points, values: {most: 5}}", r"start \(6\) to be no more than most \(5\)"),
        ("{id: trait-limits, values: {most: 0}}", "expected fewest"),
        ("{id: random-characters, values: {given: []}}", "given: expected at least one item"),
        ("{id: starter-pilot, values: {character: {atributes: {}}}}", "character.atributes: unknown field"),
    ],
)
def test_unusable_value_is_reported_in_the_house_rule_file(tmp_path, entry, expected_message):
    with pytest.raises(SourceError, match=rf"a\.yaml:1: .*{expected_message}"):
        checked(write_files(tmp_path, {"serenity/a.yaml": f"- {entry}"}))


def test_values_at_their_limits_and_any_spelling_of_a_skill_are_accepted(tmp_path):
    house_rules = f"""\
        - {format_weapon("heavy-weapons")}
        - {{id: guns, title: Firearms}}
        - {{id: plot-points, values: {{start: 12}}}}
        - {{id: range-bands, values: {{increments: {{short: 1, medium: 2, long: 3}}}}}}
        - {{id: explosion-cover, values: {{dice: {{light: 0, medium: 1, heavy: 2, near-total: 3}}}}}}
        - {{id: called-shot-effects, values: {{effects: {{arm: A, leg: B, head: C, groin: D, hand: E}}}}}}
        """
    entries = checked(write_files(tmp_path, {"serenity/a.yaml": house_rules}))["games"]["serenity"]
    assert sum(entry.get("house_rule", False) for entry in entries) == 6

"""Worked examples and worked fights, with the base rules and under house rules."""

import json
import re
from textwrap import indent
from unittest.mock import patch

import pytest

from stepdice import calculate
from stepdice.formatting import format_percent
from stepdice_site.compiler.rule_export import export_rule
from stepdice_site.examples import calculations
from stepdice_site.html_text import extract_text
from stepdice_site.pages.entries import render_entry
from stepdice_site.reference.cards import render_card
from stepdice_site.sources import SourceError
from stepdice_site.validation.site import load_validated_site
from tests.support.rule_sources import (
    extract_manual_files,
    generate_pages_by_path,
    load_tiny_site,
    read_manual_page,
    write_files,
)

RULE_YAML = """
- id: test
  title: Test
  origin: book
  values: {target: 8, nouns: [rope, lamp, oil]}
  prose: Roll.
  examples:
    - calculator: any-game.dice
      input: {dice: 2d6, target: 8}
      variants: {easy: {target: 4}}
      when: CONDITIONS
      text: |
        First line.
        TEXT
"""

FIGHT_YAML = """\
- id: duel
  title: Duel
  fight:
    encounter:
      combatants: {a: {from: extra-thug, name: Ann, crew: true}, b: {from: extra-thug}}
    steps:
      - {do: [start-fight], dice: [6, 5, 2, 3], when: {after.acting: a}}
      - do: [select-target: {target_id: b}, roll-attack, apply-attack]
        dice: [2, 5, 4, 3]
        text: "{{dice.*.die}} roll {{dice.*.face}}: {{actors.b.injuries.wounds:count Wound}}."
      - do: [advance-initiative, advance-initiative, take-hit: {combatant_id: a, stun: 2, wounds: 0}]
        text: "{{after.combatants.a.injuries.stun}} Stun."
"""


def load_example(directory, text="", conditions="{}", extra="", house_rules=None):
    entries = RULE_YAML.replace("TEXT", text).replace("CONDITIONS", conditions) + extra
    return load_tiny_site(directory, entries, house_rules and {"tiny/mine.yaml": house_rules})


def list_examples(html):
    return [
        extract_text(body)
        for body in re.findall(r'sd-example-label">Example</p>(.*?)</div>', html, re.DOTALL)
    ]


def list_tiny_examples(site):
    return list_examples(generate_pages_by_path(site)["tiny/basics/"].html)


def load_house_site(directory, text, game="serenity"):
    return load_validated_site(write_files(directory, {f"{game}/mine.yaml": text}))


def render_site_entry(site, entry_id, game="serenity"):
    return render_entry(site, game, site.entries[game][entry_id])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{input.dice}} against {{input.target}}", "2d6 against 8"),
        ("{{reply.success:percent}} and {{easy.reply.success:percent}}", "42% and 92%"),
        ("{{reply.mean}}, {{reply.success}}, {{input.target:+}}", "7, 0.4, +8"),
        ("{{input.target:count foot/feet}} and {{input.target:count Wound}}", "8 feet and 8 Wounds"),
        ("{{nouns}}; {{test.target}}; [[basics]]", "rope, lamp and oil; 8; Basics"),
    ],
)
def test_fields_are_formatted(tmp_path, text, expected):
    assert list_tiny_examples(load_example(tmp_path, text)) == [f"First line. {expected}"]


@pytest.mark.parametrize(
    ("text", "conditions", "line", "message"),
    [
        ("{{reply.sucess}}", "{}", 14, "reply.sucess: there is no “sucess”; expected one of"),
        ("{{reply.__class__}}", "{}", 14, "there is no “__class__”"),
        ("{{reply}}", "{}", 14, "it has several fields"),
        ("{{input.target:percent}}", "{}", 14, "“percent” cannot format input.target, which is 8"),
        ("{{hard.reply.success}}", "{}", 14, "there is no “hard.reply.success”"),
        ("[[nothing]]", "{}", 14, "link to nothing"),
        ("", "{input.target: {below: 8}}", 11, "expected input.target below 8, but it is 8"),
        ("", "{input.target: {under: 9}}", 11, "expected one of is, not, above"),
        ("", "{reply.nothing: 1}", 11, "there is no “nothing”"),
    ],
)
def test_error_names_file_and_line(tmp_path, text, conditions, line, message):
    with pytest.raises(SourceError) as error:
        load_example(tmp_path, text, conditions)
    [diagnostic] = error.value.diagnostics
    assert str(diagnostic.location).endswith(f"basics.yaml:{line}")
    assert message in diagnostic.message


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ("{calculator: any-game.die, input: {}}", "did you mean “any-game.dice”"),
        ("{calculator: any-game.dice, input: {dice: many}}", "examples.1.input.dice: bad input"),
        ("{calculator: any-game.dice, input: {dice: d6}, text: '{{reply.success}}'}", "has no value"),
        ("{calculator: any-game.dice, inputs: {}}", "examples.1.inputs"),
    ],
)
def test_invalid_calculation_is_reported(tmp_path, example, message):
    with pytest.raises(SourceError, match=f"basics.yaml:15: .*{message}"):
        load_example(tmp_path, extra=f"    - {example}\n")


@pytest.mark.parametrize(
    ("extra", "house_rules", "expected"),
    [
        ("", "- {id: test, values: {target: 9}}", ["First line. 9"]),
        ("", "- {id: test, values: {target: 7}}", []),
        ("      otherwise: Only {{target}}.\n", "- {id: test, values: {target: 7}}", ["Only 7."]),
        ("", "- {id: test, prose: Roll.}", ["First line. 8"]),
        ("", "- {id: test, prose: Draw a card.}", []),
    ],
)
def test_house_rules_reword_or_omit_an_example(tmp_path, extra, house_rules, expected):
    site = load_example(tmp_path, "{{target}}", '{input.target: {at_most: "{{target}}"}}', extra, house_rules)
    assert list_tiny_examples(site) == expected


def test_error_in_a_group_example_fails_the_group_build(tmp_path):
    with pytest.raises(SourceError, match=r"mine.yaml:1: .*bad input"):
        load_example(
            tmp_path, house_rules="- {id: test, examples: [{calculator: any-game.dice, input: {x: 1}}]}"
        )


def test_examples_stay_out_of_rules_json_cards_and_exported_rules(tmp_path):
    site = load_example(tmp_path)
    assert "First line" not in json.dumps(site.compiled_rules)
    assert "First line" not in render_card(site, "tiny", site.entries["tiny"]["test"])
    assert "examples" not in export_rule("serenity/basic-damage", None)


def test_editing_text_runs_no_calculation(tmp_path):
    load_example(tmp_path, "{{reply.success:percent}}")
    with patch.object(calculations, "calculate_complete_result", side_effect=AssertionError):
        site = load_example(tmp_path, "Now {{reply.success:percent}}")
        assert list_tiny_examples(site) == ["First line. Now 42%"]


def test_example_follows_a_house_rule_through_the_mechanics(tmp_path):
    site = load_house_site(
        tmp_path,
        """\
        - id: extraordinary-success
          values: {margin: 2}
          examples:
            - calculator: serenity.roll
              input: {attribute: d6, skill: d6, difficulty: 7}
              text: "{{reply.extraordinary:percent}}"
        """,
    )
    # Ten of the 36 outcomes reach 9.
    assert list_examples(render_site_entry(site, "extraordinary-success")) == [format_percent(10, 36)]
    base_reply = calculate("serenity.roll", {"attribute": "d6", "skill": "d6", "difficulty": 7})
    assert base_reply["extraordinary"] == "0"


def test_base_examples_never_fail_a_group_build(tmp_path):
    site = load_house_site(
        tmp_path,
        """\
        - {id: pistol, values: {damage: d2 S}}
        - {id: initiative, values: {first: vitality}}
        - {id: extra-thug, values: {character: {attributes: {agility: d2, alertness: d2}}}}
        - {id: aim, values: {steps: -3}}
        - {id: wound-penalty, values: {percent: 1}}
        """,
    )
    html = "".join(page.html for page in generate_pages_by_path(site).values())
    base_html = "".join(page.html for page in generate_pages_by_path(load_validated_site()).values())
    assert len(list_examples(html)) < len(list_examples(base_html))
    assert "This fight would go differently" in html
    assert "This fight would go differently" not in base_html


def test_fight_shows_commentary_log_and_status_for_each_turn(tmp_path):
    html = render_site_entry(load_house_site(tmp_path, FIGHT_YAML), "duel")
    assert re.findall("<h3>(.*?)</h3>", html) == ["Turn 1", "Turn 2"]
    text = extract_text(html.replace("</t", " </t"))
    assert "Initiative: Ann (11), Thug (5)." in text
    # The margin of 7 gives 4 Stun and 3 Wounds, and the pistol's die adds 3 Wounds.
    assert "d6, d6, d4 and d6 roll 2, 5, 4 and 3: 6 Wounds." in text
    assert text.endswith("Ann 2 0 12 Thug 4 6 12 Source of DuelHouse rule")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("[2, 5, 4, 3]", "[2, 5, 5, 3]", 9, r"one face for each of \[d6, d6, d4, d6\]"),
        ("[2, 5, 4, 3]", "[2, 5, 4, 3, 1]", 9, "one face for each"),
        ("[6, 5, 2, 3]", "[6]", 7, r"one face for each of \[d6, d6, d6, d6\]"),
        ("roll-attack", "roll-atack", 8, "did you mean “roll-attack”"),
        ("roll-attack, ", "", 8, "“apply-attack” changes nothing"),
        ("roll-attack", "set: {action.aim: many}", 8, "action.aim"),
        ("roll-attack", "[]", 8, "expected a command's name"),
        ("acting: a", "acting: b", 7, "but it is a"),
        ("extra-thug}}", "nobody}}", 4, "bad encounter"),
        ("injuries.stun", "stun", 12, "there is no “stun”"),
    ],
)
def test_fight_error_names_file_and_line(tmp_path, old, new, line, message):
    with pytest.raises(SourceError, match=f"mine.yaml:{line}: .*{message}"):
        load_house_site(tmp_path, FIGHT_YAML.replace(old, new))


def test_alpha_omega_fight_takes_totals(tmp_path):
    fight_yaml = """\
        - id: duel
          title: Duel
          fight:
            encounter:
              combatants:
                kel: {name: Kel, moves: {gun: {name: Pistol, score: 18, damage: 2d6}}}
                raider: {name: Raider, max_health: 20}
            steps:
              - do:
                  - begin-action: {actor_id: kel}
                  - set: {action.dice_total: 25, action.damage_total: 7}
                  - resolve-action
                text: "{{events.0.check.total}} leaves {{actors.raider.health}}."
              - do: [advance-segment]
        """
    html = render_site_entry(load_house_site(tmp_path, fight_yaml, "alpha-omega"), "duel", "alpha-omega")
    assert "25 leaves 13." in html
    assert "Kel hits Raider" in html
    assert re.findall("<h3>(.*?)</h3>", html) == ["Turn 1, segment 1", "Turn 1, segment 2"]


def test_examples_in_the_manual_compile(tmp_path):
    [fight_yaml] = re.findall(r"```text\n(fight:\n.*?)```", read_manual_page("rule-sources.md"), re.DOTALL)
    files = extract_manual_files("rule-sources.md")
    files["house_rules/serenity/mine.yaml"] = f"- id: duel\n  title: Duel\n{indent(fight_yaml, '  ')}"
    site = load_validated_site(write_files(tmp_path, files) / "house_rules")
    assert list_examples(render_site_entry(site, "forcing", "lantern")) == [
        "You reach 8 on 2d6 42% of the time. A crowbar raises that to 72%."
    ]
    assert "attacks Thug" in render_site_entry(site, "duel")

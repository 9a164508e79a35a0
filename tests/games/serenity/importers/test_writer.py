"""The stat block writer, and reading its text back."""

import json
from pathlib import Path
from random import Random

from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.importers.writer import format_stat_block
from stepdice.games.serenity.rule_data.characters import STARTERS
from stepdice.schema.parser import parse_value
from tests.games.serenity.importers.samples import (
    RULES,
    generate_ambiguous_character,
    import_character,
    import_text,
)
from tests.support.worked_cases import CASES


def test_written_text_round_trips():
    for seed in range(60):
        original = parse_value(Character, generate_ambiguous_character(Random(seed)), RULES)
        text = format_stat_block(RULES, original)
        reply = import_text(text.replace("\n", "\r\n") if seed % 2 else text)
        assert (reply["unread"], reply["assumed"]) == ([], []), text
        for field, value in vars(parse_value(Character, reply["character"], RULES)).items():
            assert value == getattr(original, field), text


def test_unambiguous_names_are_not_quoted():
    state = {
        "name": "Ida Rook",
        "attributes": {"agility": "d8"},
        "skills": {"Guns": {"die": "d6", "specialties": {"Pistols": "d10"}}},
        "traits": [{"name": "Allure", "level": "minor"}, {"name": "Phobia", "choice": "Spiders"}],
        "weapons": ["pistol"],
        "armor": [{"name": "Duster"}],
        "gear": [{"name": "Rope"}, {"name": "Flares", "count": 3}],
    }
    assert format_stat_block(RULES, parse_value(Character, state, RULES)).split("\n\n") == [
        "Name: Ida Rook",
        "Agility d8\nLife Points 8, Initiative d8+d4, Endurance d4+d4, Resistance d4+d4",
        "Skills:\n- Guns d6 (Pistols d10)",
        "Assets:\n- Allure (Minor)",
        "Complications:\n- Phobia (Minor): Spiders",
        "Weapons:\n- Pistol",
        "Armor:\n- (name: Duster)",
        "Gear:\n- Rope\n- Flares (count: 3)\n",
    ]


def test_starters_and_imported_characters_round_trip():
    pasted = [
        import_character(case["input"]["text"]) for case in CASES if case["calculator"] == "serenity.import"
    ]
    for state in [*pasted, *(starter.character for starter in RULES[STARTERS].values())]:
        text = format_stat_block(RULES, parse_value(Character, state, RULES))
        assert format_stat_block(RULES, parse_value(Character, import_character(text), RULES)) == text
        assert import_text(text)["unread"] == []


def test_text_written_by_first_release_is_read_whole():
    for line in (Path(__file__).parent / "released_texts.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        reply = import_text(case["text"])
        assert reply["unread"] == []
        assert parse_value(Character, reply["character"], RULES) == parse_value(
            Character, case["character"], RULES
        )

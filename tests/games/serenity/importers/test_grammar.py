"""Items whose reading depends on their context. The texts are invented, and their readings model-labelled."""

import pytest

from stepdice import calculate


def summarize_import(text):
    """Return the fields as `path die` or a trait's name, the unread text, and the number of guesses."""
    reply = calculate("serenity.import", {"text": text})
    character = reply["character"]
    summary = [f"name {character['name']}"] if character.get("name") else []
    summary += [f"{name} {die}" for name, die in character["attributes"].items()]
    for name, skill in character["skills"].items():
        summary += [f"{name} {skill['die']}"] if "die" in skill else []
        summary += [f"{name}/{specialty} {die}" for specialty, die in skill.get("specialties", {}).items()]
    summary += [trait["name"] for trait in character["traits"]]
    return "; ".join(summary), reply["unread"], len(reply["assumed"])


@pytest.mark.parametrize(
    ("text", "summary", "unread", "assumed"),
    [
        # Tags that end a line, and quotation marks that keep one together.
        *[
            (f"Wren<{tag}>Once a smuggler<{tag}>Agility d8", "name Wren; agility d8", ["Once a smuggler"], 1)
            for tag in ("br", "p", "div", "hr", "tr", "h3")
        ],
        ("Name: «Wren, \\«Bird\\» d6»", "name Wren, «Bird» d6", [], 0),
        ("Name: Wr\U000f0000en", "name Wr\U000f0000en", [], 0),
        ("Name: Vet\nAgility d8", "name Vet; agility d8", [], 0),
        ("Agility d8\nNotes:\nRole models are overrated\nJob", "agility d8", [], 0),
        # A name is short.
        ("One Two Three Four Five Six Seven (Major)", "One Two Three Four Five Six Seven", [], 0),
        ("Agility d8\nA B C D E F G H (Major)", "agility d8", ["A B C D E F G H (Major)"], 0),
        ("A b c d e f g\nAgility d8", "name A b c d e f g; agility d8", [], 1),
        ("A b c d e f g h\nAgility d8", "agility d8", ["A b c d e f g h"], 0),
        # A misspelling is accepted only in a word of five letters or more.
        ("Crfat d4\nPilto d6", "Craft d4; Pilot d6", [], 2),
        ("Pxlot d6", "Pilot d6", [], 1),
        ("Gnus d6", "", ["Gnus d6"], 0),
        ("Guns d6 (Rifl d8)", "Guns d6; Guns/Rifles d8", [], 1),
        # The parent skill of a specialty, and whether that is a guess.
        ("Guns d6\n  Leadership d8", "Guns d6; Guns/Leadership d8", [], 0),
        ("Guns d6\n  Engines d8", "Guns d6; Guns/Engines d8", [], 0),
        ("Guns d6\nEngines d8", "Guns d6; Guns/Engines d8", [], 1),
        ("Guns d6\nPistols d4", "Guns d6; Guns/Pistols d4", [], 0),
        ("Guns d6 (Whittling d4)", "Guns d6; Guns/Whittling d4", [], 0),
        ("Influence d6\n\nSeduction d8", "Influence d6; Influence/Seduction d8", [], 0),
        (
            "Influence d6, Discipline d6\n\nIntimidation d8",
            "Influence d6; Discipline d6; Discipline/Intimidation d8",
            [],
            1,
        ),
        ("Guns d6, Pilot d6 (Piloting d8)", "Guns d6; Pilot d6; Pilot/Piloting d8", [], 0),
        ("Knowledge d6\nHistory d8", "Knowledge d6; Knowledge/History d8", [], 0),
        # A die after a die starts a new skill, and a blank line ends the list.
        ("Guns d6 Whittling d4", "Guns d6; Whittling d4", [], 1),
        ("Guns d6\nWhittling d4", "Guns d6; Whittling d4", [], 1),
        ("Guns d6\n\nWhittling d4", "Guns d6", ["Whittling d4"], 0),
        ("Guns d6\n\nEngines d8", "Guns d6", ["Engines d8"], 0),
        # Traits, and where their block ends.
        ("Discipline d6\nLeadership d8", "Discipline d6; Discipline/Leadership d8", [], 0),
        ("Agility d8\n\nLeadership", "agility d8; Leadership", [], 0),
        ("Agility d8\n\nAllure d4", "agility d8; Allure", [], 0),
        ("Assets\n\nOwes Money", "Owes Money", [], 0),
        ("Assets\nAllure\nOwes Money\n\nGrew up on a farm", "Allure; Owes Money", ["Grew up on a farm"], 0),
        ("Allure, Agility d8\nOwes Money", "agility d8; Allure; Owes Money", [], 0),
        ("Agility d8, Allure\nOwes Money", "agility d8; Allure", ["Owes Money"], 0),
        ("Soft\nd8\tAgility", "agility d8; Soft", [], 0),
        ("Assets:\nAllure\nPilot\nOwes Money", "Allure; Pilot; Owes Money", [], 0),
        ("Guns d6\nAllure (Minor), Patient d8", "Guns d6; Allure; Patient", [], 0),
        ("Phobia Spiders, Soft", "Phobia; Soft", [], 0),
        ("Allure (Minor) Mech", "Allure", [], 0),
        ("Hooked: a habit, a minor one", "Hooked", [], 0),
        # Spreadsheet exports.
        ("Name,Agility,Strength\nIda,d8,d6", "name Ida; agility d8; strength d6", [], 0),
        ("Guns,d4\nKnowledge,d6,Tactics,d10", "Guns d4; Knowledge d6; Knowledge/Tactics d10", [], 0),
        ('"Agility"\t"d8"\n"Guns"\t"d6"', "agility d8; Guns d6", [], 0),
        ("```tsv\nAgility\td8\n```", "agility d8", [], 0),
        ("Trait\tType\tSource\nSoft\tComplication\tBook", "Soft", ["Trait Type Source"], 0),
        # Formulas, costs and stray brackets.
        ("Initiative (Agi + Ale) d8+d6\nAgility d8", "agility d8", [], 0),
        ("Agility d8 Strength d6 + 2 for the hat", "agility d8; strength d6", ["2 for the hat"], 0),
        ("Guns d6 :) Craft d4 (Whittling d4)", "Guns d6; Craft d4; Craft/Whittling d4", [], 0),
        ("Guns 6 (6)", "Guns d6", [], 1),
    ],
)
def test_item_is_classified_by_context(text, summary, unread, assumed):
    assert summarize_import(text) == (summary, unread, assumed)


@pytest.mark.parametrize(
    ("text", "traits"),
    [
        (
            "Soft Minor Hooked Major",
            [{"name": "Soft", "level": "minor"}, {"name": "Hooked", "level": "major"}],
        ),
        (
            "Minor Soft Major Hooked",
            [{"name": "Soft", "level": "minor"}, {"name": "Hooked", "level": "major"}],
        ),
        ("Hooked: no minor habit", [{"name": "Hooked", "choice": "no minor habit"}]),
        ("hooked major rice wine", [{"name": "Hooked", "level": "major", "choice": "rice wine"}]),
        ("Talented: Very Fine Old Sea Songs", [{"name": "Talented", "choice": "Very Fine Old Sea Songs"}]),
        (
            "Talented: Very Fine Old Sea Song Tunes",
            [{"name": "Talented", "note": "Very Fine Old Sea Song Tunes"}],
        ),
    ],
)
def test_word_is_assigned_to_correct_trait(text, traits):
    assert calculate("serenity.import", {"text": text})["character"]["traits"] == traits


def test_value_over_character_limit_is_unread_with_its_cause():
    text = "Agility d8\nPlot Points 500\nArmor:\n" + "Coat (rating: 1 W)\n" * 13
    reply = calculate("serenity.import", {"text": text})
    assert reply["character"]["armor"] == [{"name": "Coat", "rating": "1 W"}] * 12
    assert reply["unread"] == [
        "Plot Points 500 (expected 0 to 99, not “500”)",
        "Coat (rating: 1 W) (a character has room for 12 under armor)",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "ASSETS: ALLURE (MINOR) GOOD LOOKS, MATH WHIZ",
        "ASSETS: ALLURE - GOOD LOOKS. MATH WHIZ: GOOD AT SUMS",
        "Assets: Allure (Minor) good looks, Math Whiz",
    ],
)
def test_trait_inside_note_is_read_or_reported(text):
    reply = calculate("serenity.import", {"text": text})
    trait_names = [trait["name"] for trait in reply["character"]["traits"]]
    assert "Math Whiz" in trait_names or "“math whiz” was read as part of the note on allure." in map(
        str.lower, reply["assumed"]
    )

"""The stat block reader on whole layouts. The texts are invented, and their readings model-labelled."""

from random import Random

import pytest

from stepdice import InputError
from stepdice.games.serenity.importers.reader import MAX_PARSED_LENGTH, iter_import_results
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.traits import TRAITS
from tests.games.serenity.importers.samples import (
    ATTRIBUTE_LAYOUTS,
    EXPECTED_ATTRIBUTES,
    EXPECTED_SKILLS,
    EXPECTED_TRAITS,
    RULES,
    SKILL_LAYOUTS,
    TRAIT_LAYOUTS,
    import_character,
    import_text,
    list_trait_levels,
)

TEXT_TRANSFORMS = [
    str,
    str.upper,
    lambda text: "\ufeff" + text.replace("\n", " \r\n"),
    lambda text: text.replace(" ", "\xa0"),
    lambda text: "\x1b[1;33m" + text.replace("\n", "\x1b[0m\n\x1b[32m"),
    lambda text: "\n".join("> " + line for line in text.splitlines()),
]


@pytest.mark.parametrize("layout", ATTRIBUTE_LAYOUTS)
def test_attribute_layout_is_read(layout):
    for transform in TEXT_TRANSFORMS[: 1 if "<" in layout else None]:
        reply = import_text(transform(layout))
        assert (reply["character"]["attributes"], reply["unread"]) == (EXPECTED_ATTRIBUTES, [])


@pytest.mark.parametrize("layout", SKILL_LAYOUTS)
def test_skill_layout_is_read(layout):
    for transform in TEXT_TRANSFORMS:
        reply = import_text(transform(layout))
        assert (reply["character"]["skills"], reply["unread"]) == (EXPECTED_SKILLS, [])


@pytest.mark.parametrize("layout", TRAIT_LAYOUTS)
def test_trait_layout_is_read(layout):
    for transform in TEXT_TRANSFORMS:
        reply = import_text(transform(layout))
        assert (list_trait_levels(reply["character"]), reply["unread"]) == (EXPECTED_TRAITS, [])


def test_reading_is_invariant_under_section_order():
    rng = Random(1)
    for _ in range(250):
        parts = [rng.choice(layouts) for layouts in (ATTRIBUTE_LAYOUTS, SKILL_LAYOUTS, TRAIT_LAYOUTS)]
        rng.shuffle(parts)
        text = rng.choice(["\n", "\n\n"]).join(["Serenity character sheet", "Ida Rook", *parts])
        reply = import_text(text)
        character = reply["character"]
        assert (character["attributes"], character["skills"], list_trait_levels(character)) == (
            EXPECTED_ATTRIBUTES,
            EXPECTED_SKILLS,
            EXPECTED_TRAITS,
        ), text
        assert (character["name"], reply["unread"]) == ("Ida Rook", ["Serenity character sheet"]), text


def test_single_paragraph_is_read():
    reply = import_character(
        "Name: Ida Rook; Role: gun hand; Veteran; Agi d8, Wil d6 Skills: Guns d6/Pistols d10, Discipline "
        "d6/Leadership d8 "
        "Assets: Leadership (Minor), Good Name: Major. Complications: Loyal. Gear: Pistol, ballistic mesh, "
        "2x rope"
    )
    assert reply == {
        "name": "Ida Rook",
        "concept": "gun hand",
        "level": "veteran",
        "attributes": {"agility": "d8", "willpower": "d6"},
        "skills": {
            "Guns": {"die": "d6", "specialties": {"Pistols": "d10"}},
            "Discipline": {"die": "d6", "specialties": {"Leadership": "d8"}},
        },
        "traits": [
            {"name": "Leadership", "level": "minor"},
            {"name": "Good Name", "level": "major"},
            {"name": "Loyal"},
        ],
        "weapons": ["pistol"],
        "armor": ["ballistic-mesh"],
        "gear": [{"name": "rope", "count": 2}],
    }


@pytest.mark.parametrize(
    ("text", "trait"),
    [
        ("Phobia (Spiders, Minor)", {"name": "Phobia", "level": "minor", "choice": "Spiders"}),
        ("Phobia: deep water (Minor)", {"name": "Phobia", "level": "minor", "choice": "deep water"}),
        (
            "Talented (Pistol) (Major)",
            {"name": "Talented", "level": "major", "choice": "Pistols", "note": "Pistol"},
        ),
        (
            "Talented (Ma) +2 steps, Swords",
            {"name": "Talented", "level": "major", "choice": "Swords", "note": "+2 steps, Swords"},
        ),
        ("Sharp Sense - Hearing (Minor)", {"name": "Sharp Sense", "level": "minor", "choice": "Hearing"}),
        ("Slow Learner (Minor): Guns", {"name": "Slow Learner", "level": "minor", "choice": "Guns"}),
        ("Military Rank: Major (Minor)", {"name": "Military Rank", "level": "minor", "note": "Major"}),
        ("Dull Sense/Smell (Minor)", {"name": "Dull Sense", "level": "minor", "choice": "Smell"}),
        ("Overconfidence (Minor)", {"name": "Overconfident", "level": "minor"}),
        ("Assets:\nAllure\nGain +2 steps on Influence, Performance.\nTurns heads.", {"name": "Allure"}),
        ("Hooked [Minor/Major]", {"name": "Hooked"}),
        ("HOOKED (MC)", {"name": "Hooked"}),
        ("Assets: Patient d4", {"name": "Patient", "kind": "asset", "note": "Rated d4."}),
        ("Nosy (mc)", {"name": "Nosy", "level": "minor", "kind": "complication"}),
    ],
)
def test_text_after_trait_name_is_level_choice_or_note(text, trait):
    assert import_character(text)["traits"] == [trait]


def test_unrecognized_text_is_unread():
    reply = import_text(
        "Name: Ida\nAge: 32\nAgility d8\nStrength d7\nLife Points: 30\n\nArtistry:\nCovert d0\n"
        "Guns d6, Craft -\nPistols d10\n"
        "Dodge d8\nAlchemy d4\n\nHooked\nNosy (Minor)\nShe has never told anyone why she left the Core.\n\n"
        "Background\nLoyal to a fault.\nSoft\n\nAgility d12"
    )
    assert reply["character"]["attributes"] == {"agility": "d8"}
    assert list(reply["character"]["skills"]) == ["Guns", "Athletics", "Alchemy"]
    assert list_trait_levels(reply["character"]) == [("Hooked", None), ("Nosy", "minor")]
    assert reply["unread"] == [
        *("Age: 32", "Strength d7", "Artistry:", "Covert d0", "Craft"),
        *("She has never told anyone why she left the Core.", "Loyal to a fault.", "Soft", "Agility d12"),
    ]
    question_paths = [
        problem["field"] for problem in reply["missing"] if not problem["field"].startswith("attributes")
    ]
    assert question_paths == ["level", "skills.Athletics.die", "traits.0.level", "traits.1.kind"]
    assert any("30 Life Points" in line for line in reply["assumed"])
    assert any("home-made skill Alchemy" in line for line in reply["assumed"])


def test_value_row_shorter_than_header_is_not_read():
    assert import_character("AGI STR VIT ALE INT WIL\nd8 d6 d10 d4 d12")["attributes"] == {}


def test_every_listed_name_is_read():
    traits = [trait.title for trait in RULES[TRAITS].values()]
    assert [trait["name"] for trait in import_character("\n".join(traits))["traits"]] == traits
    for skill in RULES[SKILLS].values():
        reply = import_character(
            f"{skill.title} d6\n" + "\n".join(f"{name} d8" for name in skill.specialties)
        )
        specialties = {"specialties": dict.fromkeys(skill.specialties, "d8")} if skill.specialties else {}
        assert reply["skills"] == {skill.title: {"die": "d6"} | specialties}


def test_long_text_yields_partial_results_first():
    text = "Agility d8\n\nBackground\n" + "She has never said why she left the Core.\n" * 60 + "\nStrength d6"
    first, *between, complete = iter_import_results(RULES, text)
    assert (first.is_partial, first.character["attributes"]) == (True, {"agility": "d8"})
    assert len(between) > 60
    assert (complete.is_partial, complete.character["attributes"]) == (
        False,
        {"agility": "d8", "strength": "d6"},
    )
    assert len(complete.unread) == 60


def test_text_over_length_limit_is_rejected():
    with pytest.raises(InputError, match=f"{MAX_PARSED_LENGTH:,}"):
        import_text("x " * MAX_PARSED_LENGTH)

"""A group's house rules in the builder and on the sheet."""

import pytest

from stepdice import Library, calculate
from stepdice.games.serenity.random_character import generate_character
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES
from stepdice_site.sources import compile_rules
from tests.support.page_driver import PageDriver
from tests.support.rule_sources import write_files
from tests.support.serenity.sheet_actions import open_roller, toggle_check_box

HOUSE_RULES_YAML = """
- id: greenhorn
  values: {points: 44}
- id: starting-credits
  values: {credits: {big-damn-hero: 3000}}
- id: two-fisted
  values:
    levels: [minor, major]
    effects:
      quick: {kind: steps, target: attribute, amount: 1, attributes: [agility], rolls: [initiative]}
    major_effects:
      life: {kind: life-points, amount: 6}
- id: sea-legs
  kind: asset
  title: Sea Legs
  values:
    levels: [minor]
    effects:
      sure: {kind: steps, target: skill, skills: [athletics], amount: 1, situation: On a rolling deck}
  prose: "[[athletics]] takes {{effects.sure.amount:+}} step on a rolling deck."
- id: guns
  hidden: true
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    directory = write_files(tmp_path_factory.mktemp("house"), {"serenity/ours.yaml": HOUSE_RULES_YAML})
    return Library(compile_rules(directory))


def test_house_rules_fill_in_book_only_trait(library):
    def summarize_character(level):
        traits = [{"name": "Two-Fisted", "level": level}, {"name": "Greedy"}]
        raw_input = {"level": "greenhorn", "attributes": dict.fromkeys(ATTRIBUTES, "d6"), "traits": traits}
        reply = calculate("serenity.character", raw_input, library)
        return (
            reply["legal"],
            reply["attribute_points_left"],
            reply["life_points"],
            reply["derived_rolls"]["initiative"],
        )

    assert summarize_character("minor") == (True, 8, 12, "d8 + d6")
    assert summarize_character("major") == (True, 6, 18, "d8 + d6")


def test_new_trait_appears_in_picker_sheet_and_importer(library):
    builder = PageDriver("serenity.character", library=library)
    builder.click("Add an asset").click("Add Sea Legs, Minor −2")
    assert "Athletics takes +1 step on a rolling deck." in builder.text

    sheet = PageDriver("serenity.sheet", builder.storage, library=library)
    open_roller(sheet.click("Untrained skills"), "Athletics")
    assert "0% to reach Average" in sheet.text
    assert "25% to reach Average" in toggle_check_box(sheet, "sea-legs").text

    reply = calculate("serenity.import", {"text": "Assets: sea legs"}, library)
    assert reply["character"]["traits"][-1] == {"name": "Sea Legs"}


def test_house_rules_fill_in_book_only_starting_credits(library):
    assert calculate("serenity.character", {"level": "bdh"}, library)["credits_left"] == "3000"


def test_random_character_follows_house_rules(library):
    for seed in "abcdef":
        character = generate_character(library.rulebooks["serenity"], "greenhorn", seed)
        reply = calculate("serenity.character", character, library)
        assert (reply["legal"], reply["attribute_points"][0]["amount"], reply["skill_points_left"]) == (
            True,
            44,
            0,
        )
        assert "Guns" not in character["skills"]

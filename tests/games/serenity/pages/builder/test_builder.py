"""The character builder's page."""

import json

import pytest

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.links import decode_link, encode_fragment
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.characters import FULL_CHARACTER
from tests.support.worked_cases import CASES

STAT_BLOCKS = [case["input"]["text"] for case in CASES if case["calculator"] == "serenity.import"]


def open_builder(state=None):
    return PageDriver(
        "serenity.character", url_fragment=encode_fragment(CHARACTER_KIND, state) if state else ""
    )


def search_picker(page, query):
    return page.send(UiEvent("show", "picking", query))


def list_option_labels(page):
    return [element["aria-label"] for element in page.elements if element.get("data-do") == "pick"]


def press_enter(page):
    return page.send(UiEvent("pick", "picking"))


def test_talent_suggests_specialties_until_one_is_chosen():
    def list_suggestions(page):
        return [
            element["value"]
            for element in next(element for element in page.elements if element["tag"] == "datalist")[
                "options"
            ]
        ]

    page = (
        PageDriver("serenity.character")
        .set("skills.Guns.specialties.Rifles", "d8")
        .set("traits", [{"name": "Talented"}])
    )
    assert list_suggestions(page)[:2] == ["Guns/Rifles", "Animal Handling/Animal Training"]
    assert list_suggestions(page).count("Guns/Rifles") == 1
    assert list_suggestions(page.set("traits.0.choice", "Guns/Pistols")) == []
    assert list_suggestions(page.set("traits.0.name", "Athlete"))[0] == "Athletics/Climbing"


def test_die_previews_price_and_odds_of_next_step():
    # d6+d6 reaches 7 in 21 of 36 and 11 in 3; d8+d6 in 33 and 10 of 48.
    assert "d8 costs 2 Average 58%→69% · Hard 8.3%→21%, with skill d6" in open_builder().text
    # A d6 alone never reaches 7; with a d2 it does in 3 of 12.
    assert "d2 costs 2 Average 0%→25% · Hard 0%, with Agility" in open_builder().text


def test_lowering_skill_to_no_die_removes_its_key():
    page = open_builder()
    before = page.state
    assert page.click("Raise Guns").state["skills"] == {"Guns": {"die": "d2"}}
    assert page.click("Lower Guns").state == before


def test_picking_specialty_buys_required_general_skill():
    page = press_enter(search_picker(open_builder().click("Find or add a skill or specialty"), "pistol"))
    assert page.state["skills"] == {"Guns": {"die": "d6", "specialties": {"Pistols": "d8"}}}
    assert page.result.skill_points_left == 54
    assert page.click("Lower Pistols").state["skills"] == {"Guns": {"die": "d6"}}


def test_custom_specialty_is_added_under_saved_skill_name():
    page = open_builder({"skills": {"pilot": {"die": "d6"}}}).click("Add a specialty of Pilot")
    press_enter(search_picker(page, " Mk. II  shuttles "))
    page.click("Raise Mk. II shuttles")
    assert page.state["skills"] == {"pilot": {"die": "d6", "specialties": {"Mk. II shuttles": "d10"}}}


def test_trait_picker_filters_by_name_alias_or_text():
    page = open_builder().click("Add an asset")
    assert len({label.split(",")[0] for label in list_option_labels(page)}) == 36
    assert "You are strikingly good-looking" in page.text
    assert list_option_labels(search_picker(page, "lightnin’"))[0] == "Add Lightning Reflexes, Major −4"
    assert "Add Tough as Nails, Minor −2" in list_option_labels(search_picker(page, "life points"))
    assert list_option_labels(search_picker(page, "greedy")) == ["Add Greedy, Minor +2"]
    assert len({label.split(",")[0] for label in list_option_labels(page.click("Add a complication"))}) == 46


def test_added_trait_focuses_its_choice_and_ignores_double_tap():
    page = open_builder().click("Add an asset")
    add = next(
        element for element in page.elements if element.get("aria-label") == "Add Sharp Sense, Minor −2"
    )
    assert page.press(add).effects[-2]["id"] == page.get_control("traits.0.choice")["id"]
    assert len(page.press(add).state["traits"]) == 1
    assert "Sharp Sense needs you to choose what it applies to" in page.text
    assert [element["value"] for element in page.get_control("traits.0.choice")["options"]][:3] == [
        "",
        "Sight",
        "Hearing",
    ]


def test_custom_trait_and_weapon_are_edited_inline():
    page = search_picker(open_builder().click("Add an asset"), "Quick Draw").click("Add Quick Draw, Major −4")
    page.click("Add step effect").set("traits.0.effects.0.steps", "1")
    page.set("traits.0.effects.0.die", "attribute").set("traits.0.effects.0.attribute", "agility")
    assert (page.result.attribute_points_left, page.result.derived_rolls["initiative"]) == (2, "d8 + d6")
    press_enter(search_picker(page.click("Add a weapon"), "Vera")).set("weapons.0.damage", "d10 w").set(
        "weapons.0.cost", "99.5"
    )
    assert "d10 W · 99.5 credits" in page.text
    assert "650.5" in page.text


def test_trait_absent_from_rules_is_priced_and_preserved():
    removed_trait = {"name": "Space Legs", "level": "major", "kind": "asset", "choice": "Freighters"}
    page = open_builder(FULL_CHARACTER | {"traits": [removed_trait]}).click("Raise Strength")
    assert "not in the site’s rules" in page.text
    assert ("Space Legs (Freighters), major", -4) in [line[:2] for line in page.result.attribute_points]
    assert PageDriver("serenity.character", page.storage).state["traits"] == [removed_trait]


def test_house_rules_appear_on_both_pages_and_in_print():
    page = open_builder().click("House rules").set("house_rules.attribute_points", "50")
    page.send(UiEvent("choose", "house_rules.trait_limits", "False"))
    assert (page.result.legal, page.result.attribute_points_left) == (True, 14)
    for opened_page in (page, PageDriver("serenity.sheet", page.storage)):
        assert opened_page.text.count("Attribute points: 50 · Limit how many traits: no") == 2


def test_starter_and_random_character_are_new_saves():
    page = open_builder().set("name", "Mine").send(UiEvent("starter", "", "starter-medic"))
    page.click("Random").send(UiEvent("show", "seed", "dust")).click("Make me a legal Veteran")
    assert len(page.storage) == 3
    assert (page.result.legal, page.result.level) == (True, "veteran")


def test_full_list_rejects_addition_with_message():
    page = open_builder({"armor": ["Plate vest"] * 12}).click("Add armor").click("Add Riot gear")
    assert "at most 12 pieces of armor" in page.text
    assert len(page.state["armor"]) == 12


def test_link_of_full_character_fits_chat_limit():
    page = open_builder(FULL_CHARACTER)
    page.session.host.page_url = (
        "https://a-long-group-name.github.io/our-serenity-campaign/serenity/calculators/character/"
    )
    link = page.click("Copy link").get_effect("copy")["text"]
    assert len(link) < 2000
    assert decode_link(link).items == (FULL_CHARACTER,)


def paste_stat_block(text):
    return open_builder().click("Stat block").send(UiEvent("show", "pasted", text))


def test_pasted_stat_block_asks_for_missing_values_before_saving():
    page = paste_stat_block(STAT_BLOCKS[0] + "\nLikes long walks in the black")
    assert not page.storage
    questions = {
        element["name"].split(":")[0]: element["name"]
        for element in page.elements
        if element.get("data-do") == "answer"
    }
    assert list(questions) == ["level", "traits.8.kind", "traits.9.kind"]
    page.send(
        UiEvent("answer", questions["level"], "veteran"),
        UiEvent("answer", questions["traits.8.kind"], "complication"),
    )
    state = page.click("Save as a new character").state
    assert (state["level"], state["traits"][8]["kind"], state["traits"][9].get("kind")) == (
        "veteran",
        "complication",
        None,
    )
    assert "Likes long walks" in state["notes"]
    assert "Is Second-Class Citizen an asset or a complication?" in page.text


@pytest.mark.parametrize("text", STAT_BLOCKS)
def test_unlisted_entries_survive_save_file_link_and_stat_block(text):
    page = paste_stat_block(text).click("Save as a new character")
    state = json.loads(json.dumps(page.state))
    file, link = (
        page.click("Export a file").get_effect("download")["text"],
        page.click("Copy link").get_effect("copy")["text"],
    )
    assert PageDriver("serenity.character", page.storage).state == state
    assert open_builder().send(UiEvent("import", "", file)).state == state
    assert PageDriver("serenity.character", url_fragment=link).state == state
    reimported_page = paste_stat_block(page.click("Copy as text").get_effect("copy")["text"]).click(
        "Save as a new character"
    )
    assert reimported_page.result.starting_abilities == page.result.starting_abilities


def test_blank_sheet_lasts_until_next_event():
    page = open_builder(FULL_CHARACTER).click("Print a blank sheet")
    assert page.get_effect("print")
    assert FULL_CHARACTER["name"] not in page.html.partition("sd-printed")[2]
    assert FULL_CHARACTER["name"] in page.click("Print").html.partition("sd-printed")[2]


def test_listed_weapon_keeps_values_that_are_not_overridden():
    page = open_builder({"weapons": ["Pistol", "Rifle"]}).click("Edit Pistol").set("weapons.0.magazine", "12")
    assert "d6 W · 100 ft increment · 3 shots a turn · 12 rounds" in page.text
    assert page.click("Remove Pistol").state["weapons"] == ["Rifle"]
    assert not [element for element in page.elements if element.get("name", "").startswith("weapons.")]


def test_listed_ammunition_and_custom_items_count_toward_totals():
    page = press_enter(search_picker(open_builder().click("Add an item"), "ammo")).set("gear.0.count", "5")
    press_enter(search_picker(page.click("Add an item"), "Rope")).set("gear.1.cost", "2").set(
        "gear.1.weight", "3"
    )
    assert (page.result.credits_left, page.result.weight) == (747, 3)


def test_builder_asks_for_type_of_custom_weapon():
    page = press_enter(search_picker(open_builder().click("Add a weapon"), "Bessie"))
    assert page.click("Bessie is a melee weapon").state["weapons"] == [{"name": "Bessie", "type": "melee"}]
    assert "until you choose" not in page.text


@pytest.mark.parametrize("level", ["greenhorn", "big-damn-hero"])
def test_builder_shows_credits_that_sheet_tracks(level):
    def get_credits_left(page):
        return next(
            item.css_first("dd").text()
            for item in page.dom.css(".sd-figures div")
            if "Credits left" in item.text()
        )

    builder = open_builder({"level": level}).set("weapons", ["Rifle"])
    assert "keeps count" not in builder.text
    sheet = PageDriver("serenity.sheet", builder.storage).send(UiEvent("show", "sum", "200")).click("Earn")
    builder = PageDriver("serenity.character", sheet.storage).set("weapons", ["Rifle", "Pistol"])
    assert get_credits_left(builder) == {"greenhorn": "920", "big-damn-hero": "200"}[level]
    assert f"Credits {get_credits_left(builder)}" in PageDriver("serenity.sheet", builder.storage).text
    assert "Pay for new gear there" in builder.text


def test_listed_gear_has_listed_cost_and_weight_unless_overridden():
    page = open_builder({"level": "greenhorn"}).click("Add an item")
    assert len(list_option_labels(page)) == 98
    press_enter(search_picker(page, "first aid kit")).set("gear.0.count", "5")
    assert page.state["gear"][0]["name"] == "First-aid kit"
    assert "× 5 · 3 credits · weight 15" in page.text
    assert (page.result.credits_left, page.result.weight) == (747, 15)
    assert (page.set("gear.0.cost", "0").result.credits_left, page.result.weight) == (750, 15)
    assert "Add Cyanol" in list_option_labels(search_picker(page.click("Add an item"), "covert"))


def test_saved_item_without_cost_stays_free_although_its_name_is_listed():
    result = open_builder({"level": "greenhorn", "gear": [{"name": "First-aid kit"}]}).result
    assert (result.credits_left, result.weight) == (750, 0)

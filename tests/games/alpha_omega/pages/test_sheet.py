import pytest

from stepdice.storage.links import decode_link
from stepdice.ui.runtime.session import UiEvent
from tests.games.alpha_omega.support import VESPER, build_library, calculate_reply
from tests.support.page_driver import PageDriver


def test_weapon_roll_links_to_matching_attack():
    driver = PageDriver("alpha-omega.sheet").set("", VESPER | {"condition": {"fear_level": -1}})
    driver.press(
        next(element for element in driver.elements if element.get("data-path") == "weapons.pistol")
    ).click("d6").click("Roll")
    assert "damage before resistance" in driver.text
    link = next(
        element["href"] for element in driver.elements if "calculators/attack/" in element.get("href", "")
    )
    attack = calculate_reply("attack", **decode_link(link).items[0])
    assert (attack["dice"], attack["bonus"], attack["mean_damage"]) == ("1d6+4d4", 6, "31/2")


def test_only_one_row_is_edited_at_a_time():
    driver = PageDriver("alpha-omega.sheet").set("", VESPER)

    def list_edited_paths():
        return [element["name"] for element in driver.elements if element.get("name", "").endswith(".name")]

    driver.click("Edit: Lore").click("Edit: Pistol")
    assert list_edited_paths() == ["weapons.pistol.name"]
    driver.click("Done: Pistol")
    assert list_edited_paths() == []


def test_unnamed_moves_get_default_names():
    driver = PageDriver("alpha-omega.sheet").set("", VESPER)

    def get_move_names():
        moves = driver.result.moves
        return moves["weapons.pistol"].name, moves["skills.guns"].name

    assert get_move_names() == ("Pistol", "Small Arms")
    driver.set("weapons.pistol.name", None).set("skills.guns.name", None)
    assert get_move_names() == ("Unnamed weapon", "Unnamed skill")


@pytest.mark.parametrize(
    ("path", "is_refused"),
    [
        ("scores.agility", True),
        ("condition.fear_level", True),
        ("skills.guns.ranks", True),
        ("weapons.pistol.damage", True),
        ("skills.lore.ranks", False),
        ("health", False),
    ],
)
def test_roll_is_refused_only_if_a_field_that_it_depends_on_is_invalid(path, is_refused):
    driver = PageDriver("alpha-omega.sheet").set("", VESPER).set(path, "x")
    driver.send(UiEvent("roll-move", "weapons.pistol"))
    assert ("first: expected" in driver.text, not driver.dom.css(".sd-rolled")) == (is_refused, is_refused)


def test_picked_skill_appears_under_its_field_and_arms_a_weapon():
    driver = PageDriver("alpha-omega.sheet").send(UiEvent("add-listed-skill", "skills", "Pistols and SMGs"))
    [skill_id] = driver.state["skills"]
    driver.set(f"skills.{skill_id}.ranks", 2).click("Raise Small Arms field ranks")
    driver.set("weapons.w", {"name": "Pistol", "skill": skill_id, "damage": "2d6"})
    assert str(driver.result.dice_by_move["weapons.w"]) == "5d4+3"
    assert len(driver.get_control("skills")["options"]) == 1 + 68
    tracker = (
        PageDriver("alpha-omega.tracker", driver.storage).click("Add a saved character").click("Add Unnamed")
    )
    [combatant] = tracker.state["combatants"].values()
    assert [(move["name"], move["bonus"]) for move in combatant["moves"].values()] == [
        ("Pistol", 3),
        ("Pistols and SMGs", 3),
    ]


def test_unlisted_species_and_gear_are_shown():
    driver = PageDriver("alpha-omega.sheet").set("species", "Necrosi").click("Add an item")
    [item_id] = driver.state["gear"]
    driver.set(f"gear.{item_id}", {"name": "Flare", "quantity": 3})
    assert not driver.input_issues
    assert "Necrosi" in driver.text and "Flare× 3" in driver.text


def test_house_rule_default_option_names_site_value():
    library = build_library({"r12-stance-or-cover": {"combined": "add"}, "r14-engaged": {"dr": -4}})
    driver = PageDriver("alpha-omega.sheet", library=library).click("House rules")
    keys = ("stance_and_cover", "engaged", "segments_score")
    assert [driver.get_control(f"house_rules.{key}")["options"][0]["text"] for key in keys] == [
        "Add them (default)",
        "−4 DR (default)",
        "Reaction (default)",
    ]


def test_sheet_lists_no_rulings():
    driver = PageDriver("alpha-omega.sheet")
    assert driver.result.rulings
    assert "Rulings" not in driver.text

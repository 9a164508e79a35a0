import re

import pytest

from stepdice.dice.notation import Dice
from stepdice.ui.runtime.session import UiEvent
from tests.games.alpha_omega.support import build_library
from tests.support.page_driver import PageDriver


def test_split_with_too_many_actions_shows_issue_and_result():
    driver = PageDriver("alpha-omega.split").set("reaction", 21)
    assert (
        "this Reaction allows only 2 of the 3 actions" in driver.text
        and "39% that every action succeeds" in driver.text
    )
    assert "Segment 6" in driver.text and "Action 3" in driver.text


def test_split_shows_check_kind_only_when_a_state_depends_on_it():
    driver = PageDriver("alpha-omega.split").set("fear_level", -1)
    assert "Kind of check" not in driver.text
    assert "Kind of check" in driver.set("thought_level", -1).text


def test_dice_picker_deselects_dice():
    driver = PageDriver("alpha-omega.check").click("d6")
    assert driver.state["use_dice"] == [6, 6, 4, 4, 4]
    assert "2d6+3d4" in driver.click("Copy for Roll20").get_effect("copy")["text"]
    assert "not all in the pool" in driver.set("score", 12).text
    assert "use_dice" not in driver.click("Use the whole pool").state
    assert "Success" in driver.set("dr", 6).click("Roll").text
    assert "Failure" in driver.set("dr", 25).click("Roll").text


def test_house_rules_change_score_and_level_bounds():
    library = build_library({"r4-score-limits": {"highest": 30}, "r39-stacking": {"farthest_level": 2}})
    driver = PageDriver("alpha-omega.pool", library=library)
    assert driver.set("score", 30).click("Raise Score").state["score"] == 30
    assert "for a score of 30" in driver.set("quality", "Reaction").set("speed_level", 2).text
    assert driver.result.dice == Dice.parse("3d8+3d6")
    assert "expected 1 to 30" in driver.set("score", 31).text
    assert "expected -2 to 2" in driver.set("speed_level", 3).text


def test_state_options_show_their_level():
    assert "Confident (+1)NormalAnxious (−1)" in PageDriver("alpha-omega.states").text


@pytest.mark.parametrize(
    ("calculator", "first_cell"),
    [
        ("pool", "18–19"),
        ("segments", "24–25"),
        ("movement", "16–20"),
        ("range", "2"),
        ("mass", "113"),
        ("material", "Brick"),
        ("bleeding", "15"),
        ("medicine", "20"),
        ("fall", "10.1–15"),
        ("maneuver", "15–16"),
        ("withdrawal", "12–24"),
        ("sleep", "2"),
        ("critical", "1"),
    ],
)
def test_matching_table_row_is_highlighted(calculator, first_cell):
    assert re.findall(
        r'<tr aria-current="true"><th[^>]*>([^<]*)', PageDriver(f"alpha-omega.{calculator}").html
    ) == [first_cell]


def test_unit_change_keeps_raw_text():
    driver = PageDriver("alpha-omega.fall").set("meters", "40").click("ft, feet")
    assert driver.state == {"feet": "40"}
    assert "DR 45" in driver.text


def test_critical_roll_reaches_every_row():
    driver = PageDriver("alpha-omega.critical")
    driver.session.rng.seed(1)
    assert {driver.click("Roll on the table").state["roll"] for _ in range(60)} == set(range(1, 9))


@pytest.mark.parametrize(("kind", "is_shown"), [(None, True), ("Ranged", True), ("melee", False)])
def test_only_ranged_attack_shows_cover_and_distance(kind, is_shown):
    names = {element.get("name") for element in PageDriver("alpha-omega.attack").set("kind", kind).elements}
    assert [name in names for name in ("cover", "range_rating", "meters")] == [is_shown] * 3


@pytest.mark.parametrize(
    ("calculator", "path", "label"),
    [
        ("attack", "meters", "Distance (m)"),
        ("attack", "bonus", "Ranks and bonus"),
        ("check", "steps", "Extra steps"),
        ("damage", "resistance", "Damage Resistance"),
        ("mass", "unit", "Unit"),
        ("effect", "wielder.score", "Score"),
        ("critical", "table", "Kind of critical"),
    ],
)
def test_roll_is_refused_while_a_field_is_invalid(calculator, path, label):
    driver = PageDriver(f"alpha-omega.{calculator}").set(path, "x")
    state = driver.state
    assert f"Correct {label} first" in driver.send(UiEvent("roll")).text
    assert (driver.state, driver.dom.css(".sd-rolled")) == (state, [])

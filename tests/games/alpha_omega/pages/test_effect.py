import pytest

from stepdice.ui.runtime.session import UiEvent
from tests.games.alpha_omega.support import VESPER, enumerate_probability
from tests.support.page_driver import PageDriver


def test_band_step_changes_dr_by_reported_amount():
    driver = (
        PageDriver("alpha-omega.effect")
        .set("duration_combat", 3)
        .set("major_modifier", 5)
        .set("time_on_target", 1)
    )
    state, result = driver.state, driver.result
    step_count = 0
    for name, changes in result.dr_changes.items():
        for offset, change in zip((-1, 1), changes.values(), strict=True):
            if change is not None:
                driver.session.state.root = state
                assert driver.send(UiEvent("nudge", name, offset)).result.dr == result.dr + change
                step_count += 1
    assert step_count == 15


def test_time_on_target_step_is_clamped_at_one_segment():
    driver = PageDriver("alpha-omega.effect").send(*[UiEvent("nudge", "time_on_target", 1)] * 9)
    assert (driver.result.dr, driver.result.wielding_time) == (30, 1)


def test_step_down_from_off_table_selects_last_band():
    driver = PageDriver("alpha-omega.effect").set("range", 9000)
    assert "The rules do not say" in driver.text
    assert driver.click("Range, one band less").state["range"] == "< 5,000"


def test_wielder_copied_from_save_keeps_states():
    storage = {}
    PageDriver("alpha-omega.sheet", storage).set(
        "", VESPER | {"condition": {"thought_level": -1, "emotion_level": 1}}
    )
    driver = (
        PageDriver("alpha-omega.effect", storage)
        .click("Copy from a saved character")
        .click("Vesper")
        .click("Lore")
    )
    assert driver.result.success == enumerate_probability((6, 6, 6, 4, 4, 4), 24 - 8 - 2)
    assert "Wielder: Vesper, Lore" in driver.text


def test_print_renders_current_card_or_all_cards():
    driver = (
        PageDriver("alpha-omega.effect")
        .set("name", "Spark")
        .click("Saved Effects")
        .click("New Effect")
        .set("name", "Mend")
    )
    assert driver.click("Print all 2 cards").get_effect("print")
    assert driver.html.count('"sd-effect-card"') == 2
    assert driver.click("Print this card").html.count('"sd-effect-card"') == 1


def test_headline_shows_why_wielder_is_blocked():
    assert (
        "to wieldPetrified: Immobile" in PageDriver("alpha-omega.effect").set("wielder.fear_level", -4).text
    )


@pytest.mark.parametrize(
    ("path", "label"), [("scores.agility", "Agility"), ("condition.fear_level", "Fear level")]
)
def test_character_with_invalid_field_cannot_be_copied_as_wielder(path, label):
    sheet = PageDriver("alpha-omega.sheet").set("", VESPER).set(path, "x")
    driver = (
        PageDriver("alpha-omega.effect", sheet.storage).click("Copy from a saved character").click("Vesper")
    )
    assert f"Correct {label} on Vesper’s sheet first" in driver.text
    assert "Wielding with" not in driver.text


def test_card_names_an_invalid_field_by_its_label():
    driver = PageDriver("alpha-omega.effect").set("time_on_target", 50)
    assert "time on target: " in driver.dom.css_first(".sd-effect-card").text().lower()
    assert "time_on_target" not in driver.text

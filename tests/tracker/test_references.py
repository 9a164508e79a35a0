"""A saved character has one state, which its sheet and every fight show. Each case runs for both games."""

import json
from typing import NamedTuple

import pytest

from stepdice.registry import load_page
from stepdice.schema.paths import get_at_path, set_at_path
from stepdice.storage.format import COPYING_FORMAT, CURRENT_FORMAT, Save, serialize_save
from stepdice.ui.runtime.session import UiEvent
from tests.games.alpha_omega.support import VESPER
from tests.support.page_driver import PageDriver
from tests.support.serenity.encounter_actions import enter_totals
from tests.support.serenity.encounters import build_raw_character


class Game(NamedTuple):
    sheet_name: str
    fight_name: str
    character: dict
    injury_path: str
    injury_label: str
    derived_path: str  # of a combatant's field that only the character's own pages change
    close_label: str


SERENITY = Game(
    "serenity.sheet",
    "serenity.encounter",
    build_raw_character(injuries={"wounds": 1}),
    "injuries.wounds",
    "Wounds",
    "attributes.agility",
    "Close and keep the log",
)
ALPHA_OMEGA = Game(
    "alpha-omega.sheet",
    "alpha-omega.tracker",
    VESPER | {"bleeding": 1, "health": 20, "condition": {"fear_level": -1}},
    "bleeding",
    "Bleeding Rate",
    "reaction",
    "End the fight",
)


class Device:
    """One browser, with the saved characters Ida and Bo."""

    def __init__(self, game):
        self.game, self.kind = game, load_page(game.sheet_name).save_type.kind
        self.storage = {
            self.get_key(name): serialize_save(
                Save(CURRENT_FORMAT, self.kind, (game.character | {"name": name},), revision=1)
            )
            for name in ("Ida", "Bo")
        }

    def get_key(self, name):
        return f"{self.kind}/{name}"

    def get_character(self, name="Ida"):
        return json.loads(self.storage[self.get_key(name)])["items"][0]

    def get_injury(self, name="Ida"):
        return get_at_path(self.get_character(name), self.game.injury_path)

    def open_sheet(self):
        return PageDriver(self.game.sheet_name, self.storage, "#id=Ida")

    def create_fight(self):
        page = PageDriver(self.game.fight_name, self.storage).send(UiEvent("new"))
        page.send(*(UiEvent("add-saved", "", self.get_key(name)) for name in ("Ida", "Bo")))
        return page.click("Roll initiative") if self.game is SERENITY else page

    def close_fight(self, page):
        return (page.click("End the fight") if self.game is SERENITY else page).click(self.game.close_label)

    def raise_injury(self, page):
        return page.click(f"Raise {self.game.injury_label} of Ida")

    def get_displayed_injury(self, page):
        return int(page.get_control(f"combatants.{get_id(page, 'Ida')}.{self.game.injury_path}")["value"])

    def open_format_1_fight(self, copy_injury):
        page = self.create_fight()
        state = set_at_path(
            page.state, f"combatants.{get_id(page, 'Ida')}.{self.game.injury_path}", copy_injury
        )
        key = page.session.document.key
        self.storage[key] = serialize_save(Save(COPYING_FORMAT, key.partition("/")[0], (state,), revision=9))
        return PageDriver(self.game.fight_name, self.storage)


def get_id(page, name):
    return next(key for key, combatant in page.state["combatants"].items() if combatant["name"] == name)


def prepare_change_of_both(device, page):
    """Return the page just before an event that changes both characters, and the label of its button."""
    if device.game is ALPHA_OMEGA:
        effect = {"name": "Spark", "targets": list(page.state["combatants"]), "amount": 15}
        return page.set(f"combatants.{get_id(page, 'Ida')}.wielding", effect), "Next segment"
    bo_id = get_id(page, "Bo")
    page.set(
        "action", {"by": get_id(page, "Ida"), "weapon": "pistol", "plot_points": 1, "targets": {bo_id: {}}}
    )
    return enter_totals(page, bo_id, attack_total=9, defense_total=4, weapon_roll=2), "Apply"


@pytest.fixture(params=[SERENITY, ALPHA_OMEGA], ids=lambda game: game.fight_name)
def device(request):
    return Device(request.param)


def test_sheet_and_fight_show_each_others_changes(device):
    page, sheet = device.create_fight(), device.open_sheet()
    assert device.get_displayed_injury(page) == 1
    sheet.set(device.game.injury_path, 4)
    assert device.get_displayed_injury(page.receive_storage_events()) == 4
    device.raise_injury(page)
    assert get_at_path(sheet.receive_storage_events().state, device.game.injury_path) == 5


def test_closing_unchanged_fight_keeps_sheets_changes(device):
    page = device.create_fight()
    expected = device.open_sheet().set(device.game.injury_path, 4).state
    device.close_fight(page)
    assert device.get_character() == expected


def test_removed_character_keeps_injuries(device):
    page = device.raise_injury(device.create_fight()).click("Ida").click("Remove Ida")
    assert (len(page.state["combatants"]), device.get_injury()) == (1, 2)


def test_ending_older_fight_keeps_newer_fights_changes(device):
    older = device.raise_injury(device.create_fight())
    device.raise_injury(device.raise_injury(device.create_fight()))
    device.close_fight(older)
    assert device.get_injury() == 4


def test_closed_fight_neither_follows_nor_changes_character(device):
    page = device.close_fight(device.raise_injury(device.create_fight()))
    device.open_sheet().set(device.game.injury_path, 5)
    assert "Reopen it to change it" in device.raise_injury(page.receive_storage_events()).text
    assert (device.get_displayed_injury(page), device.get_injury()) == (2, 5)
    assert (device.get_displayed_injury(page.click("Reopen it")), device.get_injury()) == (5, 5)


def test_full_storage_refuses_whole_command_and_retry_stores_it(device):
    page, label = prepare_change_of_both(device, device.create_fight())
    stored_before, page.is_storage_full = dict(device.storage), True
    assert "Not saved" in page.click(label).text
    assert device.storage == stored_before
    state, page.is_storage_full = page.state, False
    assert "Not saved" not in page.click("Try again").text
    assert sum(text != stored_before[key] for key, text in device.storage.items()) == 3
    assert page.reload().state == state


def test_command_is_one_transaction_and_one_undo_step(device):
    page, label = prepare_change_of_both(device, device.create_fight())

    def get_states():
        return page.state, device.get_character("Ida"), device.get_character("Bo")

    before = get_states()
    (effect,) = [effect for effect in page.click(label).effects if effect["do"] == "store"]
    assert {write["key"] for write in effect["writes"]} == device.storage.keys()
    after = get_states()
    assert all(old != new for old, new in zip(before, after, strict=True))
    page.click("Undo")
    assert get_states() == before
    page.click("Redo")
    assert get_states() == after


def test_format_1_fight_with_equal_copy_asks_nothing(device):
    page = device.open_format_1_fight(copy_injury=1)
    assert "differs" not in page.text
    device.raise_injury(page)
    assert device.get_injury() == 2


@pytest.mark.parametrize(
    ("answer", "displayed", "saved", "is_linked"),
    [("fight", 4, 4, True), ("save", 1, 1, True), ("both", 4, 1, False)],
)
def test_format_1_fight_with_differing_copy_asks(device, answer, displayed, saved, is_linked):
    page = device.raise_injury(device.open_format_1_fight(copy_injury=3)).reload()
    assert "Ida differs from the saved character" in page.text and "Bo differs" not in page.text
    assert (device.get_displayed_injury(page), device.get_injury()) == (4, 1)
    page = page.press(
        next(button for button in page.list_buttons() if button.get("data-value") == f'"{answer}"')
    ).reload()
    assert "differs" not in page.text
    assert (device.get_displayed_injury(page), device.get_injury()) == (displayed, saved)
    device.raise_injury(page)
    assert device.get_injury() == saved + is_linked


@pytest.mark.parametrize("action", ["export", "backup"])
def test_file_brings_linked_characters_once(device, action):
    text = device.raise_injury(device.create_fight()).send(UiEvent(action)).get_effect("download")["text"]
    device.storage = {}
    page = PageDriver(device.game.fight_name, device.storage).import_file(text).import_file(text)
    assert [
        len(page.session.store.list_saves(kind)) for kind in (device.kind, page.session.document.kind)
    ] == [2, 1]
    assert device.get_injury() == 2
    device.raise_injury(page)
    assert (device.get_injury(), device.get_injury("Bo")) == (3, 1)


def test_linked_combatant_has_no_controls_for_derived_fields(device):
    def list_editable_keys(page):
        if device.game is SERENITY and "Name, dice and gear" in page.text:
            page.click("Name, dice and gear")
        paths = [element.get("name") or element.get("data-path") or "" for element in page.elements]
        return {path.removeprefix(prefix).partition(".")[0] for path in paths if path.startswith(prefix)}

    page = device.create_fight().click("Ida")
    prefix = f"combatants.{get_id(page, 'Ida')}."
    derived_keys = {"name", *load_page(device.game.fight_name).references.derived_keys}
    assert not list_editable_keys(page) & derived_keys
    assert page.dom.css('.sd-detail a[href$="#id=Ida"]')
    assert "Ida is a saved character" in page.set(prefix + device.game.derived_path, "12").text
    del device.storage[device.get_key("Ida")]
    assert "name" in list_editable_keys(page.receive_storage_events())

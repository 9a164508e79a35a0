"""Links, files and backups between two devices."""

import json

import pytest

from stepdice.games.serenity.character.model import CHARACTER_KIND
from stepdice.storage.format import MAX_NESTING_DEPTH
from stepdice.storage.links import decode_link, encode_fragment
from stepdice.storage.versions import MAX_VERSION_COUNT
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.characters import FULL_CHARACTER
from tests.support.ship_page import copy_link, list_states, open_ship_page


@pytest.fixture
def player():
    return open_ship_page({}).set("name", "One").set("credits", 100)


@pytest.fixture
def game_master(player):
    return open_ship_page({}, copy_link(player)).click("Keep it")


def receive_link(recipient, sender):
    return open_ship_page(recipient.storage, copy_link(sender))


def download_backup(driver):
    return driver.send(UiEvent("backup")).get_effect("download")["text"]


def test_link_is_saved_on_first_edit_under_its_id(player):
    recipient = open_ship_page({}, copy_link(player))
    assert recipient.storage == {}
    assert recipient.reload().set("cargo", 9).session.document.key == player.session.document.key


def test_returned_link_merges_changes_of_both_sides(player, game_master):
    player.set("credits", 200)
    review = receive_link(player, game_master.set("damage.wounds", 6))
    assert "+6 Wounds" in review.text
    assert "Credits: yours stays (200)" in review.text
    assert list_states(player.storage) == [{"name": "One", "credits": 200}]
    review.reload().click("Update")
    assert list_states(player.storage) == [{"name": "One", "credits": 200, "damage": {"wounds": 6}}]


def test_field_changed_on_both_sides_is_asked(player, game_master):
    player.set("credits", 200)
    review = receive_link(player, game_master.set("credits", 50).set("cargo", 1))
    assert "Update" not in [button["text"] for button in review.list_buttons()]
    review.click("Yours: 200").click("Update")
    assert list_states(player.storage) == [{"name": "One", "credits": 200, "cargo": 1}]


def test_keep_both_adds_separate_save(player, game_master):
    receive_link(player, game_master.set("cargo", 1)).click("Keep both")
    assert [ship["name"] for ship in list_states(player.storage)] == ["One (other version)", "One"]


def test_update_can_be_undone_and_repeated(player, game_master):
    game_master.set("cargo", 1)
    assert receive_link(player, game_master).click("Update").click("Undo the update").state == player.state
    assert receive_link(player, game_master).click("Update").state["cargo"] == 1


def test_link_already_merged_changes_nothing(player, game_master):
    link = copy_link(game_master.set("damage.wounds", 6))
    open_ship_page(player.storage, link).click("Update").set("damage.wounds", 2)
    assert "nothing that yours lacks" in open_ship_page(player.storage, link).text


def test_change_back_to_earlier_state_is_merged(player, game_master):
    receive_link(player, game_master.set("cargo", 1)).click("Update")
    assert "cargo" not in receive_link(player, game_master.set("cargo", None)).click("Update").state


def test_update_is_not_reported_if_storage_refuses_it(player, game_master):
    review = receive_link(player, game_master.set("cargo", 1))
    review.is_storage_full = True
    assert "Updated" not in review.click("Update").text
    assert "Not saved" in review.text


def test_format_1_link_adds_and_never_overwrites(player):
    opened = open_ship_page(player.storage, encode_fragment("ship", {"name": "One"})).set("cargo", 9)
    assert list_states(opened.storage) == [{"name": "One", "cargo": 9}, {"name": "One", "credits": 100}]


def test_link_of_other_kind_is_rejected():
    opened = open_ship_page({}, encode_fragment("horse", {"name": "Pony"}))
    assert "belongs to another page" in opened.text
    assert opened.state == {}


def test_long_link_is_complete_and_offers_file():
    noise = "".join(f"{7**exponent % 65521:x}" for exponent in range(1500))
    sender = open_ship_page({}).set("notes", noise)
    assert open_ship_page({}, copy_link(sender)).state == {"notes": noise}
    assert "Save as a file" in sender.text


def test_backup_restores_every_kind_once(player):
    storage = player.set("unknown", [1]).click("Saved ships").click("Duplicate One").storage
    PageDriver("alpha-omega.sheet", storage).set("name", "Kade")
    PageDriver("serenity.screen", storage).set("name", "Mine")
    backup = download_backup(open_ship_page(storage))
    restored = PageDriver("alpha-omega.effect").import_file(backup)
    assert "Imported 4 saves" in restored.text
    assert "Already here, unchanged: 4 saves" in restored.import_file(backup).text
    assert restored.storage.keys() == storage.keys()
    for kind in ("ship", "alpha-omega.sheet", "serenity.screen"):
        assert list_states(restored.storage, kind) == list_states(storage, kind)


def test_old_backup_replaces_newer_save_only_on_request(player):
    backup = download_backup(player)
    player.set("credits", 0).import_file(backup)
    assert player.state["credits"] == 0
    assert player.click("Replace mine").state["credits"] == 100


def test_restored_device_still_merges_links(player, game_master):
    new_device = open_ship_page({}).import_file(download_backup(player)).set("credits", 200)
    merged = receive_link(new_device, game_master.set("cargo", 1)).click("Update")
    assert merged.state == {"name": "One", "credits": 200, "cargo": 1}


def test_format_1_file_imports_once():
    text = json.dumps({"format": 1, "kind": "ship", "items": [{"name": "A"}, {"name": "A"}, {"name": "B"}]})
    assert len(list_states(open_ship_page({}).import_file(text).import_file(text).storage)) == 3


def test_backup_of_deepest_allowed_save_restores():
    nested = json.loads("[" * (MAX_NESTING_DEPTH - 3) + "]" * (MAX_NESTING_DEPTH - 3))
    source = open_ship_page({}).import_file(
        json.dumps({"format": 1, "kind": "ship", "items": [{"deep": nested}]})
    )
    assert open_ship_page({}).import_file(download_backup(source)).state == {"deep": nested}


@pytest.mark.parametrize("identity", [{"id": "../x"}, {"id": "a", "kind": "trash/1/ship"}])
def test_id_that_is_not_a_key_part_is_rejected(identity):
    driver = open_ship_page({}).import_file(
        json.dumps({"format": 2, "kind": "ship", "items": [{}]} | identity)
    )
    assert driver.storage == {}
    assert "letters, digits" in driver.text


def test_full_character_link_with_every_ancestor_fits_in_chat():
    sender = PageDriver("serenity.character", url_fragment=encode_fragment(CHARACTER_KIND, FULL_CHARACTER))
    links = [copy_link(sender.set("credits", credits)) for credits in range(MAX_VERSION_COUNT + 1)]
    assert len(decode_link(links[-1]).ancestors) == MAX_VERSION_COUNT - 1
    assert len(f"https://group.example/our-campaign/serenity/calculators/character/{links[-1]}") < 2000

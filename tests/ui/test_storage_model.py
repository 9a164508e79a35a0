"""A seeded model of two devices with two tabs each. No acknowledged change may be lost without a question.

Every edit writes a value that is unique in the run. A value may leave a character only if a user who saw it
replaced it, undid it, or chose against it. Otherwise it must be in some save at the end.
"""

import json
import re
from random import Random

import pytest

from stepdice.storage.store import get_key_kind
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.ship_page import copy_link

SHEET, TRACKER = "alpha-omega.sheet", "alpha-omega.tracker"
FIELDS = ("health", "bleeding", "resistance")
STEP_COUNT = 60


class Model:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.values = iter(range(101, 1000))
        self.live_values = set()
        home = PageDriver(SHEET, seed=seed).set("name", "Kade")
        self.key, self.url_fragment = home.session.document.key, home.url_fragment
        away = PageDriver(SHEET, url_fragment=copy_link(home)).click("Keep it")
        self.tabs = []
        for sheet in (home, away):
            fight = PageDriver(TRACKER, sheet.storage, seed=self.rng.random())
            self.tabs += [sheet, fight.send(UiEvent("add-saved", value=self.key))]

    def list_visible_values(self, tab):
        people = tab.state.get("combatants", {}).values() if tab.session.page_name == TRACKER else [tab.state]
        return {person.get(field) for person in people for field in FIELDS} - {None}

    def edit(self, tab):
        prefixes = [""]
        if tab.session.page_name == TRACKER:
            prefixes = [f"combatants.{combatant_id}." for combatant_id in tab.state.get("combatants", {})]
        for prefix in prefixes:
            path, value = prefix + self.rng.choice(FIELDS), next(self.values)
            self.live_values.discard(tab.session.state.get(path))
            self.live_values.add(value)
            tab.set(path, value)

    def undo(self, tab):
        """Undo may remove one value, and only one that the tab showed."""
        is_joining_step = (
            tab.session.page_name == TRACKER and tab.session.document.history._bounds.cursor <= 1
        )
        if not is_joining_step:
            visible_values = self.list_visible_values(tab.send())
            tab.send(UiEvent("undo"))
            self.live_values -= visible_values - self.list_visible_values(tab)

    def resolve_conflicts(self, tab):
        """Keep both versions, or choose at random where both changed and count the other as discarded."""
        while buttons := [button for button in tab.list_buttons() if button["data-do"] == "reconcile"]:
            self.live_values -= {
                int(number) for number in re.findall(r"\d{3}", tab.dom.css_first(".sd-review").text())
            }
            tab.press(self.rng.choice(buttons[:-1]))
        if not tab.session.document.reviews:
            return
        choices = [button for button in tab.list_buttons() if button["data-do"] == "merge-choose"]
        if self.rng.random() < 0.2 or not tab.dom.css("[data-do=merge-update]"):
            tab.click("Keep both")
            return
        for pair in zip(choices[::2], choices[1::2], strict=True):
            chosen, discarded = self.rng.sample(pair, 2)
            self.live_values -= {int(number) for number in re.findall(r"\d{3}", discarded["text"])}
            tab.press(chosen)
        tab.click("Update")

    def send_link(self, index):
        sender, recipient_index = self.tabs[index & 2], (index & 2) ^ 2
        self.tabs[recipient_index] = self.tabs[recipient_index].navigate(SHEET, copy_link(sender))
        self.resolve_conflicts(self.tabs[recipient_index])
        self.tabs[recipient_index] = self.tabs[recipient_index].navigate(SHEET, self.url_fragment)

    def run_step(self):
        index = self.rng.randrange(len(self.tabs))
        tab = self.tabs[index]
        match self.rng.choice(["edit"] * 4 + ["undo", "notify", "notify", "link", "storage", "reload"]):
            case "edit":
                self.edit(tab)
            case "undo":
                self.undo(tab)
            case "notify":
                tab.receive_storage_events()
            case "link":
                self.send_link(index)
            case "storage":
                tab.is_storage_full = self.rng.random() < 0.5
            case "reload" if not tab.session.store.has_failed_writes:
                self.tabs[index] = tab.reload()
        self.resolve_conflicts(self.tabs[index])

    def collect_stored_values(self):
        for tab in self.tabs:
            tab.is_storage_full = False
            tab.send(UiEvent("retry-save"))
        characters = [
            json.loads(text)["items"][0]
            for tab in self.tabs
            for key, text in tab.storage.items()
            if get_key_kind(key) == SHEET
        ]
        return {character.get(field) for character in characters for field in FIELDS}


@pytest.mark.parametrize("seed", range(30))
def test_no_acknowledged_change_is_lost(seed):
    model = Model(seed)
    for _ in range(STEP_COUNT):
        model.run_step()
    assert model.live_values
    assert model.live_values - model.collect_stored_values() == set()
    for fight in model.tabs[1::2]:
        (combatant,) = fight.receive_storage_events().state["combatants"].values()
        character = json.loads(fight.storage[combatant["source"]])["items"][0]
        assert [combatant.get(field) for field in FIELDS] == [character.get(field) for field in FIELDS]

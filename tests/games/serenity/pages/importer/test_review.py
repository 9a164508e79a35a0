"""The review component, on the import page and in the builder's panel."""

import json

import pytest

from stepdice.storage.links import decode_link
from stepdice.ui.runtime.session import UiEvent
from tests.games.serenity.importers.crucible_samples import EXPORT
from tests.support.page_driver import PageDriver

TEXT = "Agility d8\nGuns d6 (Pistols d8), Percepton d4\nHooked\nWeapons: Vera (d10 W)\nAge: 30"


class ImportPageDriver(PageDriver):
    def __init__(self):
        super().__init__("serenity.import")

    def paste_text(self, text):
        return self.set("text", text)

    def accept_character(self):
        return decode_link(self.dom.css_first("a.sd-main").attributes["href"]).items[0]


class BuilderPanelDriver(PageDriver):
    def __init__(self):
        super().__init__("serenity.character")
        self.click("Stat block")

    def paste_text(self, text):
        return self.send(UiEvent("show", "pasted", text))

    def accept_character(self):
        return self.click("Save as a new character").state


@pytest.fixture(params=[ImportPageDriver, BuilderPanelDriver])
def page(request):
    return request.param().paste_text(TEXT)


def select_span(page, text):
    return page.press(next(button for button in page.list_buttons() if button["text"].startswith(text)))


def select_answer(page, question, value):
    names = [select.attributes["name"] for select in page.dom.css('select[data-do="answer"]')]
    return page.send(UiEvent("answer", next(name for name in names if question in name), value))


def test_each_span_is_labeled_with_its_reading(page):
    assert [tuple(node.text() for node in span.css("span, small")) for span in page.dom.css(".sd-span")] == [
        ("Agility d8", "Attribute"),
        ("Guns d6", "Skill"),
        ("Pistols d8", "Guns specialty"),
        ("Percepton d4", "Skill?"),
        ("Hooked", "Trait"),
        ("Weapons:", "Heading"),
        ("Vera (d10 W)", "Weapon"),
        ("Age: 30", "Not read"),
    ]
    assert "1 not read, 1 to check" in page.text


def test_answers_and_unread_text_reach_character(page):
    select_answer(page, "Hooked", "major")
    select_answer(page, "Vera", "Guns")
    character = page.accept_character()
    assert character["traits"] == [{"name": "Hooked", "level": "major"}]
    assert character["weapons"] == [{"name": "Vera", "damage": "d10 W", "skill": "Guns"}]
    assert character["notes"] == "Not read from the stat block:\nAge: 30"


def test_corrections_survive_edits_to_other_text(page):
    select_span(page, "Pistols d8").send(UiEvent("correct-value", "die", "d12"))
    select_span(page, "Percepton").send(UiEvent("correct-kind", "kind", "specialty"))
    assert "the skill is missing" in page.dom.css_first(".sd-entry-editor").text()
    page.send(UiEvent("correct-value", "skill", "Guns"))
    select_span(page, "Hooked").click("Leave out")
    select_span(page, "Age").send(UiEvent("correct-kind", "kind", "concept"))
    assert "All read" in page.paste_text(f"Strength d6\n{TEXT}").text
    character = page.accept_character()
    assert character["skills"] == {
        "Guns": {"die": "d6", "specialties": {"Pistols": "d12", "Perception": "d4"}}
    }
    assert (character["traits"], character["concept"], "notes" in character) == ([], "Age: 30", False)


def test_correction_can_be_undone(page):
    select_span(page, "Agility").click("Leave out").click("Undo correction").click("Done")
    assert not page.dom.css(".sd-entry-editor")
    assert page.accept_character()["attributes"] == {"agility": "d8"}


def test_rejecting_first_of_two_values_reads_second(page):
    select_span(page.paste_text("Agility d8\nAgility d12"), "Agility d8").click("Leave out")
    assert page.accept_character()["attributes"] == {"agility": "d12"}


def test_every_span_can_be_read_as_every_kind():
    page = ImportPageDriver().paste_text(TEXT)
    for span in [button for button in page.list_buttons() if button["data-do"] == "select-entry"]:
        for option in page.press(span).get_control("kind")["options"]:
            page.send(UiEvent("correct-kind", "kind", option["value"]))
            assert page.dom.css_first('[data-do="correct-kind"] [selected]').text() == option["text"]
        page.click("Undo correction")


def test_crucible_file_is_read_without_its_portrait(page):
    export = EXPORT | {"basics": {"name": "Ione", "portraitDataUrl": "data:image/png;base64," + "A" * 10**6}}
    page.send(UiEvent("read-file", value=json.dumps(export)))
    assert len(page.html) < 100_000
    assert page.accept_character()["name"] == "Ione"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1}', "not a character exported"),
        ("Smarts d6 Spirit d6 Vigor d6", "a character for Savage Worlds"),
    ],
)
def test_unusable_text_shows_cause(page, text, message):
    assert message in page.paste_text(text).text


def test_pasted_markup_stays_text(page):
    select_span(page.paste_text("Name: <img src=x onerror=a>\nAgility d8"), "Name")
    assert not page.dom.css("img")

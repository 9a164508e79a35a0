"""The builder's reminders."""

from stepdice import calculate
from tests.support.page_driver import PageDriver


def test_custom_trait_does_not_hide_reminders_of_later_traits():
    traits = [{"name": "Owes Money"}, {"name": "Phobia"}]
    reminders = calculate("serenity.character", {"traits": traits})["reminders"]
    assert "traits.1.choice" in [reminder["field"] for reminder in reminders]


def test_reminder_about_weapon_jumps_to_gear_card():
    page = PageDriver("serenity.character").set("weapons", ["Boarding gun"]).click("Show the field: gear")
    assert page.dom.css_first(f"[id='{page.get_effect('focus')['id']}']").text() == "Gear"

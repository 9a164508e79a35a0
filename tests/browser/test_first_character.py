"""A new player builds a Greenhorn, shares and prints it, takes damage, recovers and advances."""

from stepdice.storage.format import parse_save
from stepdice.storage.links import MAX_CHAT_LENGTH, encode_fragment
from tests.support.browser.chromium import PHONE_OPTIONS, extract_pdf_text, open_calculator
from tests.support.browser.scenarios import click_buttons, copy_share_link, wait_for_calculator_page
from tests.support.serenity.characters import FULL_CHARACTER

SKILLS = ["Athletics", "Covert", "Discipline", "Guns", "Influence", "Perception", "Pilot", "Survival"]


def test_first_character_from_home_page_to_advancement(open_tab, browser_name, site_server):
    tab = open_tab(**PHONE_OPTIONS)
    tab.goto(site_server.url)
    tab.click('article a[href$="serenity/calculators/character/"]')
    tab.wait_for_calculator()
    tab.fill('[name="name"]', "Kit Ambrose")
    click_buttons(tab, "Raise Agility", "Raise Agility", "Raise Vitality")
    click_buttons(tab, "Add an asset", "Add Tough as Nails, Minor", "Add a complication", "Add Greedy")
    click_buttons(tab, *(f"Raise {skill}" for skill in SKILLS for _ in range(3)))
    click_buttons(tab, "Add a specialty of Guns", "Add Pistols", "Raise Pistols", "Raise Pistols")
    click_buttons(tab, "Raise Craft", "Raise Craft", "Raise Knowledge", "Raise Knowledge")
    click_buttons(tab, "Add a weapon", "Add Pistol")
    budget_text = " ".join(tab.get_text(".sd-budgets").split())
    assert budget_text.startswith("0 attribute points left 0 skill points left Legal")

    link = copy_share_link(tab)
    recipient_tab = open_tab()
    recipient_tab.goto(link)
    recipient_tab.wait_for_calculator()
    assert recipient_tab.evaluate("document.querySelector('input[name=name]').value") == "Kit Ambrose"
    click_buttons(tab, "Close")
    # WebKitWebDriver has no print command.
    if browser_name != "WebKit":
        printed_text = "".join(extract_pdf_text(tab.print_to_pdf()))
        expected_texts = ("Kit Ambrose", "Skills", "Weapons", "Traits", "Agility", "Tough as Nails")
        assert [text for text in expected_texts if text not in printed_text] == []

    tab.click(".sd-tabs a", "Play")
    wait_for_calculator_page(tab, "serenity.sheet")
    click_buttons(tab, "Take a hit")
    tab.fill('[name="hit-stun"]', "8")
    tab.fill('[name="hit-wounds"]', "8")
    # Vitality d8, Willpower d6 and Tough as Nails give 16 Life Points.
    text_after_hit = click_buttons(tab, "Apply the damage")
    assert "−2 steps on attributes" in text_after_hit
    assert "Endurance against Average (7)" in text_after_hit

    click_buttons(tab, "succeeded", "Treat injuries")
    tab.click('[name="painkillers"]')
    text_after_treatment = click_buttons(tab, "Second Wind with Vitality")
    assert "cancel the wound penalty" in text_after_treatment
    assert "Endurance against" not in text_after_treatment

    tab.fill('[name="earned"]', "7")
    click_buttons(tab, "Add the points earned", "Spend points", "Add Craft to d6, 6 points")
    tab.reload()
    assert "Advancement 1 point" in " ".join(tab.wait_for_calculator().split())


def test_full_character_link_is_under_chat_limit(shared_page):
    character = {key: value for key, value in FULL_CHARACTER.items() if key not in ("notes", "advancement")}
    root = open_calculator(
        shared_page, "serenity.character", encode_fragment("serenity-character", character)
    )
    root.get_by_role("button", name="Copy link").click()
    assert 1000 < len(root.get_by_label("Copied text").input_value()) < MAX_CHAT_LENGTH


def test_unknown_trait_survives_edit_and_export(shared_page):
    traits = [{"name": "Space Legs", "level": "major", "kind": "asset"}]
    root = open_calculator(
        shared_page, "serenity.sheet", encode_fragment("serenity-character", {"traits": traits})
    )
    assert "Space Legs" in root.inner_text()
    root.get_by_role("button", name="Raise Stun").click()
    with shared_page.expect_download() as download:
        root.get_by_role("button", name="Export a file").click()
    assert parse_save(download.value.path().read_text()).items[0]["traits"] == traits

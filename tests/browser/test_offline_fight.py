"""A game master with no network prepares and runs a fight of four against six, and looks up five rules."""

import json

import pytest

from tests.support.browser.chromium import WAIT_FOR_SNAPSHOT_JS, get_calculator_path
from tests.support.browser.scenarios import click_buttons, wait_for_calculator_page
from tests.support.pages_server import PATH_PREFIX, PagesServer

ENCOUNTER = "serenity.encounter"


@pytest.fixture
def offline_tab(open_tab, site_directory):
    """A tab at Serenity's landing page, which cached the site before the server began to drop connections."""
    with PagesServer({PATH_PREFIX: site_directory}) as server:
        tab = open_tab(server.url, service_workers="allow", viewport={"width": 1366, "height": 700})
        tab.goto(server.url + get_calculator_path("serenity.roll"))
        tab.wait_for_calculator()
        tab.evaluate(f"({WAIT_FOR_SNAPSHOT_JS})()")
        tab.wait_until("document.querySelector('.sd-offline summary')?.textContent == 'Works offline'")
        server.should_drop_connection = lambda path: True
        tab.goto(server.url + "serenity/")
        yield tab


def get_all_texts(tab, selector):
    return tab.evaluate(
        f"[...document.querySelectorAll({json.dumps(selector)})].map((node) => node.textContent)"
    )


def fill_field(tab, label, value):
    tab.fill("[data-calculator] input", str(value), label)
    return tab.wait_for_calculator()


def select_option(tab, field_name, option_text):
    tab.select_option(f'select[name="{field_name}"]', option_text)
    return tab.wait_for_calculator()


def look_up_rule(tab, query, rule_id):
    """Search for `query`, open the result for `rule_id`, and go back to the encounter."""
    tab.fill('input[aria-label="Search"]', query)
    tab.click(f'.sd-results a[href$="#{rule_id}"]')
    top_js = f"document.querySelector('[data-entry=\"serenity/{rule_id}\"]')?.getBoundingClientRect().top"
    tab.wait_until(f"Math.abs({top_js}) < innerHeight")
    tab.go_back()
    wait_for_calculator_page(tab, ENCOUNTER)


def roll_and_apply(tab):
    for action in ("roll", "apply"):
        tab.click(f'[data-do="{action}"]')
        tab.wait_for_calculator()


def test_encounter_and_rule_search_work_offline(offline_tab):
    tab = offline_tab
    tab.click('article a[href$="calculators/encounter/"]')
    wait_for_calculator_page(tab, ENCOUNTER)
    click_buttons(tab, "Ready-made crew")
    for position in range(1, 5):
        tab.click(f'[data-do="add-starter"]:nth-child({position})')
    fill_field(tab, "Quick extras", "six thugs")
    click_buttons(tab, "Add the extras")
    look_up_rule(tab, "who goes first", "turn-order")
    crew_names = get_all_texts(tab, ".sd-who > button")[:4]
    for index, name in enumerate(crew_names):
        fill_field(tab, f"Initiative of {name}", 40 - index)
    click_buttons(tab, "Roll initiative")

    for thug_number, name in enumerate(crew_names[:2], 1):
        assert f"{name} is up" in click_buttons(tab, f"Attack Thug {thug_number}", "Unarmed")
        tab.fill('[name$="attack_total"]', "16")
        fill_field(tab, "Defense", 4)
        click_buttons(tab, "Apply", f"Thug {thug_number}, stay awake: failed", "Next")
    click_buttons(tab, "Attack Thug 3")
    select_option(tab, "action.maneuver", "grapples")
    fill_field(tab, "Attacker", 9)
    assert "The target is held" in fill_field(tab, "Target", 5)
    click_buttons(tab, "Apply", "Next")

    look_up_rule(tab, "knocked out", "passing-out")
    initial_vitals = get_all_texts(tab, ".sd-vitals")
    tab.reload()
    assert f"{crew_names[3]} is up" in wait_for_calculator_page(tab, ENCOUNTER)
    assert len(get_all_texts(tab, ".sd-combatant[data-out]")) == 2
    assert "Held" in get_all_texts(tab, ".sd-afflictions li")

    click_buttons(tab, "Attack Thug 4")
    look_up_rule(tab, "throw a grenade", "explosions")
    click_buttons(tab, "Other…")
    select_option(tab, "action.weapon", "Fragmentation grenade")
    click_buttons(tab, "Add Thug 5 to the area", "Add Thug 6 to the area")
    assert "Where does it land?" in fill_field(tab, "Throw", 4)
    look_up_rule(tab, "scatter", "missed-throw")
    for position, distance_feet in enumerate(("5", "20", "200"), 1):
        tab.fill(f'.sd-landing:nth-of-type({position}) [name$="missed_distance"]', distance_feet)
    tab.wait_for_calculator()
    roll_and_apply(tab)
    new_vitals = get_all_texts(tab, ".sd-vitals")
    assert sum(old != new for old, new in zip(initial_vitals, new_vitals, strict=True)) == 2
    click_buttons(tab, "Undo the last step")
    assert get_all_texts(tab, ".sd-vitals") == initial_vitals

    click_buttons(tab, "Apply", "Next", f"Attack {crew_names[0]}")
    roll_and_apply(tab)
    stunned_name = crew_names[1]
    fill_field(tab, f"Stun of {stunned_name}", 24)
    tab.select_option(".sd-checks select", "2 PP", stunned_name)
    assert f"{stunned_name} spends 2 Plot Points" in click_buttons(
        tab, f"{stunned_name}, stay awake: succeeded"
    )
    fill_field(tab, f"Stun of {stunned_name}", 5)
    click_buttons(tab, "End the fight")
    look_up_rule(tab, "how long does stun last", "rest")
    assert f"{stunned_name}: 0 Stun" in click_buttons(tab, "Advance time")

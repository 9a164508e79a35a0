"""User actions on the encounter page, for a `PageDriver`."""

from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver
from tests.support.serenity.encounters import ScriptedDice, build_raw_character


def start_fight(storage=None, house_rules=None, library=None, **combatants):
    """`combatants` are named by their ids, and act in that order."""
    page = PageDriver("serenity.encounter", storage, seed=1, library=library)
    raw_combatants = {
        combatant_id: build_raw_character(name=combatant_id, initiative=20 - index) | fields
        for index, (combatant_id, fields) in enumerate(combatants.items())
    }
    return page.set("house_rules", house_rules).set("combatants", raw_combatants).click("Roll initiative")


def get_encounter(page):
    return page.session.get_input(EncounterInput)


def get_combatant(page, combatant_id):
    return get_encounter(page).combatants[combatant_id]


def get_damage(page, combatant_id):
    injuries = get_combatant(page, combatant_id).injuries
    return injuries.stun, injuries.wounds


def get_raw_injuries(page, combatant_id):
    return page.session.state.get_mapping(f"combatants.{combatant_id}.injuries")


def get_attack_action(page):
    return page.result.resolution.target_results[0].action


def get_attack_dice(page):
    return get_attack_action(page).pool.rated_sides


def get_last_log_line(page):
    return page.state["log"][-1]


def select_weapon(page, weapon):
    return page.send(UiEvent("arm", "action.weapon", weapon))


def begin_maneuver(page, maneuver):
    return page.click("Attack b").send(UiEvent("arm", "action.maneuver", maneuver))


def enter_totals(page, target_id, **totals):
    return page.set(f"action.targets.{target_id}.rolls.1", totals)


def advance_turn(page):
    turn = page.state["turn"]
    while page.state["turn"] == turn:
        page.click("Next")
    return page


def set_scripted_dice(page, *faces):
    page.session.rng = ScriptedDice(*faces)
    return page


def list_treatment_buttons(page):
    """Return the selected combatant's treatment buttons, by check id."""
    buttons = (button for button in page.list_buttons() if button["data-do"] == "treat")
    return {button["data-value"].strip('"'): button for button in buttons}

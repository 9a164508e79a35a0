"""The handlers that set up, roll and apply the pending attack."""

from stepdice.games.serenity.encounter import commands
from stepdice.games.serenity.encounter.attack_resolution import ATTACK_PATH
from stepdice.games.serenity.encounter.events import AttackApplied
from stepdice.games.serenity.encounter.state import PendingAttack
from stepdice.games.serenity.pages.encounter.dispatch import dispatch_command, focus_section
from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.games.serenity.rule_data.combat import CLEAR
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import split_path
from stepdice.tracker.combatants import get_combatant_path
from stepdice.ui.components.controls import IS_OTHER_SELECTED
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

# A new attack defaults to the previous attack's `vision`, since lighting rarely changes between them.
_LAST_VISION = UiKey("vision", CLEAR)


def _list_attack_paths(session: Session) -> list[str]:
    """Return the paths of everything that the pending attack depends on."""
    attack = session.get_input(EncounterInput).pending_attack
    combatant_ids = [attack.attacker_id, *attack.targets] if attack else []
    return [ATTACK_PATH, "house_rules", *map(get_combatant_path, combatant_ids)]


def _handle_select_target(session: Session, event: UiEvent) -> None:
    previous_attack = session.get_input(EncounterInput).pending_attack
    dispatch_command(session, commands.SelectTarget(event.value, session.ui[_LAST_VISION]))
    attack = session.get_input(EncounterInput).pending_attack
    # While targets are added to an area, the focus stays in the list.
    if not (attack and previous_attack and attack.targets.keys() > previous_attack.targets.keys()):
        focus_section(session, "attack")


def _handle_select_attacker(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.SelectAttacker(event.value, session.ui[_LAST_VISION]))


def _handle_select_method(session: Session, event: UiEvent) -> None:
    """`event.path` is that of the attack's weapon, maneuver or fire mode."""
    key = split_path(event.path)[-1]
    selection = parse_value(PendingAttack, {key: event.value}, session.rules, ATTACK_PATH)
    commands_by_key: dict[str, commands.EncounterCommand] = {
        "weapon": commands.SelectWeapon(selection.weapon),
        "maneuver": commands.SelectManeuver(selection.maneuver),
        "fire": commands.SelectFireMode(selection.fire),
    }
    dispatch_command(session, commands_by_key[key])
    if key == "weapon" and session.state.get(ATTACK_PATH):
        # Invalid text parses as the default weapon, so a command that selects that one leaves it in place.
        session.state.set(event.path, event.value)
        session.ui.reset(IS_OTHER_SELECTED.with_suffix(event.path))


def _handle_roll(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.RollAttack(), _list_attack_paths(session))


def _handle_clear_totals(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.ClearTotals())


def _handle_apply(session: Session, event: UiEvent) -> None:
    match dispatch_command(session, commands.ApplyAttack(), _list_attack_paths(session)):
        case (AttackApplied(resolution), *_):
            session.ui[_LAST_VISION] = resolution.attack.vision
            # The focused card is removed. Focus the list, then the due checks, if that element exists.
            focus_section(session, "lineup")
            focus_section(session, "due")


def _handle_reload(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.Reload(event.path, event.value))


ATTACK_HANDLERS: dict[str, Handler] = {
    "target": _handle_select_target,
    "attacker": _handle_select_attacker,
    "arm": _handle_select_method,
    "roll": _handle_roll,
    "clear-rolls": _handle_clear_totals,
    "apply": _handle_apply,
    "reload": _handle_reload,
}

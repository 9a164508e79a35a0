"""The handlers of one combatant's injuries, checks, treatments and traits."""

from typing import cast, get_args

from stepdice.games.serenity.encounter import commands
from stepdice.games.serenity.encounter.queries import select_medic_id
from stepdice.games.serenity.encounter.state import build_actors
from stepdice.games.serenity.pages.encounter.checks_card import get_check_points_key, list_all_checks
from stepdice.games.serenity.pages.encounter.dispatch import dispatch_command, focus_section
from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.games.serenity.pages.encounter.plot_points import RESCUE_OFFERS, get_selected_points
from stepdice.games.serenity.pages.encounter.treatment_panel import (
    PREFERRED_MEDIC_ID,
    TREATMENT_POINTS,
    parse_supplies,
)
from stepdice.games.serenity.play.commands import (
    AdjustInjury,
    Condition,
    InjuryTrack,
    LoseTurns,
    ResolveCheck,
    SetCondition,
    TakeSecondWind,
    UseTrait,
)
from stepdice.schema.paths import split_path
from stepdice.tracker.combatants import get_combatant_path
from stepdice.ui.handlers.edit_handlers import handle_step
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def _handle_step(session: Session, event: UiEvent) -> None:
    """The steppers of Stun, Wounds and Shock send the sheet's command. The others only edit a number."""
    match split_path(event.path):
        case ("combatants", combatant_id, "injuries", track) if track in get_args(InjuryTrack):
            command = AdjustInjury(cast(InjuryTrack, track), event.value[0])
            dispatch_command(session, commands.CombatantCommand(combatant_id, command))
        case _:
            handle_step(session, event)


def _handle_set_condition(session: Session, event: UiEvent) -> None:
    _, combatant_id, _, condition = split_path(event.path)
    command = SetCondition(cast(Condition, condition), event.value is True)
    dispatch_command(session, commands.CombatantCommand(combatant_id, command))


def _handle_remove(session: Session, event: UiEvent) -> None:
    match split_path(event.path):
        case ("combatants", combatant_id):
            dispatch_command(session, commands.RemoveCombatant(combatant_id))
        case _:
            session.state.set(event.path, None)


def _handle_check(session: Session, event: UiEvent) -> None:
    combatant_id, (check_id, difficulty, succeeded) = event.path, event.value
    key = get_check_points_key(combatant_id, check_id)
    command = ResolveCheck(check_id, difficulty, succeeded, get_selected_points(session, key))
    paths = [get_combatant_path(combatant_id)] if succeeded is None else []
    if dispatch_command(session, commands.CombatantCommand(combatant_id, command), paths):
        session.ui.reset(key)


def _handle_check_all(session: Session, event: UiEvent) -> None:
    encounter = session.get_input(EncounterInput)
    keys = {
        (combatant_id, check.id): get_check_points_key(combatant_id, check.id)
        for combatant_id, check in list_all_checks(encounter, build_actors(session.rules, encounter))
    }
    command = commands.RollAllChecks({ids: get_selected_points(session, key) for ids, key in keys.items()})
    dispatch_command(session, command, [get_combatant_path(combatant_id) for combatant_id, _ in keys])
    session.ui.reset(*keys.values())


def _handle_rescue(session: Session, event: UiEvent) -> None:
    if offer := session.ui[RESCUE_OFFERS].get(event.path):
        dispatch_command(session, commands.AcceptRescue(offer))


def _handle_treat(session: Session, event: UiEvent) -> None:
    actors, patient_id = build_actors(session.rules, session.get_input(EncounterInput)), event.path
    if patient_id not in actors:
        return
    medic_id = select_medic_id(actors, patient_id, session.ui[PREFERRED_MEDIC_ID])
    points = get_selected_points(session, TREATMENT_POINTS)
    command = commands.Treat(patient_id, medic_id, event.value, parse_supplies(session), points)
    if dispatch_command(session, command, map(get_combatant_path, (patient_id, medic_id))):
        session.ui.reset(TREATMENT_POINTS)


def _handle_second_wind(session: Session, event: UiEvent) -> None:
    command = commands.CombatantCommand(event.path, TakeSecondWind())
    dispatch_command(session, command, [get_combatant_path(event.path)])


def _handle_flash(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.CombatantCommand(event.path, LoseTurns(event.value)))


def _handle_pay_trait(session: Session, event: UiEvent) -> None:
    effect_key, price = event.value
    dispatch_command(session, commands.CombatantCommand(event.path, UseTrait(effect_key, plot_points=price)))


def _handle_require_faint_check(session: Session, event: UiEvent) -> None:
    dispatch_command(session, commands.RequireFaintCheck(event.path))
    focus_section(session, "due")


COMBATANT_HANDLERS: dict[str, Handler] = {
    "step": _handle_step,
    "set-condition": _handle_set_condition,
    "remove": _handle_remove,
    "check": _handle_check,
    "check-all": _handle_check_all,
    "show-due": lambda session, event: focus_section(session, "due"),
    "rescue": _handle_rescue,
    "treat": _handle_treat,
    "second-wind": _handle_second_wind,
    "flash": _handle_flash,
    "pay-trait": _handle_pay_trait,
    "sicken": _handle_require_faint_check,
}

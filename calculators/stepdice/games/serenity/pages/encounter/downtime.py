"""The hours and days that pass after a fight."""

from functools import partial
from typing import get_args

from stepdice.games.serenity.encounter.commands import PassCrewTime
from stepdice.games.serenity.health.recovery import HOURS_PER_DAY, Activity
from stepdice.games.serenity.pages.encounter.dispatch import dispatch_command
from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.games.serenity.pages.forms.number_boxes import parse_number_box
from stepdice.schema.fields import FieldSpec
from stepdice.schema.scalars import parse_integer
from stepdice.tracker.combatants import get_combatant_path
from stepdice.ui.components.controls import (
    render_button,
    render_rule_link,
    render_ui_select,
    render_ui_text_box,
)
from stepdice.ui.html import Child, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

MAX_DAYS = 60
IS_DOWNTIME_PANEL_OPEN = UiKey("passing", False)
_DURATION = UiKey("time", "8")
_UNIT = UiKey("unit", "hours")
_ACTIVITY: UiKey[Activity] = UiKey("activity", "sleeping")
_HOURS_BY_UNIT = {"hours": 1, "days": HOURS_PER_DAY}


def handle_pass_time(session: Session, event: UiEvent) -> None:
    unit = session.ui[_UNIT]
    spec = FieldSpec(minimum=1, maximum=MAX_DAYS * HOURS_PER_DAY // _HOURS_BY_UNIT[unit])
    duration = parse_number_box(session, _DURATION, "How long", partial(parse_integer, spec=spec))
    command = PassCrewTime(duration * _HOURS_BY_UNIT[unit], session.ui[_ACTIVITY], unit == "days")
    combatants = session.get_input(EncounterInput).combatants
    crew_ids = [combatant_id for combatant_id, combatant in combatants.items() if combatant.crew]
    dispatch_command(session, command, map(get_combatant_path, crew_ids))


@cache_component
def render_downtime_controls(session: Session, names_on_painkillers: list[str]) -> Child:
    unit_select = render_ui_select(session, _UNIT, {unit: unit.title() for unit in _HOURS_BY_UNIT})
    activity_select = render_ui_select(
        session, _ACTIVITY, {name: name.title() for name in get_args(Activity)}
    )
    link = render_rule_link(session.rules, "keeping-turns", "Rest, Shock and mending")
    return (
        h(
            "div.sd-passing",
            render_ui_text_box(session, _DURATION, "How long", inputmode="numeric", data_enter="pass-time"),
            h("label.sd-field", h("span", "Unit"), unit_select),
            h("label.sd-field", h("span", "Activity"), activity_select),
        ),
        h("small", f"On painkillers until you uncheck them: {', '.join(names_on_painkillers)}.")
        if names_on_painkillers
        else None,
        h(
            "div.sd-row",
            render_button("Advance time", "pass-time", style="sd-main"),
            h("small", link, " are applied to the crew."),
        ),
    )

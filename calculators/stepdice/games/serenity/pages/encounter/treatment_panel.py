"""The treatments that a combatant can be given, and their Second Wind."""

from functools import partial

from stepdice.errors import InputError
from stepdice.formatting import format_percent
from stepdice.games.serenity.encounter.queries import list_combatant_treatments, select_medic_id
from stepdice.games.serenity.encounter.state import Actors, CombatantActor
from stepdice.games.serenity.health.checks import MEND, NO_SUPPLIES, Supplies
from stepdice.games.serenity.health.recovery import get_second_wind_block_reason
from stepdice.games.serenity.health.treatments import Treatment
from stepdice.games.serenity.pages.encounter.plot_points import get_selected_points, render_points_select
from stepdice.games.serenity.pages.forms.number_boxes import parse_number_box
from stepdice.games.serenity.rule_data.healing import SUPPLIES
from stepdice.games.serenity.rule_data.rolls import Steps
from stepdice.schema.fields import build_field
from stepdice.schema.scalars import parse_integer
from stepdice.ui.components.controls import render_button, render_ui_select, render_ui_text_box
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

PREFERRED_MEDIC_ID = UiKey("medic", "")
TREATMENT_POINTS = UiKey("care-points", "")
_SUPPLIES_ROW_NAME = UiKey("supplies-row", "")
_SUPPLIES_STEPS = UiKey("supplies", "")

_parse_steps = partial(parse_integer, spec=build_field(Steps).spec)


def parse_supplies(session: Session) -> Supplies:
    steps = parse_number_box(session, _SUPPLIES_STEPS, "Steps for supplies", _parse_steps)
    return Supplies(session.ui[_SUPPLIES_ROW_NAME] or None, steps)


def _render_supplies_field(session: Session) -> Html:
    """Offer the chart's rows if a group has filled it in, and otherwise ask for its steps."""
    if not (rows := session.rules[SUPPLIES]):
        return render_ui_text_box(
            session, _SUPPLIES_STEPS, "Steps for supplies (chart 5.13)", placeholder="0"
        )
    options = {"": "None"} | {row.name: row.name for row in rows}
    return h("label.sd-field", h("span", "Supplies"), render_ui_select(session, _SUPPLIES_ROW_NAME, options))


def _render_fields(session: Session, treatments: list[Treatment], medic_select: Html, balance: int) -> Html:
    points_select = render_points_select(session, TREATMENT_POINTS, balance)
    uses_supplies = any(treatment.check.uses_supplies for treatment in treatments)
    return h(
        "div.sd-fields",
        None if treatments[0].check is MEND else h("label.sd-field", h("span", "Medic"), medic_select),
        h("label.sd-field", h("span", "Plot Points on the roll"), points_select) if balance else None,
        _render_supplies_field(session) if uses_supplies else None,
    )


@cache_component
def _render_panel(
    session: Session,
    patient_id: str,
    medic_id: str,
    patient: CombatantActor,
    medic: CombatantActor | None,
    medic_names: list[tuple[str, str]],
    is_fighting: bool,
) -> Child:
    try:
        supplies = parse_supplies(session)
    except InputError:  # the handler reports it
        supplies = NO_SUPPLIES
    points = get_selected_points(session, TREATMENT_POINTS)
    treatments = list_combatant_treatments(patient, medic, is_fighting, supplies, points) if medic else []
    has_second_wind = patient.injuries.stun and not get_second_wind_block_reason(patient.injuries)
    if not (treatments or has_second_wind):
        return None
    fields = None
    if medic and treatments:
        rollers = [patient if treatment.is_rolled_by_patient else medic for treatment in treatments]
        medic_select = render_ui_select(session, PREFERRED_MEDIC_ID, dict(medic_names), medic_id)
        balance = max(roller.plot_points for roller in rollers)
        fields = _render_fields(session, treatments, medic_select, balance)
    buttons = [
        render_button(
            [treatment.check.title, " ", h("small", format_percent(treatment.probability))],
            "treat",
            patient_id,
            treatment.check.id,
        )
        for treatment in treatments
    ]
    second_wind_button = render_button("Second Wind", "second-wind", patient_id) if has_second_wind else None
    return h(
        "fieldset.sd-group",
        h("legend", "Treat injuries"),
        fields,
        h("div.sd-row", buttons, second_wind_button),
    )


def render_treatment_panel(session: Session, actors: Actors, patient_id: str, is_fighting: bool) -> Html:
    medic_id = select_medic_id(actors, patient_id, session.ui[PREFERRED_MEDIC_ID])
    medic_names = [(combatant_id, actor.name) for combatant_id, actor in actors.items() if actor.can_act]
    return _render_panel(
        session, patient_id, medic_id, actors[patient_id], actors.get(medic_id), medic_names, is_fighting
    )

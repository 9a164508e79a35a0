"""The list of combatants, with one row for each."""

from collections.abc import Callable
from functools import partial

from stepdice.formatting import format_count
from stepdice.games.serenity.character.injuries import MAX_INJURY_POINTS, Injuries, is_dying, is_passing_out
from stepdice.games.serenity.encounter.attack_resolution import AttackResolution
from stepdice.games.serenity.encounter.queries import count_turns_until_death_check
from stepdice.games.serenity.encounter.state import Actors, CombatantActor, count_rounds_left, is_held
from stepdice.games.serenity.pages.encounter.combatant_details import render_combatant_details
from stepdice.games.serenity.pages.encounter.model import EncounterInput
from stepdice.games.serenity.rule_data.combat import NO_COVER
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID, get_combatant_path
from stepdice.tracker.components import render_combatant_list, render_combatant_row, render_meter
from stepdice.ui.components.controls import render_button, render_issues, render_text_box
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component

_COLUMN_HEADINGS = h(
    "div.sd-heads",
    [h("span", heading) for heading in ("Init.", "Name", "Stun", "Wounds", "Damage")],
    aria_hidden="true",
)
_render_meter = cache_component(render_meter)


def _list_severe_conditions(actor: CombatantActor, is_fighting: bool) -> list[str]:
    injuries, life_points, faint_turns = actor.injuries, actor.life_points, actor.character.faint_turns
    if injuries.dead:
        return ["Dead"]
    turn_count = count_turns_until_death_check(actor) if is_fighting else 0
    dying_label = f"Dying: roll in {format_count(turn_count, 'turn')}" if turn_count else "Dying"
    out_label = (
        f"Fainted: {format_count(faint_turns, 'turn')}" if faint_turns and is_fighting else "Unconscious"
    )
    conditions = {
        dying_label: is_dying(injuries, life_points),
        out_label: injuries.is_out,
        "May pass out": is_passing_out(injuries, life_points),
        "Bleeding": injuries.bleeding,
        f"Shock {injuries.shock}": injuries.shock,
    }
    return [label for label, applies in conditions.items() if applies]


def _list_other_conditions(actor: CombatantActor, is_fighting: bool, is_in_hold: bool) -> list[str]:
    combatant, injuries = actor.character, actor.injuries
    if injuries.dead:
        return []
    conditions = {
        "Wound penalty": actor.has_wound_penalty and not injuries.is_out,
        "Stable": injuries.stabilized,
        "Just woken": injuries.woken,
        "Painkillers": injuries.painkillers,
        "Mending": injuries.on_the_mend,
        f"Loses {format_count(combatant.lost_turns, 'turn')}": combatant.lost_turns,
        "Prone": combatant.prone,
        "Held": is_in_hold,
        "Feinted": combatant.feinted_by,
        "Disarmed": combatant.disarmed,
        f"{combatant.cover.capitalize()} cover": combatant.cover != NO_COVER,
        f"Aimed {format_count(combatant.aim, 'turn')}": combatant.aim,
        "All-out attack": combatant.all_out,
        "All-out defense": combatant.all_out_defense,
        format_count(combatant.action_count, "action"): combatant.action_count and is_fighting,
        "Out of ammunition": bool(combatant.rounds_fired)
        and any(count_rounds_left(combatant, weapon) == 0 for weapon in actor.weapons),
    }
    return [label for label, applies in conditions.items() if applies]


@cache_component
def _render_meters(
    session: Session, combatant_id: str, name: str, injuries: Injuries, life_points: int
) -> Child:
    path, damage = get_combatant_path(combatant_id, "injuries"), injuries.stun + injuries.wounds
    bars = [
        h(f"rect.sd-{kind}", width=f"{100 * points / life_points:.0f}%", height="100%")
        for kind, total in (("stun", damage), ("wound", injuries.wounds))
        if (points := min(total, life_points)) > 0
    ]
    summary = h("span", f"{damage}/{life_points}", h("span.sd-unseen", " Life Points used"))
    return (
        _render_meter(session, f"{path}.stun", "Stun", name, injuries.stun, maximum=MAX_INJURY_POINTS),
        _render_meter(session, f"{path}.wounds", "Wounds", name, injuries.wounds, maximum=MAX_INJURY_POINTS),
        h("div.sd-vitals", summary, h("svg", bars, aria_hidden="true")),
    )


@cache_component
def _render_initiative_box(session: Session, combatant_id: str, name: str) -> Child:
    path = get_combatant_path(combatant_id, "initiative")
    text_box = render_text_box(
        session, path, inputmode="numeric", aria_label=f"Initiative of {name}", placeholder="–"
    )
    return text_box, render_issues(session, path)


def _build_target_labels(encounter: EncounterInput, resolution: AttackResolution | None) -> dict[str, str]:
    """Return, by id, "Attack" or "Add" for a possible target, "Target" for a current one, or ""."""
    if encounter.closed:
        return dict.fromkeys(encounter.combatants, "")
    if resolution is None:
        return dict.fromkeys(encounter.combatants, "Attack") | {encounter.acting_id: ""}
    labels = dict.fromkeys(encounter.combatants, "Add" if resolution.is_area else "Attack")
    if not resolution.is_explosion:
        labels[resolution.attack.attacker_id] = ""
    return labels | dict.fromkeys(resolution.target_ids, "Target")


def _render_target_control(combatant_id: str, name: str, label: str) -> Html | None:
    if label in ("Attack", "Add"):
        description = f"Attack {name}" if label == "Attack" else f"Add {name} to the area"
        return render_button(label, "target", value=combatant_id, aria_label=description)
    return h("b", label) if label else None


def _render_row(
    session: Session,
    combatant_id: str,
    target_label: str,
    actor: CombatantActor,
    is_fighting: bool,
    is_acting: bool,
    is_in_hold: bool,
    render_details: Callable[[], Child] | None = None,
) -> Html:
    name = actor.name
    return render_combatant_row(
        session,
        combatant_id,
        name,
        render_details=render_details,
        turn_order=_render_initiative_box(session, combatant_id, name),
        conditions=[
            h("span.sd-crew", "Crew") if actor.character.crew else None,
            *[h("b", label) for label in _list_severe_conditions(actor, is_fighting)],
            *_list_other_conditions(actor, is_fighting, is_in_hold),
        ],
        meters=_render_meters(session, combatant_id, name, actor.injuries, actor.life_points),
        actions=_render_target_control(combatant_id, name, target_label),
        is_acting=is_acting,
        is_out=actor.injuries.is_out,
    )


_render_collapsed_row = cache_component(_render_row)


def render_rows(
    session: Session, encounter: EncounterInput, actors: Actors, resolution: AttackResolution | None
) -> Child:
    rows, selected_id, is_fighting = [], session.ui[SELECTED_COMBATANT_ID], encounter.turn > 0
    target_labels = _build_target_labels(encounter, resolution)
    for combatant_id, actor in actors.items():
        arguments = (
            combatant_id,
            target_labels[combatant_id],
            actor,
            is_fighting,
            combatant_id == encounter.acting_id,
            is_held(actor.character, actors),
        )
        if combatant_id == selected_id:
            render_details = partial(render_combatant_details, session, actors, combatant_id, is_fighting)
            rows.append(_render_row(session, *arguments, render_details))
        else:
            rows.append(_render_collapsed_row(session, *arguments))
    return (_COLUMN_HEADINGS, render_combatant_list(rows)) if rows else None

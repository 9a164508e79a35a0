"""The segment tracker's page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from stepdice.games.alpha_omega.encounter.state import Action, Combatant, Encounter
from stepdice.games.alpha_omega.encounter.turn_order import (
    CombatantStatus,
    CombatantSummary,
    calculate_status,
)
from stepdice.games.alpha_omega.house_rules import apply_house_rules
from stepdice.games.alpha_omega.pages.components.editable_rows import handle_add_entry
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_LAYOUT
from stepdice.games.alpha_omega.pages.forms.effects import EFFECT_LAYOUT
from stepdice.games.alpha_omega.pages.forms.house_rules import HOUSE_RULES_LAYOUTS, render_house_rules_panel
from stepdice.games.alpha_omega.pages.forms.rolls import (
    BONUS_FIELD,
    CHECK_FIELD,
    DISPOSITIONS_FIELD,
    DISTANCE_FIELD,
    DOUBLE_DAMAGE_FIELD,
    QUALITY_FIELD,
    RESISTANCE_FIELD,
    WEAPON_LAYOUT,
)
from stepdice.games.alpha_omega.pages.saves import CHARACTER_SAVES, FIGHT_SAVES
from stepdice.games.alpha_omega.pages.tracker.action_card import render_action_card
from stepdice.games.alpha_omega.pages.tracker.character_source import CHARACTER_SOURCE
from stepdice.games.alpha_omega.pages.tracker.handlers import (
    handle_begin_action,
    handle_cancel_action,
    handle_next_segment,
    handle_resolve_action,
    handle_select_effect,
)
from stepdice.games.alpha_omega.pages.tracker.rows import render_tracker_row
from stepdice.games.alpha_omega.rolls.moves import Move
from stepdice.games.alpha_omega.rule_data.pools import SEGMENT_COUNT
from stepdice.limits import MAX_COMBATANT_COUNT
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.tracker.combatants import build_tracker_handlers
from stepdice.tracker.components import render_add_controls, render_combatant_list
from stepdice.tracker.log import Log, render_log
from stepdice.tracker.reference_status import render_close_button, render_reference_status
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_headline, render_table
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session, cache_component

_MAX_NAMES_IN_HEADLINE = 4
_NEW_COMBATANT = {
    "name": "Foe",
    "reaction": 15,
    "moves": {"m0": {"name": "Attack", "score": 15, "bonus": 2, "damage": "2d6"}},
}


@dataclass(frozen=True, kw_only=True)
class TrackerInput(Encounter):
    combatants: Annotated[dict[str, Combatant], FieldSpec(max_length=MAX_COMBATANT_COUNT)] = field(
        default_factory=dict
    )
    log: Log = ()
    closed: bool = False


@dataclass(frozen=True)
class TrackerReply:
    combatants: Mapping[str, CombatantSummary]
    acting_names: Annotated[dict[int, list[str]], FieldSpec(key="acting")]  # by segment
    rulings: list[str]


@dataclass(frozen=True)
class TrackerResult(TrackerReply):
    combatants: dict[str, CombatantStatus]


def calculate_result(rules: Rulebook, encounter: TrackerInput) -> TrackerResult:
    rules = apply_house_rules(rules, encounter.house_rules)
    statuses = {
        combatant_id: calculate_status(rules, combatant)
        for combatant_id, combatant in encounter.combatants.items()
    }
    acting_names = {
        segment: [
            encounter.combatants[combatant_id].display_name
            for combatant_id, status in statuses.items()
            if status.is_acting(segment)
        ]
        for segment in range(1, rules[SEGMENT_COUNT] + 1)
    }
    rulings = [ruling for status in statuses.values() for ruling in status.rulings]
    return TrackerResult(statuses, acting_names, list(dict.fromkeys([*rulings, "dice-by-place"])))


def _render_clock(rules: Rulebook, encounter: Encounter, names: list[str]) -> Html:
    """`names` are those who act in the current segment."""
    summary = (
        f"{len(names)} act" if len(names) > _MAX_NAMES_IN_HEADLINE else ", ".join(names) or "nobody acts"
    )
    next_label = "Next segment" if encounter.segment < rules[SEGMENT_COUNT] else "Next turn"
    return h(
        "div.sd-sticky.sd-clock",
        render_headline(f"Segment {encounter.segment}", f"of turn {encounter.turn}: {summary}"),
        render_button(next_label, "next", style="sd-main.sd-screen-only"),
    )


@cache_component
def _render_segment_table(session: Session, acting_names: dict[int, list[str]], current_segment: int) -> Html:
    rows = [(segment, ", ".join(names) or "Nobody") for segment, names in acting_names.items()]
    return h(
        "div.sd-card", render_table("Who acts in each segment", ("Segment", "Who"), rows, current_segment - 1)
    )


def render_tracker(session: Session) -> Child:
    if (calculation := session.get_latest_calculation(TrackerInput, TrackerResult)) is None:
        return None
    encounter, result = calculation
    rules, segment, action = (
        apply_house_rules(session.rules, encounter.house_rules),
        encounter.segment,
        encounter.action,
    )
    rows = []
    for combatant_id, status in result.combatants.items():
        combatant = encounter.combatants[combatant_id]
        is_linked = CHARACTER_SOURCE.is_saved(session.store, combatant.source)
        rows.append(render_tracker_row(session, combatant_id, rules, combatant, status, segment, is_linked))
        if action and action.actor_id == combatant_id:
            rows.append(render_action_card(session, rules, encounter, action, status))
    return h(
        "div.sd-stack",
        render_reference_status(session, CHARACTER_SOURCE),
        _render_clock(rules, encounter, result.acting_names.get(segment, [])),
        h(
            "div",
            render_combatant_list(rows),
            render_add_controls(session, CHARACTER_SAVES, {"Add a combatant": _NEW_COMBATANT}),
        ),
        h(
            "div.sd-columns",
            render_log(session),
            _render_segment_table(session, result.acting_names, segment) if rows else None,
        ),
        h(
            "div.sd-stack.sd-screen-only",
            h("div.sd-wide", render_field_grid(session, bind_fields(session, TrackerInput, "name"))),
            render_house_rules_panel(session),
            h("div.sd-row", render_close_button("End the fight")) if rows and not encounter.closed else None,
            render_rules_used(rules, result.rulings, "running-a-fight", "only-in-the-book"),
        ),
    )


PAGE = DocumentPage(
    title="Segment tracker",
    description="Run a fight segment by segment, and track everyone’s dice, Health, States and Effects.",
    group="Fights",
    input_type=TrackerInput,
    example={},
    calculate=calculate_result,
    reply_type=TrackerReply,
    form_layouts=[
        CONDITION_LAYOUT,
        *HOUSE_RULES_LAYOUTS,
        WEAPON_LAYOUT,
        EFFECT_LAYOUT,
        FormLayout(Encounter, name="Name of this fight"),
        FormLayout(
            Combatant,
            defense="Defense Rating",
            max_health="Full Health",
            endurance=FieldLayout("Endurance left", placeholder="Not tracked"),
            resistance=RESISTANCE_FIELD,
            bleeding="Bleeding Rate",
        ),
        FormLayout(Move, bonus=BONUS_FIELD, quality=QUALITY_FIELD, check=CHECK_FIELD),
        FormLayout(
            Action,
            kind=FieldLayout("Kind of attack", placeholder="Choose…"),
            meters=DISTANCE_FIELD,
            dispositions=DISPOSITIONS_FIELD,
            area="Aim at an area or an object",
            double_damage=DOUBLE_DAMAGE_FIELD,
            dr="DR",
        ),
    ],
    save_type=FIGHT_SAVES,
    references=CHARACTER_SOURCE,
    render=render_tracker,
    handlers={
        **build_tracker_handlers(CHARACTER_SOURCE, transient_keys=("wielding", "spent")),
        "next": handle_next_segment,
        "act": handle_begin_action,
        "choose-effect": handle_select_effect,
        "cancel-action": handle_cancel_action,
        "resolve": handle_resolve_action,
        "add-entry": handle_add_entry,
    },
)

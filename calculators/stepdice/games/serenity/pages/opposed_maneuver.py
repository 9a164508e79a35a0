"""The calculator page of an opposed maneuver: a feint, a grapple or breaking free."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Annotated, NamedTuple

from stepdice.dice.distribution import Distribution
from stepdice.formatting import format_percent
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.combat.maneuvers import ManeuverRole, OpposedManeuver, require_able_to_resist
from stepdice.games.serenity.combat.options import Botched
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.rolls import render_pool, render_pool_modifiers
from stepdice.games.serenity.pages.forms.actors import bind_dice_fields, render_actor_header
from stepdice.games.serenity.pages.forms.character_picker import CHARACTER_PICKER_HANDLERS
from stepdice.games.serenity.pages.forms.roll_layouts import ROLL_LAYOUTS
from stepdice.games.serenity.pages.forms.sections import (
    SECTIONED_STYLE,
    fill_opposed_totals,
    render_totals_section,
)
from stepdice.games.serenity.pages.tab_groups import MANEUVER_TABS, list_actor_fields
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules
from stepdice.games.serenity.rolls.odds import build_opposed_distribution
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.requests import RollOptions
from stepdice.games.serenity.rolls.results import resolve_opposed_roll
from stepdice.games.serenity.rule_data.rolls import RollTotal
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import JsonValue
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_headline, render_note, render_rule_list
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.tabs import Tab


@dataclass(frozen=True)
class ManeuverInput:
    initiator: Annotated[ActorInput, FieldSpec(key="actor")]
    opponent: ActorInput
    initiator_total: Annotated[RollTotal | None, FieldSpec(key="actor_total")] = None
    opponent_total: RollTotal | None = None
    botched: Botched = False
    house_rules: RollHouseRules = NO_HOUSE_RULES


@dataclass(frozen=True)
class ManeuverReply:
    success: Fraction
    succeeded: bool | None  # None until the totals are given


class SideResult(NamedTuple):
    pool: DicePool
    roll_toggles: Sequence[TraitEffect]


@dataclass(frozen=True)
class ManeuverResult(ManeuverReply):
    initiator: SideResult
    opponent: SideResult
    margins: Distribution


def _build_side(role: ManeuverRole, actor: Actor, options: RollOptions) -> SideResult:
    return SideResult(role.build_pool(actor, options), actor.list_roll_toggles(role.select_request(actor)))


def calculate_result(
    maneuver: OpposedManeuver, rules: Rulebook, maneuver_input: ManeuverInput
) -> ManeuverResult:
    initiator = maneuver_input.initiator.to_actor(rules, maneuver_input.house_rules).require_able_to_act()
    opponent = maneuver_input.opponent.to_actor(rules, maneuver_input.house_rules)
    require_able_to_resist(opponent)
    initiator_side = _build_side(maneuver.initiator, initiator, maneuver_input.initiator.roll_options)
    opponent_side = _build_side(maneuver.opponent, opponent, maneuver_input.opponent.roll_options)
    margins = build_opposed_distribution(initiator_side.pool, opponent_side.pool)
    succeeded = resolve_opposed_roll(
        initiator_side.pool,
        maneuver_input.initiator_total,
        maneuver_input.opponent_total,
        maneuver_input.botched,
    )
    return ManeuverResult(
        margins.get_probability_at_least(0), succeeded, initiator_side, opponent_side, margins
    )


def render_result(
    maneuver: OpposedManeuver, rules: Rulebook, maneuver_input: ManeuverInput, result: ManeuverResult
) -> Child:
    initiator_pool, opponent_pool = result.initiator.pool, result.opponent.pool
    return (
        render_headline(format_percent(result.success), maneuver.goal),
        h(
            "div.sd-to-roll",
            render_pool(rules, initiator_pool, maneuver.initiator.title),
            render_pool(rules, opponent_pool, maneuver.opponent.title),
        ),
        None
        if initiator_pool.is_empty
        else render_distribution_chart(
            "Margin over the opponent, not counting botches", result.margins, "Margin", 0, "A tie succeeds"
        ),
        render_pool_modifiers(rules, initiator_pool),
        render_pool_modifiers(rules, opponent_pool),
        render_rule_list(rules, (maneuver.rule, "opposed-roll", "botch-fails")),
    )


def _get_second_die_key(role: ManeuverRole) -> str:
    return "second_attribute" if role.uses_second_attribute else "skill"


def _render_side_section(session: Session, path: str, role: ManeuverRole, side: SideResult | None) -> Html:
    fields = bind_dice_fields(session, path, role.dice_labels, _get_second_die_key(role))
    return render_section(
        session,
        role.title,
        fields,
        header=render_actor_header(session, path, side.roll_toggles if side else ()),
    )


def render_form(maneuver: OpposedManeuver, session: Session) -> Child:
    result, outcome = session.get_latest_result(ManeuverResult), None
    if result and result.succeeded is not None:
        message, tone = (
            (maneuver.success_text, "good") if result.succeeded else (maneuver.failure_text, "bad")
        )
        outcome = render_note(render_rule_link(session.rules, maneuver.rule, message), tone=tone)
    total_fields = bind_fields(session, ManeuverInput, "actor_total opponent_total botched house_rules")
    return (
        _render_side_section(session, "actor", maneuver.initiator, result.initiator if result else None),
        _render_side_section(session, "opponent", maneuver.opponent, result.opponent if result else None),
        render_totals_section(session, total_fields, outcome),
    )


def _handle_roll(maneuver: OpposedManeuver, session: Session, event: UiEvent) -> None:
    result = calculate_result(maneuver, session.rules, session.get_valid_input(ManeuverInput))
    fill_opposed_totals(session, result.initiator.pool, result.opponent.pool)


def build_maneuver_page(
    maneuver: OpposedManeuver, title: str, description: str, example: Mapping[str, JsonValue]
) -> CalculatorPage[ManeuverInput, ManeuverResult]:
    form_layout = FormLayout(
        ManeuverInput,
        actor_total=f"{maneuver.initiator.title} rolled",
        opponent_total=f"{maneuver.opponent.title} rolled",
        botched=FieldLayout("The first roll botched", is_advanced=True),
        house_rules=ADVANCED,
    )
    shared_fields = [
        field
        for path, role in (("actor", maneuver.initiator), ("opponent", maneuver.opponent))
        for field in list_actor_fields(path, path, role.dice_labels, _get_second_die_key(role))
    ]
    return CalculatorPage(
        title=title,
        description=description,
        group="Maneuvers",
        input_type=ManeuverInput,
        example=example,
        calculate=partial(calculate_result, maneuver),
        reply_type=ManeuverReply,
        form_layouts=(*ROLL_LAYOUTS, form_layout),
        render_result=partial(render_result, maneuver),
        render_form=partial(render_form, maneuver),
        style=SECTIONED_STYLE,
        handlers={"roll": partial(_handle_roll, maneuver), **CHARACTER_PICKER_HANDLERS},
        reads_saves=True,
        tab=Tab(MANEUVER_TABS, shared_fields),
    )

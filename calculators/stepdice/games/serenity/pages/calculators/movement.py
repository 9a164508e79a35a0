"""The odds of covering a distance within a number of turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.dice.distribution import Distribution
from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.combat.movement import RUNNING, RUNNING_LABELS, Run, build_run
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.rolls import render_pool, render_pool_modifiers
from stepdice.games.serenity.pages.forms.actors import bind_dice_fields, render_actor_header
from stepdice.games.serenity.pages.forms.character_picker import CHARACTER_PICKER_HANDLERS
from stepdice.games.serenity.pages.forms.roll_layouts import ROLL_LAYOUTS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE, render_totals_section
from stepdice.games.serenity.pages.tab_groups import MANEUVER_TABS, list_actor_fields
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.games.serenity.rule_data.combat import RUN_ACTIONS
from stepdice.games.serenity.rule_data.rolls import RollTotal
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import (
    render_headline,
    render_modifiers,
    render_note,
    render_rule_list,
    render_statistics,
)
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.tabs import Tab


@dataclass(frozen=True)
class MovementInput:
    runner: ActorInput
    distance: Annotated[int, FieldSpec(minimum=0, maximum=5000)]
    turn_count: Annotated[int, FieldSpec(key="turns", minimum=1, maximum=20)] = 1
    speed_change: Annotated[int, FieldSpec(minimum=-100, maximum=100)] = 0
    total: RollTotal | None = None
    botched: Annotated[bool, FieldSpec(rule="running-roll")] = False
    house_rules: RollHouseRules = NO_HOUSE_RULES


@dataclass(frozen=True)
class MovementReply:
    """In feet. `walk` and `mean_run` are for all the turns, and `covered` for the rolled one."""

    success: Fraction
    walk: int
    mean_run: Fraction
    covered: int | None


@dataclass(frozen=True)
class MovementResult(MovementReply):
    run: Run
    distances: Distribution
    roll_toggles: Sequence[TraitEffect]


def calculate_result(rules: Rulebook, movement: MovementInput) -> MovementResult:
    runner = movement.runner.to_actor(rules, movement.house_rules).require_able_to_act("cannot move")
    run = build_run(runner, movement.runner.roll_options, movement.speed_change)
    distances = run.build_distribution().repeat(movement.turn_count)
    is_rolled = movement.total is not None or movement.botched
    return MovementResult(
        success=distances.get_probability_at_least(movement.distance),
        walk=run.walk_speed * movement.turn_count,
        mean_run=distances.mean,
        covered=run.calculate_distance(movement.total or 0, movement.botched) if is_rolled else None,
        run=run,
        distances=distances,
        roll_toggles=runner.list_roll_toggles(RUNNING),
    )


def render_result(rules: Rulebook, movement: MovementInput, result: MovementResult) -> Child:
    goal = f"{movement.distance:,} ft in {format_count(movement.turn_count, 'turn')}"
    if movement.distance <= result.walk:
        return render_headline("No roll", f"You can walk {goal}, and it takes no action."), render_rule_list(
            rules, ["movement"]
        )
    pool, base_terms = result.run.pool, result.run.base_terms
    return (
        render_headline(format_percent(result.success), f"to run {goal}"),
        render_pool(rules, pool, f"{sum_modifiers(base_terms)} ft plus"),
        render_statistics(
            ("Walking distance", f"{result.walk} ft"),
            ("Average running distance", f"{format_decimal(result.mean_run)} ft"),
            ("Actions used per turn", rules[RUN_ACTIONS]),
        ),
        render_distribution_chart("Chance of each distance", result.distances, "Feet", movement.distance),
        render_modifiers(rules, "Feet each turn, before the roll", base_terms)
        if len(base_terms) > 1
        else None,
        render_pool_modifiers(rules, pool),
        render_rule_list(rules, ("movement", "running", "running-roll")),
    )


def render_form(session: Session) -> Child:
    result, outcome = session.get_latest_result(MovementResult), None
    if result and result.covered is not None:
        outcome = render_note(
            render_rule_link(session.rules, "running", f"That turn covers {result.covered} ft.")
        )
    fields = bind_dice_fields(session, "runner", RUNNING_LABELS)
    fields += bind_fields(session, MovementInput, "distance turns speed_change house_rules")
    header = render_actor_header(session, "runner", result.roll_toggles if result else ())
    return (
        render_section(session, "Runner", fields, header=header),
        render_totals_section(session, bind_fields(session, MovementInput, "total botched"), outcome),
    )


def _handle_roll(session: Session, event: UiEvent) -> None:
    result = calculate_result(session.rules, session.get_valid_input(MovementInput))
    roll = roll_pool(result.run.pool, session.rng)
    session.state.set("total", roll.total)
    session.state.set("botched", not roll.is_success(0) or None)


PAGE = CalculatorPage(
    title="Movement",
    description="See whether you can walk or run a distance in time.",
    group="Maneuvers",
    tab=Tab(MANEUVER_TABS, list_actor_fields("actor", "runner", RUNNING_LABELS)),
    input_type=MovementInput,
    example={"runner": {"attribute": "d8", "skill": "d6"}, "distance": 38},
    calculate=calculate_result,
    reply_type=MovementReply,
    form_layouts=(
        *ROLL_LAYOUTS,
        FormLayout(
            MovementInput,
            distance="Distance (ft)",
            speed_change=FieldLayout("Change to speed (ft)", is_advanced=True),
            total="Running roll total",
            botched=ADVANCED,
            house_rules=ADVANCED,
        ),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers={"roll": _handle_roll, **CHARACTER_PICKER_HANDLERS},
    reads_saves=True,
)

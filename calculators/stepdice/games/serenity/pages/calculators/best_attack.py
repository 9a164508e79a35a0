"""Every attack plan that the weapon allows, ranked by its probability of putting the target out."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.errors import InputError, ValidationIssue
from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.combat.attack import count_rounds_per_action
from stepdice.games.serenity.combat.attack_modifiers import validate_attack
from stepdice.games.serenity.combat.engagement import AttackPlan, Engagement
from stepdice.games.serenity.combat.knockout_odds import has_known_endurance
from stepdice.games.serenity.combat.options import AttackContext, AttackOptions
from stepdice.games.serenity.combat.plan_ranking import RankedPlan, iter_plan_rankings
from stepdice.games.serenity.combat.plans import list_plans
from stepdice.games.serenity.inputs.attacks import (
    AttackerInput,
    DefenderInput,
    build_engagement,
    list_engagement_toggles,
)
from stepdice.games.serenity.pages.components.attack_dice import render_attack_dice, render_defense_dice
from stepdice.games.serenity.pages.forms.attack_sections import (
    ATTACK_FORM_HANDLERS,
    render_attacker_section,
    render_situation_section,
    render_target_section,
)
from stepdice.games.serenity.pages.forms.combat_layouts import COMBAT_LAYOUTS, ROUNDS_LEFT_LAYOUT
from stepdice.games.serenity.pages.forms.condition_layouts import CONDITION_KEYS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.games.serenity.rule_data.rolls import PlotPointsSpent
from stepdice.games.serenity.violations import build_violation
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_ranking_chart
from stepdice.ui.components.results import render_headline, render_rule_list
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session

_MAX_TURNS = 10


@dataclass(frozen=True, kw_only=True)
class BestAttackInput(AttackContext, DefenderInput, AttackerInput):
    turn_count: Annotated[int, FieldSpec(key="turns", minimum=1, maximum=_MAX_TURNS)] = 2
    plot_points: PlotPointsSpent = 0
    rounds_left: Annotated[int | None, FieldSpec(key="rounds", minimum=1, maximum=1000)] = None


@dataclass(frozen=True)
class PlanSummary:
    name: str
    probability: Annotated[Fraction, FieldSpec(key="chance")]  # see `RankedPlan.probability`
    down: Fraction
    costs: Annotated[tuple[str, ...], FieldSpec(key="gives_up")]


@dataclass(frozen=True)
class BestAttackReply:
    options: tuple[PlanSummary, ...]  # the best first
    tried_count: Annotated[int, FieldSpec(key="tried")]
    problems: tuple[ValidationIssue, ...]


@dataclass(frozen=True)
class BestAttackResult(BestAttackReply):
    remaining_count: int
    best_plan: AttackPlan
    engagement: Engagement


def _format_plan_name(weapon: Weapon, plan: AttackPlan) -> str:
    options = plan.options
    noun = "burst" if options.burst else "shot" if weapon.type == "ranged" else "attack"
    attacks = "autofire" if options.autofire else f"{format_count(plan.attack_count, noun)} a turn"
    phrases = [
        f"aim {format_count(plan.delay_turns, 'turn')}, then {attacks}" if plan.delay_turns else attacks,
        options.all_out and "all-out",
        plan.first_roll_plot_points and format_count(plan.first_roll_plot_points, "Plot Point"),
    ]
    name = ", ".join(str(phrase) for phrase in phrases if phrase)
    return name[0].upper() + name[1:]


def _list_plan_costs(engagement: Engagement, plan: AttackPlan, turn_count: int) -> tuple[str, ...]:
    rounds_per_action = count_rounds_per_action(engagement.rules, plan.options)
    round_count = (rounds_per_action or 0) * sum(engagement.list_attack_counts(plan, turn_count))
    rounds = (
        f"{format_count(round_count, 'round')} at most"
        if rounds_per_action
        else "the rounds that autofire uses"
    )
    skill_modifiers = engagement.list_actions(plan)[-1].pool.second.modifiers
    lost_steps = -sum_modifiers(modifier for modifier in skill_modifiers if modifier.rule == "actions")
    plot_points = plan.first_roll_plot_points
    costs = [
        plan.options.all_out and "your block and dodge",
        plan.delay_turns and f"{format_count(plan.delay_turns, 'turn')} of doing nothing else",
        plot_points and f"{format_count(plot_points, 'Plot Point')}, on the first roll",
        lost_steps and f"{format_count(lost_steps, 'skill step')} for extra actions",
        plan.options.autofire and "the safety of anyone near the target",
        plan.rounds_left is not None and rounds,
    ]
    return tuple(str(cost) for cost in costs if cost)


def _summarize_plan(engagement: Engagement, ranked: RankedPlan, turn_count: int) -> PlanSummary:
    name, costs = (
        _format_plan_name(engagement.weapon, ranked.plan),
        _list_plan_costs(engagement, ranked.plan, turn_count),
    )
    return PlanSummary(name, ranked.probability, ranked.odds.down, costs)


def iter_results(rules: Rulebook, best_attack: BestAttackInput) -> Iterator[BestAttackResult]:
    weapon, turn_count = best_attack.to_weapon(rules), best_attack.turn_count
    engagement = build_engagement(rules, best_attack, weapon, best_attack, best_attack)
    if best_attack.attack.plot_points:
        raise InputError("attack.plot_points", "give the Plot Points to spare as plot_points, beside attack")
    rounds_left = best_attack.rounds_left or weapon.magazine
    attacker = engagement.attacker
    plot_points = attacker.limit_plot_points(best_attack.plot_points)
    plans = list_plans(engagement, turn_count, best_attack.attack.actions - 1, plot_points, rounds_left)
    violations = validate_attack(rules, weapon, best_attack, AttackOptions(), best_attack)
    if plot_points < best_attack.plot_points:
        message = f"{attacker.name} holds {format_count(plot_points, 'Plot Point')}, so no plan spends more"
        violations += (build_violation("plot_points", message, "plot-points"),)
    summaries_by_index: dict[int, PlanSummary] = {}
    try:
        for shortlist, tried_count in iter_plan_rankings(engagement, plans, turn_count):
            for ranked in shortlist:
                if ranked.plan_index not in summaries_by_index:
                    summaries_by_index[ranked.plan_index] = _summarize_plan(engagement, ranked, turn_count)
            options = tuple([summaries_by_index[ranked.plan_index] for ranked in shortlist])
            yield BestAttackResult(
                options, tried_count, violations, len(plans) - tried_count, shortlist[0].plan, engagement
            )
    except InputError as error:
        if error.field != "attacks":
            raise
        # This input has no `attacks` field: the weapon's rate of fire sets the attack count.
        raise InputError("weapon", f"{error.message}. Give the weapon a lower rate of fire") from None


def render_result(rules: Rulebook, best_attack: BestAttackInput, result: BestAttackResult) -> Child:
    best, engagement = result.options[0], result.engagement
    is_ranked_by_out = has_known_endurance(engagement.target)
    outcome = "knock the target out" if is_ranked_by_out else "reach the target’s Life Points"
    goal = f"to {outcome} within {format_count(best_attack.turn_count, 'turn')}"
    rows = [
        (
            option.name,
            option.probability,
            (f"Damage reaches Life Points: {format_percent(option.down)}. " if is_ranked_by_out else "")
            + f"Costs {'; '.join(option.costs) or 'nothing'}.",
        )
        for option in result.options
    ]
    legend = (
        "A target is knocked out when damage reaches their Life Points and they fail to stay awake."
        if is_ranked_by_out
        else "Enter the target’s Vitality and Willpower to rank plans by the chance of a knockout."
    )
    progress = (
        f"{result.remaining_count} more to try…"
        if result.remaining_count
        else f"{result.tried_count} plans compared."
    )
    actions = engagement.list_actions(result.best_plan)
    return (
        render_headline(
            format_percent(best.probability), [h("b", best.name), f" is your best chance {goal}."]
        )
        if best.probability
        else render_headline("0%", f"Nothing gives you a chance {goal}."),
        render_ranking_chart(f"Chance {goal}", rows),
        h("small", legend, " ", progress),
        h(
            "div.sd-to-roll",
            h("p.sd-caption", "What the best plan rolls first"),
            render_attack_dice(rules, actions),
            render_defense_dice(rules, actions[0]),
        ),
        render_rule_list(
            rules,
            ("actions", "aim", "all-out-attack", "burst", "plot-points", "passing-out", "empty-magazine"),
        ),
    )


def render_form(session: Session) -> Child:
    result = session.get_latest_result(BestAttackResult)
    roll_toggles = list_engagement_toggles(result.engagement) if result else {}
    attacker_fields = bind_fields(session, BestAttackInput, "turns plot_points weapon rounds attacker_traits")
    return (
        render_attacker_section(
            session, attacker_fields, roll_toggles, "You", omitted_dice_key="plot_points"
        ),
        render_target_section(session, bind_fields(session, BestAttackInput, CONDITION_KEYS), roll_toggles),
        render_situation_section(session),
    )


PAGE = CalculatorPage(
    title="What should I do?",
    description="Compare your ways to attack by their chance to knock the target out.",
    group="Attacks",
    input_type=BestAttackInput,
    example={
        "attack": {"attribute": "d8", "skill": "d10"},
        "weapon": "pistol",
        "plot_points": 2,
        "defense": {"attribute": "d8", "skill": "d6"},
        "vitality": "d8",
        "willpower": "d10",
    },
    calculate=iter_results,
    reply_type=BestAttackReply,
    form_layouts=(
        *COMBAT_LAYOUTS,
        FormLayout(
            BestAttackInput,
            turns="Turns to plan for",
            plot_points="Plot Points you can spend",
            rounds=ROUNDS_LEFT_LAYOUT,
        ),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers=ATTACK_FORM_HANDLERS,
    reads_saves=True,
)

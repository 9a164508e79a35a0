"""One attacker against one target: the odds of a turn, the turns until a knockout, and the rolled result.

The module follows the data: the input and its form, the calculation, the result's rendering, and rolling.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import cycle
from typing import Annotated

from stepdice.errors import ValidationIssue
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.serenity.combat.attack import (
    AttackAction,
    list_attack_rolls,
    resolve_partial_attack,
    roll_attack,
)
from stepdice.games.serenity.combat.attack_modifiers import validate_attack
from stepdice.games.serenity.combat.damage_distribution import (
    calculate_mean_damage,
    repeat_damage_distribution,
)
from stepdice.games.serenity.combat.engagement import AttackPlan, Engagement
from stepdice.games.serenity.combat.hit_resolution import Aftermath, HitResult, calculate_aftermath
from stepdice.games.serenity.combat.knockout_odds import (
    MAX_FORECAST_TURNS,
    calculate_wound_odds,
    iter_knockout_odds,
)
from stepdice.games.serenity.combat.options import AttackContext, AttackOptions, AttackTotals
from stepdice.games.serenity.combat.plans import build_plan
from stepdice.games.serenity.inputs.attacks import (
    AttackerInput,
    DefenderInput,
    build_engagement,
    list_engagement_toggles,
)
from stepdice.games.serenity.inputs.conditions import has_life_points
from stepdice.games.serenity.pages.components.attack_dice import (
    DICE_HEADING,
    render_attack_dice,
    render_attack_modifiers,
    render_damage_dice,
    render_defense_dice,
    render_plot_point_costs,
)
from stepdice.games.serenity.pages.components.damage import format_damage, render_aftermath, render_hit
from stepdice.games.serenity.pages.components.damage_odds import list_injury_statistics, render_damage_table
from stepdice.games.serenity.pages.components.rolls import render_pool_chat_buttons
from stepdice.games.serenity.pages.forms.attack_sections import (
    ATTACK_FORM_HANDLERS,
    render_attacker_section,
    render_situation_section,
    render_target_section,
)
from stepdice.games.serenity.pages.forms.attack_totals import build_totals_input, list_total_keys
from stepdice.games.serenity.pages.forms.combat_layouts import COMBAT_LAYOUTS, ROUNDS_LEFT_LAYOUT
from stepdice.games.serenity.pages.forms.condition_layouts import CONDITION_KEYS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE, list_item_paths
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import JsonValue, join_path
from stepdice.ui.components.charts import render_line_chart
from stepdice.ui.components.controls import render_button, render_panel, render_rule_link
from stepdice.ui.components.results import render_headline, render_note, render_rule_list, render_statistics
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_MAX_ROLL_COUNT = 100
_IS_DAMAGE_TABLE_OPEN = UiKey("damage-table", False)
_IS_DAMAGE_PANEL_OPEN = UiKey("damage", False)


@dataclass(frozen=True, kw_only=True)
class AttackInput(AttackContext, AttackOptions, DefenderInput, AttackerInput):
    attack_count: Annotated[int, FieldSpec(key="attacks", minimum=1, maximum=MAX_ACTIONS)] = 1
    rounds_left: Annotated[int | None, FieldSpec(key="rounds", minimum=0, maximum=1000)] = None
    turn_count: Annotated[
        int | None, FieldSpec(key="turns", minimum=1, maximum=MAX_FORECAST_TURNS, applies_if=has_life_points)
    ] = None
    rolled: Annotated[tuple[AttackTotals, ...], FieldSpec(max_length=_MAX_ROLL_COUNT)] = ()
    includes_distribution: Annotated[bool, FieldSpec(key="spread")] = False


@dataclass(frozen=True, slots=True)
class AttackReply:
    hit: Fraction  # for the first roll
    # After the first turn. The two probabilities need the target's Life Points.
    mean_stun: Fraction
    mean_wounds: Fraction
    wound_penalty: Fraction | None
    dying: Fraction | None
    # Cumulative, after each turn. `out` needs the target's Endurance.
    down: tuple[Fraction, ...]
    out: tuple[Fraction, ...]
    # (Stun, Wounds, probability) for the first action.
    damage_probabilities: Annotated[list[tuple[int, int, Fraction]] | None, FieldSpec(key="spread")]
    hits: tuple[HitResult | None, ...]  # for each item of `rolled`; None while its totals are incomplete
    aftermath: Aftermath | None
    problems: tuple[ValidationIssue, ...]


@dataclass(frozen=True, slots=True)
class AttackResult(AttackReply):
    engagement: Engagement
    plan: AttackPlan
    actions: list[AttackAction]  # of the first turn


_FORM_LAYOUT = FormLayout(
    AttackInput,
    attacks="Attacks per turn",
    rounds=ROUNDS_LEFT_LAYOUT,
    turns=FieldLayout("Turns to show", placeholder="1"),
    spread=FieldLayout(hint="Adds the chance of each Stun and Wounds to the reply."),
)


def render_form(session: Session) -> Child:
    result = session.get_latest_result(AttackResult)
    roll_toggles = list_engagement_toggles(result.engagement) if result else {}
    attacker_keys = "attacks aim weapon all_out burst autofire threatening rounds attacker_traits"
    return (
        render_attacker_section(session, bind_fields(session, AttackInput, attacker_keys), roll_toggles),
        render_target_section(
            session, bind_fields(session, AttackInput, f"{CONDITION_KEYS} turns"), roll_toggles
        ),
        render_situation_section(session),
        None if session.is_embedded else _render_rolled_attacks(session, result),
    )


def _plan_attack(rules: Rulebook, attack: AttackInput) -> tuple[Engagement, AttackPlan]:
    """`AttackInput` subclasses each of the parameter types below, so `attack` is passed for all of them."""
    engagement = build_engagement(rules, attack, attack.to_weapon(rules), attack, attack)
    return engagement, build_plan(
        engagement, attack, attack.attack_count, attack.attack.actions, attack.rounds_left
    )


def calculate_result(rules: Rulebook, attack: AttackInput) -> AttackResult | Iterator[AttackResult]:
    engagement, plan = _plan_attack(rules, attack)
    actions = engagement.list_actions(plan)
    damages = engagement.list_damage_distributions(actions)
    # With `turn_count`, unknown Life Points are an InputError.
    has_forecast = attack.turn_count or engagement.target.known_life_points is not None
    mean_stun, mean_wounds = calculate_mean_damage(damages)
    wound_penalty, dying = calculate_wound_odds(engagement.target, damages) if has_forecast else (None, None)
    result = AttackResult(
        hit=damages[0].hit_probability,
        mean_stun=mean_stun,
        mean_wounds=mean_wounds,
        wound_penalty=wound_penalty,
        dying=dying,
        down=(),
        out=(),
        damage_probabilities=repeat_damage_distribution(damages[0], actions[0].roll_count).probabilities
        if attack.includes_distribution
        else None,
        hits=(),
        aftermath=None,
        problems=validate_attack(rules, engagement.weapon, attack, attack, attack, attack.attack_count),
        engagement=engagement,
        plan=plan,
        actions=actions,
    )
    if attack.rolled:
        result = _add_rolled_hits(rules, result, attack.rolled)
    return _iter_with_knockout_odds(result, attack.turn_count or 1) if has_forecast else result


def _add_rolled_hits(rules: Rulebook, result: AttackResult, rolled: Sequence[AttackTotals]) -> AttackResult:
    resolutions = [
        resolve_partial_attack(rules, action, totals, join_path("rolled", index))
        for index, (totals, action) in enumerate(
            zip(rolled, cycle(list_attack_rolls(result.actions)), strict=False)
        )
    ]
    hits = tuple(hit for hit, _ in resolutions)
    damages, damage_spec = [hit.damage for hit in hits if hit], result.actions[0].parameters.damage_spec
    return replace(
        result,
        hits=hits,
        aftermath=calculate_aftermath(result.engagement.target, damage_spec, damages) if damages else None,
        problems=(*result.problems, *[issue for _, issues in resolutions for issue in issues]),
    )


def _iter_with_knockout_odds(result: AttackResult, turn_count: int) -> Iterator[AttackResult]:
    """Yield `result` with the turns calculated so far, after each time slice and at the end."""
    engagement = result.engagement
    down: tuple[Fraction, ...] = ()
    out: tuple[Fraction, ...] = ()
    for odds in iter_knockout_odds(engagement.target, engagement.list_turns(result.plan, turn_count)):
        if odds is None:
            yield replace(result, down=down, out=out)
        else:
            down += (odds.down,)
            out += () if odds.out is None else (odds.out,)
    yield replace(result, down=down, out=out)


def render_result(rules: Rulebook, attack: AttackInput, result: AttackResult) -> Child:
    actions = result.actions
    roll_count = len(list_attack_rolls(actions))
    quantifier = "each" if all(action.pool == actions[0].pool for action in actions) else "the first"
    scope = f" with {quantifier} of {roll_count}" if roll_count > 1 else ""
    mean_damage = format_damage(format_decimal(result.mean_stun), format_decimal(result.mean_wounds))
    return (
        render_headline(format_percent(result.hit), f"to hit{scope}. On average {mean_damage} a turn."),
        h(
            "div.sd-to-roll",
            DICE_HEADING,
            render_attack_dice(rules, actions),
            render_defense_dice(rules, actions[0]),
            render_damage_dice(rules, actions[0].parameters.damage_spec),
            render_plot_point_costs(rules, actions),
        ),
        render_attack_modifiers(rules, actions),
    )


def render_damage_odds(session: Session, attack: AttackInput, result: AttackResult) -> Child:
    rules, first_action = session.rules, result.actions[0]

    def render_content() -> Child:
        render_table = partial(render_damage_table, result.engagement.rules, first_action)
        has_chart = (attack.turn_count or 1) > 1
        return (
            _render_knockout_odds(rules, result) if result.down else None,
            render_panel(session, _IS_DAMAGE_TABLE_OPEN, "Chance of each damage", render_table)
            if has_chart
            else render_table(),
            render_pool_chat_buttons(first_action.pool, "Attack"),
            render_rule_list(
                rules,
                (
                    "attack-roll",
                    first_action.defense.rule,
                    "ties-hit",
                    "basic-damage",
                    "counting-actions",
                    "first-attack",
                ),
            ),
        )

    if session.is_embedded:
        return render_panel(
            session, _IS_DAMAGE_PANEL_OPEN, "Damage, and turns until the target passes out", render_content
        )
    return render_content()


def _render_knockout_odds(rules: Rulebook, result: AttackResult) -> Child:
    down, out, turn_count = result.down, result.out, len(result.down)
    series: dict[str, Sequence[Fraction]] = {"Damage reaches Life Points": down}
    if out:
        series["Passes out"] = out
    last_turn = result.engagement.find_last_turn_with_rounds(result.plan, turn_count)
    return (
        h("p.sd-caption", f"After one turn, against {result.engagement.target.life_points} Life Points"),
        render_statistics(
            *list_injury_statistics(
                rules, result.wound_penalty, down[0], out[0] if out else None, result.dying
            )
        ),
        render_line_chart("Chance by the end of each turn", "Turn", range(1, turn_count + 1), series)
        if turn_count > 1
        else None,
        None
        if last_turn is None
        else render_note(
            render_rule_link(rules, "empty-magazine", "The ammunition runs out"),
            f" in turn {last_turn}.",
            tone="warn",
        ),
        None if out else h("small", "Give the target’s Vitality and Willpower to see when it passes out."),
    )


def _render_rolled_attacks(session: Session, result: AttackResult | None) -> Html:
    rules, hits = session.rules, result.hits if result else ()
    keys = (
        "attack_total",
        *(list_total_keys(result.actions[0]) if result else ()),
        "botched",
        "plot_points",
        "plot_roll",
    )
    rows = []
    for index, path in enumerate(list_item_paths(session, "rolled", _MAX_ROLL_COUNT)):
        rows.append(
            render_section(session, f"Attack {index + 1}", bind_fields(session, AttackTotals, keys, path))
        )
        if result and index < len(hits) and (hit := hits[index]):
            rows.append(render_hit(rules, result.actions[0].parameters, hit))
    empty_totals: list[JsonValue] = [{}] * (len(list_attack_rolls(result.actions)) if result else 1)
    damages = [hit.damage for hit in hits if hit]
    total_damage = format_damage(
        sum(damage.stun for damage in damages), sum(damage.wounds for damage in damages)
    )
    controls = h(
        "div.sd-row",
        render_button("Roll it", "roll", style="sd-main"),
        render_button("Clear", "remove", "rolled")
        if rows
        else render_button("Enter totals", "set", "rolled", empty_totals),
        h("output.sd-taken", total_damage if damages else None),
    )
    aftermath = render_aftermath(rules, result.aftermath) if result else None
    return h("fieldset.sd-group.sd-side", h("legend", "At the table"), controls, aftermath, rows)


def _handle_roll(session: Session, event: UiEvent) -> None:
    engagement, plan = _plan_attack(session.rules, session.get_valid_input(AttackInput))
    actions = list_attack_rolls(engagement.list_actions(plan))
    session.state.set(
        "rolled", [build_totals_input(roll_attack(action, session.rng), action) for action in actions]
    )


PAGE = CalculatorPage(
    title="Attack odds",
    description="See your chance to hit, the damage to expect, and how soon the target passes out.",
    group="Attacks",
    input_type=AttackInput,
    example={
        "attack": {"attribute": "d8", "skill": "d10"},
        "weapon": "pistol",
        "defense": {"attribute": "d8", "skill": "d6"},
        "vitality": "d8",
        "willpower": "d10",
        "turns": 6,
    },
    calculate=calculate_result,
    reply_type=AttackReply,
    form_layouts=(*COMBAT_LAYOUTS, _FORM_LAYOUT),
    render_result=render_result,
    render_result_footer=render_damage_odds,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers={"roll": _handle_roll, **ATTACK_FORM_HANDLERS},
    reads_saves=True,
)

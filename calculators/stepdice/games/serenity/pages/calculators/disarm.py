"""The odds and the result of an attack that knocks a weapon out of the target's hand."""

from dataclasses import dataclass
from fractions import Fraction

from stepdice.errors import InputError, ValidationIssue
from stepdice.formatting import format_percent
from stepdice.games.serenity.combat.attack import AttackAction, calculate_hit_probability, roll_attack
from stepdice.games.serenity.combat.attack_modifiers import validate_attack
from stepdice.games.serenity.combat.maneuvers import (
    DisarmOutcome,
    build_disarm_action,
    build_grip_pool,
    require_able_to_resist,
    resolve_disarm,
)
from stepdice.games.serenity.combat.options import AttackContext, AttackStance, AttackTotals, Botched
from stepdice.games.serenity.inputs.attacks import (
    AttackerInput,
    DefenderInput,
    build_engagement,
    list_engagement_toggles,
)
from stepdice.games.serenity.pages.components.attack_dice import (
    render_attack_dice,
    render_attack_modifiers,
    render_defense_dice,
)
from stepdice.games.serenity.pages.components.rolls import render_pool, render_pool_modifiers
from stepdice.games.serenity.pages.forms.attack_sections import (
    ATTACK_FORM_HANDLERS,
    RollToggles,
    render_attacker_section,
    render_situation_section,
    render_target_section,
)
from stepdice.games.serenity.pages.forms.attack_totals import build_totals_input
from stepdice.games.serenity.pages.forms.combat_layouts import ATTACK_BOTCHED_LAYOUT, COMBAT_LAYOUTS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE, render_totals_section
from stepdice.games.serenity.pages.tab_groups import MANEUVER_TABS, list_actor_fields
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import DicePool
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.games.serenity.rule_data.combat import DISARM
from stepdice.games.serenity.rule_data.rolls import RollTotal, format_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_headline, render_note, render_rule_list, render_statistics
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.tabs import Tab

# By outcome: its message and its tone.
_OUTCOME_NOTES: dict[DisarmOutcome, tuple[str, str]] = {
    "missed": ("The attack misses.", "bad"),
    "hit": ("A hit. Now the target rolls Agility + Willpower to hold on.", "warn"),
    "kept": ("A hit, but the target holds on to the weapon.", "bad"),
    "dropped": ("The target drops the weapon.", "good"),
}


@dataclass(frozen=True, kw_only=True)
class DisarmInput(AttackContext, AttackStance, DefenderInput, AttackerInput):
    attack_total: RollTotal | None = None
    defense_total: RollTotal | None = None
    grip_total: RollTotal | None = None
    botched: Botched = False


@dataclass(frozen=True)
class DisarmReply:
    disarmed: Fraction
    hit: Fraction
    holds_on: Fraction
    outcome: DisarmOutcome | None
    problems: tuple[ValidationIssue, ...]


@dataclass(frozen=True)
class DisarmResult(DisarmReply):
    action: AttackAction
    grip_pool: DicePool
    roll_toggles: RollToggles


def calculate_result(rules: Rulebook, disarm: DisarmInput) -> DisarmResult:
    weapon, options = disarm.to_weapon(rules, requires_damage=False), disarm.to_options()
    engagement = build_engagement(rules, disarm, weapon, disarm, disarm)
    require_able_to_resist(engagement.target)
    (action_count,) = engagement.attacker.list_attack_action_counts(
        1, disarm.attack.actions - 1, disarm.all_out
    )
    action = build_disarm_action(engagement, options, action_count)
    if isinstance(disarm.defense, int):
        raise InputError("defense", "the target’s Agility is needed, so give dice and not a number", "disarm")
    if not (disarm.defense.character or disarm.willpower):
        raise InputError("willpower", "Willpower is required, for the roll to hold on", "disarm")
    grip_pool = build_grip_pool(engagement.target, disarm.defense.attribute_steps)
    hit = calculate_hit_probability(rules, action)
    holds_on = calculate_success_probability(grip_pool, rules[DISARM].difficulty)
    totals = AttackTotals(
        attack_total=disarm.attack_total, defense_total=disarm.defense_total, botched=disarm.botched
    )
    return DisarmResult(
        disarmed=hit * (1 - holds_on),
        hit=hit,
        holds_on=holds_on,
        outcome=resolve_disarm(rules, action, grip_pool, totals, disarm.grip_total),
        problems=validate_attack(rules, weapon, disarm, options, disarm),
        action=action,
        grip_pool=grip_pool,
        roll_toggles=list_engagement_toggles(engagement),
    )


def render_result(rules: Rulebook, disarm: DisarmInput, result: DisarmResult) -> Child:
    grip_difficulty = format_difficulty(rules, rules[DISARM].difficulty)
    return (
        render_headline(format_percent(result.disarmed), "to disarm the target"),
        h(
            "div.sd-to-roll",
            render_attack_dice(rules, [result.action]),
            render_defense_dice(rules, result.action),
            render_pool(rules, result.grip_pool, "Roll to keep the weapon"),
        ),
        render_statistics(
            ("The attack hits", format_percent(result.hit)),
            (f"Keeps the weapon against {grip_difficulty}", format_percent(result.holds_on)),
        ),
        render_attack_modifiers(rules, [result.action]),
        render_pool_modifiers(rules, result.grip_pool),
        render_rule_list(rules, ("disarm", "penalties-are-skill-steps", "ties-hit")),
    )


def render_form(session: Session) -> Child:
    result, outcome = session.get_latest_result(DisarmResult), None
    roll_toggles = result.roll_toggles if result else {}
    if result and result.outcome:
        message, tone = _OUTCOME_NOTES[result.outcome]
        outcome = render_note(render_rule_link(session.rules, "disarm", message), tone=tone)
    attacker_fields = bind_fields(session, DisarmInput, "weapon aim all_out threatening attacker_traits")
    target_fields = bind_fields(session, DisarmInput, "willpower")
    total_fields = bind_fields(session, DisarmInput, "attack_total defense_total grip_total botched")
    return (
        render_attacker_section(session, attacker_fields, roll_toggles, embedded_keys=("weapon",)),
        render_target_section(
            session, target_fields, roll_toggles, embedded_keys=("willpower",), allows_fixed_defense=False
        ),
        render_situation_section(session, "range vision distance crowd thrown improvised prone"),
        render_totals_section(session, total_fields, outcome),
    )


def _handle_roll(session: Session, event: UiEvent) -> None:
    result = calculate_result(session.rules, session.get_valid_input(DisarmInput))
    raw_totals = build_totals_input(roll_attack(result.action, session.rng), result.action)
    for key in ("attack_total", "defense_total", "botched"):
        session.state.set(key, raw_totals.get(key))
    session.state.set("grip_total", roll_pool(result.grip_pool, session.rng).total)


PAGE = CalculatorPage(
    title="Disarm",
    description="See your chance to knock or shoot a weapon out of someone’s hand.",
    group="Maneuvers",
    tab=Tab(
        MANEUVER_TABS,
        list_actor_fields("actor", "attack", ("Agility", "Fighting skill"))
        + list_actor_fields("opponent", "defense", ("Agility", "Defense skill")),
    ),
    input_type=DisarmInput,
    example={
        "attack": {"attribute": "d8", "skill": "d10"},
        "weapon": "combat-sword",
        "defense": {"attribute": "d6", "skill": "d4"},
        "willpower": "d6",
    },
    calculate=calculate_result,
    reply_type=DisarmReply,
    form_layouts=(
        *COMBAT_LAYOUTS,
        FormLayout(DisarmInput, grip_total="Total to keep the weapon", botched=ATTACK_BOTCHED_LAYOUT),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers={"roll": _handle_roll, **ATTACK_FORM_HANDLERS},
    reads_saves=True,
)

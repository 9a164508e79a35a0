"""The odds and the result of autofire against each target in an area."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from stepdice.errors import InputError, ValidationIssue
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.serenity.combat.attack import AttackAction, resolve_partial_attack, roll_attack
from stepdice.games.serenity.combat.attack_modifiers import validate_attack
from stepdice.games.serenity.combat.engagement import AttackPlan
from stepdice.games.serenity.combat.hit_resolution import Aftermath, HitResult, calculate_aftermath
from stepdice.games.serenity.combat.knockout_odds import DamageForecast, forecast_damage
from stepdice.games.serenity.combat.options import (
    NO_TOTALS,
    AttackContext,
    AttackStance,
    AttackTotals,
    Botched,
    DefenseOptions,
)
from stepdice.games.serenity.inputs.attacks import (
    AttackerInput,
    DefenderInput,
    build_engagement,
    list_engagement_toggles,
)
from stepdice.games.serenity.pages.components.attack_dice import (
    render_attack_dice,
    render_damage_dice,
    render_defense_dice,
)
from stepdice.games.serenity.pages.components.damage import render_aftermath, render_hit
from stepdice.games.serenity.pages.components.damage_odds import render_damage_forecast
from stepdice.games.serenity.pages.components.rolls import render_pool_modifiers
from stepdice.games.serenity.pages.forms.attack_sections import (
    ATTACK_FORM_HANDLERS,
    RollToggles,
    render_attacker_section,
    render_situation_section,
    render_target_section,
)
from stepdice.games.serenity.pages.forms.attack_totals import build_totals_input, list_total_keys
from stepdice.games.serenity.pages.forms.combat_layouts import ATTACK_BOTCHED_LAYOUT, COMBAT_LAYOUTS
from stepdice.games.serenity.pages.forms.condition_layouts import CONDITION_KEYS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE, render_totals_section
from stepdice.games.serenity.pages.forms.target_list import (
    MAX_TARGETS,
    iter_partial_results,
    render_target_list,
)
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rule_data.combat import AUTOFIRE_ATTACK_DIFFICULTY
from stepdice.games.serenity.rule_data.rolls import RollTotal
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import join_path
from stepdice.ui.components.results import render_headline, render_rule_list
from stepdice.ui.form_layout import ADVANCED, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent

_EXAMPLE_TARGETS = [{"defense": {"attribute": "d6"}}, {"defense": {"attribute": "d8", "skill": "d6"}}]


@dataclass(frozen=True, kw_only=True)
class AutofireTargetInput(DefenderInput):
    rolled: AttackTotals = NO_TOTALS


@dataclass(frozen=True, kw_only=True)
class AutofireInput(AttackContext, AttackStance, AttackerInput):
    targets: Annotated[tuple[AutofireTargetInput, ...], FieldSpec(max_length=MAX_TARGETS)]
    attack_total: RollTotal | None = None
    botched: Botched = False

    @property
    def is_rolled(self) -> bool:
        return self.attack_total is not None or self.botched


@dataclass(frozen=True, eq=False)
class TargetReply:
    """`hit` and `forecast` include the probability that the attack misses the area."""

    hit: Fraction
    forecast: Annotated[DamageForecast, FieldSpec(key="harm")]
    rolled_hit: Annotated[HitResult | None, FieldSpec(key="result")]
    aftermath: Aftermath | None


@dataclass(frozen=True, eq=False)
class TargetResult(TargetReply):
    action: AttackAction
    issues: tuple[ValidationIssue, ...]
    roll_toggles: RollToggles


@dataclass(frozen=True)
class AutofireReply:
    lands: Fraction
    targets: tuple[TargetReply, ...]
    problems: tuple[ValidationIssue, ...]


@dataclass(frozen=True)
class AutofireResult(AutofireReply):
    targets: tuple[TargetResult, ...]


@lru_cache(maxsize=64)
def _calculate_target(
    rules: Rulebook, autofire: AutofireInput, target: AutofireTargetInput, path: str
) -> TargetResult:
    """`autofire` must have no `targets`, so that an edit to one target leaves the others cached."""
    engagement = build_engagement(rules, autofire, autofire.to_weapon(rules), autofire, target, path)
    plan = AttackPlan(autofire.to_options(autofire=True), other_action_count=autofire.attack.actions - 1)
    (action,) = engagement.list_actions(plan)
    damage = engagement.get_damage_distribution(action)
    hit = None
    issues: tuple[ValidationIssue, ...] = ()
    if autofire.is_rolled:
        totals = replace(target.rolled, attack_total=autofire.attack_total, botched=autofire.botched)
        hit, issues = resolve_partial_attack(rules, action, totals, join_path(path, "rolled"))
    return TargetResult(
        hit=damage.hit_probability,
        forecast=forecast_damage(engagement.target, damage),
        rolled_hit=hit,
        aftermath=calculate_aftermath(engagement.target, action.parameters.damage_spec, [hit.damage])
        if hit
        else None,
        action=action,
        issues=issues,
        roll_toggles=list_engagement_toggles(engagement, path),
    )


def iter_results(rules: Rulebook, autofire: AutofireInput) -> Iterator[AutofireResult]:
    if not autofire.targets:
        raise InputError("targets", "add a target")
    violations = validate_attack(
        rules,
        autofire.to_weapon(rules),
        autofire,
        autofire.to_options(autofire=True),
        DefenseOptions(),
        fire_mode_key="weapon",
    )
    without_targets = replace(autofire, targets=())
    for targets in iter_partial_results(
        _calculate_target(rules, without_targets, target, join_path("targets", index))
        for index, target in enumerate(autofire.targets)
    ):
        yield AutofireResult(
            lands=calculate_success_probability(targets[0].action.pool, rules[AUTOFIRE_ATTACK_DIFFICULTY]),
            targets=targets,
            problems=(*violations, *[issue for target in targets for issue in target.issues]),
        )


@lru_cache(maxsize=64)
def _render_target_odds(rules: Rulebook, number: int, target: TargetResult) -> Html:
    return h(
        "div.sd-to-roll",
        h("p.sd-caption", f"Target {number}"),
        render_defense_dice(rules, target.action),
        render_damage_dice(rules, target.action.parameters.damage_spec),
        render_damage_forecast(rules, target.forecast, target.hit),
    )


def render_result(rules: Rulebook, autofire: AutofireInput, result: AutofireResult) -> Child:
    action, targets = result.targets[0].action, result.targets
    mean_hits = format_decimal(sum((target.hit for target in targets), Fraction(0)))
    return (
        render_headline(
            format_percent(result.lands),
            f"to hit the area, and you hit {mean_hits} of {len(targets)} on average",
        ),
        h("div.sd-to-roll", render_attack_dice(rules, [action])),
        [_render_target_odds(rules, number, target) for number, target in enumerate(targets, 1)],
        render_pool_modifiers(rules, action.pool),
        render_rule_list(rules, ("autofire", "autofire-damage", "autofire-rounds")),
    )


def _render_rolled_target(session: Session, index: int, target: TargetResult) -> Child:
    keys = (*list_total_keys(target.action), "plot_points", "plot_roll")
    fields = bind_fields(session, AttackTotals, keys, join_path("targets", index, "rolled"))
    return (
        render_section(session, f"Target {index + 1} rolled", fields),
        render_hit(session.rules, target.action.parameters, target.rolled_hit) if target.rolled_hit else None,
        render_aftermath(session.rules, target.aftermath),
    )


def render_form(session: Session) -> Child:
    calculation = session.get_latest_calculation(AutofireInput, AutofireResult)
    targets = calculation[1].targets if calculation else ()
    rolled_targets = targets if calculation and calculation[0].is_rolled else ()
    roll_toggles = {path: toggles for target in targets for path, toggles in target.roll_toggles.items()}

    def render_target(path: str, title: str, remove_button: Child) -> Html:
        fields = bind_fields(
            session,
            AutofireTargetInput,
            CONDITION_KEYS,
            path,
            life_points=ADVANCED,
            vitality=ADVANCED,
            willpower=ADVANCED,
        )
        return render_target_section(session, fields, roll_toggles, path, title, remove_button)

    attacker_fields = bind_fields(session, AutofireInput, "weapon aim all_out threatening attacker_traits")
    return (
        render_attacker_section(session, attacker_fields, roll_toggles, embedded_keys=("weapon",)),
        render_target_list(session, render_target, _EXAMPLE_TARGETS[0]),
        render_situation_section(session, "range vision distance prone"),
        render_totals_section(session, bind_fields(session, AutofireInput, "attack_total botched")),
        [_render_rolled_target(session, index, target) for index, target in enumerate(rolled_targets)],
    )


def _handle_roll(session: Session, event: UiEvent) -> None:
    *_, result = iter_results(session.rules, session.get_valid_input(AutofireInput))
    rolls = [roll_attack(target.action, session.rng) for target in result.targets]
    session.state.set("attack_total", rolls[0].attack_total)
    session.state.set("botched", rolls[0].botched or None)
    for index, (target, totals) in enumerate(zip(result.targets, rolls, strict=True)):
        target_totals = replace(totals, attack_total=None, botched=False)
        session.state.set(
            join_path("targets", index, "rolled"), build_totals_input(target_totals, target.action)
        )


PAGE = CalculatorPage(
    title="Autofire",
    description="See who is hit when you spray an area, and how badly.",
    group="Attacks",
    input_type=AutofireInput,
    example={
        "attack": {"attribute": "d8", "skill": "d8"},
        "weapon": "assault-rifle",
        "targets": _EXAMPLE_TARGETS,
    },
    calculate=iter_results,
    reply_type=AutofireReply,
    form_layouts=(*COMBAT_LAYOUTS, FormLayout(AutofireInput, botched=ATTACK_BOTCHED_LAYOUT)),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers={"roll": _handle_roll, **ATTACK_FORM_HANDLERS},
    reads_saves=True,
)

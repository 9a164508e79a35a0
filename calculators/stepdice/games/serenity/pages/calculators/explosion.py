"""The throw of an explosive, and its damage to each target by distance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Annotated

from stepdice.dice.roller import roll_dice
from stepdice.errors import InputError, ValidationIssue
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.serenity.character.gear import WeaponChoice, require_damaging_weapon
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.combat.damage import Damage, resolve_damage
from stepdice.games.serenity.combat.explosions import Blast, Throw, build_throw
from stepdice.games.serenity.combat.hit_resolution import Aftermath, calculate_aftermath
from stepdice.games.serenity.combat.knockout_odds import DamageForecast, forecast_damage
from stepdice.games.serenity.combat.options import AttackContext, AttackStance, Botched
from stepdice.games.serenity.inputs.attacks import BystanderInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.attack_dice import render_damage_dice
from stepdice.games.serenity.pages.components.damage import (
    format_damage,
    render_aftermath,
    render_damage_lines,
)
from stepdice.games.serenity.pages.components.damage_odds import render_damage_forecast
from stepdice.games.serenity.pages.components.rolls import render_pool, render_pool_modifiers
from stepdice.games.serenity.pages.forms.actors import bind_dice_fields, render_actor_header
from stepdice.games.serenity.pages.forms.character_picker import (
    CHARACTER_PICKER_HANDLERS,
    render_character_picker,
)
from stepdice.games.serenity.pages.forms.combat_layouts import COMBAT_LAYOUTS, WEAPON_LAYOUT
from stepdice.games.serenity.pages.forms.condition_layouts import CONDITION_KEYS, OPTIONAL_TOUGHNESS_OVERRIDES
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE, render_totals_section
from stepdice.games.serenity.pages.forms.target_list import (
    MAX_TARGETS,
    iter_partial_results,
    render_target_list,
)
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.results import roll_pool
from stepdice.games.serenity.rule_data.gear import DamageDice, RangeIncrement, Weapon
from stepdice.games.serenity.rule_data.rolls import RollTotal
from stepdice.games.serenity.violations import build_violation
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import render_button, render_rule_link
from stepdice.ui.components.results import render_headline, render_modifiers, render_note, render_rule_list
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent

_EXAMPLE_THROWER = {"attribute": "d8", "skill": "d4"}
_EXAMPLE_TARGETS = [{"distance": 10}, {"distance": 40, "armor": "plate-vest"}]


@dataclass(frozen=True, kw_only=True)
class ExplosionInput(AttackContext, AttackStance):
    weapon: WeaponChoice
    increment: RangeIncrement | None = None
    thrower: ActorInput | None = None  # None for a placed charge
    launcher: Annotated[bool, FieldSpec(rule="grenade-launcher")] = False
    targets: Annotated[tuple[BystanderInput, ...], FieldSpec(max_length=MAX_TARGETS)]
    throw_total: RollTotal | None = None
    botched: Botched = False
    house_rules: RollHouseRules = NO_HOUSE_RULES

    def to_explosive(self, rules: Rulebook) -> Weapon:
        explosive = require_damaging_weapon(rules, self.weapon)
        if not (self.increment or explosive.increment):
            raise InputError(
                "increment", "the increment is required: the blast loses a die with each one", "explosions"
            )
        return replace(explosive, increment=self.increment) if self.increment else explosive


@dataclass(frozen=True, eq=False)
class TargetReply:
    """`dice` and `forecast` assume that the throw lands, unless it missed and `missed_distance` is given."""

    dice: DamageDice | None
    forecast: Annotated[DamageForecast, FieldSpec(key="harm")]
    damage: Damage | None
    aftermath: Aftermath | None


@dataclass(frozen=True, eq=False)
class TargetResult(TargetReply):
    is_distance_known: bool
    blast: Blast
    issues: tuple[ValidationIssue, ...]


@dataclass(frozen=True)
class ExplosionReply:
    lands: Fraction
    missed: bool
    targets: tuple[TargetReply, ...]
    problems: tuple[ValidationIssue, ...]


@dataclass(frozen=True)
class ExplosionResult(ExplosionReply):
    targets: tuple[TargetResult, ...]
    throw: Throw | None
    roll_toggles: Sequence[TraitEffect]


@lru_cache(maxsize=64)
def _calculate_target(
    rules: Rulebook,
    house_rules: RollHouseRules,
    explosive: Weapon,
    bystander: BystanderInput,
    path: str,
    is_missed: bool,
) -> TargetResult:
    target = bystander.to_actor(rules, house_rules, path)
    blast = bystander.to_blast(explosive, target, is_missed, path)
    spec, is_distance_known = blast.damage_spec, not is_missed or bystander.missed_distance is not None
    damage = aftermath = None
    issues: tuple[ValidationIssue, ...] = ()
    if not is_distance_known:
        message = "the throw missed: how far away did it land?"
        issues = (ValidationIssue(join_path(path, "missed_distance"), message, "missed-throw"),)
    elif spec.dice and bystander.weapon_roll is not None:
        try:
            damage = resolve_damage(rules, spec, None, bystander.weapon_roll, bystander, path, "explosions")
            aftermath = calculate_aftermath(target, spec, [damage])
        except InputError as error:
            issues = error.problems
    forecast = forecast_damage(target, blast.build_distribution())
    return TargetResult(spec.dice, forecast, damage, aftermath, is_distance_known, blast, issues)


def iter_results(rules: Rulebook, explosion: ExplosionInput) -> Iterator[ExplosionResult]:
    if not explosion.targets:
        raise InputError("targets", "add a target")
    if explosion.called_shot:
        raise InputError("called_shot", "an explosion hits no one part of the body", "blast-damage")
    explosive = explosion.to_explosive(rules)
    is_explosive = explosive.type in (None, "explosive")
    violations = (
        []
        if is_explosive
        else [build_violation("weapon", f"{explosive.title} is not an explosive", "weapons")]
    )
    lands, is_missed, throw, roll_toggles = Fraction(1), False, None, []
    if explosion.thrower:
        thrower = explosion.thrower.to_actor(rules, explosion.house_rules).require_able_to_act()
        throw = build_throw(
            thrower, explosion.thrower.roll_options, explosive, explosion.launcher, explosion, explosion
        )
        lands = calculate_success_probability(throw.pool, throw.difficulty)
        is_missed = throw.is_miss(explosion.throw_total, explosion.botched)
        roll_toggles = thrower.list_roll_toggles(throw.request)
    for targets in iter_partial_results(
        _calculate_target(
            rules, explosion.house_rules, explosive, bystander, join_path("targets", index), is_missed
        )
        for index, bystander in enumerate(explosion.targets)
    ):
        issues = (*violations, *[issue for target in targets for issue in target.issues])
        yield ExplosionResult(lands, is_missed, targets, issues, throw, roll_toggles)


def _render_throw(rules: Rulebook, throw: Throw) -> Child:
    difficulty = h(
        "small", render_rule_link(rules, "explosions", f"It lands on target with {throw.difficulty} or more.")
    )
    return (
        h("div.sd-to-roll", render_pool(rules, throw.pool, "Throw"), difficulty),
        render_pool_modifiers(rules, throw.pool),
        render_modifiers(rules, "The number to reach", throw.difficulty_terms)
        if len(throw.difficulty_terms) > 1
        else None,
    )


@lru_cache(maxsize=64)
def _render_target_odds(rules: Rulebook, title: str, target: TargetResult) -> Html:
    terms, spec = target.blast
    return h(
        "div.sd-to-roll",
        h("p.sd-caption", title),
        render_damage_dice(rules, spec, has_margin=False)
        if spec.dice
        else render_note("The blast does not reach."),
        render_modifiers(rules, "Dice of damage", terms) if len(terms) > 1 else None,
        render_damage_forecast(rules, target.forecast) if spec.dice else None,
    )


def render_result(rules: Rulebook, explosion: ExplosionInput, result: ExplosionResult) -> Child:
    targets = []
    for number, target in enumerate(result.targets, 1):
        is_certain = not result.throw or (result.missed and target.is_distance_known)
        targets.append(
            _render_target_odds(rules, f"Target {number}{'' if is_certain else ', if it lands'}", target)
        )
    first = result.targets[0]
    mean_damage = format_damage(
        format_decimal(first.forecast.mean_stun), format_decimal(first.forecast.mean_wounds)
    )
    return (
        (
            render_headline(format_percent(result.lands), "to land it on target"),
            _render_throw(rules, result.throw),
        )
        if result.throw
        else render_headline(
            str(first.dice or "No dice"), f"for the first target. On average {mean_damage}."
        ),
        targets,
        render_rule_list(rules, ("explosions", "blast-damage", "missed-throw", "explosion-cover")),
    )


def _render_target_section(session: Session, path: str, title: str, remove_button: Child) -> Html:
    keys = f"distance cover cover_dice {CONDITION_KEYS}"
    fields = bind_fields(session, BystanderInput, keys, path, **OPTIONAL_TOUGHNESS_OVERRIDES)
    picker = render_character_picker(session, join_path(path, "character"), remove_button)
    return render_section(session, title, fields, header=picker, embedded_keys=("distance",))


def _render_thrower_section(session: Session, roll_toggles: Sequence[TraitEffect]) -> Html:
    fields = bind_dice_fields(session, "thrower", ("Agility", "Skill"))
    fields += bind_fields(session, ExplosionInput, "range vision aim launcher prone house_rules")
    header = render_actor_header(session, "thrower", roll_toggles)
    return render_section(session, "Thrower", fields, header=header, embedded_keys=("attribute", "skill"))


def _render_rolled_target(session: Session, index: int, target: TargetResult, is_missed: bool) -> Child:
    keys = ("missed_distance",) if is_missed else ()
    damage_keys = (
        ("weapon_roll", "plot_points", "plot_roll") if target.dice and target.is_distance_known else ()
    )
    fields = bind_fields(
        session,
        BystanderInput,
        keys + damage_keys,
        join_path("targets", index),
        weapon_roll=f"Total of {target.dice}",
    )
    return (
        render_section(session, f"Target {index + 1} rolled", fields) if fields else None,
        render_damage_lines(session.rules, f"Target {index + 1} takes", target.damage)
        if target.damage
        else None,
        render_aftermath(session.rules, target.aftermath),
    )


def _render_rolled_explosion(session: Session, result: ExplosionResult) -> Child:
    miss_prompt = result.missed and (
        render_note(
            render_rule_link(session.rules, "missed-throw", "The throw misses."),
            " Say where it lands, then roll the damage.",
            tone="warn",
        ),
        render_button("Roll the damage", "roll-damage"),
    )
    fields = bind_fields(session, ExplosionInput, "throw_total botched" if result.throw else "")
    is_throw_pending = result.throw and not result.missed and session.state.get("throw_total") in (None, "")
    shows_targets = not is_throw_pending or result.problems or any(target.damage for target in result.targets)
    return render_totals_section(session, fields, miss_prompt), [
        _render_rolled_target(session, index, target, result.missed)
        for index, target in enumerate(result.targets)
        if shows_targets
    ]


def render_form(session: Session) -> Child:
    result, is_thrown = session.get_latest_result(ExplosionResult), session.state.get("thrower") is not None
    delivery_buttons = h(
        "div.sd-ways",
        render_button(
            "Thrown",
            "show" if is_thrown else "set",
            "thrower",
            _EXAMPLE_THROWER,
            aria_pressed=str(is_thrown).lower(),
        ),
        render_button("Placed", "remove", "thrower", aria_pressed=str(not is_thrown).lower()),
    )
    return (
        render_section(
            session,
            "The blast",
            bind_fields(session, ExplosionInput, "weapon increment"),
            header=delivery_buttons,
        ),
        _render_thrower_section(session, result.roll_toggles if result else ()) if is_thrown else None,
        render_target_list(session, partial(_render_target_section, session), _EXAMPLE_TARGETS[0]),
        _render_rolled_explosion(session, result) if result and not session.is_embedded else None,
    )


def _handle_roll_damage(session: Session, event: UiEvent) -> None:
    *_, result = iter_results(session.rules, session.get_valid_input(ExplosionInput))
    for index, target in enumerate(result.targets):
        total = (
            roll_dice(target.dice.dice, session.rng).total
            if target.dice and target.is_distance_known
            else None
        )
        session.state.set(join_path("targets", index, "weapon_roll"), total)


def _handle_roll(session: Session, event: UiEvent) -> None:
    explosion = session.get_valid_input(ExplosionInput)
    if throw := next(iter_results(session.rules, explosion)).throw:
        roll = roll_pool(throw.pool, session.rng)
        session.state.set("throw_total", roll.total)
        session.state.set("botched", roll.is_botch or None)
    for index in range(len(explosion.targets)):
        session.state.set(join_path("targets", index, "missed_distance"), None)
    _handle_roll_damage(session, event)


PAGE = CalculatorPage(
    title="Explosion",
    description="See whether a grenade lands on target, and the damage at each distance.",
    group="Attacks",
    input_type=ExplosionInput,
    example={"weapon": "fragmentation-grenade", "thrower": _EXAMPLE_THROWER, "targets": _EXAMPLE_TARGETS},
    calculate=iter_results,
    reply_type=ExplosionReply,
    form_layouts=(
        *COMBAT_LAYOUTS,
        FormLayout(
            ExplosionInput,
            weapon=WEAPON_LAYOUT.with_overrides(FieldLayout("Explosive")),
            increment=FieldLayout("Increment (ft)", placeholder="As listed", is_advanced=True),
            range=FieldLayout(placeholder="Short"),
            aim=FieldLayout("Turns spent aiming", is_advanced=True),
            launcher=FieldLayout("From a grenade launcher", is_advanced=True),
            botched=FieldLayout("The throw botched", is_advanced=True),
            house_rules=ADVANCED,
        ),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers={"roll": _handle_roll, "roll-damage": _handle_roll_damage, **CHARACTER_PICKER_HANDLERS},
    reads_saves=True,
)

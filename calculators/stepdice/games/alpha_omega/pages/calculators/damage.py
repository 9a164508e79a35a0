"""The distribution of one hit's damage, and of its bleeding."""

import copy
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated

from stepdice.dice.distribution import Distribution
from stepdice.dice.expression import MAX_MULTIPLIER
from stepdice.dice.notation import Dice
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.alpha_omega.actor import Actor, Resistance
from stepdice.games.alpha_omega.combat.damage import DamageSpec, build_damage_distribution, build_damage_spec
from stepdice.games.alpha_omega.health.bleeding import calculate_bleeding_probabilities
from stepdice.games.alpha_omega.pages.components.damage import (
    render_damage_chat_buttons,
    render_damage_details,
    roll_and_render_damage,
)
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.components.roller import build_roll_handler, render_roller
from stepdice.games.alpha_omega.pages.forms.conditions import build_level_layout
from stepdice.games.alpha_omega.pages.forms.rolls import DOUBLE_DAMAGE_FIELD, RESISTANCE_FIELD
from stepdice.games.alpha_omega.rolls.moves import AttackKind, DamageType
from stepdice.games.alpha_omega.rule_data.pools import Bonus
from stepdice.games.alpha_omega.rule_data.states import DENSITY, EMOTION
from stepdice.games.alpha_omega.states.condition import Condition, StateLevel
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session


@dataclass(frozen=True, kw_only=True)
class DamageInput:
    dice: Dice
    multiplier: Annotated[int, FieldSpec(minimum=1, maximum=MAX_MULTIPLIER)] = 1
    bonus: Bonus = 0
    resistance: Resistance = 0
    double_damage: bool = False
    kind: AttackKind | None = None
    emotion_level: StateLevel = 0
    density_level: StateLevel = 0
    damage_type: DamageType = "kinetic"
    target_density_level: StateLevel = 0

    def to_attacker(self) -> Actor:
        return Actor(condition=Condition(emotion_level=self.emotion_level, density_level=self.density_level))

    def to_target(self) -> Actor:
        return Actor(condition=Condition(density_level=self.target_density_level), resistance=self.resistance)


@dataclass(frozen=True)
class DamageReply:
    mean: Fraction
    lowest: int
    highest: int
    bleeding_odds: dict[int, Fraction]
    rulings: list[str]


@dataclass(frozen=True)
class DamageResult(DamageReply):
    damage: DamageSpec
    distribution: Distribution


def calculate_result(rules: Rulebook, damage_input: DamageInput) -> DamageResult:
    damage = build_damage_spec(
        rules,
        damage_input.to_attacker(),
        damage_input.to_target(),
        copy.replace(damage_input.dice, multiplier=damage_input.dice.multiplier * damage_input.multiplier),
        damage_input.kind,
        damage_input.damage_type,
        bonus=damage_input.bonus,
        is_doubled=damage_input.double_damage,
    )
    distribution = build_damage_distribution(damage, "dice")
    return DamageResult(
        mean=distribution.mean,
        lowest=distribution.minimum,
        highest=distribution.maximum,
        bleeding_odds=calculate_bleeding_probabilities(rules, distribution),
        rulings=damage.rulings,
        damage=damage,
        distribution=distribution,
    )


def render_result(rules: Rulebook, damage_input: DamageInput, result: DamageResult) -> Child:
    return (
        render_headline(format_decimal(result.mean), "damage on average"),
        render_statistics(
            ("Lowest", result.lowest),
            ("Highest", result.highest),
            ("Chance of bleeding", format_percent(1 - result.bleeding_odds.get(0, 0))),
        ),
        render_damage_details(rules, result.damage, result.distribution),
        render_rules_used(rules, result.rulings, "damage-roll", "bleeding"),
    )


def _roll_and_render(rules: Rulebook, result: DamageResult, rng: Random) -> Child:
    return roll_and_render_damage(rules, result.damage, rng)


def render_result_footer(session: Session, damage_input: DamageInput, result: DamageResult) -> Child:
    return render_roller(session, render_damage_chat_buttons(result.damage))


PAGE = CalculatorPage(
    title="Damage odds",
    description="Find how much damage a hit is likely to do, and whether it causes bleeding.",
    group="Fights",
    input_type=DamageInput,
    example={"dice": "3d10", "resistance": 5},
    calculate=calculate_result,
    reply_type=DamageReply,
    form_layouts=[
        FormLayout(
            DamageInput,
            dice=FieldLayout("Damage dice", hint="For example, 3d10 or 2d4 × 2."),
            resistance=RESISTANCE_FIELD,
            double_damage=DOUBLE_DAMAGE_FIELD.with_overrides(ADVANCED),
            kind=FieldLayout("Kind of attack", placeholder="Not an attack", is_advanced=True),
            emotion_level=build_level_layout(EMOTION, "Attacker’s Emotion", is_advanced=True),
            density_level=build_level_layout(DENSITY, "Attacker’s Density", is_advanced=True),
            damage_type=ADVANCED,
            target_density_level=build_level_layout(DENSITY, "Target’s Density", is_advanced=True),
        )
    ],
    render_result=render_result,
    render_result_footer=render_result_footer,
    handlers={"roll": build_roll_handler(DamageInput, calculate_result, _roll_and_render)},
)

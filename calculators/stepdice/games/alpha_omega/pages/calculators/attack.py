"""One attack: its DR, the probability of a hit, and the damage."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated

from stepdice.dice.distribution import Distribution
from stepdice.dice.notation import Dice
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.alpha_omega.actor import Actor, Resistance
from stepdice.games.alpha_omega.combat.attacks import (
    AttackContext,
    AttackOverrides,
    apply_attack_overrides,
    build_attack_spec,
    validate_attack_overrides,
)
from stepdice.games.alpha_omega.combat.damage import DamageSpec, build_damage_distribution
from stepdice.games.alpha_omega.health.bleeding import calculate_bleeding_probabilities
from stepdice.games.alpha_omega.pages.components.damage import render_damage_details, roll_and_render_damage
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.components.roller import build_roll_handler, render_roller
from stepdice.games.alpha_omega.pages.components.rolls import (
    render_dice_to_roll,
    render_roll_chat_buttons,
    render_roll_modifiers,
    render_roll_result,
)
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_KEYS, build_level_layout
from stepdice.games.alpha_omega.pages.forms.dice_picker import handle_pick_die
from stepdice.games.alpha_omega.pages.forms.house_rules import ATTACK_OVERRIDES_LAYOUT, HOUSE_RULES_TITLE
from stepdice.games.alpha_omega.pages.forms.rolls import (
    DISPOSITIONS_FIELD,
    DISTANCE_FIELD,
    DOUBLE_DAMAGE_FIELD,
    RANGE_RATING_FIELD,
    RESISTANCE_FIELD,
    ROLL_LAYOUTS,
)
from stepdice.games.alpha_omega.rolls.checks import RollRequest, RollSpec, build_roll_spec, is_success
from stepdice.games.alpha_omega.rolls.moves import RANGED_ONLY, AttackKind, DamageType, WeaponStats
from stepdice.games.alpha_omega.rule_data.attacks import (
    NO_COVER,
    STANDING,
    CoverName,
    Dispositions,
    Meters,
    StanceName,
)
from stepdice.games.alpha_omega.rule_data.pools import Rating
from stepdice.games.alpha_omega.rule_data.states import DENSITY, EMOTION
from stepdice.games.alpha_omega.states.condition import Condition, StateLevel
from stepdice.games.alpha_omega.states.modifiers import CheckKind
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.results import render_headline, render_modifiers, render_statistics
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_field_panel, render_section
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session


@dataclass(frozen=True, kw_only=True)
class AttackInput(AttackOverrides, RollRequest):
    check: CheckKind = "skill"
    kind: AttackKind = "ranged"
    attacker_stance: StanceName = STANDING

    defense: Rating
    target_stance: StanceName = STANDING
    cover: Annotated[CoverName, RANGED_ONLY] = NO_COVER
    range_rating: Annotated[int | None, RANGED_ONLY] = None
    meters: Annotated[Meters | None, RANGED_ONLY] = None
    dispositions: Dispositions = ()
    target_emotion_level: StateLevel = 0
    target_density_level: StateLevel = 0

    weapon: Dice | None = None
    damage_type: DamageType = "kinetic"
    resistance: Resistance = 0
    double_damage: bool = False

    def to_attacker(self) -> Actor:
        return Actor(condition=self, stance=self.attacker_stance)

    def to_target(self) -> Actor:
        return Actor(
            condition=Condition(
                emotion_level=self.target_emotion_level, density_level=self.target_density_level
            ),
            resistance=self.resistance,
            defense_override=self.defense,
            stance=self.target_stance,
            cover=self.cover,
        )

    def to_weapon(self) -> WeaponStats:
        return WeaponStats(
            kind=self.kind, damage=self.weapon, damage_type=self.damage_type, range_rating=self.range_rating
        )


@dataclass(frozen=True)
class AttackReply:
    dr: int
    success: Fraction
    dice: Dice
    bonus: int
    reasons: list[Modifier]
    mean_damage: Fraction | None  # given a hit
    bleeding_odds: dict[int, Fraction] | None
    rulings: list[str]


@dataclass(frozen=True)
class AttackResult(AttackReply):
    roll: RollSpec
    damage: DamageSpec | None
    damage_distribution: Distribution | None


def calculate_result(rules: Rulebook, attack_input: AttackInput) -> AttackResult:
    validate_attack_overrides(rules, attack_input)
    rules = apply_attack_overrides(rules, attack_input)
    attack = build_attack_spec(
        rules,
        attack_input.to_attacker(),
        attack_input.to_target(),
        build_roll_spec(rules, attack_input),
        attack_input.to_weapon(),
        AttackContext(attack_input.meters, attack_input.dispositions, attack_input.double_damage),
    )
    dr = sum_modifiers(attack.dr_modifiers)
    distribution = build_damage_distribution(attack.damage, "weapon") if attack.damage else None
    return AttackResult(
        dr=dr,
        success=attack.roll.get_success_probability(dr),
        dice=attack.roll.dice,
        bonus=attack.roll.bonus,
        reasons=attack.dr_modifiers,
        mean_damage=distribution.mean if distribution else None,
        bleeding_odds=calculate_bleeding_probabilities(rules, distribution) if distribution else None,
        rulings=attack.rulings,
        roll=attack.roll,
        damage=attack.damage,
        damage_distribution=distribution,
    )


def render_result(rules: Rulebook, attack_input: AttackInput, result: AttackResult) -> Child:
    damage_statistics = damage_details = None
    if result.damage and result.damage_distribution and result.mean_damage is not None:
        damage_statistics = render_statistics(
            ("Average damage of a hit", format_decimal(result.mean_damage)),
            ("Average damage per attack", format_decimal(result.mean_damage * result.success)),
        )
        damage_details = render_damage_details(rules, result.damage, result.damage_distribution)
    return (
        render_headline(format_percent(result.success), f"to hit, against DR {result.dr}"),
        render_dice_to_roll(result.roll),
        damage_statistics,
        render_distribution_chart("Chance of each total", result.roll.total_distribution, target=result.dr),
        render_modifiers(rules, "How the DR adds up", result.reasons, "DR"),
        render_roll_modifiers(rules, result.roll),
        damage_details,
        render_rules_used(rules, result.rulings, "attack-roll"),
    )


def _roll_and_render_attack(rules: Rulebook, result: AttackResult, rng: Random) -> Child:
    roll_result = result.roll.roll(rng)
    is_hit = is_success(roll_result.total, result.dr)
    damage = (
        (h("br"), roll_and_render_damage(rules, result.damage, rng)) if is_hit and result.damage else None
    )
    return render_roll_result(roll_result, "Hit" if is_hit else "Miss"), damage


def render_result_footer(session: Session, attack_input: AttackInput, result: AttackResult) -> Child:
    return render_roller(session, render_roll_chat_buttons(result.roll, "Attack"))


_SECTION_KEYS = {
    "Attacker": "kind score bonus attacker_stance use_dice",
    "Target": "defense target_stance cover range_rating meters dispositions",
    "Damage": "weapon resistance damage_type double_damage",
}
_PANEL_KEYS = {
    "Attacker’s States and steps": (*CONDITION_KEYS, "steps", "check", "quality"),
    "Target’s States": ("target_emotion_level", "target_density_level"),
    HOUSE_RULES_TITLE: tuple(field.key for field in get_fields(AttackOverrides)),
}


def render_attack_form(session: Session) -> Child:
    return h(
        "div.sd-stack",
        [
            render_section(session, title, bind_fields(session, AttackInput, keys))
            for title, keys in _SECTION_KEYS.items()
        ],
        [
            render_field_panel(session, title, bind_fields(session, AttackInput, keys))
            for title, keys in _PANEL_KEYS.items()
        ],
    )


PAGE = CalculatorPage(
    title="Attack odds",
    description="Find the DR of an attack, your chance to hit, and the damage that a hit does.",
    group="Fights",
    input_type=AttackInput,
    example={
        "score": 18,
        "bonus": 4,
        "defense": 12,
        "target_stance": "Running",
        "range_rating": 1,
        "meters": 12,
        "weapon": "3d8",
    },
    calculate=calculate_result,
    reply_type=AttackReply,
    form_layouts=[
        *ROLL_LAYOUTS,
        ATTACK_OVERRIDES_LAYOUT,
        FormLayout(
            AttackInput,
            kind="Kind of attack",
            double_damage=DOUBLE_DAMAGE_FIELD,
            attacker_stance="Attacker’s stance",
            defense="Defense Rating",
            target_stance="Target’s stance",
            range_rating=RANGE_RATING_FIELD,
            meters=DISTANCE_FIELD,
            dispositions=DISPOSITIONS_FIELD,
            target_emotion_level=build_level_layout(EMOTION, "Target’s Emotion"),
            target_density_level=build_level_layout(DENSITY, "Target’s Density"),
            weapon=FieldLayout("Damage dice", placeholder="Such as 3d8+2"),
            resistance=RESISTANCE_FIELD,
        ),
    ],
    render_result=render_result,
    render_result_footer=render_result_footer,
    render_form=render_attack_form,
    handlers={
        "pick-die": handle_pick_die,
        "roll": build_roll_handler(AttackInput, calculate_result, _roll_and_render_attack),
    },
)

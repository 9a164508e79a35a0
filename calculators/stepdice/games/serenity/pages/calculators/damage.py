"""The Stun and Wounds that result from totals rolled with real dice."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.games.serenity.character.gear import WeaponChoice, require_damaging_weapon
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.character.traits import resolve_trait_names
from stepdice.games.serenity.combat.hit_resolution import (
    Aftermath,
    HitParameters,
    HitResult,
    build_hit_parameters,
    calculate_aftermath,
    resolve_hit,
)
from stepdice.games.serenity.combat.options import AttackContext, AttackTotals, DefenseOptions
from stepdice.games.serenity.inputs.conditions import ConditionInput
from stepdice.games.serenity.pages.components.damage import format_damage, render_aftermath, render_hit
from stepdice.games.serenity.pages.forms.character_picker import (
    CHARACTER_PICKER_HANDLERS,
    render_character_picker,
)
from stepdice.games.serenity.pages.forms.combat_layouts import (
    ATTACKER_TRAITS_LAYOUT,
    COMBAT_LAYOUTS,
    DISTANCE_LAYOUT,
    WEAPON_LAYOUT,
)
from stepdice.games.serenity.pages.forms.condition_layouts import CONDITION_KEYS, OPTIONAL_TOUGHNESS_OVERRIDES
from stepdice.games.serenity.pages.forms.sections import (
    SECTIONED_STYLE,
    list_item_paths,
    render_remove_button,
)
from stepdice.games.serenity.rule_data.combat import (
    CLEAR,
    NO_COVER,
    CalledShotName,
    CoverName,
    Distance,
    RangeName,
    VisionName,
)
from stepdice.games.serenity.rule_data.traits import TraitNames
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import render_headline, render_rule_list
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session

_MAX_FURTHER_ATTACKS = 30
_TOTAL_KEYS = ("attack_total", "defense_total", "weapon_roll")


@dataclass(frozen=True, kw_only=True)
class DamageInput(ConditionInput, AttackTotals):
    weapon: WeaponChoice
    attacker_traits: TraitNames = ()
    autofire: Annotated[bool, FieldSpec(rule="autofire")] = False
    character: Character | None = None  # the target
    cover: CoverName = NO_COVER
    range: RangeName | None = None
    distance: Annotated[Distance | None, FieldSpec(rule="range-bands")] = None
    vision: VisionName = CLEAR
    called_shot: CalledShotName | None = None
    further_attacks: Annotated[
        tuple[AttackTotals, ...], FieldSpec(key="further", max_length=_MAX_FURTHER_ATTACKS)
    ] = ()


@dataclass(frozen=True)
class DamageReply:
    stun: int
    wounds: int
    hits: tuple[HitResult, ...]
    aftermath: Aftermath | None


@dataclass(frozen=True)
class DamageResult(DamageReply):
    parameters: HitParameters


def calculate_result(rules: Rulebook, damage_input: DamageInput) -> DamageResult:
    target = damage_input.build_target(rules, damage_input.character)
    parameters = build_hit_parameters(
        require_damaging_weapon(rules, damage_input.weapon),
        AttackContext(
            range=damage_input.range,
            distance=damage_input.distance,
            vision=damage_input.vision,
            called_shot=damage_input.called_shot,
        ),
        target,
        DefenseOptions(cover=damage_input.cover),
        resolve_trait_names(rules, damage_input.attacker_traits),
        damage_input.autofire,
    )
    hits = [resolve_hit(rules, parameters, damage_input)]
    for index, totals in enumerate(damage_input.further_attacks):
        hits.append(resolve_hit(rules, parameters, totals, join_path("further", index)))
    damages = [hit.damage for hit in hits]
    return DamageResult(
        stun=sum(damage.stun for damage in damages),
        wounds=sum(damage.wounds for damage in damages),
        hits=tuple(hits),
        aftermath=calculate_aftermath(target, parameters.damage_spec, damages),
        parameters=parameters,
    )


def render_result(rules: Rulebook, damage_input: DamageInput, result: DamageResult) -> Child:
    hit_count = sum(hit.margin is not None for hit in result.hits)
    description = f"from {hit_count} of {len(result.hits)} attacks" if damage_input.further_attacks else None
    return (
        render_headline(format_damage(result.stun, result.wounds), description)
        if hit_count
        else render_headline("Miss", "No damage."),
        render_aftermath(rules, result.aftermath),
        [render_hit(rules, result.parameters, hit) for hit in result.hits],
        render_rule_list(rules, ("basic-damage", "ties-hit", "odd-point", "damage-types", "armor-rating")),
    )


def render_form(session: Session) -> Child:
    result = session.get_latest_result(DamageResult)
    shows_weapon_roll = (
        result is None or result.parameters.damage_spec.dice or session.evaluation.input_issues
    )
    weapon_key = "weapon_roll" if shows_weapon_roll else ""
    total_keys = f"attack_total defense_total {weapon_key} botched plot_points plot_roll"
    attack_fields = bind_fields(
        session, DamageInput, f"{total_keys} weapon called_shot autofire attacker_traits"
    )
    further_sections = [
        render_section(
            session,
            f"Attack {number}",
            bind_fields(session, AttackTotals, total_keys, path),
            header=render_remove_button(path, f"attack {number}"),
        )
        for number, path in enumerate(list_item_paths(session, "further", _MAX_FURTHER_ATTACKS), 2)
    ]
    first_totals = {key: total for key in _TOTAL_KEYS if (total := session.state.get(key)) is not None}
    is_full = len(further_sections) >= _MAX_FURTHER_ATTACKS
    target_fields = bind_fields(
        session, DamageInput, f"{CONDITION_KEYS} cover range distance vision", **OPTIONAL_TOUGHNESS_OVERRIDES
    )
    return (
        render_section(session, "The attack", attack_fields),
        further_sections,
        render_button(
            "Add an attack, as in a burst", "append", "further", first_totals, "sd-quiet", disabled=is_full
        ),
        render_section(
            session,
            "Target",
            target_fields,
            header=render_character_picker(session, "character"),
            embedded_keys=("armor",),
        ),
    )


PAGE = CalculatorPage(
    title="Calculate damage",
    description="Enter the totals that you rolled, and see the Stun and Wounds step by step.",
    group="Attacks",
    input_type=DamageInput,
    example={"weapon": "pistol", "attack_total": 14, "defense_total": 7, "weapon_roll": 4},
    calculate=calculate_result,
    reply_type=DamageReply,
    form_layouts=(
        *COMBAT_LAYOUTS,
        FormLayout(
            DamageInput,
            weapon=WEAPON_LAYOUT,
            attacker_traits=ATTACKER_TRAITS_LAYOUT,
            autofire=ADVANCED,
            character="Target",
            cover=FieldLayout(
                hint="Leave this blank if the defense total already includes it.", is_advanced=True
            ),
            range=FieldLayout(
                placeholder="Short or melee",
                hint="Dim light and a small target add nothing to the defense at point-blank range.",
                is_advanced=True,
            ),
            distance=DISTANCE_LAYOUT,
            vision=ADVANCED,
            called_shot=ADVANCED,
            further="Further attacks, as in a burst",
        ),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
    handlers=CHARACTER_PICKER_HANDLERS,
    reads_saves=True,
)

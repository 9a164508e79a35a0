"""The form layouts of an attack's sides, circumstances and totals."""

from stepdice.games.serenity.combat.options import (
    AttackContext,
    AttackOptions,
    AttackStance,
    AttackTotals,
    DamageReduction,
    DefenseOptions,
)
from stepdice.games.serenity.inputs.attacks import AttackerInput, BystanderInput
from stepdice.games.serenity.pages.forms.condition_layouts import CONDITION_LAYOUTS
from stepdice.games.serenity.pages.forms.gear import render_weapon_field
from stepdice.games.serenity.pages.forms.traits import render_attacker_traits_field
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout

WEAPON_LAYOUT = FieldLayout(widget=render_weapon_field)
ATTACKER_TRAITS_LAYOUT = FieldLayout(
    "Attacker’s traits", is_advanced=True, widget=render_attacker_traits_field
)
ATTACK_BOTCHED_LAYOUT = FieldLayout("The attack botched", is_advanced=True)
DISTANCE_LAYOUT = FieldLayout("Distance (ft)", placeholder="By range", is_advanced=True)
ROUNDS_LEFT_LAYOUT = FieldLayout("Rounds left", placeholder="Full", is_advanced=True)

COMBAT_LAYOUTS = (
    *CONDITION_LAYOUTS,
    FormLayout(
        AttackerInput, weapon=WEAPON_LAYOUT, attacker_traits=ATTACKER_TRAITS_LAYOUT, house_rules=ADVANCED
    ),
    FormLayout(
        AttackContext,
        range=FieldLayout(placeholder="Short or melee"),
        distance=DISTANCE_LAYOUT,
        prone=FieldLayout("Attacker is prone", is_advanced=True),
        called_shot=ADVANCED,
        crowd=FieldLayout("Target is in a melee", is_advanced=True),
        thrown=FieldLayout("Step penalty for throwing", is_advanced=True),
        improvised=FieldLayout("Step penalty for an improvised weapon", is_advanced=True),
    ),
    FormLayout(
        AttackStance,
        aim="Turns spent aiming",
        all_out="All-out attack",
        threatening=FieldLayout("Threatening", is_advanced=True),
    ),
    FormLayout(AttackOptions, autofire=ADVANCED),
    FormLayout(
        DefenseOptions,
        defends=FieldLayout("Defense", placeholder="Dodge or innate"),
        target_prone=FieldLayout("Target is prone", is_advanced=True),
        all_out_defense=FieldLayout("All-out defense", is_advanced=True),
    ),
    FormLayout(
        DamageReduction,
        plot_points=FieldLayout("Plot Points to reduce damage", is_advanced=True),
        plot_roll=FieldLayout("Plot Point die roll", is_advanced=True),
    ),
    FormLayout(AttackTotals, botched=ATTACK_BOTCHED_LAYOUT),
    FormLayout(
        BystanderInput,
        distance="Distance (ft)",
        cover_dice="Dice that cover takes away",
        missed_distance="Feet from where it landed",
    ),
)

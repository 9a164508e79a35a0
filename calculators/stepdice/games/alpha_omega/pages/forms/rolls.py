"""The layouts of the fields that describe a roll or a weapon."""

from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_LAYOUT
from stepdice.games.alpha_omega.pages.forms.dice_picker import render_dice_picker
from stepdice.games.alpha_omega.rolls.checks import RollRequest
from stepdice.games.alpha_omega.rolls.moves import WeaponStats
from stepdice.games.alpha_omega.rolls.pools import PoolRequest
from stepdice.games.alpha_omega.rule_data.attacks import RANGES
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Options
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout

CHECK_LABELS = {
    "quality": "Quality or Resist",
    "skill": "Skill",
    "mental": "Mental Skill",
    "coercion": "Coercion Skill",
    "mental-coercion": "Mental and Coercion Skill",
}


def _list_check_options(rules: Rulebook) -> Options:
    return CHECK_LABELS


def _list_range_rating_options(rules: Rulebook) -> Options:
    return {str(row.rating): f"{row.rating} {row.weapons}" for row in rules[RANGES]}


BONUS_FIELD = FieldLayout("Ranks and bonus")
CHECK_FIELD = FieldLayout("Kind of check", options=_list_check_options)
QUALITY_FIELD = FieldLayout("Quality rolled", placeholder="Any other")
RANGE_RATING_FIELD = FieldLayout("Range Rating", options=_list_range_rating_options)
DISTANCE_FIELD = FieldLayout("Distance (m)", placeholder="No penalty")
DOUBLE_DAMAGE_FIELD = FieldLayout("Double Damage critical")
DISPOSITIONS_FIELD = FieldLayout("The target is")
RESISTANCE_FIELD = FieldLayout("Damage Resistance")

ROLL_LAYOUTS = (
    CONDITION_LAYOUT,
    FormLayout(
        PoolRequest,
        steps=FieldLayout("Extra steps", hint="Steps from States are added for you."),
        check=CHECK_FIELD,
        quality=QUALITY_FIELD.with_overrides(ADVANCED),
    ),
    FormLayout(
        RollRequest, bonus=BONUS_FIELD, use_dice=FieldLayout("Dice to roll", widget=render_dice_picker)
    ),
)
WEAPON_LAYOUT = FormLayout(
    WeaponStats,
    kind="Kind of attack",
    damage=FieldLayout("Damage dice", placeholder="Such as 2d8+1"),
    range_rating=RANGE_RATING_FIELD,
)

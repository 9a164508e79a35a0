"""The form layout of the person who takes damage."""

from stepdice.games.serenity.inputs.conditions import ConditionInput
from stepdice.games.serenity.pages.forms.gear import render_armor_field
from stepdice.games.serenity.pages.forms.roll_layouts import LIFE_POINTS_LAYOUT, ROLL_LAYOUTS
from stepdice.games.serenity.pages.forms.traits import render_target_traits_field
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout

# The keys of `ConditionInput`, in form order.
CONDITION_KEYS = "vitality willpower life_points armor stun_taken wounds_taken target_traits"

CONDITION_LAYOUTS = (
    *ROLL_LAYOUTS,
    FormLayout(
        ConditionInput,
        armor=FieldLayout(widget=render_armor_field),
        life_points=LIFE_POINTS_LAYOUT,
        vitality=FieldLayout(placeholder="Unknown"),
        willpower=FieldLayout(placeholder="Unknown"),
        stun_taken=FieldLayout("Stun so far", placeholder="0", is_advanced=True),
        wounds_taken=FieldLayout("Wounds so far", placeholder="0", is_advanced=True),
        target_traits=FieldLayout("Target’s traits", is_advanced=True, widget=render_target_traits_field),
    ),
)

# Overrides for `bind_fields`, in a calculator whose main result needs no Life Points.
OPTIONAL_TOUGHNESS_OVERRIDES = {
    "vitality": ADVANCED,
    "willpower": ADVANCED,
    "life_points": FieldLayout(placeholder="Unknown"),
}

"""The form layouts of the input for one roll."""

from stepdice.games.serenity.inputs.rolls import ActorInput, RollInput
from stepdice.games.serenity.pages.forms.character_layouts import CHARACTER_LAYOUTS
from stepdice.ui.form_layout import ADVANCED, DEFAULT_LAYOUT, FieldLayout, FormLayout

ROLL_LAYOUTS = (
    *CHARACTER_LAYOUTS,
    FormLayout(
        RollInput,
        skill=FieldLayout(placeholder="Untrained"),
        second_attribute=FieldLayout(hint="Roll this instead of a skill.", is_advanced=True),
        attribute_steps=ADVANCED,
        skill_steps=ADVANCED,
        actions=FieldLayout("Actions this turn", is_advanced=True),
        wounded=FieldLayout("Wound penalty", is_advanced=True),
        plot_points=FieldLayout("Plot Points", is_advanced=True),
    ),
    FormLayout(ActorInput, attribute=FieldLayout(placeholder="Choose…"), second_attribute=DEFAULT_LAYOUT),
)

# For a stepper of Life Points that are otherwise derived from dice.
LIFE_POINTS_LAYOUT = FieldLayout("Life Points", placeholder="Automatic", start_value=14)

"""The form layouts of the injury, healing and hazard calculators' shared input."""

from stepdice.games.serenity.inputs.patients import CheckInput, PatientInput, SuppliesInput
from stepdice.games.serenity.pages.forms.roll_layouts import LIFE_POINTS_LAYOUT, ROLL_LAYOUTS
from stepdice.ui.form_layout import ADVANCED, FieldLayout, FormLayout

PATIENT_LAYOUTS = (
    *ROLL_LAYOUTS,
    FormLayout(CheckInput, rolled="Total rolled", botched="Every die showed 1", house_rules=ADVANCED),
    FormLayout(
        PatientInput,
        vitality=FieldLayout(placeholder="Choose…"),
        willpower=FieldLayout(placeholder="Choose…"),
        stun=FieldLayout(placeholder="0"),
        wounds=FieldLayout(placeholder="0"),
        painkillers=FieldLayout("On painkillers", is_advanced=True),
        plot_points=FieldLayout("Plot Points on each roll", is_advanced=True),
        attribute_steps=ADVANCED,
        life_points=LIFE_POINTS_LAYOUT.with_overrides(ADVANCED),
    ),
    FormLayout(
        SuppliesInput,
        supply_steps=FieldLayout(
            "Steps for supplies (chart 5.13)",
            hint="Look this up in the published rulebook.",
            replaces_book_table=True,
        ),
        added_difficulty=ADVANCED,
    ),
)

SHOCK_LAYOUT = FieldLayout("Shock Points", placeholder="0")
ROLLS_MADE_LAYOUT = FieldLayout("Rolls already made", placeholder="0")
# For the Wounds of `PatientInput.to_dying_actor`.
MORTAL_WOUNDS_LAYOUT = FieldLayout(placeholder="Life Points")

"""The form sections of the injury, healing and hazard calculators. `keys` are separated by spaces."""

from collections.abc import Callable

from stepdice.games.serenity.health.checks import Check
from stepdice.games.serenity.pages.forms.actors import bind_dice_fields, render_actor_header
from stepdice.games.serenity.pages.forms.character_picker import render_character_picker
from stepdice.games.serenity.pages.forms.traits import render_trait_check_boxes
from stepdice.games.serenity.rule_data.healing import SUPPLIES
from stepdice.games.serenity.rule_data.traits import TRAITS, Effect
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_button
from stepdice.ui.form_layout import ADVANCED, FieldLayout
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session

type SectionRenderer = Callable[[Session], Child]

EXAMPLE_MEDIC = {"attribute": "d8", "skill": "d6"}
ADVANCED_PATIENT_KEYS = "painkillers plot_points attribute_steps life_points traits house_rules"
# For Resistance, Willpower and Wounds only decide whether the wound penalty applies.
ADVANCED_RESISTANCE_KEYS = "wounds willpower painkillers plot_points attribute_steps life_points house_rules"


def build_field_section(title: str, keys: str) -> SectionRenderer:
    return lambda session: render_section(
        session, title, bind_fields(session, session.evaluation.input_type, keys)
    )


def build_patient_section(
    keys: str,
    title: str = "The patient",
    advanced_keys: str = ADVANCED_PATIENT_KEYS,
    hazard: str = "",
    takes_damage: bool = False,
) -> SectionRenderer:
    """The traits offered are those that affect resisting `hazard`, and damage if `takes_damage`.

    Traits that change Life Points are offered too, if the traits field is advanced.
    """
    is_traits_advanced = "traits" in advanced_keys.split()

    def is_relevant(effect: Effect) -> bool:
        return (
            hazard in effect.hazards
            or (is_traits_advanced and effect.kind == "life-points")
            or (takes_damage and effect.target == "stun-taken")
        )

    def list_trait_titles(rules: Rulebook) -> list[str]:
        traits = [trait for trait in rules[TRAITS].values() if not trait.hidden]
        return [trait.title for trait in traits if any(map(is_relevant, trait.effects.values()))]

    def render_traits_field(session: Session, bound: BoundField) -> Html:
        return render_trait_check_boxes(session, bound, session.rules[list_trait_titles])

    layouts = dict.fromkeys(advanced_keys.split(), ADVANCED)
    layouts["traits"] = FieldLayout(widget=render_traits_field, is_advanced=is_traits_advanced)

    def render_patient(session: Session) -> Html:
        fields = bind_fields(session, session.evaluation.input_type, f"{keys} {advanced_keys}", **layouts)
        return render_section(session, title, fields, header=render_character_picker(session, "character"))

    return render_patient


def build_actor_section(
    path: str, title: str, dice_labels: tuple[str, str], keys: str = "", extra_button: Child = None
) -> SectionRenderer:
    """The section has the `ActorInput` at `path`, then the top-level fields `keys`."""

    def render_actor(session: Session) -> Html:
        # Once a group has filled in the chart of supplies, its rows replace the typed steps.
        omitted_key = "supply_steps" if session.rules[SUPPLIES] else "supplies"
        shown_keys = tuple(key for key in keys.split() if key != omitted_key or session.state.get(key))
        fields = bind_dice_fields(session, path, dice_labels) + bind_fields(
            session, session.evaluation.input_type, shown_keys
        )
        return render_section(
            session, title, fields, header=[render_actor_header(session, path), extra_button]
        )

    return render_actor


def build_medic_section(
    check: Check, keys: str = "", title: str = "The medic", extra_button: Child = None
) -> SectionRenderer:
    dice_labels = (check.medic_attribute.title(), "Medical Expertise")
    return build_actor_section("medic", title, dice_labels, keys, extra_button)


def build_optional_medic_section(check: Check, keys: str) -> SectionRenderer:
    remove_button = render_button("No medic", "remove", "medic", style="sd-quiet")
    render_medic = build_medic_section(check, keys, extra_button=remove_button)
    add_row = h("div.sd-row", render_button("Add a medic", "set", "medic", EXAMPLE_MEDIC))
    return lambda session: add_row if session.state.get("medic") is None else render_medic(session)

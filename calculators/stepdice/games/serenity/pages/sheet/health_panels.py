"""The health card's two panels: "Take a hit" and "Treat injuries"."""

from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.traits import Traits, find_effects
from stepdice.games.serenity.health.checks import SECOND_WIND_ATTRIBUTES, build_second_wind_roll
from stepdice.games.serenity.health.recovery import get_second_wind_block_reason
from stepdice.games.serenity.pages.character_common.descriptions import CONDITION_LABELS
from stepdice.games.serenity.pages.forms.character_picker import COPIED_KEYS, copy_character
from stepdice.games.serenity.pages.sheet.dice_inputs import DiceInputs
from stepdice.games.serenity.rolls.pool import build_pool, format_rated_dice
from stepdice.rulebook.urls import build_calculator_url
from stepdice.storage.links import encode_fragment
from stepdice.ui.components.controls import (
    render_button,
    render_check_box,
    render_panel,
    render_rule_link,
    render_ui_text_box,
)
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

IS_HIT_PANEL_OPEN = UiKey("hit", False)
HIT_STUN = UiKey("hit-stun", "")
HIT_WOUNDS = UiKey("hit-wounds", "")
IS_HIT_BURN = UiKey("hit-burns", False)

_IS_HEALING_PANEL_OPEN = UiKey("healing", False)
_HEALING_ENTRY_IDS = ("rest", "mending", "first-aid", "surgery")


def _render_hit_form(session: Session, traits: Traits) -> Child:
    effects = find_effects(traits, "damage", "stun-taken") + find_effects(
        traits, "recurring-damage", "wounds"
    )
    trait_notes = [
        [" ", render_rule_link(session.rules, effect.trait.rule, effect.trait.title), " is added for you."]
        for effect in effects
    ]
    number_boxes = [
        render_ui_text_box(session, key, label, inputmode="numeric", placeholder="0", data_enter="hit")
        for key, label in ((HIT_STUN, "Stun taken"), (HIT_WOUNDS, "Wounds taken"))
    ]
    burn_box = render_check_box("Burns", bool(session.ui[IS_HIT_BURN]), name=IS_HIT_BURN.name, data_do="show")
    return (
        h("div.sd-row", number_boxes),
        h("small", "Enter the damage that is left after armor.", trait_notes),
        h("div.sd-row", render_button("Apply the damage", "hit", style="sd-main"), burn_box),
    )


@cache_component
def render_hit_panel(session: Session, traits: Traits) -> Html:
    return render_panel(session, IS_HIT_PANEL_OPEN, "Take a hit", lambda: _render_hit_form(session, traits))


def _render_recovery_link(session: Session, calculator_name: str, label: str) -> Html:
    """Render a link to the calculator, with this character as its patient."""
    patient = copy_character(session.rules, {key: session.state.get(key) for key in COPIED_KEYS})
    url = build_calculator_url(calculator_name) + encode_fragment(calculator_name, {"character": patient})
    return h("a.sd-button", label, href=url)


def _render_second_wind(dice_inputs: DiceInputs, injuries: Injuries) -> Child:
    actor, buttons = dice_inputs.to_actor(), []
    disabled_reason = get_second_wind_block_reason(injuries) or (
        "" if injuries.stun else "There is no Stun to heal."
    )
    for attribute in SECOND_WIND_ATTRIBUTES:
        dice = format_rated_dice(build_pool(build_second_wind_roll(actor, attributes=[attribute])))
        label = [h("span.sd-unseen", "Second Wind with "), f"{attribute.title()} {dice}"]
        buttons.append(render_button(label, "second-wind", attribute, disabled=bool(disabled_reason)))
    link = render_rule_link(actor.rules, "second-wind")
    return h("p", link, " ", h("small", disabled_reason)), h("div.sd-ways", buttons)


def _render_healing_controls(session: Session, dice_inputs: DiceInputs, injuries: Injuries) -> Child:
    check_boxes = [
        render_check_box(label, getattr(injuries, name), name=name, data_do="mark")
        for name, label in CONDITION_LABELS.items()
    ]
    recovery_links = (
        injuries.stun > 0 and _render_recovery_link(session, "serenity.rest", "Time to heal the Stun"),
        injuries.wounds > 0 and _render_recovery_link(session, "serenity.mending", "Time to heal the Wounds"),
    )
    rule_links = [
        [" · " if index else "", render_rule_link(session.rules, entry_id)]
        for index, entry_id in enumerate(_HEALING_ENTRY_IDS)
    ]
    return (
        _render_second_wind(dice_inputs, injuries),
        h("div.sd-switches.sd-pairs", check_boxes),
        h("div.sd-row", recovery_links),
        h("p", rule_links),
    )


def render_healing_panel(session: Session, dice_inputs: DiceInputs, injuries: Injuries) -> Html:
    return render_panel(
        session,
        _IS_HEALING_PANEL_OPEN,
        "Treat injuries",
        lambda: _render_healing_controls(session, dice_inputs, injuries),
    )

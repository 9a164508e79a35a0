"""Read-only descriptions of a character's amounts, house rules and traits."""

from fractions import Fraction
from functools import lru_cache

from stepdice.formatting import format_decimal, format_signed
from stepdice.games.serenity.character.model import HouseRules
from stepdice.games.serenity.character.traits import ResolvedTrait
from stepdice.games.serenity.rule_data.traits import Effect
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields, get_option_name
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component

# By the attribute of `Injuries`.
CONDITION_LABELS = {
    "unconscious": "Unconscious",
    "painkillers": "On painkillers",
    "bleeding": "Bleeding",
    "stabilized": "Stabilized",
    "on_the_mend": "On the mend",
    "second_wind_used": "Second Wind used",
    "dead": "Dead",
}
_REPLACEMENT_TEXT = "Where your own steps apply, they count instead of the listed ones."


def format_amount(amount: Fraction | None) -> str:
    """Format credits or weight. None is an unknown amount."""
    return "—" if amount is None else format_decimal(amount, 2)


@cache_component
def render_house_rules(session: Session, house_rules: HouseRules) -> Child:
    """Render those that are set, such as "Skill points: 70"."""
    settings = []
    for field in get_fields(HouseRules):
        if (value := getattr(house_rules, field.name)) is not None:
            declaration = session.form_layouts.get_layout(HouseRules, field.key).options
            labels = declaration(session.rules) if declaration else {"True": "Yes", "False": "No"}
            text = get_option_name(labels.get(str(value), str(value))).lower()
            settings.append(f"{session.form_layouts.find_label(HouseRules, field.key)}: {text}")
    return h("p.sd-house", h("strong", "House rules. "), " · ".join(settings)) if settings else None


def _render_custom_effect(rules: Rulebook, effect: Effect) -> Html:
    return h(
        "p",
        f"{format_signed(effect.amount)} {effect.target} {'step' if abs(effect.amount) == 1 else 'steps'}",
        [f", with {attribute.title()}" for attribute in effect.attributes],
        [[", with ", render_rule_link(rules, skill) or skill] for skill in effect.skills],
        effect.situation and f", only when: {effect.situation}",
    )


@lru_cache(maxsize=256)
def render_trait_text(rules: Rulebook, trait: ResolvedTrait) -> Html:
    """Render the trait's rule, then the player's note and custom effects."""
    custom_effects = [effect for effect in trait.custom_effects if effect.amount]
    replaces_listed = custom_effects and trait.definition and trait.definition.is_replaceable
    return h(
        "div.sd-rule-text",
        Html(rules.get_entry(trait.rule).html) if trait.rule else None,
        h("p.sd-typed", trait.note) if trait.note else None,
        [_render_custom_effect(rules, effect) for effect in custom_effects],
        h("small", render_rule_link(rules, "own-trait-effects", _REPLACEMENT_TEXT))
        if replaces_listed
        else None,
    )


@lru_cache(maxsize=256)
def render_trait_heading(rules: Rulebook, trait: ResolvedTrait) -> Html:
    level_and_kind = " ".join(filter(None, (trait.level, trait.kind)))
    link = render_rule_link(rules, trait.rule, trait.label)
    return h("div", h("strong", link), " ", h("small", level_and_kind))

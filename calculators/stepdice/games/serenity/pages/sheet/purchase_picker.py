"""The picker that spends Advancement Points."""

from collections.abc import Sequence
from functools import lru_cache

from stepdice.formatting import format_count, format_signed
from stepdice.games.serenity.character.advancement import apply_advancement, is_general_skill_maxed
from stepdice.games.serenity.character.model import AdvancementEntry
from stepdice.games.serenity.pages.character_common.picker import (
    Picker,
    PickerOption,
    build_custom_title,
    build_option,
    get_normalized_query,
    render_picker,
)
from stepdice.games.serenity.pages.sheet.dispatch import build_current_actor, dispatch_command
from stepdice.games.serenity.play.commands import AddAdvancement
from stepdice.games.serenity.play.purchases import iter_new_specialty_purchases, iter_purchases
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue
from stepdice.schema.raw_input import to_raw_input
from stepdice.ui.components.controls import render_button, render_rule_link
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component


def render_price_adjustments(rules: Rulebook, modifiers: Sequence[Modifier]) -> Child:
    """Render what traits add to a price. The first of an `AdvancementResult`'s `modifiers` is the base."""
    return [
        [" ", render_rule_link(rules, entry_id, label), f" {format_signed(-amount)}"]
        for label, amount, entry_id in modifiers[1:]
    ]


@lru_cache(maxsize=512)
def _build_purchase_option(
    rules: Rulebook, purchase: AdvancementEntry, label: str, modifiers: tuple[Modifier, ...], warning: str
) -> PickerOption:
    title, price = label.replace("Bought off", "Buy off"), format_count(-sum_modifiers(modifiers), "point")
    description = h("small", warning, render_price_adjustments(rules, modifiers))
    names = (title, purchase.specialty or purchase.name)
    return build_option(title, description, {price: to_raw_input(purchase)}, names)


def _list_options(session: Session, picker_name: str) -> list[PickerOption]:
    """New specialties far outnumber the other purchases, so they are listed only for a query."""
    actor, options = build_current_actor(session), []
    available_points = actor.advancement_points
    new_specialties = iter_new_specialty_purchases(actor) if get_normalized_query(session) else ()
    for purchase in (*iter_purchases(actor), *new_specialties):
        result, _ = apply_advancement(actor.rules, actor.abilities, purchase)
        warning = (
            "You don’t have enough points. " if -result.points > available_points else ""
        ) + result.violation
        options.append(
            _build_purchase_option(session.rules, purchase, result.label, tuple(result.modifiers), warning)
        )
    return options


def _build_custom_specialty_option(session: Session, picker_name: str, query: str) -> PickerOption:
    actor = build_current_actor(session)
    buttons = [
        render_button(
            skill.title,
            "pick",
            value=to_raw_input(AdvancementEntry("skill", name=skill.title, specialty=query)),
            aria_label=f"Add {query} to {skill.title}",
        )
        for skill in actor.abilities.skills.values()
        if is_general_skill_maxed(actor.rules, skill)
    ]
    title = h("strong", build_custom_title(query, "as a new specialty of"))
    return PickerOption((), "", None, h("li", title, h("div.sd-row", buttons)) if buttons else Html())


def _add_purchase(session: Session, picker_name: str, raw_entry: JsonValue) -> None:
    dispatch_command(session, AddAdvancement(parse_value(AdvancementEntry, raw_entry)))


PURCHASE_PICKER = Picker(_list_options, _build_custom_specialty_option, _add_purchase)


@cache_component
def render_purchase_picker(session: Session) -> Child:
    return render_picker(session, PURCHASE_PICKER, "purchase", "Find what to raise, or a new specialty")

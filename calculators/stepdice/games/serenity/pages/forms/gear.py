"""The widgets that select a listed weapon or armor, or describe a custom one."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from fractions import Fraction
from typing import NamedTuple

from stepdice.games.serenity.character.gear import (
    MAX_ARMOR_PIECES,
    ArmorChoice,
    CustomArmor,
    CustomWeapon,
    WeaponChoice,
    resolve_armor,
    resolve_weapon,
)
from stepdice.games.serenity.pages.components.gear import format_armor_summary, format_weapon_summary
from stepdice.games.serenity.rule_data.gear import ARMORS, WEAPONS, Item, Weapon
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import build_field, get_fields
from stepdice.schema.parser import parse_field
from stepdice.schema.paths import JsonValue, join_path
from stepdice.schema.serializer import serialize_value
from stepdice.ui.components.controls import (
    IS_OTHER_SELECTED,
    OTHER_OPTION,
    build_control_attributes,
    render_button,
    render_labeled_control,
    render_option,
    render_rule_link,
    render_text_box,
)
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Session, cache_component

_WEAPON_FIELD, _ARMOR_FIELD = build_field(WeaponChoice), build_field(ArmorChoice)
_GROUP_LABELS = {
    "ranged": "Ranged",
    "melee": "Hand to hand",
    "unarmed": "Hand to hand",
    "explosive": "Explosives",
}
_ADDED_ARMOR = "infantry-helmet"


class _ItemKind(NamedTuple):
    custom_type: type
    items_by_group: Mapping[str, Sequence[Item]]
    notation_example: str
    empty_label: str  # empty if an item is required


def _describe_weapon_kind(rules: Rulebook) -> _ItemKind:
    groups: dict[str, list[Item]] = {}
    for weapon in rules[WEAPONS].values():
        groups.setdefault(_GROUP_LABELS[weapon.type or "ranged"], []).append(weapon)
    return _ItemKind(CustomWeapon, groups, "d6 W", "")


def _describe_armor_kind(rules: Rulebook) -> _ItemKind:
    return _ItemKind(CustomArmor, {"Listed": list(rules[ARMORS].values())}, "4 W", "None")


def build_custom_item_input(item: Item, custom_type: type) -> dict[str, JsonValue]:
    """Return raw input for `custom_type` that describes `item` in full."""
    values = {field.key: getattr(item, field.name, item.title) for field in get_fields(custom_type)}
    return {
        key: float(value) if isinstance(value, Fraction) else serialize_value(value)
        for key, value in values.items()
        if value != getattr(type(item), key, None)
    }


def parse_weapon(rules: Rulebook, raw_input: JsonValue) -> Weapon | None:
    """Return None if `raw_input` is empty or invalid."""
    choice = parse_field(_WEAPON_FIELD, raw_input, rules) if raw_input else MISSING
    return None if choice is MISSING else resolve_weapon(rules, choice)


def _render_item_select(session: Session, path: str, label: str, kind: _ItemKind, item: Item | None) -> Child:
    raw_input = session.state.get(path)
    is_custom = isinstance(raw_input, dict)
    is_unlisted = bool(raw_input and not (item and item.id))
    is_other = not is_custom and (session.ui[IS_OTHER_SELECTED.with_suffix(path)] or is_unlisted)
    selected_id = OTHER_OPTION if is_other else item.id if item and not is_custom else ""
    empty_label = (
        f"{item.title}, as below"
        if is_custom and item
        else kind.empty_label or ("" if selected_id else "Choose…")
    )
    groups = [
        h(
            "optgroup",
            [
                render_option(listed.id, listed.title, listed.id == selected_id)
                for listed in items
                if not listed.hidden
            ],
            label=group_label,
        )
        for group_label, items in kind.items_by_group.items()
    ]
    select = h(
        "select",
        empty_label and render_option("", empty_label, not selected_id),
        groups,
        render_option(OTHER_OPTION, "Other…", is_other),
        data_do="choose",
        **build_control_attributes(session, path),
    )
    if not is_other:
        return select
    element_id = session.get_element_id(f"{path}.typed")
    return select, render_text_box(
        session, path, id=element_id, aria_label=f"{label}, typed", placeholder=kind.notation_example
    )


def _render_item_control(
    session: Session,
    path: str,
    label: str,
    kind: _ItemKind,
    item: Item | None,
    summary: str,
    extra_content: Child = None,
) -> Html:
    is_custom, hint = isinstance(session.state.get(path), dict), None
    if item and not is_custom:
        details = build_custom_item_input(item, kind.custom_type)
        details_button = render_button(
            "Details", "set", path, details, "sd-quiet", aria_label=f"{label} details"
        )
        hint = render_rule_link(session.rules, item.id, summary), " ", details_button
    select = _render_item_select(session, path, label, kind, item)
    control = render_labeled_control(session, path, label, select, render_fragment(hint, extra_content))
    if not is_custom:
        return h("div.sd-gear.sd-wide" if item else "div.sd-gear", control)
    form = render_form(session, bind_fields(session, kind.custom_type, None, path), f"{label} details")
    return h("fieldset.sd-group.sd-gear", h("legend", f"{label} details"), control, form)


@cache_component
def render_weapon_control(session: Session, path: str, label: str = "Weapon") -> Html:
    weapon = parse_weapon(session.rules, session.state.get(path))
    summary = format_weapon_summary(weapon) if weapon else ""
    return _render_item_control(session, path, label, session.rules[_describe_weapon_kind], weapon, summary)


@cache_component
def render_armor_control(
    session: Session, path: str, label: str = "Armor", extra_content: Child = None
) -> Html:
    rules, raw_input = session.rules, session.state.get(path)
    choice = parse_field(_ARMOR_FIELD, raw_input, rules) if raw_input else MISSING
    armor = None if choice is MISSING else resolve_armor(rules, choice)
    summary = format_armor_summary(armor) if armor else ""
    return _render_item_control(
        session, path, label, rules[_describe_armor_kind], armor, summary, extra_content
    )


def render_weapon_field(session: Session, bound: BoundField) -> Html:
    return render_weapon_control(session, bound.path, bound.label)


def render_armor_field(session: Session, bound: BoundField) -> Html:
    """Render an `ArmorChoices` field: one piece, which becomes a list when a second is added."""
    path, raw_input = bound.path, session.state.get(bound.path)
    pieces = raw_input if isinstance(raw_input, list) else [raw_input] if raw_input else []
    can_add = 0 < len(pieces) < MAX_ARMOR_PIECES
    add_button = (
        render_button("Add armor", "set", path, [*pieces, _ADDED_ARMOR], "sd-quiet") if can_add else None
    )
    if not (isinstance(raw_input, list) and raw_input):
        return render_armor_control(session, path, bound.label, add_button)
    return render_fragment(
        render_armor_control(
            session,
            join_path(path, index),
            f"{bound.label} {index + 1}",
            add_button if index == len(pieces) - 1 else None,
        )
        for index in range(len(pieces))
    )

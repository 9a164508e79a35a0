"""The picker that adds a weapon, a piece of armor or another item. Its name is the path of the list."""

from functools import lru_cache
from typing import NamedTuple

from stepdice.games.serenity.character.gear import MAX_ARMOR_PIECES, GearItem, find_gear, get_listed_amounts
from stepdice.games.serenity.character.model import MAX_GEAR_ITEMS, MAX_WEAPONS
from stepdice.games.serenity.pages.builder.lists import EDITED_PATH, append_item
from stepdice.games.serenity.pages.character_common.descriptions import format_amount
from stepdice.games.serenity.pages.character_common.picker import (
    Picker,
    PickerOption,
    build_custom_title,
    build_option,
)
from stepdice.games.serenity.pages.components.gear import format_armor_summary, format_weapon_summary
from stepdice.games.serenity.rule_data.characters import AMMUNITION
from stepdice.games.serenity.rule_data.gear import ARMORS, GEAR, WEAPONS, Armor, Gear, Weapon
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session


class _GearList(NamedTuple):
    max_length: int
    plural_noun: str
    focused_key: str  # the field that takes the focus in a new custom item


_GEAR_LISTS = {
    "weapons": _GearList(MAX_WEAPONS, "weapons", "damage"),
    "armor": _GearList(MAX_ARMOR_PIECES, "pieces of armor", "rating"),
    "gear": _GearList(MAX_GEAR_ITEMS, "items", "count"),
}


@lru_cache(maxsize=256)
def format_item_details(item: Weapon | Armor | GearItem) -> str:
    """Return the item's summary, with its total cost and weight."""
    if isinstance(item, GearItem):
        count, summary = item.count, "" if item.count == 1 else f"× {item.count:,}"
    else:
        count = 1
        summary = format_weapon_summary(item) if isinstance(item, Weapon) else format_armor_summary(item)
    details = (
        summary,
        f"{format_amount(item.cost * count)} credits" if item.cost and count else "",
        f"weight {format_amount(item.weight * count)}" if item.weight and count else "",
    )
    return " · ".join(filter(None, details))


def _build_item_option(item: Weapon | Armor, keywords: str = "") -> PickerOption:
    details = format_item_details(item)
    description = h("small", details, item.availability and f" · {item.availability}")
    names = (item.title, *item.aliases)
    return build_option(item.title, description, {"Add": item.title}, names, f"{details} {keywords}")


def _build_gear_option(rules: Rulebook, gear: Gear) -> PickerOption:
    details = (
        format_item_details(GearItem(cost=gear.cost, weight=gear.weight)),
        gear.unit and f"for {gear.unit}",
        gear.availability,
    )
    rule_text = h("div.sd-rule-text", Html(rules.get_entry(gear.id).html))
    description = rule_text, h("small", " · ".join(filter(None, details)))
    names, keywords = (gear.title, *gear.aliases), f"{gear.category} {gear.availability}"
    return build_option(
        gear.title,
        description,
        {"Add": {"name": gear.title} | get_listed_amounts(rules, gear.title)},
        names,
        keywords,
    )


def _build_ammunition_option(rules: Rulebook) -> PickerOption:
    name, price = f"Ammunition, {rules[AMMUNITION].rounds} rounds", rules[AMMUNITION].credits
    description = h("small", format_item_details(GearItem(cost=price)))
    raw_item = {"name": name, "cost": float(price)}
    return build_option(name, description, {"Add": raw_item}, (name, "Ammo", "Bullets"))


def _build_options_by_path(rules: Rulebook) -> dict[str, list[PickerOption]]:
    return {
        "weapons": [
            _build_item_option(weapon, f"{weapon.type} {weapon.skill} {weapon.specialty}")
            for weapon in rules[WEAPONS].values()
            if not weapon.hidden
        ],
        "armor": [_build_item_option(armor) for armor in rules[ARMORS].values() if not armor.hidden],
        "gear": [
            _build_ammunition_option(rules),
            *[_build_gear_option(rules, gear) for gear in rules[GEAR].values() if not gear.hidden],
        ],
    }


def _list_options(session: Session, path: str) -> list[PickerOption]:
    return session.rules[_build_options_by_path][path]


def _build_custom_option(session: Session, path: str, query: str) -> PickerOption:
    return build_option(build_custom_title(query, "your own"), None, {"Add": {"name": query}}, (query,))


def _add_item(session: Session, path: str, raw_item: JsonValue) -> None:
    max_length, plural_noun, focused_key = _GEAR_LISTS[path]
    item_path = append_item(session, path, raw_item, max_length, plural_noun)
    is_listed_gear = path == "gear" and find_gear(session.rules, raw_item["name"]) is not None
    if isinstance(raw_item, dict) and not is_listed_gear:
        session.ui[EDITED_PATH] = item_path
        session.outbox.request_focus(session.get_element_id(f"{item_path}.{focused_key}"))


GEAR_PICKER = Picker(_list_options, _build_custom_option, _add_item)

"""The card of weapons, armor and other gear, and of the credits that buy them."""

from collections.abc import Sequence
from dataclasses import dataclass

from stepdice.games.serenity.character.finances import Finances
from stepdice.games.serenity.character.gear import (
    ArmorChoice,
    CustomArmor,
    CustomWeapon,
    GearItem,
    WeaponChoice,
    find_gear,
    resolve_armor,
    resolve_weapon,
)
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.pages.builder.gear_picker import GEAR_PICKER, format_item_details
from stepdice.games.serenity.pages.builder.lists import EDITED_PATH, render_item_buttons
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.descriptions import format_amount
from stepdice.games.serenity.pages.character_common.lists import pair_with_paths
from stepdice.games.serenity.pages.character_common.picker import render_picker, render_picker_button
from stepdice.games.serenity.pages.character_common.weapon_type import render_weapon_type_prompt
from stepdice.games.serenity.rule_data.characters import STARTING_CREDITS
from stepdice.games.serenity.rule_data.gear import Armor, Weapon
from stepdice.games.serenity.rule_data.skills import SkillName
from stepdice.schema.fields import get_fields
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_note, render_statistics
from stepdice.ui.form_layout import ADVANCED, FieldLayout
from stepdice.ui.forms.binding import BoundField, bind_fields
from stepdice.ui.forms.fields import render_field_grid, render_form
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component

_WEAPON_SKILL_LAYOUT = FieldLayout(placeholder="The usual skill for this weapon")


@dataclass(frozen=True)
class _WeaponSkill:
    """Two fields of `CustomWeapon`, typed so that the skill is a drop-down."""

    skill: SkillName | None = None
    specialty: str = ""


def _render_overrides(session: Session, path: str, item_type: type, *grids: Sequence[BoundField]) -> Child:
    """Render each of `grids`, then the remaining fields of `item_type` in a "More" panel."""
    shown_keys = {bound.field.key for grid in grids for bound in grid}
    other_keys = tuple(field.key for field in get_fields(item_type) if field.key not in shown_keys)
    other_fields = bind_fields(session, item_type, other_keys, path, **dict.fromkeys(other_keys, ADVANCED))
    return (
        [render_field_grid(session, grid) for grid in grids],
        h("small", "A blank field uses the listed value."),
        render_form(session, other_fields),
    )


def _render_editor(session: Session, path: str, item: Weapon | Armor | GearItem) -> Child:
    if isinstance(item, Weapon):
        fields = bind_fields(session, CustomWeapon, "name damage type magazine cost weight", path)
        skill_fields = bind_fields(session, _WeaponSkill, None, path, skill=_WEAPON_SKILL_LAYOUT)
        return _render_overrides(session, path, CustomWeapon, fields, skill_fields)
    if isinstance(item, Armor):
        keys = "name rating agility_steps alertness_steps cost weight"
        return _render_overrides(session, path, CustomArmor, bind_fields(session, CustomArmor, keys, path))
    return render_form(session, bind_fields(session, GearItem, None, path))


@cache_component
def _render_item(session: Session, path: str, item: Weapon | Armor | GearItem, is_open: bool) -> Html:
    if isinstance(item, GearItem):
        listed = find_gear(session.rules, item.name)
        title, entry_id = item.name or "Item", listed.id if listed else ""
    else:
        title, entry_id = item.title, item.id
    link = render_rule_link(session.rules, entry_id, title)
    summary = h(
        "div.sd-offer",
        h("span", h("strong", link), h("br"), h("small", format_item_details(item))),
        render_item_buttons(path, title, is_open, "Edit", f"Edit {title}", "edit-gear"),
    )
    has_editor = (is_open or session.issues.has_any_under(path)) and isinstance(session.state.get(path), dict)
    editor = _render_editor(session, path, item) if has_editor else None
    prompt = render_weapon_type_prompt(session, path, item) if isinstance(item, Weapon) else None
    return h("li", summary, prompt, editor, id=session.get_element_id(f"{path}.row"))


def _render_finances(session: Session, finances: Finances, level_id: str) -> Child:
    rules, remaining_credits = session.rules, finances.current_credits
    percentages = [
        h("small", render_rule_link(rules, entry_id, label), f": {percent}% of the usual starting credits.")
        for label, percent, entry_id in finances.trait_percentages
    ]
    has_field = level_id not in rules[STARTING_CREDITS] or session.state.get("starting_credits") is not None
    is_tracked = finances.tracked_credits is not None
    # Once credits are tracked in play, gear no longer has to fit the starting credits.
    is_overspent = not is_tracked and (remaining_credits or 0) < 0
    return (
        render_statistics(
            (
                render_rule_link(rules, "starting-credits", "Starting credits"),
                format_amount(finances.starting_credits),
            ),
            ("Credits left", format_amount(remaining_credits)),
            ("Weight", format_amount(finances.gear_weight)),
        ),
        percentages,
        is_tracked and render_note("The play sheet now keeps count of the credits. Pay for new gear there."),
        finances.starting_credits is None
        and render_note(
            "Look up this level’s starting credits in the published rulebook, and enter them here."
        ),
        has_field and render_field_grid(session, bind_fields(session, Character, "starting_credits")),
        is_overspent and render_note("This gear costs more than the starting credits.", tone="warn"),
    )


@cache_component
def render_gear_card(
    session: Session,
    weapons: Sequence[WeaponChoice],
    armor: Sequence[ArmorChoice],
    gear: Sequence[GearItem],
    finances: Finances,
    level_id: str,
) -> Html:
    rules, edited_path = session.rules, session.ui[EDITED_PATH]
    items_by_list_path: dict[str, Sequence[Weapon | Armor | GearItem]] = {
        "weapons": [resolve_weapon(rules, choice) for choice in weapons],
        "armor": [resolve_armor(rules, choice) for choice in armor],
        "gear": gear,
    }
    rows = [
        _render_item(session, path, item, path == edited_path)
        for list_path, items in items_by_list_path.items()
        for path, item in pair_with_paths(session, list_path, items)
    ]
    return render_card(
        session,
        "gear",
        "Gear",
        _render_finances(session, finances, level_id),
        h("ul.sd-plain-list", rows),
        h(
            "div.sd-row",
            render_picker_button(session, "weapons", "+ Weapon", "Add a weapon"),
            render_picker_button(session, "armor", "+ Armor", "Add armor"),
            render_picker_button(session, "gear", "+ Item", "Add an item"),
        ),
        render_picker(session, GEAR_PICKER, "weapons", "Find a weapon, or name your own"),
        render_picker(session, GEAR_PICKER, "armor", "Find armor, or name your own"),
        render_picker(session, GEAR_PICKER, "gear", "Find an item, or name your own"),
    )


def handle_edit_gear(session: Session, event: UiEvent) -> None:
    """Open the editor at the path `event.value`. A bare name becomes a mapping, which can hold overrides."""
    session.ui[EDITED_PATH] = event.value
    if event.value and isinstance(name := session.state.get(event.value), str):
        session.state.set(event.value, {"name": name})

"""The sheet's cards of weapons and gear."""

from stepdice.games.alpha_omega.character.model import (
    MAX_GEAR_COUNT,
    MAX_WEAPON_COUNT,
    Character,
    GearItem,
    Weapon,
)
from stepdice.games.alpha_omega.character.skills import resolve_skill
from stepdice.games.alpha_omega.pages.components.damage import format_damage_dice
from stepdice.games.alpha_omega.pages.components.editable_rows import is_row_edited
from stepdice.games.alpha_omega.pages.sheet.cards import render_card
from stepdice.games.alpha_omega.pages.sheet.result import SheetResult
from stepdice.games.alpha_omega.pages.sheet.rolls import render_roll_panel
from stepdice.games.alpha_omega.pages.sheet.rows import render_add_button, render_item_row, render_rows
from stepdice.games.alpha_omega.rolls.moves import WeaponStats
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import build_control_attributes, render_labeled_control, render_select
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Html, render_fragment
from stepdice.ui.runtime.session import Session, cache_component


def _describe_weapon(weapon: Weapon, has_move: bool) -> tuple[str | None, ...]:
    has_range_rating = weapon.range_rating and weapon.kind == "ranged"
    return (
        weapon.name or "Unnamed weapon",
        f"{format_damage_dice(weapon.damage)} {weapon.damage_type} damage" if weapon.damage else None,
        f"Range Rating {weapon.range_rating}" if has_range_rating else weapon.kind.title(),
        None if has_move else "Choose its skill",
    )


def _render_weapon_editor(session: Session, character: Character, path: str, weapon: Weapon) -> Html:
    skill_path = join_path(path, "skill")
    options = {key: resolve_skill(session.rules, skill).name for key, skill in character.skills.items()}
    select = render_select(
        {"": "Choose…"} | options, weapon.skill, **build_control_attributes(session, skill_path)
    )
    return render_fragment(
        render_field_grid(session, bind_fields(session, WeaponStats, None, path)),
        render_labeled_control(
            session, skill_path, "Skill", select, None if options else "Add a skill first."
        ),
    )


def render_weapons_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    rows = []
    for weapon_id, weapon in character.weapons.items():
        path = join_path("weapons", weapon_id)
        is_edited, has_move = is_row_edited(session, path), path in sheet.moves
        rows.append(
            render_item_row(
                session,
                path,
                _describe_weapon(weapon, has_move),
                has_move,
                sheet.rolls_by_move.get(path),
                _render_weapon_editor(session, character, path, weapon) if is_edited else None,
                render_roll_panel(session, character, sheet, path),
            )
        )
    return render_card(
        "Weapons",
        render_rows(rows, "Give each weapon its damage dice and the skill that attacks with it."),
        render_add_button("Add a weapon", "weapons", len(rows) >= MAX_WEAPON_COUNT),
    )


@cache_component
def _render_gear(session: Session, gear: dict[str, GearItem]) -> Html:
    rows = []
    for item_id, item in gear.items():
        path, editor = join_path("gear", item_id), None
        if is_row_edited(session, path):
            editor = render_field_grid(session, bind_fields(session, GearItem, None, path))
        quantity = None if item.quantity == 1 else f"× {item.quantity}"
        phrases = (item.name or "Unnamed item", quantity, item.notes)
        rows.append(render_item_row(session, path, phrases, editor=editor))
    return render_card(
        "Gear",
        render_rows(rows, "List what you carry. Enter your armor’s protection as Damage Resistance, above."),
        render_add_button("Add an item", "gear", len(rows) >= MAX_GEAR_COUNT),
    )


def render_gear_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    return _render_gear(session, character.gear)

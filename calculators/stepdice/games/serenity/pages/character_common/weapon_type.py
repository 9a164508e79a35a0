"""The question that the builder and the sheet ask about a custom weapon of unknown type."""

from stepdice.games.serenity.character.abilities import build_untrained_skill
from stepdice.games.serenity.character.gear import get_weapon_skill
from stepdice.games.serenity.rule_data.gear import Weapon
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Child, h
from stepdice.ui.runtime.session import Session


def render_weapon_type_prompt(session: Session, path: str, weapon: Weapon) -> Child:
    """Render buttons that set the type of the weapon at `path`, unless its other values imply one."""
    if weapon.type or weapon.skill or weapon.increment or weapon.magazine:
        return None
    is_mapping = isinstance(raw_weapon := session.state.get(path), dict)
    buttons = [
        render_button(
            weapon_type.title(),
            "set",
            f"{path}.type" if is_mapping else path,
            weapon_type if is_mapping else {"name": raw_weapon, "type": weapon_type},
            aria_label=f"{weapon.title} is a {weapon_type} weapon",
        )
        for weapon_type in ("melee", "ranged")
    ]
    skill = build_untrained_skill(session.rules, get_weapon_skill(weapon))
    question = f"Is {weapon.title} a melee or a ranged weapon? It rolls {skill.title} until you choose."
    return h("p.sd-remark", question), h("div.sd-ways", buttons)

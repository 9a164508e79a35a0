"""One-line summaries of weapons and armor."""

from stepdice.formatting import format_count, format_signed
from stepdice.games.serenity.rule_data.gear import Armor, Weapon


def format_weapon_summary(weapon: Weapon) -> str:
    """Return text such as "d6 W · 3 shots a turn · 8 rounds"."""
    is_slow = weapon.turns_per_shot > 1
    properties = [
        weapon.damage and str(weapon.damage),
        weapon.type == "unarmed" and "No damage die",
        weapon.increment and f"{weapon.increment:,} ft increment",
        f"fires once every {weapon.turns_per_shot} turns"
        if is_slow
        else weapon.rate and f"{format_count(weapon.rate, 'shot')} a turn",
        weapon.magazine and format_count(weapon.magazine, "round"),
        weapon.burst and weapon.type and "fires bursts",
        "burns" in weapon.special and "causes burns",
        "all-stun" in weapon.special and "does only Stun",
    ]
    return " · ".join(str(text) for text in properties if text)


def format_armor_summary(armor: Armor) -> str:
    properties = [
        armor.rating and f"Rating {armor.rating}",
        armor.agility_steps and f"Agility {format_signed(armor.agility_steps)}",
        armor.alertness_steps and f"Alertness {format_signed(armor.alertness_steps)}",
        armor.head_only and "covers only the head",
        armor.bullets_to_stun and f"turns up to {armor.bullets_to_stun} Wounds from a bullet into Stun",
        armor.torso_to_stun and "turns torso hits into Stun",
    ]
    return " · ".join(str(text) for text in properties if text)

"""Which fields of `AttackTotals` an attack uses, and their raw input."""

from stepdice.games.serenity.combat.attack import AttackAction
from stepdice.games.serenity.combat.options import AttackTotals
from stepdice.schema.paths import JsonValue


def list_total_keys(action: AttackAction) -> tuple[str, ...]:
    """Return the keys of the totals that `action` rolls, other than `attack_total`."""
    is_rolled = {
        "defense_total": action.defense.fixed_total is None,
        "weapon_roll": action.parameters.damage_spec.dice,
    }
    return tuple(key for key, applies in is_rolled.items() if applies)


def build_totals_input(totals: AttackTotals, action: AttackAction) -> dict[str, JsonValue]:
    values = {key: getattr(totals, key) for key in ("attack_total", *list_total_keys(action))}
    values["botched"] = totals.botched or None
    return {key: value for key, value in values.items() if value is not None}

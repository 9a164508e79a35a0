"""The combatants that an Effect targets, within its "Targets or area" band."""

from stepdice.errors import InputError
from stepdice.games.alpha_omega.effects.costs import find_band_index
from stepdice.games.alpha_omega.effects.model import BASE_FACTORS, Effect
from stepdice.games.alpha_omega.encounter.state import Action, Encounter
from stepdice.games.alpha_omega.rule_data.bands import Band
from stepdice.games.alpha_omega.rule_data.effects import TARGET_COSTS
from stepdice.rulebook.rulebook import Rulebook


def is_self_targeted(effect: Effect) -> bool:
    return effect.targets_or_area == "Self"


def _validate_target_count(rules: Rulebook, effect: Effect, target_count: int, is_area: bool) -> None:
    index = find_band_index(rules, BASE_FACTORS["targets_or_area"], effect.targets_or_area)
    if index is None:
        if target_count > 1:
            raise InputError("", f"{effect.name} pays for no targets or area, so choose one target.")
        return
    band = rules[TARGET_COSTS][index].band
    # The band is a maximum, whatever its lower bound.
    if (
        not is_area
        and isinstance(band, Band)
        and target_count >= band.last
        and not band.contains(target_count)
    ):
        raise InputError("", f"{effect.name} pays for {band} targets, and {target_count} are chosen.")


def resolve_target_ids(
    rules: Rulebook, encounter: Encounter, action: Action, effect: Effect
) -> tuple[str, ...]:
    """Raise InputError if `action` has no target, or more than `effect` allows."""
    if is_self_targeted(effect):
        return (action.actor_id,)
    target_ids = tuple(key for key in dict.fromkeys(action.effect_target_ids) if key in encounter.combatants)
    if not target_ids and not action.is_area_or_object:
        raise InputError("", "Choose a target.")
    _validate_target_count(rules, effect, len(target_ids), action.is_area_or_object)
    return target_ids

"""The injury state of one person, and the pure transitions on it."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.formatting import format_count
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rule_data.injury import BLEEDING_WOUNDS, WOUND_PENALTY_PERCENT
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec

MAX_INJURY_POINTS = 999

InjuryPoints = Annotated[int, FieldSpec(minimum=0, maximum=MAX_INJURY_POINTS)]


@dataclass(frozen=True)
class Injuries:
    stun: InjuryPoints = 0
    wounds: InjuryPoints = 0
    shock: InjuryPoints = 0
    burns: Annotated[InjuryPoints, FieldSpec(rule="burns")] = 0  # how many of the Wounds are burns
    unconscious: bool = False
    woken: Annotated[bool, FieldSpec(rule="waking")] = False  # awake although down, until more damage
    bleeding: Annotated[bool, FieldSpec(rule="bleeding")] = False
    painkillers: Annotated[bool, FieldSpec(rule="painkillers")] = False
    stabilized: Annotated[bool, FieldSpec(rule="first-aid")] = False
    dead: bool = False
    # Consecutive successes, each of which raises the next difficulty.
    awake_checks: Annotated[InjuryPoints, FieldSpec(rule="passing-out")] = 0
    alive_checks: Annotated[InjuryPoints, FieldSpec(rule="dying")] = 0
    on_the_mend: Annotated[bool, FieldSpec(rule="mending")] = False
    second_wind_used: Annotated[bool, FieldSpec(rule="second-wind")] = False
    # Remainders, so that two short rests equal one long one.
    hours_rested: InjuryPoints = 0  # toward the next point of Stun
    hours_mending: InjuryPoints = 0  # toward the next Wound
    hours_to_wait: InjuryPoints = 0  # until the next roll to mend
    hours_winded: InjuryPoints = 0  # since the Second Wind

    @property
    def is_out(self) -> bool:
        """Whether they are unconscious for any reason, Shock and death included."""
        return self.unconscious or self.shock > 0 or self.dead


UNINJURED = Injuries()


def calculate_wound_threshold(rules: Rulebook, life_points: int) -> int:
    """Return the minimum Wounds that bring the wound penalty."""
    return -(-life_points * rules[WOUND_PENALTY_PERCENT] // 100)


def is_down(injuries: Injuries, life_points: int) -> bool:
    return injuries.stun + injuries.wounds >= life_points


def calculate_damage_until_down(injuries: Injuries, life_points: int) -> int:
    return max(0, life_points - injuries.stun - injuries.wounds)


def is_dying(injuries: Injuries, life_points: int) -> bool:
    return injuries.wounds >= life_points and not (injuries.stabilized or injuries.dead)


def is_stabilized(injuries: Injuries, life_points: int) -> bool:
    """Whether their Wounds are mortal but treated, so that the next Wound leaves them dying."""
    return injuries.wounds >= life_points and injuries.stabilized


def is_passing_out(injuries: Injuries, life_points: int) -> bool:
    """Whether they must roll each turn to stay awake."""
    return is_down(injuries, life_points) and not (injuries.is_out or injuries.woken)


def has_wound_penalty(rules: Rulebook, injuries: Injuries, life_points: int) -> bool:
    return injuries.wounds >= calculate_wound_threshold(rules, life_points) and not injuries.painkillers


def add_points(points: int, amount: int) -> int:
    """Return `points + amount`, clamped to the range of `InjuryPoints`."""
    return max(0, min(points + amount, MAX_INJURY_POINTS))


def apply_damage(
    injuries: Injuries,
    stun: int = 0,
    wounds: int = 0,
    *,
    is_burn: bool = False,
    causes_bleeding: bool = False,
) -> Injuries:
    """Add damage that has passed armor. The Stun of someone who is out becomes Shock."""
    if stun and injuries.is_out:
        injuries = update_record(injuries, shock=add_points(injuries.shock, stun), unconscious=True)
    elif stun:
        injuries = update_record(injuries, stun=add_points(injuries.stun, stun), woken=False)
    if not wounds:
        return injuries
    return update_record(
        injuries,
        wounds=add_points(injuries.wounds, wounds),
        burns=add_points(injuries.burns, wounds if is_burn else 0),
        bleeding=injuries.bleeding or causes_bleeding,
        woken=False,
        stabilized=False,
        on_the_mend=False,
        hours_mending=0,
    )


def apply_sickness(injuries: Injuries, life_points: int, points: int) -> Injuries:
    """Add Stun from radiation or an Allergy. Each point past `life_points` is a Wound and a Shock Point."""
    stun = min(points, calculate_damage_until_down(injuries, life_points))
    injuries = apply_damage(injuries, stun)
    if excess := points - stun:
        return apply_damage(update_record(injuries, unconscious=True), excess, excess)
    return injuries


def apply_bleeding(rules: Rulebook, injuries: Injuries) -> Injuries:
    """Add the Wounds of one turn, if they are bleeding."""
    is_bleeding = injuries.bleeding and not injuries.dead
    return apply_damage(injuries, wounds=rules[BLEEDING_WOUNDS]) if is_bleeding else injuries


def normalize_injuries(injuries: Injuries, life_points: int) -> Injuries:
    """Reset the counters and states that the current damage no longer implies. Call it after healing."""
    changes = {
        "burns": min(injuries.burns, injuries.wounds),
        "hours_rested": injuries.stun and injuries.hours_rested,
    }
    if not is_down(injuries, life_points):
        changes.update(awake_checks=0, woken=False)
    if injuries.wounds < life_points:
        changes.update(alive_checks=0, stabilized=False)
    if not injuries.wounds:
        changes.update(on_the_mend=False, hours_mending=0, hours_to_wait=0)
    return update_record(injuries, **changes)


def replace_damage(injuries: Injuries, life_points: int, stun: int, wounds: int) -> Injuries:
    """Set the totals. An increase ends the states that new damage ends, and equal totals change nothing."""
    if (stun, wounds) == (injuries.stun, injuries.wounds):
        return injuries
    injuries = apply_damage(injuries, wounds=max(0, wounds - injuries.wounds))
    is_woken = injuries.woken and stun <= injuries.stun
    return normalize_injuries(update_record(injuries, stun=stun, wounds=wounds, woken=is_woken), life_points)


def format_injuries(rules: Rulebook, injuries: Injuries, life_points: int) -> str:
    """Return text such as "4 Stun and 7 Wounds of 14 Life Points: wound penalty"."""
    shock = f", {injuries.shock} Shock" if injuries.shock else ""
    conditions = {
        "wound penalty": has_wound_penalty(rules, injuries, life_points),
        "roll to stay awake": is_passing_out(injuries, life_points),
        "dying": is_dying(injuries, life_points),
    }
    suffix = ", ".join(name for name, applies in conditions.items() if applies)
    wounds = format_count(injuries.wounds, "Wound")
    summary = f"{injuries.stun} Stun{shock} and {wounds} of {life_points} Life Points"
    return f"{summary}: {suffix}" if suffix else summary

"""The one table of checks and treatments: who rolls what, against which difficulty, and with what outcome.

The calculators, the sheet and the encounter all read it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_count
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import (
    UNINJURED,
    Injuries,
    add_points,
    is_dying,
    is_passing_out,
)
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.odds import build_total_distribution
from stepdice.games.serenity.rolls.pool import RollSpec, build_pool
from stepdice.games.serenity.rolls.requests import NO_OPTIONS, RollOptions, RollRequest, build_derived_request
from stepdice.games.serenity.rule_data import healing, injury
from stepdice.games.serenity.rule_data.injury import is_in_band
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook

MEDICAL_SKILL = "medical-expertise"
SECOND_WIND_ATTRIBUTES = ("vitality", "willpower")


class Supplies(NamedTuple):
    """The modifiers for first aid: a row of the chart if a group has filled it in, and typed numbers."""

    row_name: str | None = None
    steps: int = 0
    added_difficulty: int = 0


NO_SUPPLIES = Supplies()


def _apply_no_change(injuries: Injuries) -> Injuries:
    return injuries


@dataclass(frozen=True, eq=False, kw_only=True)
class Check:
    """One row of the table.

    A medic rolls `medic_attribute` + Medical Expertise. Without one, the patient rolls Endurance.
    """

    id: str
    title: str
    rule: str
    medic_attribute: str = ""
    specialty_group: str = "care"  # a key of `MEDICAL_SPECIALTIES`
    uses_supplies: bool = False
    interval: str = ""  # "turn", "minute" or "hour", for a check that recurs
    is_applicable: Callable[[Actor], bool]  # given the patient
    get_base_difficulty: Callable[[Rulebook, Injuries, int], int]  # given the minutes since death too
    apply_success: Callable[[Injuries], Injuries] = _apply_no_change
    apply_failure: Callable[[Injuries], Injuries] = _apply_no_change
    follow_up: Check | None = None  # must succeed too, before `apply_success`


def _remove_shock_point(injuries: Injuries) -> Injuries:
    return update_record(injuries, shock=add_points(injuries.shock, -1), unconscious=True)


def get_urgent_condition(injuries: Injuries, life_points: int) -> str:
    """Return "dying" or "bleeding", either of which must be treated before hours pass, or ""."""
    if is_dying(injuries, life_points):
        return "dying"
    return "bleeding" if injuries.bleeding and not injuries.dead else ""


def _can_roll_to_mend(patient: Actor) -> bool:
    injuries = patient.injuries
    is_waiting = injuries.on_the_mend or injuries.hours_to_wait
    return injuries.wounds > 0 and not (is_waiting or get_urgent_condition(injuries, patient.life_points))


def find_surgery_row(rules: Rulebook, wounds: int) -> healing.SurgeryRow | None:
    return next((row for row in rules[healing.SURGERY_ROWS] if is_in_band(row.wounds, wounds)), None)


def _get_surgery_difficulty(rules: Rulebook, injuries: Injuries, minutes_dead: int) -> int:
    if row := find_surgery_row(rules, injuries.wounds):
        return row.difficulty
    message = (
        f"see the published rulebook: what is the difficulty for {format_count(injuries.wounds, 'Wound')}?"
    )
    raise InputError("difficulty", message, "surgery-table")


STAY_AWAKE = Check(
    id="awake",
    title="Stay awake",
    rule="passing-out",
    interval="turn",
    is_applicable=lambda patient: is_passing_out(patient.injuries, patient.life_points),
    get_base_difficulty=lambda rules, injuries, _: rules[injury.PASSING_OUT].get_difficulty(
        injuries.awake_checks
    ),
    apply_success=lambda injuries: update_record(injuries, awake_checks=add_points(injuries.awake_checks, 1)),
    apply_failure=lambda injuries: update_record(injuries, unconscious=True, awake_checks=0),
)
STAY_ALIVE = Check(
    id="alive",
    title="Stay alive",
    rule="dying",
    interval="minute",
    is_applicable=lambda patient: is_dying(patient.injuries, patient.life_points),
    get_base_difficulty=lambda rules, injuries, _: rules[injury.DYING].get_difficulty(injuries.alive_checks),
    apply_success=lambda injuries: update_record(injuries, alive_checks=add_points(injuries.alive_checks, 1)),
    apply_failure=lambda injuries: update_record(injuries, dead=True, unconscious=True, bleeding=False),
)
SHAKE_OFF_SHOCK = Check(
    id="shock",
    title="Remove a Shock Point",
    rule="shock",
    interval="hour",
    is_applicable=lambda patient: patient.injuries.shock > 0 and not patient.injuries.dead,
    get_base_difficulty=lambda rules, *_: rules[injury.SHOCK_DIFFICULTY],
    apply_success=_remove_shock_point,
)
STOP_BLEEDING = Check(
    id="bleeding",
    title="Stop the bleeding",
    rule="bleeding",
    medic_attribute="intelligence",
    is_applicable=lambda patient: patient.injuries.bleeding,
    get_base_difficulty=lambda rules, *_: rules[injury.BLEEDING_DIFFICULTY],
    apply_success=lambda injuries: update_record(injuries, bleeding=False),
)
FIRST_AID = Check(
    id="first-aid",
    title="First aid",
    rule="first-aid",
    medic_attribute="alertness",
    uses_supplies=True,
    is_applicable=STAY_ALIVE.is_applicable,
    get_base_difficulty=lambda rules, *_: rules[healing.FIRST_AID_DIFFICULTY],
    apply_success=lambda injuries: update_record(injuries, stabilized=True, alive_checks=0),
)
PAINKILLERS = Check(
    id="painkillers",
    title="Painkillers",
    rule="painkillers",
    medic_attribute="intelligence",
    specialty_group="painkillers",
    is_applicable=lambda patient: patient.has_wound_penalty,
    get_base_difficulty=lambda rules, *_: rules[healing.PAINKILLERS_DIFFICULTY],
    apply_success=lambda injuries: update_record(injuries, painkillers=True),
)
TREAT_SHOCK = Check(
    id="treating-shock",
    title="Treat Shock",
    rule="treating-shock",
    medic_attribute="intelligence",
    is_applicable=SHAKE_OFF_SHOCK.is_applicable,
    get_base_difficulty=lambda rules, injuries, _: rules[injury.TREATING_SHOCK].get_difficulty(
        injuries.shock - 1
    ),
    apply_success=_remove_shock_point,
)
WAKE = Check(
    id="waking",
    title="Wake",
    rule="waking",
    is_applicable=lambda patient: patient.injuries.unconscious and not patient.injuries.shock,
    get_base_difficulty=lambda rules, *_: rules[healing.WAKING_DIFFICULTY],
    apply_success=lambda injuries: update_record(injuries, unconscious=False, woken=True),
)
# A failure takes further dice, so `recovery.apply_mending_failure` applies it.
MEND = Check(
    id="mending",
    title="Roll to mend",
    rule="mending",
    is_applicable=_can_roll_to_mend,
    get_base_difficulty=lambda rules, *_: rules[healing.MENDING].difficulty,
    apply_success=lambda injuries: update_record(injuries, on_the_mend=True),
)
SURVIVE_REVIVAL = Check(
    id="reviving-endurance",
    title="Come back",
    rule="reviving-endurance",
    is_applicable=lambda patient: patient.injuries.dead,
    get_base_difficulty=lambda rules, *_: rules[healing.REVIVING_ENDURANCE_DIFFICULTY],
)
REVIVE = Check(
    id="reviving",
    title="Revive",
    rule="reviving",
    medic_attribute="alertness",
    uses_supplies=True,
    is_applicable=SURVIVE_REVIVAL.is_applicable,
    get_base_difficulty=lambda rules, _, minutes_dead: rules[healing.REVIVING].get_difficulty(minutes_dead),
    apply_success=lambda injuries: update_record(injuries, dead=False, alive_checks=0),
    follow_up=SURVIVE_REVIVAL,
)
# The Wounds that it heals are in the book, so only its calculator offers it.
SURGERY = Check(
    id="surgery",
    title="Surgery",
    rule="surgery",
    medic_attribute="intelligence",
    specialty_group="surgery",
    is_applicable=lambda patient: patient.injuries.wounds > 0,
    get_base_difficulty=_get_surgery_difficulty,
)

RECURRING_CHECKS = {check.id: check for check in (STAY_AWAKE, STAY_ALIVE, SHAKE_OFF_SHOCK)}
TREATMENTS = {
    check.id: check for check in (REVIVE, STOP_BLEEDING, FIRST_AID, PAINKILLERS, TREAT_SHOCK, WAKE, MEND)
}


def _find_supplies_rows(rules: Rulebook, supplies: Supplies) -> list[healing.SuppliesRow]:
    return [row for row in rules[healing.SUPPLIES] if row.name == supplies.row_name]


def get_check_difficulty(
    rules: Rulebook,
    check: Check,
    injuries: Injuries = UNINJURED,
    supplies: Supplies = NO_SUPPLIES,
    minutes_dead: int = 0,
) -> int:
    """`injuries` are the patient's."""
    difficulty = check.get_base_difficulty(rules, injuries, minutes_dead)
    if not check.uses_supplies:
        return difficulty
    return (
        difficulty
        + supplies.added_difficulty
        + sum(row.difficulty for row in _find_supplies_rows(rules, supplies))
    )


def build_check_request(check: Check, roller: Actor) -> RollRequest:
    """A medic uses the best specialty that applies."""
    if not check.medic_attribute:
        return build_derived_request(roller.rules, "endurance")
    specialties = ("", *roller.rules[healing.MEDICAL_SPECIALTIES].get(check.specialty_group, ()))
    return roller.select_best_request(
        RollRequest(check.medic_attribute, MEDICAL_SKILL, name) for name in specialties
    )


def build_check_roll(
    check: Check, roller: Actor, options: RollOptions = NO_OPTIONS, supplies: Supplies = NO_SUPPLIES
) -> RollSpec:
    """`roller` is the medic if `check` has one, else the patient. Raises NoResult if they need training."""
    request = build_check_request(check, roller)
    if check.medic_attribute and roller.needs_training(request):
        raise NoResult("Under this house rule, Medical Expertise cannot be used untrained.", "trained-only")
    spec = roller.build_roll(request, options, (check.medic_attribute.title(), "Medical Expertise"))
    if not check.uses_supplies:
        return spec
    modifiers = [
        Modifier(row.name, row.steps, "first-aid-modifiers")
        for row in _find_supplies_rows(roller.rules, supplies)
    ]
    modifiers.append(Modifier("Supplies and surroundings", supplies.steps, "first-aid-modifiers"))
    return spec._replace(skill_modifiers=(*spec.skill_modifiers, *modifiers))


def build_resistance_roll(actor: Actor, hazard: str, options: RollOptions = NO_OPTIONS) -> RollSpec:
    """`hazard` is "illness", "poison" or "environment"."""
    return actor.build_roll(build_derived_request(actor.rules, "resistance", hazard), options)


def build_second_wind_roll(
    actor: Actor, options: RollOptions = NO_OPTIONS, attributes: Iterable[str] = SECOND_WIND_ATTRIBUTES
) -> RollSpec:
    """Return the roll with the highest mean among `attributes`."""
    specs = [actor.build_roll(RollRequest(attribute), options) for attribute in attributes]
    return max(specs, key=lambda spec: build_total_distribution(build_pool(spec)).mean)


def build_trait_check_request(trait_check: TraitEffect) -> RollRequest:
    """Return the roll of a "check" effect: two attributes, or one with a skill or `skill/specialty`."""
    effect = trait_check.effect
    first, second = (*effect.attributes, "")[:2]
    skill, _, specialty = ("" if second else (*effect.skills, "")[0]).partition("/")
    return RollRequest(first, skill, specialty, second)


class DueCheck(NamedTuple):
    """A recurring check that applies now. Its field names are reply keys, and `kind` is its `Check.id`."""

    kind: str
    title: str
    difficulty: int
    every: str
    rule: str


def list_due_checks(patient: Actor) -> list[DueCheck]:
    return [
        DueCheck(
            check.id,
            check.title,
            get_check_difficulty(patient.rules, check, patient.injuries),
            check.interval,
            check.rule,
        )
        for check in RECURRING_CHECKS.values()
        if check.is_applicable(patient)
    ]


def list_applicable_treatments(patient: Actor) -> list[Check]:
    """The dead can only be revived."""
    if patient.injuries.dead:
        return [REVIVE]
    return [treatment for treatment in TREATMENTS.values() if treatment.is_applicable(patient)]

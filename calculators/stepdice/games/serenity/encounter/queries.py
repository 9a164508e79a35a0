"""Read-only queries on a combatant: its pending checks, its medic and its available treatments."""

from functools import lru_cache

from stepdice.games.serenity.character.traits import TraitEffect, find_effects
from stepdice.games.serenity.encounter.action_counts import count_actions_for_other
from stepdice.games.serenity.encounter.state import Actors, CombatantActor
from stepdice.games.serenity.health.checks import (
    MEDICAL_SKILL,
    MEND,
    NO_SUPPLIES,
    STAY_ALIVE,
    STAY_AWAKE,
    Supplies,
)
from stepdice.games.serenity.health.treatments import Treatment, list_treatments
from stepdice.games.serenity.play.pending_checks import PendingCheck, list_injury_checks, list_trait_checks
from stepdice.games.serenity.rolls.requests import RollOptions
from stepdice.games.serenity.rule_data.encounters import TURNS_PER_MINUTE
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.limits import MAX_COMBATANT_COUNT


def count_turns_until_death_check(actor: CombatantActor) -> int:
    """Return the turns until a dying combatant's next roll to stay alive."""
    return max(0, actor.rules[TURNS_PER_MINUTE] - actor.character.dying_turns)


@lru_cache(maxsize=4 * MAX_COMBATANT_COUNT)
def list_pending_checks(actor: CombatantActor, is_fighting: bool) -> tuple[PendingCheck, ...]:
    """Outside a fight no turns are counted, so the next roll to stay awake or alive is always pending."""
    combatant = actor.character
    is_due_by_id = {
        STAY_AWAKE.id: not (is_fighting and combatant.stayed_awake),
        STAY_ALIVE.id: not is_fighting or count_turns_until_death_check(actor) == 0,
    }
    checks = [check for check in list_injury_checks(actor) if is_due_by_id.get(check.id)]
    if combatant.due_trait_checks and not actor.injuries.is_out:
        checks += [check for check in list_trait_checks(actor) if check.id in combatant.due_trait_checks]
    return tuple(checks)


def find_flash_effects(actor: CombatantActor) -> list[TraitEffect]:
    return find_effects(actor.traits, "lost-turns", "flash")


def find_faint_checks(actor: CombatantActor) -> list[TraitEffect]:
    """Return the checks of the traits that cause a faint, such as a major Weak Stomach."""
    traits = [faint.trait for faint in find_effects(actor.traits, "lost-turns", "faint-minutes")]
    return find_effects(traits, "difficulty", "check")


@lru_cache(maxsize=4 * MAX_COMBATANT_COUNT)
def _rank_medical_skill(actor: CombatantActor) -> int:
    return actor.rules[LADDER].get_step_index(actor.get_skill(MEDICAL_SKILL).die)


def select_medic_id(actors: Actors, patient_id: str, preferred_id: str = "") -> str:
    """Return `preferred_id` if they can act, else the best medic of the patient's side or any, or ""."""
    if preferred_id in actors and actors[preferred_id].can_act:
        return preferred_id
    is_crew = actors[patient_id].character.crew
    ranks = {
        medic_id: (actor.character.crew == is_crew, _rank_medical_skill(actor))
        for medic_id, actor in actors.items()
        if actor.can_act
    }
    return max(ranks, key=ranks.__getitem__, default="")


def list_combatant_treatments(
    patient: CombatantActor,
    medic: CombatantActor,
    is_fighting: bool,
    supplies: Supplies = NO_SUPPLIES,
    plot_points: int = 0,
) -> list[Treatment]:
    """In a fight a treatment is one more action of the medic's turn, and nobody rolls to mend."""
    options = RollOptions(
        action_count=count_actions_for_other(medic) if is_fighting else 1, plot_points=plot_points
    )
    minutes_dead = patient.character.dying_turns // patient.rules[TURNS_PER_MINUTE]
    treatments = list_treatments(patient, medic, options, supplies, minutes_dead)
    return [treatment for treatment in treatments if not (is_fighting and treatment.check is MEND)]

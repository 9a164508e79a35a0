"""What the passing of turns does to one combatant."""

from collections.abc import Iterable
from random import Random

from stepdice.games.serenity.character.injuries import apply_bleeding, is_down, is_dying
from stepdice.games.serenity.character.traits import TraitEffect, Traits, find_effects
from stepdice.games.serenity.encounter.action_counts import reset_turn_state
from stepdice.games.serenity.encounter.state import MAX_TURNS, Combatant, CombatantActor
from stepdice.games.serenity.play.reducer import apply_recurring_stun
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rule_data.encounters import TURNS_PER_MINUTE
from stepdice.rulebook.rulebook import Rulebook


def add_due_checks(combatant: Combatant, checks: Iterable[TraitEffect]) -> Combatant:
    keys = dict.fromkeys([*combatant.due_trait_checks, *(check.key for check in checks)])
    return update_record(combatant, due_trait_checks=tuple(keys))


def advance_trait_timers(rules: Rulebook, combatant: Combatant, traits: Traits, turn_count: int) -> Combatant:
    """When its minutes are up, a timed situation ends, and a timed check falls due."""
    timers, traits = {}, traits if combatant.situations else ()
    for timed in (*find_effects(traits, "steps"), *find_effects(traits, "difficulty", "check")):
        is_check = timed.effect.kind == "difficulty"
        causes = find_effects([timed.trait], "steps") if is_check else [timed]
        if not (timed.effect.minutes and any(cause.key in combatant.situations for cause in causes)):
            continue
        elapsed = combatant.timers.get(timed.key, 0) + turn_count
        if elapsed < timed.effect.minutes * rules[TURNS_PER_MINUTE]:
            timers[timed.key] = min(elapsed, MAX_TURNS)
        elif is_check:
            combatant = add_due_checks(combatant, [timed])
        else:
            combatant = update_record(
                combatant, situations=tuple(key for key in combatant.situations if key != timed.key)
            )
    return update_record(combatant, timers=timers)


def advance_combatant(actor: CombatantActor, turn_count: int, rng: Random) -> Combatant:
    """Return the combatant after `turn_count` turns end, with their ongoing damage and countdowns."""
    combatant, life_points = actor.character, actor.life_points
    dying_turns = combatant.dying_turns
    recurring = [
        effect
        for effect in find_effects(actor.traits, "recurring-damage", "stun")
        if actor.is_effect_active(effect)
    ]
    for _ in range(turn_count):
        is_clock_running = actor.injuries.dead or is_dying(actor.injuries, life_points)
        dying_turns = min(dying_turns + 1, MAX_TURNS) if is_clock_running else 0
        actor = actor.with_injuries(apply_bleeding(actor.rules, actor.injuries))
        for trait_effect in () if actor.injuries.dead else recurring:
            actor = actor.with_injuries(apply_recurring_stun(actor, trait_effect, rng)[0])
    injuries = actor.injuries
    faint_turns = max(0, combatant.faint_turns - turn_count) if injuries.unconscious else 0
    if combatant.faint_turns and not (faint_turns or injuries.shock or is_down(injuries, life_points)):
        injuries = update_record(injuries, unconscious=False)
    return update_record(
        advance_trait_timers(actor.rules, reset_turn_state(combatant), actor.traits, turn_count),
        injuries=injuries,
        dying_turns=dying_turns,
        lost_turns=max(0, combatant.lost_turns - turn_count),
        faint_turns=faint_turns,
    )

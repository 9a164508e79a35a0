"""Applies the commands on one character."""

from fractions import Fraction
from random import Random
from typing import Any

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.finances import calculate_finances
from stepdice.games.serenity.character.injuries import (
    Injuries,
    add_points,
    apply_bleeding,
    apply_damage,
    apply_sickness,
    is_down,
    normalize_injuries,
)
from stepdice.games.serenity.character.model import (
    MAX_ADVANCEMENT_ENTRIES,
    MAX_CREDITS,
    MAX_PLOT_POINTS,
    AdvancementEntry,
    Character,
    require_capacity,
)
from stepdice.games.serenity.character.point_buy import resolve_heroic_level
from stepdice.games.serenity.character.traits import TraitEffect, find_effects, find_wound_triggers
from stepdice.games.serenity.health.checks import (
    RECURRING_CHECKS,
    SECOND_WIND_ATTRIBUTES,
    build_second_wind_roll,
    get_urgent_condition,
)
from stepdice.games.serenity.health.recovery import (
    apply_second_wind,
    get_second_wind_block_reason,
    is_mending_hopeless,
    simulate_recovery,
)
from stepdice.games.serenity.health.treatments import apply_check_outcome
from stepdice.games.serenity.play import commands, events
from stepdice.games.serenity.play.commands import CharacterCommand
from stepdice.games.serenity.play.events import CharacterEvent
from stepdice.games.serenity.play.pending_checks import list_injury_checks, list_trait_checks
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.pool import DicePool, build_pool
from stepdice.games.serenity.rolls.results import (
    PoolResult,
    roll_pool,
    select_best_result,
    select_worst_result,
)
from stepdice.games.serenity.rule_data.rolls import PLOT_POINTS
from stepdice.rulebook.rulebook import Rulebook

type Transition[C] = tuple[C, tuple[CharacterEvent, ...]]


def _store_injuries[C: Character](actor: Actor[C], injuries: Injuries) -> C:
    return update_record(actor.character, injuries=normalize_injuries(injuries, actor.life_points))


def spend_plot_points[C: Character](rules: Rulebook, character: C, points: int) -> C:
    """Subtract `points` from the balance, which is clamped at 0."""
    balance = rules[PLOT_POINTS].starting_count if character.plot_points is None else character.plot_points
    return update_record(character, plot_points=max(0, balance - points)) if points else character


def _adjust_injury(injuries: Injuries, command: commands.AdjustInjury) -> Injuries:
    track, amount = command.track, command.amount
    if amount > 0 and track != "shock":
        return apply_damage(injuries, amount * (track == "stun"), amount * (track == "wounds"))
    return update_record(injuries, **{str(track): add_points(getattr(injuries, track), amount)})


def _take_hit[C: Character](actor: Actor[C], command: commands.TakeHit) -> Transition[C]:
    if not (command.stun or command.wounds):
        return actor.character, ()
    stun, wounds = command.stun + actor.extra_stun, command.wounds
    triggers = tuple(find_wound_triggers(actor.traits)) if wounds else ()
    return _store_injuries(actor, actor.take_hit(stun, wounds, command.is_burn).injuries), (
        events.HitTaken(stun, wounds, triggers),
    )


def _set_condition(actor: Actor, command: commands.SetCondition) -> Injuries:
    changes: dict[str, Any] = {command.condition: command.is_active}
    if (
        command.condition == "unconscious"
        and not command.is_active
        and is_down(actor.injuries, actor.life_points)
    ):
        changes["woken"] = True
    return update_record(actor.injuries, **changes)


def _resolve_check[C: Character](
    actor: Actor[C], command: commands.ResolveCheck, rng: Random
) -> Transition[C]:
    checks = {
        (check.id, check.difficulty): check for check in list_injury_checks(actor) + list_trait_checks(actor)
    }
    if (check := checks.get((command.check_id, command.difficulty))) is None:
        return actor.character, ()
    plot_points, succeeded, result = min(command.plot_points, actor.plot_points), command.succeeded, None
    if succeeded is None:
        result = roll_pool(check.build_pool(actor, plot_points), rng)
        succeeded = result.is_success(check.difficulty)
    injuries, faint_minutes = actor.injuries, 0
    if check.trait_effect is None:
        injuries = apply_check_outcome(actor, RECURRING_CHECKS[check.id], succeeded, False, rng)
    elif not succeeded:
        faints = find_effects([check.trait_effect.trait], "lost-turns", "faint-minutes")
        if faint_minutes := sum(faint.effect.roll_amount(rng) for faint in faints):
            injuries = update_record(injuries, unconscious=True)
    character = spend_plot_points(actor.rules, _store_injuries(actor, injuries), plot_points)
    return character, (events.CheckResolved(check, succeeded, result, plot_points, faint_minutes),)


def _take_second_wind[C: Character](actor: Actor[C], attribute: str, rng: Random) -> Transition[C]:
    if get_second_wind_block_reason(actor.injuries):
        return actor.character, ()
    pool = build_pool(
        build_second_wind_roll(actor, attributes=[attribute] if attribute else SECOND_WIND_ATTRIBUTES)
    )
    total = roll_pool(pool, rng).total
    character = _store_injuries(actor, apply_second_wind(actor.injuries, actor.life_points, total))
    return character, (events.SecondWindTaken(pool.first.die, total, min(total, actor.injuries.stun)),)


def _pass_time[C: Character](actor: Actor[C], command: commands.PassTime, rng: Random) -> Transition[C]:
    injuries, recovery_events = simulate_recovery(actor, command.hours, command.activity, rng)
    urgent_condition = get_urgent_condition(injuries, actor.life_points)
    is_hopeless = not urgent_condition and is_mending_hopeless(actor.with_injuries(injuries))
    event = events.TimePassed(
        command.hours, tuple(recovery_events), injuries != actor.injuries, urgent_condition, is_hopeless
    )
    return _store_injuries(actor, injuries), (event,)


def _adjust_plot_points[C: Character](actor: Actor[C], amount: int) -> Transition[C]:
    """The rules' limit is reported, not enforced."""
    balance, limit = (
        min(max(actor.plot_points + amount, 0), MAX_PLOT_POINTS),
        actor.rules[PLOT_POINTS].max_count,
    )
    is_over_limit = amount > 0 and balance > limit
    return update_record(actor.character, plot_points=balance), (
        events.PlotPointLimitExceeded(limit),
    ) * is_over_limit


def build_command_pool(actor: Actor, command: commands.MakeRoll) -> DicePool:
    """Return the dice that `command` rolls, with no more Plot Points than `actor` holds."""
    options = command.options._replace(plot_points=min(command.options.plot_points, actor.plot_points))
    return actor.with_situations(command.situations).build_pool(command.request, options)


def _make_roll[C: Character](actor: Actor[C], command: commands.MakeRoll, rng: Random) -> Transition[C]:
    if (pool := build_command_pool(actor, command)).is_empty:
        return actor.character, ()
    character = actor.character
    if stun := command.request.stun_traded:
        character = _store_injuries(actor, apply_damage(actor.injuries, stun))
    return spend_plot_points(actor.rules, character, pool.plot_points), (
        events.RollMade(pool, roll_pool(pool, rng)),
    )


def _lose_turns[C: Character](
    actor: Actor[C], character: C, trait_effect: TraitEffect, rng: Random
) -> Transition[C]:
    """A flash also activates the trait's lasting penalty, and a faint leaves `character` unconscious."""
    target = trait_effect.effect.target
    if target == "flash":
        penalties = find_effects([trait_effect.trait], "steps")
        keys = [
            penalty.key
            for penalty in penalties
            if penalty.effect.is_lasting and not actor.is_effect_active(penalty)
        ]
        character = update_record(character, situations=tuple(dict.fromkeys([*character.situations, *keys])))
    elif target == "faint-minutes":
        character = update_record(character, injuries=update_record(actor.injuries, unconscious=True))
    return character, (events.TurnsLost(trait_effect, trait_effect.effect.roll_amount(rng)),)


def _find_effect(trait_effects: list[TraitEffect], key: str) -> TraitEffect | None:
    return next((trait_effect for trait_effect in trait_effects if trait_effect.key == key), None)


def can_reroll(use: TraitEffect, result: PoolResult) -> bool:
    if use.effect.target == "reroll-better":
        return use.effect.allows_botch or not result.is_botch
    return use.effect.target == "reroll"


def _use_trait[C: Character](actor: Actor[C], command: commands.UseTrait, rng: Random) -> Transition[C]:
    character, price = actor.character, command.plot_points
    use = _find_effect(actor.list_remaining_uses() + actor.list_paid_uses(), command.effect_key)
    if use is None or price not in (use.effect.prices or (0,)) or price > actor.plot_points:
        return character, ()
    if (
        command.last_roll
        and use.effect.target == "reroll-better"
        and not can_reroll(use, command.last_roll[1])
    ):
        return character, ()
    if use.effect.kind == "limited-uses":
        use_count = character.trait_uses.get(use.key, 0) + 1
        character = update_record(character, trait_uses=character.trait_uses | {use.key: use_count})
    character = spend_plot_points(actor.rules, character, price)
    emitted: tuple[CharacterEvent, ...] = (events.TraitPaidFor(use, price),) if price else ()
    for flash in find_effects([use.trait], "lost-turns", "flash"):
        character, flash_events = _lose_turns(actor, character, flash, rng)
        emitted += flash_events
    if command.last_roll and can_reroll(use, command.last_roll[1]):
        pool, first = command.last_roll
        second, keeps_better = roll_pool(pool, rng), use.effect.target == "reroll-better"
        selected = (select_best_result if keeps_better else select_worst_result)(first, second)
        emitted += (events.RollRepeated(first, second, selected, keeps_better),)
    return character, emitted


def apply_recurring_stun(actor: Actor, trait_effect: TraitEffect, rng: Random) -> tuple[Injuries, int]:
    """Return the injuries after one turn of `trait_effect`, and the points that it dealt."""
    points = trait_effect.effect.roll_amount(rng) + actor.extra_stun
    return apply_sickness(actor.injuries, actor.life_points, points), points


def _add_advancement[C: Character](character: C, entry: AdvancementEntry) -> C:
    require_capacity(len(character.advancement), MAX_ADVANCEMENT_ENTRIES, "lines of advancement")
    return update_record(character, advancement=(*character.advancement, entry))


def _end_session[C: Character](actor: Actor[C]) -> Transition[C]:
    character = update_record(actor.character, trait_uses={})
    if spare_points := max(0, actor.plot_points - actor.rules[PLOT_POINTS].carryover_count):
        character = _add_advancement(
            character, AdvancementEntry(points=spare_points, note="Spare Plot Points")
        )
    return spend_plot_points(actor.rules, character, spare_points), (events.SessionEnded(spare_points),)


def _adjust_credits[C: Character](actor: Actor[C], amount: Fraction) -> C:
    rules, character = actor.rules, actor.character
    finances = calculate_finances(rules, character, resolve_heroic_level(rules, character))
    balance = (finances.current_credits or 0) + amount
    limit = Fraction(MAX_CREDITS)
    return update_record(character, credits=round(min(max(balance, -limit), limit), 4))


def apply_actor_command[C: Character](
    actor: Actor[C], command: CharacterCommand, rng: Random
) -> Transition[C]:
    """Return the new `actor.character` and the events. A command that no longer applies changes nothing."""
    character = actor.character
    match command:
        case commands.AdjustInjury():
            return _store_injuries(actor, _adjust_injury(actor.injuries, command)), ()
        case commands.TakeHit():
            return _take_hit(actor, command)
        case commands.SetCondition():
            return _store_injuries(actor, _set_condition(actor, command)), ()
        case commands.ResolveCheck():
            return _resolve_check(actor, command, rng)
        case commands.Bleed():
            return _store_injuries(actor, apply_bleeding(actor.rules, actor.injuries)), ()
        case commands.TakeSecondWind(attribute):
            return _take_second_wind(actor, attribute, rng)
        case commands.PassTime():
            return _pass_time(actor, command, rng)
        case commands.AdjustPlotPoints(amount):
            return _adjust_plot_points(actor, amount)
        case commands.MakeRoll():
            return _make_roll(actor, command, rng)
        case commands.BoostRoll(points):
            if not 0 < points <= actor.plot_points:
                return character, ()
            return spend_plot_points(actor.rules, character, points), (events.RollBoosted(points),)
        case commands.UseTrait():
            return _use_trait(actor, command, rng)
        case commands.LoseTurns(key):
            trait_effect = _find_effect(find_effects(actor.traits, "lost-turns"), key)
            if trait_effect is None or trait_effect.effect.target == "rage":
                return character, ()
            return _lose_turns(actor, character, trait_effect, rng)
        case commands.TakeRecurringStun(key):
            if (
                trait_effect := _find_effect(find_effects(actor.traits, "recurring-damage", "stun"), key)
            ) is None:
                return character, ()
            injuries, points = apply_recurring_stun(actor, trait_effect, rng)
            return _store_injuries(actor, injuries), (events.RecurringStunTaken(trait_effect, points),)
        case commands.AddAdvancement(entry):
            return _add_advancement(character, entry), ()
        case commands.EndSession():
            return _end_session(actor)
        case commands.AdjustCredits(credits):
            return _adjust_credits(actor, credits), ()


def apply_command[C: Character](
    rules: Rulebook, character: C, command: CharacterCommand, rng: Random
) -> Transition[C]:
    """Apply `command` to a character outside a fight."""
    return apply_actor_command(Actor.from_character(rules, character), command, rng)

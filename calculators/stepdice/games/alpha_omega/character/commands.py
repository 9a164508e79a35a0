"""The sheet's command, which rolls one of a character's moves."""

from dataclasses import dataclass
from random import Random

from stepdice.dice.roller import RollResult
from stepdice.games.alpha_omega.actor import Actor
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.character.resolution import build_character_moves, resolve_character
from stepdice.games.alpha_omega.combat.damage import build_damage_spec
from stepdice.games.alpha_omega.rolls.checks import RollSpec, get_named_drs, is_success
from stepdice.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class RollMove:
    move_key: str  # as `build_character_moves` returns it
    held_indexes: frozenset[int] = frozenset()


@dataclass(frozen=True)
class MoveRolled:
    roll: RollSpec
    result: RollResult
    difficulty_reached: str | None  # the name of the hardest difficulty that `result` reaches
    damage: RollResult | None  # a weapon's damage, before resistance


def exclude_held_dice(roll: RollSpec, held_indexes: frozenset[int]) -> RollSpec:
    """Return `roll` without the held dice, or whole if every die is held."""
    partial_roll = roll.without_dice(held_indexes)
    return partial_roll if partial_roll.dice.sides else roll


def apply_command(
    rules: Rulebook, character: Character, command: RollMove, rng: Random
) -> tuple[Character, tuple[MoveRolled, ...]]:
    """A move that no longer exists produces no event."""
    actor = resolve_character(rules, character)
    move = build_character_moves(rules, character, actor).get(command.move_key)
    if move is None:
        return character, ()
    roll = exclude_held_dice(actor.build_roll(rules, move), command.held_indexes)
    result = roll.roll(rng)
    reached = [name for name, dr in get_named_drs(rules, move.check).items() if is_success(result.total, dr)]
    damage = None
    if move.damage:
        damage = build_damage_spec(rules, actor, Actor(), move.damage, move.kind, move.damage_type).roll(rng)
    return character, (MoveRolled(roll, result, reached[-1] if reached else None, damage),)

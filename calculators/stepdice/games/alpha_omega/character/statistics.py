"""The values on a character's sheet that follow from its scores and States."""

from typing import NamedTuple

from stepdice.errors import NoResult
from stepdice.games.alpha_omega.actor import Actor
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.character.resolution import build_character_moves, resolve_character
from stepdice.games.alpha_omega.house_rules import apply_house_rules
from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.games.alpha_omega.rolls.movement import find_movement_rates
from stepdice.games.alpha_omega.rolls.moves import Move
from stepdice.games.alpha_omega.rule_data.scores import ATHLETICISM, CORE_SCORES
from stepdice.modifiers import sum_modifiers
from stepdice.rulebook.rulebook import Rulebook


class CharacterStatistics(NamedTuple):
    actor: Actor
    endurance: int
    physis: int
    defense_rating: int
    segments: tuple[int, ...]
    movement_rates: dict[str, int] | None
    blocked_reason: str | None  # why the character cannot act
    moves: dict[str, Move]
    rolls: dict[str, RollSpec | None]  # by the keys of `moves`; None if a State blocks the roll
    rulings: list[str]


def _calculate_physis(rules: Rulebook, actor: Actor) -> int:
    """Return the mean of the core scores, rounded half up."""
    scores = [actor.scores[row.name] for row in rules[CORE_SCORES]]
    return (2 * sum(scores) + len(scores)) // (2 * len(scores))


def _try_build_roll(rules: Rulebook, actor: Actor, move: Move) -> RollSpec | None:
    try:
        return actor.build_roll(rules, move)
    except NoResult:
        return None


def calculate_statistics(rules: Rulebook, character: Character) -> CharacterStatistics:
    rules = apply_house_rules(rules, character.house_rules)
    actor = resolve_character(rules, character)
    moves = build_character_moves(rules, character, actor)
    rolls = {key: _try_build_roll(rules, actor, move) for key, move in moves.items()}
    rulings = [ruling for roll in rolls.values() if roll for ruling in roll.pool.rulings]
    segments: tuple[int, ...] = ()
    movement_rates = blocked_reason = None
    try:
        segments, _, segment_rulings = actor.find_active_segments(rules)
        movement_rates = find_movement_rates(rules, actor.scores[ATHLETICISM], actor.condition)[1]
        rulings += [*segment_rulings, "r9-movement"]
    except NoResult as error:
        blocked_reason = error.reason
        rulings.append("r39-stacking")
    if actor.condition.speed_level or actor.condition.thought_level:
        rulings.append("defense-follows-reaction")
    if any(skill.listed or skill.field for skill in character.skills.values()):
        rulings.append("skill-kinds")
    if character.effects:
        rulings.append("wielding-check")
    return CharacterStatistics(
        actor=actor,
        endurance=actor.derive_max_endurance(rules) or 0,
        physis=_calculate_physis(rules, actor),
        defense_rating=sum_modifiers(actor.list_defense_modifiers(rules)),
        segments=segments,
        movement_rates=movement_rates,
        blocked_reason=blocked_reason,
        moves=moves,
        rolls=rolls,
        rulings=list(dict.fromkeys(rulings)),
    )

"""The character sheet's result."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.dice.notation import Dice
from stepdice.errors import ValidationIssue
from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.character.ranks import list_rank_issues
from stepdice.games.alpha_omega.character.statistics import calculate_statistics
from stepdice.games.alpha_omega.rolls.checks import RollSpec
from stepdice.games.alpha_omega.rolls.moves import Move
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.paths import join_path


@dataclass(frozen=True)
class SheetReply:
    scores: dict[str, int]
    health: int
    max_health: int
    endurance: int  # when full
    remaining_endurance: int
    physis: int
    defense_rating: int
    segments: tuple[int, ...]
    movement: dict[str, int] | None
    dice_by_move: Annotated[dict[str, Dice | None], FieldSpec(key="rolls")]  # None if the roll is blocked
    blocked_reason: Annotated[str | None, FieldSpec(key="blocked")]
    skill_bonuses: dict[str, int]  # by skill id: its ranks and its field's
    problems: list[ValidationIssue]
    rulings: list[str]


@dataclass(frozen=True)
class SheetResult(SheetReply):
    moves: dict[str, Move]
    rolls_by_move: dict[str, RollSpec | None]


def calculate_result(rules: Rulebook, character: Character) -> SheetResult:
    statistics = calculate_statistics(rules, character)
    return SheetResult(
        scores=dict(statistics.actor.scores),
        health=statistics.actor.health,
        max_health=statistics.actor.max_health,
        endurance=statistics.endurance,
        remaining_endurance=statistics.actor.get_endurance(rules) or 0,
        physis=statistics.physis,
        defense_rating=statistics.defense_rating,
        segments=statistics.segments,
        movement=statistics.movement_rates,
        dice_by_move={key: roll.dice_with_bonus if roll else None for key, roll in statistics.rolls.items()},
        blocked_reason=statistics.blocked_reason,
        skill_bonuses={
            key: move.bonus
            for key in character.skills
            if (move := statistics.moves.get(join_path("skills", key)))
        },
        problems=list_rank_issues(rules, character),
        rulings=statistics.rulings,
        moves=statistics.moves,
        rolls_by_move=statistics.rolls,
    )

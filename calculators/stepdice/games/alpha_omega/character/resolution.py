"""The conversion of a saved character to an `Actor` and its moves."""

import copy
from collections.abc import Mapping
from functools import lru_cache

from stepdice.errors import InputError
from stepdice.games.alpha_omega.actor import Actor, divide_rounding_up
from stepdice.games.alpha_omega.character.model import Character, KnownEffect
from stepdice.games.alpha_omega.character.ranks import get_ranks
from stepdice.games.alpha_omega.character.skills import ResolvedSkill, resolve_skill
from stepdice.games.alpha_omega.rolls.moves import DEFAULT_SCORE, Move, WeaponStats, build_score_moves
from stepdice.games.alpha_omega.rule_data.scores import CORE_SCORES, DERIVED_SCORES, HEALTH_SCORES
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.schema.paths import join_path


def _resolve_scores(rules: Rulebook, character: Character) -> dict[str, int]:
    """Return the core scores and then the derived scores, by their canonical names."""
    names_by_spelling = {normalize_name(row.name): row.name for row in rules[CORE_SCORES]}
    scores = dict.fromkeys(names_by_spelling.values(), DEFAULT_SCORE)
    for key, score in character.scores.items():
        if (name := names_by_spelling.get(normalize_name(key))) is None:
            raise InputError(
                join_path("scores", key), f"expected one of {', '.join(scores)}", CORE_SCORES.entry_id
            )
        scores[name] = score or DEFAULT_SCORE
    for row in rules[DERIVED_SCORES]:
        scores[row.name] = divide_rounding_up(sum(scores[name] for name in row.of), len(row.of))
    return scores


def resolve_character(rules: Rulebook, character: Character) -> Actor:
    scores = _resolve_scores(rules, character)
    max_health = sum(scores[name] for name in rules[HEALTH_SCORES])
    return Actor(
        scores=scores,
        condition=character.condition,
        max_health=max_health,
        health=max_health if character.health is None else character.health,
        endurance=character.endurance,
        bleeding_rate=character.bleeding,
        resistance=character.resistance,
    )


@lru_cache(maxsize=512)
def _build_skill_move(skill: ResolvedSkill, score: int, field_ranks: int) -> Move:
    bonus = skill.ranks + field_ranks
    return Move(name=skill.name, score=score, bonus=bonus, quality=skill.quality, check=skill.check)


def build_skill_moves(rules: Rulebook, character: Character, actor: Actor) -> dict[str, Move]:
    """Return a move by id for each skill that has a Quality."""
    moves = {}
    for skill_id, skill in character.skills.items():
        if (resolved := resolve_skill(rules.site_rules, skill)).quality:
            field_ranks = get_ranks(character.field_ranks, resolved.field)
            moves[skill_id] = _build_skill_move(resolved, actor.scores[resolved.quality], field_ranks)
    return moves


def build_weapon_moves(character: Character, skill_moves: Mapping[str, Move]) -> dict[str, Move]:
    """Return a move by id for each weapon whose skill is in `skill_moves`."""
    moves = {}
    for weapon_id, weapon in character.weapons.items():
        if weapon.skill in skill_moves:
            stats = {field.name: getattr(weapon, field.name) for field in get_fields(WeaponStats)}
            stats["name"] = weapon.name or "Unnamed weapon"
            moves[weapon_id] = copy.replace(skill_moves[weapon.skill], **stats)
    return moves


@lru_cache(maxsize=256)
def _build_wielding_move(known: KnownEffect, quality: str, score: int, ranks: int) -> Move:
    name = f"Wielding ({' and '.join(filter(None, (known.source, known.intention))) or 'no ranks'})"
    return Move(name=name, score=score, bonus=ranks, quality=quality)


def build_wielding_moves(character: Character, actor: Actor) -> dict[str, Move]:
    """Return a move by id for each known Effect, or none if the character has no `wielding_quality`."""
    if (quality := character.wielding_quality) is None:
        return {}
    return {
        effect_id: _build_wielding_move(
            known,
            quality,
            actor.scores[quality],
            get_ranks(character.source_ranks, known.source)
            + get_ranks(character.intention_ranks, known.intention),
        )
        for effect_id, known in character.effects.items()
    }


def build_character_moves(rules: Rulebook, character: Character, actor: Actor) -> dict[str, Move]:
    """Return every move by its key: `scores.<name>`, `skills.<id>`, `weapons.<id>` or `effects.<id>`."""
    skill_moves = build_skill_moves(rules, character, actor)
    moves_by_group = {
        "scores": build_score_moves(actor.scores),
        "skills": skill_moves,
        "weapons": build_weapon_moves(character, skill_moves),
        "effects": build_wielding_moves(character, actor),
    }
    return {
        join_path(group, key): move for group, moves in moves_by_group.items() for key, move in moves.items()
    }

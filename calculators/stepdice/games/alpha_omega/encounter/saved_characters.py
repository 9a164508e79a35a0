"""The conversion of a saved character to a combatant."""

from stepdice.games.alpha_omega.character.model import Character
from stepdice.games.alpha_omega.character.resolution import (
    build_skill_moves,
    build_weapon_moves,
    build_wielding_moves,
    resolve_character,
)
from stepdice.games.alpha_omega.encounter.state import Combatant, get_wielding_move_key
from stepdice.games.alpha_omega.rule_data.scores import REACTION
from stepdice.rulebook.rulebook import Rulebook


def convert_to_combatant(rules: Rulebook, character: Character) -> Combatant:
    actor = resolve_character(rules, character)
    skill_moves = build_skill_moves(rules, character, actor)
    moves = [*build_weapon_moves(character, skill_moves).values(), *skill_moves.values()]
    wielding_moves = {
        get_wielding_move_key(character.effects[effect_id].effect): move
        for effect_id, move in build_wielding_moves(character, actor).items()
    }
    return Combatant(
        reaction=actor.scores[REACTION],
        other_scores={name: score for name, score in actor.scores.items() if name != REACTION},
        max_health=actor.max_health,
        health=character.health,
        endurance=character.endurance,
        resistance=character.resistance,
        bleeding=character.bleeding,
        condition=character.condition,
        moves={f"m{index}": move for index, move in enumerate(moves)} | wielding_moves,
    )

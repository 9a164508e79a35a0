"""The name, Quality, field and kind of check of a character's skill."""

from functools import lru_cache
from typing import NamedTuple

from stepdice.games.alpha_omega.character.model import Skill
from stepdice.games.alpha_omega.rule_data.skills import COERCION_FIELD, FIELDS, index_skills
from stepdice.games.alpha_omega.states.modifiers import CheckKind
from stepdice.rulebook.rulebook import Rulebook


class ResolvedSkill(NamedTuple):
    name: str
    quality: str | None
    field: str | None
    ranks: int  # without the field's
    check: CheckKind


def _get_field_check(rules: Rulebook, field: str | None) -> CheckKind:
    is_mental = any(row.name == field and row.kind == "Mental" for row in rules[FIELDS])
    if field == rules[COERCION_FIELD]:
        return "mental-coercion" if is_mental else "coercion"
    return "mental" if is_mental else "skill"


@lru_cache(maxsize=512)
def resolve_skill(rules: Rulebook, skill: Skill) -> ResolvedSkill:
    """The row named by `skill.listed` supplies each value that `skill` leaves blank."""
    name, quality, field = skill.name, skill.quality, skill.field
    if skill.listed:
        row = rules[index_skills][skill.listed]
        name, quality, field = name or row.name, quality or row.quality, field or row.field
    check = skill.tag or _get_field_check(rules, field)
    return ResolvedSkill(name or "Unnamed skill", quality, field, skill.ranks, check)

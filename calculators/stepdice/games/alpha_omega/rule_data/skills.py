"""Rule data for fields and their skills."""

from dataclasses import dataclass
from typing import Annotated, Literal

from stepdice.games.alpha_omega.rule_data.scores import ScoreName
from stepdice.rulebook.declarations import Rows, Value
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options


@dataclass(frozen=True)
class FieldRow:
    name: str
    kind: Literal["Mental", "Physical"]


FIELDS = Rows("fields", FieldRow)


def list_field_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[FIELDS]}


FieldName = Annotated[str, FieldSpec(options=list_field_options)]


@dataclass(frozen=True)
class SkillRow:
    name: str
    field: FieldName
    quality: ScoreName


SKILLS = Rows("skill-list", SkillRow)
COERCION_FIELD: Value[str] = Value("skill-kinds", "coercion_field", FieldName)


def index_skills(rules: Rulebook) -> dict[str, SkillRow]:
    return {row.name: row for row in rules[SKILLS]}


def _list_skill_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[SKILLS]}


SkillName = Annotated[str, FieldSpec(options=_list_skill_options)]

"""Rule data for the core scores and the values derived from them."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.errors import InputError
from stepdice.rulebook.declarations import Rows, Value
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec, Options

# The scores that other tables refer to.
ATHLETICISM, PHYSICAL_ACUMEN, REACTION = "Athleticism", "Physical Acumen", "Reaction"


@dataclass(frozen=True)
class CoreScoreRow:
    name: str


@dataclass(frozen=True)
class DerivedScoreRow:
    name: str
    of: tuple[str, ...]


@dataclass(frozen=True)
class SpeciesRow:
    name: str


SPECIES = Rows("species", SpeciesRow)
CORE_SCORES = Rows("core-scores", CoreScoreRow)
DERIVED_SCORES = Rows("derived-scores", DerivedScoreRow)


def list_score_options(rules: Rulebook) -> Options:
    names = {row.name: row.name for row in rules[CORE_SCORES]}
    for index, row in enumerate(rules[DERIVED_SCORES]):
        if not row.of or not set(row.of) <= names.keys():
            raise InputError(
                f"derived-scores.table.rows.{index}.of", "expected scores that are listed earlier"
            )
        names[row.name] = row.name
    return names


def _list_species_options(rules: Rulebook) -> Options:
    return {row.name: row.name for row in rules[SPECIES]}


ScoreName = Annotated[str, FieldSpec(options=list_score_options)]
SpeciesName = Annotated[str, FieldSpec(options=_list_species_options, allows_unlisted=True)]

SEGMENTS_SCORE: Value[str] = Value("r5-segments-score", "score", ScoreName)
DEFENSE_DIVISOR: Value[int] = Value("defense-rating", "divisor", Annotated[int, FieldSpec(minimum=1)])
HEALTH_SCORES = Value("health", "sum_of", tuple[ScoreName, ...])
ENDURANCE_SCORES = Value("endurance", "sum_of", tuple[ScoreName, ...])

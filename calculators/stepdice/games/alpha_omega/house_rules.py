"""The rulings that a character or a fight can override."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from stepdice.games.alpha_omega.combat.attacks import AttackOverrides, apply_attack_overrides
from stepdice.games.alpha_omega.rolls.segments import SegmentOverrides, apply_segment_overrides
from stepdice.games.alpha_omega.rule_data.scores import SEGMENTS_SCORE, ScoreName
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True, kw_only=True)
class HouseRules(AttackOverrides, SegmentOverrides):
    segments_score: Annotated[ScoreName | None, FieldSpec(rule="r5-segments-score")] = None


@lru_cache(maxsize=32)
def apply_house_rules(rules: Rulebook, house_rules: HouseRules) -> Rulebook:
    """Equal arguments return the same object, since other caches are keyed on the rulebook's identity."""
    rules = rules.with_overrides({SEGMENTS_SCORE: house_rules.segments_score})
    return apply_attack_overrides(apply_segment_overrides(rules, house_rules), house_rules)

"""The house rules that can affect any roll."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from stepdice.games.serenity.rule_data.rolls import (
    PENALIZED_ACTIONS,
    PENALIZED_ATTRIBUTES,
    PenalizedActions,
    PenalizedAttributes,
)
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec


@dataclass(frozen=True)
class RollHouseRules:
    """A None value leaves the underlying rule in force."""

    extra_actions: Annotated[PenalizedActions | None, FieldSpec(rule="extra-actions-order")] = None
    wound_penalty: Annotated[PenalizedAttributes | None, FieldSpec(rule="wounds-on-two-attributes")] = None

    def override_rules(self, rules: Rulebook) -> Rulebook:
        return rules.with_overrides(
            {PENALIZED_ACTIONS: self.extra_actions, PENALIZED_ATTRIBUTES: self.wound_penalty}
        )


NO_HOUSE_RULES = RollHouseRules()


@lru_cache(maxsize=64)
def _override_rules(rules: Rulebook, house_rules: RollHouseRules) -> Rulebook:
    return house_rules.override_rules(rules)


def apply_house_rules(rules: Rulebook, house_rules: RollHouseRules) -> Rulebook:
    """Equal arguments return the same `Rulebook` object, so caches that are keyed on it stay valid."""
    return rules if house_rules is NO_HOUSE_RULES else _override_rules(rules, house_rules)

"""The ranking of attack plans by their probability of putting the target out."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from operator import le
from typing import NamedTuple

from stepdice.games.serenity.combat.engagement import AttackPlan, Engagement
from stepdice.games.serenity.combat.knockout_odds import (
    KnockoutOdds,
    check_forecast_size,
    is_slow_forecast,
    iter_knockout_odds,
)
from stepdice.games.serenity.combat.plans import PlanFeatures, get_plan_features


class RankedPlan(NamedTuple):
    plan: AttackPlan
    plan_index: int  # in the list of plans, which has the simplest first
    odds: KnockoutOdds

    @property
    def probability(self) -> Fraction:
        """Of being out if the target's Endurance is known, and otherwise of being down."""
        return self.odds.down if self.odds.out is None else self.odds.out

    @property
    def sort_key(self) -> tuple[Fraction, int]:
        return -self.probability, self.plan_index


class PlanRanking(NamedTuple):
    shortlist: tuple[RankedPlan, ...]  # the best first
    tried_count: int


def _build_shortlist(candidates: Collection[RankedPlan]) -> tuple[RankedPlan, ...]:
    """Keep a plan with several features only if it beats every plan with a subset of them."""

    def is_worthwhile(candidate: RankedPlan) -> bool:
        features = get_plan_features(candidate.plan)
        return sum(features) < 2 or all(
            candidate.probability > other.probability
            for other in candidates
            if other is not candidate and all(map(le, get_plan_features(other.plan), features, strict=True))
        )

    return tuple(sorted(filter(is_worthwhile, candidates), key=lambda candidate: candidate.sort_key))


def _list_in_evaluation_order(
    engagement: Engagement, plans: Sequence[AttackPlan], turn_count: int
) -> list[tuple[int, AttackPlan]]:
    """Return `plans` with their indexes. Raises InputError if the costliest is too large to calculate."""
    costliest = max(
        plans,
        key=lambda plan: (
            plan.options.burst,
            plan.attack_count,
            -plan.delay_turns,
            sum(get_plan_features(plan)),
        ),
    )
    turns = engagement.list_turns(costliest, turn_count)
    check_forecast_size(engagement.target, turns)
    indexed_plans = list(enumerate(plans))
    if not is_slow_forecast(engagement.target, turns):
        # It is the most likely winner, so the first partial ranking is seldom overturned.
        indexed_plans.insert(0, indexed_plans.pop(plans.index(costliest)))
    return indexed_plans


def iter_plan_rankings(
    engagement: Engagement, plans: Sequence[AttackPlan], turn_count: int
) -> Iterator[PlanRanking]:
    """Yield the ranking so far between time slices. The last one covers all of `plans`.

    Its shortlist has each plan without features, and the best plan for each combination of features.
    """
    best_by_group: dict[AttackPlan | PlanFeatures, RankedPlan] = {}
    ranking = PlanRanking((), 0)
    for plan_index, plan in _list_in_evaluation_order(engagement, plans, turn_count):
        odds = KnockoutOdds(Fraction(0), None)
        for turn_odds in iter_knockout_odds(engagement.target, engagement.list_turns(plan, turn_count)):
            odds = turn_odds or odds
            if ranking.shortlist:
                yield ranking
        candidate, features, shortlist = (
            RankedPlan(plan, plan_index, odds),
            get_plan_features(plan),
            ranking.shortlist,
        )
        group = features if any(features) else plan
        if group not in best_by_group or candidate.sort_key < best_by_group[group].sort_key:
            best_by_group[group] = candidate
            shortlist = _build_shortlist(best_by_group.values())
        ranking = PlanRanking(shortlist, ranking.tried_count + 1)
        yield ranking

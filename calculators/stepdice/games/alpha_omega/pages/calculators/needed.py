"""The minimum score, or the minimum bonus, that reaches a target probability."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from stepdice.formatting import format_decimal, format_percent, format_signed
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_KEYS
from stepdice.games.alpha_omega.pages.forms.rolls import ROLL_LAYOUTS
from stepdice.games.alpha_omega.rolls.checks import RollSpec, list_bonus_modifiers, resolve_dr
from stepdice.games.alpha_omega.rolls.pools import PoolRequest, build_pool
from stepdice.games.alpha_omega.rolls.requirements import (
    calculate_bonus_shortfall,
    calculate_probabilities_by_score,
)
from stepdice.games.alpha_omega.rule_data.pools import Bonus, Difficulty, Score
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.scalars import parse_fraction
from stepdice.ui.components.charts import render_line_chart
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session

_PERCENT_SPEC = FieldSpec(minimum=0, maximum=100)


@dataclass(frozen=True)
class Percent:
    probability: Fraction

    @classmethod
    def parse(cls, text: str) -> Self:
        percent = parse_fraction(text.removesuffix("%"), _PERCENT_SPEC)
        if not percent:
            raise ValueError("expected a chance above 0%")
        return cls(percent / 100)

    def __str__(self) -> str:
        return f"{format_decimal(100 * self.probability, 4)}%"


@dataclass(frozen=True, kw_only=True)
class RequirementInput(PoolRequest):
    percent: Percent
    dr: Difficulty
    score: Score = 1
    bonus: Bonus = 0


@dataclass(frozen=True)
class RequirementReply:
    dr: int
    lowest_score: int | None  # with the input's bonus
    lowest_bonus: int  # with the input's score
    success: Fraction  # with the input's score and bonus
    rulings: list[str]


@dataclass(frozen=True)
class RequirementResult(RequirementReply):
    probabilities_by_score: dict[int, Fraction]


def calculate_result(rules: Rulebook, requirement: RequirementInput) -> RequirementResult:
    dr, target_probability = (
        resolve_dr(rules, requirement.dr, requirement.check),
        requirement.percent.probability,
    )
    pool = build_pool(rules, requirement)
    roll = RollSpec(pool, pool.dice, list_bonus_modifiers(rules, requirement, requirement.bonus), [])
    probabilities = calculate_probabilities_by_score(rules, roll, dr)
    sufficient_scores = (
        score for score, probability in probabilities.items() if probability >= target_probability
    )
    return RequirementResult(
        dr=dr,
        lowest_score=next(sufficient_scores, None),
        lowest_bonus=requirement.bonus + calculate_bonus_shortfall(roll, dr, target_probability),
        success=roll.get_success_probability(dr),
        rulings=["r1-ties", *pool.rulings, "r7-shared-dice"],
        probabilities_by_score=probabilities,
    )


def render_result(rules: Rulebook, requirement: RequirementInput, result: RequirementResult) -> Child:
    scores, min_score = list(result.probabilities_by_score), result.lowest_score
    min_bonus = format_signed(result.lowest_bonus)
    goal = f"gives at least {requirement.percent} against DR\xa0{result.dr}"
    return (
        render_headline(f"Bonus {min_bonus}", f"{goal}. No score is high enough with your current bonus.")
        if min_score is None
        else render_headline(f"Score {min_score}", f"or a bonus of {min_bonus} {goal}"),
        render_statistics(
            (
                f"Score needed with bonus {format_signed(requirement.bonus)}",
                "None" if min_score is None else min_score,
            ),
            (f"Bonus needed with score {requirement.score}", min_bonus),
            ("Your chance now", format_percent(result.success)),
        ),
        render_line_chart(
            "Chance by score, with the whole pool",
            "Score",
            scores,
            {"Chance": list(result.probabilities_by_score.values())},
            None if min_score is None else scores.index(min_score),
        ),
        render_rules_used(rules, result.rulings, "dice-pools", "difficulty"),
    )


def render_requirement_form(session: Session) -> Child:
    keys = ("percent", "dr", "score", "steps", "check", "bonus", *CONDITION_KEYS, "quality")
    return render_form(session, bind_fields(session, RequirementInput, keys))


PAGE = CalculatorPage(
    title="Score or bonus needed",
    description="Find the lowest score or bonus that gives you the chance you want.",
    group="Checks",
    input_type=RequirementInput,
    example={"percent": 75, "dr": "average", "check": "skill", "score": 18, "bonus": 8},
    calculate=calculate_result,
    reply_type=RequirementReply,
    form_layouts=[
        *ROLL_LAYOUTS,
        FormLayout(
            RequirementInput,
            percent="Chance you want (%)",
            dr="Difficulty Rating",
            score="Your score",
            bonus="Your ranks and bonus",
        ),
    ],
    render_result=render_result,
    render_form=render_requirement_form,
)

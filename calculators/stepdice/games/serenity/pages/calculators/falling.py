"""The odds of landing from a fall without damage."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.dice.notation import Dice
from stepdice.formatting import format_decimal, format_percent
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.check_rolls import CheckRoll
from stepdice.games.serenity.health.hazards import (
    build_falling_roll,
    calculate_mean_falling_damage,
    find_falling_damage,
    get_falling_difficulty,
)
from stepdice.games.serenity.inputs.patients import CheckInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import build_actor_section, build_field_section
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import build_pool
from stepdice.games.serenity.rule_data.hazards import FALLING
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_line_chart
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html

_CHARTED_HEIGHT_COUNT = 8


@dataclass(frozen=True, kw_only=True)
class FallingInput(CheckInput):
    faller: ActorInput
    feet: Annotated[int, FieldSpec(minimum=0, maximum=10_000)]
    damage: Annotated[Dice | None, FieldSpec(rule="falling-damage")] = None


@dataclass(frozen=True, kw_only=True)
class FallingReply(CheckReply):
    unhurt: Fraction
    mean_damage: Fraction | None  # over all landings; None if the damage dice are unknown
    by_feet: dict[int, Fraction]


def calculate_result(rules: Rulebook, inputs: FallingInput) -> FallingReply:
    faller, falling = inputs.faller.to_actor(rules, inputs.house_rules), rules[FALLING]
    faller.require_able_to_act("cannot roll to land", "helpless-fall")
    spec = build_falling_roll(faller, inputs.faller.roll_options)
    pool = build_pool(spec)
    by_feet = {
        falling.feet * (index + 1): calculate_success_probability(pool, falling.get_difficulty(index))
        for index in range(_CHARTED_HEIGHT_COUNT)
    }
    if (difficulty := get_falling_difficulty(rules, inputs.feet)) is None:
        return FallingReply(unhurt=Fraction(1), mean_damage=Fraction(0), by_feet=by_feet)
    roll, dice = (
        CheckRoll("Roll", faller, spec, pool, difficulty),
        find_falling_damage(rules, inputs.feet) or inputs.damage,
    )
    failure_text = (
        f"You land badly: roll {dice} for damage."
        if dice
        else "You land badly. Look up the damage in the published rulebook."
    )
    return FallingReply(
        unhurt=roll.probability,
        mean_damage=(1 - roll.probability) * calculate_mean_falling_damage(faller, dice) if dice else None,
        by_feet=by_feet,
        next_roll=inputs.build_next_roll(roll, "You land unhurt.", failure_text),
        hopeless=roll.explain_hopeless_check("this drop"),
    )


def render_result(rules: Rulebook, inputs: FallingInput, result: FallingReply) -> Html:
    height_index = inputs.feet // rules[FALLING].feet - 1
    return render_check_report(
        rules,
        result,
        render_headline(format_percent(result.unhurt), f"to land unhurt from {inputs.feet:,} ft"),
        render_statistics(("Damage, on average", format_decimal(result.mean_damage)))
        if result.mean_damage
        else None,
        render_line_chart(
            "Chance of landing unhurt",
            "Drop (ft)",
            list(result.by_feet),
            {"Unhurt": list(result.by_feet.values())},
            height_index if 0 <= height_index < _CHARTED_HEIGHT_COUNT else None,
        ),
        rule_ids="falling part-of-a-fall falling-damage",
    )


PAGE = build_health_page(
    title="Falling",
    description="See your chance to land unhurt after a fall.",
    group="Hazards",
    character_path="faller.character",
    input_type=FallingInput,
    example={"faller": {"attribute": "d8", "skill": "d6"}, "feet": 20},
    calculate=calculate_result,
    reply_type=FallingReply,
    render_result=render_result,
    layouts={
        "feet": "Drop (ft)",
        "damage": FieldLayout(
            "Damage dice if you fail",
            hint="Look this up in the published rulebook.",
            replaces_book_table=True,
        ),
    },
    sections=[
        build_actor_section("faller", "You", ("Agility", "Athletics"), "house_rules"),
        build_field_section("The fall", "feet damage"),
    ],
)

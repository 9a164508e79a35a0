"""The odds of completing a complex action within a number of rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.inputs.rolls import RollInput
from stepdice.games.serenity.pages.components.rolls import render_pool, render_pool_modifiers
from stepdice.games.serenity.pages.forms.roll_layouts import ROLL_LAYOUTS
from stepdice.games.serenity.pages.forms.sections import SECTIONED_STYLE
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.odds import iter_completion_probabilities, list_complex_thresholds
from stepdice.games.serenity.rolls.pool import DicePool, build_pool
from stepdice.games.serenity.rule_data.rolls import Difficulty, resolve_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_line_chart
from stepdice.ui.components.results import render_headline, render_rule_list, render_statistics
from stepdice.ui.form_layout import ADVANCED, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.forms.sections import render_section
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session

_ROLLS_PER_PARTIAL_RESULT = 8


@dataclass(frozen=True)
class ComplexInput:
    roll: RollInput
    difficulty: Annotated[Difficulty, FieldSpec(maximum=60)]
    roll_count: Annotated[int, FieldSpec(key="rolls", minimum=1, maximum=40)] = 6
    progress: Annotated[int, FieldSpec(minimum=0, maximum=1000)] = 0
    botch_count: Annotated[int, FieldSpec(key="botches", minimum=0, maximum=20)] = 0
    house_rules: RollHouseRules = NO_HOUSE_RULES


@dataclass(frozen=True)
class ComplexReply:
    threshold: int
    still_needed: int
    finished: tuple[Fraction, ...]  # the cumulative probability after each roll


@dataclass(frozen=True)
class ComplexResult(ComplexReply):
    pool: DicePool


def iter_results(rules: Rulebook, complex_input: ComplexInput) -> Iterator[ComplexResult]:
    pool = build_pool(complex_input.roll.to_spec(apply_house_rules(rules, complex_input.house_rules)))
    progress, roll_count = complex_input.progress, complex_input.roll_count
    thresholds = list_complex_thresholds(rules, resolve_difficulty(rules, complex_input.difficulty))
    thresholds = thresholds[min(complex_input.botch_count, len(thresholds) - 1) :]
    finished: tuple[Fraction, ...] = ()
    for probability in iter_completion_probabilities(pool, thresholds, progress, roll_count):
        finished += (probability,)
        if len(finished) == roll_count or not len(finished) % _ROLLS_PER_PARTIAL_RESULT:
            yield ComplexResult(thresholds[0], max(0, thresholds[0] - progress), finished, pool)


def render_result(rules: Rulebook, complex_input: ComplexInput, result: ComplexResult) -> Child:
    roll_count = len(result.finished)
    return (
        render_headline(
            format_percent(result.finished[-1]), f"to finish within {format_count(roll_count, 'roll')}"
        )
        if result.still_needed
        else render_headline("Done", f"{complex_input.progress} reaches {result.threshold}"),
        render_pool(rules, result.pool),
        render_statistics(("Total to reach", result.threshold), ("Still needed", result.still_needed)),
        render_line_chart(
            "Chance of being done", "Rolls", range(1, roll_count + 1), {"Done": result.finished}
        ),
        render_pool_modifiers(rules, result.pool),
        render_rule_list(rules, ("complex-action", "complex-botches")),
    )


def render_form(session: Session) -> Child:
    job_fields = bind_fields(session, ComplexInput, "difficulty rolls progress botches house_rules")
    return render_field_grid(session, bind_fields(session, ComplexInput, "roll")), render_section(
        session, "The job", job_fields
    )


PAGE = CalculatorPage(
    title="Complex action",
    description="See how many rolls a long job will take.",
    group="Rolls",
    input_type=ComplexInput,
    example={"roll": {"attribute": "d8", "skill": "d6"}, "difficulty": "average"},
    calculate=iter_results,
    reply_type=ComplexReply,
    form_layouts=(
        *ROLL_LAYOUTS,
        FormLayout(
            ComplexInput,
            roll="Each roll",
            rolls="Rolls you can make",
            progress="Total so far",
            botches="Botches so far",
            house_rules=ADVANCED,
        ),
    ),
    render_result=render_result,
    render_form=render_form,
    style=SECTIONED_STYLE,
)

"""The odds of one roll against a difficulty."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.errors import InputError
from stepdice.formatting import format_percent
from stepdice.games.serenity.character.outside_effects import (
    apply_outside_steps,
    apply_plot_point_trait,
    list_difficulty_terms,
    list_outside_trait_options,
    list_plot_point_trait_options,
)
from stepdice.games.serenity.character.traits import Trait, resolve_trait, resolve_trait_names
from stepdice.games.serenity.inputs.rolls import RollInput
from stepdice.games.serenity.pages.components.rolls import (
    format_success_level,
    render_pool,
    render_pool_chat_buttons,
    render_pool_modifiers,
    render_pool_result,
)
from stepdice.games.serenity.pages.forms.roll_layouts import ROLL_LAYOUTS
from stepdice.games.serenity.rolls.house_rules import NO_HOUSE_RULES, RollHouseRules, apply_house_rules
from stepdice.games.serenity.rolls.odds import (
    build_total_distribution,
    calculate_botch_probability,
    calculate_reroll_probability,
    calculate_success_probability,
)
from stepdice.games.serenity.rolls.pool import DicePool, build_pool
from stepdice.games.serenity.rolls.results import (
    PoolResult,
    roll_pool,
    select_best_result,
    select_worst_result,
)
from stepdice.games.serenity.rule_data.rolls import (
    EXTRAORDINARY_MARGIN,
    Difficulty,
    format_difficulty,
    resolve_difficulty,
)
from stepdice.games.serenity.rule_data.traits import TraitLevel
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.results import (
    render_headline,
    render_modifiers,
    render_rule_list,
    render_statistics,
)
from stepdice.ui.form_layout import ADVANCED, DEFAULT_LAYOUT, FieldLayout, FormLayout
from stepdice.ui.html import Child, h
from stepdice.ui.pages import CalculatorPage
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_REROLL_TRAIT_ID = "things-go-smooth"
_LAST_ROLL: UiKey[tuple[DicePool, PoolResult] | None] = UiKey("last-roll", None)


@dataclass(frozen=True, kw_only=True)
class RollOddsInput(RollInput):
    difficulty: Difficulty
    others_traits: Annotated[
        tuple[str, ...], FieldSpec(options=list_outside_trait_options, max_length=20)
    ] = ()
    worse_of_two: Annotated[bool, FieldSpec(rule="things-dont-go-smooth")] = False
    reroll_level: Annotated[TraitLevel | None, FieldSpec(key="reroll", rule=_REROLL_TRAIT_ID)] = None
    plot_point_trait: Annotated[
        str | None, FieldSpec(options=list_plot_point_trait_options, rule="plot-point-bonus")
    ] = None
    house_rules: RollHouseRules = NO_HOUSE_RULES

    def __post_init__(self) -> None:
        if self.worse_of_two and self.reroll_level:
            raise InputError("reroll", "a roll keeps the worse of two results or the better, not both")
        super().__post_init__()

    @property
    def roll_count(self) -> int:
        return 2 if self.worse_of_two else 1


@dataclass(frozen=True)
class RollOddsReply:
    success: Fraction
    extraordinary: Fraction
    botch: Fraction
    difficulty: int


@dataclass(frozen=True)
class RollOddsResult(RollOddsReply):
    difficulty_terms: list[Modifier]
    pool: DicePool


def _can_reroll_botch(rules: Rulebook, level: TraitLevel) -> bool:
    trait = resolve_trait(rules, Trait(_REROLL_TRAIT_ID, level))
    return any(effect.allows_botch for effect in trait.effects.values())


def calculate_result(rules: Rulebook, roll_input: RollOddsInput) -> RollOddsResult:
    outside_traits = resolve_trait_names(rules, roll_input.others_traits)
    spec = roll_input.to_spec(apply_house_rules(rules, roll_input.house_rules))
    if roll_input.plot_point_trait:
        spec = apply_plot_point_trait(spec, roll_input.plot_point_trait)
    pool = build_pool(apply_outside_steps(spec, outside_traits))
    difficulty_terms = list_difficulty_terms(resolve_difficulty(rules, roll_input.difficulty), outside_traits)
    difficulty, roll_count = sum_modifiers(difficulty_terms), roll_input.roll_count
    success = calculate_success_probability(pool, difficulty) ** roll_count
    extraordinary = (
        calculate_success_probability(pool, difficulty + rules[EXTRAORDINARY_MARGIN]) ** roll_count
    )
    botch = 1 - (1 - calculate_botch_probability(pool)) ** roll_count
    if roll_input.reroll_level:
        allows_botch = _can_reroll_botch(rules, roll_input.reroll_level)
        mean_roll_count = 1 + calculate_reroll_probability(pool, difficulty, allows_botch)
        success, extraordinary = success * mean_roll_count, extraordinary * mean_roll_count
        botch = botch**2 if allows_botch else botch
    return RollOddsResult(
        success=success,
        extraordinary=extraordinary,
        botch=botch,
        difficulty=difficulty,
        difficulty_terms=difficulty_terms,
        pool=pool,
    )


def render_result(rules: Rulebook, roll_input: RollOddsInput, result: RollOddsResult) -> Child:
    pool, is_twice = result.pool, roll_input.worse_of_two
    goal = f"to succeed{' twice' if is_twice else ''} against {format_difficulty(rules, result.difficulty)}"
    goal += ", with a reroll if you need it" if roll_input.reroll_level else ""
    chart_title = "Chance of each total" + (
        ", on one of the rolls" if is_twice or roll_input.reroll_level else ""
    )
    return (
        render_headline(format_percent(result.success), goal),
        render_pool(rules, pool),
        render_statistics(
            ("Extraordinary", format_percent(result.extraordinary)), ("Botch", format_percent(result.botch))
        ),
        None
        if pool.is_empty
        else render_distribution_chart(chart_title, build_total_distribution(pool), target=result.difficulty),
        render_pool_modifiers(rules, pool),
        render_modifiers(rules, "Total needed", result.difficulty_terms)
        if len(result.difficulty_terms) > 1
        else None,
        render_rule_list(rules, ("basic-roll", "difficulty", "extraordinary-success", "botch-fails")),
    )


def _handle_roll(session: Session, event: UiEvent) -> None:
    roll_input = session.get_valid_input(RollOddsInput)
    odds, level = calculate_result(session.rules, roll_input), roll_input.reroll_level
    roll = select_worst_result(*[roll_pool(odds.pool, session.rng) for _ in range(roll_input.roll_count)])
    can_reroll = level and (not roll.is_botch or _can_reroll_botch(session.rules, level))
    if can_reroll and not roll.is_success(odds.difficulty):
        roll = select_best_result(roll, roll_pool(odds.pool, session.rng))
    session.ui[_LAST_ROLL] = (odds.pool, roll)


def render_roller(session: Session, roll_input: RollOddsInput, result: RollOddsResult) -> Child:
    if result.pool.is_empty:
        return None
    output = None
    if (last_roll := session.ui[_LAST_ROLL]) and last_roll[0] == result.pool:
        output = render_pool_result(
            last_roll[1], format_success_level(session.rules, last_roll[1], result.difficulty)
        )
    return h(
        "div.sd-roller",
        h("div.sd-row", render_button("Roll", "roll", style="sd-main"), h("output", output)),
        render_pool_chat_buttons(result.pool),
    )


PAGE = CalculatorPage(
    title="Roll odds",
    description="See the exact chance of a success, an extraordinary success and a botch.",
    group="Rolls",
    input_type=RollOddsInput,
    example={"attribute": "d8", "skill": "d6", "difficulty": "average"},
    calculate=calculate_result,
    reply_type=RollOddsReply,
    form_layouts=(
        *ROLL_LAYOUTS,
        FormLayout(
            RollOddsInput,
            attribute_steps=DEFAULT_LAYOUT,
            skill_steps=DEFAULT_LAYOUT,
            plot_points="Plot Points",
            others_traits=FieldLayout("Someone else’s trait applies", is_advanced=True),
            worse_of_two=FieldLayout("Roll twice and keep the worse", is_advanced=True),
            reroll=FieldLayout("Reroll a failure (Things Go Smooth)", placeholder="No", is_advanced=True),
            plot_point_trait=FieldLayout(
                "Major trait that changes Plot Points", placeholder="None", is_advanced=True
            ),
            house_rules=ADVANCED,
        ),
    ),
    render_result=render_result,
    render_result_footer=render_roller,
    handlers={"roll": _handle_roll},
)

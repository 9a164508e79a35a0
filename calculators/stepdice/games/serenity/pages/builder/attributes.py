"""The cards of the attributes, and of the values that derive from them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from stepdice.dice.notation import StepDie
from stepdice.formatting import format_signed
from stepdice.games.serenity.character.model import Attributes
from stepdice.games.serenity.character.point_buy import get_attribute_price
from stepdice.games.serenity.pages.builder.die_rows import PairedDie, render_die_control, render_step_preview
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.rolls.pool import DicePool, format_rated_dice
from stepdice.games.serenity.rule_data.characters import get_max_general_skill_die, get_min_attribute_die
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_issues, render_rule_link
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component


@cache_component
def _render_attribute_row(session: Session, name: str, die: StepDie | None, max_die: StepDie) -> Html:
    rules, path = session.rules, f"attributes.{name}"
    min_die, skill_die = get_min_attribute_die(rules), get_max_general_skill_die(rules)
    effective_die, preview = die or min_die, None
    if effective_die.maximum < max_die.maximum and (next_die := rules[LADDER].apply_steps(effective_die, 1)):
        price = get_attribute_price(rules, next_die) - get_attribute_price(rules, effective_die)
        preview = render_step_preview(rules, die, next_die, price, PairedDie(skill_die, f"skill {skill_die}"))
    element_id = session.get_element_id(path)
    control = render_die_control(rules, path, element_id, name.title(), name, die, min_die, die is None)
    return h("div.sd-die-row", control, preview, render_issues(session, path))


@cache_component
def render_attributes_card(session: Session, attributes: Attributes, max_die: StepDie) -> Html:
    rows = [_render_attribute_row(session, name, die, max_die) for name, die in vars(attributes).items()]
    aside = render_rule_link(session.rules, "attribute-costs", f"Up to {max_die}")
    return render_card(
        session, "attributes", "Attributes", render_issues(session, "attributes"), rows, aside=aside
    )


def _render_derived_value(rules: Rulebook, entry_id: str, value: Child, explanation: Child) -> Html:
    definition = h("dd", h("b", value), explanation and h("small", explanation))
    return h("div", h("dt", render_rule_link(rules, entry_id)), definition)


@lru_cache(maxsize=256)
def _render_derived_roll(rules: Rulebook, roll_id: str, pool: DicePool) -> Html:
    explanation = [
        [render_rule_link(rules, modifier.rule, modifier.label), f" {format_signed(modifier.amount)} "]
        for modifier in dict.fromkeys(pool.first.modifiers + pool.second.modifiers)
    ]
    return _render_derived_value(rules, roll_id, format_rated_dice(pool), explanation)


@cache_component
def render_derived_card(
    session: Session,
    life_point_terms: Sequence[Modifier],
    pools: Mapping[str, DicePool],
    has_advancement: bool,
) -> Html:
    rules = session.rules
    explanation = [
        [" + " if index else "", render_rule_link(rules, term.rule, term.label)]
        for index, term in enumerate(life_point_terms)
    ]
    values = h(
        "dl.sd-derived",
        _render_derived_value(rules, "life-points", sum_modifiers(life_point_terms), explanation),
        [_render_derived_roll(rules, roll_id, pool) for roll_id, pool in pools.items()],
    )
    return render_card(
        session, "derived", "Derived values", values, aside="With advancement" if has_advancement else None
    )

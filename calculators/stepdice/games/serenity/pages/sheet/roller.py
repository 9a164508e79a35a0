"""The rendering of the roller: its odds, its settings, its result, and the rows that open it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from stepdice.formatting import format_percent, format_signed
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.gear import UNARMED
from stepdice.games.serenity.character.traits import (
    TraitEffect,
    Traits,
    find_effects,
    list_toggles,
    list_trait_modifiers,
)
from stepdice.games.serenity.pages.components.rolls import (
    format_success_level,
    render_pool,
    render_pool_chat_buttons,
    render_pool_modifiers,
    render_pool_result,
)
from stepdice.games.serenity.pages.components.trait_effects import format_roll_effect
from stepdice.games.serenity.pages.sheet.roller_state import CompletedRoll, Rollable, Roller, RollerSettings
from stepdice.games.serenity.play.reducer import build_command_pool, can_reroll
from stepdice.games.serenity.rolls.odds import calculate_botch_probability, calculate_success_probability
from stepdice.games.serenity.rolls.plot_points import PlotPointRate
from stepdice.games.serenity.rolls.pool import DicePool, get_plot_die
from stepdice.games.serenity.rolls.requests import MAX_ACTIONS
from stepdice.games.serenity.rolls.results import add_plot_points
from stepdice.games.serenity.rule_data.rolls import (
    DIFFICULTIES,
    EXTRAORDINARY_MARGIN,
    LADDER,
    PENALIZED_ACTIONS,
    format_difficulty,
)
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.raw_input import to_raw_input
from stepdice.storage.links import encode_fragment
from stepdice.ui.components.controls import (
    render_button,
    render_check_box,
    render_panel,
    render_rule_link,
    render_select,
)
from stepdice.ui.components.results import render_note
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

IS_STEP_PANEL_OPEN = UiKey("roller-steps", False)

# User text cannot match this, because its angle brackets are escaped.
_ROLLER_PLACEHOLDER = h("template.sd-open-roll")
_MAX_STEPS = 6
_STEP_LABELS = {steps: format_signed(steps) for steps in range(_MAX_STEPS, -_MAX_STEPS - 1, -1)}
_ACTION_COUNT_LABELS = {count: str(count) for count in range(1, MAX_ACTIONS + 1)}


@lru_cache(maxsize=512)
def render_roll_row(
    rollable: Rollable, is_open: bool, dice: Html, details: str = "", style: str = ""
) -> Html:
    """Render the button that toggles the roller. If `is_open`, `insert_roller` puts the roller after it."""
    title = h("span", rollable.title, details and [" ", h("small", details)])
    button = render_button(
        [title, " ", dice], "open-roll", value=rollable, style="sd-roll", aria_expanded=str(is_open).lower()
    )
    return h(f"li.{style}", button, _ROLLER_PLACEHOLDER if is_open else None)


def render_situation_check_box(trait_effect: TraitEffect, is_active: bool) -> Html:
    """A lasting situation is saved with the character. Any other applies only to the open roller."""
    effect, duration = trait_effect.effect, trait_effect.effect.format_duration()
    details = h(
        "small",
        format_roll_effect(trait_effect),
        duration and f", for up to {duration}",
    )
    action = "toggle" if effect.is_lasting else "switch"
    return render_check_box(
        [effect.situation, " ", details], is_active, name="situations", value=trait_effect.key, data_do=action
    )


@cache_component
def _render_setting(session: Session, key: str, label: str, labels: Mapping[Any, str], value: object) -> Html:
    options = {str(option): option_label for option, option_label in labels.items()}
    element_id = session.get_element_id(f"roller.{key}")
    select = render_select(options, str(value), name=key, data_do="set-roll", id=element_id)
    return h("label.sd-field", h("span", label), select)


@lru_cache(maxsize=64)
def _build_difficulty_labels(rules: Rulebook, selected_difficulty: int) -> dict[int, str]:
    """The named difficulties come first. The other numbers are for an opponent's total."""
    numbers = sorted({selected_difficulty, *range(1, rules[DIFFICULTIES][-1].number + 1)})
    labels = {number: format_difficulty(rules, number) for number in numbers}
    return dict(sorted(labels.items(), key=lambda item: item[1].isdecimal()))


@lru_cache(maxsize=64)
def _build_plot_point_labels(
    rules: Rulebook, available_points: int, rate: PlotPointRate, selected_points: int
) -> dict[int, str]:
    """Offer the minimum price of each die. `selected_points` may have been chosen at another rate."""
    prices = {rate.calculate_cost(value) for value in range(1, len(rules[LADDER].dice) + 1)}
    labels = {0: "None"}
    for points in sorted({*prices, selected_points}):
        if 0 < points <= available_points:
            die = get_plot_die(rules, rate.calculate_value(points))
            labels[points] = f"{points}, for a {die}" if die else f"{points}, for no die"
    return labels


def _build_traded_stun_labels(rules: Rulebook) -> dict[int, str]:
    """The maximum raises an untrained skill to the largest die."""
    return {points: str(points) for points in range(len(rules[LADDER].dice) + 1)}


def _render_common_settings(session: Session, actor: Actor, roller: Roller, pool: DicePool) -> Html:
    rules, request, difficulty = actor.rules, roller.request, roller.get_difficulty(actor.rules)
    attribute_labels = {name: f"{name.title()} {die}" for name, die in actor.attributes.items()}
    settings: list[tuple[str, str, Mapping[Any, str], object]] = []
    if request.skill:
        settings.append(("attribute", "Attribute", attribute_labels, request.attribute))
    elif not (roller.rollable.request.second_attribute or request.category):
        labels = {"": "None"} | attribute_labels
        settings.append(("second_attribute", "Second attribute", labels, request.second_attribute))
    settings += [
        ("difficulty", "Difficulty", _build_difficulty_labels(rules, difficulty), difficulty),
        (
            "plot_points",
            "Plot Points to spend",
            _build_plot_point_labels(rules, actor.plot_points, pool.plot_point_rate, pool.plot_points),
            pool.plot_points,
        ),
    ]
    trades = [step for step in actor.find_roll_effects(request) if step.effect.target == "skill-per-stun"]
    if trades and not actor.injuries.is_out:
        label = f"Stun to take ({trades[0].trait.title})"
        settings.append(("stun_traded", label, rules[_build_traded_stun_labels], request.stun_traded))
    return h("div.sd-fields", [_render_setting(session, *setting) for setting in settings])


def _render_action_settings(session: Session, rules: Rulebook, settings: RollerSettings) -> Child:
    label = "Actions this turn" if rules[PENALIZED_ACTIONS] == "all" else "Which action of the turn"
    return (
        _render_setting(session, "skill_steps", "Skill steps", _STEP_LABELS, settings.skill_steps),
        _render_setting(session, "actions", label, _ACTION_COUNT_LABELS, settings.action_count),
    )


def _render_free_action_setting(traits: Traits, settings: RollerSettings) -> Html | None:
    trait_labels = ", ".join(modifier.label for modifier in list_trait_modifiers(traits, "free-action"))
    if not trait_labels or settings.action_count == 1:
        return None
    label = ["One of them is not an attack ", h("small", trait_labels)]
    return render_check_box(label, settings.has_free_action, name="free_action", data_do="set-roll")


@cache_component
def _render_step_panel(
    session: Session, rules: Rulebook, traits: Traits, settings: RollerSettings, has_skill: bool
) -> Html:
    def render_body() -> Child:
        fields = h(
            "div.sd-fields",
            _render_setting(
                session, "attribute_steps", "Attribute steps", _STEP_LABELS, settings.attribute_steps
            ),
            _render_action_settings(session, rules, settings) if has_skill else None,
        )
        return fields, _render_free_action_setting(traits, settings)

    title = "Steps and extra actions" if has_skill else "Steps"
    return render_panel(session, IS_STEP_PANEL_OPEN, title, render_body, "sd-more")


def _render_result(rules: Rulebook, roll: CompletedRoll, difficulty: int) -> Html:
    result = add_plot_points(rules, roll.result, roll.added_plot_points)
    bonus = f", with {format_signed(result.total - roll.result.total)} from Plot Points"
    return render_pool_result(
        result, [format_success_level(rules, result, difficulty), bonus if roll.added_plot_points else None]
    )


def _render_damage_link(actor: Actor, weapon_index: int, attack_total: int, defense_total: int) -> Html:
    weapons = actor.character.weapons
    raw_input = {
        "weapon": to_raw_input(weapons[weapon_index]) if weapon_index < len(weapons) else UNARMED,
        "attack_total": attack_total,
        "defense_total": defense_total,
        "attacker_traits": [
            trait.title for trait in actor.traits if trait.definition and find_effects([trait], "damage")
        ],
    }
    url = build_calculator_url("serenity.damage") + encode_fragment("serenity.damage", raw_input)
    return h("a", "Calculate the damage", href=url)


def _render_follow_ups(actor: Actor, roller: Roller, roll: CompletedRoll) -> Html | None:
    """Render what can follow a roll: Plot Points, a reroll and the damage. A botch limits it to a reroll."""
    rerolls = [
        render_button(use.effect.situation or use.trait.title, "use", value=use.key)
        for use in actor.list_remaining_uses()
        if can_reroll(use, roll.result) and (use.effect.allows_botch or not roll.result.is_botch)
    ]
    if roll.result.is_botch:
        return h("div.sd-row", rerolls) if rerolls else None
    rules, damage_link = actor.rules, None
    total = add_plot_points(rules, roll.result, roll.added_plot_points).total
    if (weapon_index := roller.rollable.weapon_index) is not None:
        damage_link = _render_damage_link(actor, weapon_index, total, roller.get_difficulty(rules))
    cost = roll.result.plot_point_rate.unit_cost
    bonus = add_plot_points(rules, roll.result, roll.added_plot_points + cost).total - total
    price = "a Plot Point" if cost == 1 else f"{cost} Plot Points"
    label = f"{format_signed(bonus)} for {price} ({actor.plot_points} left)"
    return h(
        "div.sd-row",
        render_button(label, "spend", disabled=actor.plot_points < cost, data_repeatable=True),
        rerolls,
        damage_link,
    )


@lru_cache(maxsize=256)
def _render_odds(rules: Rulebook, pool: DicePool, difficulty: int) -> Html:
    success, extraordinary = (
        format_percent(calculate_success_probability(pool, difficulty + margin))
        for margin in (0, rules[EXTRAORDINARY_MARGIN])
    )
    botch = format_percent(calculate_botch_probability(pool))
    details = h("small", f"Extraordinary {extraordinary} · Botch {botch}")
    description = h("span", f" to reach {format_difficulty(rules, difficulty)} ", details)
    return h("p.sd-odds", h("strong", success), description, aria_live="polite")


def _render_training_warning(rules: Rulebook) -> Html:
    link = render_rule_link(rules, "trained-only", "This skill needs training")
    return render_note(link, " at your table.", tone="warn")


def _render_roller(session: Session, actor: Actor, roller: Roller) -> Html:
    rules, request, roll = actor.rules, roller.request, roller.last_roll
    pool, difficulty = build_command_pool(actor, roller.command), roller.get_difficulty(rules)
    situated_actor = actor.with_situations(roller.situations)
    situations = [
        render_situation_check_box(step, situated_actor.is_effect_active(step))
        for step in list_toggles(actor.find_roll_effects(request))
    ]
    roll_button = render_button(
        "Roll", "roll", style="sd-main", disabled=pool.is_empty, id=session.get_element_id("roller.roll")
    )
    return h(
        "div.sd-rolling",
        _render_odds(rules, pool, difficulty),
        render_pool(rules, pool, "Dice"),
        _render_training_warning(rules) if actor.needs_training(request) else None,
        h("div.sd-switches", situations) if situations else None,
        h("div.sd-row", roll_button, h("output.sd-result", roll and _render_result(rules, roll, difficulty))),
        roll and _render_follow_ups(actor, roller, roll),
        _render_common_settings(session, actor, roller, pool),
        _render_step_panel(session, rules, actor.traits, roller.settings, bool(request.skill)),
        render_pool_modifiers(rules, pool),
        render_pool_chat_buttons(pool, roller.rollable.title),
        id=session.get_element_id("roller"),
    )


def insert_roller(session: Session, html: Html, actor: Actor, roller: Roller) -> Html:
    """Put the roller under its row in `html`, so that a change inside it invalidates no cached card."""
    before, placeholder, after = html.partition(_ROLLER_PLACEHOLDER)
    return Html(before + _render_roller(session, actor, roller) + after) if placeholder else html

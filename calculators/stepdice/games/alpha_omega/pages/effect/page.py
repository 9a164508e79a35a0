"""The Effect builder's page."""

from functools import partial
from random import Random

from stepdice.games.alpha_omega.effects.model import SavedEffect
from stepdice.games.alpha_omega.pages.components.roller import build_roll_handler, render_roller
from stepdice.games.alpha_omega.pages.components.rolls import render_roll_chat_buttons, roll_and_render_check
from stepdice.games.alpha_omega.pages.effect.cards import handle_print_cards, render_cards
from stepdice.games.alpha_omega.pages.effect.factors import (
    handle_select_band,
    handle_step_band,
    render_factors,
)
from stepdice.games.alpha_omega.pages.effect.result import (
    EffectReply,
    EffectResult,
    calculate_result,
    render_effect_result,
)
from stepdice.games.alpha_omega.pages.effect.wielder import (
    handle_copy_wielder,
    render_split_link,
    render_wielder_fields,
)
from stepdice.games.alpha_omega.pages.forms.dice_picker import handle_pick_die
from stepdice.games.alpha_omega.pages.forms.effects import EFFECT_LAYOUT
from stepdice.games.alpha_omega.pages.forms.rolls import ROLL_LAYOUTS
from stepdice.games.alpha_omega.pages.saves import EFFECT_SAVES
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_result_pane
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, h
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session


def _roll_and_render(rules: Rulebook, result: EffectResult, rng: Random) -> Child:
    return result.roll and roll_and_render_check(result.roll, result.dr, rng)


def _render_result_and_tools(session: Session, effect: SavedEffect, result: EffectResult) -> Child:
    roller = None
    if result.roll and effect.wielder:
        chat_buttons = render_roll_chat_buttons(result.roll, effect.name)
        roller = render_roller(session, chat_buttons, render_split_link(effect.wielder, result.dr))
    return render_effect_result(session.rules, result), roller


def render_builder(session: Session) -> Child:
    effect = session.evaluation.parsed_input or SavedEffect()
    calculation = session.get_latest_calculation(SavedEffect, EffectResult)
    result = calculation[1] if calculation and calculation[0] is effect else None
    form = h(
        "div.sd-form.sd-stack",
        h("div.sd-wide", render_field_grid(session, bind_fields(session, SavedEffect, "name"))),
        render_factors(session, effect, result),
        render_wielder_fields(session, effect.wielder),
    )
    return (
        h(
            "div.sd-split.sd-screen-only",
            render_result_pane(session, partial(_render_result_and_tools, session)),
            form,
        ),
        h(
            "div.sd-deck.sd-screen-only",
            render_field_grid(session, bind_fields(session, SavedEffect, "notes")),
        ),
        render_cards(
            session, effect, result.cost if result and not session.evaluation.input_issues else None
        ),
    )


PAGE = DocumentPage(
    title="Effect builder",
    description="Design an Effect, and see its DR, Wielding Time, Endurance cost and chance of success.",
    group="Characters",
    input_type=SavedEffect,
    example={
        "range": "< 10",
        "targets_or_area": "< 3",
        "damage_or_healing": "2d4*2",
        "wielder": {"score": 20, "bonus": 6},
    },
    calculate=calculate_result,
    reply_type=EffectReply,
    form_layouts=[*ROLL_LAYOUTS, EFFECT_LAYOUT],
    save_type=EFFECT_SAVES,
    render=render_builder,
    handlers={
        "band": handle_select_band,
        "nudge": handle_step_band,
        "pick-die": handle_pick_die,
        "take-wielder": handle_copy_wielder,
        "print-cards": handle_print_cards,
        "roll": build_roll_handler(SavedEffect, calculate_result, _roll_and_render),
    },
)

"""The card of Stun, Wounds, Shock and Plot Points, and of the checks that injuries make due."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from stepdice.formatting import format_signed
from stepdice.games.serenity.character.injuries import Injuries, calculate_wound_threshold
from stepdice.games.serenity.health.checks import RECURRING_CHECKS, DueCheck, build_check_request
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.sheet.dice_inputs import DiceInputs
from stepdice.games.serenity.pages.sheet.health_panels import render_healing_panel, render_hit_panel
from stepdice.games.serenity.pages.sheet.roller import render_roll_row
from stepdice.games.serenity.pages.sheet.roller_state import Rollable
from stepdice.games.serenity.rule_data.rolls import WOUND_PENALTY_STEPS, format_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_button, render_rule_link
from stepdice.ui.components.results import render_note
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, cache_component


@lru_cache(maxsize=256)
def _render_counter(rules: Rulebook, label: str, entry_id: str, value: int, action: str, path: str) -> Html:
    stepper = h(
        "div.sd-stepper",
        render_button("−", action, path, -1, aria_label=f"Lower {label}"),
        h("output", value, aria_label=label),
        render_button("+", action, path, 1, aria_label=f"Raise {label}"),
    )
    return h("div.sd-counter", h("span", render_rule_link(rules, entry_id, label)), stepper)


@lru_cache(maxsize=64)
def _render_life_bar(wounds: int, stun: int, life_points: int) -> Html:
    """Render one box for each Life Point, filled from the left with Wounds and then Stun."""
    boxes = [h("i.sd-wound")] * wounds + [h("i.sd-stun")] * stun + [h("i")] * life_points
    label = f"{wounds} Wounds and {stun} Stun, of {life_points} Life Points"
    return h("div.sd-life", boxes[:life_points], role="img", aria_label=label)


@lru_cache(maxsize=16)
def _render_thresholds(rules: Rulebook, life_points: int) -> Html:
    wound_threshold = calculate_wound_threshold(rules, life_points)
    return h(
        "small.sd-thresholds",
        [render_rule_link(rules, "wound-penalty", "Wound penalty"), f" at {wound_threshold} Wounds · "],
        [render_rule_link(rules, "passing-out", "may pass out"), f" at {life_points} Stun + Wounds · "],
        [render_rule_link(rules, "dying", "dying"), f" at {life_points} Wounds"],
    )


def _iter_condition_notes(dice_inputs: DiceInputs, injuries: Injuries, life_points: int) -> Iterator[Html]:
    rules = dice_inputs.rules
    if injuries.dead:
        link = render_rule_link(rules, "reviving")
        yield render_note(h("b", "Dead. "), link, " may still be possible.", tone="bad")
        return
    if dice_inputs.has_wound_penalty:
        text = f": {format_signed(rules[WOUND_PENALTY_STEPS])} steps on attributes. Rolls here count it."
        yield render_note(render_rule_link(rules, "wound-penalty"), text, tone="warn")
    elif injuries.wounds >= calculate_wound_threshold(rules, life_points):
        yield render_note(render_rule_link(rules, "painkillers"), " cancel the wound penalty.")
    if injuries.is_out:
        text = h("span", h("b", "Unconscious. "), "More Stun becomes ", render_rule_link(rules, "shock"), ".")
        wake_button = None if injuries.shock else render_button("Wake up", "mark", "unconscious", False)
        yield render_note(text, wake_button, tone="bad")
    if injuries.bleeding:
        buttons = (
            render_button("A turn passes", "bleed"),
            render_button("Bleeding stopped", "mark", "bleeding", False),
        )
        yield render_note(h("span", render_rule_link(rules, "bleeding")), buttons, tone="bad")


def _render_due_check(dice_inputs: DiceInputs, check: DueCheck, opened: Rollable | None) -> Html:
    rules, title, difficulty = dice_inputs.rules, check.title, check.difficulty
    request = build_check_request(RECURRING_CHECKS[check.kind], dice_inputs.to_actor())
    rollable = Rollable("tracks", f"Roll to {title[0].lower()}{title[1:]}", request, difficulty)
    outcome_buttons = [
        render_button(
            label, "check", check.kind, [difficulty, succeeded], aria_label=f"{title}: {label.lower()}"
        )
        for label, succeeded in (("Succeeded", True), ("Failed", False))
    ]
    description = f": Endurance against {format_difficulty(rules, difficulty)}, once each {check.every}."
    return h(
        "div.sd-note.sd-bad.sd-due",
        h("span", h("b", render_rule_link(rules, check.rule, title)), description),
        h("ul.sd-rolls", render_roll_row(rollable, rollable == opened, h("b", difficulty))),
        h("div.sd-row", outcome_buttons),
    )


@cache_component
def render_health_card(
    session: Session,
    dice_inputs: DiceInputs,
    injuries: Injuries,
    life_points: int,
    plot_points: int,
    walk_speed: int,
    due_checks: Sequence[DueCheck],
    opened: Rollable | None,
) -> Html:
    rules = session.rules
    return render_card(
        session,
        "tracks",
        [render_rule_link(rules, "life-points"), f" {life_points}"],
        _render_life_bar(injuries.wounds, injuries.stun, life_points),
        _render_thresholds(rules, life_points),
        h(
            "div.sd-counters",
            _render_counter(rules, "Stun", "", injuries.stun, "hurt", "stun"),
            _render_counter(rules, "Wounds", "", injuries.wounds, "hurt", "wounds"),
            _render_counter(rules, "Shock", "shock", injuries.shock, "hurt", "shock"),
            _render_counter(rules, "Plot Points", "plot-points", plot_points, "plot", ""),
        ),
        h(
            "div.sd-conditions",
            _iter_condition_notes(dice_inputs, injuries, life_points),
            [_render_due_check(dice_inputs, check, opened) for check in due_checks],
        ),
        h(
            "div.sd-side-panels",
            render_hit_panel(session, dice_inputs.abilities.traits),
            render_healing_panel(session, dice_inputs, injuries),
        ),
        aside=[
            render_rule_link(rules, "movement", "Walks"),
            f" {walk_speed} ft",
        ],
    )

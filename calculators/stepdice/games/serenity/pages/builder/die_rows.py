"""A die's stepper, and the preview of its next step: the price, and the change in the odds."""

from functools import lru_cache
from typing import NamedTuple

from stepdice.dice.notation import StepDie
from stepdice.formatting import format_percent
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rolls.pool import RollSpec, build_pool
from stepdice.games.serenity.rule_data.rolls import DIFFICULTIES, LADDER
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_die_stepper, render_rule_link
from stepdice.ui.components.die_shapes import render_dice
from stepdice.ui.html import Html, h, render_fragment

# Average and Hard, unless house rules change the chart.
_PREVIEWED_DIFFICULTIES = slice(1, 3)


class PairedDie(NamedTuple):
    """The other die of the roll whose odds a preview shows."""

    die: StepDie
    label: str


@lru_cache(maxsize=256)
def _format_probabilities(rules: Rulebook, paired_die: StepDie, die: StepDie | None) -> tuple[str, ...]:
    pool = build_pool(RollSpec(rules, paired_die, die))
    rows = rules[DIFFICULTIES][_PREVIEWED_DIFFICULTIES]
    return tuple([format_percent(calculate_success_probability(pool, row.number)) for row in rows])


@lru_cache(maxsize=512)
def render_step_preview(
    rules: Rulebook,
    die: StepDie | None,
    next_die: StepDie,
    price: int,
    paired: PairedDie,
    label: str = "Next:",
) -> Html:
    odds = [
        f"{row.name} " + "→".join(dict.fromkeys(percentages))
        for row, *percentages in zip(
            rules[DIFFICULTIES][_PREVIEWED_DIFFICULTIES],
            _format_probabilities(rules, paired.die, die),
            _format_probabilities(rules, paired.die, next_die),
            strict=True,
        )
    ]
    return render_fragment(
        h("small.sd-next-cost", f"{label} {next_die} costs {price}"),
        " ",
        h("small.sd-next-odds", f"{' · '.join(odds)}, with {paired.label}"),
    )


@lru_cache(maxsize=64)
def _list_die_names(rules: Rulebook, min_die: StepDie, is_optional: bool) -> tuple[str, ...]:
    ladder = rules[LADDER]
    names = tuple([str(die) for die in ladder.dice[ladder.get_step_index(min_die) - 1 :]])
    return ("", *names) if is_optional else names


@lru_cache(maxsize=512)
def render_die_control(
    rules: Rulebook,
    path: str,
    element_id: str,
    label: str,
    entry_id: str,
    die: StepDie | None,
    min_die: StepDie,
    is_optional: bool = True,
) -> Html:
    """Render a label and a stepper, which goes below `min_die` only if `die` is already below it."""
    die_names = _list_die_names(rules, die if die and die.maximum < min_die.maximum else min_die, is_optional)
    output = h("output", render_dice(die, "—"), id=element_id, tabindex=-1, aria_label=f"{label} die")
    return render_fragment(
        h("span.sd-die-name", render_rule_link(rules, entry_id, label)),
        render_die_stepper(path, label, die_names, str(die or ""), output),
    )

"""The odds of an attack's damage, and of what that damage does to the target."""

from fractions import Fraction
from functools import lru_cache
from math import ceil

from stepdice.formatting import format_decimal, format_percent
from stepdice.games.serenity.combat.attack import AttackAction, build_margin_distribution
from stepdice.games.serenity.combat.damage_distribution import (
    MAX_SUMMED_DAMAGE,
    build_damage_distribution,
    repeat_damage_distribution,
)
from stepdice.games.serenity.combat.knockout_odds import DamageForecast
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_statistics
from stepdice.ui.html import Child, Html, h, render_leaf

_MAX_COLUMN_COUNT, _MAX_ROW_COUNT = 5, 7
_SHADE_COUNT = 4


def _divide_into_bins(maximum: int, max_bin_count: int) -> tuple[int, list[str]]:
    """Return the bin size, and the bins' labels. 0 has its own bin; 1 to `maximum` share the others."""
    size = ceil(maximum / (max_bin_count - 1)) or 1
    bounds = [(start, min(start + size - 1, maximum)) for start in range(1, maximum + 1, size)]
    return size, ["0", *[str(start) if start == end else f"{start}–{end}" for start, end in bounds]]


@lru_cache(maxsize=32)
def render_damage_table(rules: Rulebook, action: AttackAction) -> Html:
    """Render a heat map of the damage of `action`, with Stun in the columns and Wounds in the rows."""
    damage = build_damage_distribution(
        action.parameters.damage_spec, build_margin_distribution(rules, action)
    )
    roll_count = action.roll_count
    unit = "attack" if roll_count == 1 else "round of the burst"
    if roll_count > 1 and max([0, *damage.stun, *damage.wounds]) * roll_count <= MAX_SUMMED_DAMAGE:
        damage, unit = repeat_damage_distribution(damage, roll_count), "burst"
    counts = damage.counts_by_damage
    stun_bin_size, column_labels = _divide_into_bins(max([stun for stun, _ in counts]), _MAX_COLUMN_COUNT)
    wound_bin_size, row_labels = _divide_into_bins(max([wounds for _, wounds in counts]), _MAX_ROW_COUNT)
    cell_counts = [[0] * len(column_labels) for _ in row_labels]
    for (stun, wounds), count in counts.items():
        cell_counts[-(-wounds // wound_bin_size)][-(-stun // stun_bin_size)] += count
    max_count = max(map(max, cell_counts))

    def render_cell(count: int) -> Html:
        shade = -(-_SHADE_COUNT * count // max_count)
        return (
            render_leaf(f"td.sd-shade-{shade}", format_percent(count, damage.denominator))
            if count
            else render_leaf("td", "")
        )

    header = h(
        "thead",
        h("tr", h("td"), h("th", "Stun", colspan=len(column_labels), scope="colgroup")),
        h(
            "tr",
            h("th", "Wounds", scope="col"),
            [render_leaf("th", label, scope="col") for label in column_labels],
        ),
    )
    rows = [
        h("tr", render_leaf("th", label, scope="row"), map(render_cell, row))
        for label, row in zip(row_labels, cell_counts, strict=True)
    ]
    return h(
        "table.sd-table.sd-spread",
        h("caption", f"Damage from one {unit}, misses included"),
        header,
        h("tbody", rows),
    )


def list_injury_statistics(
    rules: Rulebook,
    wound_penalty: Fraction | None,
    down: Fraction | None,
    out: Fraction | None,
    dying: Fraction | None,
) -> list[tuple[Child, Child]]:
    """Return the arguments of `render_statistics` for the probabilities that are not None."""
    statistics = [
        ("wound-penalty", "Wound penalty", wound_penalty),
        ("when-to-pass-out", "Damage reaches Life Points", down),
        ("passing-out", "Passes out", out),
        ("dying", "Dying", dying),
    ]
    return [
        (render_rule_link(rules, rule, label), format_percent(probability))
        for rule, label, probability in statistics
        if probability is not None
    ]


def render_damage_forecast(
    rules: Rulebook, forecast: DamageForecast, hit_probability: Fraction | None = None
) -> Html:
    return render_statistics(
        None if hit_probability is None else ("Hit", format_percent(hit_probability)),
        ("Average Stun", format_decimal(forecast.mean_stun)),
        ("Average Wounds", format_decimal(forecast.mean_wounds)),
        *list_injury_statistics(rules, forecast.wound_penalty, forecast.down, forecast.out, forecast.dying),
    )

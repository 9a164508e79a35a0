"""The card of traits in play: their situations, their uses, their checks and the turns that they cost."""

from collections.abc import Collection, Iterator, Mapping

from stepdice.games.serenity.character.traits import ResolvedTrait, TraitEffect, Traits, find_effects
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.descriptions import (
    render_trait_heading,
    render_trait_text,
)
from stepdice.games.serenity.pages.components.trait_effects import render_price_buttons
from stepdice.games.serenity.pages.sheet.roller import render_roll_row, render_situation_check_box
from stepdice.games.serenity.pages.sheet.roller_state import Rollable
from stepdice.games.serenity.play.pending_checks import build_trait_check
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, cache_component

# By the target of a "lost-turns" effect: its trigger, and the unit of its amount.
_LOST_TIME_LABELS = {
    "combat-start": ("At the start of a fight", "turn"),
    "flash": ("Start a flash", "turn"),
    "faint-minutes": ("Faint", "minute"),
}


def _render_check(trait_effect: TraitEffect, opened: Rollable | None) -> Html:
    check, interval = build_trait_check(trait_effect), trait_effect.effect.format_duration()
    rollable = Rollable("traits", check.title, check.request, check.difficulty)
    details = interval and f"Every {interval}"
    return h("ul.sd-rolls", render_roll_row(rollable, rollable == opened, h("b", check.difficulty), details))


def _render_prices(use: TraitEffect, plot_points: int) -> Html:
    name = use.effect.situation or use.trait.title
    caption = h("div", f"{name}, for this many Plot Points:") if len(use.effect.prices) > 1 else None
    return h("div", caption, h("div.sd-row", render_price_buttons(use, plot_points)))


def _render_use_button(use: TraitEffect, use_count: int, plot_points: int) -> Html:
    max_count = use.effect.amount
    is_used_up = use_count >= max_count
    button = (
        _render_prices(use, 0 if is_used_up else plot_points)
        if use.effect.prices
        else render_button(use.effect.situation or "Use", "use", value=use.key, disabled=is_used_up)
    )
    return h("div.sd-row", button, h("small", f"{use_count} of {max_count} this session"))


def _iter_controls(
    trait: ResolvedTrait,
    situations: Collection[str],
    use_counts: Mapping[str, int],
    opened: Rollable | None,
    plot_points: int,
) -> Iterator[Html]:
    for step in find_effects([trait], "steps"):
        if step.effect.is_lasting:
            yield render_situation_check_box(step, step.is_active(situations))
    for damage in find_effects([trait], "recurring-damage", "stun"):
        label = f"One turn of exposure: {damage.effect.dice or damage.effect.amount} Stun"
        yield h("div.sd-row", render_button(label, "suffer", value=damage.key))
    for use in (uses := find_effects([trait], "limited-uses")):
        yield _render_use_button(use, use_counts.get(use.key, 0), plot_points)
    for use in find_effects([trait], "paid-use"):
        if use.effect.prices:
            yield _render_prices(use, plot_points)
    for check in find_effects([trait], "difficulty", "check"):
        yield _render_check(check, opened)
    for loss in find_effects([trait], "lost-turns"):
        # A use of the trait triggers its flash, which then needs no button of its own.
        if (target := loss.effect.target) in _LOST_TIME_LABELS and not (uses and target == "flash"):
            cause, unit = _LOST_TIME_LABELS[target]
            label = f"{cause}: lose {loss.effect.dice or loss.effect.amount} {unit}s"
            yield h("div.sd-row", render_button(label, "lose", value=loss.key))


@cache_component
def _render_trait(
    session: Session,
    trait_key: str,
    trait: ResolvedTrait,
    situations: Collection[str],
    use_counts: Mapping[str, int],
    opened: Rollable | None,
    plot_points: int,
) -> Html:
    controls = _iter_controls(trait, situations, use_counts, opened, plot_points)
    return h(
        "li", render_trait_heading(session.rules, trait), render_trait_text(session.rules, trait), controls
    )


@cache_component
def render_traits_card(
    session: Session,
    traits: Traits,
    situations: Collection[str],
    use_counts: Mapping[str, int],
    opened: Rollable | None,
    plot_points: int,
) -> Html:
    rows = []
    for trait in traits:
        prefix = f"{trait.key}:"
        rows.append(
            _render_trait(
                session,
                trait.key,
                trait,
                [key for key in situations if key.startswith(prefix)],
                {key: count for key, count in use_counts.items() if key.startswith(prefix)},
                opened if opened and find_effects([trait], "difficulty") else None,
                plot_points if any(effect.prices for effect in trait.effects.values()) else 0,
            )
        )
    return render_card(
        session, "traits", "Traits", h("ul.sd-plain-list", rows) if rows else h("small", "None.")
    )

"""The sheet's card of Wielding ranks and of the saved Effects that the character knows."""

from functools import lru_cache
from typing import NamedTuple

from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_count
from stepdice.games.alpha_omega.character.model import MAX_EFFECT_COUNT, Character, KnownEffect
from stepdice.games.alpha_omega.character.ranks import find_ranks_key
from stepdice.games.alpha_omega.effects.costs import EffectCost, calculate_effect_cost
from stepdice.games.alpha_omega.pages.components.editable_rows import add_entry, is_row_edited
from stepdice.games.alpha_omega.pages.saves import EFFECT_SAVES, parse_saved_effect
from stepdice.games.alpha_omega.pages.sheet.cards import render_card
from stepdice.games.alpha_omega.pages.sheet.result import SheetResult
from stepdice.games.alpha_omega.pages.sheet.rolls import EffectTarget, render_roll_panel
from stepdice.games.alpha_omega.pages.sheet.rows import render_item_row, render_ranks_row, render_rows
from stepdice.games.alpha_omega.rule_data.effects import list_intention_options, list_source_options
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.paths import join_path
from stepdice.storage.store import get_key_kind, parse_stored_save
from stepdice.ui.components.controls import render_button, render_panel
from stepdice.ui.components.save_list import filter_saves
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_IS_PICKER_OPEN = UiKey("add-effect", False)
_EFFECT_FILTER = UiKey("effect-filter", "")
_IS_RANKS_PANEL_OPEN = UiKey("wielding-ranks", False)


class _EffectSummary(NamedTuple):
    name: str
    description: str
    cost: EffectCost | None = None  # None if the save is missing or invalid


@lru_cache(maxsize=256)
def _summarize_effect(rules: Rulebook, key: str, stored_text: str | None) -> _EffectSummary:
    if stored_text is None or get_key_kind(key) != EFFECT_SAVES.kind:
        return _EffectSummary("Missing Effect", "It is not saved in this browser. Import its file.")
    if (save := parse_stored_save(key, stored_text)).error:
        return _EffectSummary("Unreadable Effect", save.error)
    try:
        cost = calculate_effect_cost(rules, parse_saved_effect(rules, save.state))
    except InputError, NoResult:
        return _EffectSummary(save.name, "Correct it in the Effect builder.")
    description = f"DR {cost.dr}"
    if cost.wielding_time is not None:
        description += f" · {format_count(cost.wielding_time, 'segment')} · {cost.endurance} Endurance"
    return _EffectSummary(save.name, description, cost)


def handle_add_effect(session: Session, event: UiEvent) -> None:
    """`event.value` is the key of a saved Effect."""
    add_entry(session, "effects", {"effect": event.value}, "source")
    session.ui[_IS_PICKER_OPEN] = False


def _render_builder_link(text: str, key: str = "") -> Html:
    fragment = key and f"#id={key.partition('/')[2]}"
    return h("a", text, href=build_calculator_url(EFFECT_SAVES.kind) + fragment)


def _render_effect_row(
    session: Session, character: Character, sheet: SheetResult, path: str, known: KnownEffect
) -> Html:
    stored_text = session.store.texts.get(known.effect)
    name, description, cost = _summarize_effect(session.rules, known.effect, stored_text)
    editor = None
    if is_row_edited(session, path):
        link = stored_text and _render_builder_link("Open in the Effect builder", known.effect)
        fields = bind_fields(session, KnownEffect, "source intention", path)
        editor = render_fragment(render_field_grid(session, fields), link and h("div", link))
    has_move = cost is not None and path in sheet.moves
    roll_panel = None
    if cost:
        target = EffectTarget(name, cost.dr, cost.endurance, sheet.endurance)
        roll_panel = render_roll_panel(session, character, sheet, path, target)
    phrases = (
        name,
        description,
        " and ".join(filter(None, (known.source, known.intention))),
        None if character.wielding_quality else "Choose the Quality to roll, below",
    )
    return render_item_row(
        session, path, phrases, has_move, sheet.rolls_by_move.get(path), editor, roll_panel
    )


def _render_picker(session: Session, character: Character) -> Child:
    known_keys = {known.effect for known in character.effects.values()}
    filter_box, saves = filter_saves(session, EFFECT_SAVES.kind, _EFFECT_FILTER)
    is_full = len(character.effects) >= MAX_EFFECT_COUNT
    buttons = [
        render_button(
            save.name, "add-effect", value=save.key, aria_label=f"Add {save.name}", disabled=is_full
        )
        for save in saves
        if not save.error and save.key not in known_keys
    ]
    hint = h("small", "Design an Effect in the ", _render_builder_link("Effect builder"), " to list it here.")
    return filter_box, h("div.sd-row", buttons) if buttons else None, hint


@cache_component
def _render_ranks_panel(
    session: Session, source_ranks: dict[str, int | None], intention_ranks: dict[str, int | None]
) -> Child:
    groups = (
        ("Sources", "source_ranks", source_ranks, list_source_options),
        ("Intentions", "intention_ranks", intention_ranks, list_intention_options),
    )

    def render_groups() -> Child:
        return [
            h(
                "fieldset.sd-group",
                h("legend", title),
                [
                    render_ranks_row(session, join_path(key, find_ranks_key(ranks_by_name, name)), name)
                    for name in session.rules[options]
                ],
            )
            for title, key, ranks_by_name, options in groups
        ]

    items = (*source_ranks.items(), *intention_ranks.items())
    summary = ", ".join(f"{name} {ranks}" for name, ranks in items if ranks)
    title = h("span", "Ranks in Sources and Intentions", h("small", f" {summary}"))
    return (
        h("div.sd-screen-only", render_panel(session, _IS_RANKS_PANEL_OPEN, title, render_groups)),
        h("p.sd-print-only", summary) if summary else None,
    )


def render_effects_card(session: Session, character: Character, sheet: SheetResult) -> Html:
    rows = [
        _render_effect_row(session, character, sheet, join_path("effects", effect_id), known)
        for effect_id, known in character.effects.items()
    ]
    quality_fields = bind_fields(session, Character, "wielding_quality")
    picker = render_panel(
        session, _IS_PICKER_OPEN, "Add a saved Effect", lambda: _render_picker(session, character)
    )
    return render_card(
        "Effects",
        render_rows(rows, "If your character is a wielder, list their Effects here."),
        h("div.sd-screen-only", render_field_grid(session, quality_fields))
        if rows or session.state.get("wielding_quality")
        else None,
        _render_ranks_panel(session, character.source_ranks, character.intention_ranks),
        h("div.sd-screen-only", picker),
    )

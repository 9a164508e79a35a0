"""The character sheet's page."""

from stepdice.games.alpha_omega.character.model import Character, Skill
from stepdice.games.alpha_omega.pages.components.editable_rows import handle_add_entry
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_LAYOUT
from stepdice.games.alpha_omega.pages.forms.house_rules import HOUSE_RULES_LAYOUTS, render_house_rules_panel
from stepdice.games.alpha_omega.pages.forms.rolls import CHECK_LABELS, RESISTANCE_FIELD, WEAPON_LAYOUT
from stepdice.games.alpha_omega.pages.saves import CHARACTER_SAVES
from stepdice.games.alpha_omega.pages.sheet.cards import (
    render_core_scores_card,
    render_derived_scores_card,
    render_status_card,
)
from stepdice.games.alpha_omega.pages.sheet.effects import handle_add_effect, render_effects_card
from stepdice.games.alpha_omega.pages.sheet.equipment import render_gear_card, render_weapons_card
from stepdice.games.alpha_omega.pages.sheet.references import EffectReferences
from stepdice.games.alpha_omega.pages.sheet.result import SheetReply, SheetResult, calculate_result
from stepdice.games.alpha_omega.pages.sheet.rolls import handle_close_roll, handle_hold_die, handle_roll_move
from stepdice.games.alpha_omega.pages.sheet.skills import handle_add_listed_skill, render_skills_card
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Options
from stepdice.ui.components.controls import render_button
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, h
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session

_CARD_RENDERERS = (
    render_status_card,
    render_core_scores_card,
    render_derived_scores_card,
    render_skills_card,
    render_weapons_card,
    render_effects_card,
    render_gear_card,
)


def _list_tag_options(rules: Rulebook) -> Options:
    return {"": "Same as its field"} | {tag: CHECK_LABELS[tag] for tag in ("mental", "coercion")}


def render_sheet(session: Session) -> Child:
    name_field = h(
        "div.sd-identity.sd-screen-only",
        render_field_grid(session, bind_fields(session, Character, "name species")),
    )
    if (calculation := session.get_latest_calculation(Character, SheetResult)) is None:
        return name_field, render_button("Clear the scores", "remove", "scores")
    character, sheet = calculation
    return h(
        "div.sd-stack.sd-omega-sheet",
        name_field,
        h("h2.sd-print-only", character.name) if character.name else None,
        h("p.sd-print-only", character.species) if character.species else None,
        h("div.sd-sheet-cards", [render(session, character, sheet) for render in _CARD_RENDERERS]),
        h("div.sd-screen-only", render_field_grid(session, bind_fields(session, Character, "notes"))),
        h("p.sd-print-only.sd-written", character.notes),
        h(
            "div.sd-screen-only",
            render_house_rules_panel(session),
        ),
    )


PAGE = DocumentPage(
    title="Character sheet",
    description="Keep a character’s scores, skills, gear and Effects, and tap any dice pool to roll it.",
    group="Characters",
    input_type=Character,
    example={},
    calculate=calculate_result,
    reply_type=SheetReply,
    form_layouts=[
        CONDITION_LAYOUT,
        *HOUSE_RULES_LAYOUTS,
        WEAPON_LAYOUT,
        FormLayout(
            Character,
            species=FieldLayout(placeholder="Choose…"),
            resistance=RESISTANCE_FIELD,
            bleeding="Bleeding Rate",
            wielding_quality=FieldLayout("Quality to roll for Effects", placeholder="Choose…"),
        ),
        FormLayout(
            Skill,
            listed="Listed skill",
            quality=FieldLayout(placeholder="Choose…"),
            tag=FieldLayout("Kind of skill", options=_list_tag_options),
        ),
    ],
    save_type=CHARACTER_SAVES,
    references=EffectReferences(),
    render=render_sheet,
    handlers={
        "add-entry": handle_add_entry,
        "add-listed-skill": handle_add_listed_skill,
        "add-effect": handle_add_effect,
        "roll-move": handle_roll_move,
        "hold-die": handle_hold_die,
        "close-roll": handle_close_roll,
    },
)

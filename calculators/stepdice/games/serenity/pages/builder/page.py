"""The character builder's page. It passes each cached card only the values that the card shows."""

from stepdice.games.serenity.character.abilities import list_life_point_terms
from stepdice.games.serenity.character.advancement import filter_discount_traits
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.pages.builder.attributes import render_attributes_card, render_derived_card
from stepdice.games.serenity.pages.builder.budgets import render_budget_bar, render_checks_card
from stepdice.games.serenity.pages.builder.gear import handle_edit_gear, render_gear_card
from stepdice.games.serenity.pages.builder.gear_picker import GEAR_PICKER
from stepdice.games.serenity.pages.builder.identity import render_identity_card
from stepdice.games.serenity.pages.builder.skill_pickers import SKILL_PICKER, SPECIALTY_PICKER
from stepdice.games.serenity.pages.builder.skills import handle_step_and_prune, render_skills_card
from stepdice.games.serenity.pages.builder.start_bar import handle_generate_character, render_start_bar
from stepdice.games.serenity.pages.builder.trait_picker import TRAIT_PICKER
from stepdice.games.serenity.pages.builder.traits import render_traits_card
from stepdice.games.serenity.pages.character_common.cards import handle_jump, render_notes_card
from stepdice.games.serenity.pages.character_common.exports import EXPORT_HANDLERS
from stepdice.games.serenity.pages.character_common.picker import build_picker_handlers
from stepdice.games.serenity.pages.character_common.printing import render_printed_sheet
from stepdice.games.serenity.pages.character_common.starters import NEW_CHARACTER, handle_select_starter
from stepdice.games.serenity.pages.forms.character_layouts import CHARACTER_LAYOUTS
from stepdice.games.serenity.pages.importer.review import IMPORT_HANDLERS
from stepdice.games.serenity.pages.save_types import CHARACTER_SAVE_TYPE
from stepdice.games.serenity.rule_data.characters import HEROIC_LEVELS, SKILL_CAP_APPLIES, TRAIT_LIMITS_APPLY
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.games.serenity.summaries import CreationDetails, CreationSummary, summarize_creation
from stepdice.ui.html import Child, h
from stepdice.ui.pages import DocumentPage
from stepdice.ui.runtime.session import Session

_PICKERS = {
    "skill": SKILL_PICKER,
    "specialty": SPECIALTY_PICKER,
    "asset": TRAIT_PICKER,
    "complication": TRAIT_PICKER,
    "weapons": GEAR_PICKER,
    "armor": GEAR_PICKER,
    "gear": GEAR_PICKER,
}


def _render_cards(session: Session, character: Character, details: CreationDetails) -> Child:
    actor, rules, abilities = details.actor, details.actor.rules, details.starting_abilities
    max_die = rules[HEROIC_LEVELS][details.level].max_die
    identity_card = render_identity_card(
        session,
        character.level,
        [reminder.message for reminder in details.reminders if reminder.field == "level"],
        character.house_rules,
        any(entry.kind != "earned" for entry in character.advancement),
    )
    attributes_card = render_attributes_card(session, character.attributes, max_die)
    traits_card = render_traits_card(
        session,
        character.traits,
        [reminder for reminder in details.reminders if reminder.field.startswith("traits.")],
        [(key, skill.title, name) for key, skill in abilities.skills.items() for name in skill.specialties],
        rules[TRAIT_LIMITS_APPLY],
    )
    derived_card = render_derived_card(
        session,
        list_life_point_terms(rules, actor.attributes, actor.traits),
        details.derived_pools,
        bool(character.advancement),
    )
    skills_card = render_skills_card(
        session,
        character.skills,
        abilities.attributes,
        filter_discount_traits(abilities.traits),
        max_die if rules[SKILL_CAP_APPLIES] else rules[LADDER].dice[-1],
    )
    gear_card = render_gear_card(
        session, character.weapons, character.armor, character.gear, details.finances, details.level
    )
    return (
        h("div", identity_card, attributes_card, traits_card, derived_card),
        h("div.sd-tall", skills_card),
        h("div", gear_card),
        h("div", render_notes_card(session)),
        h("div", render_checks_card(session, details)),
    )


def _render_builder(session: Session) -> Child:
    if not (calculation := session.get_latest_calculation(Character, CreationDetails)):
        return None
    character, details = calculation
    screen = h(
        "div.sd-screen-only.sd-character",
        render_start_bar(session),
        render_budget_bar(details),
        h("div.sd-halves", _render_cards(session, character, details)),
    )
    return screen, render_printed_sheet(session, details.actor, details.level, details.finances)


PAGE = DocumentPage(
    title="Character builder",
    description="Make a character by spending points on attributes, skills and traits.",
    group="Characters",
    input_type=Character,
    example=NEW_CHARACTER,
    calculate=summarize_creation,
    reply_type=CreationSummary,
    form_layouts=CHARACTER_LAYOUTS,
    render=_render_builder,
    handlers={
        **build_picker_handlers(_PICKERS),
        **EXPORT_HANDLERS,
        **IMPORT_HANDLERS,
        "step": handle_step_and_prune,
        "edit-gear": handle_edit_gear,
        "jump": handle_jump,
        "starter": handle_select_starter,
        "draw": handle_generate_character,
    },
    save_type=CHARACTER_SAVE_TYPE,
)

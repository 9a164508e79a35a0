"""The pickers that add a skill or a specialty."""

from stepdice.games.serenity.character.abilities import build_untrained_skill, is_same_specialty
from stepdice.games.serenity.character.model import (
    MAX_SKILLS,
    MAX_SPECIALTIES,
    Character,
    Skill,
    require_capacity,
)
from stepdice.games.serenity.pages.character_common.cards import IS_SPECIALTY_PANEL_OPEN
from stepdice.games.serenity.pages.character_common.picker import (
    Picker,
    PickerOption,
    build_custom_title,
    build_option,
    get_normalized_query,
)
from stepdice.games.serenity.rule_data.characters import get_max_general_skill_die, get_min_specialty_die
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.games.serenity.rule_data.skills import SKILLS, find_skill, get_skill_key
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue, join_path
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session


def _build_general_skill_options(rules: Rulebook) -> list[PickerOption]:
    return [
        build_option(
            skill.title,
            h("div.sd-rule-text", Html(rules.get_entry(skill.id).html)),
            {"Add": [skill.title, ""]},
            (skill.title, *skill.aliases),
            skill.other_specialties,
        )
        for skill in rules[SKILLS].values()
        if not skill.hidden
    ]


def _build_all_specialty_options(rules: Rulebook) -> list[PickerOption]:
    return [
        build_option(
            [specialty, " ", h("small", skill.title)],
            None,
            {"Add": [skill.title, specialty]},
            (f"{specialty} ({skill.title})", specialty),
        )
        for skill in rules[SKILLS].values()
        if not skill.hidden
        for specialty in skill.specialties
    ]


def _list_skill_options(session: Session, picker_name: str) -> list[PickerOption]:
    """Specialties far outnumber the general skills, so they are listed only for a query."""
    options = session.rules[_build_general_skill_options]
    return options + session.rules[_build_all_specialty_options] if get_normalized_query(session) else options


def _list_specialty_options(session: Session, picker_name: str) -> list[PickerOption]:
    skill_name = picker_name.partition(":")[2]
    definition = find_skill(session.rules, skill_name)
    bought_names = session.get_input(Character).skills.get(skill_name, Skill()).specialties
    return [
        build_option(specialty, None, {"Add": [skill_name, specialty]}, (specialty,))
        for specialty in (definition.specialties if definition else ())
        if not any(is_same_specialty(specialty, bought_name) for bought_name in bought_names)
    ]


def _build_custom_skill_option(session: Session, picker_name: str, query: str) -> PickerOption:
    title = build_custom_title(query, "a home-made general skill")
    return build_option(title, None, {"Add": [query, ""]}, (query,))


def _build_custom_specialty_option(session: Session, picker_name: str, query: str) -> PickerOption:
    title = build_custom_title(query, "your own specialty")
    return build_option(title, None, {"Add": [picker_name.partition(":")[2], query]}, (query,))


def _add_specialty(session: Session, skill_name: str, skill: Skill, specialty: str) -> str:
    """Add `specialty` unless `skill` has a spelling of it, and return the path of its die."""
    session.ui[IS_SPECIALTY_PANEL_OPEN.with_suffix(skill_name)] = True
    bought_name = next((name for name in skill.specialties if is_same_specialty(name, specialty)), None)
    path = join_path("skills", skill_name, "specialties", bought_name or specialty)
    if bought_name is None:
        require_capacity(len(skill.specialties), MAX_SPECIALTIES, "specialties of one skill")
        session.state.set(path, str(get_min_specialty_die(session.rules)))
    return path


def _add_skill(session: Session, picker_name: str, value: JsonValue) -> None:
    """`value` is `[skill, specialty]`. A specialty raises its general skill to the die that it requires."""
    rules, skills = session.rules, session.get_input(Character).skills
    picked_name, specialty = value
    key = get_skill_key(rules, picked_name)
    name = next((name for name in skills if get_skill_key(rules, name) == key), None)
    if name is None:
        require_capacity(len(skills), MAX_SKILLS, "skills")
        name = build_untrained_skill(rules, picked_name).title
    skill, path = skills.get(name, Skill()), join_path("skills", name, "die")
    required_die = get_max_general_skill_die(rules) if specialty else rules[LADDER].dice[0]
    if skill.die is None or skill.die.maximum < required_die.maximum:
        session.state.set(path, str(required_die))
    if specialty:
        path = _add_specialty(session, name, skill, specialty)
    session.outbox.request_focus(session.get_element_id(path))


SKILL_PICKER = Picker(_list_skill_options, _build_custom_skill_option, _add_skill)
SPECIALTY_PICKER = Picker(_list_specialty_options, _build_custom_specialty_option, _add_skill)

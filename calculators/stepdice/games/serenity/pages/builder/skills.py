"""The card of the general skills and their specialties."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.character.model import Skill
from stepdice.games.serenity.character.point_buy import get_skill_price, list_specialty_costs
from stepdice.games.serenity.character.traits import Traits
from stepdice.games.serenity.pages.builder.die_rows import PairedDie, render_die_control, render_step_preview
from stepdice.games.serenity.pages.builder.skill_pickers import SKILL_PICKER, SPECIALTY_PICKER
from stepdice.games.serenity.pages.character_common.cards import (
    IS_SPECIALTY_PANEL_OPEN,
    MAX_INLINE_SPECIALTIES,
    render_card,
)
from stepdice.games.serenity.pages.character_common.picker import render_picker, render_picker_button
from stepdice.games.serenity.rule_data.characters import get_max_general_skill_die, get_min_specialty_die
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.games.serenity.rule_data.skills import SKILLS, SkillDefinition, find_skill, get_skill_key
from stepdice.modifiers import sum_modifiers
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path, split_path
from stepdice.ui.components.controls import render_button, render_issues, render_panel, render_rule_link
from stepdice.ui.handlers.edit_handlers import handle_step
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_UNTRAINED_SKILL = Skill()
_IS_TRAINED_FILTER_ON = UiKey("only-learned", False)


def _iter_specialty_rows(
    session: Session, name: str, skill: Skill, paired: PairedDie, discount_traits: Traits, max_die: StepDie
) -> Iterator[Html]:
    rules = session.rules
    for specialty, die in skill.specialties.items():
        path, preview = join_path("skills", name, "specialties", specialty), None
        if die.maximum < max_die.maximum and (next_die := rules[LADDER].apply_steps(die, 1)):
            cost, next_cost = (
                sum_modifiers(list_specialty_costs(rules, discount_traits, name, specialty, priced_die))
                for priced_die in (die, next_die)
            )
            preview = render_step_preview(rules, die, next_die, next_cost - cost, paired)
        element_id = session.get_element_id(path)
        yield h(
            "div.sd-die-row.sd-specialty",
            render_die_control(rules, path, element_id, specialty, "", die, get_min_specialty_die(rules)),
            preview,
            render_issues(session, path),
            id=session.get_element_id(f"{path}.row"),
        )


def _render_skill_preview(
    rules: Rulebook, name: str, die: StepDie | None, paired: PairedDie, discount_traits: Traits
) -> Html | None:
    """At the general skill's limit, the next step is a specialty. Past the limit, there is none."""
    ladder, max_die = rules[LADDER], get_max_general_skill_die(rules)
    if die == max_die:
        next_die = get_min_specialty_die(rules)
        price = sum_modifiers(list_specialty_costs(rules, discount_traits, name, "", next_die))
        return render_step_preview(rules, die, next_die, price, paired, "Next: specialty")
    if (step_index := ladder.get_step_index(die)) > ladder.get_step_index(max_die):
        return None
    next_die = ladder.dice[step_index]
    price = get_skill_price(rules, next_die) - get_skill_price(rules, die)
    return render_step_preview(rules, die, next_die, price, paired)


@cache_component
def _render_skill(
    session: Session,
    name: str,
    skill: Skill,
    attribute: str,
    attribute_die: StepDie,
    discount_traits: Traits,
    max_specialty_die: StepDie | None,
) -> Html:
    """`max_specialty_die` is None if `skill` has no specialties, so that the row does not depend on it."""
    rules, ladder, path = session.rules, session.rules[LADDER], join_path("skills", name, "die")
    definition, paired = find_skill(rules, name), PairedDie(attribute_die, attribute.title())
    title, entry_id = (definition.title, definition.id) if definition else (name, "")
    control = render_die_control(
        rules, path, session.get_element_id(path), title, entry_id, skill.die, ladder.dice[0]
    )
    preview = specialties = specialty_picker = None
    if max_specialty_die:
        iter_rows = partial(
            _iter_specialty_rows, session, name, skill, paired, discount_traits, max_specialty_die
        )
        count, key = len(skill.specialties), IS_SPECIALTY_PANEL_OPEN.with_suffix(name)
        is_inline = count <= MAX_INLINE_SPECIALTIES
        specialties = (
            iter_rows() if is_inline else render_panel(session, key, f"{count} specialties", iter_rows)
        )
    else:
        preview = _render_skill_preview(rules, name, skill.die, paired, discount_traits)
    if ladder.get_step_index(skill.die) >= ladder.get_step_index(get_max_general_skill_die(rules)):
        picker_name = f"specialty:{name}"
        specialty_picker = (
            render_picker_button(
                session, picker_name, "Add a specialty", f"Add a specialty of {title}", "sd-quiet"
            ),
            render_picker(session, SPECIALTY_PICKER, picker_name, f"Find or name a specialty of {title}"),
        )
    return h(
        "div.sd-skill" if skill.die or skill.specialties else "div.sd-skill.sd-unlearned",
        h("div.sd-die-row", control, preview, render_issues(session, path)),
        specialties,
        specialty_picker,
        id=session.get_element_id(f"{path}.row"),
    )


@lru_cache(maxsize=16)
def _list_rows(rules: Rulebook, saved_names: tuple[str, ...], is_filtered: bool) -> list[tuple[str, str]]:
    """Return each row's skill name and usual attribute, in alphabetical order."""
    saved_keys = {get_skill_key(rules, name) for name in saved_names}
    untrained_names = [
        skill.title
        for skill in rules[SKILLS].values()
        if not (is_filtered or skill.hidden or skill.id in saved_keys)
    ]
    return [
        (name, (find_skill(rules, name) or SkillDefinition).attribute)
        for name in sorted([*saved_names, *untrained_names], key=normalize_name)
    ]


@cache_component
def render_skills_card(
    session: Session,
    skills: Mapping[str, Skill],
    attribute_dice: Mapping[str, StepDie],
    discount_traits: Traits,
    max_specialty_die: StepDie,
) -> Html:
    rules, is_filtered = session.rules, session.ui[_IS_TRAINED_FILTER_ON]
    rows = []
    for name, attribute in _list_rows(rules, tuple(skills), is_filtered):
        skill = skills.get(name, _UNTRAINED_SKILL)
        max_die = max_specialty_die if skill.specialties else None
        rows.append(
            _render_skill(
                session, name, skill, attribute, attribute_dice[attribute], discount_traits, max_die
            )
        )
    limit = f"Up to {get_max_general_skill_die(rules)}, then specialties"
    return render_card(
        session,
        "skills",
        "Skills",
        h(
            "div.sd-row",
            render_picker_button(session, "skill", "Find or add a skill", "Find or add a skill or specialty"),
            render_button(
                "Only skills I have",
                "flip",
                _IS_TRAINED_FILTER_ON.name,
                aria_pressed=str(is_filtered).lower(),
            ),
        ),
        render_picker(session, SKILL_PICKER, "skill", "Find one, or name a skill of your own"),
        render_issues(session, "skills"),
        rows,
        aside=render_rule_link(rules, "skill-costs", limit),
    )


def handle_step_and_prune(session: Session, event: UiEvent) -> None:
    """Step a value, then remove the mappings under `skills` that the step left empty."""
    handle_step(session, event)
    if (keys := split_path(event.path))[0] == "skills":
        for path in (join_path("skills", keys[1], "specialties"), join_path("skills", keys[1]), "skills"):
            if session.state.get(path) == {}:
                session.state.set(path, None)

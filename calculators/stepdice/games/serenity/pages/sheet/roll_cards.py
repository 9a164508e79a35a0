"""The cards that list what the character can roll: attributes, skills and combat actions."""

from collections.abc import Iterable, Iterator, Sequence

from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.abilities import Abilities, ResolvedSkill, build_untrained_skill
from stepdice.games.serenity.character.gear import UNARMED, WeaponChoice, resolve_weapon
from stepdice.games.serenity.character.validation import format_weapon_reminder
from stepdice.games.serenity.combat.requests import (
    DODGE,
    INNATE_DEFENSE,
    select_attack_request,
    select_defense_request,
)
from stepdice.games.serenity.pages.character_common.cards import (
    IS_SPECIALTY_PANEL_OPEN,
    MAX_INLINE_SPECIALTIES,
    render_card,
)
from stepdice.games.serenity.pages.character_common.lists import pair_with_paths
from stepdice.games.serenity.pages.character_common.weapon_type import render_weapon_type_prompt
from stepdice.games.serenity.pages.components.gear import format_weapon_summary
from stepdice.games.serenity.pages.sheet.dice_inputs import DiceInputs
from stepdice.games.serenity.pages.sheet.gear_reminders import render_gear_reminders
from stepdice.games.serenity.pages.sheet.roller import render_roll_row
from stepdice.games.serenity.pages.sheet.roller_state import Rollable
from stepdice.games.serenity.rolls.pool import format_rated_dice
from stepdice.games.serenity.rolls.requests import RollRequest, build_derived_request
from stepdice.games.serenity.rule_data.characters import DERIVED_ROLLS
from stepdice.games.serenity.rule_data.skills import SkillDefinition
from stepdice.names import normalize_name
from stepdice.ui.components.controls import render_panel
from stepdice.ui.components.die_shapes import render_dice
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_IS_UNTRAINED_PANEL_OPEN = UiKey("untrained", False)


@cache_component
def _render_effective_dice(
    session: Session, title: str, request: RollRequest, dice_inputs: DiceInputs
) -> Html:
    """They count wounds, armor and lasting situations. `title` only identifies the cached instance."""
    return h("b", format_rated_dice(dice_inputs.to_actor().build_pool(request)))


def _render_pool_row(
    session: Session, dice_inputs: DiceInputs, rollable: Rollable, opened: Rollable | None, details: str = ""
) -> Html:
    dice = _render_effective_dice(session, rollable.title, rollable.request, dice_inputs)
    return render_roll_row(rollable, rollable == opened, dice, details)


@cache_component
def render_attributes_card(session: Session, dice_inputs: DiceInputs, opened: Rollable | None) -> Html:
    rules, attribute_rows, derived_rows = dice_inputs.rules, [], []
    for name, die in dice_inputs.abilities.attributes.items():
        rollable = Rollable("attributes", name.title(), RollRequest(name))
        attribute_rows.append(render_roll_row(rollable, rollable == opened, render_dice(die)))
    for roll in rules[DERIVED_ROLLS].values():
        if not roll.hidden:
            rollable = Rollable("attributes", roll.title, build_derived_request(rules, roll.id))
            derived_rows.append(_render_pool_row(session, dice_inputs, rollable, opened))
    return render_card(
        session,
        "attributes",
        "Attributes",
        h("ul.sd-rolls.sd-pairs", attribute_rows),
        h("ul.sd-rolls.sd-pairs.sd-stacked", derived_rows, aria_label="Derived rolls"),
    )


@cache_component
def _render_skill(
    session: Session, title: str, skill: ResolvedSkill, specialties: Sequence[str], opened: Rollable | None
) -> Child:
    attribute = (skill.definition or SkillDefinition).attribute

    def render_row(specialty: str) -> Html:
        rollable = Rollable("skills", specialty or title, RollRequest(attribute, title, specialty))
        dice = render_dice(skill.get_die(specialty), "—")
        return render_roll_row(rollable, rollable == opened, dice, style="sd-specialty" if specialty else "")

    if len(specialties) <= MAX_INLINE_SPECIALTIES:
        return map(render_row, ["", *specialties])
    panel = render_panel(
        session,
        IS_SPECIALTY_PANEL_OPEN.with_suffix(title),
        f"{len(specialties)} specialties",
        lambda: h("ul.sd-rolls", map(render_row, specialties)),
    )
    return render_row(""), h("li", panel)


def _render_skill_list(
    session: Session, skills: Iterable[tuple[ResolvedSkill, list[str]]], opened: Rollable | None
) -> Html:
    """Each of `skills` is a skill with its specialties."""
    opened_title = opened.request.skill if opened else None
    rows = [
        _render_skill(
            session, skill.title, skill, specialties, opened if skill.title == opened_title else None
        )
        for skill, specialties in sorted(skills, key=lambda pair: normalize_name(pair[0].title))
    ]
    return h("ul.sd-rolls", rows)


@cache_component
def render_skills_card(session: Session, abilities: Abilities, opened: Rollable | None) -> Html:
    actor = DiceInputs(session.rules, abilities).to_actor()
    trained: list[tuple[ResolvedSkill, list[str]]] = []
    untrained: list[tuple[ResolvedSkill, list[str]]] = []
    for skill in actor.list_skills():
        specialties = actor.list_specialties(skill)
        (trained if skill.die or specialties else untrained).append((skill, specialties))
    untrained_panel = render_panel(
        session,
        _IS_UNTRAINED_PANEL_OPEN,
        "Untrained skills",
        lambda: _render_skill_list(session, untrained, opened),
    )
    return render_card(
        session,
        "skills",
        "Skills",
        _render_skill_list(session, trained, opened),
        untrained_panel if untrained else None,
        aside="Tap one to roll it",
    )


def _iter_combat_rolls(
    actor: Actor, weapon_choices: Sequence[WeaponChoice]
) -> Iterator[tuple[Rollable, str]]:
    """Yield each roll with its details."""
    rules = actor.rules
    yield Rollable("fighting", "Initiative", build_derived_request(rules, "initiative")), ""
    weapons = [resolve_weapon(rules, choice) for choice in weapon_choices]
    if not any(weapon.type == "unarmed" for weapon in weapons):
        weapons.append(resolve_weapon(rules, UNARMED))
    for index, weapon in enumerate(weapons):
        request = select_attack_request(actor, weapon, weapon.is_hand_to_hand)
        inferred_skill = "" if weapon.skill else build_untrained_skill(rules, request.skill).title
        details = " · ".join(filter(None, (format_weapon_summary(weapon), inferred_skill)))
        yield Rollable("fighting", weapon.title, request, weapon_index=index), details
    yield Rollable("fighting", "Dodge", DODGE), "Takes an action"
    yield Rollable("fighting", "Block", select_defense_request(actor, "block")), "Takes an action"
    yield Rollable("fighting", "Innate defense", INNATE_DEFENSE), "Takes no action"


@cache_component
def render_combat_card(
    session: Session, dice_inputs: DiceInputs, weapons: Sequence[WeaponChoice], opened: Rollable | None
) -> Html:
    rows = [
        _render_pool_row(session, dice_inputs, rollable, opened, details)
        for rollable, details in _iter_combat_rolls(dice_inputs.to_actor(), weapons)
    ]
    prompts = [
        render_weapon_type_prompt(session, path, resolve_weapon(session.rules, choice))
        for path, choice in pair_with_paths(session, "weapons", weapons)
    ]
    reminders = render_gear_reminders(
        format_weapon_reminder(resolve_weapon(session.rules, choice)) for choice in weapons
    )
    return render_card(session, "fighting", "In a fight", h("ul.sd-rolls", rows), reminders, prompts)

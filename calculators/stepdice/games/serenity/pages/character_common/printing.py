"""The printed sheet. Its sections are flowing text, so that long content cannot overflow a box."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from stepdice.dice.notation import StepDie
from stepdice.formatting import format_count, format_signed
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.abilities import ResolvedSkill
from stepdice.games.serenity.character.advancement import AdvancementResult
from stepdice.games.serenity.character.finances import Finances
from stepdice.games.serenity.character.gear import (
    ArmorChoice,
    GearItem,
    WeaponChoice,
    resolve_armor,
    resolve_weapon,
)
from stepdice.games.serenity.character.model import AdvancementEntry
from stepdice.games.serenity.character.traits import Traits, find_effects
from stepdice.games.serenity.health.checks import list_due_checks
from stepdice.games.serenity.pages.character_common.descriptions import (
    CONDITION_LABELS,
    format_amount,
    render_house_rules,
    render_trait_heading,
    render_trait_text,
)
from stepdice.games.serenity.pages.components.gear import format_armor_summary, format_weapon_summary
from stepdice.games.serenity.rolls.pool import format_rated_dice
from stepdice.games.serenity.rule_data.characters import ATTRIBUTES, DERIVED_ROLLS, HEROIC_LEVELS
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.summaries import build_derived_pools
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.outbox import Notice
from stepdice.ui.runtime.session import Session, UiEvent, cache_component

_ROOT_SELECTOR = "div.sd-print-only.sd-printed"
_COUNTER_LABELS = ("Life Points", "Stun", "Wounds", "Shock", "Plot Points", "Credits", "Advancement")
_BLANK_LINE_COUNTS = {"Assets": 5, "Complications": 5, "Weapons": 3, "Armor": 2, "Gear": 4, "Notes": 3}
# The printed sheet is blank while this is on display, which is until the user's next event.
_BLANK_SHEET_NOTICE = Notice("good", "Printing gives a blank sheet until you close this.")


@lru_cache(maxsize=256)
def _render_box(label: str, value: str) -> Html:
    return h("div", h("dt", label), h("dd", value))


def _render_boxes(labels_and_values: Iterable[tuple[str, object]]) -> Html:
    return h("dl.sd-boxes", [_render_box(label, str(value)) for label, value in labels_and_values])


@lru_cache(maxsize=1024, typed=True)
def _render_line(label: str, value: StepDie | str = "", style: str = "") -> Html:
    return h(f"li.{style}", h("span", label), " ", h("b", str(value)))


def _render_section(title: str, lines: Sequence[Html]) -> Html | None:
    return h("section", h("h3", title), h("ul", lines)) if lines else None


@lru_cache(maxsize=256)
def _render_skill(skill: ResolvedSkill) -> Html:
    specialties = [_render_line(name, die, "sd-specialty") for name, die in skill.specialties.items()]
    return render_fragment(_render_line(skill.title, skill.die or "—"), specialties)


@cache_component
def _render_skills(session: Session, skills: Mapping[str, ResolvedSkill]) -> Child:
    sorted_skills = sorted(skills.values(), key=lambda skill: normalize_name(skill.title))
    return _render_section(
        "Skills", [_render_skill(skill) for skill in sorted_skills if skill.die or skill.specialties]
    )


@cache_component
def _render_attributes(session: Session, attributes: Mapping[str, StepDie]) -> Html:
    return _render_boxes((name.title(), die) for name, die in attributes.items())


@cache_component
def _render_derived_rolls(session: Session, attributes: dict[str, StepDie], traits: Traits) -> Child:
    rolls = session.rules[DERIVED_ROLLS]
    pools = build_derived_pools(Actor.from_dice(session.rules, attributes, traits))
    lines = [_render_line(rolls[roll_id].title, format_rated_dice(pool)) for roll_id, pool in pools.items()]
    return _render_section("Derived rolls", lines)


def _render_item(title: str, summary: str) -> Html:
    return h("li.sd-prose", h("b", title), " ", summary)


@cache_component
def _render_equipment(
    session: Session,
    weapon_choices: Sequence[WeaponChoice],
    armor_choices: Sequence[ArmorChoice],
    stowed_titles: Collection[str],
    gear: Sequence[GearItem],
) -> Child:
    weapons = [resolve_weapon(session.rules, choice) for choice in weapon_choices]
    armor = [resolve_armor(session.rules, choice) for choice in armor_choices]
    armor_lines = [
        _render_item(
            item.title + (" (not worn)" if item.title in stowed_titles else ""), format_armor_summary(item)
        )
        for item in armor
    ]
    gear_lines = [_render_line(item.name, "" if item.count == 1 else f"× {item.count:,}") for item in gear]
    return (
        _render_section(
            "Weapons", [_render_item(item.title, format_weapon_summary(item)) for item in weapons]
        ),
        _render_section("Armor", armor_lines),
        _render_section("Gear", gear_lines),
    )


@cache_component
def _render_traits(session: Session, traits: Traits) -> Child:
    rules = session.rules
    lines = [
        h("li.sd-prose", render_trait_heading(rules, trait), render_trait_text(rules, trait))
        for trait in traits
    ]
    return _render_section("Traits", lines)


@cache_component
def _render_advancement(
    session: Session, entries: Sequence[AdvancementEntry], results: Sequence[AdvancementResult]
) -> Child:
    lines = [
        _render_line(result.label + (entry.note and f": {entry.note}"), format_signed(result.points))
        for entry, result in zip(entries, results, strict=True)
    ]
    return _render_section("Advancement", lines)


def _render_counters(actor: Actor, finances: Finances) -> Html:
    """A zero leaves its box empty, to be filled in by hand."""
    injuries, credits = actor.injuries, finances.current_credits
    values = (
        actor.life_points,
        injuries.stun or "",
        injuries.wounds or "",
        injuries.shock or "",
        actor.plot_points,
        "" if credits is None else format_amount(credits),
        actor.advancement_points or "",
    )
    return _render_boxes(zip(_COUNTER_LABELS, values, strict=True))


def _iter_injury_conditions(actor: Actor) -> Iterator[str]:
    injuries = actor.injuries
    if injuries.dead:
        yield CONDITION_LABELS["dead"]
        return
    for name, label in CONDITION_LABELS.items():
        if injuries.is_out if name == "unconscious" else getattr(injuries, name):
            yield label
    if actor.has_wound_penalty:
        yield "Wound penalty"
    if injuries.burns:
        yield f"{format_count(injuries.burns, 'Wound')} from burns"
    for check in list_due_checks(actor):
        yield f"{check.title}: {check.difficulty}"


def _iter_trait_conditions(actor: Actor) -> Iterator[str]:
    """Yield each toggled situation and each spent use."""
    for step in find_effects(actor.traits, "steps") if actor.situations else ():
        if step.key in actor.situations:
            suffix = "" if actor.is_effect_active(step) else " (off)"
            yield f"{step.trait.label}: {step.effect.situation}{suffix}"
    use_counts = actor.character.trait_uses
    for use in find_effects(actor.traits, "limited-uses") if use_counts else ():
        if count := use_counts.get(use.key):
            yield f"{use.trait.label}: {count} of {use.effect.amount} used"


def _render_conditions(actor: Actor) -> Html | None:
    conditions = " · ".join([*_iter_injury_conditions(actor), *_iter_trait_conditions(actor)])
    return h("p", h("strong", "Condition. "), conditions) if conditions else None


@cache_component
def _render_filled_sheet(session: Session, actor: Actor, level_id: str, finances: Finances) -> Html:
    character = actor.character
    subtitles = (
        session.rules[HEROIC_LEVELS][level_id].title,
        character.concept,
        f"Carries {format_amount(finances.gear_weight)}" if finances.gear_weight else "",
    )
    sections = h(
        "div.sd-flow",
        _render_skills(session, actor.abilities.skills),
        _render_derived_rolls(session, actor.attributes, actor.traits),
        _render_equipment(session, character.weapons, character.armor, character.stowed, character.gear),
        _render_traits(session, actor.traits),
        _render_advancement(session, character.advancement, actor.advancement_results),
        h("section", h("h3", "Notes"), h("p.sd-typed", character.notes)) if character.notes else None,
    )
    return h(
        _ROOT_SELECTOR,
        h("h2", actor.name),
        h("p", " · ".join(filter(None, subtitles))),
        render_house_rules(session, character.house_rules),
        _render_attributes(session, actor.attributes),
        _render_counters(actor, finances),
        _render_conditions(actor),
        sections,
    )


def _render_blank_sheet(rules: Rulebook) -> Html:
    roll_labels = [
        render_fragment(roll.title, " ", h("small", f"{roll.first[:3]} + {roll.second[:3]}".title()))
        for roll in rules[DERIVED_ROLLS].values()
        if not roll.hidden
    ]
    skill_lines = [_render_line(skill.title) for skill in rules[SKILLS].values() if not skill.hidden]
    sections = h(
        "div.sd-flow.sd-blank",
        _render_section("Skills and specialties", skill_lines),
        _render_section("Derived rolls", [_render_line(label) for label in roll_labels]),
        [_render_section(title, [_render_line("")] * count) for title, count in _BLANK_LINE_COUNTS.items()],
    )
    return h(
        _ROOT_SELECTOR,
        h("ul.sd-blank", [_render_line(label) for label in ("Name", "Concept", "Heroic level")]),
        _render_boxes((name.title(), "") for name in ATTRIBUTES),
        _render_boxes((label, "") for label in _COUNTER_LABELS),
        sections,
    )


def render_printed_sheet(session: Session, actor: Actor, level_id: str, finances: Finances) -> Html:
    """It is always in the page, hidden on screen, so that the browser's own Print command works too."""
    if _BLANK_SHEET_NOTICE in session.outbox.notices:
        return session.rules[_render_blank_sheet]
    return _render_filled_sheet(session, actor, level_id, finances)


def handle_print_blank(session: Session, event: UiEvent) -> None:
    session.outbox.request_print()
    session.outbox.add_notice(_BLANK_SHEET_NOTICE.content, _BLANK_SHEET_NOTICE.tone)

"""The card of assets and complications."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from stepdice.errors import ValidationIssue
from stepdice.formatting import format_signed
from stepdice.games.serenity.character.free_traits import find_free_trait_sources
from stepdice.games.serenity.character.point_buy import get_trait_points
from stepdice.games.serenity.character.traits import ResolvedTrait, Trait, resolve_trait, resolve_traits
from stepdice.games.serenity.pages.builder.lists import EDITED_PATH, render_item_buttons
from stepdice.games.serenity.pages.builder.trait_picker import TRAIT_PICKER, format_priced_level
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.descriptions import render_trait_text
from stepdice.games.serenity.pages.character_common.lists import pair_with_paths
from stepdice.games.serenity.pages.character_common.picker import render_picker, render_picker_button
from stepdice.games.serenity.rule_data.characters import MAX_TRAITS_PER_KIND, MIN_TRAITS_PER_KIND
from stepdice.games.serenity.rule_data.skills import SKILLS
from stepdice.games.serenity.rule_data.traits import TRAIT_KINDS, TRAIT_LEVELS, TraitChoice
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import (
    build_control_attributes,
    render_button,
    render_issues,
    render_labeled_control,
    render_rule_link,
    render_select,
    render_text_box,
)
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component

_KINDS_WITH_ARTICLE = {"asset": "an asset", "complication": "a complication"}

# Each is (skill key, skill title, specialty name).
type Specialties = Sequence[tuple[str, str, str]]


def _format_specialties(specialties: Specialties, skill_key: str) -> list[str]:
    """An empty `skill_key` selects the specialties of every skill."""
    return [f"{title}/{name}" for key, title, name in specialties if skill_key in ("", key)]


@lru_cache(maxsize=32)
def _format_site_specialties(rules: Rulebook, skill_key: str) -> list[str]:
    skills = [skill for skill in rules[SKILLS].values() if not skill.hidden]
    return _format_specialties(
        [(skill.id, skill.title, name) for skill in skills for name in skill.specialties], skill_key
    )


def _render_suggestions(rules: Rulebook, bought: Specialties, skill_key: str, value: str) -> list[Html]:
    """There are nearly two hundred, so none is rendered once `value` is one of them."""
    bought_names = _format_specialties(bought, skill_key)
    names = bought_names + _format_site_specialties(rules, skill_key)
    if value in names:
        return []
    return [
        h("option", value=name, label="Yours" if name in bought_names else None)
        for name in dict.fromkeys(names)
    ]


def _render_choice_field(
    session: Session, path: str, choice: TraitChoice, value: str, bought_specialties: Specialties
) -> Html:
    control: Child
    if choice.kind == "specialty":
        list_id = session.get_element_id(f"{path}.list")
        suggestions = _render_suggestions(session.rules, bought_specialties, choice.skill, value)
        control = [
            render_text_box(session, path, list=list_id, placeholder="Type to find one"),
            h("datalist", suggestions, id=list_id),
        ]
    elif choice.options or choice.kind == "skill":
        skills = session.rules[SKILLS].values()
        names = choice.options or [skill.title for skill in skills if not skill.hidden]
        value = next((name for name in names if normalize_name(name) == normalize_name(value)), value)
        options = {name: name or "Choose…" for name in ("", *names, value)}
        control = render_select(options, value, data_do="choose", **build_control_attributes(session, path))
    else:
        control = render_text_box(session, path)
    return render_labeled_control(session, path, choice.label, control)


def _render_toggle_group(path: str, trait_title: str, labels: Mapping[str, str], selected_value: str) -> Html:
    buttons = [
        render_button(
            label,
            "set",
            path,
            value,
            aria_pressed=str(value == selected_value).lower(),
            aria_label=f"{trait_title}, {label}",
        )
        for value, label in labels.items()
    ]
    return h("div.sd-ways", buttons)


def _render_kind_toggles(path: str, saved_kind: str, trait: ResolvedTrait, is_editing: bool) -> Html | None:
    """Render the kinds to select from, or the one that corrects a listed trait's `saved_kind`."""
    kinds: tuple[str, ...]
    if trait.definition:
        kinds = () if saved_kind in ("", trait.kind) else (trait.kind,)
    else:
        kinds = TRAIT_KINDS if is_editing or not trait.kind else ()
    labels = {kind: kind.title() for kind in kinds}
    return _render_toggle_group(f"{path}.kind", trait.title, labels, saved_kind) if labels else None


def _render_level_toggles(rules: Rulebook, path: str, trait: ResolvedTrait) -> Html | None:
    """Render the levels to select from, unless the trait is at its only level."""
    definition = trait.definition
    levels = (*definition.levels, *definition.book_levels, trait.level) if definition else TRAIT_LEVELS
    labels: dict[str, str] = {
        level: format_priced_level(rules, trait.kind, level) for level in TRAIT_LEVELS if level in levels
    }
    if list(labels) == [trait.level]:
        return None
    return _render_toggle_group(f"{path}.level", trait.title, labels, trait.level)


@cache_component
def _render_trait(
    session: Session,
    path: str,
    saved_trait: Trait,
    is_editing: bool,
    reminders: Sequence[str],
    bought_specialties: Specialties,
    free_source: ResolvedTrait | None,
) -> Html:
    rules = session.rules
    trait = resolve_trait(rules, saved_trait)
    definition = trait.definition
    price = f"free with {free_source.title}" if free_source else format_signed(get_trait_points(rules, trait))
    summary = f"{trait.level} {trait.kind}, {price}".strip(" ,")
    title = h("strong", render_rule_link(rules, trait.rule, trait.title))
    edit_label = f"Note and step effects of {trait.title}"
    choice_field = editor = None
    if definition and definition.choice:
        choice_field = _render_choice_field(
            session, f"{path}.choice", definition.choice, trait.choice, bought_specialties
        )
    if is_editing:
        keys = "note effects" if definition else "name note effects"
        editor = render_field_grid(session, bind_fields(session, Trait, keys, path))
    return h(
        "li",
        h(
            "div.sd-offer",
            h("span", title, h("br"), h("small", summary)),
            render_item_buttons(path, trait.title, is_editing, "Note", edit_label),
        ),
        render_trait_text(rules, trait),
        None
        if definition
        else h(
            "small", "This trait is not in the site’s rules. Describe it in a note, and add any step effects."
        ),
        [h("p.sd-remark", reminder) for reminder in reminders],
        _render_kind_toggles(path, saved_trait.kind, trait, is_editing),
        _render_level_toggles(rules, path, trait),
        choice_field,
        editor,
        render_issues(session, f"{path}.level"),
        render_issues(session, f"{path}.kind"),
        render_issues(session, f"{path}.name") if definition or not is_editing else None,
        id=session.get_element_id(path),
    )


@cache_component
def render_traits_card(
    session: Session,
    traits: Sequence[Trait],
    reminders: Sequence[ValidationIssue],
    bought_specialties: Specialties,
    has_trait_limits: bool,
) -> Html:
    rules, edited_path, rows = session.rules, session.ui[EDITED_PATH], []
    free_sources = find_free_trait_sources(resolve_traits(rules, tuple(traits)))
    for index, (path, trait) in enumerate(pair_with_paths(session, "traits", traits)):
        messages = [reminder.message for reminder in reminders if reminder.field == f"{path}.name"]
        specialties = bought_specialties if resolve_trait(rules, trait).is_for_specialty else ()
        rows.append(
            _render_trait(
                session, path, trait, path == edited_path, messages, specialties, free_sources.get(index)
            )
        )
    limits = f"{rules[MIN_TRAITS_PER_KIND]} to {rules[MAX_TRAITS_PER_KIND]} of each"
    kinds = _KINDS_WITH_ARTICLE.items()
    return render_card(
        session,
        "traits",
        "Traits",
        h("ul.sd-plain-list", rows),
        render_issues(session, "traits"),
        h(
            "div.sd-row",
            [render_picker_button(session, kind, f"+ {kind.title()}", f"Add {noun}") for kind, noun in kinds],
        ),
        [
            render_picker(session, TRAIT_PICKER, kind, f"Find {noun}, or name your own")
            for kind, noun in kinds
        ],
        aside=[
            render_rule_link(rules, "trait-limits", limits if has_trait_limits else "No limit"),
            ", ",
            render_rule_link(rules, "trait-pool", "from attribute points"),
        ],
    )

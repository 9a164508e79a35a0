"""The check boxes for the traits of an attacker or a target who is given as typed dice."""

from collections.abc import Collection, Sequence

from stepdice.games.serenity.rule_data.traits import TRAITS, find_trait
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.controls import render_check_box, render_issues
from stepdice.ui.forms.binding import BoundField
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session


def _list_combat_traits(rules: Rulebook, effect_targets: Collection[str]) -> list[str]:
    """Return the titles of the traits that affect any combat roll, or one of `effect_targets`."""
    return [
        trait.title
        for trait in rules[TRAITS].values()
        if not trait.hidden
        and any(
            effect.kind == "free-action"
            or {"combat", "melee", "ranged"} & set(effect.rolls)
            or effect.target in effect_targets
            for effect in trait.effects.values()
        )
    ]


def _list_attacker_traits(rules: Rulebook) -> list[str]:
    return _list_combat_traits(rules, ("unarmed-basic",))


def _list_target_traits(rules: Rulebook) -> list[str]:
    return _list_combat_traits(rules, ("stun-taken", "wounds", "ranged-attack"))


def render_trait_check_boxes(session: Session, bound: BoundField, titles: Sequence[str]) -> Html:
    """Render a check box for each of `titles`, and for any other trait that the field holds."""
    names_by_title = {
        trait.title if (trait := find_trait(session.rules, name)) else name: name
        for name in map(str, session.state.get_list(bound.path))
    }
    check_boxes = [
        render_check_box(
            title,
            title in names_by_title,
            name=bound.path,
            value=names_by_title.get(title, title),
            data_do="toggle",
        )
        for title in dict.fromkeys([*titles, *names_by_title])
    ]
    return h(
        "fieldset.sd-group",
        h("legend", bound.label),
        h("div.sd-row", check_boxes),
        render_issues(session, bound.path),
    )


def render_attacker_traits_field(session: Session, bound: BoundField) -> Html:
    return render_trait_check_boxes(session, bound, session.rules[_list_attacker_traits])


def render_target_traits_field(session: Session, bound: BoundField) -> Html:
    return render_trait_check_boxes(session, bound, session.rules[_list_target_traits])

"""The card of the name, the concept, the heroic level and the house rules."""

from collections.abc import Sequence

from stepdice.games.serenity.character.model import HouseRules
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.descriptions import render_house_rules
from stepdice.games.serenity.rule_data.characters import HEROIC_LEVELS
from stepdice.ui.components.controls import (
    render_button,
    render_issues,
    render_labeled_control,
    render_panel,
    render_rule_link,
    render_text_box,
)
from stepdice.ui.components.results import render_note
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_IS_HOUSE_RULES_PANEL_OPEN = UiKey("house-rules", False)
_HOUSE_RULE_GRIDS = (
    "attribute_points skill_points trait_limits skill_cap trained_only",
    "extra_actions wound_penalty",
)


def _render_house_rule_fields(session: Session) -> Child:
    return [
        render_field_grid(session, bind_fields(session, HouseRules, keys, "house_rules"))
        for keys in _HOUSE_RULE_GRIDS
    ]


@cache_component
def render_identity_card(
    session: Session,
    level_id: str | None,
    level_reminders: Sequence[str],
    house_rules: HouseRules,
    has_advancement_purchases: bool,
) -> Html:
    level_buttons = [
        render_button(
            [level.title, " ", h("small", f"{level.points} points")],
            "set",
            "level",
            level.id,
            aria_pressed=str(level.id == level_id).lower(),
        )
        for level in session.rules[HEROIC_LEVELS].values()
        if not level.hidden or level.id == level_id
    ]
    concept_box = render_text_box(session, "concept", placeholder="Describe them in one line")
    advancement_note = "These are the starting dice. The play sheet shows the dice after advancement."
    return render_card(
        session,
        "level",
        "Character",
        render_labeled_control(session, "name", "Name", render_text_box(session, "name")),
        render_labeled_control(session, "concept", "Concept", concept_box),
        h("div.sd-levels", level_buttons, role="group", aria_label="Heroic level"),
        [h("p.sd-remark", reminder) for reminder in level_reminders],
        render_issues(session, "level"),
        render_house_rules(session, house_rules),
        render_panel(
            session, _IS_HOUSE_RULES_PANEL_OPEN, "House rules", lambda: _render_house_rule_fields(session)
        ),
        render_note(advancement_note) if has_advancement_purchases else None,
        aside=render_rule_link(session.rules, "heroic-levels"),
    )

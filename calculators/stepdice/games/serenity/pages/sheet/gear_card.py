"""The card of credits, worn armor and carried gear."""

from collections.abc import Collection, Sequence

from stepdice.games.serenity.character.finances import Finances
from stepdice.games.serenity.character.gear import ArmorChoice, GearItem, resolve_armor
from stepdice.games.serenity.character.validation import format_armor_reminder
from stepdice.games.serenity.pages.character_common.cards import render_card
from stepdice.games.serenity.pages.character_common.descriptions import format_amount
from stepdice.games.serenity.pages.components.gear import format_armor_summary
from stepdice.games.serenity.pages.sheet.gear_reminders import render_gear_reminders
from stepdice.ui.components.controls import (
    render_button,
    render_check_box,
    render_issues,
    render_rule_link,
    render_ui_text_box,
)
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

PAYMENT_AMOUNT = UiKey("sum", "")


@cache_component
def render_gear_card(
    session: Session,
    armor_choices: Sequence[ArmorChoice],
    stowed_titles: Collection[str],
    gear: Sequence[GearItem],
    finances: Finances,
) -> Html:
    armor = [resolve_armor(session.rules, choice) for choice in armor_choices]
    armor_check_boxes = [
        render_check_box(
            [f"Wearing {title} ", h("small", format_armor_summary(piece))],
            title not in stowed_titles,
            name="stowed",
            value=title,
            data_do="toggle",
        )
        for title, piece in {piece.title: piece for piece in armor}.items()
    ]
    item_names = [item.name + ("" if item.count == 1 else f" × {item.count:,}") for item in gear]
    balance = h("output", format_amount(finances.current_credits))
    return render_card(
        session,
        "gear",
        [render_rule_link(session.rules, "money", "Credits"), " ", balance],
        h(
            "div.sd-row.sd-one-line",
            render_ui_text_box(session, PAYMENT_AMOUNT, "Amount in credits", inputmode="decimal"),
            render_button("Earn", "pay", value=1),
            render_button("Spend", "pay", value=-1),
        ),
        render_issues(session, "credits"),
        h("div.sd-switches", armor_check_boxes),
        render_gear_reminders(map(format_armor_reminder, armor)),
        h("p", " · ".join(item_names)) if item_names else None,
        aside=f"Weight carried {format_amount(finances.gear_weight)}" if finances.gear_weight else None,
    )

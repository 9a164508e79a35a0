"""Plot Points on a check or a treatment: a die before the roll, or the shortfall after it."""

from collections.abc import Mapping

from stepdice.formatting import format_count
from stepdice.games.serenity.encounter.events import RescueOffer
from stepdice.ui.components.controls import render_button, render_ui_select
from stepdice.ui.html import Html
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

MAX_SPENT_POINTS = 12
# The latest offer to each combatant, by id. It may have expired.
RESCUE_OFFERS: UiKey[Mapping[str, RescueOffer]] = UiKey("rescues", {})


def get_selected_points(session: Session, key: UiKey[str], balance: int = MAX_SPENT_POINTS) -> int:
    return min(balance, MAX_SPENT_POINTS, int(session.ui[key] or 0))


def render_points_select(
    session: Session, key: UiKey[str], balance: int, unit: str = "", **attributes: str
) -> Html:
    options = {str(points): f"{points}{unit}" for points in range(min(balance, MAX_SPENT_POINTS) + 1)}
    selected_value = str(get_selected_points(session, key, balance))
    return render_ui_select(session, key, options, selected_value, **attributes)


def render_rescue_button(offer: RescueOffer) -> Html:
    label = f"Spend {format_count(offer.cost, 'Plot Point')} to succeed"
    name = offer.failed[offer.combatant_id].name or "Unnamed"
    return render_button(label, "rescue", offer.combatant_id, aria_label=f"{name}: {label}")

"""The labels of trait effects, and the buttons that pay Plot Points for one."""

from stepdice.formatting import format_count, format_signed
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Html


def format_roll_effect(trait_effect: TraitEffect) -> str:
    """Return the trait and what it does to a roll, such as "Allure +2"."""
    label, amount = trait_effect.trait.label, trait_effect.effect.amount
    match trait_effect.effect.kind:
        case "plot-point-bonus":
            return f"{label}, Plot Points {format_signed(amount)}"
        case "plot-point-cost":
            return f"{label}, Plot Point cost × {amount}"
        case _:
            return f"{label} {format_signed(amount)}"


def render_price_buttons(use: TraitEffect, balance: int, path: str = "") -> list[Html]:
    """Render a "pay-trait" button for each price of `use`. Those above `balance` are disabled."""
    name, prices = use.effect.situation or use.trait.title, use.effect.prices
    buttons = []
    for price in prices:
        label = f"{name} ({format_count(price, 'Plot Point')})"
        text = label if len(prices) == 1 else str(price)
        buttons.append(
            render_button(
                text, "pay-trait", path, [use.key, price], aria_label=label, disabled=price > balance
            )
        )
    return buttons

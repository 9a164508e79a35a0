"""The layout of an Effect's fields."""

from stepdice.games.alpha_omega.effects.model import FACTORS, Effect
from stepdice.ui.form_layout import FormLayout

EFFECT_LAYOUT = FormLayout(
    Effect,
    notes="Description",
    heals="Heals instead of harming",
    **{key: factor.name for key, factor in FACTORS.items()},
)

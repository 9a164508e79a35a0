"""The odds of breaking free of a grapple."""

from stepdice.games.serenity.combat.maneuvers import BREAKING_FREE
from stepdice.games.serenity.pages.opposed_maneuver import build_maneuver_page

PAGE = build_maneuver_page(
    BREAKING_FREE,
    "Break free",
    "See your chance to escape from a grapple.",
    {
        "actor": {"attribute": "d8", "second_attribute": "d6"},
        "opponent": {"attribute": "d8", "second_attribute": "d8"},
    },
)

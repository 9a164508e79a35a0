"""The odds of a grapple."""

from stepdice.games.serenity.combat.maneuvers import GRAPPLE
from stepdice.games.serenity.pages.opposed_maneuver import build_maneuver_page

PAGE = build_maneuver_page(
    GRAPPLE,
    "Grapple",
    "See your chance to grab and hold someone.",
    {"actor": {"attribute": "d8", "skill": "d6"}, "opponent": {"attribute": "d6", "skill": "d4"}},
)

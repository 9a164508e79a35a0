"""The odds of a feint."""

from stepdice.games.serenity.combat.maneuvers import FEINT
from stepdice.games.serenity.pages.opposed_maneuver import build_maneuver_page

PAGE = build_maneuver_page(
    FEINT,
    "Feint",
    "See your chance to fool an opponent so that they cannot block or dodge.",
    {"actor": {"attribute": "d8", "skill": "d8"}, "opponent": {"attribute": "d6", "skill": "d4"}},
)

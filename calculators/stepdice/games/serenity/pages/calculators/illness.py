"""The odds of resisting a disease."""

from stepdice.games.serenity.pages.resistance_page import build_resistance_page

PAGE = build_resistance_page(
    "illness",
    title="Illness",
    description="See your chance to fight off a disease.",
    failure_text="You fall sick. The game master says how many steps it costs you.",
)

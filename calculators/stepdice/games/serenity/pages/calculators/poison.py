"""The odds of resisting a drug, a drink, a gas or a poison."""

from stepdice.games.serenity.pages.resistance_page import build_resistance_page

PAGE = build_resistance_page(
    "poison",
    title="Drugs and poisons",
    description="See your chance to resist a drug, a drink, a gas or a poison.",
    failure_text="You fail to resist it. The game master says what it does.",
)

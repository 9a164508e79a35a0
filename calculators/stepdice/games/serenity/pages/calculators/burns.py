"""The mending calculator, with an example in which the Wounds are burns."""

from dataclasses import replace

from stepdice.games.serenity.pages.calculators import mending

PAGE = replace(
    mending.PAGE,
    title="Burns",
    description="See how many days burns take to heal.",
    example={"vitality": "d8", "willpower": "d6", "wounds": 5, "burns": 5, "days": 21},
)

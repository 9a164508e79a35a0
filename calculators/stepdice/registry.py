"""The table of calculators. Each module defines `PAGE`, and is imported on first use."""

from functools import cache
from importlib import import_module
from typing import Any

from stepdice.errors import InputError
from stepdice.ui.pages import Page

# By public name: the module, relative to `stepdice.games`.
CALCULATOR_MODULES = {
    "serenity.attack": "serenity.pages.calculators.attack",
    "serenity.autofire": "serenity.pages.calculators.autofire",
    "serenity.best-attack": "serenity.pages.calculators.best_attack",
    "serenity.bleeding": "serenity.pages.calculators.bleeding",
    "serenity.break-free": "serenity.pages.calculators.break_free",
    "serenity.burns": "serenity.pages.calculators.burns",
    "serenity.character": "serenity.pages.builder.page",
    "serenity.complex": "serenity.pages.calculators.complex",
    "serenity.damage": "serenity.pages.calculators.damage",
    "serenity.disarm": "serenity.pages.calculators.disarm",
    "serenity.dying": "serenity.pages.calculators.dying",
    "serenity.encounter": "serenity.pages.encounter.page",
    "serenity.environment": "serenity.pages.calculators.environment",
    "serenity.explosion": "serenity.pages.calculators.explosion",
    "serenity.falling": "serenity.pages.calculators.falling",
    "serenity.feint": "serenity.pages.calculators.feint",
    "serenity.first-aid": "serenity.pages.calculators.first_aid",
    "serenity.grapple": "serenity.pages.calculators.grapple",
    "serenity.illness": "serenity.pages.calculators.illness",
    "serenity.import": "serenity.pages.importer.page",
    "serenity.mending": "serenity.pages.calculators.mending",
    "serenity.movement": "serenity.pages.calculators.movement",
    "serenity.opposed": "serenity.pages.calculators.opposed",
    "serenity.painkillers": "serenity.pages.calculators.painkillers",
    "serenity.passing-out": "serenity.pages.calculators.passing_out",
    "serenity.poison": "serenity.pages.calculators.poison",
    "serenity.radiation": "serenity.pages.calculators.radiation",
    "serenity.rest": "serenity.pages.calculators.rest",
    "serenity.reviving": "serenity.pages.calculators.reviving",
    "serenity.roll": "serenity.pages.calculators.roll",
    "serenity.second-wind": "serenity.pages.calculators.second_wind",
    "serenity.sheet": "serenity.pages.sheet.page",
    "serenity.shock": "serenity.pages.calculators.shock",
    "serenity.space": "serenity.pages.calculators.space",
    "serenity.suffocation": "serenity.pages.calculators.suffocation",
    "serenity.surgery": "serenity.pages.calculators.surgery",
    "serenity.treating-shock": "serenity.pages.calculators.treating_shock",
    "serenity.waking": "serenity.pages.calculators.waking",
    "alpha-omega.attack": "alpha_omega.pages.calculators.attack",
    "alpha-omega.bleeding": "alpha_omega.pages.calculators.bleeding",
    "alpha-omega.check": "alpha_omega.pages.calculators.check",
    "alpha-omega.critical": "alpha_omega.pages.calculators.critical",
    "alpha-omega.damage": "alpha_omega.pages.calculators.damage",
    "alpha-omega.effect": "alpha_omega.pages.effect.page",
    "alpha-omega.fall": "alpha_omega.pages.calculators.fall",
    "alpha-omega.maneuver": "alpha_omega.pages.calculators.maneuver",
    "alpha-omega.mass": "alpha_omega.pages.calculators.mass",
    "alpha-omega.material": "alpha_omega.pages.calculators.material",
    "alpha-omega.medicine": "alpha_omega.pages.calculators.medicine",
    "alpha-omega.movement": "alpha_omega.pages.calculators.movement",
    "alpha-omega.needed": "alpha_omega.pages.calculators.needed",
    "alpha-omega.pool": "alpha_omega.pages.calculators.pool",
    "alpha-omega.range": "alpha_omega.pages.calculators.range",
    "alpha-omega.segments": "alpha_omega.pages.calculators.segments",
    "alpha-omega.sheet": "alpha_omega.pages.sheet.page",
    "alpha-omega.sleep": "alpha_omega.pages.calculators.sleep",
    "alpha-omega.split": "alpha_omega.pages.calculators.split",
    "alpha-omega.states": "alpha_omega.pages.calculators.states",
    "alpha-omega.tracker": "alpha_omega.pages.tracker.page",
    "alpha-omega.withdrawal": "alpha_omega.pages.calculators.withdrawal",
    "any-game.dice": "generic.dice_calculator",
}

# The calculators that each game's navigation lists, by tool. A tab stands for its whole group.
TOOL_CALCULATORS = {
    "character": (
        "serenity.character",
        "serenity.sheet",
        "serenity.import",
        "alpha-omega.sheet",
        "alpha-omega.effect",
    ),
    "fight": ("serenity.encounter", "alpha-omega.tracker"),
    "odds": (
        "serenity.roll",
        "serenity.attack",
        "serenity.passing-out",
        "serenity.falling",
        "serenity.grapple",
        "alpha-omega.check",
        "alpha-omega.attack",
        "alpha-omega.damage",
    ),
}


@cache
def load_page(name: str) -> Page[Any, Any]:
    if name not in CALCULATOR_MODULES:
        message = f"there is no calculator “{name[:80]}”; there are {', '.join(CALCULATOR_MODULES)}"
        raise InputError("calculator", message)
    page: Page[Any, Any] = import_module(f"stepdice.games.{CALCULATOR_MODULES[name]}").PAGE
    return page

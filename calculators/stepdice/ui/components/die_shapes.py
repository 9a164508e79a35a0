"""Dice drawn as their shapes. The outlines are in the style sheet."""

from collections.abc import Sequence

from stepdice.dice.notation import Dice
from stepdice.ui.html import Html, h


def render_dice(dice: Dice | None, empty_text: str = "none") -> Html:
    if dice is None or not dice.sides:
        return h("span.sd-dice", empty_text)
    shapes = [h("span.sd-die", side_count, data_sides=side_count) for side_count in dice.sides]
    return h("span.sd-dice", shapes, role="img", aria_label=str(dice))


def render_rolled_dice(sides: Sequence[int], faces: Sequence[int]) -> Html:
    rolls = list(zip(sides, faces, strict=True))
    shapes = [h("span.sd-die.sd-rolled", face, data_sides=side_count) for side_count, face in rolls]
    description = ", ".join(f"{face} on d{side_count}" for side_count, face in rolls)
    return h("span.sd-dice", shapes, role="img", aria_label=description)

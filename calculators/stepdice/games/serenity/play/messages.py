"""The notices that the sheet shows for events."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from stepdice.formatting import format_count
from stepdice.games.serenity.character.traits import TraitEffect
from stepdice.games.serenity.play import events
from stepdice.games.serenity.play.events import CharacterEvent


class RuleReference(NamedTuple):
    """Text that links to the entry `rule`."""

    rule: str
    text: str


class Notice(NamedTuple):
    parts: tuple[str | RuleReference, ...]
    tone: Literal["", "good", "warn", "bad"] = ""


def format_triggers(triggers: Iterable[TraitEffect]) -> str:
    """Return one sentence for each effect, each with a leading space."""
    return "".join(f" {trigger.trait.title}: {trigger.effect.situation}." for trigger in triggers)


def format_notice(event: CharacterEvent) -> Notice | None:
    """Return None for an event whose effect the sheet shows by itself."""
    match event:
        case events.HitTaken(stun, wounds, triggers):
            return Notice(
                (f"Took {stun} Stun and {format_count(wounds, 'Wound')}.{format_triggers(triggers)}",), "warn"
            )
        case events.SecondWindTaken(die, total, stun_healed):
            return Notice((f"Second Wind: {total} on {die or 'no die'}, which heals {stun_healed} Stun.",))
        case events.PlotPointLimitExceeded(limit):
            return Notice(
                ("By the rules you can hold ", RuleReference("plot-points", f"only {limit}"), "."), "warn"
            )
        case events.TraitPaidFor(use, points):
            return Notice((f"{use.trait.title}: you spend {format_count(points, 'Plot Point')}.",))
        case events.RollRepeated(first, second, keeps_better=True):
            return Notice((f"Rolled {first.total}, then {second.total}. The better stands.",), "good")
        case events.RollRepeated(first, second):
            return Notice((f"Rolled {first.total}, then {second.total}. The worse roll counts.",), "warn")
        case events.TurnsLost(trait_effect, amount):
            unit = "minute" if trait_effect.effect.target == "faint-minutes" else "turn"
            return Notice((f"{trait_effect.trait.title}: you lose {format_count(amount, unit)}.",), "warn")
        case events.RecurringStunTaken(trait_effect, points):
            return Notice((f"{trait_effect.trait.title} did {points} damage.",), "warn")
        case events.SessionEnded(points):
            return Notice((f"Session ended. Plot Points turned into Advancement Points: {points}.",))
        case _:
            return None

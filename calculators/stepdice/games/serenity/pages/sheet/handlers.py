"""The handlers that decode a DOM event into a command. The roller has its own."""

from collections.abc import Callable
from functools import partial

from stepdice.games.serenity.character.injuries import MAX_INJURY_POINTS
from stepdice.games.serenity.character.model import MAX_CREDITS, MAX_EARNED_POINTS, AdvancementEntry
from stepdice.games.serenity.pages.forms.number_boxes import parse_number_box
from stepdice.games.serenity.pages.sheet.advancement_card import EARNED_NOTE, EARNED_POINTS
from stepdice.games.serenity.pages.sheet.dispatch import dispatch_command
from stepdice.games.serenity.pages.sheet.gear_card import PAYMENT_AMOUNT
from stepdice.games.serenity.pages.sheet.health_panels import (
    HIT_STUN,
    HIT_WOUNDS,
    IS_HIT_BURN,
    IS_HIT_PANEL_OPEN,
)
from stepdice.games.serenity.pages.sheet.roller_state import ROLLER
from stepdice.games.serenity.play import commands
from stepdice.schema.fields import FieldSpec
from stepdice.schema.parser import parse_value
from stepdice.schema.scalars import MAX_TEXT_LENGTH, parse_fraction, parse_integer
from stepdice.ui.runtime.session import Handler, Session, UiEvent

_parse_damage = partial(parse_integer, spec=FieldSpec(minimum=0, maximum=MAX_INJURY_POINTS))
_parse_points = partial(parse_integer, spec=FieldSpec(minimum=-MAX_EARNED_POINTS, maximum=MAX_EARNED_POINTS))
_parse_credits = partial(parse_fraction, spec=FieldSpec(minimum=0, maximum=MAX_CREDITS))


def _handle_take_hit(session: Session, event: UiEvent) -> None:
    stun = parse_number_box(session, HIT_STUN, "Stun", _parse_damage)
    wounds = parse_number_box(session, HIT_WOUNDS, "Wounds", _parse_damage)
    if dispatch_command(session, commands.TakeHit(stun, wounds, bool(session.ui[IS_HIT_BURN]))):
        session.ui.reset(IS_HIT_PANEL_OPEN, HIT_STUN, HIT_WOUNDS, IS_HIT_BURN)


def _handle_resolve_check(session: Session, event: UiEvent) -> None:
    difficulty, succeeded = event.value
    if dispatch_command(session, commands.ResolveCheck(event.path, difficulty, succeeded)):
        session.ui.reset(ROLLER)


def _handle_pay(session: Session, event: UiEvent) -> None:
    """`event.value` is 1 to earn the typed amount, and -1 to spend it."""
    if amount := parse_number_box(session, PAYMENT_AMOUNT, "Amount", _parse_credits):
        dispatch_command(session, commands.AdjustCredits(event.value * amount))
        session.ui.reset(PAYMENT_AMOUNT)


def _handle_earn_points(session: Session, event: UiEvent) -> None:
    if points := parse_number_box(session, EARNED_POINTS, "Points earned", _parse_points):
        note = str(session.ui[EARNED_NOTE]).strip()[:MAX_TEXT_LENGTH]
        dispatch_command(session, commands.AddAdvancement(AdvancementEntry(points=points, note=note)))
        session.ui.reset(EARNED_POINTS, EARNED_NOTE)


def _build_handler(decode: Callable[[UiEvent], commands.CharacterCommand]) -> Handler:
    def handle_event(session: Session, event: UiEvent) -> None:
        dispatch_command(session, decode(event))

    return handle_event


COMMAND_HANDLERS: dict[str, Handler] = {
    "hit": _handle_take_hit,
    "check": _handle_resolve_check,
    "pay": _handle_pay,
    "earn": _handle_earn_points,
    "hurt": _build_handler(
        lambda event: parse_value(commands.AdjustInjury, {"track": event.path, "amount": event.value})
    ),
    "mark": _build_handler(
        lambda event: parse_value(commands.SetCondition, {"condition": event.path, "is_active": event.value})
    ),
    "bleed": _build_handler(lambda event: commands.Bleed()),
    "second-wind": _build_handler(lambda event: commands.TakeSecondWind(event.path)),
    "plot": _build_handler(lambda event: commands.AdjustPlotPoints(event.value)),
    "pay-trait": _build_handler(lambda event: commands.UseTrait(event.value[0], plot_points=event.value[1])),
    "lose": _build_handler(lambda event: commands.LoseTurns(event.value)),
    "suffer": _build_handler(lambda event: commands.TakeRecurringStun(event.value)),
    "end-session": _build_handler(lambda event: commands.EndSession()),
}

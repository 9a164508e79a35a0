"""The commands on one character, applied without a page."""

from fractions import Fraction

import pytest

from stepdice import InputError
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.model import MAX_ADVANCEMENT_ENTRIES, AdvancementEntry
from stepdice.games.serenity.play import commands, events
from stepdice.games.serenity.play.messages import format_notice
from stepdice.games.serenity.play.reducer import apply_command
from stepdice.games.serenity.rolls.requests import RollOptions, RollRequest
from tests.support.serenity.encounters import RULES, ScriptedDice, build_actor


def apply_to_character(command, faces=(), **fields):
    dice = ScriptedDice(*faces)
    result = apply_command(RULES, build_actor(**fields).character, command, dice)
    assert not dice.remaining_faces
    return result


@pytest.mark.parametrize(
    ("before", "command", "expected"),
    [
        ({"stun": 2}, commands.AdjustInjury("stun", -5), {}),
        ({"wounds": 999}, commands.AdjustInjury("wounds", 1), {"wounds": 999}),
        ({"wounds": 16, "alive_checks": 2}, commands.AdjustInjury("wounds", -1), {"wounds": 15}),
        ({}, commands.AdjustInjury("shock", 1), {"shock": 1}),
        ({}, commands.TakeHit(2, 3, is_burn=True), {"stun": 2, "wounds": 3, "burns": 3}),
        ({"bleeding": True}, commands.Bleed(), {"wounds": 1, "bleeding": True}),
        (
            {"stun": 16, "unconscious": True},
            commands.SetCondition("unconscious", False),
            {"stun": 16, "woken": True},
        ),
        ({"stun": 16}, commands.ResolveCheck("awake", 7, True), {"stun": 16, "awake_checks": 1}),
        ({"stun": 16}, commands.ResolveCheck("awake", 7, False), {"stun": 16, "unconscious": True}),
        ({"shock": 2}, commands.ResolveCheck("shock", 7, True), {"shock": 1, "unconscious": True}),
        (
            {"wounds": 16},
            commands.ResolveCheck("alive", 3, False),
            {"wounds": 16, "dead": True, "unconscious": True},
        ),
        ({"stun": 5}, commands.PassTime(3, "sleeping"), {"stun": 2}),
    ],
)
def test_injury_transition(before, command, expected):
    assert apply_to_character(command, injuries=before)[0].injuries == Injuries(**expected)


@pytest.mark.parametrize(
    "command",
    [
        commands.ResolveCheck("awake", 7, False),
        commands.TakeHit(0, 0),
        commands.Bleed(),
        commands.TakeSecondWind(),
        commands.BoostRoll(),
        commands.UseTrait("absent:uses"),
        commands.LoseTurns("absent:flash"),
        commands.TakeRecurringStun("absent:stun"),
    ],
)
def test_inapplicable_command_returns_same_character(command):
    character = build_actor(
        injuries={"stun": 16, "awake_checks": 1, "second_wind_used": True}, plot_points=0
    ).character
    new_character, emitted = apply_command(RULES, character, command, ScriptedDice())
    assert new_character is character and emitted == ()


def test_hit_adds_trait_effects():
    character, (event,) = apply_to_character(
        commands.TakeHit(0, 2), traits=[{"name": "Soft"}, {"name": "Bleeder"}]
    )
    assert character.injuries == Injuries(stun=1, wounds=2, bleeding=True)
    assert format_notice(event).parts == ("Took 1 Stun and 2 Wounds. Soft: Keep from crying after a Wound.",)


def test_second_wind_defaults_to_better_die():
    attributes = {"vitality": "d4", "willpower": "d12"}
    character, (event,) = apply_to_character(
        commands.TakeSecondWind(), [11], attributes=attributes, injuries={"stun": 9}
    )
    assert character.injuries == Injuries(second_wind_used=True)
    assert format_notice(event).parts == ("Second Wind: 11 on d12, which heals 9 Stun.",)


def test_roll_spends_no_more_plot_points_than_held():
    command = commands.MakeRoll(RollRequest("agility", "guns"), RollOptions(plot_points=5))
    character, (event,) = apply_to_character(command, [8, 6, 1], plot_points=2)
    assert (character.plot_points, event.result.sides, event.result.total) == (0, (8, 6, 4), 16)


@pytest.mark.parametrize(
    ("balance", "expected_events"), [(11, ()), (12, (events.PlotPointLimitExceeded(12),))]
)
def test_plot_point_limit_is_reported_but_not_enforced(balance, expected_events):
    character, emitted = apply_to_character(commands.AdjustPlotPoints(1), plot_points=balance)
    assert (character.plot_points, emitted) == (balance + 1, expected_events)


def test_ending_session_converts_spare_points_and_renews_uses():
    character, emitted = apply_to_character(commands.EndSession(), plot_points=9, used={"leadership:uses": 1})
    assert (character.plot_points, character.trait_uses, emitted) == (6, {}, (events.SessionEnded(3),))
    assert character.advancement == (AdvancementEntry(points=3, note="Spare Plot Points"),)


def test_full_advancement_log_rejects_entry():
    with pytest.raises(InputError, match="at most 1,000 lines"):
        apply_to_character(
            commands.AddAdvancement(AdvancementEntry(points=1)),
            advancement=[{"points": 1}] * MAX_ADVANCEMENT_ENTRIES,
        )


def test_first_payment_starts_from_credits_after_gear():
    character, _ = apply_to_character(
        commands.AdjustCredits(Fraction(-1, 2)), starting_credits=100, weapons=["pistol"]
    )
    assert character.credits == Fraction(163, 2)

"""The simulation of passing time, checked against the exact odds, which are computed independently."""

from fractions import Fraction
from random import Random

import pytest

from stepdice import calculate
from stepdice.games.serenity.character.injuries import Injuries, apply_damage
from stepdice.games.serenity.health.recovery import is_mending_hopeless, simulate_recovery
from tests.support.serenity.encounters import ScriptedDice, build_actor

DICE = {"vitality": "d8", "willpower": "d8"}
PATIENT = build_actor()


def simulate_hours(injuries, hours, activity, rng):
    return simulate_recovery(PATIENT.with_injuries(injuries), hours, activity, rng)


def estimate_probability(injuries, hours, predicate, run_count=600):
    rng = Random(3)
    return (
        sum(predicate(simulate_hours(injuries, hours, "resting", rng)[0]) for _ in range(run_count))
        / run_count
    )


def test_simulated_mending_matches_exact_odds():
    expected = Fraction(calculate("serenity.mending", DICE | {"wounds": 8, "burns": 1, "days": 24})["fit"])
    estimate = estimate_probability(
        Injuries(wounds=8, burns=1), 24 * 24, lambda injuries: not injuries.wounds
    )
    assert estimate == pytest.approx(expected, abs=0.06)


def test_simulated_shock_matches_exact_odds():
    expected = Fraction(calculate("serenity.shock", DICE | {"shock": 3, "hours": 3})["gone"][-1])
    in_shock = Injuries(stun=16, shock=3)
    assert estimate_probability(in_shock, 3, lambda injuries: not injuries.shock) == pytest.approx(
        expected, abs=0.06
    )
    assert estimate_probability(in_shock, 3, lambda injuries: injuries.stun == 16, 20) == 1


def test_unconscious_patient_sleeps_until_below_life_points():
    injuries, events = simulate_hours(Injuries(stun=18, unconscious=True), 7, "active", Random(1))
    assert (injuries, [event.hour for event in events]) == (Injuries(stun=15), [3])


def test_stun_when_unconscious_is_shock_and_wounds_reset_mending():
    before = Injuries(stun=5, wounds=2, unconscious=True, on_the_mend=True, stabilized=True)
    assert apply_damage(before, 3, 1, is_burn=True) == Injuries(
        stun=5, wounds=3, shock=3, burns=1, unconscious=True
    )


@pytest.mark.parametrize(
    ("faces", "wounds", "on_the_mend"),
    [((3, 4), 3, True), ((3, 3), 3, False), ((1, 1, 2, 3, 4), 5, False), ((1, 1, 2, 3, 3, 1), 6, False)],
)
def test_mending_roll_and_second_roll_after_botch(faces, wounds, on_the_mend):
    dice = ScriptedDice(*faces)
    injuries, (event,) = simulate_hours(Injuries(wounds=3), 1, "resting", dice)
    assert (event.wounds_before, event.wounds_after, event.result.is_botch) == (3, wounds, wounds > 3)
    assert (injuries.wounds, injuries.on_the_mend, dice.remaining_faces) == (wounds, on_the_mend, [])
    assert injuries.hours_to_wait == (0 if on_the_mend else 48 - 1)


def test_hopeless_mending_roll_is_not_made():
    patient = build_actor(attributes={"vitality": "d6", "willpower": "d6"}, injuries={"wounds": 6})
    assert is_mending_hopeless(patient)
    assert simulate_recovery(patient, 24 * 30, "resting", ScriptedDice()) == (Injuries(wounds=6), [])


@pytest.mark.parametrize("seed", range(3))
def test_long_interval_equals_single_hours(seed):
    case_rng = Random(seed)
    for case in range(25):
        injuries = Injuries(
            stun=case_rng.choice([0, 3, 20, 70]),
            wounds=case_rng.choice([0, 2, 8, 9, 16]),
            shock=case_rng.choice([0, 0, 2, 30]),
            burns=case_rng.randrange(3),
            unconscious=case_rng.random() < 0.5,
            stabilized=True,
            on_the_mend=case_rng.random() < 0.3,
            second_wind_used=True,
            hours_rested=case_rng.randrange(2),
        )
        hours, activity = case_rng.randrange(1, 250), case_rng.choice(["resting", "sleeping", "active"])
        expected = simulate_hours(injuries, hours, activity, Random(case))
        rng, events = Random(case), []
        for hour in range(hours):
            injuries, hour_events = simulate_hours(injuries, 1, activity, rng)
            events += [event._replace(hour=hour + event.hour) for event in hour_events]
        assert (injuries, events) == expected

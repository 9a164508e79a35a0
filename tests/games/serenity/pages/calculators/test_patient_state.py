"""The injury, healing and hazard calculators respect the state of a character."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

import pytest

from stepdice import calculate
from stepdice.errors import NoResult
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.health.recovery import simulate_recovery
from stepdice.games.serenity.inputs.patients import CheckInput
from stepdice.library import load_default_library
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.schema.fields import get_fields
from stepdice.schema.parser import parse_value
from stepdice.ui.runtime.session import UiEvent
from tests.support.page_driver import PageDriver

MEDIC = {"attribute": "d10", "skill": "d10"}
# The input other than the patient, for each calculator that takes one.
PATIENT_INPUTS = {
    "bleeding": {"medic": MEDIC},
    "burns": {},
    "dying": {},
    "environment": {"hours": 20},
    "illness": {"difficulty": "average"},
    "mending": {},
    "painkillers": {"medic": MEDIC},
    "passing-out": {},
    "poison": {"difficulty": "average"},
    "radiation": {},
    "rest": {"hours_resting": 3},
    "reviving": {"medic": MEDIC},
    "second-wind": {},
    "shock": {},
    "space": {"dice": "2d6"},
    "suffocation": {},
    "surgery": {"medic": MEDIC, "difficulty": "hard", "heals": 2},
    "waking": {},
}
_TYPED_PATIENT = {"vitality": "d8", "willpower": "d8"}
# The input other than the character who rolls a skill, for each calculator that takes one.
ROLLER_INPUTS = {
    "bleeding": _TYPED_PATIENT,
    "dying": _TYPED_PATIENT | {"minutes": 1},
    "falling": {"feet": 20},
    "first-aid": {},
    "painkillers": {},
    "reviving": _TYPED_PATIENT,
    "shock": _TYPED_PATIENT | {"shock": 2},
    "surgery": {"difficulty": "hard"},
    "treating-shock": {"shock": 2},
}


def build_character(plot_points=None, **injuries):
    """Return a character with 16 Life Points, and Endurance d8+d8 (d4+d4 from 8 Wounds)."""
    attributes = ("agility", "strength", "vitality", "alertness", "intelligence", "willpower")
    return {
        "name": "Ida",
        "attributes": dict.fromkeys(attributes, "d8"),
        "skills": {"Medical Expertise": {"die": "d6"}, "Athletics": {"die": "d6"}},
        "injuries": injuries,
        "plot_points": plot_points,
    }


def calculate_for_patient(name, injuries, **fields):
    return calculate(
        f"serenity.{name}", PATIENT_INPUTS[name] | {"character": build_character(**injuries)} | fields
    )


def calculate_for_roller(name, injuries):
    key = "faller" if name == "falling" else "medic"
    return calculate(
        f"serenity.{name}", ROLLER_INPUTS[name] | {key: {"character": build_character(**injuries)}}
    )


def open_with_patient(name, **injuries):
    """Pick a saved character as a user does, which also copies its damage into the form."""
    sheet = PageDriver("serenity.sheet")
    sheet.send(*(UiEvent("set", key, value) for key, value in build_character(**injuries).items()))
    driver = PageDriver(f"serenity.{name}", sheet.storage)
    return driver.send(UiEvent("flip", "lend:character")).click("Ida")


@pytest.mark.parametrize("name", sorted(PATIENT_INPUTS.keys() - {"reviving"}))
def test_dead_patient_has_no_result_after_picker_copies_damage(name):
    assert "This character is dead" in open_with_patient(name, wounds=16, dead=True).text


@pytest.mark.parametrize(
    ("injuries", "reason"), [({"dead": True}, "is dead"), ({"shock": 1}, "is unconscious")]
)
def test_incapacitated_medic_has_no_result(injuries, reason):
    assert f"{reason}, and cannot work as a medic" in calculate_for_roller("first-aid", injuries)["no_result"]


UNCONSCIOUS = {"stun": 16, "unconscious": True}


@pytest.mark.parametrize(
    ("name", "raw_input", "expected_ruling", "expected_parent"),
    [
        (
            "falling",
            {"feet": 20, "faller": {"character": build_character(**UNCONSCIOUS)}},
            "helpless-fall",
            "falling",
        ),
        ("suffocation", {"character": build_character(**UNCONSCIOUS)}, "helpless-without-air", "suffocation"),
        (
            "first-aid",
            {"medic": {"character": build_character(**UNCONSCIOUS)}},
            "limits-of-first-aid",
            "first-aid",
        ),
        *(
            (
                name,
                PATIENT_INPUTS[name] | {"character": build_character(**injuries)},
                "urgent-care-first",
                "rest",
            )
            for name in ("rest", "mending", "shock", "environment", "radiation")
            for injuries in ({"wounds": 16}, {"wounds": 3, "bleeding": True})
        ),
    ],
)
def test_no_result_links_to_folded_ruling(name, raw_input, expected_ruling, expected_parent):
    rules, page = load_default_library().rulebooks["serenity"], load_page(f"serenity.{name}")
    with pytest.raises(NoResult) as raised:
        page.calculate(rules, parse_value(page.input_type, raw_input, rules))
    ruling = rules.get_entry(raised.value.rule)
    assert (ruling.id, ruling.kind, ruling.parent_id) == (expected_ruling, "ruling", expected_parent)


def test_unconscious_patient_is_not_asked_to_stay_awake():
    injuries = {"stun": 12, "wounds": 4, "unconscious": True}
    assert "unconscious already" in open_with_patient("passing-out", **injuries).text
    for name in ("environment", "space"):
        assert "roll to stay awake" not in open_with_patient(name, **injuries).text
    reply = calculate_for_patient("environment", injuries, hours=3)
    assert (reply["stun"], reply["shock"], reply["next_roll"]) == (12, 3, None)


STABILIZED = {"wounds": 16, "stabilized": True}


def test_stabilized_patient_makes_no_roll_to_stay_alive_until_wounded_again():
    driver = open_with_patient("dying", **STABILIZED)
    assert "is stable" in driver.text
    assert "to be alive" not in driver.text
    assert "to be alive" in driver.set("wounds", 17).text
    assert "Not dying" in driver.set("wounds", 15).text


def test_stabilized_patient_is_dying_only_after_next_wound():
    radiation = calculate_for_patient("radiation", STABILIZED, hours=1)
    assert (radiation["unharmed"], radiation["dying"]) == (["15/16"], ["1/16"])
    bleeding = calculate_for_patient("bleeding", STABILIZED)
    assert (bleeding["turns_to_dying"], bleeding["before_dying"]) == (1, "11/20")


def test_woken_patient_makes_no_roll_to_stay_awake_until_damaged_again():
    injuries = {"stun": 16, "woken": True}
    driver = open_with_patient("passing-out", **injuries)
    assert "was woken" in driver.text
    assert "to stay awake for" in driver.set("stun", 17).text
    reply = calculate_for_patient("environment", injuries, hours=3)
    assert (reply["hours_until_down"], reply["stun"], reply["shock"]) == (1, 17, 2)


def test_exposure_continues_rolls_already_made_to_stay_awake():
    assert (
        calculate_for_patient("environment", {"stun": 16, "awake_checks": 1})["next_roll"]["difficulty"] == 11
    )


def test_bleeding_brings_no_wound_penalty_on_painkillers():
    assert calculate_for_patient("bleeding", {"wounds": 7})["before_penalty"] == "11/20"
    assert calculate_for_patient("bleeding", {"wounds": 7, "painkillers": True})["before_penalty"] is None


@pytest.mark.parametrize(("injuries", "turn_count"), [({"wounds": 10}, 6), (STABILIZED, 1)])
def test_dying_counts_minutes_from_when_bleeding_becomes_mortal(injuries, turn_count):
    reply = calculate_for_patient("dying", injuries | {"bleeding": True}, minutes=3, medic=MEDIC)
    # d4+d4 against 3, then against 7.
    assert reply["by_minute"] == ["1", "15/16", str(Fraction(15, 16) * Fraction(3, 16))]
    assert (reply["room"], reply["saved"], reply["next_roll"]) == (turn_count, None, None)
    assert f"dying in {turn_count} turn" in open_with_patient("dying", **injuries, bleeding=True).text


def test_first_aid_does_not_save_bleeding_patient():
    dying = calculate_for_patient("dying", {"wounds": 16}, minutes=1, medic=MEDIC)
    assert Fraction(dying["saved"]) > 0
    bleeding = calculate_for_patient("dying", {"wounds": 16, "bleeding": True}, minutes=1, medic=MEDIC)
    assert bleeding == dying | {"saved": None}


def test_bleeding_patient_does_not_mend():
    assert "is bleeding" in open_with_patient("mending", wounds=3, bleeding=True, on_the_mend=True).text


def test_bleeding_starts_rolls_to_stay_awake_and_brings_wound_penalty():
    reply = calculate_for_patient("passing-out", {"stun": 9, "wounds": 6, "bleeding": True}, turns=3)
    # No roll, then d8+d8 against 7, then d4+d4 against 11.
    assert (reply["awake"], reply["mean_turns"]) == (["1", "49/64", "0"], "113/64")
    assert reply["next_roll"] is None
    assert "turn 3" in reply["hopeless"]["why"]


def test_bleeding_brings_wound_penalty_while_holding_breath():
    reply = calculate_for_patient("suffocation", {"wounds": 7, "bleeding": True}, turns=2)
    assert reply["holding"] == ["63/64", str(Fraction(63, 64) * Fraction(3, 16))]


@pytest.mark.parametrize(("hours", "delay_days"), [(1, 1), (24, 1), (25, 2), (48, 2)])
def test_hours_to_wait_delay_mending(hours, delay_days):
    immediate = calculate_for_patient("mending", {"wounds": 3}, days=9)
    delayed = calculate_for_patient("mending", {"wounds": 3, "hours_to_wait": hours}, days=9 + delay_days)
    assert (delayed["fit"], delayed["next_roll"]) == (immediate["fit"], None)
    for key in ("fewest_days", "likely_days", "safe_days"):
        assert delayed[key] == immediate[key] + delay_days
    assert (
        f"roll to mend is in {hours} hour" in open_with_patient("mending", wounds=3, hours_to_wait=hours).text
    )


def simulate_hours(injuries, hours, activity):
    """Return the injuries after the encounter page's "Pass time"."""
    rules = load_default_library().rulebooks["serenity"]
    patient = Actor.from_character(rules, parse_value(Character, build_character(**injuries), rules))
    return simulate_recovery(patient, hours, activity, Random(0))[0]


@pytest.mark.parametrize("hours_mending", [0, 23, 24, 47])
@pytest.mark.parametrize("burns", [0, 9])
def test_days_on_the_mend_match_passing_time(hours_mending, burns):
    injuries = {"wounds": 9, "burns": burns, "on_the_mend": True, "hours_mending": hours_mending}
    for days in range(38):
        reply, wounds = (
            calculate_for_patient("mending", injuries, days=days),
            simulate_hours(injuries, 24 * days, "resting").wounds,
        )
        assert (reply["fit"] == "1", reply["penalty_gone"] == "1") == (wounds == 0, wounds < 8)
        assert reply["fewest_days"] == reply["likely_days"]


@pytest.mark.parametrize("hours_rested", [0, 1])
@pytest.mark.parametrize("state", [{"stun": 5}, {"stun": 19, "unconscious": True}])
def test_rest_matches_passing_time(state, hours_rested):
    injuries = state | {"hours_rested": hours_rested}
    for hours in range(40):
        reply = calculate_for_patient("rest", injuries, hours_resting=hours)
        assert reply["stun_left"] == simulate_hours(injuries, hours, "resting").stun
        assert (hours >= reply["hours_resting"]) == (reply["stun_left"] == 0)
        assert (hours >= reply["hours_asleep"]) == (simulate_hours(injuries, hours, "sleeping").stun == 0)


def test_used_second_wind_reports_hours_until_next():
    reply = calculate_for_patient("second-wind", {"stun": 3, "second_wind_used": True, "hours_winded": 20})
    assert reply == {"no_result": "Today’s Second Wind has already been used. The next one is in 4 hours."}


def list_advised_points(reply):
    remedies = reply["hopeless"]["remedies"]
    return [int(remedy["change"].split()[0]) for remedy in remedies if remedy["rule"] == "plot-points"]


@pytest.mark.parametrize(("held", "expected"), [(0, []), (1, []), (2, [2]), (4, [2, 4]), (12, [2, 6])])
def test_advice_spends_only_held_plot_points(held, expected):
    # The best total is 8 for the patient's d4+d4, and 10 for the medic's d4+d6.
    character = build_character(held, wounds=8)
    patient_reply = calculate("serenity.poison", {"character": character, "difficulty": 11})
    medic_reply = calculate("serenity.surgery", {"medic": {"character": character}, "difficulty": 13})
    assert list_advised_points(patient_reply) == list_advised_points(medic_reply) == expected


@pytest.mark.parametrize(("held", "expected"), [(5, []), (6, [2]), (12, [2, 4])])
def test_advice_for_repeated_rolls_divides_held_plot_points(held, expected):
    reply = calculate("serenity.dying", {"character": build_character(held, wounds=16), "minutes": 3})
    assert list_advised_points(reply) == expected


class StateCase(NamedTuple):
    """The effect of setting `field` to `value` in the injuries `base`. Unlisted replies are unchanged."""

    field: str
    value: int
    base: dict
    changed: str = ""  # the calculators whose reply for this patient differs
    refused: str = ""  # those whose reply becomes `no_result`
    roller_effect: str = "unchanged"  # on every calculator, for a medic or a faller


INJURED = {"stun": 3, "wounds": 4}
DOWN = {"stun": 12, "wounds": 4}
PENALIZED = {"stun": 3, "wounds": 9}
_USING_PENALTY = (
    "burns environment illness mending poison radiation reviving second-wind space suffocation waking"
)
_OVER_HOURS = "burns environment mending radiation rest shock"
_NEEDING_CONSCIOUSNESS = "passing-out radiation second-wind suffocation"
STATE_CASES = [
    StateCase("stun", 13, INJURED, "environment passing-out radiation rest second-wind space"),
    StateCase(
        "wounds",
        9,
        INJURED,
        f"{_USING_PENALTY} bleeding dying painkillers passing-out surgery",
        "",
        "changed",
    ),
    StateCase("wounds", 16, {"wounds": 15}, "bleeding dying passing-out second-wind surgery", _OVER_HOURS),
    StateCase("shock", 2, INJURED, "environment shock", f"{_NEEDING_CONSCIOUSNESS} rest waking", "refused"),
    StateCase("burns", 2, INJURED, "burns mending"),
    StateCase("unconscious", True, INJURED, "environment", _NEEDING_CONSCIOUSNESS, "refused"),
    StateCase("woken", True, DOWN, "environment", "passing-out"),
    StateCase("bleeding", True, {"wounds": 7}, "dying passing-out suffocation", _OVER_HOURS),
    StateCase("painkillers", True, PENALIZED, _USING_PENALTY, "", "changed"),
    StateCase("stabilized", True, {"wounds": 16}, f"bleeding {_OVER_HOURS}", "dying"),
    StateCase("dead", True, INJURED, "", " ".join(PATIENT_INPUTS.keys() - {"reviving"}), "refused"),
    StateCase("awake_checks", 1, DOWN, "environment passing-out"),
    StateCase("alive_checks", 1, {"wounds": 16}, "dying"),
    StateCase("on_the_mend", True, INJURED, "burns mending"),
    StateCase("second_wind_used", True, INJURED, "", "second-wind"),
    StateCase("hours_rested", 1, INJURED, "rest"),
    StateCase("hours_mending", 24, INJURED | {"on_the_mend": True}, "burns mending"),
    StateCase("hours_to_wait", 24, INJURED, "burns mending"),
    StateCase("hours_winded", 5, INJURED | {"second_wind_used": True}, "", "second-wind"),
]
for_each_state = pytest.mark.parametrize("case", STATE_CASES, ids=lambda case: f"{case.field}={case.value}")


def classify_effect(calculate_reply, name, case):
    before, after = (
        calculate_reply(name, case.base),
        calculate_reply(name, case.base | {case.field: case.value}),
    )
    return "unchanged" if before == after else "refused" if "no_result" in after else "changed"


def test_tables_cover_every_injury_field_and_health_calculator():
    assert {case.field for case in STATE_CASES} == {field.name for field in get_fields(Injuries)}
    names = [name for name in CALCULATOR_MODULES if issubclass(load_page(name).input_type, CheckInput)]
    assert {name.removeprefix("serenity.") for name in names} == {*PATIENT_INPUTS, *ROLLER_INPUTS}


@for_each_state
def test_patient_state_affects_only_listed_calculators(case):
    expected = dict.fromkeys(PATIENT_INPUTS, "unchanged")
    expected |= dict.fromkeys(case.changed.split(), "changed") | dict.fromkeys(
        case.refused.split(), "refused"
    )
    assert {name: classify_effect(calculate_for_patient, name, case) for name in PATIENT_INPUTS} == expected


@for_each_state
def test_roller_state_affects_every_calculator_alike(case):
    effects = {name: classify_effect(calculate_for_roller, name, case) for name in ROLLER_INPUTS}
    assert effects == dict.fromkeys(ROLLER_INPUTS, case.roller_effect)


@for_each_state
def test_damage_copied_by_picker_changes_no_reply(case):
    injuries = case.base | {case.field: case.value}
    for name, raw_input in PATIENT_INPUTS.items():
        state = open_with_patient(name, **injuries).state
        copied = {key: state[key] for key in ("character", *injuries) if key in state}
        assert calculate(f"serenity.{name}", raw_input | copied) == calculate_for_patient(name, injuries), (
            name
        )

"""The injury, healing and hazard calculators, against enumerations that share no code with them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from stepdice import InputError, Library, calculate
from stepdice.library import load_default_library
from stepdice.prerender import render_initial_page
from stepdice_site.sources import compile_rules
from tests.support.page_driver import PageDriver

MEDIC = {"attribute": "d8", "skill": "d6"}


def calculate_reply(name, library=None, **raw_input):
    return calculate(f"serenity.{name}", raw_input, library)


def build_patient(vitality, willpower, **fields):
    return {"vitality": f"d{vitality}", "willpower": f"d{willpower}", **fields}


def list_rolls(*sides):
    return list(product(*(range(1, size + 1) for size in sides)))


def is_success(roll, difficulty):
    return sum(roll) >= difficulty and set(roll) != {1}


def calculate_success_probability(sides, difficulty):
    rolls = list_rolls(*sides)
    return Fraction(sum(is_success(roll, difficulty) for roll in rolls), len(rolls))


def calculate_frequency(rolls, predicate):
    rolls = list(rolls)
    return Fraction(sum(map(predicate, rolls)), len(rolls))


def parse_fractions(texts):
    return [Fraction(item) for item in texts]


def calculate_streak_probability(sides, difficulties):
    return calculate_frequency(
        product(list_rolls(*sides), repeat=len(difficulties)),
        lambda rolls: all(map(is_success, rolls, difficulties, strict=False)),
    )


def test_passing_out_odds_match_enumeration():
    reply = calculate_reply("passing-out", **build_patient(8, 6, stun=10, wounds=4, turns=3))
    assert parse_fractions(reply["awake"]) == [
        calculate_streak_probability((8, 6), [7]),
        calculate_streak_probability((8, 6), [7, 11]),
        0,
    ]
    assert Fraction(reply["mean_turns"]) == sum(parse_fractions(reply["awake"]))
    assert "turn 3 needs 15" in reply["hopeless"]["why"]
    later = calculate_reply("passing-out", **build_patient(12, 12, stun=12, wounds=12, rolls_made=1, turns=1))
    assert parse_fractions(later["awake"]) == [calculate_success_probability((8, 8), 11)]
    assert calculate_reply("passing-out", **build_patient(8, 6, stun=9, wounds=4))["room"] == 1
    assert (
        calculate_reply("passing-out", **build_patient(8, 6, stun=14, traits=["Tough as Nails"]))["room"] == 2
    )


def test_dying_odds_match_enumeration():
    reply = calculate_reply("dying", **build_patient(10, 10, wounds=20, minutes=3))
    assert parse_fractions(reply["by_minute"]) == [
        calculate_streak_probability((6, 6), [3, 7, 11][:count]) for count in (1, 2, 3)
    ]
    assert calculate_reply("dying", **build_patient(10, 10, minutes=3)) == reply
    assert calculate_reply("dying", **build_patient(10, 10, wounds=19))["room"] == 1
    assert Fraction(
        calculate_reply("dying", **build_patient(8, 6, painkillers=True, minutes=1, rolls_made=1))["alive"]
    ) == calculate_success_probability((8, 6), 7)


@pytest.mark.parametrize(("minutes", "tries"), [(0, 1), (1, 1), (2, 3)])
def test_rescue_probability_matches_recursion(minutes, tries):
    def calculate_rescue(minute):
        first_aid = 1 - (1 - calculate_success_probability((8, 6), 11)) ** tries if minute >= minutes else 0
        survival = calculate_success_probability((6, 6), 3 + 4 * minute)
        return first_aid + ((1 - first_aid) * survival * calculate_rescue(minute + 1) if survival else 0)

    assert Fraction(
        calculate_reply("dying", **build_patient(10, 10, minutes=minutes, tries=tries, medic=MEDIC))["saved"]
    ) == calculate_rescue(0)


def calculate_shock_recovery(shock, rolls):
    """Each of `rolls` maps the remaining Shock to its probability of success."""
    if not (shock and rolls):
        return Fraction(not shock)
    success = rolls[0](shock)
    return success * calculate_shock_recovery(shock - 1, rolls[1:]) + (
        1 - success
    ) * calculate_shock_recovery(shock, rolls[1:])


def test_shock_recovery_matches_recursion():
    endurance, treated = (
        (lambda remaining: calculate_success_probability((8, 6), 7)),
        (lambda remaining: calculate_success_probability((8, 6), {1: 3, 2: 7, 3: 11}[remaining])),
    )
    alone = calculate_reply("shock", **build_patient(8, 6, shock=3, hours=5))
    assert parse_fractions(alone["gone"]) == [
        calculate_shock_recovery(3, [endurance] * hours) for hours in range(1, 6)
    ]
    assert Fraction(alone["mean_hours"]) == 3 / endurance(1)
    helped = calculate_reply("shock", **build_patient(8, 6, shock=3, hours=2, medic=MEDIC, tries=2))
    assert Fraction(helped["gone"][1]) == calculate_shock_recovery(3, [treated, treated, endurance] * 2)
    assert Fraction(
        calculate_reply("treating-shock", medic=MEDIC, shock=3, tries=5)["gone"][4]
    ) == calculate_shock_recovery(3, [treated] * 5)
    assert (
        "at least 3 tries"
        in calculate_reply("treating-shock", medic=MEDIC, shock=3, tries=2)["hopeless"]["why"]
    )


def test_bleeding_odds_match_geometric_series():
    reply = calculate_reply("bleeding", **build_patient(6, 6, wounds=4), medic=MEDIC, turns_away=1)
    failure = 1 - calculate_success_probability((8, 6), 11)
    assert parse_fractions([reply["before_dying"], reply["before_penalty"]]) == [1 - failure**7, 1 - failure]
    mean_wounds = sum((1 + failures) * failure**failures * (1 - failure) for failures in range(200))
    assert float(Fraction(reply["mean_wounds"])) == pytest.approx(float(mean_wounds))
    assert calculate_reply("bleeding", **build_patient(6, 6, wounds=10), medic=MEDIC, turns_away=2)[
        "hopeless"
    ]


def test_vacuum_odds_match_enumeration():
    reply = calculate_reply(
        "space", **build_patient(6, 6, wounds=1, stun=2, traits=["Soft"]), dice="2d6+d4", rolled=11
    )
    for field, threshold in (("dying", 11), ("down", 8), ("wound_penalty", 5)):
        assert Fraction(reply[field]) == calculate_frequency(
            list_rolls(6, 6, 4), lambda roll, threshold=threshold: sum(roll) >= threshold
        )
    assert reply["next_roll"]["outcome"].startswith("That makes 3 Stun and 12 Wounds")


@pytest.mark.parametrize(
    ("name", "trait", "die"),
    [
        *(
            ("poison", "Heavy Tolerance", 12),
            ("poison", "Healthy as a Horse", 8),
            ("poison", "Lightweight", 4),
        ),
        *(
            ("illness", "Heavy Tolerance", 8),
            ("illness", "Healthy as a Horse", 12),
            ("illness", "Lightweight", 4),
        ),
    ],
)
def test_resistance_applies_traits_for_its_hazard(name, trait, die):
    assert Fraction(
        calculate_reply(name, vitality="d8", traits=[trait], difficulty="average")["resisted"]
    ) == calculate_success_probability((die, die), 7)


def test_exposure_adds_stun_then_shock():
    reply = calculate_reply("environment", **build_patient(8, 6, wounds=3, hours=14))
    assert (reply["hours_until_down"], reply["stun"], reply["shock"]) == (11, 11, 3)
    assert (
        calculate_reply("environment", **build_patient(8, 6, wounds=3, traits=["Soft"]))["hours_until_down"]
        == 6
    )


@pytest.mark.parametrize(("feet", "difficulty"), [(10, 3), (19, 3), (20, 7), (30, 11), (40, 15)])
def test_falling_difficulty_rises_with_height(feet, difficulty):
    reply = calculate_reply("falling", faller=MEDIC, feet=feet, damage="2d6")
    assert parse_fractions([reply["unhurt"], reply["mean_damage"]]) == [
        success := calculate_success_probability((8, 6), difficulty),
        (1 - success) * 7,
    ]
    assert calculate_reply("falling", faller=MEDIC, feet=9)["unhurt"] == "1"


def test_suffocation_odds_match_enumeration():
    holding = parse_fractions(calculate_reply("suffocation", vitality="d6", turns=4)["holding"])
    assert holding == [*(calculate_streak_probability((6, 6), [3, 7, 11][:count]) for count in (1, 2, 3)), 0]


@pytest.mark.parametrize("soft", [0, 1])
def test_radiation_odds_match_markov_chain(soft):
    states = Counter({(6, 5, 0): Fraction(1)})
    for hour in range(7):
        before, states = states, Counter()
        for (stun, wounds, shock), probability in before.items():
            success = calculate_success_probability((4, 4) if wounds >= 6 else (8, 8), 3 + 4 * hour)
            states[stun, wounds, shock] += probability * success
            for dose in (1 + soft, 2 + soft):
                excess = max(0, dose - max(0, 12 - stun - wounds))
                states[stun + dose - excess, wounds + excess, shock + excess] += (
                    probability * (1 - success) / 2
                )
    reply = calculate_reply(
        "radiation", **build_patient(8, 4, stun=6, wounds=5, hours=7, traits=["Soft"] * soft)
    )
    assert (
        Fraction(reply["dying"][-1])
        == sum(probability for state, probability in states.items() if state[1] >= 12)
        > 0
    )
    assert Fraction(reply["down"][0]) == 1 - calculate_success_probability((8, 8), 3)
    for index, (field, start) in enumerate((("mean_stun", 6), ("mean_wounds", 5), ("mean_shock", 0))):
        assert Fraction(reply[field]) == sum(
            probability * (state[index] - start) for state, probability in states.items()
        )


def test_second_wind_rolls_better_die_and_is_capped_at_stun():
    reply = calculate_reply("second-wind", **build_patient(6, 10, stun=12, wounds=7, rolled=9))
    assert (reply["next_roll"]["dice"], reply["back_up"], reply["mean_regained"]) == ("d10", "7/10", "11/2")
    assert reply["next_roll"]["outcome"].startswith("That leaves 3 Stun")
    assert calculate_reply("second-wind", **build_patient(6, 10, stun=2, wounds=8, die="vitality"))[
        "regained"
    ] == {
        "1": "1/2",
        "2": "1/2",
    }
    assert calculate_reply("second-wind", **build_patient(6, 10, stun=2))["mean_regained"] == "19/10"
    assert (
        "Shock" in calculate_reply("second-wind", **build_patient(6, 10, stun=2, shock=1))["hopeless"]["why"]
    )


def test_second_wind_chart_marks_total_that_gets_below_life_points():
    driver = PageDriver("serenity.second-wind")
    assert "Needs 3" in driver.text
    assert "Needs" not in driver.set("stun", 4).text


def test_rest_heals_stun_unless_there_is_shock():
    reply = calculate_reply("rest", stun=11, hours_resting=5, hours_asleep=6)
    assert (reply["stun_left"], reply["hours_resting"], reply["hours_asleep"]) == (3, 22, 11)
    assert calculate_reply("rest", stun=11, shock=1, hours_asleep=60)["stun_left"] == 11


@cache
def calculate_healing(day, wounds, burns):
    """Return the probabilities of being fit and of dying by `day`, with Vitality d8 and Willpower d8."""
    if day < 0:
        return 0, 0
    sides = (4, 4) if wounds >= 8 else (8, 8)
    success, botch = calculate_success_probability(sides, 7), Fraction(1, sides[0] * sides[1])
    remaining = Counter({wounds: 1 - success - botch})
    for first, second in list_rolls(2, 2):
        halt_probability = calculate_success_probability((4, 4) if wounds + first >= 8 else (8, 8), 7)
        remaining[wounds + first] += botch * halt_probability / 4
        remaining[wounds + first + second] += botch * (1 - halt_probability) / 4
    fit, dying = success * (2 * (wounds + burns) <= day), 0
    for new_wounds, probability in remaining.items():
        later = (0, 1) if new_wounds >= 16 else calculate_healing(day - 2, new_wounds, burns)
        fit, dying = fit + probability * later[0], dying + probability * later[1]
    return fit, dying


@pytest.mark.parametrize(("wounds", "burns", "days"), [(3, 0, 9), (7, 2, 30), (13, 0, 40)])
def test_mending_odds_match_recursion(wounds, burns, days):
    reply = calculate_reply("mending", **build_patient(8, 8, wounds=wounds, burns=burns, days=days))
    assert tuple(parse_fractions([reply["fit"], reply["dying"]])) == calculate_healing(days, wounds, burns)
    likely = reply["likely_days"]
    assert (
        calculate_healing(likely - 1, wounds, burns)[0]
        < Fraction(1, 2)
        <= calculate_healing(likely, wounds, burns)[0]
    )
    assert reply["fewest_days"] == 2 * (wounds + burns)


def test_healing_days_are_certain_once_on_the_mend():
    def calculate_day(days):
        return calculate_reply("burns", **build_patient(6, 6, wounds=8, burns=6, on_the_mend=True, days=days))

    assert [calculate_day(days)["penalty_gone"] for days in (7, 8)] == ["0", "1"]
    assert [calculate_day(days)["fit"] for days in (27, 28)] == ["0", "1"]


def test_hopeless_mending_lists_remedies():
    reply = calculate_reply("mending", **build_patient(6, 6, wounds=6))
    assert (reply["fit"], reply["likely_days"]) == ("0", None)
    assert "d2+d2 comes to 4" in reply["hopeless"]["why"]
    remedies = {(item["rule"], item["chance"]) for item in reply["hopeless"]["remedies"]}
    assert {("painkillers", "7/12"), ("wounds-on-two-attributes", "1/4"), ("plot-points", "1/4")} < remedies
    lenient_reply = calculate_reply(
        "mending", **build_patient(6, 6, wounds=6, house_rules={"wound_penalty": "smaller"})
    )
    assert (lenient_reply["hopeless"], lenient_reply["next_roll"]["success"]) == (None, "1/4")


def test_treatment_odds_match_enumeration():
    assert (
        Fraction(calculate_reply("first-aid", medic=MEDIC, supply_steps=-1, tries=2)["stabilized"])
        == 1 - (1 - calculate_success_probability((8, 4), 11)) ** 2
    )
    dosed = calculate_reply("painkillers", medic=MEDIC, **build_patient(6, 6, wounds=6))
    assert (Fraction(dosed["dosed"]), dosed["mend_without"], dosed["mend_with"]) == (
        calculate_success_probability((8, 6), 3),
        "0",
        "7/12",
    )
    revived = calculate_reply(
        "reviving", medic={"attribute": "d12", "skill": "d12"}, minutes_dead=1, **build_patient(8, 8)
    )
    assert Fraction(revived["revived"]) == calculate_success_probability(
        (12, 12), 19
    ) * calculate_success_probability((4, 4), 3)
    assert Fraction(revived["stable"]) == Fraction(revived["revived"]) * calculate_success_probability(
        (12, 12), 11
    )
    assert Fraction(
        calculate_reply("waking", **build_patient(8, 6, tries=1))["awake"][0]
    ) == calculate_success_probability((8, 6), 7)
    assert calculate_reply("waking", **build_patient(8, 6, shock=1, tries=1))["awake"] == ["0"]


def test_character_supplies_dice_specialty_and_wounds():
    doctor = {
        "attributes": {"intelligence": "d10", "vitality": "d8", "willpower": "d8"},
        "skills": {"Medical Expertise": {"die": "d6", "specialties": {"Surgery": "d8"}}},
        "traits": [{"name": "Talented", "level": "minor", "choice": "Surgery"}],
    }
    assert (
        calculate_reply("surgery", medic={"character": doctor}, difficulty=11)["next_roll"]["dice"]
        == "d10+d12"
    )
    assert calculate_reply("painkillers", medic={"character": doctor})["next_roll"]["dice"] == "d10+d6"
    assert (
        calculate_reply("mending", character=doctor | {"injuries": {"wounds": 8}})["next_roll"]["dice"]
        == "d4+d4"
    )


def test_filled_charts_replace_their_input_fields():
    with pytest.raises(InputError, match="published rulebook"):
        calculate_reply("surgery", medic=MEDIC, wounds=7)
    rows = {
        "surgery-table": [
            {"wounds": [1, 6], "difficulty": 3},
            {"wounds": [7, None], "difficulty": 9, "heals": 2},
        ],
        "first-aid-modifiers": [{"name": "Rags", "steps": -1, "difficulty": 1}],
        "falling-damage": [{"feet": [10, 30], "dice": "3d4"}],
    }
    entries = [
        entry | {"table": entry["table"] | {"rows": rows[entry["id"]]}} if entry["id"] in rows else entry
        for entry in compile_rules()["games"]["serenity"]
    ]
    filled = Library({"games": {"serenity": entries}})
    operated = calculate_reply("surgery", filled, medic=MEDIC, wounds=7)
    assert calculate_reply("surgery", filled, medic=MEDIC, wounds=7, difficulty="hard") == operated
    assert (Fraction(operated["success"]), operated["wounds_after"]) == (
        calculate_success_probability((8, 6), 9),
        5,
    )
    assert Fraction(
        calculate_reply("first-aid", filled, medic=MEDIC, supplies="rags")["stabilized"]
    ) == calculate_success_probability((8, 4), 12)
    assert (
        "3d4" in calculate_reply("falling", filled, faller=MEDIC, feet=30, rolled=5)["next_roll"]["outcome"]
    )
    for name, field in (("serenity.falling", "damage"), ("serenity.surgery", "difficulty")):
        pages = [render_initial_page(library, name, "c")[0] for library in (load_default_library(), filled)]
        assert [f'name="{field}"' in page for page in pages] == [True, False]


@pytest.mark.parametrize(
    ("rolled", "expected_text"), [(7, "on the mend"), (6, "Nothing heals"), (2, "Botch. Take d2 Wounds")]
)
def test_typed_total_selects_outcome_text(rolled, expected_text):
    assert (
        expected_text
        in calculate_reply("mending", **build_patient(8, 6, wounds=3, rolled=rolled))["next_roll"]["outcome"]
    )


def test_page_rolls_adds_medic_and_copies_character():
    driver = PageDriver("serenity.dying", seed=1)
    assert "You live another minute" in driver.click("Roll it").text
    assert "The medic saves you" in driver.click("Add a medic").text
    driver.click("Use a character").press(
        next(item for item in driver.elements if item.get("data-do") == "use-character")
    )
    assert driver.state["character"]["name"] and not driver.input_issues


def test_remedies_include_only_changes_that_affect_roll():
    wounded_medic = {"attribute": "d8", "skill": "d6", "wounded": True}
    assert [
        item["change"] for item in calculate_reply("first-aid", medic=wounded_medic)["hopeless"]["remedies"]
    ][1:] == [
        "1 Plot Point on the roll",
        "6 Plot Points on the roll",
    ]
    weak_medic = {"attribute": "d4", "skill": "d4"}
    assert (
        calculate_reply("first-aid", medic=weak_medic)["hopeless"]["remedies"][0]["change"]
        == "2 Plot Points on the roll"
    )
    lenient_reply = calculate_reply(
        "mending", **build_patient(4, 4, wounds=4, house_rules={"wound_penalty": "smaller"})
    )
    assert "wounds-on-two-attributes" not in [item["rule"] for item in lenient_reply["hopeless"]["remedies"]]


def test_radiation_has_no_result_for_unconscious_character():
    assert "no_result" in calculate_reply("radiation", character={"injuries": {"unconscious": True}})

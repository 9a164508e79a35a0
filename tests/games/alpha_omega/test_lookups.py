import pytest

from tests.games.alpha_omega.support import calculate_reply, get_error_field

SIMPLE_MANEUVER = {"max_velocity": 100, "difficulty": "simple"}


@pytest.mark.parametrize(
    ("calculator", "raw_input", "expected"),
    [
        ("movement", {"athleticism": 11, "hamstrung": True}, {"run": 1, "sprint": 3, "swim": 0}),
        ("mass", {"amount": 250, "unit": "Pounds"}, {"damage": "3d10"}),
        ("mass", {"amount": 80, "unit": "lb"}, {"damage": "2d10"}),
        ("mass", {"amount": "113,4"}, {"damage": "4d10"}),
        (
            "material",
            {"object": "glass", "inches": 0.5},
            {"threshold": 0, "damage_resistance": 0.5, "structural_integrity": 1},
        ),
        ("material", {"object": "wood", "cm": 5.08}, {"structural_integrity": 10}),
        ("material", {"object": "wooden door", "inches": 3}, {"structural_integrity": 15}),
        ("medicine", {"total": 59}, {"bleeding_rate_decrease": 4, "resuscitation": "20 or less"}),
        ("bleeding", {"damage": 10}, {"increase": 1}),
        ("fall", {"meters": 10.01}, {"dr": 45}),
        ("fall", {"feet": 16.4}, {"dr": 30}),
        ("fall", {"feet": 32.8}, {"dr": 30}),
        ("fall", {"feet": 32.9}, {"dr": 45}),
        ("fall", {"feet": 65.6}, {"dr": 60}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 24}, {"rating": 6}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 50}, {"rating": 10}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 75}, {"rating": 12}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 1, "max_velocity": 1}, {"rating": 5}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 80, "other": 12}, {"dr": 60, "extrapolated": False}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 80, "other": 13}, {"dr": 65, "extrapolated": True}),
        ("withdrawal", {"hours": 6}, {"steps": -3}),
        ("withdrawal", {"hours": 96}, {"stage": "Recovering"}),
        ("sleep", {"days": 0}, {"steps": 0}),
        ("sleep", {"days": 5, "sleeper": "short"}, {"steps": -13, "exhausted": False}),
        ("sleep", {"days": 40}, {"steps": None, "exhausted": True}),
        ("critical", {"table": "failure", "roll": 5}, {"name": "Ricochet"}),
        (
            "states",
            {"fear_level": -1, "size_level": 1},
            {
                "steps": -2,
                "changes": {
                    "Athleticism steps, in all": 0,
                    "Physical Acumen steps, in all": -4,
                    "Mass and height": "2×",
                },
            },
        ),
    ],
)
def test_lookup_reply(calculator, raw_input, expected):
    reply = calculate_reply(calculator, **raw_input)
    assert {key: reply[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("calculator", "raw_input"),
    [
        ("fall", {"meters": 20.01}),
        ("fall", {"feet": 16}),
        ("mass", {"amount": 90719}),
        ("critical", {"roll": 9}),
        ("maneuver", SIMPLE_MANEUVER | {"velocity": 1, "other": -5}),
    ],
)
def test_value_off_table_has_no_result(calculator, raw_input):
    assert calculate_reply(calculator, **raw_input)["no_result"].startswith("The rules do not say: ")


def test_stationary_vehicle_and_immobile_character_have_no_result():
    assert "no_result" in calculate_reply("maneuver", velocity=0, **SIMPLE_MANEUVER)
    assert "no_result" in calculate_reply("movement", athleticism=20, fear_level=-4)


def test_invalid_lookup_input_names_its_field():
    assert get_error_field("maneuver", velocity=101, **SIMPLE_MANEUVER) == "velocity"
    assert get_error_field("material", object="Steel") == "inches"
    assert get_error_field("fall", meters=6, feet=20) == "feet"

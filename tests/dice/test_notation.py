import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepdice import InputError, calculate
from stepdice.dice.ladder import Ladder
from stepdice.dice.notation import Dice, StepDie


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d8", "1d8"),
        (" D8 ", "1d8"),
        ("1 d 8", "1d8"),
        ("d2 + D12", "1d12+1d2"),
        ("3d6+3d8", "3d8+3d6"),
        ("5d10 × 2", "5d10*2"),
        ("5d10X2", "5d10*2"),
        ("2d6 − 1", "2d6-1"),
        ("(d8+d6)*3+2", "(1d8+1d6)*3+2"),
        ("60d100*5", "60d100*5"),
        ("d6*100", "1d6*100"),
        ("d2", "1d2"),
        ("2+2*(d6+1)", "1d6*2+4"),
        ("/r 1d8[Agility]+1d6[Guns] # Shot", "1d8+1d6"),
    ],
)
def test_notation_is_normalized(text, expected):
    assert str(Dice.parse(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "8",
        "d",
        "d1",
        "d101",
        "0d6",
        "61d6",
        "30d6+31d4",
        "d6*0",
        "d6*101",
        "60d100*6",
        "d1 2",
        "(d6",
        "d٦",
        "d6+",
    ],
)
def test_invalid_notation_is_rejected(text):
    with pytest.raises(ValueError, match=r"expected dice|die has|roll has|multiplier is"):
        Dice.parse(text)


def test_multiplier_on_some_dice_is_rejected():
    with pytest.raises(ValueError, match="brackets"):
        Dice.parse("d8+d6*2")


def test_step_die_is_formatted_without_counts():
    assert str(StepDie.parse("2d12")) == "d12+d12"


@given(st.text("dD0123456789+-*x×() ", max_size=14))
def test_parsed_dice_round_trip(text):
    try:
        dice = Dice.parse(text)
    except ValueError:
        return
    assert Dice.parse(str(dice)) == dice


def test_ladder_clamps_at_largest_die_and_returns_none_below_smallest():
    d2, d4, d6 = dice = [Dice((sides,)) for sides in (2, 4, 6)]
    ladder = Ladder(dice)
    assert [ladder.apply_steps(d4, steps) for steps in range(-3, 3)] == [None, None, d2, d4, d6, d6]
    assert ladder.apply_steps(None, 1) == d2


@pytest.mark.parametrize(
    ("at_limit", "over_limit", "limit"),
    [
        ("30d6+30d4", "30d6+31d4", "1 to 60 dice"),
        ("60d6", "99999d6", "1 to 60 dice"),
        ("d100", "d101", "2 to 100 sides"),
        ("d6*100", "d6*101", "1 to 100"),
        ("60d100*5", "60d100*6", "30,000"),
        ("d6+9999", "d6+10000", "9,999"),
        ("d6-9999", "d6-10000", "9,999"),
    ],
)
def test_dice_over_limit_are_rejected_with_limit(at_limit, over_limit, limit):
    assert Dice.parse(at_limit).sides
    with pytest.raises(ValueError, match=limit):
        Dice.parse(over_limit)


@pytest.mark.parametrize(
    ("text", "message"), [("d8-d4", "subtracted die"), ("10-d4", "subtracted die"), ("{1d4,3}kh1", "keeping")]
)
def test_expression_that_game_dice_cannot_hold_is_rejected_by_name(text, message):
    with pytest.raises(ValueError, match=message):
        Dice.parse(text)


@pytest.mark.parametrize("text", ["d8-d4", "d8+2", "2*d4", "d%", "d8+d6", "d8kh1"])
def test_step_die_field_rejects_other_expressions(text):
    with pytest.raises(InputError) as error:
        calculate("serenity.roll", {"attribute": text, "difficulty": 7})
    assert error.value.field == "attribute"

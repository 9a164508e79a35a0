from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepdice import calculate
from stepdice.dice.chat import TABLETOPS, ChatTerm, format_chat_command
from stepdice.dice.distribution import build_expression_distribution
from stepdice.dice.expression import DiceExpression, DiceTerm
from tests.support.page_driver import PageDriver


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/r 2d6", "2d6"),
        ("!r 1d20+5", "1d20+5"),
        ("/gmroll 1d20 + 5 Initiative", "1d20+5"),
        ("!roll d20 dodge!", "1d20"),
        ("roll 2d6", "2d6"),
        ("/r1d6", "1d6"),
        ("[[1d12[Agility]+1d8[Guns]]]", "1d12+1d8"),
        ("`2d6`", "2d6"),
        ("1d8 [fire] + 2 [bonus]", "1d8+2"),
        ("1d8[d20 kh1] # 3d6!", "1d8"),
        ("2d6 // damage", "2d6"),
        ("d%", "1d100"),
        ("1d20+-5", "1d20-5"),
        ("1d20--5", "1d20+5"),
        ("9+2d6", "2d6+9"),
        ("4*1d6", "1d6*4"),
        ("2 x d6", "1d6*2"),
        ("1d8+2+1d6", "1d8+1d6+2"),
        ("(2d6+2)*2", "2d6*2+4"),
        ("(1d4 - 1)", "1d4-1"),
        ("(d12+d2)+d8", "1d12+1d8+1d2"),
        ("d8-d4", "1d8-1d4"),
        ("d6-d6", "1d6-1d6"),
        ("10-(d4+d6-1)*2", "-(1d6+1d4)*2+12"),
        ("d8+d6*2", "1d8+1d6*2"),
        ("1d8+(1d4,3)kh1", "1d8+{1d4,3}kh1"),
    ],
)
def test_expression_is_normalized(text, expected):
    assert calculate("any-game.dice", {"dice": text})["dice"] == expected


@pytest.mark.parametrize(
    ("operator", "texts"),
    [
        (
            "keeping",
            ["4d6kh3", "2d20k1", "4d6dl1", "4d6d1", "{1d8,1d6}kh1", "!r d20 adv", "/r 4d6 drop lowest"],
        ),
        ("exploding", ["d6!", "3d6!!", "d6e6", "/r 1d6x", "/r 2d6 exploding"]),
        ("counting successes", ["5d10>7", "5d10cs>=8", "6d6 >= 5"]),
        ("rerolling", ["2d6r1", "2d6ro", "d20rr1"]),
        ("minimum or maximum", ["8d6mi2"]),
        ("division", ["d6/2"]),
        ("Fate dice", ["4dF"]),
        ("dice by dice", ["d6*d4"]),
        ("repeating", ["6#3d6"]),
        (
            "expected dice",
            ["2d6 plus two", "/r 2d6 plus two", "/r 2d6 and 1d4", "2d6 damage", "2d6 3", "2(d6)"],
        ),
        ("6,000", ["59d100*2-d2"]),
    ],
)
def test_unsupported_operator_is_rejected_by_name(operator, texts):
    for text in texts:
        with pytest.raises(ValueError, match=operator):
            DiceExpression.parse(text)


def generate_expression(rng, sides, depth=0):
    """Return dice notation, and the same as Python over the list `faces`. Append each die to `sides`."""
    choice = rng.randrange(2 if depth > 2 or len(sides) > 3 else 6)
    if choice == 0:
        return (str(rng.randint(1, 9)),) * 2
    if choice == 1:
        sides.append(rng.choice([2, 3, 4]))
        return f"d{sides[-1]}", f"faces[{len(sides) - 1}]"
    operand = generate_expression(rng, sides, depth + 1)
    if choice == 2:
        template = rng.choice(["({})*2", "3*({})", "-({})", "{}*2"])
        return tuple(template.format(text) for text in operand)
    operator, other = rng.choice("+-"), generate_expression(rng, sides, depth + 1)
    return tuple(f"{left} {operator} {right}" for left, right in zip(operand, other, strict=True))


def test_distribution_equals_enumeration():
    for seed in range(300):
        sides = [4]
        notation, code = generate_expression(Random(seed), sides)
        compiled_code = compile(f"faces[0] + {code}", "expression", "eval")
        rolls = product(*(range(1, side_count + 1) for side_count in sides))
        expected = Counter(eval(compiled_code, {"faces": faces}) for faces in rolls)
        distribution = build_expression_distribution(DiceExpression.parse(f"d4 + {notation}"))
        assert dict(distribution.items) == expected, notation


@pytest.mark.parametrize("tabletop", TABLETOPS)
def test_own_chat_command_is_read(tabletop):
    terms = [ChatTerm("Agility", (12, 2)), ChatTerm("Guns", (8,)), ChatTerm("Plot Points", (6,), 3)]
    expression = DiceExpression.parse(format_chat_command(tabletop, terms, "Shoot 2 d20 men", -1, 2))
    assert expression == DiceExpression((DiceTerm((12, 8, 2), 2), DiceTerm((6,), 2, 3)), -1)
    assert build_expression_distribution(expression).mean == 2 * (Fraction(25, 2) + 4) - 1


@given(st.text("d2468+-*() ", max_size=14))
def test_parsed_expression_round_trips(text):
    try:
        expression = DiceExpression.parse(text)
    except ValueError:
        return
    assert DiceExpression.parse(str(expression)) == expression


@pytest.mark.parametrize(("text", "totals"), [("d2-d2*3", {-5, -4, -2, -1}), ("5-{1d4,3}kh1", {1, 2})])
def test_page_rolls_and_copies_subtracted_dice(text, totals):
    page = PageDriver("any-game.dice").set("dice", text)
    outputs = [page.click("Roll").dom.css_first("output strong").text() for _ in range(40)]
    assert {int(output.removeprefix(" = ")) for output in outputs} == totals
    for name in TABLETOPS.values():
        command = page.click(f"Copy for {name}").get_effect("copy")["text"]
        assert DiceExpression.parse(command) == DiceExpression.parse(text)

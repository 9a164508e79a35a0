from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal

import pytest

from stepdice.dice.notation import Dice
from stepdice.errors import InputError
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.schema.parser import parse_partial, parse_value
from stepdice.schema.serializer import serialize_value

RULES = Rulebook("test", [])


def list_coat_options(rules):
    return {"brown-coat": ("Brown coat", "Fightin’ Duster"), "armor": "Armor"}


@dataclass(frozen=True)
class Gun:
    damage: Dice
    rounds: Annotated[int, FieldSpec(minimum=0, maximum=2000)] = 6


@dataclass(frozen=True)
class Kit:
    name: Annotated[str, FieldSpec(max_length=10)] = ""
    gun: Gun | int | None = None
    spares: Annotated[tuple[Gun, ...], FieldSpec(max_length=2)] = ()
    coat: Annotated[str, FieldSpec(options=list_coat_options)] = "armor"
    range: Literal["point-blank", "long"] = "long"
    weight: Fraction = Fraction(0)
    is_loaded: bool = False
    marks: dict[str, int] = field(default_factory=dict)


@pytest.mark.parametrize(
    ("key", "raw_value", "value"),
    [
        ("coat", "BROWN  COAT", "brown-coat"),
        ("coat", "fightin' duster", "brown-coat"),
        ("coat", "Armour", "armor"),
        ("coat", " ", "armor"),
        ("range", "Point Blank", "point-blank"),
        ("weight", 3.1, Fraction(31, 10)),
        ("weight", "3,1", Fraction(31, 10)),
        ("weight", "0,125", Fraction(1, 8)),
        ("weight", "1,500.5", Fraction(3001, 2)),
        ("weight", "− 2", -2),
        ("gun", "+7", 7),
        ("gun", {"Damage": "D6", "rounds": "1 000"}, Gun(Dice((6,)), 1000)),
        ("gun", {"damage": "d6", "rounds": 0}, Gun(Dice((6,)), 0)),
        ("is_loaded", "Yes", True),
        ("name", " Vera ", "Vera"),
    ],
)
def test_parses_common_spellings(key, raw_value, value):
    assert getattr(parse_value(Kit, {key: raw_value}, RULES), key) == value


@pytest.mark.parametrize(
    ("data", "path", "message"),
    [
        ({"colour": 1}, "colour", "unknown field; expected one of name, gun"),
        ({"gun": {}}, "gun.damage", "damage is required"),
        ({"gun": 1.5}, "gun", "whole number"),
        ({"gun": True}, "gun", "expected a number"),
        ({"weight": float("nan")}, "weight", "expected a number"),
        ({"weight": 10**5000}, "weight", "so large a number"),
        ({"spares": [{"damage": "d6", "rounds": 2001}]}, "spares.0.rounds", "0 to 2,000"),
        ({"spares": [{}, {}, {}]}, "spares", "at most 2 items"),
        ({"coat": "cape"}, "coat", "one of brown-coat, armor"),
        ({"name": "x" * 11}, "name", "at most 10 characters"),
        ({"marks": {"a.b": "x"}}, "marks.a~1b", "expected a number"),
        ({"is_loaded": True, "Is loaded": False}, "Is loaded", "given twice"),
        ([], "", "expected a mapping"),
    ],
)
def test_issue_names_field_and_cause(data, path, message):
    with pytest.raises(InputError, match=message) as raised:
        parse_value(Kit, data, RULES)
    assert raised.value.field == path


def test_partial_parse_reports_all_issues_and_keeps_valid_fields():
    kit, issues = parse_partial(
        Kit, {"name": "Vera", "weight": "heavy", "spares": [{}, {"damage": "d4"}]}, RULES
    )
    assert kit == Kit(name="Vera", spares=(Gun(Dice((4,))),))
    assert [issue.field for issue in issues] == ["weight", "spares.0.damage"]


def test_serialized_value_parses_back_equal():
    kit = Kit("Vera", Gun(Dice((10, 10), 2)), (Gun(Dice((4,)), 1),), weight=Fraction(3, 2), marks={"a": 1})
    assert parse_value(Kit, serialize_value(kit), RULES) == kit


def test_memo_reuses_valid_items_and_reparses_invalid_ones():
    memo, first = {}, {"a": [1], "b": [2], "c": ["x"]}
    value_type = dict[str, tuple[int, ...]]
    before, _ = parse_partial(value_type, first, memo=memo)
    after, issues = parse_partial(value_type, first | {"b": [3]}, memo=memo)
    assert after == {"a": (1,), "b": (3,), "c": ()}
    assert after["a"] is before["a"]
    assert [issue.field for issue in issues] == ["c.0"]
    parse_partial(value_type, {}, memo=memo)
    assert parse_partial(value_type, first, memo=memo)[0]["a"] is not before["a"]


def test_memo_reuses_unchanged_subtrees_at_any_depth():
    memo, spare = {}, {"damage": "d4"}
    state = {"spares": [spare], "name": "Vera"}
    first, _ = parse_partial(Kit, state, RULES, memo=memo)
    renamed, _ = parse_partial(Kit, state | {"name": "Lux"}, RULES, memo=memo)
    longer, _ = parse_partial(Kit, state | {"spares": [spare, {"damage": "d6"}]}, RULES, memo=memo)
    assert renamed.name == "Lux"
    assert renamed.spares is first.spares
    assert longer.spares == (Gun(Dice((4,))), Gun(Dice((6,))))
    assert longer.spares[0] is first.spares[0]


def test_parsed_values_do_not_share_mutable_defaults():
    first, other = parse_value(Kit, {}), parse_value(Kit, {})
    assert first == Kit()
    assert first.marks is not other.marks

import copy
from dataclasses import dataclass, field
from typing import Annotated

from hypothesis import given
from hypothesis import strategies as st

from stepdice.schema.applicability import remove_inapplicable_fields
from stepdice.schema.fields import FieldSpec
from stepdice.schema.parser import parse_partial, parse_value
from stepdice.schema.paths import find_changed_paths
from stepdice.schema.raw_input import patch_raw_input, to_raw_input
from stepdice.schema.serializer import serialize_value


@dataclass(frozen=True)
class Injuries:
    stun: int = 0
    wounds: int = 0


@dataclass(frozen=True)
class Person:
    injuries: Injuries = Injuries()
    pending_checks: Annotated[tuple[int, ...], FieldSpec(key="owed")] = ()
    patient: Injuries | None = None
    crew: dict[str, Injuries] = field(default_factory=dict)


counts = st.integers(0, 2)
injuries = st.builds(Injuries, counts, counts)
people = st.builds(
    Person,
    injuries,
    st.lists(counts, max_size=3).map(tuple),
    st.none() | injuries,
    st.dictionaries(st.sampled_from("ab"), injuries),
)


@given(people, people)
def test_patched_input_parses_to_new_value(old, new):
    assert parse_value(Person, patch_raw_input(to_raw_input(old), old, new)) == new


def test_patch_preserves_unknown_keys_and_invalid_text():
    raw_input = {"injuries": {"stun": "3", "wounds": "-", "future": 1}, "owed": [" 1"], "future": 2}
    old, _ = parse_partial(Person, raw_input)
    patched = patch_raw_input(raw_input, old, copy.replace(old, injuries=Injuries()))
    assert patched == {"injuries": {"wounds": "-", "future": 1}, "owed": [" 1"], "future": 2}
    assert patched["owed"] is raw_input["owed"]


def test_subclass_is_serialized_with_declared_fields_only():
    @dataclass(frozen=True)
    class DetailedInjuries(Injuries):
        chart: str = "for the page"

    reply = serialize_value(Person(crew={"a": DetailedInjuries(1)}), (Person,))
    assert (reply["crew"], reply["owed"]) == ({"a": {"stun": 1, "wounds": 0}}, [])


def test_changed_paths_include_ancestors_and_type_changes():
    old = {"a": {"b": 1, "c": [1, 2]}, "d": 1, "e": {"f": 1}}
    new = {"a": {"b": True, "c": [1, 2]}, "d": 1}
    assert set(find_changed_paths(old, new)) == {"", "a", "a.b", "e", "e.f"}


def test_inapplicable_field_is_removed_inside_mapping():
    @dataclass(frozen=True)
    class Weapon:
        is_ranged: bool = False
        range: Annotated[int, FieldSpec(applies_if=lambda raw_input: raw_input.get("is_ranged"))] = 0

    @dataclass(frozen=True)
    class Owner:
        weapons: dict[str, Weapon] = field(default_factory=dict)

    bow = {"is_ranged": True, "range": 5}
    weapons = remove_inapplicable_fields(Owner, {"weapons": {"a": {"range": "x"}, "b": bow}})["weapons"]
    assert weapons == {"a": {}, "b": bow}
    assert weapons["b"] is bow

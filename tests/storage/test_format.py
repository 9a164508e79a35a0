import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepdice.errors import InputError
from stepdice.storage.format import (
    MAX_JSON_LENGTH,
    MAX_NESTING_DEPTH,
    Save,
    parse_json,
    parse_save,
    serialize_save,
)
from stepdice.storage.links import decode_link, encode_fragment

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)
states = st.dictionaries(st.text(max_size=5), values, max_size=4)
LINK = encode_fragment("crew", {"name": "Zoë", "notes": "Keeps flying. " * 9})


@given(states)
def test_saves_and_links_round_trip(state):
    save = Save(1, "crew", (state,), revision=3, modified_ms=1_800_000_000_000)
    assert parse_save(serialize_save(save)) == save
    assert decode_link("https://example.test/page/" + encode_fragment("crew", state)).items == (state,)


def test_truncated_link_is_rejected():
    for length in range(len("#s="), len(LINK)):
        with pytest.raises(InputError, match="cut off"):
            decode_link(LINK[:length])


def test_link_wrapped_by_mail_client_opens():
    assert decode_link(f"<{LINK[:30]}\r\n {LINK[30:]}>.") == decode_link(LINK)


def test_decompression_bomb_is_rejected():
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 20_000_000)).decode()
    with pytest.raises(InputError, match="too large"):
        decode_link("#s=" + bomb)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(" " * (MAX_JSON_LENGTH + 1), "too large", id="large"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param('"' + '\\"' * 200_000, "not JSON", id="unclosed"),
        ('{"format": 99, "anything": 1}', "newer"),
        ('{"name": "Mal"}', "not something that Stepdice saved"),
        ('{"format": 1, "kind": "crew", "items": [3]}', "items.0"),
    ],
)
def test_invalid_save_is_rejected_with_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_save(text)


def test_brackets_in_strings_do_not_count_as_nesting():
    assert parse_json('["' + "[" * 99 + '"]') == ["[" * 99]
    assert parse_json("[" * MAX_NESTING_DEPTH + "]" * MAX_NESTING_DEPTH)


@given(st.integers(3, len(LINK) - 1), st.characters())
def test_corrupted_link_is_rejected_or_unchanged(index, character):
    try:
        save = decode_link(LINK[:index] + character + LINK[index + 1 :])
    except InputError:
        return
    assert save == decode_link(LINK)

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from stepdice_site.compiler.yaml_parser import MAX_FILE_BYTES, decode_source, parse_yaml
from stepdice_site.sources import SourceError
from tests.support.rule_sources import PAGE_YAML, load_tiny_site

SOURCE = PAGE_YAML + "- id: no\n  title: No\n  origin: book\n  prose: |\n    Café, naïve.\n\n    Roll d8.\n"


@pytest.mark.parametrize(
    "content",
    [
        SOURCE.replace("\n", "\r\n").encode(),
        SOURCE.replace("\n", "\r").encode(),
        SOURCE.encode("utf-8-sig"),
        SOURCE.replace("d8", "D8").encode(),
        SOURCE.replace("é", "e\u0301").replace("kind: page", "kind: Page").encode(),
        SOURCE.rstrip().encode(),
        f"---\n# Ours\n{SOURCE}\n\n".encode(),
    ],
)
def test_line_endings_bom_and_case_do_not_change_the_entry(tmp_path, content):
    entry = load_tiny_site(tmp_path, basics=content).entries["tiny"]["no"]
    assert entry.title == "No"
    assert (
        entry.html == '<p>Café, naïve.</p>\n<p>Roll <span class="sd-notation" data-dice="d8">d8</span>.</p>'
    )


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (SOURCE.encode("cp1252"), "basics.yaml:6: expected UTF-8"),
        (SOURCE.encode("utf-16"), "basics.yaml:1: expected UTF-8"),
        (SOURCE.replace("  title", "\ttitle").encode(), "basics.yaml:3: not YAML.*not tabs"),
        (SOURCE.replace("title: No", "title:\xa0No").encode(), "not YAML.*no-break space"),
        (f"```yaml\n{SOURCE}```".encode(), "basics.yaml:1: not YAML.*leave out"),
        (SOURCE.replace("title: No", "title: No: never").encode(), "basics.yaml:3: not YAML.*put quotes"),
        (SOURCE.replace("title: No", "title: {{x}}").encode(), "basics.yaml:3: .*put quotes"),
        (SOURCE.replace("Roll", "\0").encode(), "basics.yaml:8: not YAML"),
        (f"{SOURCE}---\n- id: more".encode(), "basics.yaml:9: expected one list"),
        (b"id: aim", "basics.yaml:1: expected a list of entries"),
    ],
)
def test_invalid_file_reports_file_line_and_cause(tmp_path, content, expected_message):
    with pytest.raises(SourceError, match=expected_message):
        load_tiny_site(tmp_path, basics=content)


def test_only_decimal_numbers_booleans_and_null_are_typed():
    text = "[No, on, 1:30, 2024-01-02, 1e3, 0x10, 010, -2, +2, .5, '7', True, false, null, ~, !tag x]"
    expected = [
        "No",
        "on",
        "1:30",
        "2024-01-02",
        "1e3",
        "0x10",
        10,
        -2,
        2,
        0.5,
        "7",
        True,
        False,
        None,
        None,
        "x",
    ]
    assert parse_yaml(text).data == expected


def test_anchors_and_merge_keys_are_expanded():
    assert parse_yaml("[&a {x: 1, y: 2}, {y: 3, <<: *a}]").data[1] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("- &a0 [x]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)), "500,000 values"),
        (f"- &a {'x' * 100_000}\n- [{'*a, ' * 300}]", "500,000 values"),
        ("[" * 100, "32 levels"),
        ("- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(40)), "32 levels"),
        ("&a [*a]", "an earlier, finished &a"),
    ],
    ids=["many aliases", "long aliases", "deep", "deep aliases", "circular"],
)
def test_alias_and_depth_limits_are_enforced(text, expected_message):
    with pytest.raises(SourceError, match=expected_message):
        parse_yaml(text)


def test_file_size_limit_is_enforced():
    assert len(decode_source(b"#" * MAX_FILE_BYTES, "a")) == MAX_FILE_BYTES
    with pytest.raises(SourceError, match="5,000,000 bytes"):
        decode_source(b"#" * (MAX_FILE_BYTES + 1), "a")


_STRINGS = st.text("ab :#é\n'\"-", max_size=8)
_JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | _STRINGS,
    lambda children: st.lists(children, max_size=3) | st.dictionaries(_STRINGS, children, max_size=3),
    max_leaves=8,
)


@given(_JSON_VALUES)
def test_pyyaml_and_json_output_round_trips(data):
    assert parse_yaml(yaml.safe_dump(data)).data == parse_yaml(json.dumps(data)).data == data


@given(st.text("-:[]{}&*!|>?,'\" \n\ta1%<", max_size=24))
def test_arbitrary_text_parses_or_raises_source_error(text):
    try:
        json.dumps(parse_yaml(text).data)
    except SourceError as error:
        assert error.diagnostics[0].location.line >= 1

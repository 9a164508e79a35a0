"""Each parser returns a value or raises its one error type, within limits on CPU time and memory."""

import base64
import json
import re
import signal
import zlib
from random import Random

import pytest

from stepdice.dice.expression import MAX_TEXT_LENGTH
from stepdice.games.serenity.importers.reader import MAX_PARSED_LENGTH
from stepdice.storage.format import MAX_JSON_LENGTH, Save, serialize_save
from stepdice.storage.links import MAX_DECOMPRESSED_SIZE, encode_fragment
from stepdice_site.sources import compile_rules
from tests.games.serenity.importers.crucible_samples import EXPORT
from tests.games.serenity.importers.samples import (
    AMBIGUOUS_TEXTS,
    ATTRIBUTE_LAYOUTS,
    SKILL_LAYOUTS,
    TRAIT_LAYOUTS,
)
from tests.support.resource_limits import MEMORY_LIMIT_MB, run_parser_with_limits
from tests.support.serenity.characters import FULL_CHARACTER

UNUSUAL_FRAGMENTS = [*"İı²٣\0\ud800😀 \t\n", "9" * 5000]
SAVE_TEXT = serialize_save(Save(1, "serenity-character", (FULL_CHARACTER,)))
JSON_FRAGMENTS = [*'[]{}",:\\', "null", "NaN", "1e999", "-", '"format":', '"items":', *UNUSUAL_FRAGMENTS]


def generate_random_sequences(fragments, count):
    rng = Random(2)
    return [
        [[rng.choice(fragments) + rng.choice(["", " ", " ", "\n"]), 1] for _ in range(rng.randint(1, 25))]
        for _ in range(count)
    ]


def iter_mutations(text, fragments, count):
    rng = Random(3)
    for _ in range(count):
        index = rng.randrange(len(text))
        yield text[:index] + rng.choice(fragments) + text[index + rng.choice([0, 1, 9, 9999]) :]


def to_segments(texts):
    return [[[text, 1]] for text in texts]


def build_repetitions(units, length, prefix=""):
    """A long repetition of one unit exposes work that grows faster than the text."""
    return [[[prefix, 1], [unit, (length - len(prefix)) // len(unit)]] for unit in units]


def encode_link(text):
    return "#s=" + base64.urlsafe_b64encode(zlib.compress(text.encode(errors="surrogatepass"))).decode()


def assert_parser_terminates(parser_name, texts, rules=None):
    process = run_parser_with_limits(parser_name, texts, rules)
    assert process.returncode == 0, (str(texts[len(process.stdout) - 1])[:500], process.stderr)
    assert len(process.stdout) == len(texts)


def test_dice_parser_stays_within_limits():
    fragments = [*"dD0123456789+-*x×()[]{},#%!", "d6", "60d100", "kh1", *UNUSUAL_FRAGMENTS]
    units = ["d6+", "(", "1", " ", "d", "-", "[", "9*", "`", "ab "]
    texts = [
        *to_segments(iter_mutations("(3d8+d6)*3+2", fragments, 2000)),
        *to_segments(iter_mutations("/r 1d8[Agility]-d4+{1d4,3}kh1 # Shot", fragments, 2000)),
        *build_repetitions(units, 10**6),
        *build_repetitions(units, MAX_TEXT_LENGTH, "/r d6*"),
    ]
    assert_parser_terminates("dice", texts)


def test_save_parser_stays_within_limits():
    # A save of the largest size is mostly text, as a roster's notes are.
    texts = [
        *to_segments(iter_mutations(SAVE_TEXT, JSON_FRAGMENTS, 500)),
        *build_repetitions(["[", '"', "\\", "9", " "], MAX_JSON_LENGTH // 10),
        *build_repetitions(["a", '\\"'], MAX_JSON_LENGTH, '["'),
        *build_repetitions(["[],", '{"a":1},'], 10**6, "["),
    ]
    assert_parser_terminates("save", texts)


def test_link_parser_stays_within_limits():
    link = encode_fragment("serenity-character", FULL_CHARACTER)
    texts = [
        *iter_mutations(link, [*"A_-=#%", "#s=", *UNUSUAL_FRAGMENTS], 500),
        *map(encode_link, iter_mutations(SAVE_TEXT, JSON_FRAGMENTS, 300)),
        *(encode_link(unit * 3 * MAX_DECOMPRESSED_SIZE) for unit in "[ 9"),
    ]
    repetitions = build_repetitions(["A", "#s=", " "], 2 * MAX_DECOMPRESSED_SIZE, "#s=")
    assert_parser_terminates("link", [*to_segments(texts), *repetitions])


def test_stat_block_reader_handles_random_sequences():
    fragments = [
        *" ".join([*ATTRIBUTE_LAYOUTS, *SKILL_LAYOUTS, *TRAIT_LAYOUTS, *AMBIGUOUS_TEXTS]).split(" "),
        *"()[]/:,«»-" * 10,
        *("Gear:", "Notes:", "Name:", "Advancement:", "Injuries: stun: x", "Credits 99999999999", "began")
        * 3,
        *("Weapons:", "Armor:", "2x", "d6 W", "range 0", "ROF", "4W", "-1", "platinum", "Uses spent:") * 3,
        *("x" * 300, f"&#{'9' * 5000};", *UNUSUAL_FRAGMENTS),
    ]
    assert_parser_terminates("stat block", generate_random_sequences(fragments, 1500), compile_rules())


@pytest.mark.parametrize(
    ("prefix", "units"),
    [
        (
            "",
            [
                "(",
                "«",
                "«a»",
                "«\\",
                "*a",
                "- ",
                "[b]",
                "a/",
                "d6+",
                "Guns d6 ",
                "Allure (Minor), ",
                "Name: x; ",
            ],
        ),
        ("Gear: ", ["Pistol, ", "Range 10, ", "Notes: ", "(a) "]),
        ("Assets: Hooked: ", ["a, ", "Minor ", ". ", "Talented: a; "]),
    ],
)
def test_stat_block_reader_stays_within_limits(prefix, units):
    assert_parser_terminates(
        "stat block", build_repetitions(units, MAX_PARSED_LENGTH, prefix), compile_rules()
    )


def test_crucible_reader_stays_within_limits():
    text = json.dumps(EXPORT)
    # Each value in turn is replaced by one of another type.
    replacements = [
        text[: match.start()] + value + text[match.end() :]
        for match in re.finditer(r'(?<=: )(?:"[^"]*"|\d+)', text)
        for value in ("[]", '{"name": 1}', "-1e999", '"\\ud800"', f'"{"x" * 3000}"')
    ]
    texts = [
        *to_segments([*iter_mutations(text, JSON_FRAGMENTS, 300), *replacements]),
        *build_repetitions(['{"a":', "[", " "], 10**6, '{"a":'),
        [['{"attributes": {"Agility": "d8"}, "details": {"gear": "', 1], ["a\\n", 10**6], ['"}}', 1]],
    ]
    assert_parser_terminates("stat block", texts, compile_rules())


@pytest.mark.parametrize(
    ("parser_name", "length", "return_code"),
    [("endless", 1, -signal.SIGXCPU), ("dice", MEMORY_LIMIT_MB << 20, 1)],
)
def test_resource_limits_are_enforced(parser_name, length, return_code):
    process = run_parser_with_limits(parser_name, [[["d", length]]], seconds=1)
    assert process.returncode == return_code
    assert ("MemoryError" in process.stderr) == (parser_name == "dice")

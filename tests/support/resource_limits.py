"""Runs a parser on fuzzed input, in a subprocess with limits on CPU time and memory."""

import json
import resource
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from stepdice import InputError, Library, calculate
from stepdice.dice.notation import Dice
from stepdice.storage.format import parse_save
from stepdice.storage.links import decode_link

MEMORY_LIMIT_MB = 512


def run_parser_with_limits(parser_name, texts, rules=None, seconds=20):
    """Return the completed process, whose stdout has one character per text that it started to parse.

    Each of `texts` is a list of (segment, repeat count) pairs. `seconds` is the limit on CPU time.
    """
    return subprocess.run(
        [sys.executable, "-m", __name__, parser_name, str(seconds)],
        input=json.dumps([texts, rules]),
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
    )


def main(parser_name, seconds):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (int(seconds), int(seconds) + 1))
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT_MB << 20, MEMORY_LIMIT_MB << 20))
    texts, rules = json.load(sys.stdin)
    library = rules and Library(rules)

    def import_stat_block(text):
        character = calculate("serenity.import", {"text": text}, library)["character"]
        try:
            calculate("serenity.character", character, library)
        except InputError as error:
            raise AssertionError("serenity.character rejected the output of serenity.import") from error

    parse, expected_error = {
        "dice": (Dice.parse, ValueError),
        "link": (decode_link, InputError),
        "save": (parse_save, InputError),
        "stat block": (import_stat_block, InputError),
        "endless": (lambda text: all(iter(lambda: text, None)), InputError),
    }[parser_name]
    for segments in texts:
        print(".", end="", flush=True)
        with suppress(expected_error):
            parse("".join(segment * repeat_count for segment, repeat_count in segments))


if __name__ == "__main__":
    main(*sys.argv[1:])

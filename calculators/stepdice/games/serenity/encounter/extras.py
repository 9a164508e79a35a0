"""The parser of a request for extras, such as "four thugs", "2 guards and a pirate" or "bandit x3"."""

import re
from typing import NamedTuple

from stepdice.errors import InputError
from stepdice.games.serenity.importers.name_index import NameIndex
from stepdice.games.serenity.rule_data.encounters import EXTRAS, Extra
from stepdice.rulebook.rulebook import Rulebook

MAX_REQUEST_LENGTH = 300

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_COUNTS_BY_WORD = {word: count for count, word in enumerate(_NUMBER_WORDS.split(), 1)} | {"a": 1, "an": 1}
_SIZES_BY_UNIT = {"dozen": 12, "half": 6, "couple": 2, "pair": 2}
_GROUP = re.compile(
    rf"(?:(?P<digits>[0-9]+) ?(?:[x×] )?|(?P<word>{'|'.join(_COUNTS_BY_WORD)}) )?"
    r"(?P<unit>(?:(?:half[ -](?:a[ -])?)?dozen|couple|pair)(?: of)?(?: |$))?"
    r"(?P<name>.*?)(?: [x×] ?(?P<multiplier>[0-9]+))?",
    re.IGNORECASE | re.ASCII,
)
_SEPARATOR = re.compile(r" ?[,;+&] ?(?:and )?| and ")
_PLURAL_SUFFIX = re.compile(r"men$|ies$|(?<=ss|ch|sh)es$|(?<=..[^su])s$")


class ExtraGroup(NamedTuple):
    """If `name` matches no extra, `is_recognized` is false and `extra` is the first in the rules."""

    size: int
    name: str
    extra: Extra
    is_recognized: bool


def _index_extra_names(rules: Rulebook) -> NameIndex[str]:
    extras = [extra for extra in rules[EXTRAS].values() if not extra.hidden]
    return NameIndex((name, extra.id) for extra in extras for name in (extra.title, *extra.aliases))


def _parse_group(rules: Rulebook, text: str, default_extra: Extra) -> ExtraGroup:
    match = _GROUP.fullmatch(text)
    assert match  # every part of the pattern is optional
    size = int(match["digits"] or match["multiplier"] or _COUNTS_BY_WORD[(match["word"] or "a").lower()])
    if unit := match["unit"]:
        size *= _SIZES_BY_UNIT[re.split("[ -]", unit.lower())[0]]
    name = match["name"].lower() if match["name"].isupper() else match["name"]
    singular = _PLURAL_SUFFIX.sub(lambda suffix: {"men": "man", "ies": "y"}.get(suffix[0], ""), name)
    matches = map(rules[_index_extra_names].find_closest, (singular, *reversed(singular.split())))
    extra_id = next(filter(None, matches), None)
    name = (singular if size > 1 or extra_id else name) or default_extra.title
    extra = rules[EXTRAS][extra_id] if extra_id else default_extra
    return ExtraGroup(size, name[0].upper() + name[1:], extra, bool(extra_id or not singular))


def parse_extra_groups(rules: Rulebook, request: str) -> list[ExtraGroup]:
    if len(request) > MAX_REQUEST_LENGTH:
        raise InputError("", f"Ask for extras in at most {MAX_REQUEST_LENGTH} characters.")
    default_extra = next((extra for extra in rules[EXTRAS].values() if not extra.hidden), None)
    if default_extra is None:
        raise InputError("", "This site has no extras.")
    return [
        _parse_group(rules, text, default_extra)
        for text in _SEPARATOR.split(" ".join(request.split()))
        if text
    ]

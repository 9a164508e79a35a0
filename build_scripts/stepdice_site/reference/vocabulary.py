"""Loads the words of players that search maps to rules: slang.yaml, keywords.yaml and topics.yaml."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from stepdice.schema.paths import JsonValue

# A cue is a list of parts, and a part is a list of alternative phrases.
type Cue = list[list[str]]


class Topic(NamedTuple):
    entry_ids: list[str]  # the best answer first
    cues: list[Cue]


def _load_yaml(file_name: str) -> JsonValue:
    return yaml.safe_load(Path(__file__).with_name(file_name).read_text("utf-8"))


@cache
def load_slang() -> JsonValue:
    return _load_yaml("slang.yaml")


@cache
def load_keywords() -> dict[str, str]:
    """Return space-separated words by entry id."""
    keywords: dict[str, str] = {}
    for entry_ids, words in _load_yaml("keywords.yaml").items():
        for entry_id in entry_ids.split():
            keywords[entry_id] = f"{keywords.get(entry_id, '')} {words}".strip()
    return keywords


@cache
def load_topics() -> list[Topic]:
    source = _load_yaml("topics.yaml")

    def expand_list(phrase: str) -> list[str]:
        prefix, marker, list_name = phrase.strip().partition("$")
        return [prefix + word for word in source["lists"][list_name].split("/")] if marker else [prefix]

    def parse_cue(text: str) -> Cue:
        return [
            [expansion for phrase in part.split("/") for expansion in expand_list(phrase)]
            for part in text.split("+")
        ]

    return [
        Topic(entry_ids.split(), [parse_cue(cue) for cue in cues.split(",")])
        for entry_ids, cues in source["topics"].items()
    ]

"""Tests for what starts at a token. They end free text, and tell a wrapped line from a new one."""

import re

from stepdice.games.serenity.importers.token_stream import TokenStream
from stepdice.games.serenity.importers.tokenizer import LINE_BREAKS
from stepdice.games.serenity.importers.vocabulary import (
    COUNTERS,
    CURRENCIES,
    HEADINGS,
    LABELS,
    RUN_IN_HEADINGS,
    SENTENCE_WORDS,
    Vocabulary,
)

MAX_NAME_WORD_COUNT = 5

_HEADING_SUFFIX = re.compile(r"(?:\(n(?:/n)?\)|/k)?\??(?P<end>[:|\-]|\)?\??(?=[\n¶]))?")
_DIE_AHEAD = re.compile(r"[.:\-|,(]{0,3}d")
_NUMBER_AHEAD = re.compile(r"[:\-|]{0,2}[nd]")
_CLAUSE = re.compile(r"[wlk]{1,12}")


def match_heading(stream: TokenStream, index: int) -> tuple[str, int] | None:
    """Return the section of the heading at `index`, and the heading's end. A trait level may precede it."""
    start = index + (stream.kinds[index : index + 2] == "lk")
    section, end = stream.find_prefix(start, HEADINGS.find_meaning)
    # "History d8" is a specialty, but "Skills: d6 Guns" starts a list that puts each die first.
    if section is None or (section not in ("attributes", "skills") and stream.match(_DIE_AHEAD, end)):
        return None
    suffix = stream.match(_HEADING_SUFFIX, end)
    assert suffix  # it may be empty
    section = "traits" if "k" in suffix[0] else section
    is_line_start = stream.is_line_start(index) or stream.kinds[index - 1] == "?"
    is_run_in = RUN_IN_HEADINGS.find_meaning(stream.get_text(start, end)) is not None
    if suffix["end"] == ":":
        # Within a line, "Minor Asset:" is the level and kind of the trait before it.
        is_heading = is_line_start or is_run_in or stream.kinds[start] != "k"
    elif suffix["end"] is not None:
        is_heading = is_line_start or (is_run_in and stream.kinds[index - 1] not in "wn")
    else:
        is_heading = is_run_in and stream.kinds[end] in "wlqnd" and not stream.is_lowercase_word(index)
        is_heading &= stream.kinds[index - 1] != "w" or section in ("skills", "traits", "complication")
    return (section, suffix.end()) if is_heading else None


def is_label_start(stream: TokenStream, index: int) -> bool:
    """Whether a heading, or a known label with a colon, starts at `index`."""
    label, end = stream.find_prefix(index, LABELS.find_meaning)
    is_level_heading = stream.kinds[index : index + 2] == "l:" and stream.kinds[index - 1] in "\n¶.;"
    return is_level_heading or bool(match_heading(stream, index) or (label and stream.kinds[end] == ":"))


def is_statement_start(stream: TokenStream, vocabulary: Vocabulary, index: int) -> bool:
    """Whether a heading, a label, a counter, or a listed statistic with its die starts at `index`."""
    if stream.kinds[index] not in "wlk":
        return False
    if is_label_start(stream, index):
        return True
    statistic, end = stream.find_prefix(index, vocabulary.statistics.find_exact)
    if statistic and stream.match(_DIE_AHEAD, end):
        return True
    counter, end = stream.find_prefix(
        index, lambda text: COUNTERS.find_meaning(text) or CURRENCIES.find_meaning(text)
    )
    return bool(counter and stream.match(_NUMBER_AHEAD, end))


def is_sentence(stream: TokenStream, index: int, max_word_count: int = MAX_NAME_WORD_COUNT) -> bool:
    """Whether the words at `index` are too many for a name, or include a pronoun or an auxiliary verb."""
    clause = stream.match(_CLAUSE, index)
    words = stream.tokens[index : clause.end()] if clause else []
    return len(words) > max_word_count or (
        len(words) > 1 and any(SENTENCE_WORDS.find_meaning(word.text) for word in words)
    )


def find_text_end(stream: TokenStream, vocabulary: Vocabulary, start: int, stop_kinds: str = "") -> int:
    """Return the end of the free text at `start`: a line break, one of `stop_kinds` or the next statement."""
    index = stream.skip_token(start)
    while stream.kinds[index] not in LINE_BREAKS + ")" + stop_kinds:
        if stream.kinds[index - 1] in ",;|./)dn:-":
            if is_statement_start(stream, vocabulary, index):
                break
        elif is_label_start(stream, index):
            break
        index = stream.skip_token(index)
    return index

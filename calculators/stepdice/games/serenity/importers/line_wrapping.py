"""Removes the line breaks that only wrap an item, so that the grammar sees them as spaces."""

import re
from dataclasses import dataclass
from itertools import pairwise

from stepdice.games.serenity.importers.grammar.lookahead import (
    MAX_NAME_WORD_COUNT,
    is_sentence,
    is_statement_start,
    match_heading,
)
from stepdice.games.serenity.importers.token_stream import TokenStream
from stepdice.games.serenity.importers.tokenizer import LINE_BREAKS
from stepdice.games.serenity.importers.vocabulary import (
    COUNTERS,
    CURRENCIES,
    HEADINGS,
    LABELS,
    Vocabulary,
)
from stepdice.names import normalize_name

_MIN_WRAP_WIDTH = 20
_MAX_WRAP_WIDTH = 160
# In a proportional font, a full line can have fewer characters than the longest.
_FULL_LINE_RATIO = 0.8
_LIST_SEPARATOR = re.compile(r"[,;](?![lkdn](?:[,;]|$))")
_BRACKETED = re.compile(r"\([^()]*\)")
_SENTENCE_START = re.compile(r"He|She|They|It?|His|Her|The|An?")
_OPEN_SPECIALTY = re.compile(r"d/w{1,3}$")
_LEVEL_PREFIX = re.compile(r"(?:^|[,;:k])lw", re.MULTILINE)
_VALUE_ALONE = re.compile(r"[ld](?!w)")
_DESCRIPTION = re.compile(r"(?:wlk?|lk?\))(?:[:\-]|www)")
_FUNCTION_WORDS = {"a", "an", "the", "of", "to", "in", "on", "for", "from", "with", "by", "or"}
_LABEL = re.compile(r"w{1,2}:")


@dataclass
class _Paragraph:
    """What the lines since the last hard line break hold."""

    is_list: bool = False  # items in running text
    word_count: int = 0
    has_description: bool = False  # text after a trait's level
    has_level_prefix: bool = False  # as in "Minor Allure, Major Hooked"

    @property
    def is_prose(self) -> bool:
        return self.has_description or self.word_count > MAX_NAME_WORD_COUNT

    def add_line(self, line: str, next_line: str) -> None:
        """Each argument is a line's token kinds."""
        self.is_list |= _has_list_separator(line)
        self.word_count += line.count("w")
        self.has_description |= bool(_DESCRIPTION.search(line))
        self.has_level_prefix |= bool(_LEVEL_PREFIX.search(f"{line}\n{next_line}"))


def _has_list_separator(kinds: str) -> bool:
    return bool(_LIST_SEPARATOR.search(_BRACKETED.sub("", kinds)))


def _count_words(kinds: str) -> int:
    return len(kinds) - len(kinds.lstrip("w"))


def _is_inside_name(stream: TokenStream, vocabulary: Vocabulary, index: int) -> bool:
    """Whether a listed name has words on both sides of the line break at `index`."""
    indexes = (
        vocabulary.statistics,
        vocabulary.specialty_skills,
        vocabulary.traits,
        vocabulary.heroic_levels,
    )
    for before_count in range(_count_words(stream.kinds[max(0, index - 4) : index][::-1])):
        for after_count in range(_count_words(stream.kinds[index + 1 : index + 5])):
            name = stream.get_text(index - before_count - 1, index + after_count + 2)
            # An item's inverted alias does not count: "Rifle" and "Sniper rifle" may be two lines.
            item = vocabulary.items.find_exact(name)
            if (
                (item and normalize_name(item.title) == normalize_name(name))
                or any(names.find_exact(name) for names in indexes)
                or any(keywords.find_meaning(name) for keywords in (COUNTERS, CURRENCIES, LABELS))
            ):
                return True
    return False


def _is_beside_listed_name(stream: TokenStream, vocabulary: Vocabulary, index: int) -> bool:
    """Whether a listed name is the last clause before the line break at `index`, or starts the next line."""

    def find_name(text: str) -> object:
        # The names of general gear are common words, which also occur inside unlisted names.
        item = vocabulary.items.find_exact(text)
        return vocabulary.traits.find_exact(text) or (item if item and item.kind != "gear" else None)

    word_count = _count_words(stream.kinds[max(0, index - 6) : index][::-1])
    last_clause = stream.get_text(index - word_count, index)
    if stream.find_prefix(index + 1, find_name)[0] or find_name(last_clause):
        return True
    label, end = stream.find_prefix(
        index + 1, lambda text: vocabulary.statistics.find_exact(text) or HEADINGS.find_meaning(text)
    )
    return bool(label) and (
        stream.kinds[end] != "w" or bool(stream.find_prefix(end, vocabulary.statistics.find_exact)[0])
    )


def _is_continuation(
    stream: TokenStream, vocabulary: Vocabulary, paragraph: _Paragraph, start: int, index: int
) -> bool:
    """Whether the text after the line break at `index` continues the full line that begins at `start`."""
    last_kind, first_kind = stream.kinds[index - 1], stream.kinds[index + 1]
    is_list = paragraph.is_list or _has_list_separator(stream.kinds[index : stream.find_line_end(index + 1)])
    if first_kind in "dn" and stream.kinds[index + 2] in "w\n":
        # "d8 Agility" starts a list that puts each die first.
        is_die_first = stream.find_prefix(index + 2, vocabulary.statistics.find_exact)[0]
        return (is_list or paragraph.has_description) and not is_die_first
    if is_list and _OPEN_SPECIALTY.search(stream.kinds, start, index):
        return True
    is_label = stream.match(_LABEL, index + 1) and not (last_kind == "w" and is_list)
    if is_label or is_statement_start(stream, vocabulary, index + 1):
        return False
    if stream.is_lowercase_word(index + 1):
        return is_list or paragraph.is_prose or not stream.is_lowercase_word(start)
    if not (is_list or paragraph.is_prose):
        return False
    last_word, first_word = stream.tokens[index - 1].text, stream.tokens[index + 1].text
    if first_kind != "w" or last_kind in ":-" or {last_word, first_word} & _FUNCTION_WORDS:
        return True
    if last_kind == ".":
        return paragraph.has_description and is_sentence(stream, index + 1, max_word_count=3)
    if stream.is_mixed_case and _SENTENCE_START.fullmatch(first_word):
        return False
    return last_kind in "wn" and not _is_beside_listed_name(stream, vocabulary, index)


def _find_full_lines(stream: TokenStream, text: str, break_indexes: list[int]) -> set[int]:
    """Return the index of each line break that the next word would not have fitted before."""
    tokens = stream.tokens
    # A hyphenated word holds a line break of its own, so only the part after it is measured.
    lengths = {
        end: len(text[tokens[start].start : tokens[end - 1].end].rpartition("\n")[2])
        for start, end in pairwise(break_indexes[:-1])
    }
    last_length = len(text[tokens[break_indexes[-2]].start :].strip()) if lengths else 0
    width = max(
        (length for length in (*lengths.values(), last_length) if length <= _MAX_WRAP_WIDTH), default=0
    )
    full_length = max(_MIN_WRAP_WIDTH, width * _FULL_LINE_RATIO)
    next_words = {
        index: text[tokens[index + 1].start : tokens[index + 1].start + _MIN_WRAP_WIDTH]
        .partition(" ")[0]
        .partition("\n")[0]
        for index in lengths
    }
    return {
        index for index, length in lengths.items() if full_length - len(next_words[index]) <= length <= width
    }


def unwrap_lines(stream: TokenStream, vocabulary: Vocabulary, text: str) -> TokenStream:
    """Return `stream` without the line breaks that are inside an item. `text` is its source."""
    tokens, kinds = stream.tokens, stream.kinds
    indexes = [index for index, kind in enumerate(kinds) if kind in LINE_BREAKS]
    full_indexes = _find_full_lines(stream, text, indexes)
    soft_indexes = set()
    bracket_depth, paragraph = 0, _Paragraph()
    for previous_index, index, next_index in zip(indexes, indexes[1:], indexes[2:], strict=False):
        line, next_line = kinds[previous_index + 1 : index], kinds[index + 1 : next_index]
        if previous_index not in soft_indexes:
            paragraph = _Paragraph()
        heading = match_heading(stream, previous_index + 1)
        bracket_depth += line.count("(") - line.count(")")
        paragraph.add_line(line, next_line)
        paragraph.is_list |= bool(heading and heading[1] < index)
        can_wrap = (
            index in full_indexes and "|" not in line + next_line and not (heading and heading[1] == index)
        )
        if kinds[index] == "¶":
            is_soft = False
        elif tokens[index].text:
            # A dash that wraps to the start of a line looks like the bullet of a list with one item.
            is_in_bullets = tokens[next_index].text or (
                tokens[previous_index].text and previous_index not in soft_indexes
            )
            is_value = bool(_VALUE_ALONE.match(next_line))
            is_dash = is_value or (paragraph.is_list and not is_in_bullets)
            is_soft = is_dash and can_wrap and tokens[index].text in "-–—"
        elif bracket_depth or "|" in (line[-1], next_line[0]):
            is_soft = bracket_depth > 0
        else:
            is_soft = (
                line[-1] in ",;/+"
                or next_line[0] in "(/+:"
                or (paragraph.has_level_prefix and line[-2:] in (",l", ";l"))
                or _is_inside_name(stream, vocabulary, index)
                or (can_wrap and _is_continuation(stream, vocabulary, paragraph, previous_index + 1, index))
            )
        if is_soft:
            soft_indexes.add(index)
    return TokenStream(
        [
            token._replace(kind="-") if index in soft_indexes else token
            for index, token in enumerate(tokens)
            if index not in soft_indexes or token.text
        ]
    )

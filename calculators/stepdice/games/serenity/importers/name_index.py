"""Looks up a listed name from typed text that may be singular, shortened or misspelled."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from stepdice.names import normalize_name

MAX_NAME_LENGTH = 60
_MIN_PREFIX_LENGTH = 3
_MIN_MISSPELLED_LENGTH = 5
_MIN_INFLECTED_LENGTH = 11  # Overconfidence, Superstition
_STOP_WORDS = frozenset(["a", "an", "as", "and", "the", "of", "in", "on", "for", "so", "your", "his", "her"])
_WORD_SEPARATOR = re.compile(r"[\s,./-]+")
_PLURAL_SUFFIX = re.compile(r"(?<=ni)ves$|(?<=...)ies$|(?<=..[^s])s$")


@lru_cache(maxsize=1024)
def _split_stems(name: str) -> tuple[str, ...]:
    """Return the normalized singular of each word of `name`."""
    return tuple(
        _PLURAL_SUFFIX.sub(lambda suffix: {"ves": "fe", "ies": "y"}.get(suffix[0], ""), word)
        for part in _WORD_SEPARATOR.split(name)
        if (word := normalize_name(part))
    )


def _list_deletions(word: str) -> list[str]:
    """Two words share a deletion if one letter after the first is wrong, missing, extra or transposed."""
    return [f"~{word[:index]}{word[index + 1 :]}" for index in range(1, len(word) + 1)]


class NameIndex[T]:
    def __init__(self, named_values: Iterable[tuple[str, T]]) -> None:
        self._values_by_key: dict[str, T] = {}
        self._names: list[tuple[T, int]] = []  # each value, with the word count of its name
        # For each variant of a word: the index of each name that has the word, and its index in that name.
        self._postings: dict[str, set[tuple[int, int]]] = defaultdict(set)
        for name, value in named_values:
            for key in filter(None, (normalize_name(name), "".join(_split_stems(name)))):
                self._values_by_key.setdefault(key, value)
            stems = [stem for stem in _split_stems(name) if stem not in _STOP_WORDS]
            for word_index, stem in enumerate(stems):
                prefixes = [stem[:length] for length in range(_MIN_PREFIX_LENGTH, len(stem))]
                consonants = stem[0] + re.sub("[aeiou]", "", stem[1:])
                abbreviations = [consonants] * (len(consonants) >= _MIN_PREFIX_LENGTH)
                for variant in (stem, *prefixes, *abbreviations, *_list_deletions(stem)):
                    self._postings[variant].add((len(self._names), word_index))
            self._names.append((value, len(stems)))

    def find_exact(self, text: str) -> T | None:
        """Return the value whose name differs from `text` at most in case, punctuation and plurals."""
        if len(text) > MAX_NAME_LENGTH:
            return None
        values = self._values_by_key
        return values.get(normalize_name(text)) or values.get("".join(_split_stems(text)))

    def find_closest(self, text: str, allows_omitted_start: bool = False) -> T | None:
        """Return the value of the one name whose words match those of `text` in order, or None."""
        if (value := self.find_exact(text)) is not None or len(text) > MAX_NAME_LENGTH:
            return value
        stems = [stem for stem in _split_stems(text) if stem not in _STOP_WORDS]
        word_indexes: dict[int, int] = {}  # by name index: the last word that matched
        for stem_index, stem in enumerate(stems):
            variants = [stem, *_list_deletions(stem)] if len(stem) >= _MIN_MISSPELLED_LENGTH else [stem]
            variants += [stem[:-3]] * (len(stem) >= _MIN_INFLECTED_LENGTH)
            postings = {posting for variant in variants for posting in self._postings.get(variant, ())}
            # Descending order leaves each name with its earliest matching word.
            word_indexes = {
                name_index: word_index
                for name_index, word_index in sorted(postings, reverse=True)
                if word_index > word_indexes.get(name_index, word_index)
                or (stem_index == 0 and (allows_omitted_start or word_index == 0))
            }
        candidates = [self._names[name_index] for name_index in word_indexes]
        complete_values = {value for value, word_count in candidates if word_count == len(stems)}
        values = complete_values or {value for value, _ in candidates}
        return values.pop() if len(values) == 1 else None

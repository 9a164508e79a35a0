"""Splits the text after a trait's name into its choice and its note, once every specialty is known."""

import re
from collections.abc import Sequence

from stepdice.games.serenity.importers.entries import Entry
from stepdice.games.serenity.importers.grammar.lookahead import MAX_NAME_WORD_COUNT
from stepdice.games.serenity.importers.name_index import MAX_NAME_LENGTH, NameIndex
from stepdice.games.serenity.importers.vocabulary import Vocabulary, build_vocabulary
from stepdice.games.serenity.rule_data.traits import TraitChoice, find_trait
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook

_MAX_PHRASE_COUNT = 8
_MAX_SPECIALTY_COUNT = 200  # bounds the cost of each look-up
_PHRASE_SEPARATOR = re.compile(r"[.,;:()\[\]/]| [-–—] ")
_LEADING_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]](.*)")
_EDGE_PUNCTUATION = re.compile(r"^(?:[ ,;:/–—]|-(?![0-9])|\.(?![0-9]))+|(?<![ ,;:/–—-])[ ,;:/–—-]+$")
_OPTION_SYNONYMS = {
    "eyesight": "sight",
    "vision": "sight",
    "eyes": "sight",
    "ears": "hearing",
    "nose": "smell",
}


def _trim_punctuation(text: str) -> str:
    return _EDGE_PUNCTUATION.sub("", " ".join(text.split()))


def _list_distinctive_words(option: str, choice: TraitChoice) -> set[str]:
    """Return the normalized `option`, and those of its words that no other option of `choice` has."""
    other_words = {
        normalize_name(word) for other in choice.options if other != option for word in other.split()
    }
    return {normalize_name(option)} | (set(map(normalize_name, option.split())) - other_words - {"and", "or"})


def _find_choice(vocabulary: Vocabulary, specialties: NameIndex[str], choice: TraitChoice, text: str) -> str:
    """Return the value of `choice` that `text` names, or blank. `specialties` are the character's own."""
    phrases = [phrase.strip() for phrase in _PHRASE_SEPARATOR.split(text)[:_MAX_PHRASE_COUNT]]
    if choice.options:
        words = {normalize_name(word) for phrase in phrases for word in phrase.split()}
        words |= {_OPTION_SYNONYMS.get(word, word) for word in words}
        return next(
            (option for option in choice.options if _list_distinctive_words(option, choice) & words), ""
        )
    if choice.kind == "text":
        return text if len(text) <= MAX_NAME_LENGTH and not re.match(r"[-−+]?\d", text) else ""
    if choice.kind == "skill":
        statistics = map(vocabulary.statistics.find_closest, phrases)
        return next(
            (statistic.name for statistic in statistics if statistic and statistic.kind == "skill"), ""
        )
    indexes = [specialties, *vocabulary.specialties.values()]
    phrases.reverse()  # in "Guns/Pistols" the specialty is last
    for phrase in phrases:
        if title := next(filter(None, (index.find_exact(phrase) for index in indexes)), None):
            return title
    for index in indexes:
        if title := next(
            filter(None, (index.find_closest(phrase, index is specialties) for phrase in phrases)), None
        ):
            return title
    is_name = len(text.split()) <= MAX_NAME_WORD_COUNT and not re.search(r"[0-9,;:]", text)
    return text if is_name else ""


def resolve_trait_choices(
    rules: Rulebook, entries: Sequence[Entry], descriptions: Sequence[tuple[Entry, str]]
) -> None:
    """Set the choice and the note of each trait in `descriptions` from the text paired with it."""
    vocabulary = rules[build_vocabulary]
    names = {entry.data["name"]: None for entry in entries if "skill" in entry.data}
    specialties = NameIndex(
        (name, name) for name in list(names)[:_MAX_SPECIALTY_COUNT] if len(name) <= MAX_NAME_LENGTH
    )
    for entry, description in descriptions:
        listed = find_trait(rules, entry.data["name"])
        description = _trim_punctuation(description)
        brackets = _LEADING_BRACKETS.fullmatch(description)
        parts = [_trim_punctuation(part) for part in brackets.groups()] if brackets else [description]
        if (
            listed
            and listed.choice
            and (choice := _find_choice(vocabulary, specialties, listed.choice, parts[0]))
        ):
            entry.data["choice"] = choice
            parts = parts[normalize_name(choice) == normalize_name(parts[0]) :]
        entry.data["note"] = "\n".join(filter(None, [*parts, entry.data["note"]]))
        for phrase in _PHRASE_SEPARATOR.split(" ".join(parts)):
            if vocabulary.traits.find_exact(phrase.strip()):
                entry.add_guess(f"part of the note on {entry.data['name']}", phrase.strip())

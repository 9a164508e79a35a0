"""The keywords, topics and bands of the search index."""

import pytest

from stepdice.library import load_default_library
from stepdice_site.reference.bands import parse_band
from stepdice_site.reference.vocabulary import load_keywords, load_topics

MAX_PHRASE_WORDS = 4  # as in host/reference/topics.js


def test_keywords_and_topics_name_existing_entries():
    rulebooks = load_default_library().rulebooks.values()
    entry_ids = {entry.id for rules in rulebooks for entry in rules.list_entries()}
    topic_ids = {entry_id for topic in load_topics() for entry_id in topic.entry_ids}
    assert (topic_ids | load_keywords().keys()) - entry_ids == set()


def test_every_cue_phrase_has_a_length_that_can_match():
    phrases = {phrase for topic in load_topics() for cue in topic.cues for part in cue for phrase in part}
    assert [phrase for phrase in phrases if not 1 <= len(phrase.split()) <= MAX_PHRASE_WORDS] == []


@pytest.mark.parametrize(
    ("heading", "cell_text", "inside", "outside"),
    [
        ("Score", "44–46", 46, 47),
        ("Level", "−4 to −2", -4, -1),
        ("Level", "+3", 3, 2),
        ("Range", "< 5,000", 4999.5, 5000),
        ("Range", "> 10", 10.5, 10),
        ("Minutes", "≤ 1", 1, 2),
        ("Days", "7 or more", 70, 6),
        ("Up to (kg)", "4.5", 1, 5),
        ("Damage of at least", "20", 24, 19),
    ],
)
def test_band_contains_only_its_numbers(heading, cell_text, inside, outside):
    _, minimum, maximum = parse_band(heading, cell_text)
    assert [
        (minimum is None or minimum <= number) and (maximum is None or number <= maximum)
        for number in (inside, outside)
    ] == [True, False]


@pytest.mark.parametrize("cell_text", ["Touch", "2d4", ""])
def test_cell_without_a_number_has_no_band(cell_text):
    assert parse_band("Range", cell_text) is None

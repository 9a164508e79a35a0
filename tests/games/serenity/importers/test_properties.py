"""Properties of the stat block reader, over seeded random characters and layouts."""

import json
from random import Random

import pytest

from stepdice.games.serenity.importers.reader import read_stat_block
from stepdice.games.serenity.importers.tokenizer import CONTENT_KINDS, tokenize_text
from tests.games.serenity.importers.random_layouts import (
    SEPARATORS,
    assert_text_reads_as,
    generate_character,
    join_sections,
    render_sections,
    wrap_text,
)
from tests.games.serenity.importers.samples import (
    AMBIGUOUS_TEXTS,
    ATTRIBUTE_LAYOUTS,
    RULES,
    SKILL_LAYOUTS,
    TRAIT_LAYOUTS,
)

_EQUIPMENT_LAYOUTS = [
    "Gear: 2x Pistol (d6 W, range 100), Grenade, Smoke, rope, 50 credits, 20 platinum",
    "Weapon | Damage | Range\nLong gun | d10 W | 225\nArmor: Lined coat (2W, -1 Agility)",
    "Name: Ida Rook (Veteran)\nLife Points (Vit + Wil): 14, Plot Points 6\nAge: 30\nNotes:\nOwes Badger.",
]


def generate_sample(seed, separator):
    rng = Random(seed)
    character = generate_character(rng)
    return character, render_sections(rng, character, separator)


@pytest.mark.parametrize("separator", SEPARATORS)
def test_reading_is_invariant_under_separator_case_and_section_order(separator):
    for seed in range(40):
        character, sections = generate_sample(seed, separator)
        Random(seed).shuffle(sections)
        text = join_sections(sections, "\n" * (1 + seed % 2))
        for change_case in (str, str.upper, str.lower):
            assert_text_reads_as(change_case(text), character)


def test_reading_is_invariant_under_wrap_width():
    for seed in range(12):
        character, sections = generate_sample(seed, SEPARATORS[seed % 2])
        for width in range(24 + seed % 3, 121, 3):
            assert_text_reads_as(wrap_text(join_sections(sections), width), character)


def generate_damaged_text(rng):
    """Return sample layouts with some words replaced, so that much of the text fits no production."""
    layouts = [*ATTRIBUTE_LAYOUTS, *SKILL_LAYOUTS, *TRAIT_LAYOUTS, *_EQUIPMENT_LAYOUTS * 5]
    words = "\n".join(rng.sample([layout for layout in layouts if "<" not in layout], 3)).split(" ")
    for _ in range(rng.randrange(6)):
        words[rng.randrange(len(words))] = rng.choice([*words, *AMBIGUOUS_TEXTS[1:], *"()/:,-\n\t"])
    return " ".join(words)


def test_every_token_is_in_exactly_one_entry():
    for seed in range(300):
        text = generate_damaged_text(Random(seed))
        spans = [span for entry in read_stat_block(RULES, text).entries for span in entry.spans]
        for token in tokenize_text(text):
            if token.kind in CONTENT_KINDS:
                assert sum(start <= token.start and token.end <= end for start, end in spans) == 1, (
                    token,
                    text,
                )


@pytest.mark.parametrize("marker", ["Qxzzy", "d12+d8"])
def test_inserted_token_is_in_a_field_a_note_a_guess_or_unread(marker):
    for seed in range(400):
        rng = Random(seed)
        text = generate_damaged_text(rng)
        offset = rng.choice([token.start for token in tokenize_text(text)])
        text = f"{text[:offset]} {marker} {text[offset:]}"
        result = read_stat_block(RULES, text)
        derived_values = [entry.data for entry in result.entries if entry.kind == "derived"]
        assert marker in json.dumps([result.character, derived_values, result.assumed, result.unread]), text

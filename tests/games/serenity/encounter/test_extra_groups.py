"""Parsing of typed groups of extras."""

from stepdice.games.serenity.encounter.extras import parse_extra_groups
from stepdice.library import load_default_library


def test_unlisted_extra_is_marked_unrecognized():
    groups = parse_extra_groups(load_default_library().rulebooks["serenity"], "two thugs, a reaver, 3")
    assert [group.is_recognized for group in groups] == [True, False, True]

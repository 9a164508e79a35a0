"""The main loop of the stat block grammar: the first production that matches consumes the next item."""

from collections.abc import Iterator

from stepdice.games.serenity.importers.grammar.equipment import parse_equipment, parse_item_record
from stepdice.games.serenity.importers.grammar.labels import (
    parse_counter,
    parse_heading,
    parse_heroic_level,
    parse_labeled_value,
    parse_money,
    parse_table_header,
    parse_title,
)
from stepdice.games.serenity.importers.grammar.lookahead import (
    find_text_end,
    is_sentence,
    is_statement_start,
    match_heading,
)
from stepdice.games.serenity.importers.grammar.ratings import parse_rating, parse_statistic_columns
from stepdice.games.serenity.importers.grammar.state import ParserState
from stepdice.games.serenity.importers.grammar.trait_choices import resolve_trait_choices
from stepdice.games.serenity.importers.grammar.traits import (
    is_trait_start,
    parse_trait,
    parse_trait_note,
)
from stepdice.games.serenity.importers.tokenizer import CONTENT_KINDS, LINE_BREAKS


def _parse_prose(state: ParserState) -> bool:
    """In notes or a biography, read a line as text, unless it starts a statement or a rated trait."""
    stream, start = state.stream, state.index
    if state.section not in ("notes", "prose") or match_heading(stream, start):
        return False
    is_trait = "l" in stream.kinds[start : start + 8] and is_trait_start(state, start)
    if state.previous_kind != "heading" and (is_trait or is_statement_start(stream, state.vocabulary, start)):
        return False
    end = stream.skip_token(start)
    while stream.kinds[end] not in LINE_BREAKS and not (
        stream.kinds[end - 1] == "." and match_heading(stream, end)
    ):
        end = stream.skip_token(end)
    state.consume(end, "note" if state.section == "notes" else "unread", value=stream.get_text(start, end))
    return True


def _parse_unread(state: ParserState) -> bool:
    """Consume a sentence, or else one item of a list."""
    stream, start = state.stream, state.index
    if stream.kinds[start] == "(":
        if (
            start < state.specialty_list_end
            or is_statement_start(stream, state.vocabulary, start + 1)
            or state.vocabulary.heroic_levels.find_exact(stream.tokens[start + 1].text)
        ):
            return False
        state.consume(stream.skip_token(start), "unread")
        return True
    is_in_list = state.previous_kind in (
        "attribute",
        "skill",
        "specialty",
        "trait",
        "weapon",
        "armor",
        "gear",
    ) and not stream.is_line_start(start)
    is_item = is_in_list or "d" in stream.kinds[start : start + 4] or start < state.specialty_list_end
    stop_kinds = ",;|" if is_item and not is_sentence(stream, start) else ""
    end = find_text_end(stream, state.vocabulary, start, stop_kinds + ".")
    while stream.kinds[end] == ".":
        end += 1
        if (
            stream.kinds[end] in LINE_BREAKS + ")"
            or is_trait_start(state, end)
            or is_statement_start(stream, state.vocabulary, end)
        ):
            break
        if stream.kinds[end] != ".":
            end = find_text_end(stream, state.vocabulary, end, stop_kinds + ".")
    state.consume(end, "unread")
    return True


def _parse_written_trait(state: ParserState) -> bool:
    return state.section == "traits" and state.is_at_written_item and parse_trait(state)


_PRODUCTIONS = (
    _parse_prose,
    parse_item_record,
    _parse_written_trait,
    parse_trait_note,
    parse_table_header,
    parse_heading,
    parse_statistic_columns,
    parse_heroic_level,
    parse_labeled_value,
    parse_counter,
    parse_money,
    parse_rating,
    parse_trait,
    parse_equipment,
    parse_title,
    _parse_unread,
)


def _start_line(state: ParserState) -> None:
    state.line_index = state.index
    if state.stream.kinds[state.index] == "¶":
        state.list_kind, state.trait = "", None
        if state.previous_kind != "heading":
            state.column_labels = []
        if state.section != "skills":
            state.skill = None


def iter_parse_steps(state: ParserState) -> Iterator[None]:
    """Fill `state.entries`, and yield after each one so that the caller can pause."""
    kinds = state.stream.kinds
    while state.index < len(kinds):
        kind = kinds[state.index]
        if kind in CONTENT_KINDS + "(" and any(parse_item(state) for parse_item in _PRODUCTIONS):
            yield
            continue
        if kind in LINE_BREAKS:
            _start_line(state)
        state.index += 1
    resolve_trait_choices(state.rules, state.entries, state.trait_descriptions)

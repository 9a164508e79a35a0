"""Headings, table headers, labeled values, counters, money, and the name at the top."""

import re
from fractions import Fraction
from typing import cast

from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.character.model import HouseRules
from stepdice.games.serenity.importers.entries import Entry, EntryKind
from stepdice.games.serenity.importers.grammar.details import parse_details
from stepdice.games.serenity.importers.grammar.lookahead import (
    find_text_end,
    is_sentence,
    is_statement_start,
    match_heading,
)
from stepdice.games.serenity.importers.grammar.state import ParserState
from stepdice.games.serenity.importers.money import convert_to_credits
from stepdice.games.serenity.importers.tokenizer import LINE_BREAKS
from stepdice.games.serenity.importers.vocabulary import (
    COLUMN_HEADERS,
    COUNTERS,
    CURRENCIES,
    FILLERS,
    HEADINGS,
    LABELS,
    TITLE_WORDS,
)
from stepdice.games.serenity.rule_data.characters import DERIVED_ROLLS

_MAX_TITLE_WORD_COUNT = 7
_CURRENCY_SYMBOLS = {"₡": "credits", "c": "credits", "p": "platinum"}
_RECORD_TYPES = {"house_rules": HouseRules, "injuries": Injuries}
_HEADER_ROW = re.compile(r"(?:[wk(/)]{1,5}[|,]{1,3}){1,12}[wk(/)]{0,5}(?=[\n¶])")
_HEADER_CELL = re.compile(r"([wk]+)[wk(/)]*")
_FILLER = re.compile(r"w(?:/w)?(?![:\-|]?[dn]|w)")
_LABEL_GAP = re.compile(r"[:|\-,]{1,3}\n?(?=[^\n¶])")
_FORMULA = r"(?:\((?:[w+]{1,7}|n(?:\+?n){1,2})\))?"
_COUNTER_VALUE = re.compile(
    rf"{_FORMULA}[.:\-|,]{{0,3}}\n?(?:w\+w:)?(?P<value>[dn](?:\+[dn]){{0,3}}|wd\+wd)(?:/n)?(?P<formula>{_FORMULA})"
)
_AMOUNT = re.compile(r"[:\-|]{0,2}\n?(?P<sign>w)??(?P<value>n)")
_TITLE_LINE = re.compile(r"[wlq?](?:[wlq?.,\-]|\(w{1,3}\)){0,24}(?=[\n¶;|:])")
_TRAILING_LEVEL = re.compile(r"[(,\-](w{1,3})[).]*$")


def parse_table_header(state: ParserState) -> bool:
    stream = state.stream
    row = stream.match(_HEADER_ROW, state.index) if stream.is_line_start(state.index) else None
    if not row:
        return False
    headers = [stream.get_text(*cell.span(1)) for cell in _HEADER_CELL.finditer(stream.kinds, *row.span())]
    labels = [COLUMN_HEADERS.find_meaning(header) for header in headers]
    sections = [HEADINGS.find_meaning(header) for header in headers]
    known_count = sum(
        label is not None or section is not None for label, section in zip(labels, sections, strict=True)
    )
    if known_count < len(headers) and not (sections[0] and known_count > 1):
        return False
    state.consume(row.end(), "heading" if known_count == len(headers) else "unread")
    if sections[0]:
        _start_headed_section(
            state, sections[0] if len({*sections} & {"asset", "complication"}) < 2 else "traits"
        )
    state.column_labels = [label or "" for label in labels]
    return True


def _start_headed_section(state: ParserState, section: str) -> None:
    is_trait_kind = section in ("asset", "complication")
    state.start_section("traits" if is_trait_kind else section)
    if is_trait_kind:
        state.trait_defaults["kind"] = section


def parse_heading(state: ParserState) -> bool:
    stream, start = state.stream, state.index
    level = {"level": "minor" if stream.tokens[start].text.lower()[:2] == "mi" else "major"}
    if stream.kinds[start : start + 2] in ("l:", "l\n", "l¶"):
        defaults = state.trait_defaults | level
        state.consume(start + 1, "heading")
        state.start_section("traits")
        state.trait_defaults = defaults
    elif heading := match_heading(stream, start):
        state.consume(heading[1], "heading")
        _start_headed_section(state, heading[0])
        if stream.kinds[start] == "l":
            state.trait_defaults |= level
    elif (filler := stream.match(_FILLER, start)) and FILLERS.find_meaning(stream.get_text(*filler.span())):
        state.consume(filler.end(), "heading")
    elif stream.kinds[start] == "w" and stream.tokens[start].text.lower() in ("and", "&"):
        state.consume(start + 1, "heading")
    else:
        return False
    return True


def _consume_name(state: ParserState, start: int, end: int) -> Entry:
    """Consume a name, and the heroic level that may follow it, as in `Ida Rook (Veteran)`."""
    stream = state.stream
    suffix = _TRAILING_LEVEL.search(stream.kinds, start + 1, end)
    level = suffix and state.vocabulary.heroic_levels.find_exact(stream.get_text(*suffix.span(1)))
    name_end = suffix.start() if suffix and level else end
    entry = state.consume(name_end, "name", value=stream.get_text(start, name_end))
    if suffix and level:
        state.index = suffix.start(1)
        state.consume(suffix.end(1), "level", value=level)
    return entry


def parse_title(state: ParserState) -> bool:
    """Read the first short line as the name, if no statistic precedes it."""
    stream, start = state.stream, state.index
    if state.has_content or state.has_name or not stream.is_line_start(start):
        return False
    line = stream.match(_TITLE_LINE, start)
    if not line or "w" not in line[0] or line[0].count("w") > _MAX_TITLE_WORD_COUNT:
        return False
    if is_sentence(stream, start, _MAX_TITLE_WORD_COUNT) or any(
        TITLE_WORDS.find_meaning(token.text) for token in stream.tokens[start : line.end()]
    ):
        return False
    if stream.kinds[line.end()] == ":" and not is_statement_start(stream, state.vocabulary, line.end() + 1):
        return False
    entry = state.guessed_name = _consume_name(state, start, line.end())
    entry.guesses.append(f"“{entry.data['value']}” was taken for the name.")
    return True


def parse_heroic_level(state: ParserState) -> bool:
    stream = state.stream
    label, label_end = stream.find_prefix(state.index, LABELS.find_meaning)
    start = stream.skip_kinds(label_end, ":|-,\n") if label == "level" else state.index
    names = state.vocabulary.heroic_levels
    level, end = stream.find_prefix(start, names.find_closest if label == "level" else names.find_exact)
    if level is None or (label != "level" and (stream.kinds[end] in "wdD" or state.section == "traits")):
        return False
    entry = state.consume(end, "level", value=level)
    if not names.find_exact(stream.get_text(start, end)):
        entry.add_guess(state.rules.get_entry(level).title)
    return True


def parse_labeled_value(state: ParserState) -> bool:
    stream = state.stream
    label, label_end = stream.find_prefix(state.index, LABELS.find_meaning)
    gap = stream.match(_LABEL_GAP, label_end)
    if label is None or not gap or (":" not in gap[0] and not stream.is_line_start(state.index)):
        return False
    start = gap.end()
    if "\n" in gap[0] and is_statement_start(stream, state.vocabulary, start):
        return False
    if label in _RECORD_TYPES:
        end = stream.find_line_end(start)
        details = parse_details(stream, start, end, _RECORD_TYPES[label])
        state.consume(end, cast(EntryKind, label) if details else "unread", value=details)
        return True
    end = (
        stream.find_line_end(start)
        if state.is_own_format
        else find_text_end(stream, state.vocabulary, start, ";|")
    )
    while end > start + 1 and stream.kinds[end - 1] in ",/-" + "." * (stream.kinds[end] not in LINE_BREAKS):
        end -= 1
    if label == "name":
        if guessed_name := state.guessed_name:
            guessed_name.kind, guessed_name.guesses = "unread", []
        _consume_name(state, start, end)
    elif label == "used":
        state.consume(end, "used", name=stream.get_text(start, end - 1), value=stream.get_text(end - 1, end))
    else:
        kind = "unread" if label == "level" else cast(EntryKind, label)
        state.consume(end, kind, value=stream.get_text(start, end))
    return True


def consume_counter(state: ParserState, end: int, name: str, value: str) -> Entry:
    """`name` is a meaning in COUNTERS or the id of a derived roll."""
    value = re.sub(r"(?i)\s*(?:pts?|points?)$", "", value)
    if name == "life_points" or name in state.rules[DERIVED_ROLLS]:
        return state.consume(end, "derived", name=name, value=value)
    return state.consume(end, cast(EntryKind, name), value=value)


def parse_counter(state: ParserState) -> bool:
    """Read a counter or a derived roll, with any formula of attributes beside it."""
    stream, statistics = state.stream, state.vocabulary.statistics
    name, name_end = stream.find_prefix(state.index, COUNTERS.find_meaning)
    roll, roll_end = stream.find_prefix(state.index, statistics.find_exact)
    if roll and roll.kind == "derived":
        name, name_end = roll.name, roll_end
    match = stream.match(_COUNTER_VALUE, name_end)
    if name is None or not match or state.index < state.specialty_list_end:
        return False

    def is_formula(start: int, end: int) -> bool:
        return all(
            statistics.find_exact(token.text) for token in stream.tokens[start:end] if token.kind == "w"
        )

    value = stream.get_text(*match.span("value"))
    # "Endurance d8" after a skill is a specialty, and so is any die that the layout puts under the skill.
    is_under_skill = stream.kinds[state.index - 1] in "/|" or state.is_indented_under(state.skill_line_index)
    is_specialty = (
        roll and state.skill and re.fullmatch(r"(?i)1?d\d+" + r"|d12\+d\d+" * is_under_skill, value)
    )
    if is_specialty or not is_formula(name_end, match.end("value")):
        return False
    end = match.end() if is_formula(*match.span("formula")) else match.start("formula")
    consume_counter(state, end, name, value)
    return True


def parse_money(state: ParserState) -> bool:
    """Read `Credits: 50`, `Money: 200 platinum`, `₡50` or `200 credits`."""
    stream = state.stream
    label, label_end = stream.find_prefix(state.index, CURRENCIES.find_meaning)
    amount = stream.match(_AMOUNT, label_end)
    if not amount or (amount["sign"] and stream.get_text(*amount.span("sign")) not in "₡$"):
        return False
    unit, end = stream.find_prefix(
        amount.end(), lambda text: _CURRENCY_SYMBOLS.get(text.lower()) or CURRENCIES.find_meaning(text)
    )
    if unit and stream.kinds[end] in ":n":
        unit, end = None, amount.end()  # it is the label of the next amount
    is_item = stream.kinds[end] == "w" and not label and stream.tokens[end].text.lower() not in ("and", "in")
    currency = unit or label or (amount["sign"] and "credits")
    number = stream.get_text(*amount.span("value")).replace(",", "").replace("−", "-").replace("–", "-")
    if not currency or is_item or not re.fullmatch(r"[-+]?[0-9.]{1,20}", number):
        return False
    entry = state.consume(end, "credits", value=convert_to_credits(state.rules, Fraction(number), currency))
    if currency != "credits":
        entry.add_guess(f"{entry.data['value']} credits")
    return True

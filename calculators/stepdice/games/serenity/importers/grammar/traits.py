"""Assets and complications: a name, then its level, choice and description in any order."""

import re
from typing import NamedTuple

from stepdice.games.serenity.character.traits import CustomEffect
from stepdice.games.serenity.importers.grammar.details import parse_details
from stepdice.games.serenity.importers.grammar.lookahead import (
    is_label_start,
    is_sentence,
    is_statement_start,
)
from stepdice.games.serenity.importers.grammar.state import (
    EQUIPMENT_SECTIONS,
    ParserState,
    format_custom_name,
)
from stepdice.games.serenity.importers.token_stream import join_tokens
from stepdice.games.serenity.importers.tokenizer import LINE_BREAKS
from stepdice.games.serenity.rule_data.characters import TRAIT_PRICES
from stepdice.games.serenity.rule_data.traits import find_trait

_MAX_MARKED_WORD_COUNT = 7
_HEAD = re.compile(r"(?P<prefix>\(?lk?\)?[|\-]?)?(?P<name>q|w{1,12})")
_LEVEL_AHEAD = re.compile(
    r"(?:\([^()]{0,12}\))?(?:[,:|\-]|\n(?=lk?[\n¶]))?(?:(?:k[|,]?)?l(?:k|(?![w:]))|\((?:[^()]{0,12}[,;/:\-])?k?l[kd,;/:)\-])"
)
_CUSTOM_NAME_END = re.compile(r"[,;|./(\n¶]|:?d|n(?![w.])|[:\-](?P<description>q|[wlk]{3}|[wn]w[wn,])?")
_MARK_AHEAD = re.compile(r"[lk]{1,2}(?![w:])|[dn](?=[,;|\n¶])|\(")
_MARK_LINE = re.compile(r"\n(?:lk?|d)(?=[\n¶])")
_EMPTY_BRACKETS = re.compile(r"[(\[][\s,;:/–—-]*[)\]]")
_EDGE_PUNCTUATION = " ,;|•·●:=/–—"
_SEPARATORS = ",;|./"
_BOUGHT_OFF = "bought off"


class _Head(NamedTuple):
    title: str  # of the listed trait, or blank
    name_start: int
    name_end: int
    is_exact: bool
    has_level: bool
    is_delimited: bool = True  # no word of its choice or description directly follows the name


def _skip_conjunction(state: ParserState, index: int) -> int:
    return index + (
        state.stream.kinds[index] == "w" and state.stream.tokens[index].text.lower() in ("and", "&")
    )


def _match_head(state: ParserState, index: int) -> _Head | None:
    """Match a name, with any level before it, and look the name up."""
    stream, traits = state.stream, state.vocabulary.traits
    if not (match := stream.match(_HEAD, index)):
        return None
    start, end = match.span("name")
    has_level = bool(match["prefix"] or stream.match(_LEVEL_AHEAD, end))
    title, title_end = stream.find_prefix(start, traits.find_exact)
    if title and title_end < end:
        listed = find_trait(state.rules, title)
        next_index = _skip_conjunction(state, title_end)
        is_followed_by_item = stream.find_prefix(next_index, traits.find_exact)[0] or is_statement_start(
            stream, state.vocabulary, title_end
        )
        takes_text = title_end - start > 1 or (listed and listed.choice)
        if not (
            is_followed_by_item or (takes_text and not is_sentence(stream, start, _MAX_MARKED_WORD_COUNT))
        ):
            title = None
        if title:
            return _Head(title, start, title_end, True, has_level, bool(is_followed_by_item))
    elif title:
        return _Head(title, start, title_end, True, has_level)
    title = traits.find_closest(stream.get_text(start, end)) if match["name"] != "q" else None
    return _Head(title or "", start, end, False, has_level)


def is_trait_start(state: ParserState, index: int, allows_custom: bool = True) -> bool:
    """Whether a listed trait, or a short name with a level, starts at `index`."""
    head = _match_head(state, index)
    if head is None:
        return False
    if head.is_exact:
        return head.has_level or head.is_delimited
    return (
        allows_custom
        and head.has_level
        and not is_sentence(state.stream, head.name_start, _MAX_MARKED_WORD_COUNT)
    )


def _is_list_item(state: ParserState, head: _Head) -> bool:
    """Whether a name that is not listed and has no level is an item of a list of traits."""
    stream, start = state.stream, head.name_start
    suffix = stream.match(_CUSTOM_NAME_END, head.name_end)
    if not suffix or is_sentence(stream, start):
        return False
    if suffix[0] in ":-" and not head.title and stream.kinds[start] != "q":
        return False  # "Homeworld: Ezra"
    if suffix[0] == "n" and stream.tokens[head.name_end].text[0].isdigit() and not head.title:
        return False  # "Range 10"
    is_line_start = stream.is_line_start(state.index)
    if is_line_start and state.previous_kind != "heading" and suffix[0] in ".,":
        line_end = stream.kinds.find("\n", start, start + 60)
        if suffix[0] == "." or (
            stream.kinds[line_end - 1] == "." and stream.is_lowercase_word(head.name_end + 1)
        ):
            return False
    if state.list_kind == "trait" or (state.previous_kind == "trait" and not is_line_start):
        return True
    if state.section == "traits" and (state.trait or state.previous_kind == "heading" or state.column_labels):
        return True
    next_index = head.name_end + 1
    is_before_trait = suffix[0] in ",;\n" and is_trait_start(state, next_index)
    return (
        is_before_trait
        and state.section in ("", "attributes", "unheaded skills", "traits")
        and (state.has_content or suffix[0] != "\n")
    )


def _is_final_separator(state: ParserState, head: _Head, index: int, has_level: bool, has_text: bool) -> bool:
    """Whether the separator at `index` ends the trait. The flags say what the trait has so far."""
    stream, kind = state.stream, state.stream.kinds[index]
    next_index = _skip_conjunction(state, stream.skip_kinds(index, _SEPARATORS))
    is_before_mark = bool(stream.match(_MARK_AHEAD, next_index))
    if is_before_mark and not has_level:
        return False
    is_lowercase = stream.is_lowercase_word(next_index)
    allows_custom = has_level or not (kind == "/" or (has_text and is_lowercase))
    if is_statement_start(stream, state.vocabulary, next_index):
        return True
    if is_trait_start(state, next_index, allows_custom):
        return True
    definition = find_trait(state.rules, head.title)
    choice = definition.choice if definition else None
    is_row = stream.is_line_start(state.index)
    if kind == "|" and is_row and (has_level or choice or state.column_labels):
        return False
    if has_text:
        # Within a line, a comma ends a short choice. It does not end a description.
        return kind in ",;" and not (is_row or is_lowercase) and choice is not None and choice.kind == "text"
    return (kind != "/" or stream.tokens[index].follows_space) and not is_before_mark


def _is_next_item_start(state: ParserState, index: int, has_level: bool, has_text: bool) -> bool:
    """Whether the next item starts at `index` with no separator before it."""
    stream = state.stream
    if stream.kinds[index - 1] in ":-" or stream.kinds[index - 1 : index + 1] == "lk":
        return False
    if has_text or (stream.kinds[index] != "w" and not has_level):
        return is_label_start(stream, index)
    return is_statement_start(stream, state.vocabulary, index) or is_trait_start(
        state, _skip_conjunction(state, index), allows_custom=has_level
    )


def _find_trait_end(state: ParserState, head: _Head) -> int:
    """Return the end of the marks and the text that follow the name."""
    stream, index = state.stream, head.name_end
    has_level, has_text = head.name_start > state.index, False
    while True:
        kind, next_index = stream.kinds[index], stream.skip_token(index)
        if kind in LINE_BREAKS + ")":
            if has_level or "level" in state.trait_defaults or not stream.match(_MARK_LINE, index):
                return index
        elif kind in _SEPARATORS:
            if _is_final_separator(state, head, index, has_level, has_text):
                return index
            next_index = stream.skip_kinds(index, _SEPARATORS)
        elif kind in "wlk" and _is_next_item_start(state, index, has_level, has_text):
            return index
        has_level |= "l" in stream.kinds[index:next_index] and not (has_text and kind == "l")
        has_text |= kind in "wq"
        index = next_index


def _parse_level_token(state: ParserState, text: str) -> dict[str, str]:
    """`(Ma)` is a major asset and `(mc)` a minor complication, unless the text also uses `(mi)`."""
    letters = text.lower()
    if len(text) > 2 or letters in ("mi", "mj") or (letters == "ma" and state.uses_level_initials):
        return {"level": "minor" if letters[1] == "i" else "major"}
    marks = {"kind": "asset" if letters == "ma" else "complication"} if len(text) == 2 else {}
    return marks | ({"level": "major" if text[0] == "M" else "minor"} if state.stream.is_mixed_case else {})


def _extract_marks(state: ParserState, head: _Head, end: int) -> tuple[dict[str, str], set[int]]:
    """Return the level, kind, die and point cost around the name, and the indexes of their tokens."""
    stream, costs = state.stream, state.rules[TRAIT_PRICES]
    marks: dict[str, str] = {}
    indexes: set[int] = set()
    level_indexes = []
    for index in (*range(state.index, head.name_start), *range(head.name_end, end)):
        kind, text = stream.kinds[index], stream.tokens[index].text
        is_after_word = stream.kinds[index - 1] in "wn" and index != head.name_end
        is_before_word = stream.kinds[index + 1] == "w" and index >= head.name_end
        is_isolated = not is_after_word and not is_before_word
        if kind == "l" and not (is_after_word and (is_before_word or index > head.name_end + 6)):
            level_indexes.append(index)
        elif kind == "k" and "kind" not in marks and (is_isolated or index - 1 in level_indexes):
            marks["kind"] = "asset" if text[0] in "aA" else "complication"
            indexes.add(index)
        elif kind == "d" and "die" not in marks and (is_isolated or index == head.name_end):
            marks["die"] = text.lower()
            indexes.add(index)
        elif kind == "n" and is_isolated and "points" not in marks:
            levels = {str(costs.minor): "minor", str(costs.major): "major"}
            if level := levels.get(re.sub(r"[^0-9.]", "", text)):
                marks["points"] = level
                indexes.add(index)
        elif stream.kinds[index : index + 3] == "ww)" and stream.get_text(index, index + 2) == _BOUGHT_OFF:
            indexes |= {index, index + 1}
    if level_indexes:
        # A level in brackets outranks one outside, as in "Military Rank: Major (Minor)".
        index = min(
            level_indexes,
            key=lambda index: "(" not in stream.kinds[index - 1] and stream.kinds[index + 1] != ")",
        )
        if stream.kinds[index : index + 3] == "l/l":
            return marks | {"level": ""}, indexes | {index, index + 2}
        marks |= _parse_level_token(state, stream.tokens[index].text)
        indexes.add(index)
    return marks, indexes


def parse_trait(state: ParserState) -> bool:
    stream, start = state.stream, state.index
    head = _match_head(state, start)
    if head is None or start < state.specialty_list_end:
        return False
    is_rank = head.name_start > start and not (head.title or state.has_content)  # "Major Tom" is a name
    is_certain = is_trait_start(state, start) and not is_rank
    if state.section == "traits" and state.is_at_written_item:
        name_end = stream.skip_kinds(start, "w.") + (stream.kinds[start] == "q")
        head = (
            head
            if head.is_exact and head.name_end == name_end
            else _Head("", head.name_start, name_end, False, False)
        )
        end = stream.find_line_end(start)
    elif is_certain or (
        state.section not in EQUIPMENT_SECTIONS and (head.is_exact or _is_list_item(state, head))
    ):
        end = _find_trait_end(state, head)
    else:
        return False
    marks, mark_indexes = _extract_marks(state, head, end)
    if state.section != "traits":
        state.start_section("")
    listed = find_trait(state.rules, head.title)
    if listed and listed.kind != state.trait_defaults.get("kind", listed.kind):
        del state.trait_defaults["kind"]
    values = state.trait_defaults | ({"level": marks["points"]} if "points" in marks else {}) | marks
    tail = [stream.tokens[index] for index in range(head.name_end, end) if index not in mark_indexes]
    text = _EMPTY_BRACKETS.sub("", join_tokens(tail)).strip(_EDGE_PUNCTUATION)
    if not stream.tokens[state.line_index].text:
        text = text.removesuffix(".")  # it ends the list
    # A choice that is quoted, or that our writer wrote, is taken as it stands.
    is_quoted = stream.kinds.endswith(":q", head.name_end, end) and not any(
        token.kind in "wdDn" for token in tail
    )
    choice = tail[-1].text if is_quoted else ""
    if (
        not choice
        and state.is_at_written_item
        and listed
        and listed.choice
        and ":" in stream.kinds[start:end]
    ):
        choice = text
    entry = state.consume(
        end,
        "trait",
        name=head.title or format_custom_name(stream, head.name_start, head.name_end),
        level=values.get("level"),
        kind=None if listed else values.get("kind"),
        choice=choice,
        note=f"Rated {marks['die']}." if "die" in marks else None,
    )
    if not choice:
        state.trait_descriptions.append((entry, text))
    if head.title and not head.is_exact:
        entry.add_guess(head.title, stream.get_text(head.name_start, head.name_end))
    if not (head.title or marks or state.is_own_format) and stream.kinds[head.name_end] in ":-":
        entry.add_guess("a trait", entry.data["name"])
    if "points" in marks and "level" not in marks:
        entry.add_guess(marks["points"])
    state.trait, state.trait_line_index = entry, state.line_index
    return True


def parse_trait_note(state: ParserState) -> bool:
    """Read a line that is indented under a trait as part of that trait."""
    stream, start, trait = state.stream, state.index, state.trait
    if not (trait and stream.is_line_start(start) and state.is_indented_under(state.trait_line_index)):
        return False
    end = stream.find_line_end(start) if stream.kinds[start : start + 2] == "w:" else start
    label = stream.tokens[start].text if end > start else ""
    if label == "Effect" and (effect := parse_details(stream, start + 2, end, CustomEffect)):
        trait.data.setdefault("effects", []).append(effect)
    elif label in ("Level", "Kind") and stream.kinds[start + 2 : end] == "q":
        trait.data[label.lower()] = stream.tokens[start + 2].text
    elif label != "Note" and (
        is_statement_start(stream, state.vocabulary, start) or is_trait_start(state, start)
    ):
        return False
    else:
        end = stream.find_line_end(start)
        note = stream.get_text(start + 2 if label == "Note" and end > start + 2 else start, end)
        trait.data["note"] = "\n".join(filter(None, [trait.data["note"], note]))
    state.extend_entry(trait, end)
    return True

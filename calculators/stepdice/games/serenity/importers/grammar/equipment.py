"""Weapons, armor and gear with their counts and statistics, and the lines of the advancement log."""

import re
from fractions import Fraction
from typing import cast

from stepdice.games.serenity.character.gear import (
    CustomArmor,
    CustomWeapon,
    GearItem,
    find_gear,
    get_listed_amounts,
)
from stepdice.games.serenity.character.model import AdvancementEntry
from stepdice.games.serenity.importers.entries import EntryKind
from stepdice.games.serenity.importers.grammar.details import parse_details
from stepdice.games.serenity.importers.grammar.lookahead import find_text_end, is_sentence
from stepdice.games.serenity.importers.grammar.state import EQUIPMENT_SECTIONS, ParserState
from stepdice.games.serenity.importers.money import serialize_amount
from stepdice.games.serenity.importers.vocabulary import matches_listed_item
from stepdice.schema.paths import JsonValue

_RECORD_TYPES = {
    "weapon": CustomWeapon,
    "armor": CustomArmor,
    "gear": GearItem,
    "advancement": AdvancementEntry,
}
_MAX_ITEM_WORD_COUNT = 9
_MAX_DETACHED_WORD_COUNT = 4
_MAX_ITEM_LENGTH = 400
_NUMBER = r"[0-9]{1,6}(?:,[0-9]{3})?(?:\.[0-9]{1,6})?"
_GAP = r"[ :=.]{0,3}"
_AGILITY, _ALERTNESS = r"(?:agility|agi|agl)", r"(?:alertness|ale|alt)"
_PENALTY = r"[-−–][0-9]{1,2}"
_STEPS = r" ?(?:steps? )?(?:penalty )?(?:to )?"


def _compile_statistics(*patterns: str) -> re.Pattern[str]:
    """In `patterns`, the group `key` or `key__2` captures the value of `key`."""
    return re.compile(rf"(?<![\w.])(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


_PRICE_PATTERNS = (
    rf"(?:cost|price){_GAP}₡?(?P<cost>{_NUMBER})(?: ?(?:credits?|cr|₡))?",
    rf"(?P<cost__2>{_NUMBER}) ?(?:credits?|cr|₡)",
    rf"(?:weight|wt){_GAP}(?P<weight>{_NUMBER})(?: ?lbs?)?|(?P<weight__2>{_NUMBER}) ?lbs?",
)
_DAMAGE = (
    rf"(?:(?:damage|dmg|dam){_GAP})?(?P<damage>[0-9]*d[0-9]+(?: ?[+-] ?[0-9d]+)*"
    r" ?(?:wounds?|stun|basic|[wsb]))(?: damage)?"
)
_RATING = (
    rf"(?:armor rating|armor|rating|ar){_GAP}(?P<rating>[0-9]{{1,3}}(?: ?w)?)"
    r"|(?P<rating__2>[0-9]{1,3} ?w)(?!/)"
)
_STATISTICS = {
    "weapon": _compile_statistics(
        _DAMAGE,
        rf"(?:range increment|range|rng|increment){_GAP}(?P<increment>{_NUMBER})(?: ?(?:ft|feet))?",
        rf"(?P<increment__2>{_NUMBER}) ?(?:ft|feet)(?: range)?",
        rf"(?:rof|rate of fire|rate){_GAP}(?P<rate>[0-9]{{1,3}})(?: ?\((?P<magazine__3>[0-9]{{1,4}})\))?",
        rf"(?:magazine|mag|ammo|capacity|clip|shots){_GAP}(?P<magazine>[0-9]{{1,4}})(?: (?:rounds|shots))?",
        r"(?P<magazine__2>[0-9]{1,4})[ -]?(?:rounds?|shots?|rds)(?: magazine| mag| clip)?",
        *_PRICE_PATTERNS,
    ),
    "armor": _compile_statistics(
        _RATING,
        rf"(?P<agility_steps__3>(?P<alertness_steps__3>{_PENALTY})){_STEPS}"
        rf"{_AGILITY}(?: ?/ ?| and | & ){_ALERTNESS}",
        rf"(?P<agility_steps>{_PENALTY}){_STEPS}{_AGILITY}|{_AGILITY}{_GAP}(?P<agility_steps__2>{_PENALTY})",
        rf"(?P<alertness_steps>{_PENALTY}){_STEPS}{_ALERTNESS}",
        rf"{_ALERTNESS}{_GAP}(?P<alertness_steps__2>{_PENALTY})",
        *_PRICE_PATTERNS,
    ),
}
_KIND_MARKERS = {"weapon": _compile_statistics(_DAMAGE), "armor": _compile_statistics(_RATING)}
_COUNT = re.compile(
    r"^([0-9]{1,4}) ?[x×] |(?:, | )\(?[x×] ?([0-9]{1,4})\b\)?| \(([0-9]{1,4})\)$", re.IGNORECASE
)
_LEADING_COUNT = re.compile(r"(?:([0-9]{1,3})|an?) ", re.IGNORECASE)
_NAME_END = re.compile(r"[(\[:,]| [-–—] | with | w/|$", re.IGNORECASE)
_LEFTOVER_PUNCTUATION = re.compile(r"[()\[\],;:.]+(?![0-9])| [-–—/](?= )")
_BARE_NAME = re.compile(r"(?:q|[w.]{1,12})(?=[\n¶])")
_RECORD = re.compile(r"(?:q|[wn.\-]{0,12})\(")
_WEAPON_AHEAD = re.compile(r"[wn]{1,5}[:\-|(]{0,2}(?:w:?)?D")
_LABEL = re.compile(r"w{1,3}:")


def _find_leftover_text(text: str) -> str:
    return " ".join(_LEFTOVER_PUNCTUATION.sub(" ", f" {text} ").split())


def _is_statistics(text: str) -> bool:
    """Whether `text` has statistics and nothing else."""
    return len(text) <= _MAX_ITEM_LENGTH and any(
        pattern.search(text) and not _find_leftover_text(pattern.sub("", text))
        for pattern in _STATISTICS.values()
    )


def _find_item_text(state: ParserState) -> tuple[str, int]:
    """Return the item at the cursor as comma-separated clauses, and its end."""
    stream, vocabulary, start = state.stream, state.vocabulary, state.index
    is_table_row = bool(state.column_labels) and stream.is_line_start(start)
    stop_kinds = "|" if is_table_row and "|" in stream.kinds[start : start + 8] else ",;|."
    end = find_text_end(stream, vocabulary, start, stop_kinds)
    item, item_end = stream.find_prefix(start, vocabulary.items.find_exact)
    if item and stream.tokens[item_end].text.lower() in ("and", "&"):
        return stream.get_text(start, item_end), item_end
    text, column_index = stream.get_text(start, end), 0
    while len(text) < _MAX_ITEM_LENGTH:
        next_start = stream.skip_kinds(end, ",;|.\n")
        if stream.kinds[next_start] in "¶)q":
            break
        gap = stream.kinds[end:next_start]
        next_end = find_text_end(stream, vocabulary, next_start, stop_kinds)
        clause = stream.get_text(next_start, min(next_end, next_start + _MAX_ITEM_LENGTH))
        column_index += len(gap)
        if is_table_row and gap and "\n" not in gap:
            labels = state.column_labels[column_index : column_index + 1]
            text += f", {''.join(labels)} {clause}" if clause.strip("-–—") else ""
        elif gap == "," and vocabulary.items.find_exact(
            f"{text} {_NAME_END.split(_COUNT.sub('', clause), maxsplit=1)[0]}"
        ):
            text += f" {clause}"  # "Grenade, Smoke"
        elif _is_statistics(clause) and (
            not re.fullmatch(r"(?i)[0-9,. ]+(?:credits?|cr|₡)", clause)
            and (
                not clause[0].isdigit()
                or "D" in stream.kinds[start:next_end]
                or _KIND_MARKERS["armor"].match(clause)
            )
        ):
            text += f", {clause}"
        else:
            break
        end = next_end
    return text.strip(" ,;/-–—"), end


def _extract_statistics(kind: str, text: str) -> tuple[dict[str, JsonValue], str]:
    """Return the statistics in `text`, and the words that remain."""
    values: dict[str, JsonValue] = {}

    def record_values(match: re.Match[str]) -> str:
        groups = {name.partition("__")[0]: value for name, value in match.groupdict().items() if value}
        if groups.keys() & values.keys():
            return match[0]
        for key, value in groups.items():
            if key == "damage":
                dice, damage_type = re.split(r"(?<=[0-9]) ?(?=[wsb])", value.lower(), maxsplit=1)
                values[key] = (
                    f"{re.sub(r'^1d| ', lambda part: part[0].strip(' 1'), dice)} {damage_type[0].upper()}"
                )
            elif key == "rating":
                values[key] = re.sub(r"(?i) ?w", " W", value)
            else:
                values[key] = serialize_amount(Fraction(re.sub("[−–]", "-", value.replace(",", ""))))
        return ""

    leftover_text = _find_leftover_text(_STATISTICS[kind].sub(record_values, text))
    return values, leftover_text


def parse_item_record(state: ParserState) -> bool:
    """Read an item as our own stat blocks write it: `«name»` or `Old Bess (damage: d8 W; rate: 2)`."""
    stream, start, kind = state.stream, state.index, cast(EntryKind, state.section)
    if kind not in _RECORD_TYPES:
        return False
    bare_name = stream.match(_BARE_NAME, start)
    if (
        bare_name
        and kind != "advancement"
        and (bare_name[0] == "q" or (kind == "gear" and state.is_at_written_item))
    ):
        name = stream.get_text(*bare_name.span())
        state.consume(bare_name.end(), kind, name=name, **({} if kind == "gear" else {"id": name}))
        return True
    if not (match := stream.match(_RECORD, start)):
        return False
    end = stream.skip_token(match.end() - 1)
    details = parse_details(stream, match.end(), end - 1, _RECORD_TYPES[kind])
    if details is None:
        return False
    name = stream.get_text(start, match.end() - 1)
    state.consume(end, kind, **({"name": name} if name and kind != "advancement" else {}) | details)
    return True


def _resolve_gear_name(state: ParserState, text: str, is_inverted: bool) -> str:
    """Return the listed title for a plural or an inverted name. Any other `text` is unchanged."""
    listed = state.vocabulary.items.find_exact(text)
    if listed and listed.kind == "gear" and (is_inverted or not find_gear(state.rules, text)):
        return listed.title
    return text


def parse_equipment(state: ParserState) -> bool:
    stream, start, items = state.stream, state.index, state.vocabulary.items
    if state.section not in EQUIPMENT_SECTIONS and not stream.match(_WEAPON_AHEAD, start):
        return False
    # After a blank line, a long item is more likely the start of a biography.
    is_detached = not (
        state.list_kind or state.previous_kind == "heading" or stream.tokens[state.line_index].text
    )
    max_word_count = _MAX_DETACHED_WORD_COUNT if is_detached else _MAX_ITEM_WORD_COUNT
    if stream.kinds[start] == "(" or is_sentence(stream, start, max_word_count):
        return False
    text, end = _find_item_text(state)
    if len(text) > _MAX_ITEM_LENGTH or (_is_statistics(text) and not _KIND_MARKERS["armor"].search(text)):
        state.consume(end, "unread")
        return True
    count = 1
    if count_match := _COUNT.search(text):
        is_magazine = count_match[3] and _STATISTICS["weapon"].search(text)
        if not is_magazine:
            count, text = int(next(filter(None, count_match.groups()))), _COUNT.sub("", text, count=1)
    markers = {kind: match for kind, pattern in _KIND_MARKERS.items() if (match := pattern.search(text))}
    name = _NAME_END.split(
        text[: min((match.start() for match in markers.values()), default=None)], maxsplit=1
    )[0]
    rest, name = text[len(name) :], name.strip(" -–—")
    listed = items.find_exact(name)
    if (prefix := _LEADING_COUNT.match(name)) and (listed := items.find_exact(name[prefix.end() :])):
        count = int(prefix[1] or 1)
        text = text[prefix.end() :] if listed.kind == "gear" else text
    kind = next(iter(markers), listed.kind if listed else state.section)
    if stream.match(_LABEL, start) and not (
        listed or markers or (state.section != "gear" and _is_statistics(rest))
    ):
        return False  # "Age: 30"
    if kind not in EQUIPMENT_SECTIONS:
        return False
    if kind == "gear" or count == 0:
        name = _resolve_gear_name(state, text, is_inverted="," in stream.get_text(start, end))
        amounts = {} if state.is_own_format else get_listed_amounts(state.rules, name)
        state.consume(end, "gear", name=name, count=None if count == 1 else count, **amounts)
        return True
    values, note = _extract_statistics(kind, rest)
    if listed and listed.kind == kind:
        name = listed.title
        values = {"id": listed.id} if matches_listed_item(state.rules, listed, values) else values
    name = name.title() if name.isupper() and len(name) > 3 else name
    state.consume(end, cast(EntryKind, kind), name=name, **values, count=count, note=note)
    return True

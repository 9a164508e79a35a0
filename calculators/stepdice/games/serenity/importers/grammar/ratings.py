"""Attributes, skills and specialties: a name with a die, in either order, or a table of them."""

import re
from typing import NamedTuple, cast

from stepdice.dice.notation import StepDie
from stepdice.games.serenity.importers.entries import Entry, EntryKind
from stepdice.games.serenity.importers.grammar.labels import consume_counter
from stepdice.games.serenity.importers.grammar.lookahead import is_sentence
from stepdice.games.serenity.importers.grammar.state import (
    EQUIPMENT_SECTIONS,
    ParserState,
    format_custom_name,
)
from stepdice.games.serenity.importers.vocabulary import COUNTERS, LABELS, Statistic
from stepdice.games.serenity.rule_data.characters import get_max_general_skill_die
from stepdice.games.serenity.rule_data.rolls import LADDER
from stepdice.names import normalize_name
from stepdice.rulebook.rulebook import Rulebook

_NAME = r"(?P<name>q|w(?:[./]?w){0,5})"
_NAME_FIRST = re.compile(
    rf"{_NAME}(?:\((?P<owner>w{{1,3}})\))?[.:\-|,)]{{0,4}}\n?(?P<open>\()?(?P<value>[dn])(?(open)\))"
    r"(?:/(?P<second_value>d)(?![:|-]?w))?"
)
_DIE_FIRST = re.compile(rf"(?P<value>d)[:\-|]?(?P<line_break>\n)?{_NAME}")
_DIE_AFTER_NAME = re.compile(r"[:\-|(]?d")
_NUMBER_END = re.compile(r"[^wn]|w{1,3}[.:]?n")
_SPECIALTY_LINK = re.compile(r"[:\-]?[/(\n]?(?=(?:q|w(?:[./]?w){0,5})\)?[:\-]?d|dw)")
_COST = re.compile(r"\(n\)|\|n(?=[|\n¶])")
_CREATION_DIE = re.compile(r"\(w[dw]\)")
_COLUMN_GAP = ",;|/\n"
_TEXT_COLUMNS = ("name", "concept", "level")
_TEXT_VALUE = re.compile(r"w{1,7}")
_NUMERIC_VALUE = re.compile(r"[dn]")
_MAX_COLUMN_COUNT = 40
_DIE_SPELLING = re.compile(r"(?<![0-9])1(?=d)|\s")


class _Rating(NamedTuple):
    name: str
    die: str
    is_number: bool  # the die was written as its number of sides
    is_quoted: bool
    end: int


def _index_step_dice(rules: Rulebook) -> dict[str, str]:
    """Return each step die by its notation and by its maximum."""
    return {key: str(die) for die in rules[LADDER].dice for key in (str(die), str(die.maximum))}


def _parse_step_die(state: ParserState, index: int) -> str:
    """Return the step die that the token at `index` names (`d12 + 2`, `1d8` or `14`), or blank."""
    text = _DIE_SPELLING.sub("", state.stream.tokens[index].text.lower())
    text = re.sub(r"\+(?=[0-9]+$)", "+d", text).replace("2d12", "d12+d12")
    return state.rules[_index_step_dice].get(text, "")


def _is_above_general_skill(state: ParserState, die: str) -> bool:
    return StepDie.parse(die).maximum > get_max_general_skill_die(state.rules).maximum


def _consume_rating(state: ParserState, rating: _Rating, kind: str, name: str, skill: str = "") -> Entry:
    """Consume `rating` with any cost after it, and with the `(began d6)` that follows an advanced die."""
    stream, end, die = state.stream, rating.end, rating.die
    if cost := stream.match(_COST, end):
        end = cost.end()
    elif stream.match(_CREATION_DIE, end) and stream.tokens[end + 1].text == "began":
        die, end = _parse_step_die(state, end + 2), end + 4
    if kind == "attribute":
        entry = state.consume(end, "attribute", name=name, die=die)
    elif skill:
        entry = state.consume(end, "specialty", skill=skill, name=name, die=die)
    else:
        entry = state.consume(end, "skill", name=name, die=die)
    if rating.die and not die:
        entry.kind = "derived"  # bought by advancement, which the log holds
    if state.section != "skills" or kind == "attribute":
        state.start_section("attributes" if kind == "attribute" else "unheaded skills")
    return entry


def _consume_statistic(state: ParserState, rating: _Rating, statistic: Statistic) -> Entry:
    entry = _consume_rating(state, rating, statistic.kind, statistic.name)
    if statistic.kind == "skill":
        if state.skill_line_index != state.line_index or state.skill is None:
            state.row_skills = []
        state.skill, state.skill_line_index = entry, state.line_index
        state.row_skills = [*state.row_skills[:3], entry]
        if statistic.name in state.vocabulary.specialties:
            state.skill_titles[statistic.name] = None
        bracket_index = state.index + (state.stream.kinds[state.index] in ":|-")
        state.specialty_list_end = state.stream.closing_indexes.get(bracket_index, 0)
    return entry


def _consume_specialty(state: ParserState, rating: _Rating, skill: str, is_guess: bool = False) -> None:
    names = state.vocabulary.specialties.get(skill)
    title = (
        names.find_closest(rating.name, allows_omitted_start=True) if names and not rating.is_quoted else None
    )
    entry = _consume_rating(state, rating, "specialty", title or rating.name, skill)
    if is_guess or (names and title and not names.find_exact(rating.name)):
        entry.add_guess(f"the {skill} specialty {title or rating.name} {rating.die}")


def _find_parent_skill(state: ParserState, name: str) -> tuple[str, bool]:
    """Return the skill that a specialty at the cursor follows, and whether the layout subordinates it."""
    if state.skill is None:
        return "", False
    gap = state.stream.kinds[state.previous_end : state.index]
    if "\n" in gap or "¶" in gap:
        is_indented = state.is_indented_under(state.skill_line_index) or gap.endswith("||")
        titles = [skill.data["name"] for skill in state.row_skills]
        listing_titles = [title for title in _list_skills_with_specialty(state, name) if title in titles]
        is_two_columns = is_indented and state.stream.kinds[state.index - 1] != "|"
        return (listing_titles or titles)[0 if is_two_columns else -1], is_indented
    has_link = any(kind in "/:-|" for kind in gap) and ";" not in gap
    return state.skill.data["name"], has_link or not state.skill.data["die"]


def _list_skills_with_specialty(state: ParserState, name: str) -> tuple[str, ...]:
    return state.vocabulary.specialty_skills.find_exact(name) or ()


def _classify_rating(state: ParserState, rating: _Rating) -> bool:
    """Consume `rating` as what its position and its name make it. Return False if it is none of them."""
    vocabulary, name = state.vocabulary, rating.name
    if state.skill and state.index < state.specialty_list_end:
        _consume_specialty(state, rating, state.skill.data["name"])
        return True
    if rating.is_quoted:
        return state.section == "skills" and bool(_consume_statistic(state, rating, Statistic("skill", name)))
    parent, is_subordinate = _find_parent_skill(state, name)
    is_high = _is_above_general_skill(state, rating.die)
    statistic = vocabulary.statistics.find_exact(name)
    if statistic and statistic.kind != "derived":
        is_alias = statistic.kind == "skill" and normalize_name(name) != normalize_name(statistic.name)
        if not (is_alias and is_subordinate and is_high):
            _consume_statistic(state, rating, statistic)
            return True
    owners = _list_skills_with_specialty(state, name)
    is_trait = vocabulary.traits.find_exact(name) is not None
    if state.section in (*EQUIPMENT_SECTIONS, "traits") or (is_trait and not (owners and parent)):
        return False
    if LABELS.find_meaning(name) and not owners:
        return False
    if rating.is_number and not (parent and (parent in owners or is_subordinate)):
        return False
    closest = None if owners or statistic else vocabulary.statistics.find_closest(name)
    if parent in owners or (is_subordinate and (is_high or not closest)):
        _consume_specialty(state, rating, parent)
    elif closest and closest.kind != "derived":
        _consume_statistic(state, rating, closest).add_guess(f"{closest.name.title()} {rating.die}")
    elif known_owners := [title for title in state.skill_titles if title in owners] if owners else []:
        _consume_specialty(state, rating, known_owners[-1], is_guess=len(known_owners) > 1)
    elif is_trait or (statistic and not parent):
        return False
    elif len(owners) == 1 and (parent or state.section == "skills" or is_high):
        _consume_specialty(state, rating, owners[0], is_guess=True)
    elif parent and is_high:
        _consume_specialty(state, rating, parent, is_guess=True)
    elif parent or state.section == "skills":
        entry = _consume_statistic(state, rating, Statistic("skill", name))
        entry.add_guess(f"the home-made skill {name} {rating.die}")
    else:
        return False
    return True


def _parse_skill_without_die(state: ParserState) -> bool:
    """Read the skill in `Guns/Pistols d10`, `Guns: Pistols d10` or `Guns (Pistols d10)`."""
    stream, start = state.stream, state.index
    statistic, end = stream.find_prefix(start, state.vocabulary.statistics.find_exact)
    if stream.kinds[start] == "q" and state.section == "skills":
        statistic, end = Statistic("skill", stream.tokens[start].text), start + 1
    link = stream.match(_SPECIALTY_LINK, end)
    if not statistic or statistic.kind != "skill" or not link or start < state.specialty_list_end:
        return False
    if "\n" in link[0] and stream.tokens[link.end() - 1].depth <= stream.tokens[state.line_index].depth:
        return False
    if not link[0]:
        # Without punctuation only a listed specialty follows: "Medical Experties d6" is one name.
        names = state.vocabulary.specialties.get(statistic.name)
        if not names or not stream.find_prefix(end, names.find_exact)[0]:
            return False
    _consume_statistic(state, _Rating(statistic.name, "", False, False, end), statistic)
    return True


def parse_rating(state: ParserState) -> bool:
    stream, start = state.stream, state.index
    match = stream.match(_NAME_FIRST, start) or stream.match(_DIE_FIRST, start)
    if not match:
        return _parse_skill_without_die(state)
    groups, end = match.groupdict(), match.end()
    name = format_custom_name(stream, *match.span("name"))
    is_listed = state.vocabulary.statistics.find_exact(name) or _list_skills_with_specialty(state, name)
    if not is_listed and _parse_skill_without_die(state):
        return True
    if groups.get("line_break") and stream.match(_DIE_AFTER_NAME, end):
        return False
    is_number = match["value"] == "n"
    die = _parse_step_die(state, match.start("value"))
    if not die or (is_number and not stream.match(_NUMBER_END, end)):
        return False
    is_prose = "." in match["name"] or is_sentence(stream, match.start("name"))
    is_enclosed = start < state.specialty_list_end
    if is_prose and not (is_listed or is_enclosed or state.vocabulary.statistics.find_closest(name)):
        return False
    if groups.get("second_value"):
        end = match.end("value")
        if state.skill and not state.skill.data["die"] and state.entries[-1] is state.skill:
            # In "Guns/Pistols d6/d10", the first die is the skill's.
            state.skill.data["die"], die = die, _parse_step_die(state, match.start("second_value"))
            end = match.end()
    rating = _Rating(name, die, is_number, match["name"] == "q", end)
    if groups.get("owner"):
        if _parse_skill_without_die(state):
            return True
        owner = state.vocabulary.statistics.find_closest(stream.get_text(*match.span("owner")))
        if owner and owner == state.vocabulary.statistics.find_exact(name):
            _consume_statistic(state, rating, owner)  # "Agility (Agi) d8"
        elif owner and owner.kind == "skill":
            _consume_specialty(state, rating, owner.name)
        else:
            return False
    elif not _classify_rating(state, rating):
        return False
    if is_number and not state.entries[-1].guesses:
        state.entries[-1].add_guess(f"{name} {die}")
    return True


def _find_column_header(state: ParserState, text: str) -> Statistic | str | None:
    label = LABELS.find_meaning(text)
    return (
        label
        if label in _TEXT_COLUMNS
        else state.vocabulary.statistics.find_exact(text) or COUNTERS.find_meaning(text)
    )


def _consume_column(
    state: ParserState, header: Statistic | str, end: int, value_span: tuple[int, int]
) -> None:
    """Consume the header, which ends at `end`, and add the value's tokens to the same entry."""
    value = state.stream.get_text(*value_span)
    if header in _TEXT_COLUMNS:
        entry = state.consume(end, cast(EntryKind, header), value=value)
    elif isinstance(header, str) or header.kind == "derived":
        entry = consume_counter(state, end, header if isinstance(header, str) else header.name, value)
    elif die := _parse_step_die(state, value_span[0]):
        entry = _consume_statistic(state, _Rating(header.name, die, False, False, end), header)
    else:
        entry = state.consume(end, "unread")
    state.index = value_span[0]
    state.extend_entry(entry, value_span[1])


def parse_statistic_columns(state: ParserState) -> bool:
    """Read a run of names that is followed by a run of as many values."""
    stream, index = state.stream, state.index
    headers: list[tuple[Statistic | str, int, int]] = []
    while len(headers) < _MAX_COLUMN_COUNT:
        header, end = stream.find_prefix(index, lambda text: _find_column_header(state, text))
        if header is None:
            break
        headers.append((header, index, end))
        index = stream.skip_kinds(end, _COLUMN_GAP + ".")
    value_spans = []
    for header, _, _ in headers:
        if not (value := stream.match(_TEXT_VALUE if header in _TEXT_COLUMNS else _NUMERIC_VALUE, index)):
            break
        value_spans.append(value.span())
        index = stream.skip_kinds(value.end(), _COLUMN_GAP)
    if len(value_spans) < 2:
        return False
    has_extra_value = stream.kinds[index] in "dn" and "\n" not in stream.kinds[value_spans[-1][1] : index]
    if len(value_spans) < len(headers) or has_extra_value:
        state.consume(value_spans[-1][1], "unread")
        return True
    for (header, start, end), value_span in zip(headers, value_spans, strict=True):
        state.index = start
        _consume_column(state, header, end, value_span)
    return True

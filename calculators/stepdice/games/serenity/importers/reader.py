"""Reads pasted text or a file as a character: tokenize, unwrap lines, parse into entries, assemble."""

import copy
import re
from collections.abc import Iterator

from stepdice.errors import InputError
from stepdice.games.serenity.importers.assembly import ImportResult, build_import_result
from stepdice.games.serenity.importers.crucible import is_json, read_crucible_export
from stepdice.games.serenity.importers.grammar.parser import iter_parse_steps
from stepdice.games.serenity.importers.grammar.state import ParserState
from stepdice.games.serenity.importers.line_wrapping import unwrap_lines
from stepdice.games.serenity.importers.token_stream import TokenStream
from stepdice.games.serenity.importers.tokenizer import QUOTATION, tokenize_text
from stepdice.games.serenity.importers.vocabulary import OTHER_GAMES, Vocabulary, build_vocabulary
from stepdice.rulebook.rulebook import Rulebook

MAX_TEXT_LENGTH = 200_000
# A quotation is copied and not parsed, so it counts as one character of these.
MAX_PARSED_LENGTH = 30_000
MAX_LINE_COUNT = 2000
# A text of this length is read within a frame or two.
_MAX_UNSLICED_LENGTH = 2000
_MIN_OTHER_GAME_TERM_COUNT = 3
_RATED_TERM = re.compile(r"w{1,2}(?=[\-|(]?\n?[dn]|:)")
# The line that every text from `format_stat_block` has.
_WRITER_SIGNATURE = re.compile(
    r"^Life Points \d+, Initiative \S+, Endurance \S+, Resistance \S+\r?$", re.MULTILINE
)


def _check_limits(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError("text", f"expected at most {MAX_TEXT_LENGTH:,} characters, not {len(text):,}")
    parsed_text = QUOTATION.sub("«", text.replace("\r\n", "\n"))
    if len(parsed_text) > MAX_PARSED_LENGTH:
        message = (
            f"expected a stat block of at most {MAX_PARSED_LENGTH:,} characters, not {len(parsed_text):,}"
        )
        raise InputError("text", message)
    if len(parsed_text.splitlines()) > MAX_LINE_COUNT:
        raise InputError("text", f"expected a stat block of at most {MAX_LINE_COUNT:,} lines")


def _detect_other_game(stream: TokenStream, vocabulary: Vocabulary) -> str | None:
    """Return the game whose statistics the text names, unless it also names Serenity's own Alertness."""
    terms = set()
    for match in _RATED_TERM.finditer(stream.kinds):
        names = {stream.get_text(start, match.end()) for start in range(*match.span())}
        if any(vocabulary.statistics.find_exact(name) == ("attribute", "alertness") for name in names):
            return None
        terms |= {name.lower() for name in names}
    terms |= {token.text.lower() for token in stream.tokens if len(token.text) == 3 and token.text.isupper()}
    counts = {
        game: sum(map(bool, map(keywords.find_meaning, terms))) for game, keywords in OTHER_GAMES.items()
    }
    game = max(counts, key=counts.__getitem__)
    return game if counts[game] >= _MIN_OTHER_GAME_TERM_COUNT else None


def _iter_steps(rules: Rulebook, text: str) -> Iterator[ImportResult | None]:
    """Yield None wherever the work can pause, and then the result."""
    _check_limits(text)
    vocabulary = rules[build_vocabulary]
    stream = TokenStream(tokenize_text(text))
    yield None
    other_game = _detect_other_game(stream, vocabulary)
    if not other_game:
        stream = unwrap_lines(stream, vocabulary, text)
    state = ParserState(rules, vocabulary, stream, is_own_format=bool(_WRITER_SIGNATURE.search(text)))
    if other_game:
        while (index := stream.skip_kinds(state.index, "\n¶")) < len(stream.kinds) - 1:
            state.index = index
            state.consume(stream.find_line_end(index), "unread")
    else:
        yield from iter_parse_steps(state)
    yield build_import_result(rules, text, state.entries, other_game)


def read_stat_block(rules: Rulebook, text: str) -> ImportResult:
    """Read a stat block or a Character Crucible export. Raise InputError for other JSON, or past a limit."""
    if is_json(text):
        return read_crucible_export(rules, text)
    return next(filter(None, _iter_steps(rules, text)))


def iter_import_results(rules: Rulebook, text: str) -> Iterator[ImportResult]:
    """Yield the complete result last. While a long text is parsed, yield a partial one for its start."""
    if len(text) <= _MAX_UNSLICED_LENGTH or is_json(text):
        yield read_stat_block(rules, text)
        return
    _check_limits(text)
    first_lines = text[: _MAX_UNSLICED_LENGTH // 2].rpartition("\n")[0]
    partial_result = copy.replace(read_stat_block(rules, first_lines), is_partial=True)
    yield partial_result
    yield from (result or partial_result for result in _iter_steps(rules, text))

r"""Splits pasted text into tokens with source spans. BBCode, HTML, Markdown and bullets become line layout.

A token's kind is one character, so that the grammar can match a regular expression against a string of kinds:

    w  word             q  «quotation»     d  dice           D  damage, as in d6 W    n  number
    l  Minor or Major   k  Asset or Complication             ?  any other symbol
    ,  comma            ;  semicolon or inline bullet        |  cell border           .  period
    :  colon, = or arrow-  dash or dot leader                /  slash                 +  plus
    (  opening bracket  )  closing bracket                   \n line break            ¶  blank line
"""

import re
import unicodedata
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

LINE_BREAKS = "\n¶"
CONTENT_KINDS = "wqdDnlk"
QUOTATION = re.compile(r"(?<!\\)«(?:[^«»\\]|\\[\s\S])*+»")

_TAG_NAMES = (
    r"b|i|u|s|em|strong|span|font|size|colou?r|center|left|right|indent|url|a|code|pre|quote|spoiler|sblock"
    r"|fieldset|table|tbody|thead|tr|td|th|list|ul|ol|li|p|div|br|hr|h[1-6]|\*"
)
_LIST_TAGS = ("list", "ul", "ol")
_BLOCK_TAG = re.compile(r"list|ul|ol|li|\*|spoiler|sblock|fieldset|tr|p|div|br|hr|h\d")
_NEWLINE = r"(?:\r\n?|[\n\v\f\x85\u2028\u2029])"
_BLANK = r"[^\S\t\n\r\v\f\x85\u2028\u2029]"
_GAP = rf"{_BLANK}?{_NEWLINE}?"
_LETTER = r"(?:(?!d\d)[^\W\d_]|[\u0300-\u036f\u00ad])"
_DIE = r"(?:[0-9]{0,2}d|\bd[ ])[0-9]{1,3}(?![0-9])"
_WORD_END = r"(?![^\W_]|['’]\w)"
_LINE_START = re.compile(
    r"(?P<bullet>[—•·●▪■◦○▫‣⁃►→↳└├─]|[-–](?![0-9])|[*+o](?=\s)|[a-h]\)(?= )|\*(?![^*\n]{0,200}\*))"
    r"|(?P<ordinal>[0-9]{1,2})[.)](?=[ \t\xa0])|(?P<indent>[^\S\n\r\v\f\x85\u2028\u2029]|>)|[#=~]",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    rf"""(?P<newline>{_NEWLINE})
    |(?P<cell>\t|[|│]|{_BLANK}{{2,}})|(?P<space>{_BLANK}|&nbsp;)
    |(?P<invisible>\x1b\[[0-9;]{{0,40}}m|[\ufeff\u200b\u200c\u2060])
    |(?P<tag>[\[<](?P<closing>/?)(?P<tag_name>{_TAG_NAMES})
        (?:(?P<has_title>(?<=spoiler)=|(?<=sblock)=|(?<=fieldset)=)|(?:[=\ ][^\[\]<>]{{0,200}})?/?[\]>]))
    |(?P<markup>```[a-z]{{1,10}}(?=[\r\n])|[*_`~]+|''+|={{2,}}|\[(?=[^\[\]]{{1,200}}\]\(https?:)|\]\(https?:[^()\s]{{1,400}}\))
    |(?P<q>{QUOTATION.pattern})
    |(?P<D>{_DIE}(?:{_GAP}[+-]{_GAP}(?:{_DIE}|[0-9]{{1,2}})){{0,11}}{_GAP}
        (?:[wsb]{_WORD_END}(?!/)|(?:wounds?|stun|basic)(?!\w|:|[ ](?!damage)\w)))
    |(?P<d>{_DIE}(?:{_GAP}\+{_GAP}(?:{_DIE}|(?:(?<=12\+)|(?<=12\s\+\s)|(?<=12\s\+)|(?<=12\+\s))
        (?:1[02]|[2468])\b(?![ ](?:steps?|for|if|when|to)\b))){{0,11}})
    |(?P<n>(?:(?<![\w)])[-−–+])?(?:[0-9]+(?:,[0-9]{{3}})*(?:\.[0-9]+)?|(?<!\w)\.[0-9]+)
        (?:{_GAP}(?:pts?|points?)\b)?)
    |(?P<l>(?:minor|major|m(?:in|aj)\b\.?){_WORD_END}|(?<=[(\[])m[acij]?(?=[)\]]))
    |(?P<k>(?:asset|complication)s?{_WORD_END})
    |(?P<w>(?:ft|lbs?|oz|cal|mk|dr|mrs?|lt|sgt|capt)\.|&\#?\w{{1,10}};|[&₡$]
        |{_LETTER}(?:{_LETTER}|'(?!')|[’ʼ‘´]|-{_NEWLINE}?(?!major|minor)(?={_LETTER}))*)
    |(?P<leader>\.{{2,}}|…+|-{{2,}})|(?P<symbol>[\s\S])""",
    re.IGNORECASE | re.VERBOSE,
)
_SYMBOL_KINDS = {
    symbol: kind
    for kind, symbols in {
        **{"(": "([{", ")": ")]}", ";": ";•·●", ":": ":=→>", "-": "-–—−", "/": "/\\"},
        **{",": ",", ".": ".", "+": "+"},
    }.items()
    for symbol in symbols
}
_CSV_DIE = re.compile(r'([,;]|\t(?="))"?1?[dD][0-9]')
_MIN_CSV_DIE_COUNT = 2
_HYPHENATION = re.compile(rf"\u00ad|-{_NEWLINE}(?=[a-z])|(?<=[A-Z])-{_NEWLINE}|{_NEWLINE}")


class Token(NamedTuple):
    """`start` and `end` are offsets in the source. `text` has escapes, entities and hyphenation resolved.

    A line break precedes its line: its `start` is the line's, its `text` is the line's bullets, and `depth`
    grows with the indentation and the bullets.
    """

    kind: str
    text: str
    start: int
    end: int
    follows_space: bool = False
    depth: int = 0


def _decode_token_text(kind: str, source: str) -> str:
    if kind == "q":
        return re.sub(r"\\([«»\\])", r"\1", source[1:-1].replace("\r\n", "\n"))
    if kind == "w" and not (source.isascii() and source.isalpha()):
        return unicodedata.normalize("NFC", unescape(_HYPHENATION.sub("", source)))
    return " ".join(source.split())


class _Line:
    def __init__(self, start: int, bullets: str = "", depth: int = 0) -> None:
        self.start = start
        self.bullets = bullets
        self.depth = depth
        self.tokens: list[Token] = []
        self.has_markup = False


def _find_csv_delimiter(text: str) -> str:
    """Return the delimiter between names and dice if the text is CSV, or else blank."""
    delimiters = _CSV_DIE.findall(text)
    return delimiters[0] if len(delimiters) >= _MIN_CSV_DIE_COUNT else ""


def _iter_lines(text: str) -> Iterator[_Line]:
    csv_delimiter = _find_csv_delimiter(text)
    line, offset, follows_space = _Line(0), 0, True
    list_depth = last_ordinal = 0
    while offset < len(text):
        if not line.tokens and (match := _LINE_START.match(text, offset)):
            ordinal = int(match["ordinal"] or 0)
            # A number that ends a wrapped sentence is out of sequence.
            if ordinal <= last_ordinal + 1:
                last_ordinal = max(last_ordinal, ordinal)
                line.bullets += match[0] if match.lastgroup in ("bullet", "ordinal") else ""
                line.depth += bool(match.lastgroup) + 3 * (match[0] == "\t") + (match[0] in "◦○▫oO")
                line.has_markup |= match.lastgroup != "indent"
                offset = match.end()
                continue
        match = _TOKEN.match(text, offset)
        assert match  # `symbol` matches any character
        group, offset = match.lastgroup or "", match.end()
        tag_name = (match["tag_name"] or "").lower()
        if csv_delimiter and match[0] == '"':
            group = "invisible"
        elif match[0] == csv_delimiter and not text.startswith(" ", offset):
            group = "cell"
        if group == "newline" or _BLOCK_TAG.fullmatch(tag_name):
            if tag_name in _LIST_TAGS:
                list_depth = max(0, list_depth + (-1 if match["closing"] else 1))
            line.has_markup |= bool(tag_name)
            yield line
            is_list_item = tag_name in ("li", "*") and not match["closing"]
            line = _Line(offset, "•", 2 * list_depth + 1) if is_list_item else _Line(offset)
            line.has_markup, follows_space = bool(tag_name), True
        elif group == "cell" or (tag_name in ("td", "th") and match["closing"]):
            # Spaces that pad a cell border are not a second border.
            if not (match[0].isspace() and len(match[0]) > 1 and _is_padding(text, match)):
                line.tokens.append(Token("|", "", *match.span()))
            follows_space = True
        elif group in ("space", "invisible", "tag", "markup"):
            follows_space |= group == "space"
            line.has_markup |= group in ("tag", "markup")
        else:
            kind = {"symbol": _SYMBOL_KINDS.get(match[0], "?"), "leader": "-"}.get(group, group)
            line.tokens.append(Token(kind, _decode_token_text(kind, match[0]), *match.span(), follows_space))
            follows_space = False
    yield line


def _is_padding(text: str, spaces: re.Match[str]) -> bool:
    neighbors = text[spaces.start() - 1 : spaces.start()] + text[spaces.end() : spaces.end() + 1]
    return any(character in "|│\t\r\n" for character in neighbors)


def tokenize_text(text: str) -> list[Token]:
    """Return the tokens of `text`, between two ¶ tokens. A line of only punctuation yields no token."""
    tokens: list[Token] = []
    break_kind = "¶"
    for line in _iter_lines(text):
        if any(token.kind in CONTENT_KINDS for token in line.tokens):
            tokens += [
                Token(break_kind, line.bullets, line.start, line.start, True, line.depth),
                *line.tokens,
            ]
            break_kind = "\n"
        elif not line.has_markup and all(token.kind in ",;|" for token in line.tokens):
            break_kind = "¶"
    return [*tokens, Token("¶", "", len(text), len(text))]

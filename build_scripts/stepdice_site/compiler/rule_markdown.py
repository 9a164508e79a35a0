"""The Markdown dialect of rule prose: no raw HTML or images, plus links by id, placeholders, dice and embeds.

The parser knows no entry. It calls `env["resolve"](method_name, *arguments)`, which `ProseRenderer` supplies.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

LINK_PATTERN = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]]{1,400}))?\]\]")
PLACEHOLDER_PATTERN = re.compile(
    r"\{\{ ?(?P<path>[^{}:]{1,200}?)(?::(?P<format>\+|count [^{}:]{1,80}?|[a-z0-9-]{1,80}))? ?\}\}"
)
CALCULATOR_DIRECTIVE = re.compile(r"::calculator\b *(\S*) *(.*)")

# A table is wrapped in a focusable scroll container.
TABLE_START_TAGS = '<div class="sd-table-box" tabindex="0"><table class="sd-rule-table sd-prose-table">'
TABLE_END_TAGS = "</table></div>\n"

_CODE_OR_LINK = re.compile(f"(?P<code>`[^`]*`)|{LINK_PATTERN.pattern}")
_DIE = r"\d{0,4}[dD]\d{1,4}"
_DICE_NOTATION = re.compile(
    rf"(?<![\w/])({_DIE}(?: ?\+ ?{_DIE}){{0,60}}(?: ?× ?\d{{1,4}}|[*x]\d{{1,4}})?(?:[+−-]\d{{1,4}})?)(?!\w)"
)


def escape_link_pipes(line: str) -> str:
    """Escape the `|` of each `[[id|label]]` in a table row, where it would end the cell."""
    if "|" not in LINK_PATTERN.sub("", line):
        return line
    return _CODE_OR_LINK.sub(lambda match: match["code"] or re.sub(r"\\?\|", r"\\|", match[0]), line)


def _parse_link(state: StateInline, silent: bool) -> bool:
    if not (match := LINK_PATTERN.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        default_label, attributes = state.env["resolve"]("resolve_link", match[1].removesuffix("\\"))
        if attributes:
            state.push("link_open", "a", 1).attrs.update(attributes)
        if match[2]:
            outer_end = state.posMax
            state.pos, state.posMax = match.span(2)
            state.md.inline.tokenize(state)
            state.posMax = outer_end
        else:
            state.push("text", "", 0).content = default_label
        if attributes:
            state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def _parse_placeholder(state: StateInline, silent: bool) -> bool:
    """Keep a placeholder as text, so that a `*` or a `_` in it starts no emphasis."""
    if not (match := PLACEHOLDER_PATTERN.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def _parse_calculator_directive(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    match = CALCULATOR_DIRECTIVE.fullmatch(state.src, start, state.eMarks[line])
    if match and not silent:
        state.push("html_block", "", 0).content = state.env["resolve"]("render_embed", match[1], match[2])
        state.line = line + 1
    return bool(match)


def _expand_placeholders_and_dice(tokens: list[Token], resolve: Callable[[str, str], str]) -> Iterator[Token]:
    is_in_link = False
    for token in tokens:
        is_in_link = token.type == "link_open" or (is_in_link and token.type != "link_close")
        if token.type in ("text", "code_inline") and "{{" in token.content:
            token.content = resolve("expand_placeholders", token.content)
        if token.type != "text" or is_in_link:
            yield token
            continue
        for index, text in enumerate(_DICE_NOTATION.split(token.content)):
            if index % 2:
                yield Token("html_inline", "", 0, content=resolve("render_dice", text))
            else:
                yield Token("text", "", 0, content=text)


def _postprocess_tokens(state: StateCore) -> None:
    for token in state.tokens:
        if token.children:
            token.children = list(_expand_placeholders_and_dice(token.children, state.env["resolve"]))
        elif token.type.startswith("heading_"):
            token.tag = "h3"  # the entry's title is the h2


def _render_table_tag(renderer: Any, tokens: list[Token], index: int, options: Any, env: Any) -> str:
    return TABLE_START_TAGS if tokens[index].nesting > 0 else TABLE_END_TAGS


# Images are disabled because they would be third-party requests.
RULE_MARKDOWN = MarkdownIt("js-default").disable("image")
RULE_MARKDOWN.inline.ruler.before("link", "rule_link", _parse_link)
RULE_MARKDOWN.inline.ruler.before("emphasis", "placeholder", _parse_placeholder)
RULE_MARKDOWN.block.ruler.before(
    "fence", "calculator", _parse_calculator_directive, {"alt": ["paragraph", "blockquote", "list"]}
)
RULE_MARKDOWN.core.ruler.push("placeholders_and_dice", _postprocess_tokens)
RULE_MARKDOWN.add_render_rule("table_open", _render_table_tag)
RULE_MARKDOWN.add_render_rule("table_close", _render_table_tag)

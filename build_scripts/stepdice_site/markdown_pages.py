"""The Markdown pages in docs/: their navigation metadata, and the rule syntax inside them."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from mkdocs.utils.meta import get_data

from stepdice.formatting import format_key
from stepdice.ui.html import Html
from stepdice_site.compiler.drafts import format_source_path
from stepdice_site.compiler.prose_renderer import EMBED_PATTERN, Embed, ProseError
from stepdice_site.compiler.rule_markdown import (
    CALCULATOR_DIRECTIVE,
    LINK_PATTERN,
    TABLE_END_TAGS,
    TABLE_START_TAGS,
    escape_link_pipes,
)
from stepdice_site.compiler.yaml_parser import decode_source
from stepdice_site.diagnostics import SourceError, find_line_number
from stepdice_site.html_text import extract_first_sentence, extract_text
from stepdice_site.model.site import STANDALONE_ELEMENT_ID, Site
from stepdice_site.pages.landing_pages import render_dice_ornament, render_game_cards
from stepdice_site.pages.page import Page

_TITLE_AND_FIRST_PARAGRAPH = re.compile(r"^# +(.+)\n*((?:[^\W\d].*\n?(?:.+\n?)*)?)", re.MULTILINE)
_QUALIFIED_PLACEHOLDER = r"\{\{[a-z0-9-]+/[^{}]{1,200}\}\}"


def get_url_path(source_path: str) -> str:
    """Map `guides/dice.md` to `guides/dice/`."""
    path = PurePosixPath(source_path)
    directory = path.parent if path.stem in ("index", "README") else path.with_suffix("")
    return "" if directory == PurePosixPath() else f"{directory}/"


def validate_page_encodings(paths: Iterable[Path]) -> None:
    """Raise SourceError for every file that is not UTF-8. MkDocs' own exception names no file."""
    diagnostics = []
    for path in paths:
        try:
            decode_source(path.read_bytes(), format_source_path(path))
        except SourceError as error:
            diagnostics += error.diagnostics
    if diagnostics:
        raise SourceError(diagnostics)


def parse_page_metadata(site: Site, source_path: str, text: str) -> Page | None:
    """Return the page without its HTML, or None if its front matter names a hidden game."""
    body, front_matter = get_data(text)
    game = site.visible_games.get(str(front_matter.get("game")))
    if "game" in front_matter and str(front_matter["game"]) not in site.entries:
        message = f"expected one of {', '.join(site.entries)} after “game:”"
        raise SourceError.from_message(source_path, find_line_number(text, "game:"), message)
    if "game" in front_matter and not game:
        return None
    renderer = site.create_renderer()
    title, description = format_key(PurePosixPath(source_path).stem), ""
    if match := _TITLE_AND_FIRST_PARAGRAPH.search(body):
        title = extract_text(renderer.render_inline(match[1]))
        description = extract_first_sentence(renderer.render_inline(match[2]))
    path, order = get_url_path(source_path), front_matter.get("order")
    return Page(
        path=path,
        title=str(front_matter.get("title", title)),
        menu_label="" if path else "Home",
        description=str(front_matter.get("description", description)),
        html=Html(),
        menu_heading=game.short_title if game else "",
        order=order if isinstance(order, int) else 0 if source_path.endswith("index.md") else 50,
        is_wide=bool(front_matter.get("wide")),
    )


def add_scroll_containers(html: str) -> str:
    """Make tables scrollable, and code blocks whose indentation or columns must not wrap."""
    html = re.sub('<pre(?=><code class="language-(?:yaml|text)")', '<pre tabindex="0"', html)
    return re.sub("<table>(.*?)</table>", rf"{TABLE_START_TAGS}\1{TABLE_END_TAGS}", html, flags=re.DOTALL)


class RuleSyntaxExtension(Extension):
    """Adds links by id, placeholders and `::` directives to Python-Markdown, except inside code."""

    def __init__(self) -> None:
        super().__init__()
        self.start_page(Site({}, {"games": {}}))

    def start_page(self, site: Site, *, is_generated: bool = False) -> None:
        """Call before converting each page. Its errors then collect in `renderer.errors`."""
        self.site, self.renderer, self.is_generated = site, site.create_renderer(), is_generated

    def render_directive(self, line: str, index: int) -> str | None:
        """Return None if `line` is not a directive. `index` counts the page's earlier directives."""
        if line.rstrip() == "::games":
            return render_game_cards(self.site)
        if line.rstrip() == "::dice":
            return render_dice_ornament()
        if not CALCULATOR_DIRECTIVE.fullmatch(line):
            return None
        if not (match := EMBED_PATTERN.match(self.renderer.render_block(line))):
            return ""
        embed = Embed.from_match(match)
        messages = self.site.iter_embed_errors(embed, STANDALONE_ELEMENT_ID, index)
        self.renderer.errors += [ProseError(line, message) for message in messages]
        return self.site.render_embed(embed, STANDALONE_ELEMENT_ID, index)

    def extendMarkdown(self, md: Markdown) -> None:
        if self.is_generated:
            # A generated page's Markdown is only plain headings, and inline processing is slow.
            md.treeprocessors.deregister("inline")
            return
        # These priorities run just after fenced code and code spans have been stashed.
        md.preprocessors.register(_DirectivePreprocessor(md, self), "stepdice_directives", 22)
        md.inlinePatterns.register(_InlineSyntaxProcessor(md, self), "stepdice_inline", 185)


class _DirectivePreprocessor(Preprocessor):
    def __init__(self, md: Markdown, extension: RuleSyntaxExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        output_lines, directive_count = [], 0
        for line in lines:
            if (html := self.extension.render_directive(line, directive_count)) is None:
                output_lines.append(escape_link_pipes(line))
            elif html:
                output_lines += ["", self.md.htmlStash.store(html), ""]
                directive_count += 1
        return output_lines


class _InlineSyntaxProcessor(InlineProcessor):
    def __init__(self, md: Markdown, extension: RuleSyntaxExtension) -> None:
        super().__init__(f"{LINK_PATTERN.pattern}|{_QUALIFIED_PLACEHOLDER}", md)
        self.extension = extension

    def handleMatch(self, match: re.Match[str], data: str) -> Any:  # type: ignore[override]  # as in Markdown's own processors
        # In a table row, the link's pipe is escaped.
        html = self.extension.renderer.render_inline(match[0].replace("\\|", "|"))
        return self.md.htmlStash.store(html), match.start(), match.end()

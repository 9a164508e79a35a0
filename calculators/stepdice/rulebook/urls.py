"""URLs inside the site. They are written as `site:serenity/combat/#aim` until a page resolves them."""

import re

from stepdice.rulebook.entries import GAME_ENTRY_ID, Entry

# `<game>.screen` runs like a calculator, but is not in the registry.
SCREEN_NAME = "screen"
# The calculators of this pseudo-game need no entries, so every game can use them.
ANY_GAME = "any-game"

# User text cannot match this, because its quotation marks are escaped.
_SITE_HREF = re.compile(r'href="site:([^"#?]*)')


def build_rule_url(game: str, entry: Entry) -> str:
    page_path = "" if entry.page == GAME_ENTRY_ID else f"{entry.page}/"
    return f"site:{game}/{page_path}#{entry.id}"


def build_calculator_url(name: str) -> str:
    game, _, slug = name.partition(".")
    return f"site:{game}/{SCREEN_NAME}/" if slug == SCREEN_NAME else f"site:{game}/calculators/{slug}/"


def resolve_site_urls(html: str, root_url: str, index_file: str = "") -> str:
    """Replace each `site:` prefix with `root_url`. `index_file` is "index.html" where no server adds it."""
    return _SITE_HREF.sub(lambda match: f'href="{root_url}{match[1]}{index_file}', html)

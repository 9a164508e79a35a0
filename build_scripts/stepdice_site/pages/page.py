"""A page of the site, independent of the static site generator."""

from dataclasses import dataclass

from stepdice.ui.html import Html

# The id and the title of each h2.
type Outline = tuple[tuple[str, str], ...]

RULES_HEADING = "Rules"
CALCULATORS_HEADING = "Calculators"
REFERENCE_HEADING = "Reference"

# The developer manual, which has no tab and is not in the search index.
MANUAL_SECTION = "manual"

_HEADING_ORDER = ("", RULES_HEADING, CALCULATORS_HEADING, REFERENCE_HEADING)


@dataclass(frozen=True, kw_only=True)
class Page:
    path: str  # the URL path, such as "serenity/rolls/"
    title: str
    html: Html  # includes the h1; links are `site:` URLs
    description: str = ""  # one sentence of plain text
    menu_heading: str = ""
    is_in_menu: bool = True  # False for a calculator, which its game's tools or index lead to
    menu_label: str = ""  # defaults to the title
    order: int = 50
    outline: Outline = ()
    is_wide: bool = False  # the content also takes the outline's column

    @property
    def section(self) -> str:
        """The first segment of the path."""
        return self.path.partition("/")[0]

    @property
    def menu_sort_key(self) -> tuple[int, str, int, str]:
        heading = self.menu_heading
        heading_index = _HEADING_ORDER.index(heading) if heading in _HEADING_ORDER else len(_HEADING_ORDER)
        return heading_index, heading, self.order, self.title.casefold()

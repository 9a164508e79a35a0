"""HTML components that several kinds of page share."""

from collections.abc import Iterable

from stepdice.names import normalize_name
from stepdice.ui.html import Child, Html, h
from stepdice_site.pages.page import Outline, Page

_MIN_JUMP_LIST_LENGTH = 4


def render_page_header(
    title: str, lead: Child = None, overline: Child = None, anchor: str | None = None
) -> Html:
    return h(
        "div.sd-page-head",
        h("p.sd-over", overline) if overline else None,
        h("h1", title, id=anchor or "_top"),
        h("div.sd-lead", lead) if lead else None,
    )


def render_jump_list(outline: Outline) -> Child:
    """Render the table of contents for viewports that are too narrow for the sidebar."""
    if len(outline) < _MIN_JUMP_LIST_LENGTH:
        return None
    links = (h("li", h("a", title, href=f"#{anchor}")) for anchor, title in outline)
    return h("details.sd-jump", h("summary", "On this page"), h("ul", links))


def render_link_item(title: str, description: str, url: str) -> Html:
    return h("li", h("a", h("strong", title), " ", h("span", description), href=url))


def render_page_cards(pages: Iterable[Page]) -> Html:
    return h(
        "ul.sd-cards", (render_link_item(page.title, page.description, f"site:{page.path}") for page in pages)
    )


def render_column_headers(titles: Iterable[str]) -> Html:
    return h("thead", h("tr", (h("th", title, scope="col") for title in titles)))


def join_with_commas(items: Iterable[Html]) -> Html:
    return Html(", ".join(items))


def join_with_dots(items: Iterable[Html]) -> Html:
    """Join titles, which may contain commas."""
    return Html(" · ".join(items))


def build_heading_id(title: str) -> str:
    """The leading underscore avoids a collision with entry ids."""
    return "_" + "-".join(map(normalize_name, title.split()))

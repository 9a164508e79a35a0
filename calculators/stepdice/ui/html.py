"""The element function that builds all view HTML. Everything that is not already `Html` is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

_VOID_ELEMENTS = frozenset({"input", "br", "hr", "col"})
_MAX_CACHED_LENGTH = 100


class Html(str):
    __slots__ = ()


type Child = str | int | Iterable[Child] | None
type AttributeValue = str | int | None


def _format_attribute(keyword: str, value: AttributeValue) -> str:
    if value is None or value is False:
        return ""
    name = keyword.rstrip("_").replace("_", "-")
    return f" {name}" if value is True else f' {name}="{escape(str(value))}"'


# Most of a page's tags and short strings are the same from one edit to the next.
@lru_cache(maxsize=2048, typed=True)
def _build_tags(selector: str, /, **attributes: AttributeValue) -> tuple[str, str]:
    name, *classes = selector.split(".")
    attribute_text = _format_attribute("class", " ".join(filter(None, classes)) if classes else None)
    for keyword, value in attributes.items():
        attribute_text += _format_attribute(keyword, value)
    return f"<{name}{attribute_text}>", "" if name in _VOID_ELEMENTS else f"</{name}>"


_escape_cached = lru_cache(maxsize=4096)(escape)


def _append_children(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Html:
            parts.append(child)
        elif child is None:
            continue
        elif isinstance(child, str):
            parts.append(_escape_cached(child) if len(child) < _MAX_CACHED_LENGTH else escape(child))
        elif isinstance(child, int):
            parts.append("" if isinstance(child, bool) else str(child))
        else:
            _append_children(child, parts)


def h(selector: str, /, *children: Child, **attributes: AttributeValue) -> Html:
    """Build an element, as in `h("p.sd-note", "Hi", data_x=1)`. None and False are omitted."""
    start_tag, end_tag = _build_tags(selector, **attributes)
    parts = [start_tag]
    _append_children(children, parts)
    parts.append(end_tag)
    return Html("".join(parts))


_build_cached_element = lru_cache(maxsize=4096, typed=True)(h)


def render_leaf(selector: str, child: Child, /, **attributes: AttributeValue) -> Html:
    """Like `h`, but cached if `child` is a short string. For cells, buttons and links."""
    if isinstance(child, str) and len(child) < _MAX_CACHED_LENGTH:
        return _build_cached_element(selector, child, **attributes)
    return h(selector, child, **attributes)


def render_fragment(*children: Child) -> Html:
    parts: list[str] = []
    _append_children(children, parts)
    return Html("".join(parts))

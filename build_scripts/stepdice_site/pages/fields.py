"""The manual's reference of each calculator's input and reply, from its dataclasses and form layouts."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING
from fractions import Fraction
from functools import partial
from types import GenericAlias
from typing import Any, Literal, get_args, get_origin, get_type_hints

from stepdice.dice.distribution import Distribution
from stepdice.dice.expression import DiceExpression
from stepdice.dice.notation import Dice
from stepdice.registry import load_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.fields import Field, FieldSpec, build_field, get_fields, get_item_field, is_record_type
from stepdice.schema.serializer import serialize_value
from stepdice.ui.form_layout import FieldLayout, FormLayoutIndex
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice_site.model.calculators import get_calculator_game
from stepdice_site.model.site import Site
from stepdice_site.pages.components import (
    join_with_commas,
    render_column_headers,
    render_jump_list,
    render_page_header,
)
from stepdice_site.pages.page import CALCULATORS_HEADING, Page

_MAX_LISTED_OPTION_COUNT = 12
_SAMPLE_OPTION_COUNT = 4  # shown when there are more options than that
_TYPE_DESCRIPTIONS: dict[Any, str] = {
    bool: "true or false",
    int: "whole number",
    float: "number",
    Fraction: "exact number",
    str: "text",
    Any: "anything",
    Distribution: "mapping from each total to its chance",
}


def _is_json_object(value_type: Any) -> bool:
    """Whether `value_type` is a dataclass or a named tuple that is serialized as an object."""
    return value_type not in _TYPE_DESCRIPTIONS and (
        is_record_type(value_type) or hasattr(value_type, "_fields")
    )


def _list_fields(record_type: Any) -> list[Field]:
    if hasattr(record_type, "_fields"):
        annotations = get_type_hints(record_type, include_extras=True)
        return [build_field(annotation, name) for name, annotation in annotations.items()]
    return list(get_fields(record_type))


def _render_default(field: Field) -> Child:
    if field.default is MISSING:
        return "needed"
    if _is_json_object(type(field.default)):
        return "its defaults"
    return h("code", json.dumps(serialize_value(field.default)))


def _format_notes(layout: FieldLayout) -> str:
    notes = (
        layout.label and f"{layout.label}.",
        layout.hint,
        layout.placeholder and f"Left out: {layout.placeholder}.",
    )
    return " ".join(filter(None, notes))


class _FieldReference:
    """Renders one game's page. A record type that several calculators share is documented once."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.anchors: dict[Any, str] = {}
        self.pending_types: list[Any] = []  # linked, but not yet documented

    def render_type_link(self, record_type: Any) -> Html:
        name = record_type.__name__
        if record_type not in self.anchors:
            duplicate_count = sum(other_type.__name__ == name for other_type in self.anchors)
            self.anchors[record_type] = f"{name}-{duplicate_count + 1}" if duplicate_count else name
            self.pending_types.append(record_type)
        return h("a", name, href=f"#{self.anchors[record_type]}")

    def render_type(self, value_type: Any, spec: FieldSpec) -> Child:
        origin = get_origin(value_type)
        if origin is Mapping:
            return self.render_type(GenericAlias(dict, get_args(value_type)), spec)
        if origin in (tuple, list, dict, Sequence):
            return [
                "mapping to " if origin is dict else "list of ",
                self.render_union(get_item_field(value_type, spec)),
                spec.max_length and f" (at most {spec.max_length:,})",
            ]
        if origin is Literal:
            return join_with_commas(h("code", str(value)) for value in get_args(value_type))
        if _is_json_object(value_type):
            return self.render_type_link(value_type)
        if spec.options and value_type not in (int, Fraction):
            options = list(self.rules.get_site_value(spec.options))
            listed = options[:_SAMPLE_OPTION_COUNT] if len(options) > _MAX_LISTED_OPTION_COUNT else options
            return [
                join_with_commas(h("code", option) for option in listed),
                f" and {len(options) - len(listed)} more" if options != listed else "",
                spec.allows_unlisted and " or other text",
            ]
        if value_type in (int, Fraction) and spec.minimum is not None and spec.maximum is not None:
            return f"{_TYPE_DESCRIPTIONS[value_type]}, {spec.minimum:,} to {spec.maximum:,}"
        is_dice = isinstance(value_type, type) and issubclass(value_type, Dice | DiceExpression)
        return "dice" if is_dice else _TYPE_DESCRIPTIONS.get(value_type, "text")

    def render_union(self, field: Field) -> Html:
        spec = field.spec.resolve_bounds(self.rules)
        members = [render_fragment(self.render_type(member_type, spec)) for member_type in field.types]
        if leading_members := "; or ".join(members[:-1]):
            members[-1] = Html(members[-1].replace(f"list of {leading_members}", "a list of those"))
        return Html("; or ".join(members + ["null"] * field.is_optional))

    def render_table(self, record_type: Any, caption: str, layouts: FormLayoutIndex | None) -> Html:
        """`layouts` is None for a reply, whose fields have no defaults or notes."""

        def render_row(field: Field) -> Html:
            cells = [h("th", h("code", field.key), scope="row"), h("td.sd-wraps", self.render_union(field))]
            if layouts:
                notes = _format_notes(layouts.get_layout(record_type, field.key))
                cells += [h("td", _render_default(field)), h("td.sd-wraps", notes)]
            return h("tr", cells)

        headers = render_column_headers(
            ("Field", "Value", "Default", "Notes") if layouts else ("Field", "Value")
        )
        body = h("tbody", map(render_row, _list_fields(record_type)))
        return h(
            "div.sd-table-box",
            h("table.sd-rule-table", caption and h("caption", caption), headers, body),
            tabindex=0,
        )

    def render_tables(
        self, record_type: Any, caption: str, layouts: FormLayoutIndex | None = None
    ) -> list[Html]:
        """Render `record_type`, and each nested type that is not yet documented."""
        sections = [self.render_table(record_type, caption, layouts)]
        while self.pending_types:
            nested_type = self.pending_types.pop(0)
            heading = h("h3", nested_type.__name__, id=self.anchors[nested_type])
            sections += [heading, self.render_table(nested_type, "", layouts)]
        return sections

    def render_calculator(self, name: str) -> Html:
        page = load_page(name)
        example = json.dumps(serialize_value(dict(page.example)))
        return render_fragment(
            h("h2", h("code", name), id=name),
            h("p", h("a", page.title, href=build_calculator_url(name)), ". ", page.description),
            h("details.sd-fold", h("summary", "Example input"), h("p", h("code", example))),
            self.render_tables(page.input_type, "Input", page.form_layout_index),
            self.render_tables(page.reply_type, "Reply") if _is_json_object(page.reply_type) else None,
        )


def _render_calculators(site: Site, names: list[str]) -> Html:
    return render_fragment(map(_FieldReference(site.library.get_rulebook(names[0])).render_calculator, names))


def iter_field_pages(site: Site) -> Iterator[Page]:
    names_by_game = defaultdict(list)
    for name in site.visible_calculators:
        names_by_game[get_calculator_game(name)].append(name)
    for game, names in names_by_game.items():
        title = (
            f"Fields: {site.visible_games[game].short_title if game in site.visible_games else 'any game'}"
        )
        description = "What each calculator takes and replies, in Python and at the command line."
        lead = h("p", description, " Exact numbers are replied as text, such as ", h("code", '"7/2"'), ".")
        outline = tuple((name, name) for name in names)
        content = site.get_cached(game, "fields", partial(_render_calculators, site, names))
        yield Page(
            path=f"manual/fields-{game}/",
            title=title,
            description=description,
            html=render_fragment(render_page_header(title, lead), render_jump_list(outline), content),
            menu_heading=CALCULATORS_HEADING,
            outline=outline,
        )

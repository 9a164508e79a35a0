"""The widgets of fields that hold one value: check boxes, steppers, drop-downs and text boxes."""

from dataclasses import MISSING
from fractions import Fraction
from typing import Literal, get_args, get_origin

from stepdice.dice.notation import Dice
from stepdice.formatting import format_key
from stepdice.schema.fields import get_option_name
from stepdice.schema.scalars import MAX_TEXT_LENGTH, get_number_bounds
from stepdice.schema.serializer import serialize_value
from stepdice.ui.components import controls
from stepdice.ui.components.controls import IS_OTHER_SELECTED, OTHER_OPTION, build_control_attributes
from stepdice.ui.forms.binding import BoundField, parse_bound_value
from stepdice.ui.html import Html, h, render_fragment
from stepdice.ui.runtime.session import Session, cache_component


def render_hint(session: Session, bound: BoundField) -> Html:
    hint, entry_id = bound.layout.hint, bound.field.spec.rule
    link = entry_id and controls.render_rule_link(session.rules, entry_id)
    return render_fragment(hint, " " if hint and link else "", link)


def list_option_labels(session: Session, bound: BoundField) -> dict[str, str]:
    """Return the label of each value that the field enumerates. It is empty for a free-form field."""
    field = bound.field
    if declaration := bound.layout.options or field.spec.options:
        options = session.rules.get_site_value(declaration)
        return {value: get_option_name(names) for value, names in options.items()}
    if field.types == (bool,):
        return {"True": "Yes", "False": "No"}
    literals = (member for member in field.types if get_origin(member) is Literal)
    return {value: format_key(value) for literal in literals for value in get_args(literal)}


@cache_component
def render_scalar_field(session: Session, path: str, bound: BoundField) -> Html:
    hint = render_hint(session, bound)
    if bound.field.types == (bool,) and not bound.field.is_optional:
        is_checked = parse_bound_value(session, bound) is True
        check_box = controls.render_check_box(
            bound.label, is_checked, **build_control_attributes(session, path)
        )
        return h("div.sd-field.sd-switch", check_box, h("small", hint), controls.render_issues(session, path))
    return controls.render_labeled_control(session, path, bound.label, _render_control(session, bound), hint)


def _render_control(session: Session, bound: BoundField) -> Html:
    field, path, layout = bound
    if options := list_option_labels(session, bound):
        return _render_choice(session, bound, options)
    spec = field.spec.resolve_bounds(session.rules)
    default = field.default if layout.start_value is None else layout.start_value
    placeholder = layout.placeholder or ("" if default in (MISSING, None) else str(serialize_value(default)))
    if field.types == (int,):
        minimum, maximum = get_number_bounds(spec)
        start_value = default if isinstance(default, int) else min(max(0, minimum), maximum)
        return controls.render_number_stepper(
            session, path, bound.label, start_value, minimum, maximum, placeholder or " "
        )
    if (spec.max_length or 0) > MAX_TEXT_LENGTH:
        return controls.render_text_area(session, path, placeholder=layout.placeholder)
    input_mode = "decimal" if field.types == (Fraction,) else None
    return controls.render_text_box(session, path, placeholder=placeholder or None, inputmode=input_mode)


def _format_empty_option(session: Session, bound: BoundField, options: dict[str, str]) -> str:
    if declaration := bound.layout.site_default:
        value = str(session.rules.get_site_value(declaration))
        return f"{options.get(value, value)} (default)"
    return bound.layout.placeholder or ("None" if bound.field.is_optional else "Choose…")


def _render_choice(session: Session, bound: BoundField, options: dict[str, str]) -> Html:
    field, path = bound.field, bound.path
    value = parse_bound_value(session, bound)
    selected_value = "" if value in (MISSING, None) else str(value)
    has_input = session.state.get(path) not in (None, "")
    if field.is_optional or not (selected_value or has_input):
        options = {"": _format_empty_option(session, bound, options)} | options
    is_unlisted = has_input and (not selected_value or selected_value not in options)
    is_other = session.ui[IS_OTHER_SELECTED.with_suffix(path)] or is_unlisted
    if is_other or field.spec.allows_unlisted or len(field.types) > 1:
        options = options | {OTHER_OPTION: "Other…"}
    select = controls.render_select(
        options,
        OTHER_OPTION if is_other else selected_value,
        data_do="choose",
        **build_control_attributes(session, path),
    )
    if is_other:
        element_id = session.get_element_id(f"{path}.typed")
        text_box = controls.render_text_box(session, path, id=element_id, aria_label=f"{bound.label}, typed")
        return render_fragment(select, text_box)
    if isinstance(field.types[0], type) and issubclass(field.types[0], Dice):
        dice = [die for die in options if die != OTHER_OPTION]
        return controls.render_die_stepper(path, bound.label, dice, selected_value, select)
    return select

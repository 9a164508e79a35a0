"""Native, labeled controls, each bound to a path in the state or to a key of the UI state."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from stepdice.errors import ValidationIssue
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_rule_url
from stepdice.schema.paths import JsonValue
from stepdice.ui.html import AttributeValue, Child, Html, h, render_fragment, render_leaf
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

# The value of a drop-down's "Other…" option, and whether it is selected at a path.
OTHER_OPTION = " "
IS_OTHER_SELECTED = UiKey("other", False)

_encode_json = json.JSONEncoder(separators=(",", ":")).encode


def render_rule_link(rules: Rulebook, entry_id: str, text: Child = None) -> Html:
    """Render a link to the entry, or plain text if it is hidden or absent."""
    entry = rules.get_entry(entry_id) if entry_id in rules else None
    if entry is None or entry.hidden:
        return render_fragment(text or (entry.title if entry else None))
    url = build_rule_url(rules.game, entry)
    return render_leaf("a", text or entry.title, href=url, data_rule=f"{rules.game}/{entry_id}")


def render_button(
    label: Child,
    action: str,
    path: str = "",
    value: JsonValue = None,
    style: str = "",
    **attributes: AttributeValue,
) -> Html:
    """Render a button that sends `UiEvent(action, path, value)`. `style` may be "sd-main" or "sd-quiet"."""
    return render_leaf(
        f"button.sd-button.{style}",
        label,
        type="button",
        data_do=action,
        data_path=path or None,
        data_value=None if value is None else _encode_json(value),
        **attributes,
    )


def format_issue(session: Session, issue: ValidationIssue, label: Child = None) -> str:
    """Return the issue's message, naming a required field by its label instead of its key."""
    if issue.code != "required":
        return issue.message
    if type(label) is not str:
        label = session.form_layouts.find_label(session.evaluation.input_type, issue.field)
    return f"{label} is required"


def render_issues(session: Session, path: str, label: Child = None) -> Html | None:
    """Render the issues of one field. Those that no component renders are shown above the page."""
    if not (issues := session.issues.get(path)):
        return None
    session.issues.mark_displayed(path)
    lines = [
        h(
            "span",
            format_issue(session, issue, label),
            issue.rule and [" (", render_rule_link(session.rules, issue.rule), ")"],
        )
        for issue in issues
    ]
    return h("p.sd-problem", lines, id=session.get_element_id(f"{path}.problem"))


def build_control_attributes(session: Session, path: str) -> dict[str, AttributeValue]:
    """Return the attributes that bind a control to `path` and to its issues."""
    attributes: dict[str, AttributeValue] = {"id": session.get_element_id(path), "name": path}
    if session.issues.get(path):
        attributes |= {"aria_invalid": "true", "aria_describedby": session.get_element_id(f"{path}.problem")}
    return attributes


def render_labeled_control(
    session: Session, path: str, label: Child, control: Child, hint: Child = None
) -> Html:
    return h(
        "div.sd-field",
        h("label", label, for_=session.get_element_id(path)),
        control,
        h("small", hint) if hint else None,
        render_issues(session, path, label),
    )


def _get_raw_text(session: Session, path: str) -> str:
    raw_value = session.state.get(path)
    return "" if raw_value is None or isinstance(raw_value, dict | list) else str(raw_value)


def render_text_box(session: Session, path: str, **attributes: AttributeValue) -> Html:
    attributes = build_control_attributes(session, path) | attributes
    return h("input", type="text", value=_get_raw_text(session, path), autocomplete="off", **attributes)


def render_text_area(session: Session, path: str, rows: int = 4, **attributes: AttributeValue) -> Html:
    attributes = build_control_attributes(session, path) | attributes
    # HTML parsers drop a line break that directly follows the start tag.
    return h("textarea", "\n", _get_raw_text(session, path), rows=rows, **attributes)


def render_ui_text_box(session: Session, key: UiKey[str], label: str, **attributes: AttributeValue) -> Html:
    """Render a text box for `session.ui[key]`, such as a filter."""
    element_id = session.get_element_id(f"ui.{key.name}")
    attributes = {"type": "text", "id": element_id, "autocomplete": "off"} | attributes
    text_box = h("input", name=key.name, data_do="show", value=session.ui[key], **attributes)
    return h("label.sd-field", h("span", label), text_box)


def render_check_box(label: Child, is_checked: bool, **attributes: AttributeValue) -> Html:
    """Its event carries the `value` attribute if it has one, and otherwise whether it is checked."""
    return h(
        "label.sd-check", h("input", type="checkbox", checked=is_checked, **attributes), h("span", label)
    )


# Cached because drop-downs of dice are most of a form.
@lru_cache(maxsize=2048)
def render_option(value: str, label: str, is_selected: bool) -> Html:
    return h("option", label, value=value, selected=is_selected)


def render_select(options: Mapping[str, str], selected_value: str, **attributes: AttributeValue) -> Html:
    items = [render_option(value, label, value == selected_value) for value, label in options.items()]
    return h("select", items, **attributes)


def render_ui_select[T: str](
    session: Session,
    key: UiKey[T],
    options: Mapping[str, str],
    selected_value: str | None = None,
    **attributes: AttributeValue,
) -> Html:
    """Render a drop-down for `session.ui[key]`. `selected_value` is displayed in place of that value."""
    selected_value = session.ui[key] if selected_value is None else selected_value
    element_id = session.get_element_id(f"ui.{key.name}")
    return render_select(options, selected_value, name=key.name, data_do="show", id=element_id, **attributes)


@lru_cache(maxsize=1024)
def _render_step_buttons(path: str, label: str, *start_and_limits: str | int) -> tuple[Html, Html]:
    return (
        render_button("−", "step", path, [-1, *start_and_limits], aria_label=f"Lower {label}"),
        render_button("+", "step", path, [1, *start_and_limits], aria_label=f"Raise {label}"),
    )


def render_number_stepper(
    session: Session,
    path: str,
    label: str,
    start_value: int,
    minimum: int,
    maximum: int,
    placeholder: str = "",
) -> Html:
    """`start_value` is the value while the box is empty."""
    text_box = render_text_box(
        session,
        path,
        placeholder=placeholder or str(start_value),
        data_blank=placeholder not in ("", str(start_value)),
        # A phone's numeric keypad has no minus sign.
        inputmode="numeric" if minimum >= 0 else None,
    )
    decrement, increment = _render_step_buttons(path, label, start_value, minimum, maximum)
    return h("div.sd-stepper", decrement, text_box, increment)


def render_die_stepper(path: str, label: str, dice: Sequence[str], current_die: str, control: Child) -> Html:
    """`dice` is the ladder, in which an empty first item means no die."""
    decrement, increment = _render_step_buttons(path, label, current_die, " ".join(dice))
    return h("div.sd-stepper", decrement, control, increment)


def render_disclosure_button(
    session: Session, key: UiKey[bool], label: Child, style: str = "sd-opener", **attributes: AttributeValue
) -> Html:
    """Render a button that toggles `session.ui[key]`."""
    is_expanded = "true" if session.ui[key] else "false"
    return render_button(label, "flip", key.name, style=style, aria_expanded=is_expanded, **attributes)


def render_panel(
    session: Session, key: UiKey[bool], title: Child, render_body: Callable[[], Child], style: str = ""
) -> Html:
    """Render a collapsible panel. `render_body` is called only while `session.ui[key]` is true."""
    return h(
        f"div.sd-panel.{style}",
        render_disclosure_button(session, key, title),
        h("div.sd-panel-body", render_body()) if session.ui[key] else None,
        id=session.get_element_id(f"panel.{key.name}"),
    )

"""A one-line summary of a page's input, for an embedded calculator whose form is not yet visible."""

from collections.abc import Iterator

from stepdice.rulebook.cells import format_cell
from stepdice.schema.field_paths import iter_path_fields
from stepdice.schema.paths import join_path
from stepdice.ui.forms.binding import BoundField, bind_fields, parse_bound_value
from stepdice.ui.forms.scalar_widgets import list_option_labels
from stepdice.ui.html import Html, h, render_fragment
from stepdice.ui.runtime.session import Session


def _format_value(session: Session, bound: BoundField) -> str:
    raw_value, labels = session.state.get(bound.path), list_option_labels(session, bound)
    if isinstance(raw_value, list):
        return ", ".join(labels.get(str(item)) or format_cell(item) for item in raw_value)
    return labels.get(str(parse_bound_value(session, bound))) or format_cell(raw_value)


def _iter_descriptions(session: Session, input_type: type, path: str) -> Iterator[str]:
    """Yield "label: value" for the scalar at `path`, or for each scalar in the mapping there."""
    raw_value = session.state.get(path)
    *_, (key, parent_type, _) = iter_path_fields(input_type, path)
    if raw_value in (None, "", []) or parent_type in (None, object):
        return
    for bound in bind_fields(session, parent_type, key, path.rpartition(".")[0]):
        if isinstance(raw_value, dict):
            descriptions = ", ".join(
                description
                for child_key in raw_value
                for description in _iter_descriptions(session, input_type, join_path(path, child_key))
            )
            if descriptions:
                yield f"{bound.label} ({descriptions})"
        elif raw_value is True:
            yield bound.label
        elif not (isinstance(raw_value, list) and isinstance(raw_value[0], dict)):
            yield f"{bound.label}: {_format_value(session, bound)}"


def render_input_summary(session: Session, input_type: type, preset_keys: frozenset[str]) -> Html:
    """The values of `preset_keys` come first, and are emphasized."""
    items = [
        h("strong", description) if key in preset_keys else render_fragment(description)
        for key in sorted(session.state.root, key=lambda key: key not in preset_keys)
        for description in _iter_descriptions(session, input_type, join_path("", key))
    ]
    return h("p.sd-preset", "Starts with ", Html(" · ".join(items))) if items else Html()

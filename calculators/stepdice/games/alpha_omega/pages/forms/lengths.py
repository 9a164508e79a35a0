"""A length that can be entered in either of two units. Each unit is a field of the input."""

from fractions import Fraction
from typing import Annotated

from stepdice.errors import InputError
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.controls import render_button, render_labeled_control, render_text_box
from stepdice.ui.form_layout import FieldLayout, FormLayout
from stepdice.ui.forms.binding import BoundField
from stepdice.ui.html import Html, h
from stepdice.ui.runtime.session import Session, UiEvent

Length = Annotated[Fraction, FieldSpec(minimum=0, maximum=100_000)]


def build_length_layout(input_type: type, label: str, **symbols_by_key: str) -> FormLayout:
    """Return a layout in which the fields of `symbols_by_key` share one text box, with a unit switch."""
    keys = list(symbols_by_key)

    def render_length(session: Session, bound: BoundField) -> Html:
        active_key = next((key for key in keys if session.state.get(key) is not None), keys[0])
        if bound.path != active_key:
            return Html()
        unit_buttons = [
            render_button(
                symbol,
                "unit",
                key,
                keys,
                aria_pressed=str(key == active_key).lower(),
                aria_label=f"{symbol}, {key}",
            )
            for key, symbol in symbols_by_key.items()
        ]
        control = h("div.sd-measure", render_text_box(session, active_key, inputmode="decimal"), unit_buttons)
        return render_labeled_control(session, active_key, label, control)

    return FormLayout(input_type, **dict.fromkeys(keys, FieldLayout(widget=render_length)))


def handle_change_unit(session: Session, event: UiEvent) -> None:
    """Move the text, unconverted, to the field at `event.path`. `event.value` lists every unit's key."""
    raw_values = (session.state.get(key) for key in event.value)
    raw_value = next((value for value in raw_values if value is not None), "")
    for key in event.value:
        session.state.set(key, raw_value if key == event.path else None)


def select_length(**lengths_by_key: Fraction | None) -> tuple[str, Fraction]:
    """Return the one length that is not None, with its key. Otherwise raise InputError."""
    lengths = [(key, length) for key, length in lengths_by_key.items() if length is not None]
    if len(lengths) != 1:
        key = lengths[-1][0] if lengths else next(iter(lengths_by_key))
        raise InputError(key, f"give either {' or '.join(lengths_by_key)}")
    return lengths[0]

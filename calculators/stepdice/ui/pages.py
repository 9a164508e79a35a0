"""The two page types. A calculator maps input to a result; a document is saved state that commands change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import override

from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveType
from stepdice.ui.components.results import render_result_pane
from stepdice.ui.form_layout import FormLayout, FormLayoutIndex
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_form
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.document import References
from stepdice.ui.runtime.session import Handler, Session
from stepdice.ui.tabs import Tab


@dataclass(frozen=True, kw_only=True)
class Page[Input, Result]:
    title: str
    description: str  # one sentence: the question that the page answers
    group: str  # its heading in the game's list of calculators
    input_type: type[Input]
    example: Mapping[str, JsonValue]  # the initial state
    # A long calculation yields partial results a few milliseconds apart, and the complete result last.
    # If a result has a `problems` attribute, those issues are shown beside their fields.
    calculate: Callable[[Rulebook, Input], Result | Iterator[Result]]
    reply_type: type  # the result's type, or the base of it whose fields `stepdice.calculate` returns
    form_layouts: Sequence[FormLayout] = ()
    handlers: Mapping[str, Handler] = field(default_factory=dict)  # by `UiEvent.action`
    tab: Tab | None = None  # set if the page is displayed as one tab of a group

    @cached_property
    def form_layout_index(self) -> FormLayoutIndex:
        return FormLayoutIndex(self.form_layouts)

    @property
    def uses_store(self) -> bool:
        """Whether the host must send the page the browser's saves."""
        return True

    def render_body(self, session: Session) -> Html:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class CalculatorPage[Input, Result](Page[Input, Result]):
    render_result: Callable[[Rulebook, Input, Result], Child]
    # Rendered under the result, for content that needs the session, such as a roll button or a panel.
    render_result_footer: Callable[[Session, Input, Result], Child] | None = None
    # By default the form has every field of `input_type`, in order.
    render_form: Callable[[Session], Child] | None = None
    style: str = ""  # a CSS class for the element that holds the result and the form
    reads_saves: bool = False

    @property
    @override
    def uses_store(self) -> bool:
        return self.reads_saves

    @override
    def render_body(self, session: Session) -> Html:
        if self.render_form:
            form = self.render_form(session)
        else:
            form = render_form(session, bind_fields(session, self.input_type))

        def render_content(parsed_input: Input, result: Result) -> Child:
            footer = (
                self.render_result_footer(session, parsed_input, result)
                if self.render_result_footer
                else None
            )
            return self.render_result(session.rules, parsed_input, result), footer

        result_pane = render_result_pane(session, render_content)
        return h(f"div.sd-split.{self.style}", result_pane, h("div.sd-form", form))


@dataclass(frozen=True, kw_only=True)
class DocumentPage[Input, Result](Page[Input, Result]):
    save_type: SaveType
    render: Callable[[Session], Child]
    references: References | None = None

    @override
    def render_body(self, session: Session) -> Html:
        return render_fragment(self.render(session))

"""`Session`, the state of one open page that renderers and handlers receive, and `UiEvent`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from random import Random
from typing import Concatenate, NamedTuple

from stepdice.errors import InputError
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveStore
from stepdice.ui.form_layout import FormLayoutIndex
from stepdice.ui.html import Child, Html
from stepdice.ui.runtime.document import Document
from stepdice.ui.runtime.evaluation import Evaluation
from stepdice.ui.runtime.input_state import InputState
from stepdice.ui.runtime.issue_index import IssueIndex
from stepdice.ui.runtime.outbox import Outbox
from stepdice.ui.runtime.render_cache import RenderCache
from stepdice.ui.runtime.ui_state import UiState

# The render cache dependency that is invalidated before every rendering.
VOLATILE = "volatile:"


class UiEvent(NamedTuple):
    """A DOM event. `action` selects the handler, and `is_typing` marks a keystroke in a text box."""

    action: str
    path: str = ""
    value: JsonValue = None
    is_typing: bool = False

    @classmethod
    def from_json(cls, data: Mapping[str, JsonValue]) -> UiEvent:
        return cls(data["do"], data.get("path", ""), data.get("value"), data.get("typing", False))


@dataclass
class HostContext:
    """The values that the JavaScript host supplies: element ids, the clock and URLs."""

    element_prefix: str  # the id of the root element, which starts every id inside it
    # The input keys that the embedding page set. None if the calculator is not embedded.
    preset_keys: frozenset[str] | None = None
    now_ms: int = 0  # Unix time
    page_url: str = ""  # the public URL of the calculator's own page, for share links
    url_fragment: str = ""  # as the address bar shows it


@dataclass(eq=False)
class Session:
    page_name: str
    rules: Rulebook
    form_layouts: FormLayoutIndex
    host: HostContext
    state: InputState
    evaluation: Evaluation
    issues: IssueIndex
    ui: UiState
    document: Document
    render_cache: RenderCache
    outbox: Outbox = field(default_factory=Outbox)
    rng: Random = field(default_factory=Random)

    @property
    def is_embedded(self) -> bool:
        return self.host.preset_keys is not None

    @property
    def store(self) -> SaveStore:
        self.render_cache.record_read(VOLATILE)
        return self.document.store

    def get_element_id(self, name: str) -> str:
        return f"{self.host.element_prefix}-{name.replace('_', '__').replace(' ', '_s')}"

    def generate_id(self) -> str:
        return f"{self.rng.getrandbits(40):010x}"

    def get_input[T](self, input_type: type[T]) -> T:
        """Return the parsed input, in which an invalid field has its default."""
        self.evaluation.parse(self.state.root)
        parsed_input = self.evaluation.parsed_input
        if parsed_input is None:
            raise InputError.from_issues(self.evaluation.input_issues)
        if not isinstance(parsed_input, input_type):
            raise TypeError(f"the input is a {type(parsed_input).__name__}, not a {input_type.__name__}")
        return parsed_input

    def get_valid_input[T](self, input_type: type[T], paths: tuple[str, ...] = ("",)) -> T:
        """Return the parsed input, or raise InputError if a field under `paths` is invalid.

        An unknown key in a document is not an error, since a later release may have saved it.
        """
        self.evaluation.parse(self.state.root)
        prefixes = tuple(f"{path}." if path else "" for path in paths)
        for issue in self.evaluation.input_issues:
            is_tolerated = issue.code == "unknown-field" and self.document.save_type
            if f"{issue.field}.".startswith(prefixes) and not is_tolerated:
                label = self.form_layouts.find_label(self.evaluation.input_type, issue.field) or "the input"
                if issue.code == "required":
                    raise InputError("", f"Fill in {label} first.")
                raise InputError("", f"Correct {label} first: {issue.message}.")
        return self.get_input(input_type)

    def get_latest_calculation[I, R](self, input_type: type[I], result_type: type[R]) -> tuple[I, R] | None:
        """Return the last input that had a result, with that result, if they are of these types.

        It is None while the rules give no result for the current input.
        """
        self.render_cache.record_read(VOLATILE)
        if self.evaluation.no_result:
            return None
        match self.evaluation.latest:
            case (parsed_input, result) if isinstance(parsed_input, input_type) and isinstance(
                result, result_type
            ):
                return parsed_input, result
        return None

    def get_latest_result[R](self, result_type: type[R]) -> R | None:
        calculation = self.get_latest_calculation(object, result_type)
        return calculation[1] if calculation else None


type Handler = Callable[[Session, UiEvent], None]


def cache_component[**P](
    render: Callable[Concatenate[Session, P], Child],
) -> Callable[Concatenate[Session, P], Html]:
    """Decorate a component so that it renders again only if its arguments, or what it read, have changed.

    Its `str` arguments identify an instance, so pass a row's id or path. The others are compared with `==`.
    """

    @wraps(render)
    def wrapper(session: Session, /, *args: P.args, **kwargs: P.kwargs) -> Html:
        key = (render, *[argument for argument in args if type(argument) is str])
        return session.render_cache.get_or_render(
            key, (args, kwargs), lambda: render(session, *args, **kwargs)
        )

    return wrapper

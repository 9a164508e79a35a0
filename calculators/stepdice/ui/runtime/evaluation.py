"""Parsing of the raw input and calculation of its result, in time slices."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any, NamedTuple

from stepdice.errors import InputError, NoResult, ValidationIssue
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.applicability import remove_inapplicable_fields
from stepdice.schema.parse_context import ParseMemo
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import JsonValue


class Calculation(NamedTuple):
    parsed_input: Any
    result: Any


class Evaluation:
    """Holds a page's parsed input and its latest result.

    If a field is invalid, `allows_partial_input` calculates with that field's default. Otherwise `latest`
    keeps the previous result, if there is one.
    """

    def __init__(
        self,
        rules: Rulebook,
        input_type: type,
        calculate: Callable[[Rulebook, Any], Any],
        allows_partial_input: bool,
    ) -> None:
        self.input_type = input_type
        self.parsed_input: Any = None  # None if a required field is invalid
        self.input_issues: list[ValidationIssue] = []
        self.latest: Calculation | None = None
        self.no_result: NoResult | None = None
        self._rules = rules
        self._calculate = calculate
        self._allows_partial_input = allows_partial_input
        self._pending_results: Iterator[Any] | None = None
        self._raw_input: JsonValue = None
        self._memo: ParseMemo = {}

    @property
    def is_pending(self) -> bool:
        return self._pending_results is not None

    def list_issues(self) -> list[ValidationIssue]:
        """Return the issues of the input, then those that the result reports as its `problems`."""
        result = self.latest.result if self.latest and not self.no_result else None
        return [*self.input_issues, *getattr(result, "problems", ())]

    def cancel(self) -> None:
        self._pending_results = None

    def discard_result(self) -> None:
        self.latest = self._raw_input = None

    def parse(self, raw_input: JsonValue) -> None:
        """Parse `raw_input` unless it was the last one parsed, and abandon any pending calculation."""
        if raw_input is self._raw_input:
            return
        self._raw_input = raw_input
        applicable_input = remove_inapplicable_fields(self.input_type, raw_input)
        self.parsed_input, self.input_issues = parse_partial(
            self.input_type, applicable_input, self._rules, memo=self._memo
        )
        self.no_result = self._pending_results = None
        can_calculate = not self.input_issues or self.latest is None or self._allows_partial_input
        if self.parsed_input is not None and can_calculate:
            self._pending_results = self._iter_results(self.parsed_input)

    def _iter_results(self, parsed_input: Any) -> Iterator[Any]:
        result = self._calculate(self._rules, parsed_input)
        if isinstance(result, Iterator):
            yield from result
        else:
            self._pending_results = None
            yield result

    def run_slice(self, raw_input: JsonValue, budget_seconds: float) -> None:
        """Start or continue the calculation for `raw_input`, for about `budget_seconds`."""
        deadline = perf_counter() + budget_seconds
        self.parse(raw_input)
        try:
            for result in self._pending_results or ():
                self.latest = Calculation(self.parsed_input, result)
                if perf_counter() > deadline:
                    return
        except InputError as error:
            self.input_issues = [*self.input_issues, *error.problems]
        except NoResult as no_result:
            self.no_result = no_result
        self._pending_results = None

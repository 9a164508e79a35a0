"""Evaluates and renders an entry's worked examples, each of which runs a calculator."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from stepdice.api import calculate_complete_result
from stepdice.errors import InputError
from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.rulebook.entries import Entry
from stepdice.schema.parser import parse_value
from stepdice.schema.paths import JsonValue, split_path
from stepdice.ui.html import Html
from stepdice_site.compiler.annotations import Example
from stepdice_site.diagnostics import format_suggestion
from stepdice_site.examples.fields import MECHANICS_ERRORS, FieldValues, read_fields
from stepdice_site.examples.narration import (
    ExampleIssue,
    RenderedExample,
    list_field_paths,
    render_narration,
)
from stepdice_site.model.calculators import get_calculator_game
from stepdice_site.model.site import Site


def _run_calculator(site: Site, name: str, raw_input: dict[str, JsonValue]) -> dict[str, Any]:
    page, rules = load_page(name), site.library.get_rulebook(name)
    parsed_input = parse_value(page.input_type, raw_input, rules)
    return {"input": parsed_input, "reply": calculate_complete_result(page, rules, parsed_input)}


def _evaluate_example(site: Site, example: Example) -> FieldValues | ExampleIssue:
    scope: dict[str, Any] = {}
    for variant, overrides in {"": {}, **example.variants}.items():
        try:
            calculation = _run_calculator(site, example.calculator, example.input | overrides)
        except MECHANICS_ERRORS as error:
            field_keys = split_path(error.field) if isinstance(error, InputError) else ()
            keys = ("variants", variant) if variant else ("input",)
            return ExampleIssue((*keys, *field_keys), f"bad input for {example.calculator}: {error}")
        scope |= {variant: calculation} if variant else calculation
    return read_fields(scope, list_field_paths(example))


def _render_example(site: Site, game: str, entry: Entry, example: Example) -> RenderedExample:
    name = example.calculator
    if name not in CALCULATOR_MODULES:
        message = f"there is no calculator “{name}”{format_suggestion(name, CALCULATOR_MODULES)}"
        return RenderedExample(Html(), [ExampleIssue(("calculator",), message)])
    cache_key = ("example", name, repr((example.input, example.variants)), list_field_paths(example))
    fields = site.get_cached_calculation(
        get_calculator_game(name), cache_key, partial(_evaluate_example, site, example)
    )
    if isinstance(fields, ExampleIssue):
        return RenderedExample(Html(), [fields])
    return render_narration(site, game, entry, example, fields)


def render_examples(site: Site, game: str, entry: Entry) -> Iterator[RenderedExample]:
    for index, example in enumerate(site.get_annotations(game, entry).examples):
        html, issues = _render_example(site, game, entry, example)
        yield RenderedExample(html, [issue.with_parent_keys("examples", index) for issue in issues])

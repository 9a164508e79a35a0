"""The bundled package, on Pyodide's trimmed standard library, gives the same replies as in CPython."""

import json

import pytest

from stepdice.json_lines import handle_request_line
from stepdice.registry import CALCULATOR_MODULES, load_page
from tests.support.browser.chromium import RANDOM_EDITS_SCRIPT, open_calculator
from tests.support.worked_cases import CASES, matches_expected

EDGE_CASE_LINES = [
    "",
    "[" * 100_000,
    '{"calculator": "no.such"}',
    '{"calculator": "any-game.dice", "input": {"dice": "２d6 × ３", "tårget": 1}}',
    '{"calculator": "any-game.dice", "input": {"dice": "d6", "target": ' + "9" * 4000 + "}}",
    '{"calculator": "any-game.dice", "input": {"dice": "30d20", "target": 300}}',
]


def calculate_in_browser(page, lines):
    open_calculator(page, "any-game.dice")
    calculate_js = "async lines => JSON.stringify(await Promise.all(lines.map(stepdice.calc)))"
    return json.loads(page.evaluate(calculate_js, lines))


def test_worked_cases_pass_in_browser(shared_page):
    lines = [json.dumps({key: case[key] for key in ("calculator", "input")}) for case in CASES]
    replies = calculate_in_browser(shared_page, lines)
    assert len(replies) > 100
    assert [
        (case, reply)
        for case, reply in zip(CASES, replies, strict=True)
        if not matches_expected(case["expected"], reply)
    ] == []


def test_examples_and_edge_cases_match_cpython(shared_page):
    lines = [
        json.dumps({"calculator": name, "input": load_page(name).example}) for name in CALCULATOR_MODULES
    ] + EDGE_CASE_LINES
    assert calculate_in_browser(shared_page, lines) == [handle_request_line(line) for line in lines]


@pytest.mark.parametrize("name", CALCULATOR_MODULES)
def test_calculator_opens_and_accepts_edits(shared_page, name):
    root = open_calculator(shared_page, name)
    if not shared_page.evaluate("'measureRandomEdits' in window"):
        script = RANDOM_EDITS_SCRIPT.read_text("utf-8")
        shared_page.evaluate(f"() => {{ {script} }}")
    assert len(shared_page.evaluate("measureRandomEdits(6)")) == 6
    assert root.locator(".sd-view").inner_text()

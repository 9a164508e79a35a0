"""What format 1 saved opens, whole, in every later release. Never regenerate these files."""

from pathlib import Path

import pytest

from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.storage.format import parse_save
from stepdice.ui.pages import DocumentPage
from tests.support.page_driver import PageDriver

FILES = sorted((Path(__file__).parent / "format-1").glob("*.stepdice.json"))
PAGES_BY_KIND = {
    page.save_type.kind: name
    for name in CALCULATOR_MODULES
    if isinstance(page := load_page(name), DocumentPage)
}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_released_file_imports_without_issues(file):
    save = parse_save(text := file.read_text("utf-8"))
    driver = PageDriver(PAGES_BY_KIND.get(save.kind, save.kind)).import_file(text)
    assert (driver.state, driver.input_issues, driver.session.evaluation.no_result) == (
        save.items[0],
        [],
        None,
    )


def test_every_document_kind_has_released_file():
    assert {parse_save(file.read_text("utf-8")).kind for file in FILES} >= PAGES_BY_KIND.keys()

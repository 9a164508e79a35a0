"""Calculator metadata, cached so that a rebuild imports only those that it must render again."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from stepdice.registry import CALCULATOR_MODULES, load_page
from stepdice.ui.pages import DocumentPage
from stepdice.ui.tabs import TabGroup
from stepdice_site.cache import get_cached_value


class CalculatorMetadata(NamedTuple):
    title: str
    description: str
    group: str
    is_document: bool  # a builder, a sheet or a tracker
    tab_group: TabGroup | None


def get_calculator_game(name: str) -> str:
    return name.partition(".")[0]


def load_calculator_metadata(name: str) -> CalculatorMetadata:
    def read_metadata() -> CalculatorMetadata:
        page = load_page(name)
        is_document, tab_group = isinstance(page, DocumentPage), page.tab.group if page.tab else None
        return CalculatorMetadata(page.title, page.description, page.group, is_document, tab_group)

    return get_cached_value(("calculator", name), read_metadata)


class CalculatorTitles(Mapping[str, str]):
    """The title of every calculator by name, loaded on first access."""

    def __getitem__(self, name: str) -> str:
        if name not in CALCULATOR_MODULES:
            raise KeyError(name)
        return load_calculator_metadata(name).title

    def __iter__(self) -> Iterator[str]:
        return iter(CALCULATOR_MODULES)

    def __len__(self) -> int:
        return len(CALCULATOR_MODULES)

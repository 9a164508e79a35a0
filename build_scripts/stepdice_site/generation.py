"""Every generated page and data file, as pure functions of the site model."""

import json
from collections.abc import Sequence

from stepdice_site.model.site import Site
from stepdice_site.pages.calculators import iter_calculator_pages
from stepdice_site.pages.fields import iter_field_pages
from stepdice_site.pages.indexes import iter_index_pages
from stepdice_site.pages.landing_pages import iter_game_landing_pages, iter_section_landing_pages
from stepdice_site.pages.page import Page
from stepdice_site.pages.rules import iter_rule_pages
from stepdice_site.pages.rulings import build_rulings_page
from stepdice_site.reference.cards import build_card_files
from stepdice_site.reference.screens import iter_screen_pages
from stepdice_site.schemas import build_schema_files


def generate_pages(site: Site, markdown_pages: Sequence[Page]) -> list[Page]:
    """The landing pages also list `markdown_pages`, which are not returned."""
    pages = [
        *iter_rule_pages(site),
        *iter_calculator_pages(site),
        *iter_index_pages(site),
        build_rulings_page(site),
        *iter_field_pages(site),
        *iter_screen_pages(site),
    ]
    pages = [*pages, *iter_game_landing_pages(site, pages)]
    return [*pages, *iter_section_landing_pages(site, [*markdown_pages, *pages])]


def generate_data_files(site: Site) -> dict[str, str]:
    """Return the text of each file by its path in the site."""
    return {
        "rules.json": json.dumps(site.compiled_rules, ensure_ascii=False),
        **build_schema_files(site),
        **build_card_files(site),
    }

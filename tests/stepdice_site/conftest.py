"""The project's own site and its generated pages. A module overrides `site` to test other sources."""

import pytest

from stepdice_site.validation.site import load_validated_site
from tests.support.rule_sources import generate_pages_by_path


@pytest.fixture(scope="module")
def site():
    return load_validated_site()


@pytest.fixture(scope="module")
def pages(site):
    return generate_pages_by_path(site)

"""Labels that stand for a setting's value."""

import pytest

from stepdice import Library
from stepdice_site.sources import compile_rules
from tests.support.page_driver import PageDriver
from tests.support.rule_sources import write_files

HOUSE_RULES_YAML = """
- id: extra-actions-order
  values: {penalized: in-order}
- id: trained-only
  values: {applies: true}
"""


def get_empty_option_label(page, key):
    options = page.get_control(f"house_rules.{key}")["options"]
    return next(option["text"] for option in options if not option["value"])


@pytest.mark.parametrize(
    ("key", "expected_label"),
    [
        ("extra_actions", "Full penalty on every action (default)"),
        ("wound_penalty", "Lowers both dice (default)"),
        ("trait_limits", "Yes (default)"),
        ("skill_cap", "Yes (default)"),
        ("trained_only", "No (default)"),
    ],
)
def test_unset_house_rule_shows_site_value(key, expected_label):
    page = PageDriver("serenity.character").click("House rules")
    assert get_empty_option_label(page, key) == expected_label


def test_default_label_follows_group_rules_and_ignores_character_override(tmp_path):
    directory = write_files(tmp_path, {"serenity/ours.yaml": HOUSE_RULES_YAML})
    page = PageDriver("serenity.character", library=Library(compile_rules(directory))).click("House rules")
    page.set("house_rules.extra_actions", "all")
    assert get_empty_option_label(page, "extra_actions") == "Grows with each action (default)"
    assert get_empty_option_label(page, "trained_only") == "Yes (default)"


def test_sheet_describes_house_rule_by_its_label():
    sheet = PageDriver("serenity.sheet").set("house_rules.wound_penalty", "smaller")
    assert "Wound penalty on two attributes: lowers the smaller die" in sheet.text

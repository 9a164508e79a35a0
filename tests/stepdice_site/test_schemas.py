import json

import pytest
from jsonschema import Draft202012Validator

from stepdice.registry import load_page
from stepdice.ui.pages import DocumentPage
from stepdice_site.compiler.loader import load_sources
from stepdice_site.compiler.yaml_parser import parse_yaml
from stepdice_site.model.site import Site
from stepdice_site.paths import RULES_DIRECTORY
from stepdice_site.schemas import build_schema_files
from tests.support.rule_sources import extract_manual_files


@pytest.fixture(scope="module")
def site():
    sources = load_sources(None)
    return Site(sources.entries, sources.serialize_rules())


@pytest.fixture(scope="module")
def schemas(site):
    return {
        path.removeprefix("schemas/").removesuffix(".json"): Draft202012Validator(json.loads(text))
        for path, text in build_schema_files(site).items()
    }


def test_rules_json_matches_its_schema(site, schemas):
    Draft202012Validator.check_schema(schemas["rules"].schema)
    schemas["rules"].validate(site.compiled_rules)
    assert not schemas["rules"].is_valid({"format": 1, "games": {"a": [{"id": "no-title"}]}})


def test_source_schemas_accept_the_base_rules_and_manual_examples(schemas):
    for path in RULES_DIRECTORY.glob("*/*.yaml"):
        schemas[f"source-{path.parent.name}"].validate(parse_yaml(path.read_text("utf-8")).data[:6])
    for path, text in extract_manual_files("your-own-site.md", "rule-sources.md").items():
        if path.endswith(".yaml"):
            schemas.get(f"source-{path.split('/')[1]}", schemas["source-new-game"]).validate(
                parse_yaml(text).data
            )


@pytest.mark.parametrize(
    "entry",
    [
        {"title": "No id"},
        {"id": "aim", "porse": ""},
        {"id": "plot-points", "values": {"begin": 3}},
        {"id": "extra-actions-order", "values": {"penalized": "some"}},
        {"id": "pistol", "values": {"rate": 99}},
        {"id": "new", "kind": "asset", "values": {"levels": ["huge"]}},
        {"id": "difficulty", "table": {"rows": [{"nmae": "Easy"}]}},
    ],
)
def test_source_schema_rejects_invalid_values(schemas, entry):
    assert not schemas["source-serenity"].is_valid([entry])


def test_each_calculator_example_matches_the_save_schema(site, schemas):
    for name in site.calculators:
        page = load_page(name)
        kind = page.save_type.kind if isinstance(page, DocumentPage) else name
        item = json.loads(json.dumps(dict(page.example))) | {"from_a_later_release": 1}
        schemas["save"].validate({"format": 1, "kind": kind, "items": [item]})
    assert not schemas["save"].is_valid({"format": 1, "kind": "serenity.roll", "items": [{"actions": [1]}]})
    assert schemas["save"].is_valid({"format": 2, "kind": "serenity.roll", "items": []})
    assert not schemas["save"].is_valid({"format": 3, "kind": "serenity.roll", "items": []})

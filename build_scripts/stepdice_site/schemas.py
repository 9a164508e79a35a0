"""The published JSON Schemas of rules.json, of each game's rule sources, and of saves."""

import json
from functools import partial
from typing import Any

from stepdice.registry import load_page
from stepdice.rulebook.declarations import Kind, Rows, Value
from stepdice.rulebook.entries import Entry
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import COPYING_FORMAT, CURRENT_FORMAT, Save
from stepdice.ui.pages import DocumentPage
from stepdice_site.cache import get_cached_value
from stepdice_site.compiler.annotations import Annotations
from stepdice_site.compiler.drafts import GENERATED_KEYS, ID_PATTERN
from stepdice_site.compiler.loader import RULES_FORMAT_VERSION
from stepdice_site.compiler.settings import SETTINGS_TYPES
from stepdice_site.json_schema import generate_schemas
from stepdice_site.model.declarations import TypedDeclaration, find_declarations
from stepdice_site.model.site import Site

# Stands for any game that a group adds.
NEW_GAME = "new-game"
_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def _build_object(**properties: JsonValue) -> JsonValue:
    return {"properties": properties}


def _build_conditional(key: str, value: str, consequent: JsonValue) -> JsonValue:
    return {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": consequent}


def _serialize_schema(schema: JsonValue) -> str:
    return json.dumps({"$schema": _DIALECT} | schema, ensure_ascii=False, separators=(",", ":"))


def _build_rules_schema() -> str:
    (entry_schema,), definitions = generate_schemas((Entry,), "compiled")
    games_schema = {"type": "object", "additionalProperties": {"type": "array", "items": entry_schema}}
    return _serialize_schema(
        {
            "title": "Stepdice rules.json",
            "type": "object",
            "required": ["format", "games"],
            **_build_object(format={"const": RULES_FORMAT_VERSION}, games=games_schema),
            "$defs": definitions,
        }
    )


def _get_declared_type(declaration: TypedDeclaration) -> Any:
    return declaration.value_type if isinstance(declaration, Value) else declaration.dataclass_type


def _build_declaration_conditional(
    site: Site, game: str, declaration: TypedDeclaration, schema: JsonValue
) -> JsonValue:
    """Apply `schema` to the entries that `declaration` reads."""
    if isinstance(declaration, Kind):
        conditional = _build_conditional("kind", declaration.kind, _build_object(values=schema))
        # A house rule that overrides an entry gives only its id, not its kind.
        if ids := [entry.id for entry in site.entries[game].values() if entry.kind == declaration.kind]:
            conditional["if"] = {
                "anyOf": [conditional["if"], {"properties": {"id": {"enum": ids}}, "required": ["id"]}]
            }
        return conditional
    if isinstance(declaration, Rows):
        return _build_conditional(
            "id", declaration.entry_id, _build_object(table=_build_object(rows={"items": schema}))
        )
    values_schema = _build_object(**{declaration.key: schema}) if isinstance(declaration, Value) else schema
    return _build_conditional("id", declaration.entry_id, _build_object(values=values_schema))


def build_source_schema(site: Site, game: str) -> str:
    """Return the schema with which an editor completes the ids of `game` and the values of each entry."""
    declarations = find_declarations(game)
    value_types = (Entry, *SETTINGS_TYPES.values(), *map(_get_declared_type, declarations), Annotations)
    schemas, definitions = get_cached_value(
        ("source-schema", game), lambda: generate_schemas(value_types, "source")
    )
    entries = site.entries.get(game, {})
    properties = {
        key: schema for key, schema in definitions["Entry"]["properties"].items() if key not in GENERATED_KEYS
    } | definitions["Annotations"]["properties"]
    properties["id"] = {"type": "string", "pattern": f"^{ID_PATTERN.pattern}$", "examples": list(entries)}
    kinds = {"rule", *SETTINGS_TYPES, *(entry.kind for entry in entries.values())}
    properties["kind"] = {"type": "string", "examples": sorted(kinds)}
    conditionals = [
        _build_conditional("kind", kind, _build_object(values={"anyOf": [schema, {"type": "object"}]}))
        for kind, schema in zip(SETTINGS_TYPES, schemas[1:], strict=False)
    ]
    conditionals += [
        _build_declaration_conditional(site, game, declaration, schema)
        for declaration, schema in zip(declarations, schemas[1 + len(SETTINGS_TYPES) : -1], strict=True)
    ]
    entry_schema = definitions["Entry"] | {
        "properties": properties,
        "required": ["id"],
        "allOf": conditionals,
    }
    return _serialize_schema(
        {
            "title": f"Stepdice rule source: {game}",
            "type": ["array", "null"],
            "items": {"$ref": "#/$defs/Entry"},
            "$defs": definitions | {"Entry": entry_schema},
        }
    )


def _build_save_schema(site: Site) -> str:
    pages = {name: load_page(name) for name in site.calculators}
    input_types: dict[str, Any] = {
        page.save_type.kind if isinstance(page, DocumentPage) else name: page.input_type
        for name, page in pages.items()
    }
    item_schemas, definitions = generate_schemas(tuple(input_types.values()), "form")
    file_definitions = dict(generate_schemas((Save,), "compiled")[1])
    file_schema = file_definitions.pop(Save.__name__)
    return _serialize_schema(
        file_schema
        | {
            "title": "Stepdice autosave, file or link",
            "properties": file_schema["properties"] | {"format": {"enum": [COPYING_FORMAT, CURRENT_FORMAT]}},
            "allOf": [
                _build_conditional("kind", kind, _build_object(items={"items": schema}))
                for kind, schema in zip(input_types, item_schemas, strict=True)
            ],
            "$defs": definitions | file_definitions,
        }
    )


def build_schema_files(site: Site) -> dict[str, str]:
    schemas = {
        "rules": get_cached_value("rules-schema", _build_rules_schema),
        "save": get_cached_value(("save-schema", *site.calculators), partial(_build_save_schema, site)),
    }
    for game in (*site.entries, NEW_GAME):
        schemas[f"source-{game}"] = site.get_cached(game, "schema", partial(build_source_schema, site, game))
    return {f"schemas/{name}.json": text for name, text in schemas.items()}

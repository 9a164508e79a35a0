"""Data files that a page loads on first use, through `host/reference/data.js`."""

import json

from stepdice.schema.paths import JsonValue


def build_data_script(name: str, data: JsonValue) -> dict[str, str]:
    """Return {path: text}. The data is wrapped in a script, because fetch() is blocked on file:// URLs."""
    return {
        f"assets/lookup/{name}.js": f"document.currentScript.data={json.dumps(data, separators=(',', ':'))}"
    }
